//! The tables of all of a variant's pieces. Pieces that move alike share one.

use std::sync::Arc;

use super::PieceType;
use super::betza::Stride;
use super::reach::{Reach, Targets};
use crate::board::{Board, Kind, Piece, Side, Square, Squares};

#[derive(Debug)]
pub(crate) struct Reaches {
    /// By kind and side. A letter that the variant does not use reaches nothing.
    own: [[Arc<Reach>; 2]; Kind::COUNT],
    /// Each table once.
    distinct: Vec<Arc<Reach>>,
    /// By kind and side, the bit for its place in `distinct`. A relay piece lends nothing, and has none.
    lent: [[u64; 2]; Kind::COUNT],
    /// The same for the moves that a relay piece has of its own, if it has any.
    kept: [[u64; 2]; Kind::COUNT],
    relays: [bool; Kind::COUNT],
    has_relays: bool,
    any_threats: [Squares; 128],
}

impl Reaches {
    pub(super) fn new(pieces: &[PieceType], board: Squares) -> Reaches {
        let nothing = Arc::new(Reach::new(&[], Side::White, board));
        let mut reaches = Reaches {
            own: std::array::from_fn(|_| [nothing.clone(), nothing.clone()]),
            distinct: Vec::new(),
            lent: [[0; 2]; Kind::COUNT],
            kept: [[0; 2]; Kind::COUNT],
            relays: [false; Kind::COUNT],
            has_relays: pieces.iter().any(|piece| piece.relays),
            any_threats: [Squares::NONE; 128],
        };
        for piece in pieces {
            let kind = piece.kind.index();
            reaches.relays[kind] = piece.relays;
            for side in Side::BOTH {
                if side == Side::White || !is_symmetrical(&piece.strides) {
                    reaches.distinct.push(Arc::new(Reach::new(&piece.strides, side, board)));
                }
                let place = reaches.distinct.len() - 1;
                reaches.own[kind][side] = reaches.distinct[place].clone();
                reaches.lent[kind][side] = u64::from(!piece.relays) << place;
                reaches.kept[kind][side] = u64::from(!piece.strides.is_empty()) << place;
            }
        }
        for reach in &reaches.distinct {
            for square in board {
                reaches.any_threats[square.index()] |= reach.threats(square);
            }
        }
        reaches
    }

    /// A piece's own moves, without those that it borrows.
    #[inline(always)]
    pub fn of(&self, piece: Piece) -> &Reach {
        &self.own[piece.kind.index()][piece.side]
    }

    /// Every table once.
    pub fn all(&self) -> impl Iterator<Item = &Reach> {
        self.distinct.iter().map(Arc::as_ref)
    }

    /// The targets of a relay piece, with all that it borrows from its file.
    #[inline(always)]
    pub fn relayed(&self, board: &Board, piece: Piece, from: Square, occupied: Squares) -> Targets {
        let file = from.file();
        let [white, black] = Side::BOTH.map(|side| board.side(side).ranks_on_file(file));
        let pawns = board.all_pawns().ranks_on_file(file);
        let (mut places, mut ranks) = (self.kept[piece.kind.index()][piece.side], (white | black) & !pawns);
        while ranks != 0 {
            let rank = ranks.trailing_zeros() as u8;
            places |= self.lent[board.kind_on(Square::at(file, rank)).index()][usize::from(black >> rank & 1)];
            ranks &= ranks - 1;
        }
        let mut targets = Targets::default();
        while places != 0 {
            targets.join(self.distinct[places.trailing_zeros() as usize].targets(from, occupied));
            places &= places - 1;
        }
        for (side, ranks) in [(Side::White, white), (Side::Black, black)] {
            if ranks & pawns != 0 {
                targets.join(self.of(Kind::PAWN.of(side)).leaps(from));
            }
        }
        targets
    }

    #[inline(always)]
    pub fn is_relay(&self, kind: Kind) -> bool {
        self.relays[kind.index()]
    }

    pub fn has_relays(&self) -> bool {
        self.has_relays
    }

    /// The squares from which any piece's move attacks `target` on an empty board.
    #[inline(always)]
    pub fn any_threats(&self, target: Square) -> Squares {
        self.any_threats[target.index()]
    }
}

/// It moves the same when turned half round, and so for both sides.
fn is_symmetrical(strides: &[Stride]) -> bool {
    strides.iter().all(|stride| strides.contains(&Stride { right: -stride.right, forward: -stride.forward, ..*stride }))
}
