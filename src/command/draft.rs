//! What has been read so far for one game.

use super::sentence::Slip;
use super::{Answer, Doubt, Guess, Part, Word};
use crate::model::{Command, Complaint, Contradiction, Item, PlanLine, Problem, Request, check_plan_length, digest};

const MOST_DOUBTS: usize = 20;

/// How far the reading of the list of tries has come.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Run {
    #[default]
    Ahead,
    Inside,
    /// A command or a label has come, so that another list would be a second one.
    Interrupted,
    /// Words have come too. What now looks a little like a move is more likely a part of a signature.
    Past,
}

#[derive(Default)]
pub(super) struct PartDraft {
    pub part: Part,
    pub run: Run,
    /// The list's first line, if that stands right below a plan or a text, and so may be more of that.
    pub doubtful_start: Option<String>,
    list_start: Option<String>,
    /// Other words stand somewhere above the list, or right below it.
    pub has_words_at_list: bool,
    /// The lines that mean nothing without a game.
    pub for_a_game: Vec<String>,
    /// The first line of other words that says no.
    pub refusing_words: Option<String>,
    /// A line speaks of a preview, without being the command.
    pub hints_at_preview: bool,
    /// The lines that come near to a command.
    pub slips: Vec<(Slip, String)>,
    pub lines: usize,
    pub refusal: Option<Problem>,
}

pub(super) fn doubt(complaint: Complaint, line: &str, guess: Option<Guess>) -> Doubt {
    Doubt { complaint, line: digest([line]), guess }
}

impl PartDraft {
    pub fn interrupt_run(&mut self) {
        if self.run == Run::Inside {
            self.run = Run::Interrupted;
        }
    }

    pub fn has_ended_run(&self) -> bool {
        matches!(self.run, Run::Interrupted | Run::Past)
    }

    pub fn end_run(&mut self) {
        if self.run != Run::Ahead {
            self.run = Run::Past;
        }
    }

    pub fn add_tries(&mut self, items: Vec<Item>, line: &str) {
        self.run = Run::Inside;
        self.list_start.get_or_insert_with(|| line.to_owned());
        self.part.moves.extend(items);
    }

    /// Shorthand is everyday words, so a list without a single square may be a part of what stands around it.
    pub fn weigh_bare_shorthand(&mut self) {
        let names_a_move = |item: &Item| matches!(item, Item::Try(written, _) if !written.is_shorthand());
        if self.has_words_at_list
            && !self.part.moves.iter().any(names_a_move)
            && self.part.moves.iter().any(|item| matches!(item, Item::Try(..)))
            && let Some(line) = self.list_start.take()
        {
            self.add_doubt(doubt(Problem::MaybeJustWords.about(&line), &line, Some(Guess::AsRead)));
        }
    }

    pub fn add_doubt(&mut self, doubt: Doubt) {
        if self.part.doubts.len() < MOST_DOUBTS {
            self.part.doubts.push(doubt);
        }
    }

    pub fn add_answer(&mut self, answer: Answer) {
        match self.part.answer {
            Some(earlier) if (earlier == Answer::No) != (answer == Answer::No) => {
                self.refusal = Some(Problem::Contradiction(Contradiction::AcceptAndDecline))
            }
            Some(Answer::Confirm) => {}
            _ => self.part.answer = Some(answer),
        }
    }

    /// Whether the plan has room for so many more lines.
    pub fn check_room(&mut self, more: usize) -> bool {
        let planned = self.plan().map_or(0, |lines| lines.len());
        let Err(too_long) = check_plan_length(planned.saturating_add(more)) else { return true };
        self.refusal = Some(too_long);
        false
    }

    fn plan(&mut self) -> Option<&mut Vec<PlanLine>> {
        for command in &mut self.part.commands {
            if let Command::Plan(lines) = command {
                return Some(lines);
            }
        }
        None
    }

    /// A game has one plan, one message and one note, however many lines give them.
    pub fn add_command(&mut self, command: Command) {
        if let Command::Plan(more) = &command
            && let Some(lines) = self.plan()
        {
            return lines.extend(more.iter().cloned());
        }
        let commands = &mut self.part.commands;
        // A message just below a challenge goes with the invitation.
        if let (Command::Say(more), Some(Command::Request(Request::Challenge { words, .. }))) =
            (&command, commands.last_mut())
        {
            return append(words.get_or_insert_default(), more);
        }
        for earlier in commands.iter_mut() {
            match (earlier, &command) {
                (Command::Say(text), Command::Say(more))
                | (Command::Note(Some(text)), Command::Note(Some(more)))
                | (Command::Moderator(text), Command::Moderator(more)) => return append(text, more),
                _ => {}
            }
        }
        if command == Command::PlanOff {
            commands.retain(|earlier| !matches!(earlier, Command::Plan(_) | Command::PlanOff));
        }
        if !commands.contains(&command) {
            commands.push(command);
        }
    }

