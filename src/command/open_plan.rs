//! Which further lines are a part of a plan.

use super::moves::{split_number, without_bullet};
use super::plan::Opening;
use super::reading::{Claim, Typed};
use super::shape::Shape;
use super::wrap::Wrap;
use super::{Grammar, Word};

/// A plan that the next line may go on with.
pub(super) struct OpenPlan<'a> {
    pub word: Word,
    /// All that follows its first word.
    pub text: String,
    pub first_line: &'a str,
    last_line: &'a str,
    has_colon: bool,
    below: Below,
}

/// What is known of the lines below a plan's first.
#[derive(Clone, Copy, PartialEq)]
enum Below {
    Nothing,
    /// It has gone on in another line, and so may again.
    Spilt,
    /// It was left open at its colon, so its tries stand one below the other.
    Column,
}

impl<'a> OpenPlan<'a> {
    pub fn new(opening: Opening, line: &'a str) -> OpenPlan<'a> {
        let (text, has_colon) = (opening.rest.to_owned(), opening.rest.contains(':'));
        OpenPlan { word: opening.word, text, first_line: line, last_line: line, has_colon, below: Below::Nothing }
    }

    pub fn take(&mut self, grammar: &Grammar, line: &Typed<'a>) {
        let after_colon = self.last_line.ends_with(':');
        let is_next_try =
            self.has_colon && !after_colon && !self.ends_unfinished(grammar) && !goes_on(grammar, line.text);
        self.text.push_str(if is_next_try { ", " } else { " " });
        self.text.push_str(without_bullet(line.text));
        if after_colon && line.wrap == Wrap::Impossible {
            self.below = Below::Column;
        } else if self.below == Below::Nothing {
            self.below = Below::Spilt;
        }
        self.has_colon |= line.text.contains(':');
        self.last_line = line.text;
    }

    fn ends_unfinished(&self, grammar: &Grammar) -> bool {
        let last_word = self.last_line.rsplit(' ').next().unwrap_or_default();
        let leads_on = |word| [Word::Or, Word::Then, Word::To, Word::If, Word::Any, Word::Promote].contains(word);
        self.last_line.ends_with([',', ';', '-'])
            || split_number(last_word).is_some_and(|(_, rest)| rest.is_empty())
            || grammar.vocabulary.meanings(last_word).iter().any(leads_on)
    }

    pub fn claim(&self, grammar: &Grammar, line: &Typed) -> Claim {
        let holds_moves = match &line.shape {
            Shape::Moves(_) => true,
            Shape::Prose => grammar.starts_like_a_move(without_bullet(line.text)) || goes_on(grammar, line.text),
            _ => false,
        };
        if !holds_moves {
            return Claim::None;
        }
        let (after_colon, is_unfinished) = (self.last_line.ends_with(':'), self.ends_unfinished(grammar));
        if after_colon || goes_on(grammar, line.text) {
            return Claim::Own;
        }
        if !line.is_adjacent {
            return if is_unfinished { Claim::Doubtful } else { Claim::None };
        }
        if is_unfinished || self.below == Below::Column {
            Claim::Own
        } else if !self.has_colon || self.below == Below::Spilt || line.wrap != Wrap::Impossible {
            Claim::OwnInDoubt
        } else {
            Claim::None
        }
    }
}

/// No list starts like this.
fn goes_on(grammar: &Grammar, line: &str) -> bool {
    let leads = grammar.vocabulary.leads(line);
    line.starts_with([',', ':']) || leads.iter().any(|(word, _)| [Word::Or, Word::Then, Word::Any].contains(word))
}
