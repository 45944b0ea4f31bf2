//! The one grammar: the lines that a person typed become a [`Reply`]. Nothing later looks at their text again.
//!
//! A desk is the same grammar with labels, and a language is the same grammar with other words. Each line gets one
//! role. Where it could have two, and they differ in something that cannot be undone, the reply holds a doubt.

// Words.
mod usage;
mod vocabulary;
mod word;

// One line, taken by itself.
mod arguments;
mod commands;
mod label;
mod moves;
pub mod phrase;
mod plan;
mod sentence;
mod shape;
mod shorthand;
mod spelling;

// What a line has to do with those above it.
mod heading;
mod open_plan;
mod text;
mod wrap;

// The whole mail.
mod draft;
mod reading;
mod reply;
mod scene;
mod tally;
#[cfg(test)]
mod tests;

use lagmail_rules::Letters;

use crate::letter::{Line, PICTURE};
use crate::model::Command;
pub use reply::{Answer, Doubt, Guess, Part, Reply};
pub use scene::Scene;
use shape::Shape;
pub use usage::{TOPICS, USAGE, Usage};
pub use vocabulary::{Vocabulary, folded};
pub use word::Word;

/// The grammar as one reader uses it.
pub struct Grammar<'a> {
    pub vocabulary: &'a Vocabulary,
    pub letters: &'a Letters,
    /// In one mail.
    pub most_tries: usize,
}

impl Grammar<'_> {
    /// Reads a moderator's reply to a player's message. Down to its first order, it is all words for that player.
    pub fn read_answer(&self, lines: &[Line]) -> Reply {
        let is_order = |line: &Line| matches!(self.shape(line.text), Shape::Text(Word::Order, _));
        let (words, orders) = lines.split_at(lines.iter().position(is_order).unwrap_or(lines.len()));
        let text = words.iter().map(|line| line.text).collect::<Vec<_>>().join("\n").replace(PICTURE, "");
        let mut reply = self.read(orders, &Scene::Club, &[]);
        if let Ok(part) = &mut reply.main
            && text.contains(char::is_alphanumeric)
        {
            part.commands.insert(0, Command::ToCorrespondent(text.trim().to_owned()));
            reply.opens_with_prose = true;
        }
        reply
    }

    /// What a subject asks for. It is one line, and holds no move.
    pub fn subject(&self, subject: &str) -> Option<Command> {
        match self.shape(subject) {
            Shape::Command(command) => Some(command),
            Shape::Text(word, words) if !words.is_empty() => Some(text::command(word, words.to_owned())),
            _ => None,
        }
    }
}
