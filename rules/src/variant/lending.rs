//! What relay pieces borrow. Each set of lenders gets a table of its own, which is made when it is first needed.

use std::sync::OnceLock;

use super::PieceType;
use super::betza::Stride;
use super::reach::{ReachTable, Targets};
use crate::board::{Board, Cell, Cells, Grid, Occupant, Piece, Side};

/// So many ways of moving share a row of tables, which has one for each subset of them. A table for every subset of
/// all of them could fill the memory.
const GROUP: usize = 8;

#[derive(Debug)]
pub(crate) struct Lending {
    grid: &'static Grid,
    /// Each piece's strides as White would make them, without repeats. A set of ways has a bit for each place here.
    ways: Vec<Vec<Stride>>,
    /// By occupant, the ways that it lends.
    lent: [u64; 256],
    /// By occupant, the ways that it has of its own.
    own: [u64; 256],
    groups: Vec<[OnceLock<Box<ReachTable>>; 1 << GROUP]>,
}

impl Lending {
    pub(super) fn new(pieces: &[PieceType], grid: &'static Grid) -> Lending {
        let (mut ways, mut lent, mut own) = (Vec::new(), [0; 256], [0; 256]);
        for piece in pieces.iter().filter(|piece| !piece.strides.is_empty()) {
            for side in Side::BOTH {
                let mut strides: Vec<Stride> = piece.strides.iter().map(|stride| stride.made_by(side)).collect();
                strides.sort();
                let place = ways.iter().position(|way| *way == strides).unwrap_or_else(|| {
                    ways.push(strides);
                    ways.len() - 1
                });
                let occupant = Occupant::of(piece.kind.of(side));
                own[occupant.index()] = 1 << place;
                for lender in [occupant, occupant.promoted()] {
                    lent[lender.index()] = if piece.relays { 0 } else { 1 << place };
                }
            }
        }
        let groups = ways.chunks(GROUP).map(|_| [const { OnceLock::new() }; 1 << GROUP]).collect();
        Lending { grid, ways, lent, own, groups }
    }

    /// Hands over tables that together hold a relay piece's own moves and all that it borrows from its file.
    #[inline(always)]
    pub fn each_table(&self, board: &Board, piece: Piece, from: Cell, mut take: impl FnMut(&ReachTable)) {
        let (mut ways, mut group) = (self.ways_on(board, piece, from), 0);
        while ways != 0 {
            take(self.table(group, ways as u8));
            (ways, group) = (ways >> GROUP, group + 1);
        }
    }

    #[inline(always)]
    pub fn targets(&self, board: &Board, piece: Piece, from: Cell, occupied: Cells) -> Targets {
        match u8::try_from(self.ways_on(board, piece, from)) {
            Ok(subset) => self.table(0, subset).targets(from, occupied),
            Err(_) => self.targets_from_several_tables(board, piece, from, occupied),
        }
    }

    #[cold]
    fn targets_from_several_tables(&self, board: &Board, piece: Piece, from: Cell, occupied: Cells) -> Targets {
        let mut targets = Targets::default();
        self.each_table(board, piece, from, |reach| targets.join(reach.targets(from, occupied)));
        targets
    }

    #[inline(always)]
    fn ways_on(&self, board: &Board, piece: Piece, from: Cell) -> u64 {
        let mut ways = self.own[Occupant::of(piece).index()];
        for lender in board.file_of(from) {
            ways |= self.lent[lender.index()];
        }
        ways
    }

    #[inline(always)]
    fn table(&self, group: usize, subset: u8) -> &ReachTable {
        self.groups[group][usize::from(subset)].get_or_init(|| {
            let mut strides = Vec::new();
            for (place, way) in self.ways[group * GROUP..].iter().take(GROUP).enumerate() {
                if subset >> place & 1 != 0 {
                    strides.extend(way);
                }
            }
            strides.sort();
            strides.dedup();
            Box::new(ReachTable::new(&strides, Side::White, self.grid))
        })
    }
}
