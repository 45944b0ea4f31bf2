//! What can be said of moves without searching them.

use super::search::{MATE, Search, Searched, Window};
use crate::board::{Kind, Move, Squares};
use crate::position::Position;

impl Search<'_> {
    /// The score with exchanges played out, unless there is a mate in one.
    pub fn glance(&mut self, position: &Position) -> Searched {
        self.visit()?;
        if self.has_mate_in_one(position) { Ok(MATE - 2) } else { self.search(position, 0, Window::FULL) }
    }

    /// Misses a mate by a discovered check.
    fn has_mate_in_one(&self, position: &Position) -> bool {
        let (variant, board, us) = (self.variant, &position.board, position.side);
        let Some(king) = board.king(!us) else { return false };
        let mut has_mate = false;
        position.each_move(variant, variant.0.reaches.any_threats(king), |m| {
            let kind = m.promotion.unwrap_or(board.kind_on(m.from));
            let may_check = variant.0.reaches.is_relay(kind)
                || variant.reach(kind.of(us)).attacks(m.to, king, board.occupied() & !m.from.bit());
            if may_check && !has_mate {
                let after = position.after(variant, m);
                has_mate = after.count_moves(variant) == 0 && after.in_check(variant, after.side);
            }
        });
        has_mate
    }

    pub fn is_best_promotion(&self, kind: Kind) -> bool {
        kind == self.evaluator.best_promotion()
    }

    /// The legal moves onto `wanted`, but for promotions to less than the best piece.
    pub fn sensible_moves(&self, position: &Position, wanted: Squares) -> Vec<Move> {
        let mut moves = position.moves_onto(self.variant, wanted);
        moves.retain(|m| m.promotion.is_none_or(|kind| self.is_best_promotion(kind)));
        moves
    }

    /// What a move takes and promotes to.
    pub fn prize(&self, position: &Position, m: Move) -> i32 {
        let taken = position.victim(m).map(|square| position.board.kind_on(square));
        [taken, m.promotion].into_iter().flatten().map(|kind| self.evaluator.value(kind)).sum()
    }

    /// Roughly what a capture or promotion wins, or loses if the piece is taken in turn. `None` for other moves.
    pub fn gain(&self, position: &Position, m: Move) -> Option<i32> {
        let (board, value) = (&position.board, |kind| self.evaluator.value(kind));
        let prize = position.victim(m).map(|square| value(board.kind_on(square)));
        if let Some(kind) = m.promotion {
            return Some(if self.is_best_promotion(kind) { value(kind) + prize.unwrap_or(0) } else { -1 });
        }
        let (prize, stake) = (prize?, value(board.kind_on(m.from)));
        let is_guarded =
            || !self.variant.attackers(board, m.to, !position.side, board.occupied() & !m.from.bit()).is_empty();
        Some(if stake > prize + 60 && is_guarded() { prize - stake } else { prize - stake / 32 })
    }

    /// The best capture, or failing that some way out of a check. Unless it is the turn's last move, no recapture is feared.
    pub fn greedy_move(&self, position: &Position, is_last: bool) -> Option<Move> {
        let in_check = position.in_check(self.variant, position.side);
        let wanted = if in_check { Squares::ALL } else { position.board.side(!position.side) };
        let (mut best, mut best_gain) = (None, if in_check { i32::MIN } else { 0 });
        position.each_move(self.variant, wanted, |m| {
            let stake = self.evaluator.value(position.board.kind_on(m.from));
            let gain = if is_last { self.gain(position, m) } else { Some(self.prize(position, m) - stake / 32) };
            let gain = gain.unwrap_or(-stake / 32);
            if gain > best_gain {
                (best, best_gain) = (Some(m), gain);
            }
        });
        best
    }
}
