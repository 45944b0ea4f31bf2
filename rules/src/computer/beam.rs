//! A beam search for turns of several moves. There are too many to try them all, so only the most promising beginnings
//! are carried on.

use std::collections::HashSet;

use super::score::{MATE, Spent};
use super::search::Search;
use crate::board::{Cells, Kind, Move};
use crate::position::Position;

/// A longer series is looked at only this far.
pub(super) const LONGEST: u32 = 9;

/// In percent of its value: what a piece loses by standing attacked, and what attacking one promises.
const EXPOSED_PERCENT: i32 = 80;
const ATTACKED_PERCENT: i32 = 75;
/// What a pawn promises that can promote in this turn, and how much less for each move that it needs.
const PROMOTION_PROMISE: i32 = 500;
const PROMOTION_PROMISE_A_MOVE: i32 = 60;

/// The terms of a mating attack, on a scale of their own. An attacker counts for its value over the first.
const SIEGE_VALUE_DIVISOR: i32 = 8;
const SIEGE_ATTACK_BESIDE_KING: i32 = 12;
const SIEGE_SECOND_ATTACK_BESIDE_KING: i32 = 25;
const SIEGE_CAN_CHECK: i32 = 30;
const SIEGE_CHECKER_VALUE_DIVISOR: i32 = 20;
const SIEGE_DISTANCE: i32 = 3;
const SIEGE_FLIGHT_SQUARE: i32 = 35;
const SIEGE_DEFENDER: i32 = 15;
const SIEGE_PROMOTION: i32 = 120;
const SIEGE_PROMOTION_A_MOVE: i32 = 12;

/// Some moves of one turn.
#[derive(Clone)]
pub(super) struct Variation {
    pub moves: Vec<Move>,
    /// After them, with the side whose turn it is still to move.
    pub position: Position,
    /// For that side.
    pub score: i32,
}

#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// The best score. A piece that has moved is as good as lost if it stands attacked on one of these squares.
    Gain { unsafe_squares: Cells },
    /// Mates alone.
    Mate,
}

#[derive(Clone, Copy)]
pub(super) struct Beam {
    pub aim: Aim,
    /// So many beginnings are carried on.
    pub width: usize,
    /// So many complete turns are wanted.
    pub most: usize,
}

impl Beam {
    /// For a turn that the other side will see.
    pub fn open(width: usize, most: usize) -> Beam {
        Beam { aim: Aim::Gain { unsafe_squares: Cells::ALL }, width, most }
    }
}

/// The `most` best lines, best first.
struct BestVariations {
    lines: Vec<Variation>,
    most: usize,
}

impl BestVariations {
    fn would_keep(&self, score: i32) -> bool {
        self.lines.get(self.most - 1).is_none_or(|last| score > last.score)
    }

    /// Offers `line` followed by `m`, which leads to `after`.
    fn offer(&mut self, line: &Variation, m: Move, after: &Position, score: i32) {
        if self.would_keep(score) {
            self.lines.truncate(self.most - 1);
            let place = self.lines.partition_point(|other| other.score >= score);
            self.lines
                .insert(place, Variation { moves: [&line.moves[..], &[m]].concat(), position: after.passed(), score });
        }
    }
}

