//! Squares of a board of up to 16 files and 8 ranks.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Squares;

pub(crate) const MAX_FILES: u8 = 16;
pub(crate) const MAX_RANKS: u8 = 8;

/// A square; files and ranks count from zero. Squares are ordered from a1 along each rank.
///
/// ```
/// let square = lagmail_rules::Square::new(4, 3).unwrap();
/// assert_eq!(square.to_string(), "e4");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Square(u8);

impl Square {
    /// The square there, if a board of 16 by 8 has it.
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        (file < MAX_FILES && rank < MAX_RANKS).then(|| Square::at(file, rank))
    }

    pub(crate) fn at(file: u8, rank: u8) -> Square {
        Square(file * MAX_RANKS + rank)
    }

    pub(super) fn from_index(index: u8) -> Square {
        Square(index)
    }

    pub(crate) fn from_chars(file: char, rank: char) -> Option<Square> {
        Square::new(file_of(file)?, rank_of(rank)?)
    }

    /// Its file, from 0 for `a`.
    pub fn file(self) -> u8 {
        self.0 / MAX_RANKS
    }

    /// Its rank, from 0 for White's first.
    pub fn rank(self) -> u8 {
        self.0 % MAX_RANKS
    }

    /// Its file as a letter from `a` to `p`.
    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    /// Counted from a1 up each file. The mask lets the compiler drop bounds checks on tables of 128 entries.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 & 127)
    }

    pub(crate) fn bit(self) -> Squares {
        Squares::of(self)
    }

    pub(crate) fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// The square from which that change of index leads here.
    pub(crate) fn unshifted(self, index_change: i8) -> Square {
        Square(self.0.wrapping_add_signed(-index_change))
    }
}

pub(crate) fn file_of(letter: char) -> Option<u8> {
    ('a'..='p').contains(&letter).then(|| letter as u8 - b'a')
}

pub(crate) fn rank_of(digit: char) -> Option<u8> {
    ('1'..='8').contains(&digit).then(|| digit as u8 - b'1')
}

impl Ord for Square {
    fn cmp(&self, other: &Square) -> Ordering {
        (self.rank(), self.file()).cmp(&(other.rank(), other.file()))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Square) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl TryFrom<String> for Square {
    type Error = String;

    fn try_from(text: String) -> Result<Square, String> {
        match text.chars().collect::<Vec<_>>()[..] {
            [file, rank] => Square::from_chars(file, rank),
            _ => None,
        }
        .ok_or_else(|| format!("{text:?} is not a square"))
    }
}

impl From<Square> for String {
    fn from(square: Square) -> String {
        square.to_string()
    }
}
