//! The sender's own lines to moves, commands, and doubts about what is neither.

use super::{command, moves, plan};
use crate::model::{Bound, Command, Complaint, Contradiction, Doubt, Guess, Item, Problem, Request, Typed, digest};

/// Mail clients wrap at 72 columns or a little more, and a few at 64.
const WRAP_WIDTH: usize = 60;
const MOST_COMMANDS: usize = 10;
const MOST_PLAN_LINES: usize = 40;
const MOST_DOUBTS: usize = 20;
/// Looking for a misspelt command is slow, and one is not to be expected further down than this.
const SUGGEST_WITHIN: usize = 50;

/// How far the reading of the first run of move lines has come.
#[derive(Default, PartialEq)]
enum Run {
    #[default]
    Ahead,
    Inside,
    Past,
}

/// The latest line that was not blank, if it is words that the next one may go on from.
#[derive(Clone, Copy)]
struct Above<'a> {
    line: &'a str,
    /// They are the free text of the latest command.
    is_command: bool,
    /// No blank line has come since.
    is_adjacent: bool,
}

#[derive(Default)]
struct Reading<'a> {
    typed: Typed,
    run: Run,
    above: Option<Above<'a>>,
    /// The lines that may be misspelt commands.
    misspelt: Vec<Doubt>,
}

pub(super) fn read(lines: &[String], most_tries: usize) -> Result<Typed, Complaint> {
    let mut reading = Reading::default();
    for (number, line) in lines.iter().enumerate() {
        if line.is_empty() {
            reading.above = reading.above.map(|above| Above { is_adjacent: false, ..above });
        } else if !is_pgn_tag(line) {
            reading.line(line, number < SUGGEST_WITHIN)?;
        }
    }
    reading.finish(most_tries)
}

impl<'a> Reading<'a> {
    fn line(&mut self, line: &'a str, may_suggest: bool) -> Result<(), Complaint> {
        let above = self.above.take();
        let wrapped_from = above.filter(|above| above.is_adjacent && may_wrap(above.line, line));
        let may_end_sentence = wrapped_from.is_some_and(|above| !above.line.ends_with(['.', ':', '!', '?', '。']));
        let previewed = moves::strip_any_case(line, "preview").and_then(|rest| rest.strip_prefix([':', ' ']));
        if let Some(items) = moves::parse(previewed.unwrap_or(line)) {
            if previewed.is_some() {
                self.command(Command::Preview, line)?;
            }
            self.moves(items, line, may_end_sentence);
            return Ok(());
        }
        if let Some(command) = command::parse(line) {
            if may_end_sentence {
                self.doubt(Problem::MaybeSentence.about(line), line, Some(Guess::Command(command)));
                return Ok(());
            }
            return self.command(command, line);
        }
        if plan::is_near_miss(line) && wrapped_from.is_none() {
            self.doubt(Problem::BadPlan.about(line), line, None);
            return Ok(());
        }
        let near_miss = moves::near_miss(line);
        let goes_on = match above.filter(|above| above.is_command) {
            Some(_) if wrapped_from.is_some() => true,
            Some(above) => near_miss.is_none() && self.continues_message(above, line),
            None => false,
        };
        if goes_on && let Some(text) = self.typed.commands.last_mut().and_then(free_text) {
            text.extend([" ", line]);
            self.above = Some(Above { line, is_command: true, is_adjacent: true });
            return Ok(());
        }
        match near_miss.filter(|_| self.run != Run::Past) {
            Some(words) => {
                self.doubt(Problem::NotAMove.about(&words), line, moves::in_sentence(line).map(Guess::Moves))
            }
            None => self.prose(line, may_suggest),
        }
        Ok(())
    }

    /// After a blank line only a whole sentence is more of a message: a signature is not for the opponent.
    fn continues_message(&self, above: Above, line: &str) -> bool {
        let is_message = matches!(
            self.typed.commands.last(),
            Some(Command::Say(_) | Command::Moderator(_) | Command::Note(Some(_)))
        );
        let is_words = if above.is_adjacent { line.contains(char::is_alphanumeric) } else { is_remark(line) };
        is_message && is_words && command::about_the_result(line).is_none()
    }

    fn moves(&mut self, items: Vec<Item>, line: &str, may_end_sentence: bool) {
        // Below `confirm` and some words, moves are more likely a signature than a new list.
        let follows_confirmation = self.typed.has_prose && self.typed.commands.contains(&Command::Confirm);
        if self.run == Run::Past || follows_confirmation && self.run == Run::Ahead {
            return self.doubt(Problem::SecondRun.about(line), line, None);
        }
        if may_end_sentence {
            return self.doubt(Problem::MaybeSentence.about(line), line, Some(Guess::Moves(items)));
        }
        self.run = Run::Inside;
        self.typed.moves.extend(items);
    }

