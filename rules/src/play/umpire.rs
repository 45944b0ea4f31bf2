//! The umpire's calls: where a piece was taken, and that a check was given.

use serde::{Deserialize, Serialize};

use super::{PlayState, Rules};
use crate::board::{Cell, Grid, Kind, Side, Square, Step};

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
    /// Where pieces were taken, and then where a blast took more.
    pub captures: Vec<Square>,
    /// The checks that stand.
    pub checks: Vec<Check>,
    /// In a game with drops, what the capture has put in the mover's hand. Only the mover is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub in_hand: Option<Kind>,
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
        if !rules.umpire {
            self.apply(rules, step);
            return Calls::default();
        }
        let (defender, mut calls) = (!self.mover(), self.captures_by(rules, step));
        self.apply(rules, step);
        calls.checks = self.checks_on(rules, defender);
        calls
    }

    /// The calls on a legal step, but for its checks.
    pub(crate) fn captures_by(&self, rules: &Rules, step: Step) -> Calls {
        let (position, board) = (&self.position, &self.position.board);
        let Some(m) = position.read(&rules.variant, step) else { return Calls::default() };
        let Some(victim) = position.victim(m) else { return Calls::default() };
        let mut captures = vec![board.grid.square(victim)];
        captures.extend(board.grid.squares(position.blast(&rules.variant, m)));
        Calls { captures, checks: Vec::new(), in_hand: board.has_hands().then(|| board.captured_as(victim)) }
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
                    direction(board.grid, king, from)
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
        let position = &self.position;
        let (wanted, mut has_any) = (position.board.side(!position.side) | position.en_passant, false);
        position.each_move(&rules.variant, wanted, |m| {
            has_any |= position.mover(m) == Kind::PAWN && position.victim(m).is_some()
        });
        has_any
    }
}

fn direction(grid: &Grid, king: Cell, from: Cell) -> Check {
    let (files, ranks) = (grid.file(from) as i8 - grid.file(king) as i8, grid.rank(from) as i8 - grid.rank(king) as i8);
    let length = |slope: i8| grid.line(king, 1, slope).chain(grid.line(king, -1, -slope)).count();
    let slope = files.signum() * ranks.signum();
    match (files, ranks) {
        (_, 0) => Check::Rank,
        (0, _) => Check::File,
        _ if files.abs() != ranks.abs() => Check::Knight,
        _ if length(slope) >= length(-slope) => Check::LongDiagonal,
        _ => Check::ShortDiagonal,
    }
}
