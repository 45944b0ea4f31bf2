//! What a player keeps for themselves in a game: a plan, a note, and the messages that they have not answered by a move.

use lagmail_rules::{Side, Unclear, Written};
use serde::{Deserialize, Serialize};

use super::Tries;
use crate::model::{Bound, Lists, Problem, is_default};

pub const MOST_PLAN_LINES: usize = 40;

/// Refuses a plan that would have so many lines, if they are too many.
pub fn check_plan_length(lines: usize) -> Result<(), Problem> {
    if lines > MOST_PLAN_LINES { Err(Problem::OverLimit(MOST_PLAN_LINES, Bound::PlanLines)) } else { Ok(()) }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    #[serde(skip_serializing_if = "is_default")]
    pub plan: Vec<PlanLine>,
    #[serde(skip_serializing_if = "is_default")]
    pub note: Option<String>,
    /// The opponent's latest messages since the player's last turn.
    #[serde(skip_serializing_if = "is_default")]
    pub heard: Vec<String>,
}

/// One `if MOVE: TRIES` or `next: TRIES`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanLine {
    /// The opponent's steps that are yet to be released, in order.
    pub condition: Vec<Foreseen>,
    /// The number that the player gave to the turn of the tries.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Option<u32>,
    pub tries: Lists,
}

/// A part of a condition.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Foreseen {
    /// `None` fits a whole turn, whatever it was and whether or not it is released.
    #[serde(skip_serializing_if = "is_default")]
    pub step: Option<Written>,
    /// The number that the player gave to its turn.
    #[serde(skip_serializing_if = "is_default")]
    pub number: Option<u32>,
}

impl PlanLine {
    /// Whether it is tried at the next turn whatever is released, as `next:` is.
    pub fn is_unconditional(&self) -> bool {
        matches!(self.condition[..], [Foreseen { step: None, .. }])
    }

    /// Those of its condition, and its tries.
    pub fn moves(&self) -> impl Iterator<Item = &Written> {
        self.condition.iter().filter_map(|foreseen| foreseen.step.as_ref()).chain(self.tries.iter().flatten())
    }
}

/// A turn has begun, and no mail has told its player yet. The next one that they get of this game does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Untold {
    pub side: Side,
    /// What the opponent wrote along with their turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub said: Option<String>,
    /// The days that they gave with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gift: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Option<PlanOutcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanOutcome {
    Played,
    NoConditionFits,
    /// Playing it would have let an offer of a draw lapse unseen.
    DrawOffered,
    Unreadable(Unclear),
    AllRejected(Tries),
}
