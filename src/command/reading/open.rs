//! A command owns what it leaves unfinished, so it stays open until a line comes that is not its own.

use super::{Claim, Owner, Reading, Typed};
use crate::command::label::Label;
use crate::command::moves::split_number;
use crate::command::open_plan::OpenPlan;
use crate::command::plan::Opening;
use crate::command::shape::Shape;
use crate::command::spelling::resembles_move;
use crate::command::text::{self, OpenText};
use crate::command::wrap::Wrap;
use crate::command::{Guess, Word};
use crate::model::{Command, Problem, Request};

pub(super) enum Open<'a> {
    Text(OpenText<'a>),
    Plan(OpenPlan<'a>),
    /// The rules of a challenge or a seek, which is the latest command.
    Phrase {
        is_after_comma: bool,
    },
    /// Leave from now on, which is the latest command, as it was typed. Its first day may follow.
    Leave(&'a str),
}

impl<'a> Reading<'a> {
    pub(super) fn open_text(&mut self, owner: Owner, text: OpenText<'a>) {
        self.draft(owner).interrupt_run();
        self.has_message |= text.word == Word::Say;
        self.open = Some((owner, Open::Text(text)));
    }

    /// Offers a line to the command that is open. A line that is asked about needs no further reading either.
    pub(super) fn continue_open(&mut self, line: &Typed<'a>, label: Option<&Label>) -> Result<Claim, Problem> {
        let (grammar, scene) = (self.grammar, self.scene);
        let Some((owner, open)) = &mut self.open else { return Ok(Claim::None) };
        let owner = *owner;
        let (claim, problem) = match open {
            Open::Text(_) | Open::Phrase { .. } | Open::Leave(_) if label.is_some() => return Ok(Claim::None),
            Open::Text(text) => {
                let claim = text.claim(grammar, scene, line);
                if matches!(claim, Claim::Own | Claim::OwnInDoubt) {
                    text.take(line);
                }
                (claim, if text.word == Word::Say { Problem::MaybeMessage } else { Problem::MaybeSentence })
            }
            Open::Plan(_) if label.is_none() && matches!(line.shape, Shape::Moves(_)) && grammar.is_else(line.text) => {
                return self.open_else(owner, line);
            }
            Open::Plan(plan) => {
                let claim = match (plan.claim(grammar, line), label) {
                    (claim, None) => claim,
                    // The end of a condition, as in "c5: Nf3".
                    (claim, Some(label)) if label.game.is_none() && resembles_move(label.id) => claim,
                    // A move's number may be a game's id too.
                    (Claim::Own | Claim::OwnInDoubt, Some(label)) if !label.is_sure => Claim::OwnInDoubt,
                    _ => Claim::None,
                };
                if matches!(claim, Claim::Own | Claim::OwnInDoubt) {
                    plan.take(grammar, line);
                }
                (claim, Problem::MaybePlan)
            }
            &mut Open::Phrase { is_after_comma } => return Ok(self.continue_phrase(owner, line, is_after_comma)),
            &mut Open::Leave(start) => return Ok(self.continue_leave(owner, start, line)),
        };
        match claim {
            Claim::OwnInDoubt => self.doubt_but_take(owner, problem, line.text),
            Claim::Doubtful => {
                self.close()?;
                self.doubt(owner, problem.about(line.text), line.text, line.shape.guess());
                self.is_holding_back = true;
            }
            Claim::Own | Claim::HeldBack | Claim::None => {}
        }
        Ok(claim)
    }

    /// Below a plan, `else d4` is no further try.
    fn open_else(&mut self, owner: Owner, line: &Typed<'a>) -> Result<Claim, Problem> {
        self.close()?;
        let rest = self.grammar.vocabulary.strip(line.text, Word::Else).unwrap_or_default();
        self.open = Some((owner, Open::Plan(OpenPlan::new(Opening { word: Word::Else, rest }, line.text))));
        Ok(Claim::Own)
    }

    fn continue_phrase(&mut self, owner: Owner, line: &Typed, is_after_comma: bool) -> Claim {
        let is_wrapped =
            line.wrap == Wrap::Likely || line.wrap == Wrap::Possible && !line.text.starts_with(char::is_uppercase);
        let goes_on = line.shape.is_prose() && line.is_adjacent && (is_after_comma || is_wrapped);
        match self.draft(owner).part.commands.last_mut() {
            Some(Command::Request(Request::Seek(phrase) | Request::Challenge { phrase, .. })) if goes_on => {
                phrase.extend([" ", line.text]);
                self.open = Some((owner, Open::Phrase { is_after_comma: line.text.ends_with(',') }));
                Claim::Own
            }
            _ => Claim::None,
        }
    }

    fn continue_leave(&mut self, owner: Owner, start: &str, line: &Typed) -> Claim {
        let whole = format!("{start} {}", line.text);
        let Shape::Command(booking) = self.grammar.shape(&whole) else { return Claim::None };
        let commands = &mut self.draft(owner).part.commands;
        commands.retain(|command| !matches!(command, Command::Request(Request::Leave(_))));
        commands.push(booking);
        self.open = None;
        Claim::Own
    }

    /// An indent may mean that a plan's line goes on from the one above it, which only numbers can say.
    pub(super) fn ask_if_nested(&mut self, line: &Typed) {
        let (Some((owner, Open::Plan(_))), Shape::Plan(opening)) = (&self.open, &line.shape) else { return };
        let is_numbered = opening.rest.split(' ').any(|word| split_number(word).is_some());
        if line.is_indented && opening.word != Word::Else && !is_numbered {
            self.doubt_but_take(*owner, Problem::IndentedPlan, line.text);
        }
    }

    pub(super) fn close(&mut self) -> Result<(), Problem> {
        match self.open.take() {
            Some((owner, Open::Text(text))) => self.close_text(owner, text),
            Some((owner, Open::Plan(plan))) => self.close_plan(owner, &plan),
            Some((_, Open::Phrase { .. } | Open::Leave(_))) | None => Ok(()),
        }
    }

    fn close_text(&mut self, owner: Owner, open: OpenText) -> Result<(), Problem> {
        let OpenText { word, text, first_line, is_guess, .. } = open;
        if text.is_empty() && word != Word::Note {
            self.leave_unused(first_line);
        } else if is_guess {
            let complaint = Problem::Misspelt(word.name().to_owned()).about(first_line);
            self.doubt(owner, complaint, first_line, Some(Guess::Command(text::command(word, text))));
        } else {
            self.add_command(owner, text::command(word, text))?;
        }
        Ok(())
    }

    fn close_plan(&mut self, owner: Owner, open: &OpenPlan) -> Result<(), Problem> {
        let line = open.first_line;
        let Some(plan) = self.grammar.plan(open.word, &open.text) else {
            self.tally.count_planned(open.text.split(' ').count())?;
            self.doubt(owner, Problem::BadPlan.about(line), line, None);
            return Ok(());
        };
        let (lines, moves) = plan.size();
        if !self.draft(owner).check_room(lines) {
            return Ok(());
        }
        self.tally.count_planned(moves)?;
        if !plan.is_sure {
            self.doubt_but_take(owner, Problem::BadPlan, line);
        }
        self.add_command(owner, Command::Plan(plan.lines()))
    }
}
