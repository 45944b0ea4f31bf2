//! What a player can ask for by mail, besides playing.

use serde::{Deserialize, Serialize};

use super::{Address, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Resign,
    Draw,
    Say(String),
    Status,
    Replay,
    Rematch,
    Confirm,
    Accept,
    Decline,
    Help,
    /// The keyword of the command to explain.
    HelpOn(String),
    /// The mail's tries are shown as they were read, and not played.
    Preview,
    Rules(String),
    Games,
    Seeks,
    Ratings,
    Standings(String),
    Tournaments,
    /// Words for the moderator.
    Moderator(String),
    Request(Request),
}

/// A command that changes something and belongs to no game, so that without a token it needs confirming.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Challenge {
        opponent: String,
        phrase: String,
    },
    Seek(String),
    Cancel,
    Name(String),
    Timezone(String),
    Format(Format),
    Invitations(bool),
    Careful(bool),
    Leave(u32),
    Back,
    /// Asks for a new main address; `MoveTo` is then confirmed from there.
    Address(String),
    MoveTo(Address),
    Alias(Address),
    /// Takes in the player at that address; `JoinInto` is then confirmed from there.
    Join(Address),
    JoinInto(PlayerId),
    /// Enters the tournament of that id.
    Enter(String),
    Withdraw(String),
    Announcements(bool),
    Forget,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Html,
    Plain,
}

/// A command as `help` shows it. What it means is the message `usage-KEYWORD`.
#[derive(Debug, PartialEq, Eq)]
pub struct Usage {
    pub example: &'static str,
}

impl Usage {
    pub fn keyword(&self) -> &'static str {
        self.example.split([' ', ':']).next().unwrap_or_default()
    }
}

const fn usage(example: &'static str) -> Usage {
    Usage { example }
}

/// Every command. The parser knows no keyword that is not here, and `help` prints this list.
pub const USAGE: &[Usage] = &[
    usage("status"),
    usage("preview: e2-e4, d2-d4"),
    usage("careful on"),
    usage("draw"),
    usage("resign"),
    usage("say: good luck"),
    usage("replay"),
    usage("rematch"),
    usage("challenge friend@example.net lag 2 as white"),
    usage("accept"),
    usage("decline"),
    usage("seek third runner"),
    usage("seeks"),
    usage("cancel"),
    usage("games"),
    usage("rules lines of relay"),
    usage("ratings"),
    usage("standings"),
    usage("tournaments"),
    usage("join spring"),
    usage("withdraw spring"),
    usage("moderator: please stop my clock"),
    usage("announcements off"),
    usage("leave 5 days"),
    usage("back"),
    usage("name Ada"),
    usage("timezone Europe/Berlin"),
    usage("plain"),
    usage("html"),
    usage("address new@example.org"),
    usage("stop"),
    usage("start"),
    usage("forget me"),
    usage("confirm"),
    usage("help"),
];
