//! A variant's definition, checked and compiled into the tables that move generation reads.

mod attacks;
mod betza;
mod compile;
mod definition;
mod lending;
mod reach;
mod reaches;
mod showcase;
#[cfg(test)]
mod tests;
mod ways;
mod worth;

use std::sync::Arc;

use crate::board::{Board, Kind, Piece, Side, Square, Squares};
use betza::Stride;
pub use definition::{ArmyDef, DefinitionError, VariantDef};
pub(crate) use reach::ReachTable;
use reaches::Reaches;
pub use ways::{Heading, Way};
pub(crate) use worth::PieceWorth;

/// One of a variant's pieces.
#[derive(Debug)]
pub struct PieceType {
    /// Its letter.
    pub kind: Kind,
    /// What the variant calls it.
    pub name: String,
    /// It borrows the moves of the pieces on its file.
    pub relays: bool,
    /// It is one of the six pieces of chess.
    pub orthodox: bool,
    pub(crate) cannot_mate: bool,
    pub(crate) strides: Vec<Stride>,
}

/// One way for a king to castle: towards one partner, onto any of `landings`.
#[derive(Debug)]
pub struct Castling {
    /// Where the king starts.
    pub king: Square,
    /// Where its partner starts.
    pub rook: Square,
    /// The piece that it castles with.
    pub partner: Kind,
    /// The squares that the king may go to.
    pub landings: Vec<Square>,
    /// The squares that must be empty.
    pub(crate) between: Squares,
}

impl Castling {
    /// Towards the last file: the side of FEN's `K` and of `O-O`.
    pub fn is_short(&self) -> bool {
        self.rook > self.king
    }

    /// The partner lands on the last square that the king crossed.
    pub fn rook_landing(&self, king_to: Square) -> Square {
        Square::at(if self.is_short() { king_to.file() - 1 } else { king_to.file() + 1 }, king_to.rank())
    }
}

/// A board and its pieces. Cheap to clone, and stored as a copy of its definition.
///
/// ```
/// let variant = lagmail_rules::Catalog::built_in().variant("lines-of-relay").unwrap();
/// let apprentice = variant.pieces().iter().find(|piece| piece.relays).unwrap();
/// assert_eq!(apprentice.kind.letter(), 'L');
/// ```
#[derive(Clone, Debug)]
pub struct Variant(pub(crate) Arc<Compiled>);

#[derive(Debug)]
pub(crate) struct Compiled {
    name: String,
    pub definition: VariantDef,
    pub pieces: Vec<PieceType>,
    /// Where each letter stands in `pieces`.
    slots: [usize; Kind::COUNT],
    pub promotions: Vec<Kind>,
    pub castlings: [Vec<Castling>; 2],
    pub squares: Squares,
    pub start: Board,
    pub reaches: Reaches,
}

impl Variant {
    pub(crate) fn new(name: String, definition: VariantDef) -> Result<Variant, DefinitionError> {
        Ok(Variant(Arc::new(Compiled::new(name, definition)?)))
    }

    /// Its name in a rules phrase, such as `third-runner`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Its name for people, such as "Third Runner".
    pub fn title(&self) -> &str {
        self.0.definition.title.as_deref().unwrap_or(self.name())
    }

    /// Who made it up, if that is known.
    pub fn inventor(&self) -> Option<&str> {
        self.0.definition.inventor.as_deref()
    }

    /// The board at the start.
    pub fn start(&self) -> &Board {
        &self.0.start
    }

    /// All its pieces, the king and the pawn first.
    pub fn pieces(&self) -> &[PieceType] {
        &self.0.pieces
    }

    /// The piece with that letter, if it has one.
    pub fn piece(&self, kind: Kind) -> Option<&PieceType> {
        self.0.pieces.get(self.0.slots[kind.index()])
    }

    /// What a pawn may become.
    pub fn promotions(&self) -> &[Kind] {
        &self.0.promotions
    }

    /// Whether a pawn on its second rank may advance two squares.
    pub fn has_double_step(&self) -> bool {
        self.0.definition.double_step
    }

    /// The ways in which `side` may castle.
    pub fn castlings(&self, side: Side) -> &[Castling] {
        &self.0.castlings[side]
    }

    /// For a kind that stands on one of this variant's boards.
    pub(crate) fn type_of(&self, kind: Kind) -> &PieceType {
        &self.0.pieces[self.0.slots[kind.index()]]
    }

    pub(crate) fn reach(&self, piece: Piece) -> &ReachTable {
        self.0.reaches.of(piece)
    }

    /// The castling that this move of `side`'s king stands for.
    pub(crate) fn castling(&self, side: Side, from: Square, to: Square) -> Option<&Castling> {
        self.0.castlings[side].iter().find(|castling| castling.king == from && castling.landings.contains(&to))
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
