//! What a player keeps for themselves in a game: a plan and a note.

use lagmail_rules::Side;
use lagmail_rules::internal::{Letters, Unclear};
use serde::{Deserialize, Serialize};

use super::Tries;
use crate::model::is_default;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Private {
    #[serde(skip_serializing_if = "is_default")]
    pub plan: Vec<PlanLine>,
    #[serde(skip_serializing_if = "is_default")]
    pub note: Option<String>,
}

/// One `if MOVE: TRIES` or `next: TRIES`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanLine {
    /// The opponent's steps that are yet to be released, in order. `next:` has none.
    pub condition: Vec<String>,
    /// A list for each step.
    pub tries: Vec<Vec<String>>,
    /// Those of the player when they wrote it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub letters: Letters,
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
