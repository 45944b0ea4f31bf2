//! Which hidden move an opponent is likely to have made.

use super::score::{Searched, Spent, Window};
use super::search::Search;
use super::worth::chances;
use crate::board::Move;
use crate::play::Series;
use crate::position::Position;

/// They mostly play what looks best, sometimes something worse, and now and then anything. Each pair is a share of
/// their moves and a softness, in centipawns.
const CARE: [(f32, f32); 3] = [(0.65, 40.0), (0.3, 160.0), (0.05, 5000.0)];
/// The weight that the true position has in their choice, since they guess some of what they have not seen.
const INSIGHT: f32 = 0.3;
/// With one move a turn, this share of their moves are chosen for what they threaten.
const BLUFFS: f32 = 0.08;
/// In centipawns: no move counts as gaining or losing more.
const MOST_MERIT: i32 = 1200;

/// The opponent, about to move.
pub(super) struct Chooser<'a> {
    pub truth: &'a Position,
    /// The position as they imagine it.
    pub picture: &'a Position,
    pub series: Series,
    /// The moves of their turn that come after this one.
    pub later: u32,
}

impl Chooser<'_> {
    /// The chance of each of `moves`, which are all their legal ones.
    pub fn chances(&self, search: &mut Search, moves: &[Move]) -> Result<Vec<f32>, Spent> {
        let merits = self.merits(search, moves, self.later)?;
        let mut total = vec![0.0; moves.len()];
        let mut add = |share: f32, chances: Vec<f32>| {
            for (total, chance) in total.iter_mut().zip(chances) {
                *total += share * chance;
            }
        };
        let bluffs = if self.series == Series::Single { BLUFFS } else { 0.0 };
        for (share, softness) in CARE {
            add(share * (1.0 - bluffs), chances(&merits, softness));
        }
        if bluffs > 0.0 {
            add(bluffs, chances(&self.merits(search, moves, 1)?, CARE[1].1));
        }
        Ok(total)
    }

    fn merits(&self, search: &mut Search, moves: &[Move], later: u32) -> Result<Vec<i32>, Spent> {
        let (imagined, mut merits) = (self.picture.legal_moves(search.variant), Vec::new());
        for &m in moves {
            let true_merit = self.merit(search, self.truth, m, later)?;
            // A move that is illegal in their picture costs nothing to try, and is listed for where it is legal.
            match imagined.iter().find(|imagined| imagined.as_tried() == m.as_tried()) {
                Some(&imagined) if self.picture.key() != self.truth.key() => {
                    let merit = self.merit(search, self.picture, imagined, later)?;
                    merits.push(merit + (INSIGHT * (true_merit - merit) as f32) as i32);
                }
                _ => merits.push(true_merit),
            }
        }
        Ok(merits)
    }

    /// What the move gains, at once or with the next.
    fn merit(&self, search: &mut Search, position: &Position, m: Move, later: u32) -> Searched {
        let after = position.after(search.variant, m);
        let gain = if later == 0 || after.in_check(search.variant, after.side) {
            -search.search(&after, 0, Window::FULL)? - search.evaluator.score(position)
        } else if self.series == Series::Progressive {
            search.visit()?;
            search.evaluator.prize(position, m) + search.promise(&after.passed(), m, later)
        } else {
            search.search(&after.passed(), 0, Window::FULL)? - search.evaluator.score(position)
        };
        Ok(gain.clamp(-MOST_MERIT, MOST_MERIT))
    }
}

/// How an opponent imagines the position while we make our turn in `start`: as it was, but with a check parried.
pub(super) fn picture_of(search: &Search, start: &Position) -> Position {
    if start.in_check(search.variant, start.side)
        && let Some(evasion) = search.evaluator.greedy_move(start, true)
    {
        return start.after(search.variant, evasion);
    }
    start.passed()
}
