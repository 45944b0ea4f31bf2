//! Where reading goes on after a restart.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// How far an IMAP folder has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub uid_validity: u32,
    pub last_uid: u32,
    /// Mails up to there that could not be fetched, and are tried again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unfetched: Vec<Unfetched>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfetched {
    pub uid: u32,
    pub since: Timestamp,
}

impl Unfetched {
    /// For this long it is tried at every poll, and no flag falls: it may be a move.
    pub fn is_recent(self, now: Timestamp) -> bool {
        now.duration_since(self.since).abs().as_mins() < 30
    }
}
