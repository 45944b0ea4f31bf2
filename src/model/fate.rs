//! What becomes of an incoming mail.

use serde::{Deserialize, Serialize};

/// Why a mail is not answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ignored {
    Automatic,
    NotAMail,
    /// It has no single, plain From address.
    NoSender,
    /// We could not answer it without SMTPUTF8, which most providers lack.
    NonAsciiLocalPart,
    FromOurselves,
    FailedDmarc,
    /// Reading it failed.
    Unreadable,
}

/// What becomes of a mail in the inbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Archive,
    /// It is not ours.
    Leave,
    /// Handling it failed, and would fail again.
    SetAside,
}
