//! What can be said of moves without searching them.

use super::search::{MATE, Search, Searched, Window};
use crate::board::{Board, Kind, Move, Side, Square, Squares};
use crate::position::Position;

/// Pieces whose values differ by less are traded freely.
const ABOUT_EQUAL: i32 = 60;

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
            if !has_mate && self.may_check(position, m) {
                let after = position.after(variant, m);
                has_mate = after.count_moves(variant) == 0 && after.in_check(variant, after.side);
            }
        });
        has_mate
    }

    /// Whether the piece that moves could then attack the king.
    pub fn may_check(&self, position: &Position, m: Move) -> bool {
        let (variant, board, us) = (self.variant, &position.board, position.side);
        let Some(king) = board.king(!us) else { return false };
        let kind = m.promotion.unwrap_or(board.kind_on(m.from));
        if variant.0.reaches.is_relay(kind) {
            return variant.0.reaches.any_threats(king).contains(m.to);
        }
        variant.reach(kind.of(us)).attacks(m.to, king, board.occupied() & !m.from.bit())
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
        if m.promotion.is_some_and(|kind| !self.is_best_promotion(kind)) {
            return Some(-1);
        }
        let prize = position.victim(m).map(|square| value(board.kind_on(square)));
        let prize = match m.promotion {
            Some(kind) => return Some(value(kind) + prize.unwrap_or(0)),
            None => prize?,
        };
        let stake = value(board.kind_on(m.from));
        let loss = if stake > prize + ABOUT_EQUAL { self.loss_on_landing(position, m) } else { 0 };
        Some(if loss > prize + ABOUT_EQUAL { prize - loss } else { prize - stake / 32 })
    }

    /// What the mover loses if both sides go on taking on the landing square, each with their cheapest piece.
    pub fn loss_on_landing(&self, position: &Position, m: Move) -> i32 {
        let occupied = position.board.occupied() & !m.from.bit() | m.to.bit();
        let stake = self.evaluator.value(position.board.kind_on(m.from));
        self.exchange(&position.board, m.to, !position.side, occupied, stake)
    }

    /// What `side` wins by taking the piece worth `stake` on `square`, where only the pieces on `occupied` are left.
    fn exchange(&self, board: &Board, square: Square, side: Side, occupied: Squares, stake: i32) -> i32 {
        let takers = self.variant.attackers(board, square, side, occupied) & occupied & !square.bit();
        let value = |from: Square| match board.kind_on(from) {
            Kind::KING => MATE,
            kind => self.evaluator.value(kind),
        };
        let Some(from) = takers.iter().min_by_key(|&from| value(from)) else { return 0 };
        (stake - self.exchange(board, square, !side, occupied & !from.bit(), value(from))).max(0)
    }

    /// What the piece that makes `m` would then threaten to win.
    pub fn menace(&self, position: &Position, m: Move) -> i32 {
        let (board, us) = (&position.board, position.side);
        let (piece, occupied) = (board.kind_on(m.from).of(us), board.occupied() & !m.from.bit());
        let attacked = self.variant.targets(board, piece, m.to, occupied).captures;
        let mut most = 0;
        for square in attacked & board.officers(!us) {
            let is_guarded = !self.variant.attackers(board, square, !us, occupied).is_empty();
            let stake = if piece.kind == Kind::KING { MATE } else { self.evaluator.value(piece.kind) };
            most = most.max(self.evaluator.value(board.kind_on(square)) - if is_guarded { stake } else { 0 });
        }
        most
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
