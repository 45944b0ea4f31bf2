//! One turn, as far as one side has been told of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Calls, Judged, Rules, Turn, kriegspiel};
use crate::board::Step;

/// A turn as far as the viewer knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeenTurn {
    /// All tries of an own turn, the steps of a released one, or just the push of a hidden one.
    #[serde(flatten)]
    pub turn: Turn,
    /// It is the opponent's, and has not been released.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
    /// The umpire's calls on an opposing turn as a whole, which do not tell how many steps it had.
    #[serde(default, skip_serializing_if = "Calls::is_empty")]
    pub calls: Calls,
    /// In Kriegspiel, how many of the opponent's tries were rejected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rejected: Option<usize>,
}

impl SeenTurn {
    pub(super) fn own(turn: &Turn) -> SeenTurn {
        SeenTurn { turn: turn.clone(), hidden: false, calls: Calls::default(), rejected: None }
    }

    pub(super) fn opposing(turn: &Turn, hidden: bool, rules: &Rules) -> SeenTurn {
        let mut calls = Calls::default();
        for judged in turn.accepted() {
            calls.extend(&judged.calls);
        }
        let rejected = rules.kriegspiel.then(|| kriegspiel::distinct_rejections(turn).len());
        let turn = Turn { side: turn.side, number: turn.number, tries: steps_shown(turn, hidden) };
        SeenTurn { turn, hidden, calls, rejected }
    }

    /// The push that ended it, which is never hidden.
    pub fn push(&self) -> Option<Step> {
        self.turn.accepted().map(|judged| judged.step).find(|step| matches!(step, Step::Push(_)))
    }
}

/// The steps of a turn that its player's opponent sees, without their calls.
fn steps_shown(turn: &Turn, hidden: bool) -> Arc<[Judged]> {
    let is_shown = |judged: &Judged| judged.accepted && (!hidden || matches!(judged.step, Step::Push(_)));
    // Most turns are shown whole or not at all, and need no list of their own.
    if turn.tries.iter().all(|judged| is_shown(judged) && judged.calls.is_empty()) {
        return Arc::clone(&turn.tries);
    }
    if !turn.tries.iter().any(is_shown) {
        return Arc::default();
    }
    let shown = turn.tries.iter().filter(|judged| is_shown(judged));
    shown.map(|judged| Judged::new(judged.step, judged.piece, true, Calls::default())).collect()
}
