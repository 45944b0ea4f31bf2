//! The words that stand for several tries: `recaptures`, `recapture e5`, `pawn captures` and `king moves`.

use lagmail_rules::Shorthand;

use super::moves::split_move;
use super::vocabulary::folded;
use super::{Grammar, Word};

impl Grammar<'_> {
    /// What `word` stands for where `rest` follows it, and what is then left of `rest`.
    ///
    /// "King moves f1" and "pawn captures on d5" name one move, so they are no shorthand, and get asked about.
    pub(super) fn shorthand<'t>(&self, word: Word, rest: &'t str) -> Option<(Shorthand, &'t str)> {
        let after_preposition =
            [Word::To, Word::On, Word::At].into_iter().find_map(|to| self.vocabulary.strip(rest, to));
        let (next, after_next) = split_move(after_preposition.unwrap_or(rest));
        let square = self.written(next, false).and_then(|written| written.bare_square());
        match (word, square) {
            (Word::Recaptures | Word::Recapture, Some(square)) => Some((Shorthand::Recapture(square), after_next)),
            (Word::Recaptures, None) => Some((Shorthand::Recaptures, rest)),
            (Word::PawnCaptures, None) => Some((Shorthand::PawnCaptures, rest)),
            (Word::KingMoves, None) => Some((Shorthand::KingMoves, rest)),
            _ => None,
        }
    }

    /// Whether some part of a line, between its commas, is shorthand but for a slip or two.
    pub(super) fn resembles_shorthand(&self, line: &str) -> bool {
        const MOST_SLIPS: usize = 2;
        const LONGEST_PART: usize = 60;
        const MOST_PARTS: usize = 20;
        let mut parts = line.split([',', ';', ':']).take(MOST_PARTS).filter(|part| part.len() <= LONGEST_PART);
        parts.any(|part| {
            let typed = folded(part.trim_matches(|c: char| !c.is_alphanumeric()));
            let is_near = |phrase: &String| {
                typed.chars().count().abs_diff(phrase.chars().count()) <= MOST_SLIPS
                    && strsim::damerau_levenshtein(&typed, phrase) <= MOST_SLIPS
            };
            self.vocabulary.shorthand().iter().any(is_near)
        })
    }
}
