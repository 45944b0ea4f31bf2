//! How far a game's label reaches into the lines below it.

use super::reading::{Claim, Typed};
use super::sentence::Sentence;
use super::shape::Shape;
use super::wrap::Wrap;
use super::{Grammar, Word};

/// What has come since the latest label.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// Nothing: it stands alone, as a heading.
    Heading,
    /// Lines right below such a heading.
    Block,
    /// A list that ends with a comma or `then`.
    Unfinished,
    Tries,
    /// Words that are no move. A list below them may take back the one above.
    Words,
    Ended,
}

impl Reach {
    /// After a line that was the label's own.
    pub fn after(self, shape: &Shape) -> Reach {
        match shape {
            Shape::Preview("") => Reach::Heading,
            _ if matches!(self, Reach::Heading | Reach::Block) => Reach::Block,
            Shape::Moves(list) if list.is_unfinished => Reach::Unfinished,
            Shape::Moves(_) => Reach::Tries,
            Shape::Preview(tries) if tries.ends_with(',') => Reach::Unfinished,
            _ => Reach::Ended,
        }
    }

    /// After a line that was not.
    pub fn past(self, shape: &Shape) -> Reach {
        if shape.is_prose() { Reach::Words } else { Reach::Ended }
    }

    pub fn claim(self, grammar: &Grammar, line: &Typed) -> Claim {
        let is_list = matches!(line.shape, Shape::Moves(_));
        let is_near_list = line.shape.is_prose() && Sentence::new(grammar, line.text).near_move().is_some();
        let is_for_a_game = line.shape.needs_a_game() || is_near_list || matches!(line.shape, Shape::Answer(_));
        let goes_on =
            [Word::Or, Word::Then].into_iter().any(|word| grammar.vocabulary.strip(line.text, word).is_some());
        match self {
            Reach::Heading if is_for_a_game => Claim::Own,
            Reach::Block if is_for_a_game && line.is_adjacent => Claim::Own,
            Reach::Unfinished if is_list || is_near_list => Claim::Own,
            Reach::Tries | Reach::Block if is_near_list || is_list && goes_on => Claim::Own,
            Reach::Tries if is_list && line.wrap != Wrap::Impossible => Claim::OwnInDoubt,
            Reach::Words if is_list => Claim::Doubtful,
            _ => Claim::None,
        }
    }
}
