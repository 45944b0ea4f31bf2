//! A moderator's orders, and what comes of them.

use lagmail_rules::{Ending, Side};
use serde::{Deserialize, Serialize};

use super::{Address, GameId, Name};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub action: Action,
    /// It is logged, and mailed to those concerned.
    pub reason: Option<String>,
}

/// A player is named by their name or an address. `Pause`, `Resume` and `Abort` take a tournament's id too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Action {
    Start(Pairing),
    Pause(GameId),
    Resume(GameId),
    Abort(GameId),
    /// With no player, the one on turn gets the days.
    Extend {
        game: GameId,
        days: u16,
        player: Option<String>,
    },
    Adjudicate {
        game: GameId,
        winner: Option<Side>,
    },
    Correct {
        game: GameId,
        winner: Option<Side>,
    },
    Reopen(GameId),
    Resend(GameId),
    Enter {
        tournament: GameId,
        player: String,
    },
    Withdraw {
        tournament: GameId,
        player: String,
    },
    SetPlayer {
        player: String,
        address: Option<Address>,
        name: Option<Name>,
    },
    Merge {
        player: String,
        into: String,
    },
    Ban(String),
    LiftBan(String),
    Announce {
        text: String,
        tournament: Option<GameId>,
        dry_run: bool,
    },
    /// Tells the members that there is a site, unless they know.
    OpenSite,
    RetryMail,
    /// By its id, or all mail to one address.
    DropMail(String),
}

impl From<Action> for Order {
    fn from(action: Action) -> Order {
        Order { action, reason: None }
    }
}

/// A game that the moderator sets up, by an order or in the config.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    pub id: GameId,
    pub white: Address,
    pub black: Address,
    #[serde(default)]
    pub rules: String,
    pub fen: Option<String>,
}

/// What an order has done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Started(GameId),
    GamePaused,
    GameResumed,
    Extended {
        player: Name,
        days: u16,
    },
    Ended {
        game: GameId,
        ending: Ending,
    },
    Corrected {
        game: GameId,
        from: Ending,
        to: Ending,
    },
    Reopened {
        game: GameId,
        mover: Side,
    },
    Resent(GameId),
    TournamentPaused {
        tournament: GameId,
        running_games: usize,
    },
    TournamentResumed {
        tournament: GameId,
        running_games: usize,
    },
    TournamentAborted(GameId),
    Entered {
        player: Name,
        tournament: GameId,
    },
    Withdrawn {
        player: Name,
        tournament: GameId,
    },
    PlayerSet {
        player: Name,
        address: Option<Address>,
    },
    Merged {
        player: Name,
        into: Name,
    },
    Banned(Name),
    /// No member has that address, so it may be mistyped.
    StrangerBanned(String),
    BanLifted(Name),
    Announced(Circulation),
    WouldAnnounce(Circulation),
    /// So many members are not yet named on it.
    SiteOpened {
        unnamed: usize,
    },
    MailRetried,
    MailDropped(String),
}

/// Whom an announcement reaches.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Circulation {
    pub subject: String,
    pub recipients: Vec<Name>,
    pub opted_out: usize,
    /// How many days the quota spreads it over, if more than one.
    pub days: Option<usize>,
}
