//! What can be decided only when every line has been read.

use super::Reading;
use crate::command::draft::PartDraft;
use crate::command::{Answer, Doubt, Grammar, Guess, Part, Reply, Scene};
use crate::letter::Line;
use crate::model::{Command, Complaint, Problem, digest};

impl Grammar<'_> {
    /// What a mail with nothing else holds in its signature: a confirmation, or something to ask about.
    pub fn read_signature(&self, lines: &[Line]) -> Option<Part> {
        let part = self.read(lines, &Scene::Club, &[]).main.ok()?;
        if part.confirms() && part.commands.is_empty() {
            return Some(Part { answer: Some(Answer::Confirm), ..Part::default() });
        }
        let guess = match part.commands.into_iter().next() {
            _ if !part.moves.is_empty() => Guess::Moves(part.moves),
            command => Guess::Command(command?),
        };
        let line = digest(lines.iter().map(|line| line.text));
        let doubt = Doubt { complaint: Problem::InSignature.into(), line, guess: Some(guess) };
        Some(Part { doubts: vec![doubt], ..Part::default() })
    }
}

impl Reading<'_> {
    pub(super) fn finish(mut self) -> Reply {
        let mut main = std::mem::take(&mut self.main);
        let mut games = std::mem::take(&mut self.games);
        // A line for no game on a desk may be about any of them.
        let main_preview = (main.part.wants_preview, main.hints_at_preview);
        match self.scene {
            Scene::Desk { only_open: Some(id), .. } if games.is_empty() && !main.part.moves.is_empty() => {
                games.push((id.clone(), std::mem::take(&mut main)));
            }
            Scene::Desk { .. } => self.take_strays(&mut main, !games.is_empty()),
            // No move can be played here, so a line that may be one does not hold up the commands.
            Scene::Club if !main.part.commands.is_empty() || main.part.answer.is_some() => {
                main.part.doubts.retain(|doubt| {
                    matches!(doubt.guess, Some(Guess::Command(_))) || doubt.complaint.problem == Problem::MaybeSequel
                });
            }
            Scene::Club | Scene::Correspondence | Scene::Game { .. } => {}
        }

        let is_all_there_is = games.is_empty() && self.strays.is_empty();
        let main = self.finish_part(main, is_all_there_is);
        let mut parts = Vec::new();
        for (id, mut draft) in games {
            draft.part.wants_preview |= main_preview.0;
            draft.hints_at_preview |= main_preview.1;
            // A heading that was copied from the desk and left unanswered asks for nothing.
            if draft.lines > 0 || !draft.part.doubts.is_empty() {
                parts.push((id, self.finish_part(draft, true)));
            }
        }
        Reply {
            main,
            games: parts,
            strays: self.strays,
            unused: self.unused,
            has_prose: self.prose_lines > 0,
            opens_with_prose: self.opens_with_prose,
        }
    }

    fn finish_part(&mut self, mut draft: PartDraft, is_all_there_is: bool) -> Result<Part, Complaint> {
        draft.weigh_bare_shorthand();
        for line in draft.weigh_slips(is_all_there_is) {
            self.leave_unused(&line);
        }
        // The question quotes the first doubt.
        let asked = draft.part.doubts.first().and_then(|doubt| doubt.complaint.quote.clone());
        for doubt in draft.part.doubts.iter().filter(|doubt| !matches!(doubt.guess, Some(Guess::AsRead))) {
            if let Some(line) = &doubt.complaint.quote {
                self.leave_unused(line);
            }
        }
        self.unused.retain(|line| asked.as_ref() != Some(line));
        draft.finish()
    }

    /// Leaves of a desk's unlabelled lines only what needs no game, and complains of the rest.
    fn take_strays(&mut self, main: &mut PartDraft, has_games: bool) {
        let part = &mut main.part;
        let first_doubt = part.doubts.first().and_then(|doubt| doubt.complaint.quote.clone());
        // Below `confirm`, a line in doubt may be a signature, which the games' questions will then learn.
        if part.confirms() && main.for_a_game.is_empty() {
            return;
        }
        let has_stray =
            !part.moves.is_empty() || part.commands.iter().any(Command::needs_a_game) || !part.doubts.is_empty();
        if has_stray {
            let mut lines = std::mem::take(&mut main.for_a_game).into_iter();
            let quote = lines.next().or(first_doubt);
            for line in lines {
                self.leave_unused(&line);
            }
            self.strays.push(Complaint { quote, ..Problem::LineWithoutGame.into() });
            part.answer = None;
        }
        for doubt in std::mem::take(&mut part.doubts) {
            self.leave_unused(&doubt.complaint.quote.unwrap_or_default());
        }
        part.moves.clear();
        part.commands.retain(|command| !command.needs_a_game());
        part.wants_preview &= !has_games && !has_stray;
    }
}
