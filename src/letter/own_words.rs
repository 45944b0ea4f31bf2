//! Separating what the sender typed from quotes and signatures, in any language.

use super::{Line, Text};
use crate::model::{Address, OPENING};

/// How many lines an attribution or a header block may take before the quote that it introduces.
const INTRODUCTION: usize = 6;

/// What the grammar makes of a line. A move or a command is never taken for the start of a quote.
#[derive(Clone, Copy, PartialEq)]
pub enum Sense {
    Moves,
    /// A command that may follow a game's label.
    CommandInGame,
    Command,
    Words,
}

type Senses<'a> = &'a dyn Fn(&str) -> Sense;

impl Text {
    /// The sender's own lines. Where a quote was skipped there is a blank one.
    pub fn own_lines(&self, service: &Address, sense: Senses) -> Vec<Line<'_>> {
        let all = without_pgp_armour(self.lines());
        let mut own: Vec<Line> = Vec::new();
        let mut rest = &all[..];
        while let [line, after @ ..] = rest {
            // A phone makes one long dash of a signature's two.
            if matches!(line.text, "--" | "-") || line.text.starts_with(OPENING) {
                break;
            }
            if line.text.is_empty() || line.text.starts_with('>') {
                if own.last().is_some_and(|last| !last.text.is_empty()) {
                    own.push(Line::BLANK);
                }
            } else if introduces_quote(rest, service, sense) {
                // A marked quote may have an answer below it; an unmarked one has no end.
                let Some(quote) = marked_quote(after, sense) else { break };
                rest = &after[quote..];
                continue;
            } else {
                own.push(*line);
            }
            rest = after;
        }
        own
    }
}

/// The index of the first `>` line, if only an attribution stands before it.
fn marked_quote(lines: &[Line], sense: Senses) -> Option<usize> {
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty()).take(INTRODUCTION) {
        if line.text.starts_with('>') {
            return Some(index);
        }
        if line.text.starts_with(OPENING) || sense(line.text) == Sense::Moves {
            break;
        }
    }
    None
}

fn without_pgp_armour(mut lines: Vec<Line>) -> Vec<Line> {
    let Some(start) = lines.iter().position(|line| line.text == "-----BEGIN PGP SIGNED MESSAGE-----") else {
        return lines;
    };
    let armoured = lines.split_off(start);
    for line in armoured.into_iter().skip_while(|line| !line.text.is_empty()) {
        if line.text == "-----BEGIN PGP SIGNATURE-----" {
            break;
        }
        lines.push(Line { text: line.text.strip_prefix("- ").unwrap_or(line.text), ..line });
    }
    lines
}

fn is_command(line: &str, sense: Senses) -> bool {
    matches!(sense(line), Sense::Command | Sense::CommandInGame)
}

/// The value of a line such as `Sent: Monday`.
fn header_value(line: &str) -> Option<&str> {
    const LONGEST_NAME: usize = 20;
    let (name, value) = line.split_once(':')?;
    let is_name = (1..=LONGEST_NAME).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphabetic() || " -*".contains(c));
    let value = value.trim();
    if is_name && !value.is_empty() { Some(value) } else { None }
}

fn is_header(line: &str, sense: Senses) -> bool {
    header_value(line).is_some_and(|value| !matches!(sense(value), Sense::Moves | Sense::CommandInGame))
        && !is_command(line, sense)
}

/// Whether the first of these lines names the service, or starts a block like `From: …`, `Sent: …`, `To: …`.
fn introduces_quote(lines: &[Line], service: &Address, sense: Senses) -> bool {
    let texts = lines.iter().map(|line| line.text).filter(|text| !text.is_empty());
    let first = texts.clone().next().unwrap_or_default();
    if first.to_ascii_lowercase().contains(service.as_str()) && !is_command(first, sense) {
        return true;
    }
    // This cheap test comes first, since asking the grammar is slow.
    if !texts.clone().take(2).all(|line| header_value(line).is_some()) {
        return false;
    }
    let block: Vec<&str> = texts.take(3).take_while(|line| is_header(line, sense)).collect();
    block.len() == 3 || (block.len() == 2 && block.iter().any(|line| line.contains('@')))
}
