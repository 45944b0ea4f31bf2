//! What tells one mail from another: the same for a mail that is delivered twice.

use crate::config::Config;
use crate::letter::{Letter, Sense};
use crate::model::{Command, Request, Token, digest};
use crate::words::Words;

/// A hash of the sender, the typed text, Message-ID, Date and the tokens.
///
/// Stores hold these, so the recipe must never change. That is why it reads the text in English for everybody, and
/// without pictures.
pub(super) fn of(letter: &Letter, config: &Config) -> String {
    let english = Words::english().grammar(config.limits.tries.get());
    let text = letter.text.as_ref().ok().map(|text| text.flattened());
    let lines = text.iter().flat_map(|text| text.own_lines(&config.address, &|line| english.sense(line)));
    let typed = digest(lines.map(|line| line.text));

    // Of a mail with no token the subject is typed text too, but for the commands that are younger than the recipe.
    let subject = letter.subject.trim();
    let is_command = matches!(english.sense(subject), Sense::Command | Sense::CommandInGame);
    let first_word = subject.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_ascii_lowercase();
    let is_younger = ["no", "else", "order", "full", "my", "bye"].contains(&first_word.as_str())
        || matches!(english.subject(subject), Some(Command::Request(Request::LeaveUntil(_))));
    let typed_subject = if is_command && !is_younger { letter.subject.as_str() } else { "" };

    let mut parts = vec![letter.from.as_str(), &typed, typed_subject];
    parts.extend(letter.stamps.iter().map(String::as_str));
    parts.extend(letter.tokens().map(Token::as_str));
    digest(parts)
}
