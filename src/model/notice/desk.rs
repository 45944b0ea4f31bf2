//! One mail about several games: a desk, or the answer to a reply to one.

use serde::{Deserialize, Serialize};

use super::{MailKind, Moment, SeatNotice};
use crate::model::{Complaint, GameId, is_default};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeskMail {
    pub purpose: Purpose,
    /// From 1. A desk that would be too large for one mail goes on in another.
    pub page: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goes_on: bool,
    pub parts: Vec<DeskPart>,
    /// About lines that belong to no game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub complaints: Vec<Complaint>,
    /// The games of the desk that its reply has left unanswered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub still_waiting: Vec<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Desk,
    Answer,
}

/// What would otherwise have been a mail of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeskPart {
    pub game: GameId,
    pub at: Moment,
    pub notice: SeatNotice,
}

impl DeskMail {
    pub fn kind(&self) -> MailKind {
        let kinds: Vec<MailKind> = self.parts.iter().map(|part| part.notice.kind()).collect();
        match self.purpose {
            Purpose::Desk => MailKind::Desk,
            _ if kinds.contains(&MailKind::Receipt) => MailKind::Receipt,
            _ if kinds.contains(&MailKind::Problem) || !self.complaints.is_empty() => MailKind::Problem,
            _ if kinds.contains(&MailKind::Confirm) => MailKind::Confirm,
            _ => MailKind::Receipt,
        }
    }
}
