//! What a line is, taken by itself.

use super::moves::{MoveList, without_bullet};
use super::plan::Opening;
use super::wrap::Wrap;
use super::{Answer, Grammar, Guess, Word, text};
use crate::letter::Sense;
use crate::model::Command;

pub(super) enum Shape<'t> {
    Moves(MoveList<'t>),
    Plan(Opening<'t>),
    /// `say:`, `note:` or `moderator:`, and what follows the colon.
    Text(Word, &'t str),
    /// With what is to be previewed, if that stands on the same line.
    Preview(&'t str),
    Command(Command),
    Answer(Answer),
    /// None of those.
    Prose,
}

impl Shape<'_> {
    pub fn is_prose(&self) -> bool {
        matches!(self, Shape::Prose)
    }

    /// Whether to ask about it where the line above may have been wrapped. What can be undone is asked about less.
    pub fn may_be_tail(&self, wrap: Wrap) -> bool {
        let is_weighty = match self {
            Shape::Command(command) => command.may_end_a_game() || *command == Command::Decline,
            Shape::Moves(_) | Shape::Answer(_) => true,
            Shape::Plan(_) | Shape::Text(..) | Shape::Preview(_) | Shape::Prose => false,
        };
        wrap == Wrap::Likely || wrap == Wrap::Possible && is_weighty
    }

    /// What a question offers for a line that may be the end of a sentence. That is never the end of a game.
    pub fn guess(&self) -> Option<Guess> {
        match self {
            Shape::Moves(list) => Some(Guess::Moves(list.items.clone())),
            Shape::Command(command) if !command.may_end_a_game() => Some(Guess::Command(command.clone())),
            Shape::Text(word, words) if !words.is_empty() => {
                Some(Guess::Command(text::command(*word, (*words).to_owned())))
            }
            _ => None,
        }
    }

    /// Whether it means nothing without a game.
    pub fn needs_a_game(&self) -> bool {
        match self {
            Shape::Moves(_) | Shape::Plan(_) | Shape::Preview(_) | Shape::Text(Word::Say | Word::Note, _) => true,
            Shape::Command(command) => command.needs_a_game(),
            Shape::Text(..) | Shape::Answer(_) | Shape::Prose => false,
        }
    }
}

/// A command may be put in quotes, as our mails show it, and end like a sentence.
fn without_quotes(line: &str) -> &str {
    line.trim_start_matches(['"', '*', '«', '¡', ' ']).trim_end_matches(['.', '!', '"', '*', '»', ' '])
}

impl Grammar<'_> {
    pub(super) fn shape<'t>(&self, line: &'t str) -> Shape<'t> {
        if let Some(opening) = self.plan_opening(without_bullet(line)) {
            return Shape::Plan(opening);
        }
        let list = self.list(line);
        if list.rest.is_empty() && list.has_moves() {
            return Shape::Moves(list);
        }
        for (word, rest) in self.vocabulary.leads(line) {
            match (word, rest.strip_prefix(':')) {
                (Word::Say | Word::Note | Word::Moderator | Word::Order, Some(text)) => {
                    return Shape::Text(word, text.trim());
                }
                (Word::Preview, Some(tries)) => return Shape::Preview(tries.trim()),
                (Word::Preview, None) if self.starts_like_a_move(rest) => return Shape::Preview(rest),
                _ => {}
            }
        }
        for (word, rest) in self.vocabulary.leads(without_quotes(line)) {
            if let Some(shape) = self.whole_line(word, rest) {
                return shape;
            }
        }
        Shape::Prose
    }

    /// The line that is `word` and then `rest`, if that owns no other line.
    pub(super) fn whole_line(&self, word: Word, rest: &str) -> Option<Shape<'static>> {
        let rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
        if rest.starts_with([':', '.', '!', '?', ';']) {
            return None;
        }
        let is_polite = rest.is_empty() || self.vocabulary.is(rest, Word::Please);
        match word {
            Word::Yes if self.vocabulary.is(rest, Word::Confirm) => Some(Shape::Answer(Answer::Confirm)),
            Word::Yes if is_polite => Some(Shape::Answer(Answer::Yes)),
            Word::No if is_polite => Some(Shape::Answer(Answer::No)),
            Word::Confirm if rest.is_empty() => Some(Shape::Answer(Answer::Confirm)),
            Word::Preview if rest.is_empty() => Some(Shape::Preview("")),
            _ => self.command(word, rest).map(Shape::Command),
        }
    }

    /// For telling a typed line from one that begins a quote.
    pub fn sense(&self, line: &str) -> Sense {
        match self.shape(line) {
            Shape::Moves(_) => Sense::Moves,
            Shape::Prose => Sense::Words,
            shape if shape.needs_a_game() => Sense::CommandInGame,
            _ => Sense::Command,
        }
    }
}
