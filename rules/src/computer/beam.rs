//! Turns of several moves. There are too many to try them all, so only the most promising beginnings are carried on.

use std::collections::HashSet;

use super::search::{MATE, Search, Spent};
use crate::board::{Kind, Move, Squares};
use crate::position::Position;

/// A longer series is looked at only this far.
pub(super) const LONGEST: u32 = 9;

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
    Gain { unsafe_squares: Squares },
    /// Mates alone.
    Mate,
}

#[derive(Clone, Copy)]
pub(super) struct Beam {
    pub aim: Aim,
    /// So many beginnings are carried on.
    pub width: usize,
    /// So many ends are wanted.
    pub most: usize,
}

impl Beam {
    /// For a turn that the other side will see.
    pub fn open(width: usize, most: usize) -> Beam {
        Beam { aim: Aim::Gain { unsafe_squares: Squares::ALL }, width, most }
    }
}

/// The `most` best lines, best first.
struct Best {
    lines: Vec<Variation>,
    most: usize,
}

impl Best {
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
    /// The best ways to make `left` moves in a row, best first. A mate scores in full, and a stalemate has none.
    pub fn best_lines(&mut self, start: &Position, left: u32, beam: Beam) -> Result<Vec<Variation>, Spent> {
        let mut open =
            vec![Variation { moves: Vec::new(), position: start.clone(), score: self.evaluator.score(start) }];
        if left == 0 {
            return Ok(open);
        }
        if !start.has_moves(self.variant) && start.in_check(self.variant, start.side) {
            open[0].score = -MATE;
            return Ok(open);
        }
        let (mut ends, mut seen) = (Best { lines: Vec::new(), most: beam.most }, HashSet::new());
        for later in (0..left.min(LONGEST)).rev() {
            let mut next = Best { lines: Vec::new(), most: beam.width };
            for line in &open {
                for m in self.sensible_moves(&line.position, !start.board.all(Kind::KING, !start.side)) {
                    let after = line.position.after(self.variant, m);
                    if !seen.insert(after.key() ^ u64::from(later)) {
                        continue;
                    }
                    self.visit()?;
                    let gives_check = after.in_check(self.variant, after.side);
                    if gives_check && after.count_moves(self.variant) == 0 {
                        ends.offer(line, m, &after, MATE);
                    } else if !gives_check && later > 0 {
                        next.offer(line, m, &after, self.prospect(&after, m, later, beam.aim));
                    } else if let Aim::Gain { unsafe_squares } = beam.aim {
                        let score = -self.evaluator.score(&after);
                        if ends.would_keep(score) {
                            let moved: Squares = line.moves.iter().chain([&m]).map(|m| m.to).collect();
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
    fn exposure(&self, after: &Position, squares: Squares) -> i32 {
        let (board, mut loss) = (&after.board, 0);
        for square in squares & board.side(!after.side) {
            if !self.variant.attackers(board, square, after.side, board.occupied()).is_empty() {
                loss = loss.max(self.evaluator.value(board.kind_on(square)) * 4 / 5);
            }
        }
        loss
    }

    /// What the side to move, which has just played `m`, may yet gain in this turn.
    pub fn promise(&self, position: &Position, m: Move, later: u32) -> i32 {
        let (board, us) = (&position.board, position.side);
        let mut attacked = board.pawns(us).pawn_attacks(us.forward());
        for from in board.side(us) & !board.pawns(us) {
            attacked |= self.variant.targets(board, board.kind_on(from).of(us), from, board.occupied()).captures;
        }
        let prize = (attacked & board.side(!us)).iter().map(|square| self.evaluator.value(board.kind_on(square))).max();
        let promotion =
            moves_to_promote(position, m).filter(|&moves| moves <= later).map(|moves| 500 - 60 * moves as i32);
        prize.unwrap_or(0) * 3 / 4 + promotion.unwrap_or(0)
    }

    /// How near to being mated the side to move is, after the other's `m`.
    fn siege(&self, after: &Position, m: Move, later: u32) -> i32 {
        let (variant, board, us) = (self.variant, &after.board, !after.side);
        let Some(king) = board.king(!us) else { return 0 };
        let around = king.bit().with_neighbours() & variant.0.squares & !king.bit();
        let mut attacked = board.pawns(us).pawn_attacks(us.forward());
        let mut score = 0;
        for from in board.side(us) & !board.pawns(us) {
            let piece = board.kind_on(from).of(us);
            let targets = variant.targets(board, piece, from, board.occupied() & !king.bit()).captures;
            // Each piece is the other side's turned half round, so this is where it would check from.
            let checks = variant.reach(piece.kind.of(!us)).targets(king, board.occupied()).captures;
            let value = self.evaluator.value(piece.kind);
            score += value / 8 + 12 * (targets & around).len() as i32 + 25 * (targets & around & attacked).len() as i32;
            score += if targets.meets(checks & !board.side(us)) { 30 + value / 20 } else { 0 };
            score -= 3 * i32::from(from.file().abs_diff(king.file()).max(from.rank().abs_diff(king.rank())));
            attacked |= targets;
        }
        let flights = around & !attacked & !board.side(!us);
        let promotion = moves_to_promote(after, m).filter(|&moves| moves <= later).map(|moves| 120 - 12 * moves as i32);
        score - 35 * flights.len() as i32 - 15 * board.officers(!us).len() as i32 + promotion.unwrap_or(0)
    }
}

/// If `m` has put a pawn where it stands.
fn moves_to_promote(position: &Position, m: Move) -> Option<u32> {
    let pawn = position.board.get(m.to).filter(|piece| piece.kind == Kind::PAWN)?;
    Some(m.to.rank().abs_diff(position.board.first_rank(!pawn.side)).into())
}
