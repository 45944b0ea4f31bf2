//! Sides and pieces.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// One of the two players. `!side` is the other, and an array of two can be indexed by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Moves first from the usual start.
    White,
    /// Moves second.
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    /// The change of rank when this side's pawn advances.
    pub(crate) fn forward(self) -> i8 {
        if self == Side::White { 1 } else { -1 }
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        if self == Side::White { Side::Black } else { Side::White }
    }
}

/// A pair of anything is indexed by side, White first.
impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["White", "Black"][*self])
    }
}

/// A kind of piece, known by its letter. What the letter means is up to the variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Kind(u8);

impl Kind {
    /// `P`, which every variant has.
    pub const PAWN: Kind = Kind(b'P' - b'A');
    /// `K`, the king of most variants.
    pub const KING: Kind = Kind(b'K' - b'A');
    pub(crate) const COUNT: usize = 26;

    /// The kind that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Kind> {
        letter.is_ascii_alphabetic().then(|| Kind(letter.to_ascii_uppercase() as u8 - b'A'))
    }

    /// Its capital letter.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn all() -> impl Iterator<Item = Kind> {
        (0..Kind::COUNT as u8).map(Kind)
    }

    /// The piece of this kind that belongs to `side`.
    pub fn of(self, side: Side) -> Piece {
        Piece { side, kind: self }
    }
}

impl TryFrom<char> for Kind {
    type Error = String;

    fn try_from(letter: char) -> Result<Kind, String> {
        Kind::from_letter(letter).ok_or_else(|| format!("{letter:?} is not a piece letter"))
    }
}

impl From<Kind> for char {
    fn from(kind: Kind) -> char {
        kind.letter()
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub kind: Kind,
}

impl Piece {
    /// The piece's letter in FEN: a capital for White.
    pub fn letter(self) -> char {
        [self.kind.letter(), self.kind.letter().to_ascii_lowercase()][self.side]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Piece> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        Some(Kind::from_letter(letter)?.of(side))
    }
}

/// A piece or none, in one byte: its kind, then a bit each for Black, for being there and for having been a pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Occupant(u8);

impl Occupant {
    /// Its kind reads as a pawn.
    pub const NONE: Occupant = Occupant(Kind::PAWN.0);
    const BLACK: u8 = 32;
    const PRESENT: u8 = 64;
    const PROMOTED: u8 = 128;

    pub fn of(piece: Piece) -> Occupant {
        Occupant(piece.kind.0 | (Occupant::BLACK * piece.side as u8) | Occupant::PRESENT)
    }

    pub fn kind(self) -> Kind {
        Kind(self.0 % Occupant::BLACK)
    }

    pub fn piece(self) -> Option<Piece> {
        let side = if self.0 & Occupant::BLACK == 0 { Side::White } else { Side::Black };
        (self.0 & Occupant::PRESENT != 0).then(|| self.kind().of(side))
    }

    pub fn promoted(self) -> Occupant {
        Occupant(self.0 | Occupant::PROMOTED)
    }

    pub fn is_promoted(self) -> bool {
        self.0 & Occupant::PROMOTED != 0
    }

    /// Below 256.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}
