//! The umpire's calls: where a piece was taken, and that a check was given.

use serde::{Deserialize, Serialize};

use super::{PlayState, Rules};
use crate::board::{Board, Kind, Move, Side, Square, Step};

/// The direction of a check, seen from the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Check {
    /// Along the rank.
    Rank,
    /// Along the file.
    File,
    /// Along the longer of the king's two diagonals.
    LongDiagonal,
    /// Along the shorter one.
    ShortDiagonal,
    /// By a knight.
    Knight,
    /// By an unorthodox piece, whose direction is not called.
    Other,
}

/// What the umpire tells both sides.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Calls {
    /// Where pieces were taken.
    pub captures: Vec<Square>,
    /// The checks that stand.
    pub checks: Vec<Check>,
}

impl Calls {
    /// Whether nothing was called.
    pub fn is_empty(&self) -> bool {
        self.captures.is_empty() && self.checks.is_empty()
    }

    /// Adds the next step of a turn: captures add up, and the checks are those that stand after it.
    pub(crate) fn extend(&mut self, next: &Calls) {
        self.captures.extend(&next.captures);
        self.checks.clone_from(&next.checks);
    }
}

impl PlayState {
    /// Plays a legal step, and returns what the umpire calls, if the game has one.
    pub(crate) fn apply_and_call(&mut self, rules: &Rules, step: Step) -> Calls {
        let defender = !self.mover();
        let victim = if let Step::Move(m) = step { self.position.victim(m) } else { None };
        self.apply(rules, step);
        if !rules.umpire {
            return Calls::default();
        }
        Calls { captures: victim.into_iter().collect(), checks: self.checks_on(rules, defender) }
    }

    pub(crate) fn checks_on(&self, rules: &Rules, defender: Side) -> Vec<Check> {
        let board = &self.position.board;
        let Some(king) = board.king(defender) else { return Vec::new() };
        let mut checks: Vec<Check> = rules
            .variant
            .checkers(board, defender)
            .iter()
            .map(|from| {
                if rules.variant.type_of(board.kind_on(from)).orthodox {
                    direction(board, king, from)
                } else {
                    Check::Other
                }
            })
            .collect();
        checks.sort();
        checks.dedup();
        checks
    }

    /// Kriegspiel's "are there any?".
    pub(crate) fn has_pawn_captures(&self, rules: &Rules) -> bool {
        let by_pawn = |m: &Move| self.position.board.kind_on(m.from) == Kind::PAWN && m.from.file() != m.to.file();
        self.position.legal_moves(&rules.variant).iter().any(by_pawn)
    }
}

fn direction(board: &Board, king: Square, from: Square) -> Check {
    let (files, ranks) = (from.file() as i8 - king.file() as i8, from.rank() as i8 - king.rank() as i8);
    let length = |slope: i8| (-8..8).filter_map(|n| king.offset(n, n * slope)).filter(|&s| board.holds(s)).count();
    let slope = files.signum() * ranks.signum();
    match (files, ranks) {
        (_, 0) => Check::Rank,
        (0, _) => Check::File,
        _ if files.abs() != ranks.abs() => Check::Knight,
        _ if length(slope) >= length(-slope) => Check::LongDiagonal,
        _ => Check::ShortDiagonal,
    }
}
