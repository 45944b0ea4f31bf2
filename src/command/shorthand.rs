//! The words that stand for several tries: `recaptures`, `recapture e5`, `pawn captures` and `king moves`.

use lagmail_rules::Shorthand;

use super::moves::split_move;
use super::vocabulary::folded;
use super::{Grammar, Word};
use crate::model::Item;

const MOST_SLIPS: usize = 2;
const SHORTEST_ABBREVIATION: usize = 4;
const LONGEST_PART: usize = 60;
const MOST_PARTS: usize = 20;

impl Grammar<'_> {
    /// What `word` stands for where `rest` follows it, and what is then left of `rest`.
    ///
    /// "King moves f1" and "pawn captures on d5" name one move, so they are no shorthand, and get asked about.
    pub(super) fn shorthand<'t>(&self, word: Word, rest: &'t str) -> Option<(Shorthand, &'t str)> {
        if rest.starts_with('?') {
            return None;
        }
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

    /// Whether one line ends in the midst of shorthand, and the next goes on with it.
    pub(super) fn breaks_shorthand(&self, above: &str, below: &str) -> bool {
        let mut start = String::new();
        // No shorthand has more than three words.
        for word in above.rsplit([' ', ',', ';', ':']).take(2).filter(|word| word.len() <= LONGEST_PART) {
            start = format!("{word} {start}");
            let joined = format!("{start}{below}");
            let is_across = |&(word, rest): &(Word, &str)| Word::SHORTHAND.contains(&word) && rest.len() < below.len();
            if self.vocabulary.leads(&joined).iter().any(is_across) {
                return true;
            }
        }
        false
    }

    /// Whether some part of a line, between its commas, is shorthand but for a slip or two.
    pub(super) fn resembles_shorthand(&self, line: &str) -> bool {
        line.split([',', ';', ':']).take(MOST_PARTS).any(|part| self.nearest_shorthand(part).is_some())
    }

    /// The list that a line would be, were its shorthand spelt right.
    pub(super) fn mended_shorthand(&self, line: &str) -> Option<Vec<Item>> {
        if !self.resembles_shorthand(line) {
            return None;
        }
        let mut parts = Vec::new();
        for part in line.splitn(MOST_PARTS, [',', ';']) {
            parts.push(self.nearest_shorthand(part).unwrap_or(part.trim()));
        }
        self.moves(&parts.join(", "))
    }

    fn nearest_shorthand(&self, part: &str) -> Option<&str> {
        if part.len() > LONGEST_PART {
            return None;
        }
        let typed = folded(part.trim_matches(|c: char| !c.is_alphanumeric()));
        for (phrase, spelling) in self.vocabulary.shorthand() {
            let is_slip = typed.chars().count().abs_diff(phrase.chars().count()) <= MOST_SLIPS
                && strsim::damerau_levenshtein(&typed, phrase) <= MOST_SLIPS;
            if is_slip || abbreviates(&typed, phrase) {
                return Some(spelling);
            }
        }
        None
    }
}

/// As "recap" and "pawn caps" do.
fn abbreviates(typed: &str, phrase: &str) -> bool {
    let is_start = |(short, long): (&str, &str)| long.starts_with(short.strip_suffix('s').unwrap_or(short));
    typed.chars().count() >= SHORTEST_ABBREVIATION
        && typed.split(' ').count() == phrase.split(' ').count()
        && typed.split(' ').zip(phrase.split(' ')).all(is_start)
}
