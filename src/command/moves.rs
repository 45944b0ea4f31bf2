//! A list of moves: tries, separators and numbers, and nothing else.

use lagmail_rules::Written;

use super::spelling::{in_latin, without_smiley};
use super::vocabulary::split_word;
use super::{Grammar, Word};
use crate::model::{Gap, Item};

const BULLETS: [char; 11] = ['-', '*', '+', '•', '·', '◦', '▪', '‣', '●', '.', ' '];
/// What may stand around a move, or alone beside it, and says nothing.
const EMPHASIS: [char; 6] = ['*', '_', '"', '`', '«', '»'];
/// A move that has one of these at a space goes on behind it: `f3 - d4`, `Nf3 x d4`, `e8 = Q`.
const JOINERS: [char; 7] = ['-', 'x', 'X', '=', '×', '→', 'х'];
const LONGEST_JOINED: usize = 24;

/// As much of a text as is moves.
pub(super) struct MoveList<'t> {
    pub items: Vec<Item>,
    /// From the first word that is no move.
    pub rest: &'t str,
    /// What stood in PGN's braces.
    pub comments: Vec<&'t str>,
    /// It ends with a comma, a number or the like, so more is to come.
    pub is_unfinished: bool,
    /// What has come since the last try.
    gap: Gap,
    /// A phone may have capitalised the next word.
    is_at_start: bool,
}

impl MoveList<'_> {
    pub fn has_moves(&self) -> bool {
        self.items.iter().any(|item| !matches!(item, Item::Number { .. }))
    }
}

pub(super) fn without_bullet(text: &str) -> &str {
    text.trim_start_matches(BULLETS)
}

/// A number such as `4.`, `4...`, `1)` or `(1)` at the start of `text`, and what follows it.
pub(super) fn split_number(text: &str) -> Option<(Item, &str)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let (digits, marked) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let marked = marked.trim_start();
    let rest = marked.trim_start_matches(['.', ')', ':']);
    let mark = marked.split_at(marked.len() - rest.len()).0;
    if !(1..=3).contains(&digits.len()) || mark.is_empty() {
        return None;
    }
    Some((Item::Number { turn: digits.parse().ok()?, is_blacks: mark.contains("..") }, rest.trim_start()))
}

/// The first word as a move is parted from the next, and all that follows it.
pub(super) fn split_move(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.find([' ', ',', ';', '{']).unwrap_or(text.len()));
    (word.trim_matches(EMPHASIS).trim_end_matches(['.', '。']), rest.trim_start())
}

/// A word such as the `!` that French sets apart, or PGN's `$1`.
fn is_annotation(word: &str) -> bool {
    let is_glyph = word.strip_prefix('$').is_some_and(|number| number.parse::<u8>().is_ok());
    is_glyph || word.chars().all(|c| "!?+#".contains(c)) || ["ep", "e.p"].contains(&word.to_ascii_lowercase().as_str())
}

