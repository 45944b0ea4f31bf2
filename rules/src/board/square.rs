//! Squares, as people name them on any board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub(crate) const MAX_FILES: u8 = 16;
/// As many as the narrowest board has room for.
pub(crate) const MAX_RANKS: u8 = 25;

/// A square; files and ranks count from zero. Squares are ordered from a1 along each rank.
///
/// ```
/// let square = lagmail_rules::Square::new(4, 3).unwrap();
/// assert_eq!(square.to_string(), "e4");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Square {
    rank: u8,
    file: u8,
}

impl Square {
    /// The square there, if any board has it: one has at most 16 files and 25 ranks.
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        (file < MAX_FILES && rank < MAX_RANKS).then(|| Square::at(file, rank))
    }

    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square { rank, file }
    }

    /// The square that `text` starts with, and what follows it.
    pub(crate) fn split_off(text: &str) -> Option<(Square, &str)> {
        let mut chars = text.chars();
        let file = file_of(chars.next()?)?;
        let rest = chars.as_str().trim_start_matches(|c: char| c.is_ascii_digit());
        Some((Square::at(file, rank_of(chars.as_str().strip_suffix(rest)?)?), rest))
    }

    /// Its file, from 0 for `a`.
    pub fn file(self) -> u8 {
        self.file
    }

    /// Its rank, from 0 for White's first.
    pub fn rank(self) -> u8 {
        self.rank
    }

    /// Its file as a letter from `a` to `p`.
    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file)
    }

    pub(crate) fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file.checked_add_signed(files)?, self.rank.checked_add_signed(ranks)?)
    }
}

pub(crate) fn file_of(letter: char) -> Option<u8> {
    ('a'..='p').contains(&letter).then(|| letter as u8 - b'a')
}

pub(crate) fn rank_of(digits: &str) -> Option<u8> {
    let number: u8 = digits.parse().ok().filter(|_| digits.starts_with(|c| ('1'..='9').contains(&c)))?;
    (number <= MAX_RANKS).then(|| number - 1)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = String;

    fn from_str(text: &str) -> Result<Square, String> {
        match Square::split_off(text) {
            Some((square, "")) => Ok(square),
            _ => Err(format!("{text:?} is not a square")),
        }
    }
}

impl TryFrom<String> for Square {
    type Error = String;

    fn try_from(text: String) -> Result<Square, String> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> String {
        square.to_string()
    }
}
