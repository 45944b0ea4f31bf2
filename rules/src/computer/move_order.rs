//! In which order a search tries its moves: the hash move, good captures, the killer, the other quiet moves by their
//! history, and bad captures.

use super::evaluate::Evaluator;
use super::history::MoveHistory;
use crate::board::Move;
use crate::position::Position;

/// The priorities of moves. A capture's has its gain added, and a quiet move's is its history score.
const HASH_MOVE: i32 = i32::MAX;
pub(super) const GOOD_CAPTURE: i32 = 200_000;
pub(super) const KILLER: i32 = 100_000;
pub(super) const BAD_CAPTURE: i32 = -100_000;

/// Added for a check, in a sharp game.
const SHARP_CHECK: i32 = 6000;

/// Moves with their priorities.
pub(super) type MoveList = Vec<(i32, Move)>;

#[inline(always)]
pub(super) fn priority(
    evaluator: &Evaluator,
    history: &MoveHistory,
    position: &Position,
    m: Move,
    hash_move: Option<Move>,
    ply: usize,
) -> i32 {
    if Some(m) == hash_move {
        return HASH_MOVE;
    }
    match evaluator.gain(position, m) {
        Some(gain) if gain >= 0 => GOOD_CAPTURE + gain,
        Some(loss) => BAD_CAPTURE + loss,
        None if history.is_killer(m, ply) => KILLER,
        None if evaluator.is_sharp && evaluator.may_check(position, m) => history.score(position, m, ply) + SHARP_CHECK,
        None => history.score(position, m, ply),
    }
}

/// An early cutoff leaves most moves untried, so picking one at a time is cheaper than sorting.
pub(super) fn take_best(moves: &mut MoveList) -> Option<(i32, Move)> {
    let (mut best, mut best_priority) = (0, moves.first()?.0);
    for (index, &(priority, _)) in moves.iter().enumerate() {
        if priority > best_priority {
            (best, best_priority) = (index, priority);
        }
    }
    Some(moves.swap_remove(best))
}
