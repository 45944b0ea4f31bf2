//! An incoming mail, once it has been read.

use serde::{Deserialize, Serialize};

use super::{Address, Command, Complaint, DeskReply, Language, Token, Typed};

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
    /// `None` if no line has a label.
    pub desk_reply: Option<DeskReply>,
    /// A hash of the typed text without its numbers, by which a robot that always says the same is known.
    pub wording: String,
    /// It has headers of automatic mail that a group or a forwarding rule may have added.
    pub relayed: bool,
    /// The first of ours that its headers name.
    pub language: Option<Language>,
    /// For each language whose command words it holds.
    pub other_readings: Vec<(Language, Reading)>,
}

/// What a mail asks for, where the command words of one language count.
#[derive(Clone, Debug)]
pub struct Reading {
    pub subject_command: Option<Command>,
    pub body: Result<Typed, Complaint>,
    pub desk_reply: Option<DeskReply>,
}

impl Letter {
    /// As it reads for a player who has chosen that language.
    pub fn read_in(mut self, chosen: Option<&Language>) -> Letter {
        let readings = std::mem::take(&mut self.other_readings);
        match readings.into_iter().find(|(language, _)| Some(language) == chosen) {
            Some((_, Reading { subject_command, body, desk_reply })) => {
                Letter { subject_command, body, desk_reply, ..self }
            }
            None => self,
        }
    }

    fn readings(&self) -> impl Iterator<Item = &Typed> {
        let by_game = self.desk_reply.iter().flat_map(|reply| &reply.games).map(|lines| &lines.body);
        by_game.chain([&self.body]).flatten()
    }

    /// It holds moves or commands about which there is nothing to ask.
    pub fn is_clear(&self) -> bool {
        self.readings().any(Typed::is_clear)
    }

    pub fn has_tries(&self) -> bool {
        self.readings().any(|typed| !typed.moves.is_empty())
    }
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