    fn command(&mut self, mut command: Command, line: &'a str) -> Result<(), Complaint> {
        if self.typed.commands.contains(&command) {
            return Ok(());
        }
        match (&command, self.typed.commands.iter_mut().find(|earlier| matches!(earlier, Command::Plan(_)))) {
            (Command::Plan(more), Some(Command::Plan(lines))) if lines.len() + more.len() > MOST_PLAN_LINES => {
                return Err(Problem::OverLimit(MOST_PLAN_LINES, Bound::PlanLines).into());
            }
            (Command::Plan(more), Some(Command::Plan(lines))) => {
                lines.extend(more.iter().cloned());
                return Ok(());
            }
            _ => {}
        }
        if self.typed.commands.len() == MOST_COMMANDS {
            return Err(Problem::OverLimit(MOST_COMMANDS, Bound::Commands).into());
        }
        if free_text(&mut command).is_some() {
            self.above = Some(Above { line, is_command: true, is_adjacent: true });
        }
        self.typed.commands.push(command);
        Ok(())
    }

    fn doubt(&mut self, complaint: Complaint, line: &str, guess: Option<Guess>) {
        self.end_run();
        if self.typed.doubts.len() < MOST_DOUBTS {
            self.typed.doubts.push(Doubt { complaint, line: digest([line]), guess });
        }
    }

    fn end_run(&mut self) {
        if self.run == Run::Inside {
            self.run = Run::Past;
        }
    }

    fn prose(&mut self, line: &'a str, may_suggest: bool) {
        self.typed.has_prose = true;
        self.typed.has_remark |= is_remark(line);
        // A greeting is no sentence.
        let is_sentence = line.split(' ').count() > 3 || line.ends_with(['.', ':']);
        self.typed.opens_with_prose |= is_sentence && self.typed.moves.is_empty() && self.typed.commands.is_empty();
        self.end_run();
        if line.contains(char::is_alphanumeric) {
            self.above = Some(Above { line, is_command: false, is_adjacent: true });
        }
        if may_suggest && let Some(usage) = command::suggestion(line) {
            let complaint = Problem::Misspelt(usage.keyword().to_owned()).about(line);
            let guess = command::meant(usage, line).map(Guess::Command);
            self.misspelt.push(Doubt { complaint, line: digest([line]), guess });
        }
    }

    fn finish(mut self, most_tries: usize) -> Result<Typed, Complaint> {
        if self.typed.moves.iter().filter(|item| !matches!(item, Item::Number { .. })).count() > most_tries {
            return Err(Problem::OverLimit(most_tries, Bound::Tries).into());
        }
        let has = |command| self.typed.commands.contains(&command);
        if has(Command::Resign) && has(Command::Draw) {
            return Err(Problem::Contradiction(Contradiction::ResignAndDraw).into());
        }
        if has(Command::Accept) && has(Command::Decline) {
            return Err(Problem::Contradiction(Contradiction::AcceptAndDecline).into());
        }
        if matches!(self.typed.moves.last(), Some(Item::Then)) {
            return Err(Problem::EmptyList.into());
        }
        give_words_to_invitation(&mut self.typed.commands);
        if self.typed.is_empty() {
            self.typed.doubts.extend(self.misspelt.into_iter().take(1));
        } else if !self.typed.moves.is_empty() {
            // Most words that look like a command are none. These would be too late once the move is played.
            let goes_with_a_move = |doubt: &Doubt| match &doubt.guess {
                Some(Guess::Command(command @ (Command::Draw | Command::Resign | Command::Say(_)))) => {
                    !self.typed.commands.contains(command)
                }
                _ => false,
            };
            let near_commands: Vec<Doubt> = self.misspelt.into_iter().filter(goes_with_a_move).collect();
            self.typed.doubts.extend(near_commands);
        }
        Ok(self.typed)
    }
}

/// A message just below a challenge goes with the invitation.
fn give_words_to_invitation(commands: &mut Vec<Command>) {
    for index in (1..commands.len()).rev() {
        if let [Command::Request(Request::Challenge { words, .. }), Command::Say(text)] =
            &mut commands[index - 1..=index]
        {
            *words = Some(std::mem::take(text));
            commands.remove(index);
        }
    }
}

/// Such as `[Event "Winter cup"]`.
fn is_pgn_tag(line: &str) -> bool {
    line.starts_with('[') && line.ends_with("\"]") && line.contains(" \"")
}

fn is_remark(line: &str) -> bool {
    line.contains(' ') && line.ends_with(['.', '!', '?'])
}

fn may_wrap(previous: &str, line: &str) -> bool {
    let first_word = line.split(' ').next().unwrap_or_default();
    // East Asian characters take two columns.
    let width = |text: &str| text.chars().map(|c| if c >= '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
    width(previous) + 1 + width(first_word) > WRAP_WIDTH
}

/// The part of a command that can be long enough to go on in the next line.
pub(super) fn free_text(command: &mut Command) -> Option<&mut String> {
    match command {
        Command::Say(text)
        | Command::Note(Some(text))
        | Command::Moderator(text)
        | Command::Request(Request::Seek(text) | Request::Challenge { phrase: text, .. }) => Some(text),
        _ => None,
    }
}
