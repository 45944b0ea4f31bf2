//! Squares of a board of up to 16 files and 8 ranks, and sets of them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Bit `n` stands for the square with index `n`.
pub(crate) type Squares = u128;

pub(crate) const MAX_FILES: u8 = 16;
pub(crate) const MAX_RANKS: u8 = 8;
pub(crate) const FILE_A: Squares = 0x0001_0001_0001_0001_0001_0001_0001_0001;
pub(crate) const RANK_1: Squares = 0xffff;

/// A square; files and ranks count from zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Square(u8);

impl Square {
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        (file < MAX_FILES && rank < MAX_RANKS).then(|| Square::at(file, rank))
    }

    pub(crate) fn at(file: u8, rank: u8) -> Square {
        Square(rank * MAX_FILES + file)
    }

    pub(crate) fn from_chars(file: char, rank: char) -> Option<Square> {
        Square::new(file_of(file)?, rank_of(rank)?)
    }

    pub fn file(self) -> u8 {
        self.0 % MAX_FILES
    }

    pub fn rank(self) -> u8 {
        self.0 / MAX_FILES
    }

    pub fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    /// The mask lets the compiler drop bounds checks on tables of 128 entries.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 & 127)
    }

    pub(crate) fn bit(self) -> Squares {
        1 << self.index()
    }

    pub(crate) fn offset(self, files: i8, ranks: i8) -> Option<Square> {
        Square::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// Undoes a shift of a set of squares by `bits`.
    pub(crate) fn unshifted(self, bits: i8) -> Square {
        Square(self.0.wrapping_add_signed(-bits))
    }
}

pub(crate) fn file_of(letter: char) -> Option<u8> {
    ('a'..='p').contains(&letter).then(|| letter as u8 - b'a')
}

pub(crate) fn rank_of(digit: char) -> Option<u8> {
    ('1'..='8').contains(&digit).then(|| digit as u8 - b'1')
}

pub(crate) fn each(mut set: Squares) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = Square(set.trailing_zeros() as u8);
            set &= set - 1;
            square
        })
    })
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
