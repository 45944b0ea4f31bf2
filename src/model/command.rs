//! What a player can ask for by mail, besides playing.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Address, GameId, PlanLine, PlayerId, Setting, is_default};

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
    /// Carries out the requests that the mail which it answers asked about.
    Confirm,
    /// Drops what that mail asked about.
    Dismiss,
    Accept,
    Decline,
    Help,
    /// The topic, or the keyword of the command, to explain.
    HelpOn(String),
    Rules(String),
    Games,
    Seeks,
    Ratings,
    Standings(String),
    Tournaments,
    /// Words for the moderator.
    Moderator(String),
    /// All that the club holds about the sender.
    MyData,
    /// A line of the command line, from a moderator.
    Order(String),
    /// A moderator's words for the player whose message they answer.
    ToCorrespondent(String),
    Request(Request),
}

impl Command {
    /// Whether it is answered along with a game's tries, and not by a mail of its own.
    pub fn belongs_to_a_turn(&self) -> bool {
        use Command::*;
        matches!(self, Resign | Draw | Say(_) | Accept | Decline | Plan(_) | PlanOff | Note(_) | Abort)
    }

    /// Whether it means nothing without a game.
    pub fn needs_a_game(&self) -> bool {
        self.belongs_to_a_turn()
            || matches!(self, Command::Replay | Command::Review | Command::Rematch | Command::Give(_))
    }

    /// Whether it matters which game it is typed for.
    pub fn looks_at_its_game(&self) -> bool {
        self.needs_a_game() || matches!(self, Command::Status | Command::Rules(_) | Command::Moderator(_))
    }

    /// Whether it changes nothing, and only has a mail sent.
    pub fn is_inquiry(&self) -> bool {
        use Command::*;
        let is_of_a_game = matches!(self, Status | StatusOf(_) | Replay | ReplayOf(_) | Review | ReviewOf(_) | Pgn(_));
        let is_list = matches!(self, Desk | Games | History | Tournaments | MyData) || self.names_members();
        is_of_a_game || is_list || matches!(self, Help | HelpOn(_) | Rules(_))
    }

    pub fn names_members(&self) -> bool {
        use Command::*;
        matches!(self, Players | Profile(_) | Ratings | Standings(_) | Seeks)
    }

    pub fn may_end_a_game(&self) -> bool {
        use Command::*;
        matches!(self, Resign | Draw | Accept | Abort | Request(self::Request::Withdraw(_)))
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
    LeaveFrom {
        days: u32,
        from: Date,
    },
    /// From now, with that day included.
    LeaveUntil(Date),
    Name(String),
    /// `None` takes it away.
    FullName(Option<String>),
    Timezone(String),
    Language(String),
    Notation(String),
    Format(Format),
    Leave(u32),
    Back,
    /// Asks for a new main address; `MoveTo` is then confirmed from there.
    Address(String),
    MoveTo(Address),
    Alias(Address),
    /// Takes in the player at that address; `MergeInto` is then confirmed from there.
    Merge(Address),
    MergeInto(PlayerId),
    /// Enters the tournament of that id.
    Join(String),
    Withdraw(String),
    /// Asks for a half-point bye, or takes that back.
    Bye {
        tournament: String,
        round: u32,
        is_wanted: bool,
    },
    /// Asks to be paired again after a forfeit. It is never typed, but is what an answer to our question means.
    PlayOn(GameId),
    Set(Setting, bool),
    Forget,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Html,
    Plain,
}
