//! The record of every mail in and out, and of what became of it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Address, GameId, Ignored, MailKind, PlayerId, Problem, is_default};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TraceEntry {
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    pub at: Timestamp,
    /// The sender or the recipient. It is erased when its player is forgotten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub address: Option<Address>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub player: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: Option<GameId>,
    /// An opponent would learn from it that the player has written in mid-turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    pub what: Traced,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Traced {
    In(Handling),
    Out(MailKind, Delivery),
}

/// What became of an incoming mail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handling {
    EndedTurn,
    /// Its tries were judged, and the turn goes on.
    Judged,
    /// Its tries came after the deadline.
    TooLate,
    CarriedOut,
    /// It answered a desk. Each game that it named has an entry of its own.
    AnsweredDesk,
    AskedToConfirm,
    Refused(Problem),
    Duplicate,
    Banned,
    /// Its token belongs to a player with another address.
    OtherAddress,
    /// Its sender has had as many answers as the limits allow.
    OverBudget,
    /// It goes on a chain of answers to the same words.
    Repetitive,
    Bounce,
    Ignored(Ignored),
    /// Handling it failed.
    SetAside,
}

/// What became of an outgoing mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Delivery {
    Sent,
    /// The server will not take it for this recipient just now.
    Deferred,
    /// It will never arrive.
    Refused,
    /// The moderator gave up on it.
    Dropped,
    /// The records that it is made from cannot be read.
    Unwritable,
}
