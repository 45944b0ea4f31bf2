//! What can be said of moves without searching them.

use super::evaluate::{DECISIVE, Evaluator};
use super::score::MATE;
use crate::board::{Board, Cell, Cells, Kind, Move, Piece, Side};
use crate::position::Position;

/// Pieces whose values differ by less are traded freely.
const ABOUT_EQUAL: i32 = 60;
/// Of two captures that take the same, that by the cheaper piece goes first: its value over this is taken off.
pub(super) const ATTACKER_DIVISOR: i32 = 32;

impl Evaluator<'_> {
    /// Who has won in `position`, where a stalemate is not looked for.
    pub fn winner(&self, position: &Position, is_in_check: bool) -> Option<Side> {
        match position.goal_ending(self.variant) {
            Some(ending) => ending.winner,
            None => (is_in_check && position.count_moves(self.variant) == 0).then_some(!position.side),
        }
    }

    /// Whether the side to move is in check, or would lose to one capture if it passed.
    #[inline(always)]
    pub fn is_threatened(&self, position: &Position) -> bool {
        let (variant, board, us) = (self.variant, &position.board, position.side);
        if position.in_check(variant, us) {
            return true;
        }
        let takers = if variant.0.goals.has_explosions { !board.kings(!us) } else { Cells::ALL };
        let is_attacked = |cell| variant.attackers(board, cell, !us, board.occupied()).meets(takers);
        variant.0.goals.can_end_early && self.weak_spots(board, us).iter().any(is_attacked)
    }

    /// The pieces of `side`, other than a royal one, whose capture would end the game.
    fn weak_spots(&self, board: &Board, side: Side) -> Cells {
        let mut spots = self.last_of_their_kinds(board, side);
        if self.variant.0.goals.has_explosions {
            let [own, theirs] = [side, !side].map(|side| board.grid.with_neighbours(board.kings(side)));
            spots |= own & !theirs & board.side(side) & !board.kings(side);
        }
        spots
    }

    /// By a mate, a last check or a king's step onto its goal. Misses a discovered check.
    pub fn has_win_in_one(&self, position: &Position) -> bool {
        let (variant, board, us) = (self.variant, &position.board, position.side);
        let goals = variant.0.goals.squares[us];
        let checks = variant.royal(board, !us).map_or(Cells::NONE, |king| variant.0.reaches.any_threats(king));
        let mut has_win = false;
        position.each_move(variant, checks | goals, |m| {
            if !has_win && (self.may_check(position, m) || goals.contains(m.to) && board.kings(us).contains(m.from)) {
                let after = position.after(variant, m);
                has_win = self.winner(&after, after.in_check(variant, after.side)) == Some(us);
            }
        });
        has_win
    }

    /// Whether the piece that moves could then attack the king, or another piece whose capture would end the game.
    pub fn may_check(&self, position: &Position, m: Move) -> bool {
        let (variant, board, us) = (self.variant, &position.board, position.side);
        let (kind, occupied) = (m.promotion.unwrap_or(position.mover(m)), board.occupied() & !m.from.bit());
        if variant.0.goals.can_end_early {
            let spots = self.weak_spots(board, !us);
            let is_a_run = kind == variant.king() && !variant.0.goals.squares[us].is_empty();
            if is_a_run || !spots.is_empty() && variant.reach(kind.of(us)).targets(m.to, occupied).captures.meets(spots)
            {
                return true;
            }
        }
        let Some(king) = board.king(!us) else { return false };
        if variant.0.reaches.is_relay(kind) {
            return variant.0.reaches.any_threats(king).contains(m.to);
        }
        variant.reach(kind.of(us)).attacks(m.to, king, occupied)
    }

    /// Where the choice is limited or a capture forced, any piece may be the right one.
    pub fn is_best_promotion(&self, piece: Piece) -> bool {
        let is_open_choice = !self.variant.pawns(piece.side).limits.is_empty() || self.variant.0.goals.must_capture;
        is_open_choice || piece.kind == self.best_promotion(piece.side)
    }

    /// The legal moves onto `wanted`, but for promotions to less than the best piece.
    pub fn sensible_moves(&self, position: &Position, wanted: Cells) -> Vec<Move> {
        let mut moves = position.moves_onto(self.variant, wanted);
        moves.retain(|m| m.promotion.is_none_or(|kind| self.is_best_promotion(kind.of(position.side))));
        moves
    }

    /// What a move takes and promotes to.
    pub fn prize(&self, position: &Position, m: Move) -> i32 {
        self.taken(position, m).unwrap_or(0) + m.promotion.map_or(0, |kind| self.value(kind))
    }

    /// What a capture takes. That of a blast is net of the mover's own losses.
    #[inline(always)]
    fn taken(&self, position: &Position, m: Move) -> Option<i32> {
        let (board, victim) = (&position.board, position.victim(m)?);
        if !self.variant.0.goals.has_explosions {
            return Some(self.value_on(board, victim, !position.side));
        }
        let stake = self.value(position.mover(m));
        let is_in_the_blast = position.mover(m) != Kind::PAWN && board.grid.distance(m.from, m.to) == 1;
        let en_passant = if victim == m.to { 0 } else { self.value(Kind::PAWN) };
        Some(self.blast_value(board, m.to, position.side) + en_passant - if is_in_the_blast { 0 } else { stake })
    }

    /// What the piece of `owner`'s on `cell` is worth to take.
    #[inline(always)]
    pub fn value_on(&self, board: &Board, cell: Cell, owner: Side) -> i32 {
        let is_last =
            !self.variant.0.goals.vital[owner].is_empty() && self.last_of_their_kinds(board, owner).contains(cell);
        if is_last { DECISIVE } else { self.value(board.kind_on(cell)) }
    }

    /// Roughly what a capture or promotion wins, or loses if the piece is taken in turn. `None` for other moves.
    pub fn gain(&self, position: &Position, m: Move) -> Option<i32> {
        let taken = self.taken(position, m);
        let prize = match m.promotion {
            _ if self.is_losing_game => return taken.map(|_| 0),
            _ if self.variant.0.goals.has_explosions && taken.is_some() => return taken.map(|net| net + ABOUT_EQUAL),
            Some(kind) if self.is_best_promotion(kind.of(position.side)) => {
                return Some(self.value(kind) + taken.unwrap_or(0));
            }
            // An underpromotion is sorted among the bad captures.
            Some(_) => return Some(-1),
            None => taken?,
        };
        let stake = self.value(position.mover(m));
        let loss = if stake > prize + ABOUT_EQUAL { self.exchange_loss(position, m) } else { 0 };
        Some(if loss > prize + ABOUT_EQUAL { prize - loss } else { prize - stake / ATTACKER_DIVISOR })
    }

    /// Static exchange evaluation: what the mover loses if both sides go on taking on the landing square, each with
    /// their cheapest piece.
    pub fn exchange_loss(&self, position: &Position, m: Move) -> i32 {
        let occupied = position.board.occupied() & !m.from.bit() | m.to.bit();
        let stake = self.value(position.mover(m));
        if self.is_losing_game || self.variant.0.goals.has_explosions {
            // To be taken costs nothing, or costs the taker too.
            return 0;
        }
        self.exchange(&position.board, m.to, !position.side, occupied, stake)
    }

    /// What `side` wins by taking the piece worth `stake` on `square`, where only the pieces on `occupied` are left.
    fn exchange(&self, board: &Board, square: Cell, side: Side, occupied: Cells, stake: i32) -> i32 {
        let takers = self.variant.attackers(board, square, side, occupied) & occupied & !square.bit();
        let value = |from: Cell| self.stake(board.kind_on(from));
        let Some(from) = takers.iter().min_by_key(|&from| value(from)) else { return 0 };
        (stake - self.exchange(board, square, !side, occupied & !from.bit(), value(from))).max(0)
    }

    /// What it costs to lose a piece of that kind.
    pub fn stake(&self, kind: Kind) -> i32 {
        if kind == self.variant.king() && self.variant.0.goals.is_king_vital { MATE } else { self.value(kind) }
    }

    /// What the piece that makes `m` would then threaten to win.
    pub fn threat(&self, position: &Position, m: Move) -> i32 {
        let (board, us) = (&position.board, position.side);
        let (piece, occupied) = (position.mover(m).of(us), board.occupied() & !m.from.bit());
        let attacked = self.variant.targets(board, piece, m.to, occupied).captures;
        let mut most = 0;
        for square in if self.is_losing_game { Cells::NONE } else { attacked & board.officers(!us) } {
            let is_guarded = !self.variant.attackers(board, square, !us, occupied).is_empty();
            let recaptured = if is_guarded { self.stake(piece.kind) } else { 0 };
            most = most.max(self.value_on(board, square, !us) - recaptured);
        }
        most
    }

    /// The best capture, or failing that some way out of a check. Unless it is the turn's last move, no recapture is
    /// feared.
    pub fn greedy_move(&self, position: &Position, is_last: bool) -> Option<Move> {
        let in_check = position.in_check(self.variant, position.side);
        let wanted = if in_check { Cells::ALL } else { position.board.side(!position.side) };
        let (mut best, mut best_gain) = (None, if in_check { i32::MIN } else { 0 });
        position.each_move(self.variant, wanted, |m| {
            let stake = self.value(position.mover(m));
            let gain =
                if is_last { self.gain(position, m) } else { Some(self.prize(position, m) - stake / ATTACKER_DIVISOR) };
            let gain = gain.unwrap_or(-stake / ATTACKER_DIVISOR);
            if gain > best_gain {
                (best, best_gain) = (Some(m), gain);
            }
        });
        best
    }
}
