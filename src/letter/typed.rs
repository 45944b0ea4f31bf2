//! The sender's own lines to tries and commands. A doubt reads as nothing but a question.

use super::command;
use super::moves::{self, Item};
use crate::model::{Command, Problem, Request, Typed};

/// Mail clients wrap at 72 columns or a little more, and a few at 64.
const WRAP_WIDTH: usize = 60;
const MOST_COMMANDS: usize = 10;
/// Looking for a misspelt command is slow, and one is not to be expected further down than this.
const SUGGEST_WITHIN: usize = 50;

/// How far the reading of the first run of move lines has come.
#[derive(PartialEq)]
enum Run {
    Ahead,
    Inside,
    Past,
}

pub(super) fn read(lines: &[String], most_tries: usize) -> Result<Typed, Problem> {
    let (mut items, mut commands) = (Vec::new(), Vec::new());
    let mut run = Run::Ahead;
    let mut suggestion = None;
    // The line above, if it is words that a mail client may have wrapped, and whether they are a command's.
    let mut above: Option<(&str, bool)> = None;
    for (number, line) in lines.iter().enumerate() {
        let previous = above.take();
        if line.is_empty() {
            continue;
        }
        let wrapped = previous.filter(|(previous, _)| may_wrap(previous, line));
        let doubt = wrapped.filter(|(previous, _)| !previous.ends_with(['.', ':', '!', '?', '。']));
        let doubt = doubt.map(|_| Problem::MaybeSentence(line.clone()));
        if let Some(found) = moves::parse(line) {
            if run != Run::Past {
                doubt.map_or(Ok(()), Err)?;
                run = Run::Inside;
                items.extend(found);
            }
        } else if let Some(command) = command::parse(line) {
            doubt.map_or(Ok(()), Err)?;
            if !commands.contains(&command) {
                above = free_text(&mut command.clone()).map(|_| (line.as_str(), true));
                commands.push(command);
            }
            if commands.len() > MOST_COMMANDS {
                return Err(Problem::OverLimit(MOST_COMMANDS, "commands"));
            }
        } else if let Some(words) =
            moves::near_miss(line).filter(|_| run != Run::Past && !matches!(wrapped, Some((_, true))))
        {
            return Err(Problem::NotAMove(words));
        } else if let (Some((_, true)), Some(text)) = (wrapped, commands.last_mut().and_then(free_text)) {
            text.extend([" ", line]);
            above = Some((line, true));
        } else {
            if run == Run::Inside {
                run = Run::Past;
            }
            if suggestion.is_none() && number < SUGGEST_WITHIN {
                suggestion = command::suggestion(line).map(|usage| Problem::Misspelt(line.clone(), usage));
            }
            above = line.contains(char::is_alphanumeric).then_some((line, false));
        }
    }
    if items.len() > most_tries {
        return Err(Problem::OverLimit(most_tries, "tries"));
    }
    let has = |command| commands.contains(&command);
    if has(Command::Resign) && has(Command::Draw) {
        return Err(Problem::Contradiction("\"resign\" and \"draw\""));
    }
    if has(Command::Accept) && has(Command::Decline) {
        return Err(Problem::Contradiction("\"accept\" and \"decline\""));
    }
    match suggestion {
        Some(misspelt) if items.is_empty() && commands.is_empty() => Err(misspelt),
        _ => Ok(Typed { lists: lists(items)?, commands }),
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
