//! The words that all else is made of: squares, pieces, boards, steps and endings.

mod ending;
mod keys;
mod piece;
mod placement;
mod square;
mod squares;
mod step;

use std::fmt;

pub use ending::{Ending, Reason};
pub(crate) use keys::scramble;
pub(crate) use piece::Occupant;
pub use piece::{Kind, Piece, Side};
pub use placement::FenError;
pub(crate) use placement::{MAX_COUNTER, placement};
pub use square::Square;
pub(crate) use square::{MAX_FILES, MAX_RANKS, file_of, rank_of};
pub(crate) use squares::{Direction, Squares};
pub use step::{BadStep, Move, Step};

/// Where the pieces stand. A board need not be a legal position: a player's view often is not.
///
/// ```
/// let variant = lagmail_rules::Catalog::built_in().variant("third-runner").unwrap();
/// let board = variant.start();
/// assert_eq!((board.files(), board.ranks(), board.pieces().count()), (12, 8, 48));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    sides: [Squares; 2],
    /// Only these two kinds have sets of their own: a search copies the board at every move.
    pawns: Squares,
    kings: Squares,
    occupants: [Occupant; 128],
    /// A hash of the pieces.
    key: u64,
    files: u8,
    ranks: u8,
}

impl Board {
    pub(crate) fn empty(files: u8, ranks: u8) -> Board {
        Board {
            sides: [Squares::NONE; 2],
            pawns: Squares::NONE,
            kings: Squares::NONE,
            occupants: [Occupant::NONE; 128],
            key: 0,
            files,
            ranks,
        }
    }

    /// Its width.
    pub fn files(&self) -> u8 {
        self.files
    }

    /// Its height.
    pub fn ranks(&self) -> u8 {
        self.ranks
    }

    /// The piece on a square.
    pub fn get(&self, square: Square) -> Option<Piece> {
        self.occupants[square.index()].piece()
    }

    /// Every piece with its square, from a1 along each rank.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().sorted().filter_map(|square| Some((square, self.get(square)?)))
    }

    /// The rows of squares as `side` sees them from its chair: top row first, left to right.
    pub fn rows(&self, side: Side) -> Vec<Vec<Square>> {
        let square = |row, column| match side {
            Side::White => Square::at(column, self.ranks - 1 - row),
            Side::Black => Square::at(self.files - 1 - column, row),
        };
        (0..self.ranks).map(|row| (0..self.files).map(|column| square(row, column)).collect()).collect()
    }

    pub(crate) fn holds(&self, square: Square) -> bool {
        square.file() < self.files && square.rank() < self.ranks
    }

    pub(crate) fn first_rank(&self, side: Side) -> u8 {
        [0, self.ranks - 1][side]
    }

    /// An empty square reads as a pawn.
    pub(crate) fn kind_on(&self, square: Square) -> Kind {
        self.occupants[square.index()].kind()
    }

    /// What stands on the file of `square`.
    pub(crate) fn file_of(&self, square: Square) -> &[Occupant; MAX_RANKS as usize] {
        &self.occupants.as_chunks().0[square.index() / MAX_RANKS as usize]
    }

    pub(crate) fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    pub(crate) fn side(&self, side: Side) -> Squares {
        self.sides[side]
    }

    pub(crate) fn all(&self, kind: Kind, side: Side) -> Squares {
        match kind {
            Kind::PAWN => self.pawns(side),
            Kind::KING => self.kings & self.sides[side],
            _ => self.officers(side).iter().filter(|&square| self.kind_on(square) == kind).collect(),
        }
    }

    pub(crate) fn pawns(&self, side: Side) -> Squares {
        self.pawns & self.sides[side]
    }

    pub(crate) fn all_pawns(&self) -> Squares {
        self.pawns
    }

    /// All but the king and the pawns.
    pub(crate) fn officers(&self, side: Side) -> Squares {
        self.sides[side] & !(self.pawns | self.kings)
    }

    pub(crate) fn key(&self) -> u64 {
        self.key
    }

    pub(crate) fn king(&self, side: Side) -> Option<Square> {
        (self.kings & self.sides[side]).first()
    }

    #[inline]
    pub(crate) fn remove(&mut self, square: Square) {
        if let Some(piece) = self.get(square) {
            self.lift(square, piece);
        }
    }

    /// Removes `piece`, which stands on `square`.
    #[inline(always)]
    pub(crate) fn lift(&mut self, square: Square, piece: Piece) {
        let others = !square.bit();
        self.sides[piece.side] &= others;
        self.pawns &= others;
        self.kings &= others;
        self.key ^= keys::key(piece, square);
        self.occupants[square.index()] = Occupant::NONE;
    }

    /// Puts `piece` on `square`, in place of whatever stood there.
    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        if self.occupied().contains(square) {
            self.remove(square);
        }
        self.sides[piece.side] |= square.bit();
        match piece.kind {
            Kind::PAWN => self.pawns |= square.bit(),
            Kind::KING => self.kings |= square.bit(),
            _ => {}
        }
        self.occupants[square.index()] = Occupant::of(piece);
        self.key ^= keys::key(piece, square);
    }

    pub(crate) fn shift(&mut self, from: Square, to: Square, landing: Piece) {
        self.remove(from);
        self.put(to, landing);
    }
}

/// Writes the first field of a FEN.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, row) in self.rows(Side::White).iter().enumerate() {
            if index > 0 {
                f.write_str("/")?;
            }
            for run in row.chunk_by(|&a, &b| self.get(a).is_none() && self.get(b).is_none()) {
                match self.get(run[0]) {
                    Some(piece) => write!(f, "{}", piece.letter())?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        Ok(())
    }
}
