//! Castling and en passant, which are played out to see whether they are safe.

use super::Position;
use super::sinks::MoveSink;
use crate::board::{Cell, Cells, Kind, Move, MoveKind};
use crate::variant::Variant;

impl Position {
    #[inline(always)]
    pub(super) fn en_passant_moves(&self, variant: &Variant, wanted: Cells, sink: &mut impl MoveSink) {
        for to in self.en_passant & wanted {
            let takers = variant.reach(Kind::PAWN.of(self.side)).threats(to) & self.board.pawns(self.side);
            if !takers.is_empty() {
                self.captures_of_a_passer(variant, takers, to, sink);
            }
        }
    }

    #[inline(never)]
    fn captures_of_a_passer(&self, variant: &Variant, takers: Cells, to: Cell, sink: &mut impl MoveSink) {
        let Some(victim) = self.passer(to) else { return };
        let mut tested = self.tested(variant, sink);
        let moves_there_anyway = |from| variant.reach(Kind::PAWN.of(self.side)).leaps(from).quiet.contains(to);
        for from in takers.iter().filter(|&from| !moves_there_anyway(from)) {
            self.pawns_arrive(variant, to.bit(), from.change_to(to), MoveKind::EnPassant { victim }, &mut tested);
        }
    }

    #[inline(always)]
    pub(super) fn castling_moves(&self, variant: &Variant, wanted: Cells, sink: &mut impl MoveSink) {
        let (board, us) = (&self.board, self.side);
        let Some(king) = (self.castling & board.kings(us)).first() else { return };
        // Most kings that may still castle have a piece on each side, and neither is a partner.
        let neighbours = board.grid.beside(king.bit());
        if neighbours.meets(self.castling | !board.occupied()) {
            self.castlings_of(variant, king, wanted, sink);
        }
    }

    #[inline(never)]
    fn castlings_of(&self, variant: &Variant, king: Cell, wanted: Cells, sink: &mut impl MoveSink) {
        let (board, us, grid) = (&self.board, self.side, self.board.grid);
        let on_rank = board.occupied() & grid.on_rank(grid.rank(king));
        for rook in self.castling & board.officers(us) {
            if Cells::between(king, rook).meets(on_rank) {
                continue;
            }
            let Some(wing) = variant.wing(us, king, rook) else { continue };
            for landing in wing.landings.iter().filter(|landing| wanted.contains(landing.king)) {
                let kings_path = grid.span(king, landing.king);
                let trodden = (kings_path | grid.span(rook, landing.rook)) & !king.bit() & !rook.bit();
                let m = Move { kind: MoveKind::Castling { rook }, ..Move::plain(king, landing.king) };
                let crossed = kings_path & !landing.king.bit() | king.bit();
                if !trodden.meets(on_rank)
                    && crossed.iter().all(|cell| self.king_can_stand(variant, king, cell))
                    && self.is_safe(variant, m)
                {
                    sink.single(m);
                }
            }
        }
    }

    fn king_can_stand(&self, variant: &Variant, king: Cell, cell: Cell) -> bool {
        let (board, us) = (&self.board, self.side);
        if !variant.0.goals.is_royal[us] {
            return true;
        }
        if !variant.0.has_tricks {
            return variant.attackers(board, cell, !us, board.occupied() & !king.bit()).is_empty();
        }
        let mut board = board.clone();
        board.shift(king, cell, variant.king().of(us));
        variant.checkers(&board, us).is_empty()
    }
}
