//! The moves that pieces and pawns reach, and drops, with no thought for the king.

use super::Position;
use super::sinks::MoveSink;
use crate::board::{Cells, Kind, MoveKind};
use crate::variant::{Targets, Variant};

impl Position {
    /// The moves of `movers` onto `allowed`, but for castling and en passant.
    pub(super) fn unchecked_moves(&self, variant: &Variant, movers: Cells, allowed: Cells, sink: &mut impl MoveSink) {
        let (board, us) = (&self.board, self.side);
        let (empty, pawns) = (!board.occupied(), movers & board.all_pawns());
        let (quiet, captures) = (empty & allowed, board.side(!us) & allowed);
        let open = |targets: Targets| (targets.quiet & quiet) | (targets.captures & captures);
        // Most variants have no relay piece, and get a loop that does not ask for one.
        if variant.0.has_tricks {
            for from in movers & !pawns {
                sink.piece(from, open(variant.targets(board, board.kind_on(from).of(us), from, !empty)));
            }
        } else {
            for from in movers & !pawns {
                sink.piece(from, open(variant.reach(board.kind_on(from).of(us)).targets(from, !empty)));
            }
        }
        if pawns.is_empty() {
            return;
        }
        let rules = variant.pawns(us);
        for step in &rules.captures {
            self.pawns_arrive(variant, step.of(pawns) & captures, step.change, MoveKind::Plain, sink);
        }
        for step in &rules.quiet {
            let (mut arrived, mut change) = (step.of(pawns) & empty, step.change);
            self.pawns_arrive(variant, arrived & allowed, change, MoveKind::Plain, sink);
            for &landings in rules.long_landings.iter().filter(|_| step.advances) {
                (arrived, change) = (step.of(arrived) & empty & landings, change.wrapping_add(step.change));
                self.pawns_arrive(variant, arrived & allowed, change, MoveKind::LongStep, sink);
            }
        }
    }

    #[inline(always)]
    pub(super) fn pawns_arrive(
        &self,
        variant: &Variant,
        targets: Cells,
        change: i8,
        kind: MoveKind,
        sink: &mut impl MoveSink,
    ) {
        if targets.is_empty() {
            return;
        }
        let rules = variant.pawns(self.side);
        sink.pawns(targets & !rules.last_stop, change, kind, None);
        if targets.meets(rules.zone) {
            self.pawns_promote(variant, targets & rules.zone, change, kind, sink);
        }
    }

    #[inline(never)]
    fn pawns_promote(&self, variant: &Variant, targets: Cells, change: i8, kind: MoveKind, sink: &mut impl MoveSink) {
        for promotion in variant.pawns(self.side).promotions_on(&self.board) {
            sink.pawns(targets, change, kind, Some(promotion));
        }
    }

    #[inline(always)]
    pub(super) fn drops(&self, variant: &Variant, allowed: Cells, sink: &mut impl MoveSink) {
        if !self.board.has_hands() {
            return;
        }
        let free = allowed & self.board.grid.cells & !self.board.occupied();
        for piece in variant.pieces().iter().filter(|piece| self.board.held(piece.kind.of(self.side)) > 0) {
            sink.drops(piece.kind, if piece.kind == Kind::PAWN { free & variant.pawns(self.side).home } else { free });
        }
    }
}
