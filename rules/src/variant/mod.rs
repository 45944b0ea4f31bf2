//! A variant's definition, checked and compiled into the tables that move generation reads.

mod attacks;
mod betza;
mod castling;
mod compile;
mod definition;
mod goals;
mod lending;
mod pawns;
mod ray;
mod reach;
mod reaches;
mod showcase;
mod shuffle;
mod special_rules;
mod steps;
#[cfg(test)]
mod tests;
mod ways;
mod worth;

use std::sync::{Arc, OnceLock};

use crate::board::{Board, Grid, Kind, Piece, Side, Square};
pub use betza::Gait;
use betza::Stride;
pub use castling::Castling;
use castling::Wings;
pub(crate) use definition::Stalemate;
pub use definition::{ArmyDef, DefinitionError, VariantDef};
use goals::Goals;
pub(crate) use pawns::Pawns;
pub(crate) use reach::{ReachTable, Targets};
use reaches::Reaches;
pub use special_rules::SpecialRule;
pub use ways::{Heading, Way};
pub(crate) use worth::PieceWorth;

/// One of a variant's pieces.
#[derive(Debug)]
pub struct PieceType {
    /// Its letter.
    pub kind: Kind,
    /// What the variant calls it.
    pub name: String,
    /// What the variant would have it drawn as, if not by its name.
    pub figure: Option<String>,
    /// It borrows the moves of the pieces on its file.
    pub relays: bool,
    /// It has the letter and the moves of one of the six pieces of chess.
    pub orthodox: bool,
    pub(crate) is_royal: bool,
    pub(crate) strides: Vec<Stride>,
    /// Whether it can mate a bare king with its own king's help alone. Finding out is slow.
    pub(crate) mates_alone: OnceLock<bool>,
}

impl PieceType {
    pub(crate) fn is_colour_bound(&self) -> bool {
        !self.relays && self.strides.iter().all(|stride| (stride.right + stride.forward) % 2 == 0)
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
    king: Kind,
    pub goals: Goals,
    pawns: [Pawns; 2],
    pub wings: [Wings; 2],
    /// A move does more than shift pieces: it fills a hand, sets off a blast or counts a check.
    pub has_side_effects: bool,
    /// Whether a square is safe for a king depends on the king's standing there.
    pub has_tricks: bool,
    pub empty: Board,
    start: Board,
    pub reaches: Reaches,
    /// In the fog: the same variant as it is played otherwise.
    with_check: Option<Variant>,
}

impl Variant {
    pub(crate) fn new(name: String, definition: VariantDef) -> Result<Variant, DefinitionError> {
        Ok(Variant(Arc::new(Compiled::new(name, definition)?)))
    }

    /// As it is played in the fog: its king may be left attacked, and taking it wins.
    pub(crate) fn new_without_check(usual: &Variant) -> Result<Variant, DefinitionError> {
        let mut compiled = Compiled::new(usual.0.name.clone(), usual.0.definition.clone())?;
        compiled.goals.drop_check(compiled.king);
        compiled.with_check = Some(usual.clone());
        Ok(Variant(Arc::new(compiled)))
    }

    /// As it is played outside the fog, which takes check away.
    pub fn outside_fog(&self) -> &Variant {
        self.0.with_check.as_ref().unwrap_or(self)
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

    /// The board at the start; of a [shuffled](Variant::is_shuffled) variant, one such board.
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

    /// What a pawn of `side` may become.
    pub fn promotions(&self, side: Side) -> &[Kind] {
        &self.pawns(side).promotions
    }

    /// Where a pawn of `side` may promote.
    pub fn promotion_zone(&self, side: Side) -> Vec<Square> {
        self.grid().squares(self.pawns(side).zone)
    }

    /// Whether a pawn of `side` that gets there cannot stay a pawn.
    pub fn must_promote(&self, side: Side, square: Square) -> bool {
        self.pawns(side).last_stop.meets(self.grid().bit(square))
    }

    /// Whether it has check and mate.
    pub fn has_check(&self) -> bool {
        self.0.goals.is_royal.contains(&true) && !self.0.goals.forbids_checks
    }

    #[inline(always)]
    pub(crate) fn grid(&self) -> &'static Grid {
        self.0.start.grid
    }

    /// The royal piece, or else `K`.
    pub fn king(&self) -> Kind {
        self.0.king
    }

    #[inline(always)]
    pub(crate) fn pawns(&self, side: Side) -> &Pawns {
        &self.0.pawns[side]
    }

    /// For a kind that stands on one of this variant's boards.
    pub(crate) fn type_of(&self, kind: Kind) -> &PieceType {
        &self.0.pieces[self.0.slots[kind.index()]]
    }

    #[inline(always)]
    pub(crate) fn reach(&self, piece: Piece) -> &ReachTable {
        self.0.reaches.of(piece)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
