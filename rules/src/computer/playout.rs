//! Playing a planned turn in a position other than the one that it was planned for.

use super::beam::{Beam, LONGEST};
use super::score::{MATE_BOUND, Searched, Spent, Window};
use super::search::Search;
use super::tactics::ATTACKER_DIVISOR;
use super::worth::chances;
use crate::board::{Cells, Kind, Move};
use crate::position::Position;

/// An opponent tries one of so many turns that look best to them.
const INTENTS: usize = 4;
const INTENTS_SOFTNESS: f32 = 150.0;
/// No turn looks better to them than this gain, since a mate in their picture may be none in truth.
const INTENTS_GAIN_LIMIT: i32 = 1500;
/// A capture that is two moves off counts for this share of its gain.
const RAID_SHARE: f32 = 0.45;

/// A turn that the opponent may try.
pub(super) struct Intent {
    pub moves: Vec<Move>,
    pub chance: f32,
}

/// A move, and a capture by the same piece.
pub(super) struct Raid {
    pub moves: [Move; 2],
    pub gain: i32,
}

impl Search<'_> {
    /// What the side to move would try with `length` moves, if `picture` were true.
    pub fn intents(&mut self, picture: &Position, length: u32, width: usize) -> Result<Vec<Intent>, Spent> {
        let lines = self.best_lines(picture, length, Beam::open(width, INTENTS))?;
        let lead = self.evaluator.score(picture);
        let scores: Vec<i32> = lines.iter().map(|line| line.score.min(lead + INTENTS_GAIN_LIMIT)).collect();
        let intents = lines.into_iter().zip(chances(&scores, INTENTS_SOFTNESS));
        Ok(intents.map(|(line, chance)| Intent { moves: line.moves, chance }).collect())
    }

    /// The position after a turn of `length` moves, with the other side to move. Where the plan has no legal move, the
    /// player takes what they can, or else draws back the piece that took last. They see `picture`.
    pub fn play_out(
        &mut self,
        start: &Position,
        picture: &Position,
        plan: &[Move],
        length: u32,
    ) -> Result<Position, Spent> {
        let (variant, mut position, mut plan) = (self.variant, start.clone(), plan);
        let mut retreat = None;
        for later in (0..length.min(LONGEST)).rev() {
            self.visit()?;
            let planned = plan.first().and_then(|&m| position.find(variant, m));
            // An illegal move is dropped from the plan, unless a check is what stops it: then it is tried again next.
            if planned.is_some() || !position.in_check(variant, position.side) {
                plan = plan.get(1..).unwrap_or_default();
            }
            let free = self
                .free_capture(&position, picture)
                .filter(|&free| self.evaluator.prize(&position, free) > self.prize_of_plan(&position, planned, plan));
            let chosen = free
                .or(planned)
                .or_else(|| self.evaluator.greedy_move(&position, later == 0))
                .or_else(|| position.find(variant, retreat?));
            let Some(m) = chosen else {
                if plan.is_empty() {
                    break;
                }
                continue;
            };
            retreat = if position.victim(m).is_some() { Some(Move::plain(m.to, m.from)) } else { None };
            let after = position.after(variant, m);
            if later == 0 || after.in_check(variant, after.side) || after.goal_ending(variant).is_some() {
                return Ok(after);
            }
            position = after.passed();
        }
        Ok(position.passed())
    }

    /// What the move `next` and the one after it take.
    fn prize_of_plan(&self, position: &Position, next: Option<Move>, rest: &[Move]) -> i32 {
        let Some(next) = next else { return 0 };
        let later_victim =
            rest.first().and_then(|m| position.board.at(m.to)).filter(|piece| piece.side != position.side);
        self.evaluator.prize(position, next) + later_victim.map_or(0, |piece| self.evaluator.value(piece.kind))
    }

    /// The score for the other side, once the side to move has played out its turn.
    pub fn score_after(&mut self, start: &Position, picture: &Position, plan: &[Move], length: u32) -> Searched {
        let end = self.play_out(start, picture, plan, length)?;
        let score = self.search(&end, 0, Window::FULL)?;
        if score.abs() > MATE_BOUND || end.in_check(self.variant, end.side) {
            return Ok(score);
        }
        self.visit()?;
        let raid = self.raid(&end, Cells::ALL).map_or(0, |raid| raid.gain);
        Ok(score.max(self.evaluator.score(&end) + (RAID_SHARE * raid as f32) as i32))
    }

    /// The most that two moves of one piece can take on `wanted`, allowing for a recapture.
    pub fn raid(&self, position: &Position, wanted: Cells) -> Option<Raid> {
        let (variant, board, us) = (self.variant, &position.board, position.side);
        let royal: Cells = variant.royal(board, !us).into_iter().collect();
        let prey = wanted & board.side(!us) & !royal;
        let value = |square| self.evaluator.value_on(board, square, !us);
        let (mut best, mut best_gain) = (None, 0);
        position.each_move(variant, Cells::ALL, |m| {
            let piece = m.promotion.unwrap_or(position.mover(m)).of(us);
            let attacked = variant.targets(board, piece, m.to, board.occupied() & !m.from.bit()).captures;
            // A check would end the turn.
            if attacked.meets(royal) {
                return;
            }
            let first = if prey.contains(m.to) { value(m.to) } else { 0 };
            if first > best_gain {
                (best, best_gain) = (Some([m, Move::plain(m.to, m.from)]), first);
            }
            for target in attacked & prey {
                if first + value(target) <= best_gain {
                    continue;
                }
                let is_guarded = !variant.attackers(board, target, !us, board.occupied() & !m.from.bit()).is_empty();
                let recaptured = if is_guarded { self.evaluator.stake(piece.kind) } else { 0 };
                let gain = first + value(target) - recaptured;
                if gain > best_gain {
                    (best, best_gain) = (Some([m, Move::plain(m.to, target)]), gain);
                }
            }
        });
        best.map(|moves| Raid { moves, gain: best_gain })
    }

    /// The best capture that is illegal unless it captures, by what the side to move sees in `picture`. It costs
    /// nothing to try.
    fn free_capture(&self, position: &Position, picture: &Position) -> Option<Move> {
        let (board, us) = (&position.board, position.side);
        let (mut best, mut best_prize) = (None, 0);
        let free = picture.board.side(us) | self.variant.pawn_attacks(board, us);
        if !free.meets(board.side(!us)) {
            return None;
        }
        position.each_move(self.variant, free & board.side(!us), |m| {
            let prize = self.evaluator.prize(position, m) - self.evaluator.value(position.mover(m)) / ATTACKER_DIVISOR;
            if prize > best_prize && (position.mover(m) == Kind::PAWN || picture.board.side(us).contains(m.to)) {
                (best, best_prize) = (Some(m), prize);
            }
        });
        best
    }
}
