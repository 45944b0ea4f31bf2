//! What a player can ask for by mail, besides playing.

use serde::{Deserialize, Serialize};

use super::Address;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    Rules(String),
    Games,
    Seeks,
    Ratings,
    Standings(String),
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
    Leave(u32),
    Back,
    /// Asks for a new main address; `MoveTo` is then confirmed from there.
    Address(String),
    MoveTo(Address),
    Alias(Address),
    Forget,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Html,
    Plain,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Usage {
    pub example: &'static str,
    pub meaning: &'static str,
}

impl Usage {
    pub fn keyword(&self) -> &'static str {
        self.example.split([' ', ':']).next().unwrap_or_default()
    }
}

const fn usage(example: &'static str, meaning: &'static str) -> Usage {
    Usage { example, meaning }
}

/// Every command. The parser knows no keyword that is not here, and `help` prints this list.
pub const USAGE: &[Usage] = &[
    usage("status", "send the game's current notice again"),
    usage("draw", "offer a draw, or accept the one on offer"),
    usage("resign", "give up the game"),
    usage("say: good luck", "pass a line to your opponent"),
    usage("replay", "get a finished game as a page to step through"),
    usage("rematch", "offer a finished game again, colours swapped"),
    usage(
        "challenge friend@example.net lag 2 as white",
        "invite an address, a name or the computer; rules and colour are optional",
    ),
    usage("accept", "take up an invitation"),
    usage("decline", "turn down an invitation or a draw"),
    usage("seek third runner", "play the next person who seeks the same rules"),
    usage("seeks", "list the open seeks"),
    usage("cancel", "withdraw your seeks and challenges"),
    usage("games", "list your games, most urgent first"),
    usage("rules lines of relay", "explain a variant; alone, list them all"),
    usage("ratings", "show the rating lists"),
    usage("standings", "show the tournament tables; add an id for just one"),
    usage("leave 5 days", "stop all your clocks"),
    usage("back", "end your leave early"),
    usage("name Ada", "choose the name that others see"),
    usage("timezone Europe/Berlin", "show deadlines in your zone"),
    usage("plain", "get mail as text only"),
    usage("html", "get mail with pictures"),
    usage("address new@example.org", "change the address that we write to"),
    usage("stop", "get no more invitations"),
    usage("start", "get invitations again"),
    usage("forget me", "erase your name and addresses"),
    usage("confirm", "carry out the request that a mail asks about"),
    usage("help", "get this list"),
];
