//! An incoming mail, once it has been read.

use serde::{Deserialize, Serialize};

use super::{Address, Command, Complaint, Token, Typed};

#[derive(Clone, Debug)]
pub enum Mail {
    Letter(Box<Letter>),
    /// A failure report, with whatever it quotes that has a token's shape.
    Bounce {
        from: Option<Address>,
        tokens: Vec<Token>,
    },
    Ignored {
        from: Option<Address>,
        tokens: Vec<Token>,
        why: Ignored,
    },
}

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

#[derive(Clone, Debug)]
pub struct Letter {
    /// A hash of the sender, Message-ID, Date, tokens and typed text: the same for a mail that is delivered twice.
    pub id: String,
    pub from: Address,
    /// Whatever in the subject has a token's shape.
    pub subject_tokens: Vec<Token>,
    pub reply_token: Option<Token>,
    pub subject_command: Option<Command>,
    pub body: Result<Typed, Complaint>,
    /// A hash of the typed text without its numbers, by which a robot that always says the same is known.
    pub wording: String,
    /// It has headers of automatic mail that a group or a forwarding rule may have added.
    pub relayed: bool,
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
