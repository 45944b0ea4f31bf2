//! The point of a move: what it wins, takes or threatens.

use super::score::{MATE_BOUND, Spent, Window};
use super::search::Search;
use crate::board::{Cells, Kind, Move};
use crate::position::Position;

const REPLY_DEPTH: i32 = 2;
const MATE_DEPTH: i32 = 4;
/// In centipawns: a capture or a threat that wins less is not the point of a move.
const LEAST_GAIN: i32 = 60;
const LEAST_THREAT: i32 = 150;

/// What a move achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// It ends the game.
    Wins,
    /// It wins against any defence.
    ForcesWin,
    /// It takes such a piece, at a profit.
    Takes(Kind),
    /// This move would end the game next.
    ThreatensWin(String),
    /// This move would take such a piece next.
    Threatens(Kind, String),
    /// It stops the win that the other list allowed.
    Saves,
    /// None of those.
    Quiet,
}

impl Point {
    /// The game is decided by it.
    pub fn is_a_win(&self) -> bool {
        matches!(self, Point::Wins | Point::ForcesWin)
    }
}

impl Search<'_> {
    fn wins_at_once(&self, position: &Position, m: Move) -> bool {
        let after = position.after(self.variant, m);
        let takes_the_king = self.variant.0.goals.is_king_vital && position.board.kings(!position.side).contains(m.to);
        takes_the_king || self.evaluator.winner(&after, after.in_check(self.variant, after.side)) == Some(position.side)
    }

    pub(super) fn has_a_win(&mut self, position: &Position) -> Result<bool, Spent> {
        match self.best_move(position, |_| true)? {
            Some(best) => Ok(self.point_of(position, best)?.is_a_win()),
            None => Ok(false),
        }
    }

    pub(super) fn best_move(
        &mut self,
        position: &Position,
        is_allowed: impl Fn(Move) -> bool,
    ) -> Result<Option<Move>, Spent> {
        let mut moves = self.evaluator.sensible_moves(position, Cells::ALL);
        moves.retain(|&m| is_allowed(m));
        if let Some(&winning) = moves.iter().find(|&&m| self.wins_at_once(position, m)) {
            return Ok(Some(winning));
        }
        let (mut best, mut window) = (None, Window::FULL);
        for m in moves {
            let score = -self.search(&position.after(self.variant, m), REPLY_DEPTH, window.next())?;
            if score > window.alpha {
                (best, window.alpha) = (Some(m), score);
            }
        }
        Ok(best)
    }

    pub(super) fn point_of(&mut self, position: &Position, m: Move) -> Result<Point, Spent> {
        if self.wins_at_once(position, m) {
            return Ok(Point::Wins);
        }
        let (variant, after) = (self.variant, position.after(self.variant, m));
        // In the fog, a king may have been left attacked.
        if after.in_check(variant, position.side) {
            return Ok(Point::Quiet);
        }
        let only_a_mate = Window { alpha: MATE_BOUND, ..Window::FULL }.null();
        if -self.search(&after, MATE_DEPTH, only_a_mate.next())? > MATE_BOUND {
            return Ok(Point::ForcesWin);
        }
        let again = after.passed();
        let sequels = if after.in_check(variant, after.side) {
            Vec::new()
        } else {
            self.evaluator.sensible_moves(&again, Cells::ALL)
        };
        let spell = |sequel: Move| variant.step(again.side, sequel).spell(Some(again.mover(sequel)));
        let gain = self.evaluator.gain(position, m).unwrap_or(0);
        let taken = position.victim(m).filter(|_| gain >= LEAST_GAIN).map(|cell| position.board.kind_on(cell));
        if taken.is_none_or(|kind| kind == Kind::PAWN)
            && let Some(&winning) = sequels.iter().find(|&&sequel| self.wins_at_once(&again, sequel))
        {
            return Ok(Point::ThreatensWin(spell(winning)));
        }
        if let Some(kind) = taken {
            return Ok(Point::Takes(kind));
        }
        let mut threats = self.evaluator.sensible_moves(&again, again.board.officers(after.side));
        threats.retain(|&sequel| position.find(variant, sequel).is_none());
        let profit =
            |&sequel: &Move| self.evaluator.prize(&again, sequel) - self.evaluator.exchange_loss(&again, sequel);
        Ok(match threats.into_iter().max_by_key(profit) {
            Some(sequel) if profit(&sequel) >= LEAST_THREAT && !self.evaluator.is_losing_game => {
                Point::Threatens(again.board.kind_on(sequel.to), spell(sequel))
            }
            _ => Point::Quiet,
        })
    }
}
