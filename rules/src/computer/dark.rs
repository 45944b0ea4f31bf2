//! A position's score when neither side sees it.
//!
//! A player in the dark takes by design only where the try costs nothing: with a pawn, or on the square where a piece
//! has just been taken.

use super::score::{INFINITE, MATE, Searched};
use super::search::Search;
use crate::board::{Cells, Kind, Move};
use crate::position::Position;

/// In plies.
const LONGEST_EXCHANGE: i32 = 8;

impl Search<'_> {
    /// The score for the side to move in `after`, to which `m` has led from `before`.
    pub fn score_in_the_dark(&mut self, before: &Position, m: Move, after: &Position) -> Searched {
        let called = if before.victim(m).is_some() { m.to.bit() } else { Cells::NONE };
        self.quiescence_in_the_dark(after, called, -INFINITE, INFINITE, 1)
    }

    /// Plays out the captures by pawns, those on `called`, and those of a piece that gives check.
    fn quiescence_in_the_dark(
        &mut self,
        position: &Position,
        called: Cells,
        alpha: i32,
        beta: i32,
        ply: i32,
    ) -> Searched {
        self.visit()?;
        let (variant, board, us) = (self.variant, &position.board, position.side);
        let checkers = variant.checkers(board, us);
        if let Some(winner) = self.evaluator.winner(position, !checkers.is_empty()) {
            return Ok(if winner == us { MATE - ply } else { ply - MATE });
        }
        let (mut best, known) = (self.evaluator.score(position), called | checkers);
        let wanted = (known | self.variant.pawn_attacks(board, us)) & board.side(!us);
        if best >= beta || ply > LONGEST_EXCHANGE || wanted.is_empty() {
            return Ok(best);
        }
        for m in self.evaluator.sensible_moves(position, wanted) {
            if best < beta && (known.contains(m.to) || position.mover(m) == Kind::PAWN) {
                let after = position.after(variant, m);
                best = best.max(-self.quiescence_in_the_dark(&after, m.to.bit(), -beta, -alpha.max(best), ply + 1)?);
            }
        }
        Ok(best)
    }
}