impl Search<'_> {
    /// The best ways to make `left` moves in a row, best first. A mate scores in full, and a stalemate gives no line.
    pub fn best_lines(&mut self, start: &Position, left: u32, beam: Beam) -> Result<Vec<Variation>, Spent> {
        let mut open =
            vec![Variation { moves: Vec::new(), position: start.clone(), score: self.evaluator.score(start) }];
        if left == 0 {
            return Ok(open);
        }
        if !start.has_moves(self.variant)
            && let Some(winner) = start.final_ending(self.variant).winner
        {
            open[0].score = if winner == start.side { MATE } else { -MATE };
            return Ok(open);
        }
        let (mut ends, mut seen) = (BestVariations { lines: Vec::new(), most: beam.most }, HashSet::new());
        let takeable = !self.variant.royal(&start.board, !start.side).into_iter().collect::<Cells>();
        for later in (0..left.min(LONGEST)).rev() {
            let mut next = BestVariations { lines: Vec::new(), most: beam.width };
            for line in &open {
                for m in self.evaluator.sensible_moves(&line.position, takeable) {
                    let after = line.position.after(self.variant, m);
                    if !seen.insert(after.key() ^ u64::from(later)) {
                        continue;
                    }
                    self.visit()?;
                    let gives_check = after.in_check(self.variant, after.side);
                    if let Some(winner) = self.evaluator.winner(&after, gives_check) {
                        ends.offer(line, m, &after, if winner == start.side { MATE } else { -MATE });
                    } else if !gives_check && later > 0 {
                        next.offer(line, m, &after, self.prospect(&after, m, later, beam.aim));
                    } else if let Aim::Gain { unsafe_squares } = beam.aim {
                        let score = -self.evaluator.score(&after);
                        if ends.would_keep(score) {
                            let moved: Cells = line.moves.iter().chain([&m]).map(|m| m.to).collect();
                            ends.offer(line, m, &after, score - self.exposure(&after, moved & unsafe_squares));
                        }
                    }
                }
                if !ends.would_keep(MATE) {
                    return Ok(ends.lines);
                }
            }
            open = next.lines;
        }
        Ok(ends.lines)
    }

    /// How good a beginning looks, whose last move `m` led to `after`.
    fn prospect(&self, after: &Position, m: Move, later: u32, aim: Aim) -> i32 {
        match aim {
            Aim::Gain { .. } => self.promise(&after.passed(), m, later) - self.evaluator.score(after),
            Aim::Mate => self.siege(after, m, later),
        }
    }

    /// What the side that has just moved stands to lose of its pieces on `squares`.
    fn exposure(&self, after: &Position, squares: Cells) -> i32 {
        let (board, mut loss) = (&after.board, 0);
        for square in squares & board.side(!after.side) {
            if !self.variant.attackers(board, square, after.side, board.occupied()).is_empty() {
                loss = loss.max(self.evaluator.value(board.kind_on(square)) * EXPOSED_PERCENT / 100);
            }
        }
        loss
    }

    /// What the side to move, which has just played `m`, may yet gain in this turn.
    pub fn promise(&self, position: &Position, m: Move, later: u32) -> i32 {
        let (board, us) = (&position.board, position.side);
        let mut attacked = self.variant.pawn_attacks(board, us);
        for from in board.side(us) & !board.pawns(us) {
            attacked |= self.variant.targets(board, board.kind_on(from).of(us), from, board.occupied()).captures;
        }
        let prize = (attacked & board.side(!us)).iter().map(|square| self.evaluator.value(board.kind_on(square))).max();
        let mut promise = prize.unwrap_or(0) * ATTACKED_PERCENT / 100;
        if let Some(moves) = moves_to_promote(position, m)
            && moves <= later
        {
            promise += PROMOTION_PROMISE - PROMOTION_PROMISE_A_MOVE * moves as i32;
        }
        promise
    }

    /// How near to being mated the side to move is, after the other's `m`.
    fn siege(&self, after: &Position, m: Move, later: u32) -> i32 {
        let (variant, board, us) = (self.variant, &after.board, !after.side);
        let Some(king) = board.king(!us) else { return 0 };
        let around = board.grid.with_neighbours(king.bit()) & !king.bit();
        let mut attacked = self.variant.pawn_attacks(board, us);
        let mut score = 0;
        for from in board.side(us) & !board.pawns(us) {
            let piece = board.kind_on(from).of(us);
            let targets = variant.targets(board, piece, from, board.occupied() & !king.bit()).captures;
            // A piece checks from the squares that the same piece of the other colour attacks from the king's.
            let checks = variant.reach(piece.kind.of(!us)).targets(king, board.occupied()).captures;
            let value = self.evaluator.value(piece.kind);
            score += value / SIEGE_VALUE_DIVISOR;
            score += SIEGE_ATTACK_BESIDE_KING * (targets & around).len() as i32;
            score += SIEGE_SECOND_ATTACK_BESIDE_KING * (targets & around & attacked).len() as i32;
            if targets.meets(checks & !board.side(us)) {
                score += SIEGE_CAN_CHECK + value / SIEGE_CHECKER_VALUE_DIVISOR;
            }
            score -= SIEGE_DISTANCE * i32::from(board.grid.distance(from, king));
            attacked |= targets;
        }
        let flights = around & !attacked & !board.side(!us);
        if let Some(moves) = moves_to_promote(after, m)
            && moves <= later
        {
            score += SIEGE_PROMOTION - SIEGE_PROMOTION_A_MOVE * moves as i32;
        }
        score - SIEGE_FLIGHT_SQUARE * flights.len() as i32 - SIEGE_DEFENDER * board.officers(!us).len() as i32
    }
}

/// How many more moves the pawn needs that has just made `m`. `None` for any other piece.
fn moves_to_promote(position: &Position, m: Move) -> Option<u32> {
    let pawn = position.board.at(m.to).filter(|piece| piece.kind == Kind::PAWN)?;
    Some(position.board.grid.advance(!pawn.side, m.to).into())
}
