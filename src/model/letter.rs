//! An incoming mail, once it has been read.

use lagmail_rules::Written;

use super::{Address, Command, Problem, Token};

#[derive(Debug)]
pub enum Mail {
    Letter(Box<Letter>),
    /// A failure report, with the tokens of the Message-IDs that it quotes.
    Bounce(Vec<Token>),
    /// Automatic, or with no sender that can be trusted or answered.
    Ignored(&'static str),
}

#[derive(Debug)]
pub struct Letter {
    /// A hash of the sender, Message-ID, Date, tokens and typed text: the same for a mail that is delivered twice.
    pub id: String,
    pub from: Address,
    /// Whatever in the subject has a token's shape.
    pub subject_tokens: Vec<Token>,
    pub reply_token: Option<Token>,
    pub subject_command: Option<Command>,
    pub body: Result<Typed, Problem>,
    /// A hash of the typed text alone, by which a robot that always says the same is known.
    pub wording: String,
}

#[derive(Debug, Default)]
pub struct Typed {
    /// A list of tries for each step.
    pub lists: Vec<Vec<Written>>,
    pub commands: Vec<Command>,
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