    /// Whether that command would add nothing, or only lengthen one that is there.
    pub fn has(&self, command: &Command) -> bool {
        let is_same = |earlier: &Command| {
            earlier == command || matches!((earlier, command), (Command::Moderator(_), Command::Moderator(_)))
        };
        self.part.commands.iter().any(is_same)
    }

    /// The reading that a question offers does not end the game.
    pub fn withdraw_endings(&mut self) {
        self.part.commands.retain(|command| !command.may_end_a_game());
    }

    /// Beside "No thanks, I play on", `draw` only names the matter. Beside tries it is an offer, and ends nothing.
    fn weigh_refusal(&mut self) {
        let is_agreement = |command: &Command| matches!(command, Command::Draw | Command::Accept);
        let may_agree = |(slip, _): &(Slip, String)| slip.meant.as_ref().is_some_and(is_agreement);
        let agrees = self.part.commands.iter().any(is_agreement) || self.slips.iter().any(may_agree);
        if let Some(line) = self.refusing_words.take()
            && agrees
            && self.part.moves.is_empty()
        {
            self.withdraw_endings();
            self.slips.clear();
            self.add_doubt(doubt(Problem::Contradiction(Contradiction::AcceptAndDecline).about(&line), &line, None));
        }
    }

    /// Most words that look like a command are none. These matter, since it would be too late once the rest is done.
    fn matters(&self, slip: &Slip) -> bool {
        let part = &self.part;
        let has = |command: Command| part.commands.contains(&command);
        let is_weighty = !part.moves.is_empty() && !slip.is_denied || slip.meant.is_some() && part.answer.is_none();
        match slip.word {
            Word::Draw => {
                is_weighty && !slip.is_denied && !has(Command::Draw) && !has(Command::Accept) && !has(Command::Resign)
            }
            Word::Resign => is_weighty && !has(Command::Resign),
            Word::Say => slip.is_marked && slip.meant.is_some(),
            _ => false,
        }
    }

    /// Turns into doubts the slips that matter, and the first one if there is nothing else. Returns the others' lines.
    pub fn weigh_slips(&mut self, is_all_there_is: bool) -> Vec<String> {
        self.weigh_refusal();
        let mut left = Vec::new();
        for (slip, line) in std::mem::take(&mut self.slips) {
            if is_all_there_is && self.part.is_empty() || !self.part.is_empty() && self.matters(&slip) {
                let word = if slip.word == Word::Draw && slip.is_denied { Word::Decline } else { slip.word };
                let complaint = Problem::Misspelt(word.name().to_owned()).about(&line);
                self.add_doubt(doubt(complaint, &line, slip.meant.map(Guess::Command)));
            } else if slip.meant.is_some() {
                left.push(line);
            }
        }
        left
    }

    pub fn finish(mut self) -> Result<Part, Complaint> {
        let has = |command| self.part.commands.contains(&command);
        let (agrees, refuses) = (has(Command::Accept) || has(Command::Draw), has(Command::Decline));
        let says_no = self.part.answer == Some(Answer::No);
        let problem = if has(Command::Resign) && has(Command::Draw) {
            Some(Problem::Contradiction(Contradiction::ResignAndDraw))
        } else if agrees && (refuses || says_no) {
            Some(Problem::Contradiction(Contradiction::AcceptAndDecline))
        } else if says_no && self.part.commands.iter().any(Command::may_end_a_game) {
            Some(Problem::Contradiction(Contradiction::EndingAndNo))
        } else if matches!(self.part.moves.last(), Some(Item::Then)) {
            Some(Problem::EmptyList)
        } else {
            self.refusal
        };
        if let Some(problem) = problem {
            return Err(problem.into());
        }
        self.part.is_bare_answer = self.lines == 1 && self.part.answer.is_some();
        self.part.wants_preview |= self.hints_at_preview && !self.part.moves.is_empty();
        Ok(self.part)
    }
}

fn append(text: &mut String, more: &str) {
    if !text.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
