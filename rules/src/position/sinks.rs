//! What takes the moves that are generated. They come a set at a time, so that counting need not list them.

use crate::board::{Cell, Cells, Kind, Move, MoveKind};

pub(super) trait MoveSink {
    fn single(&mut self, m: Move);

    fn piece(&mut self, from: Cell, targets: Cells) {
        for to in targets {
            self.single(Move::plain(from, to));
        }
    }

    /// Pawns that arrive on `targets` by that change of their cell's index.
    fn pawns(&mut self, targets: Cells, change: i8, kind: MoveKind, promotion: Option<Kind>) {
        for to in targets {
            self.single(Move { from: to.shifted(change.wrapping_neg()), to, promotion, kind });
        }
    }

    fn drops(&mut self, kind: Kind, targets: Cells) {
        for to in targets {
            self.single(Move::drop(kind, to));
        }
    }
}

impl MoveSink for u64 {
    fn single(&mut self, _: Move) {
        *self += 1;
    }

    fn piece(&mut self, _: Cell, targets: Cells) {
        if !targets.is_empty() {
            *self += u64::from(targets.len());
        }
    }

    fn pawns(&mut self, targets: Cells, _: i8, _: MoveKind, _: Option<Kind>) {
        *self += u64::from(targets.len());
    }

    fn drops(&mut self, _: Kind, targets: Cells) {
        *self += u64::from(targets.len());
    }
}

/// Hands each move to a function.
pub(super) struct Visit<F>(pub F);

impl<F: FnMut(Move)> MoveSink for Visit<F> {
    #[inline(always)]
    fn single(&mut self, m: Move) {
        self.0(m);
    }
}

/// Gathers the squares that the pieces reach, with a pawn that can be taken en passant. A drop reaches none.
impl MoveSink for Cells {
    fn single(&mut self, m: Move) {
        match m.kind {
            MoveKind::Drop(_) => {}
            MoveKind::EnPassant { victim } => *self |= m.to.bit() | victim.bit(),
            MoveKind::Plain | MoveKind::LongStep | MoveKind::Castling { .. } => *self |= m.to.bit(),
        }
    }

    fn piece(&mut self, _: Cell, targets: Cells) {
        *self |= targets;
    }

    fn pawns(&mut self, targets: Cells, _: i8, _: MoveKind, _: Option<Kind>) {
        *self |= targets;
    }

    fn drops(&mut self, _: Kind, _: Cells) {}
}
