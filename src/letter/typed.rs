//! The sender's own lines to tries and commands. A doubt reads as nothing but a question.

use super::command;
use super::moves::{self, Item};
use crate::model::{Bound, Command, Complaint, Contradiction, Problem, Request, Typed};

/// Mail clients wrap at 72 columns or a little more, and a few at 64.
const WRAP_WIDTH: usize = 60;
const MOST_COMMANDS: usize = 10;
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

/// What the line above was, if it is words that a mail client may have wrapped onto this one.
#[derive(Clone, Copy, PartialEq)]
enum Above {
    Prose,
    /// The free text of the latest command.
    Command,
}

#[derive(Default)]
struct Reading {
    items: Vec<Item>,
    run: Run,
    typed: Typed,
    /// The first line that may be a misspelt command.
    misspelt: Option<Complaint>,
}

pub(super) fn read(lines: &[String], most_tries: usize) -> Result<Typed, Complaint> {
    let mut reading = Reading::default();
    let mut above: Option<(&str, Above)> = None;
    for (number, line) in lines.iter().enumerate() {
        let wrapped_from = above.take().filter(|(previous, _)| may_wrap(previous, line));
        if !line.is_empty() {
            above = reading.line(line, wrapped_from, number < SUGGEST_WITHIN)?.map(|kind| (line.as_str(), kind));
        }
    }
    reading.finish(most_tries)
}

impl Reading {
    /// Returns what the line is, if the next one may go on from it.
    fn line(
        &mut self,
        line: &str,
        wrapped_from: Option<(&str, Above)>,
        may_suggest: bool,
    ) -> Result<Option<Above>, Complaint> {
        let may_end_sentence =
            wrapped_from.is_some_and(|(previous, _)| !previous.ends_with(['.', ':', '!', '?', '。']));
        let continues_command = wrapped_from.is_some_and(|(_, above)| above == Above::Command);
        if let Some(items) = moves::parse(line) {
            if self.run == Run::Past {
                return Ok(None);
            }
            if may_end_sentence {
                return Err(Problem::MaybeSentence.about(line));
            }
            self.run = Run::Inside;
            self.items.extend(items);
            return Ok(None);
        }
        if let Some(command) = command::parse(line) {
            if may_end_sentence {
                return Err(Problem::MaybeSentence.about(line));
            }
            return self.command(command);
        }
        if continues_command && let Some(text) = self.typed.commands.last_mut().and_then(free_text) {
            text.extend([" ", line]);
            return Ok(Some(Above::Command));
        }
        if self.run != Run::Past
            && let Some(words) = moves::near_miss(line)
        {
            return Err(Problem::NotAMove.about(&words));
        }
        self.prose(line, may_suggest);
        Ok(line.contains(char::is_alphanumeric).then_some(Above::Prose))
    }

    fn command(&mut self, mut command: Command) -> Result<Option<Above>, Complaint> {
        if self.typed.commands.contains(&command) {
            return Ok(None);
        }
        if self.typed.commands.len() == MOST_COMMANDS {
            return Err(Problem::OverLimit(MOST_COMMANDS, Bound::Commands).into());
        }
        let may_go_on = free_text(&mut command).is_some();
        self.typed.commands.push(command);
        Ok(may_go_on.then_some(Above::Command))
    }

    fn prose(&mut self, line: &str, may_suggest: bool) {
        self.typed.has_prose = true;
        // A greeting is no sentence.
        let is_sentence = line.split(' ').count() > 3 || line.ends_with(['.', ':']);
        self.typed.opens_with_prose |= is_sentence && self.items.is_empty() && self.typed.commands.is_empty();
        if self.run == Run::Inside {
            self.run = Run::Past;
        }
        if may_suggest
            && self.misspelt.is_none()
            && let Some(usage) = command::suggestion(line)
        {
            self.misspelt = Some(Problem::Misspelt(usage.keyword().to_owned()).about(line));
        }
    }

    fn finish(self, most_tries: usize) -> Result<Typed, Complaint> {
        if self.items.len() > most_tries {
            return Err(Problem::OverLimit(most_tries, Bound::Tries).into());
        }
        let has = |command| self.typed.commands.contains(&command);
        if has(Command::Resign) && has(Command::Draw) {
            return Err(Problem::Contradiction(Contradiction::ResignAndDraw).into());
        }
        if has(Command::Accept) && has(Command::Decline) {
            return Err(Problem::Contradiction(Contradiction::AcceptAndDecline).into());
        }
        let typed = Typed { lists: lists(self.items)?, ..self.typed };
        match self.misspelt {
            Some(misspelt) if typed.is_empty() => Err(misspelt),
            _ => Ok(typed),
        }
    }
}

fn may_wrap(previous: &str, line: &str) -> bool {
    let first_word = line.split(' ').next().unwrap_or_default();
    // East Asian characters take two columns.
    let width = |text: &str| text.chars().map(|c| if c >= '\u{2e80}' { 2 } else { 1 }).sum::<usize>();
    width(previous) + 1 + width(first_word) > WRAP_WIDTH
}

/// The part of a command that can be long enough to go on in the next line.
fn free_text(command: &mut Command) -> Option<&mut String> {
    match command {
        Command::Say(text) | Command::Request(Request::Seek(text) | Request::Challenge { phrase: text, .. }) => {
            Some(text)
        }
        _ => None,
    }
}

fn lists(items: Vec<Item>) -> Result<Vec<Vec<lagmail_rules::Written>>, Problem> {
    let mut lists: Vec<Vec<_>> = Vec::new();
    let (mut open, mut dangling) = (false, false);
    for item in items {
        dangling = matches!(item, Item::Then);
        match (item, lists.last_mut()) {
            (Item::Then, _) => open = false,
            (Item::Try(written), Some(list)) if open => list.push(written),
            (Item::Try(written), _) => {
                lists.push(vec![written]);
                open = true;
            }
            (Item::Promote(written), _) => {
                lists.push(vec![written]);
                open = false;
            }
        }
    }
    if dangling { Err(Problem::EmptyList) } else { Ok(lists) }
}
