//! What Kriegspiel's umpire tells a player of the opponent's latest turn.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Judged, Rules, State, Turn};
use crate::board::{Kind, Side, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "for the daemon alone")]
pub struct Overheard {
    /// The answer to "are there any?" before the turn's first move.
    pub had_pawn_capture: bool,
    pub vain_pawn_captures: usize,
    pub other_rejections: usize,
}

/// Of the last of `turns` that `side` played.
pub(super) fn overheard(rules: &Rules, start: &str, turns: &[Turn], side: Side) -> Option<Overheard> {
    let index = turns.iter().rposition(|turn| turn.side == side)?;
    let latest = &turns[index];
    let mut state = State::new(rules, start).ok()?;
    for turn in &turns[..index] {
        for judged in turn.accepted() {
            state.follow(rules, turn.side, judged.step).ok()?;
        }
    }
    state.hand_to(rules, side);
    for judged in latest.accepted().take_while(|judged| matches!(judged.step, Step::Promote(_))) {
        state.follow(rules, side, judged.step).ok()?;
    }
    let rejected = distinct_rejections(latest);
    let vain_pawn_captures = rejected.iter().filter(|judged| is_pawn_capture(judged, side)).count();
    Some(Overheard {
        had_pawn_capture: state.has_pawn_captures(rules),
        vain_pawn_captures,
        other_rejections: rejected.len() - vain_pawn_captures,
    })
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

fn is_pawn_capture(judged: &Judged, side: Side) -> bool {
    let Step::Move(m) = judged.step else { return false };
    judged.piece == Some(Kind::PAWN)
        && [-1, 1].iter().any(|&across| m.from.offset(across, side.forward()) == Some(m.to))
}
