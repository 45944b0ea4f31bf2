//! The chance that a long series mates by luck.
//!
//! In several moves a piece gets almost anywhere, and a blind player checks where they can. So a king that is hemmed
//! in is in danger, even if no mate was planned.

use super::search::Search;
use crate::position::Position;

/// The chance for each square from which their best piece would mate, and for each where it would also need a guard.
const MATING_SQUARE: f32 = 0.1;
const WITH_A_GUARD: f32 = 0.04;
const MOST_RISK: f32 = 0.3;
/// For a series shorter than this, the chance is less in proportion.
const LONG_SERIES: u32 = 5;

impl Search<'_> {
    /// The chance that the side to move stumbles on a mate in `length` moves.
    pub fn risk_of_ambush(&self, position: &Position, length: u32) -> f32 {
        let (variant, board, them) = (self.variant, &position.board, position.side);
        let kinds = board.officers(them).iter().map(|square| board.kind_on(square));
        let (Some(king), Some(kind)) =
            (variant.royal(board, !them), kinds.max_by_key(|&kind| self.evaluator.value(kind)))
        else {
            return 0.0;
        };
        // A piece checks from the squares that the same piece of the other colour attacks from the king's.
        let checks = variant.reach(kind.of(!them)).targets(king, board.occupied()).captures;
        let mut risk = 0.0;
        for square in checks & !board.side(them) {
            let mut checked = position.passed();
            checked.board.put(square, kind.of(them));
            let (mut escapes, mut king_takes) = (0, false);
            checked.each_move(variant, variant.grid().cells, |m| {
                escapes += 1;
                king_takes |= m.from == king && m.to == square;
            });
            if escapes == 0 {
                risk += MATING_SQUARE;
            } else if escapes == 1 && king_takes {
                risk += WITH_A_GUARD;
            }
        }
        risk.min(MOST_RISK) * length.min(LONG_SERIES) as f32 / LONG_SERIES as f32
    }
}
