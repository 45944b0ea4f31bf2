//! What Kriegspiel's umpire tells a player of the opponent's latest turn.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Judged, Turn};
use crate::board::{Kind, Side, Step};
use crate::variant::Variant;

/// What Kriegspiel's umpire tells of a turn of the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overheard {
    /// The answer to "are there any?" before the turn's first move.
    pub had_pawn_capture: bool,
    /// How many different pawn captures were rejected.
    pub vain_pawn_captures: usize,
    /// How many other tries were.
    pub other_rejections: usize,
}

impl Overheard {
    pub(super) fn new(variant: &Variant, turn: &Turn, had_pawn_capture: bool) -> Overheard {
        let rejected = distinct_rejections(turn);
        let vain_pawn_captures = rejected.iter().filter(|judged| is_pawn_capture(variant, judged, turn.side)).count();
        Overheard { had_pawn_capture, vain_pawn_captures, other_rejections: rejected.len() - vain_pawn_captures }
    }
}

/// A try that is repeated in one step counts once.
pub(super) fn distinct_rejections(turn: &Turn) -> Vec<&Judged> {
    let mut rejected = Vec::new();
    for step in turn.tries.split(|judged| judged.accepted) {
        let mut tried = HashSet::new();
        rejected.extend(step.iter().filter(|judged| tried.insert(judged.step)));
    }
    rejected
}

fn is_pawn_capture(variant: &Variant, judged: &Judged, side: Side) -> bool {
    let (Step::Move(m), grid) = (judged.step, variant.grid()) else { return false };
    judged.piece == Some(Kind::PAWN) && variant.pawns(side).attacks(grid.bit(m.from)).meets(grid.bit(m.to))
}