impl Grammar<'_> {
    /// `None` unless all of the text is moves.
    pub(super) fn moves(&self, text: &str) -> Option<Vec<Item>> {
        let list = self.list(text);
        (list.rest.is_empty() && list.has_moves()).then_some(list.items)
    }

    /// Reads one word as a move, in the reader's letters.
    pub(super) fn written(&self, word: &str, starts_line: bool) -> Option<Written> {
        let mut written = Written::parse(&in_latin(word)?, starts_line)?;
        self.letters.read(&mut written);
        Some(written)
    }

    /// A list that is longer than any mail may have is cut short, for its caller to count and refuse.
    pub(super) fn list<'t>(&self, text: &'t str) -> MoveList<'t> {
        let plain = without_smiley(text);
        let unbulleted = without_bullet(plain);
        let after_opener = self.vocabulary.strip(unbulleted, Word::Play);
        let mut list = MoveList {
            items: Vec::new(),
            rest: after_opener.unwrap_or(unbulleted),
            comments: Vec::new(),
            is_unfinished: false,
            gap: if unbulleted.len() < plain.len() { Gap::Separator } else { Gap::Line },
            is_at_start: after_opener.is_none(),
        };
        list.read_number();
        list.open_brackets();
        while !list.rest.is_empty() && (list.read_mark() || self.read_try(&mut list) || self.read_word(&mut list)) {
            if list.items.len() > self.most_items() {
                list.rest = "";
            }
        }
        list
    }

    fn read_try(&self, list: &mut MoveList) -> bool {
        let (word, rest) = self.joined_move(list.rest);
        let Some(written) = self.written(&word, list.is_at_start) else { return false };
        list.add_try(written);
        list.rest = rest;
        true
    }

    /// The first move of a text, which may have spaces in it, and what follows.
    fn joined_move<'t>(&self, text: &'t str) -> (String, &'t str) {
        let (first, mut rest) = split_move(text);
        let mut word = first.to_owned();
        while word.len() < LONGEST_JOINED && word.contains(|c: char| c.is_ascii_digit()) {
            let (next, after) = split_move(rest);
            if self.vocabulary.is(next, Word::To) {
                word.push('-');
            } else if !next.is_empty() && (word.ends_with(JOINERS) || word.ends_with("->") || next.starts_with(JOINERS))
            {
                word += next;
            } else {
                break;
            }
            rest = after;
        }
        (word, rest)
    }

    fn read_word(&self, list: &mut MoveList) -> bool {
        let text = list.rest.trim_start_matches(EMPHASIS).trim_start();
        for (word, mut rest) in self.vocabulary.leads(text) {
            match word {
                Word::Or | Word::Else => (list.gap, list.is_unfinished) = (Gap::Separator, true),
                Word::Then => {
                    list.items.push(Item::Then);
                    list.is_unfinished = true;
                }
                Word::CastleShort | Word::CastleLong => {
                    let spelling = if word == Word::CastleShort { "O-O" } else { "O-O-O" };
                    let Some(castling) = self.written(spelling, false) else { continue };
                    list.add_try(castling);
                }
                Word::Promote => {
                    let Some((promotion, after)) = self.promotion(rest) else { continue };
                    list.items.push(Item::Promote(promotion));
                    (list.is_unfinished, rest) = (false, after);
                }
                _ if Word::SHORTHAND.contains(&word) => {
                    let Some((shorthand, after)) = self.shorthand(word, rest) else { continue };
                    let typed =
                        text.split_at(text.len() - after.len()).0.trim_end_matches(|c: char| !c.is_alphanumeric());
                    list.add_try(Written::of_shorthand(shorthand, typed));
                    rest = after;
                }
                _ => continue,
            }
            list.rest = rest;
            return true;
        }
        false
    }

    /// What follows `promote`: a piece's letter or name.
    fn promotion<'t>(&self, text: &'t str) -> Option<(Written, &'t str)> {
        let (piece, rest) = split_word(self.vocabulary.strip(text, Word::To).unwrap_or(text));
        let written = match self.vocabulary.piece(piece) {
            Some(english) => Written::promote(english)?,
            None => {
                let mut written = Written::promote(piece.parse().ok()?)?;
                self.letters.read(&mut written);
                written
            }
        };
        Some((written, rest.trim_start()))
    }
}

impl MoveList<'_> {
    fn add_try(&mut self, written: Written) {
        if let (Gap::Space, Some(Item::Try(previous, _))) = (self.gap, self.items.last_mut()) {
            previous.spaced_from(&written);
        }
        self.items.push(Item::Try(written, self.gap));
        (self.gap, self.is_at_start, self.is_unfinished) = (Gap::Space, false, false);
    }

    fn read_number(&mut self) -> bool {
        let Some((number, rest)) = split_number(self.rest) else { return false };
        self.items.push(number);
        (self.rest, self.is_unfinished) = (rest, true);
        true
    }

    /// Betza writes a list as `2. (e4-f5, e4-d5)`. Brackets around only a part of a line may be a comment, and stay.
    fn open_brackets(&mut self) {
        if let Some(inner) = self.rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'))
            && !inner.contains(['(', ')'])
        {
            self.rest = inner.trim();
        }
    }

    /// Reads what is the same in every language and is no move.
    fn read_mark(&mut self) -> bool {
        if self.read_number() {
            return true;
        }
        let (word, after_word) = split_move(self.rest);
        let rest = if let Some(rest) = self.rest.strip_prefix([',', ';']) {
            (self.gap, self.is_unfinished) = (Gap::Separator, true);
            rest
        } else if let Some(opened) = self.rest.strip_prefix('{') {
            let Some((comment, rest)) = opened.split_once('}') else { return false };
            self.comments.push(comment);
            rest
        } else if self.rest.starts_with("..") {
            if let Some(Item::Number { is_blacks, .. }) = self.items.last_mut() {
                *is_blacks = true;
            }
            self.rest.trim_start_matches('.')
        } else if is_annotation(word) {
            after_word
        } else {
            return false;
        };
        self.rest = rest.trim_start();
        true
    }
}
