//! How a position ends the game, whatever led to it.

use super::Position;
use crate::board::{Ending, Kind, Reason, Side};
use crate::variant::{Stalemate, Variant};

impl Position {
    /// The ending of a position that has no legal move.
    pub(crate) fn final_ending(&self, variant: &Variant) -> Ending {
        let us = self.side;
        if let Some(ending) = self.goal_ending(variant) {
            return ending;
        }
        let reason = if self.board.side(us).is_empty() { Reason::NoPieces } else { Reason::Stalemate };
        match variant.0.goals.stalemate {
            _ if self.in_check(variant, us) => Ending::win(!us, Reason::Checkmate),
            Stalemate::Win => Ending::win(us, reason),
            Stalemate::Draw if reason == Reason::Stalemate => Ending::without_winner(reason),
            Stalemate::Draw | Stalemate::Loss => Ending::win(!us, reason),
        }
    }

    /// The ending that the move before has brought about, though the side to move could still move.
    #[inline(always)]
    pub(crate) fn goal_ending(&self, variant: &Variant) -> Option<Ending> {
        if variant.0.goals.can_end_early { self.reached_goal(variant) } else { None }
    }

    fn reached_goal(&self, variant: &Variant) -> Option<Ending> {
        let (board, goals) = (&self.board, &variant.0.goals);
        // A move that ruins both sides loses.
        for side in [!self.side, self.side] {
            if let Some(reason) = self.loss_of(variant, side) {
                return Some(Ending::win(!side, reason));
            }
        }
        let has_arrived = Side::BOTH.map(|side| board.kings(side).meets(goals.squares[side]));
        match has_arrived {
            [false, false] => None,
            [true, true] => Some(Ending::without_winner(Reason::Goal)),
            [true, false] if goals.has_equalising_move && self.side == Side::Black && self.can_arrive(variant) => None,
            [true, false] => Some(Ending::win(Side::White, Reason::Goal)),
            [false, true] => Some(Ending::win(Side::Black, Reason::Goal)),
        }
    }

    #[inline(always)]
    fn loss_of(&self, variant: &Variant, side: Side) -> Option<Reason> {
        let (board, goals) = (&self.board, &variant.0.goals);
        if goals.has_explosions && goals.is_royal[side] && board.kings(side).is_empty() {
            return Some(Reason::Explosion);
        }
        if board.checks_left(!side) == Some(0) {
            return Some(Reason::Checks);
        }
        if goals.bare_king_loses && !board.side(side).has_several() {
            // A king that is to move, against a king and one piece, gets that move in which to bare the other.
            let enough = if side == self.side { 3 } else { 2 };
            if board.side(!side).len() >= enough {
                return Some(Reason::BareKing);
            }
        }
        match goals.vital[side][..] {
            [] => None,
            [only] if only == variant.king() => {
                let reason = if goals.has_explosions { Reason::Explosion } else { Reason::KingTaken };
                board.kings(side).is_empty().then_some(reason)
            }
            _ if self.follows_a_quiet_move => None,
            _ => self.has_lost_a_kind(variant, side).then_some(Reason::Extinction),
        }
    }

    #[inline(always)]
    fn has_lost_a_kind(&self, variant: &Variant, side: Side) -> bool {
        let board = &self.board;
        let mut present = u32::from(!board.pawns(side).is_empty()) << Kind::PAWN.index();
        present |= u32::from(!board.kings(side).is_empty()) << variant.king().index();
        for cell in board.officers(side) {
            present |= 1 << board.kind_on(cell).index();
        }
        let missing = variant.0.goals.vital_bits[side] & !present;
        missing != 0 && Kind::all().any(|kind| missing & 1 << kind.index() != 0 && board.held(kind.of(side)) == 0)
    }

    /// Whether the king of the side to move can get to its goal now.
    fn can_arrive(&self, variant: &Variant) -> bool {
        let (kings, mut can_arrive) = (self.board.kings(self.side), false);
        self.each_move_while_playing(variant, variant.0.goals.squares[self.side], |m| {
            can_arrive |= kings.contains(m.from)
        });
        can_arrive
    }
}
