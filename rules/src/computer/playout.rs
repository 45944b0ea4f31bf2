//! Playing a planned turn in a position other than the one that it was planned for.

use super::beam::{Beam, LONGEST};
use super::search::{Search, Searched, Spent, Window};
use super::worth::chances;
use crate::board::{Kind, Move};
use crate::position::Position;

/// An opponent tries one of so many turns that look best to them.
const INTENTS: usize = 3;
const INTENTS_SOFTNESS: f32 = 150.0;

/// A turn that the opponent may try.
pub(super) struct Intent {
    pub moves: Vec<Move>,
    pub chance: f32,
}

impl Search<'_> {
    /// What the side to move would try with `length` moves, if `picture` were true.
    pub fn intents(&mut self, picture: &Position, length: u32, width: usize) -> Result<Vec<Intent>, Spent> {
        let lines = self.best_lines(picture, length, Beam::open(width, INTENTS))?;
        let lead = self.evaluator.score(picture);
        let scores: Vec<i32> = lines.iter().map(|line| line.score.min(lead + 1500)).collect();
        let intents = lines.into_iter().zip(chances(&scores, INTENTS_SOFTNESS));
        Ok(intents.map(|(line, chance)| Intent { moves: line.moves, chance }).collect())
    }

    /// The position after a turn of `length` moves, with the other side to move. Where the plan has no legal move, the
    /// player takes what they can, or else draws back the piece that took last.
    pub fn play_out(&mut self, start: &Position, plan: &[Move], length: u32) -> Result<Position, Spent> {
        let (variant, mut position, mut plan) = (self.variant, start.clone(), plan);
        let mut retreat = None;
        for later in (0..length.min(LONGEST)).rev() {
            self.visit()?;
            let is_legal = |m: &Move| position.is_legal(variant, *m);
            let planned = plan.first().copied().filter(is_legal);
            // A check only puts the plan off.
            if planned.is_some() || !position.in_check(variant, position.side) {
                plan = plan.get(1..).unwrap_or_default();
            }
            let chosen = planned.or_else(|| self.greedy_move(&position, later == 0)).or(retreat.filter(is_legal));
            let Some(m) = chosen else {
                if plan.is_empty() {
                    break;
                }
                continue;
            };
            retreat = position.victim(m).map(|_| Move::new(m.to, m.from));
            let after = position.after(variant, m);
            if later == 0 || after.in_check(variant, after.side) {
                return Ok(after);
            }
            position = after.passed();
        }
        Ok(position.passed())
    }

    /// The score for the other side, once the side to move has played out its turn.
    pub fn score_after(&mut self, start: &Position, plan: &[Move], length: u32) -> Searched {
        let end = self.play_out(start, plan, length)?;
        self.search(&end, 0, Window::FULL)
    }

    /// The best capture that is illegal unless it captures, by what the side to move sees in `picture`. It costs nothing to try.
    pub fn free_capture(&self, position: &Position, picture: &Position) -> Option<Move> {
        let (board, us) = (&position.board, position.side);
        let (mut best, mut best_prize) = (None, 0);
        let free = picture.board.side(us) | board.pawns(us).pawn_attacks(us.forward());
        position.each_move(self.variant, free & board.side(!us), |m| {
            let prize = self.prize(position, m) - self.evaluator.value(board.kind_on(m.from)) / 32;
            if prize > best_prize && (board.kind_on(m.from) == Kind::PAWN || picture.board.side(us).contains(m.to)) {
                (best, best_prize) = (Some(m), prize);
            }
        });
        best
    }
}
