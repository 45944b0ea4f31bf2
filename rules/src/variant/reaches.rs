//! The tables of all of a variant's pieces. Pieces that move alike share one.

use std::sync::Arc;

use super::PieceType;
use super::betza::{Gait, Stride};
use super::lending::Lending;
use super::reach::ReachTable;
use crate::board::{CELLS, Cell, Cells, Grid, Kind, Piece, Side};

#[derive(Debug)]
pub(crate) struct Reaches {
    /// By kind and side. A letter that the variant does not use reaches nothing.
    own: [[Arc<ReachTable>; 2]; Kind::COUNT],
    /// Each table once.
    distinct: Vec<Arc<ReachTable>>,
    relays: [bool; Kind::COUNT],
    /// A move of the other side can make it attack: it borrows, hops or leaps lamely.
    tricky: [bool; Kind::COUNT],
    /// If the variant has relay pieces.
    lending: Option<Box<Lending>>,
    any_threats: [Cells; CELLS],
}

impl Reaches {
    pub(super) fn new(pieces: &[PieceType], grid: &'static Grid) -> Reaches {
        let nothing = Arc::new(ReachTable::new(&[], Side::White, grid));
        let mut reaches = Reaches {
            own: std::array::from_fn(|_| [nothing.clone(), nothing.clone()]),
            distinct: Vec::new(),
            relays: [false; Kind::COUNT],
            tricky: [false; Kind::COUNT],
            lending: pieces.iter().any(|piece| piece.relays).then(|| Box::new(Lending::new(pieces, grid))),
            any_threats: [Cells::NONE; CELLS],
        };
        for piece in pieces {
            let kind = piece.kind.index();
            reaches.relays[kind] = piece.relays;
            reaches.tricky[kind] = piece.relays || piece.strides.iter().any(|stride| stride.gait != Gait::Plain);
            for side in Side::BOTH {
                if side == Side::White || !is_symmetrical(&piece.strides) {
                    reaches.distinct.push(Arc::new(ReachTable::new(&piece.strides, side, grid)));
                }
                reaches.own[kind][side] = reaches.distinct[reaches.distinct.len() - 1].clone();
            }
        }
        for reach in &reaches.distinct {
            for square in grid.cells {
                reaches.any_threats[square.index()] |= reach.threats(square);
            }
        }
        reaches
    }

    /// A piece's own moves, without those that it borrows.
    #[inline(always)]
    pub fn of(&self, piece: Piece) -> &ReachTable {
        &self.own[piece.kind.index()][piece.side]
    }

    /// Every table once.
    pub fn all(&self) -> impl Iterator<Item = &ReachTable> {
        self.distinct.iter().map(Arc::as_ref)
    }

    /// For a relay piece.
    #[inline(always)]
    pub fn lending_to(&self, kind: Kind) -> Option<&Lending> {
        if self.is_relay(kind) { self.lending.as_deref() } else { None }
    }

    #[inline(always)]
    pub fn is_relay(&self, kind: Kind) -> bool {
        self.relays[kind.index()]
    }

    #[inline(always)]
    pub fn is_tricky(&self, kind: Kind) -> bool {
        self.tricky[kind.index()]
    }

    pub fn has_tricky_pieces(&self) -> bool {
        self.tricky.contains(&true)
    }

    /// The squares from which any piece's move attacks `target` on an empty board.
    #[inline(always)]
    pub fn any_threats(&self, target: Cell) -> Cells {
        self.any_threats[target.index()]
    }
}

/// It moves the same when turned half round, and so for both sides.
fn is_symmetrical(strides: &[Stride]) -> bool {
    strides.iter().all(|stride| strides.contains(&stride.made_by(Side::Black)))
}
