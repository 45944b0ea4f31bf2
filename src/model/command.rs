//! What a player can ask for by mail, besides playing.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Address, PlanLine, PlayerId, is_default};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Resign,
    Draw,
    Say(String),
    Status,
    Replay,
    /// Of the game with that id.
    StatusOf(String),
    ReplayOf(String),
    Review,
    ReviewOf(String),
    /// Lines to add to the plan. With none, it is only shown.
    Plan(Vec<PlanLine>),
    PlanOff,
    /// `None` clears it.
    Note(Option<String>),
    /// Days for the opponent's clock.
    Give(u16),
    Abort,
    Desk,
    Players,
    /// Of the player with that name, or of the sender.
    Profile(String),
    History,
    /// Of the game with that id, or of all the sender's.
    Pgn(String),
    Rematch,
    Confirm,
    Accept,
    Decline,
    Help,
    /// The topic, or the keyword of the command, to explain.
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

impl Command {
    /// Whether it means nothing without a game.
    pub fn needs_a_game(&self) -> bool {
        use Command::*;
        matches!(
            self,
            Resign
                | Draw
                | Say(_)
                | Replay
                | Review
                | Rematch
                | Accept
                | Decline
                | Preview
                | Plan(_)
                | PlanOff
                | Note(_)
                | Give(_)
                | Abort
        )
    }
}

/// A command that changes something and belongs to no game, so that without a token it needs confirming.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Challenge {
        opponent: String,
        phrase: String,
        /// For the invitation.
        #[serde(default, skip_serializing_if = "is_default")]
        words: Option<String>,
    },
    Seek(String),
    Cancel,
    /// By its number, by the opponent's name or address, or as `seek`.
    CancelOne(String),
    /// At that hour, or no more.
    DailyDesk(Option<u8>),
    Receipts(bool),
    LeaveFrom {
        days: u32,
        from: Date,
    },
    Name(String),
    Timezone(String),
    Language(String),
    Notation(String),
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
    Private(bool),
    Forget,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Html,
    Plain,
}
