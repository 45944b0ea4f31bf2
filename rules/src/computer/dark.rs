//! What a move is worth when no turn is ever released.
//!
//! A player in the dark takes by design only where the try costs nothing: with a pawn, or on the square where a piece
//! has just been taken.

use super::judge::Judge;
use super::search::{INFINITE, MATE, Search, Searched, Spent};
use super::worlds::World;
use crate::board::{Kind, Move, Squares};
use crate::position::Position;

/// How far the score in the dark counts, beside that with all seen. Pieces are also found by luck and by inference.
const DARK_SHARE: f32 = 0.75;
/// The chance that a piece which can move in a guessed position cannot in truth.
const STUCK: f32 = 0.25;
const LONGEST_EXCHANGE: i32 = 8;

impl Judge<'_> {
    /// `m` has led to `after`, where it would be worth `if_seen` in open play.
    pub fn worth_in_the_dark(&mut self, world: &World, m: Move, after: &Position, if_seen: f32) -> Result<f32, Spent> {
        let score = -self.search.score_in_the_dark(&world.state.position, m, after)?;
        Ok(if_seen + DARK_SHARE * (self.worth_in(world, score) - if_seen) + self.risk_of_stalemate(world, after))
    }

    /// If their king cannot move, the last few pieces that can in this world may be stuck or gone in the true one.
    fn risk_of_stalemate(&self, world: &World, after: &Position) -> f32 {
        let (variant, draw) = (self.search.variant, self.worth_of_ending(world, None));
        if draw == 0.0 || after.in_check(variant, after.side) {
            return 0.0;
        }
        let mut movers = Squares::NONE;
        after.each_move(variant, Squares::ALL, |m| movers |= m.from.bit());
        match after.board.king(after.side) {
            Some(king) if !movers.contains(king) => draw * STUCK.powi(movers.len() as i32),
            _ => 0.0,
        }
    }
}

impl Search<'_> {
    /// The score for the side to move in `after`, to which `m` has led from `before`.
    pub fn score_in_the_dark(&mut self, before: &Position, m: Move, after: &Position) -> Searched {
        let called = before.victim(m).map_or(Squares::NONE, |_| m.to.bit());
        self.exchanges_in_the_dark(after, called, -INFINITE, INFINITE, 1)
    }

    /// Plays out the captures by pawns, those on `called`, and those of a piece that gives check.
    fn exchanges_in_the_dark(
        &mut self,
        position: &Position,
        called: Squares,
        alpha: i32,
        beta: i32,
        ply: i32,
    ) -> Searched {
        self.visit()?;
        let (variant, board, us) = (self.variant, &position.board, position.side);
        let checkers = variant.checkers(board, us);
        if !checkers.is_empty() && position.count_moves(variant) == 0 {
            return Ok(ply - MATE);
        }
        let (mut best, known) = (self.evaluator.score(position), called | checkers);
        let wanted = (known | board.pawns(us).pawn_attacks(us.forward())) & board.side(!us);
        if best >= beta || ply > LONGEST_EXCHANGE || wanted.is_empty() {
            return Ok(best);
        }
        for m in self.sensible_moves(position, wanted) {
            if best < beta && (known.contains(m.to) || board.kind_on(m.from) == Kind::PAWN) {
                let after = position.after(variant, m);
                best = best.max(-self.exchanges_in_the_dark(&after, m.to.bit(), -beta, -alpha.max(best), ply + 1)?);
            }
        }
        Ok(best)
    }
}
