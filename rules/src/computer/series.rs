//! A turn of several moves in open play: the best lines, each against the best answers.

use super::beam::Beam;
use super::score::{MATE, Searched, Window};
use super::search::Search;
use crate::board::Side;
use crate::play::{Due, PlayState, Rules, Series};
use crate::position::Position;

/// What is left of our turn.
pub(super) struct RestOfTurn {
    /// With us to move, even if we have no move left.
    pub position: Position,
    pub moves: u32,
    /// How many moves the opponent's next turn has.
    pub answer: u32,
}

impl RestOfTurn {
    pub fn of(rules: &Rules, state: &PlayState, us: Side) -> RestOfTurn {
        let is_ours = state.mover() == us;
        RestOfTurn {
            position: if is_ours { state.position.clone() } else { state.position.passed() },
            moves: match state.due {
                Due::Move { number, of } if is_ours => of + 1 - number,
                _ => 0,
            },
            answer: if rules.series == Series::Progressive { state.ply + 1 + u32::from(is_ours) } else { 2 },
        }
    }
}

impl Search<'_> {
    /// Our score after the best rest of our turn and the best answer, with beams of that width.
    pub fn open_series(&mut self, rest: &RestOfTurn, width: usize) -> Searched {
        let lines = self.best_lines(&rest.position, rest.moves, Beam::open(width, 2 + width / 3))?;
        let mut best = if lines.is_empty() { 0 } else { -MATE };
        for line in lines {
            // No answer can make a turn better than it is.
            if line.score.abs() == MATE || line.score <= best {
                return Ok(best.max(line.score));
            }
            let mut worst = None;
            for answer in self.best_lines(&line.position.passed(), rest.answer, Beam::open(width, 1 + width / 6))? {
                let score = if answer.score.abs() == MATE {
                    -answer.score
                } else {
                    self.search(&answer.position.passed(), 0, Window::FULL)?
                };
                worst = Some(score.min(worst.unwrap_or(MATE)));
            }
            best = best.max(worst.unwrap_or(0));
        }
        Ok(best)
    }
}
