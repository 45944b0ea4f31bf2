//! Turns of several moves. There are too many to try them all, so only the most promising beginnings are carried on.

use std::collections::HashSet;

use super::search::{MATE, Search, Spent, Window};
use crate::board::{Kind, Move, Side, Squares};
use crate::play::{Due, Rules, Series};
use crate::position::Position;

/// A longer series is looked at only this far.
const LONGEST: u32 = 9;

/// A position within or after a turn, with the side whose turn it is to move; and its worth to that side.
#[derive(Clone)]
struct Line {
    position: Position,
    score: i32,
}

/// What a turn's remaining moves can do for its side.
pub(super) struct Prospect {
    /// Against an opponent who only takes what can be taken at once.
    pub answered_blind: i32,
    /// Against the best series.
    pub answered: i32,
}

impl Search<'_> {
    /// `position` has `side` to move, with `left` moves to go in turn number `ply`, counted from 0.
    pub fn series(
        &mut self,
        rules: &Rules,
        position: &Position,
        left: u32,
        ply: u32,
        width: usize,
    ) -> Result<Prospect, Spent> {
        let length = if rules.series == Series::Progressive { ply + 2 } else { 2 };
        let ends = self.best_ends(position, left, width, 2 + width / 3)?;
        let mut prospect = Prospect { answered_blind: -MATE, answered: if ends.is_empty() { 0 } else { -MATE } };
        for end in ends {
            if end.score.abs() != MATE {
                let blind = -self.search(&end.position.passed(), 0, Window::FULL)?;
                prospect.answered_blind = prospect.answered_blind.max(blind);
            }
            // No answer can make a turn better than it is.
            if end.score.abs() == MATE || end.score <= prospect.answered {
                prospect.answered = prospect.answered.max(end.score);
                break;
            }
            let mut worst = MATE;
            for answer in self.best_ends(&end.position.passed(), length, width, 1 + width / 6)? {
                let is_final = answer.score.abs() == MATE;
                let score =
                    if is_final { -answer.score } else { self.search(&answer.position.passed(), 0, Window::FULL)? };
                worst = worst.min(score);
            }
            prospect.answered = prospect.answered.max(if worst == MATE { 0 } else { worst });
        }
        Ok(prospect)
    }

    /// The best score that so many moves in a row can reach.
    pub fn best_reachable(&mut self, position: &Position, moves: u32) -> Result<i32, Spent> {
        let best = self.best_ends(position, moves, 3, 1)?;
        Ok(best.first().map_or(0, |end| end.score))
    }

    /// The `most` best positions in which the turn can end, best first. A mate scores in full, and a stalemate has none.
    fn best_ends(&mut self, start: &Position, left: u32, width: usize, most: usize) -> Result<Vec<Line>, Spent> {
        let mut open = vec![Line { position: start.clone(), score: self.evaluator.score(start) }];
        let (mut ends, mut seen) = (Vec::new(), HashSet::new());
        for later in (0..left.min(LONGEST)).rev() {
            let mut next = Vec::new();
            for Line { position, .. } in &open {
                let moves = position.legal_moves(self.variant);
                if moves.is_empty() && position.in_check(self.variant, position.side) {
                    ends.push(Line { position: position.clone(), score: -MATE });
                }
                for m in moves {
                    let after = position.after(self.variant, m);
                    if !seen.insert(after.key() ^ u64::from(later)) {
                        continue;
                    }
                    self.visit()?;
                    let gives_check = after.in_check(self.variant, after.side);
                    if gives_check && after.count_moves(self.variant) == 0 {
                        return Ok(vec![Line { position: after.passed(), score: MATE }]);
                    }
                    let (score, position) = (-self.evaluator.score(&after), after.passed());
                    if gives_check || later == 0 {
                        keep(&mut ends, Line { position, score }, most);
                    } else {
                        let score = score + self.promise(&position, m, later);
                        keep(&mut next, Line { position, score }, width);
                    }
                }
            }
            open = next;
        }
        ends.extend(open.into_iter().filter(|_| left == 0));
        ends.sort_by_key(|end| -end.score);
        Ok(ends)
    }

    /// What the piece that has just moved may yet gain in this turn.
    pub fn promise(&self, position: &Position, m: Move, later: u32) -> i32 {
        let (board, us) = (&position.board, position.side);
        let kind = board.kind_on(m.to);
        let prey = board.side(!us) & !board.all(Kind::KING, !us);
        let mut prize = 0;
        for from in board.side(us) {
            let attacked: Squares =
                self.variant.targets(board, board.kind_on(from).of(us), from, board.occupied()).captures & prey;
            prize = attacked.iter().map(|square| self.evaluator.value(board.kind_on(square))).fold(prize, i32::max);
        }
        let to_go = u32::from(m.to.rank().abs_diff(board.first_rank(!us)));
        let promotion = if kind == Kind::PAWN && to_go <= later { 500 - 60 * to_go as i32 } else { 0 };
        prize * 3 / 4 + promotion
    }
}

/// Keeps the `most` best lines, best first.
fn keep(lines: &mut Vec<Line>, line: Line, most: usize) {
    let place = lines.partition_point(|other| other.score >= line.score);
    if place < most {
        lines.truncate(most - 1);
        lines.insert(place, line);
    }
}

/// How many moves of its turn `side` still has.
pub(super) fn moves_left(due: Due, mover: Side, side: Side) -> u32 {
    match due {
        Due::Move { number, of } if mover == side => of + 1 - number,
        _ => 0,
    }
}
