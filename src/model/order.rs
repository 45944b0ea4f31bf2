//! A moderator's orders, and what comes of them.

use lagmail_rules::{Ending, Side};
use serde::{Deserialize, Serialize};

use super::{Address, FullName, GameId, GameTaken, ImportedGame, MemberRow, MembersTaken, Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub action: Action,
    /// It is logged, and mailed to those concerned.
    pub reason: Option<String>,
}

/// A player is named by their name or an address. `Pause`, `Resume` and `Abort` take a tournament's id too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Start(Pairing),
    Pause(GameId),
    Resume(GameId),
    Abort(GameId),
    PausePlayer(String),
    ResumePlayer(String),
    /// With no player, the one on turn gets the days.
    Extend {
        game: GameId,
        days: u16,
        player: Option<String>,
    },
    Adjudicate {
        game: GameId,
        ending: Ending,
    },
    Correct {
        game: GameId,
        ending: Ending,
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
        full_name: Option<NewFullName>,
    },
    Forget(String),
    Admit(Address),
    ImportMembers {
        rows: Vec<MemberRow>,
        welcome: bool,
        dry_run: bool,
    },
    /// A file's games come a few at a time, so that they hold up no move.
    ImportGames {
        games: Vec<ImportedGame>,
        /// Earlier ones of this file have been taken, and so it is in the log.
        is_logged: bool,
        dry_run: bool,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NewFullName {
    To(FullName),
    Off,
}

impl Action {
    /// Whether it makes sense in a club that has never run.
    pub fn may_come_first(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Start(_) | Admit(_) | ImportMembers { .. } | ImportGames { .. } | Announce { .. } | SetPlayer { .. }
        )
    }
}

impl From<Action> for Order {
    fn from(action: Action) -> Order {
        Order { action, reason: None }
    }
}

/// A game that the moderator sets up, by an order or in the config.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
        /// They were paired by the old result.
        has_later_rounds: bool,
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
        full_name: Option<FullName>,
    },
    PlayerPaused(Name),
    PlayerResumed(Name),
    Forgotten {
        player: FullName,
        address: Option<Address>,
    },
    Admitted(Address),
    MembersImported(MembersTaken),
    /// For each game, in order.
    GamesImported(Vec<GameTaken>),
    Merged {
        player: FullName,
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

/// An order that came by mail, and waits to be confirmed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MailedOrder {
    /// As it was typed.
    pub line: String,
    pub order: Order,
    /// What it would have done when it was asked about. It is not carried out if it would now do something else.
    pub foreseen: Effect,
}

impl MailedOrder {
    pub fn admission(address: &Address) -> MailedOrder {
        let order = Action::Admit(address.clone()).into();
        MailedOrder { line: format!("admit {address}"), order, foreseen: Effect::Admitted(address.clone()) }
    }

    pub fn is_admission(&self) -> bool {
        matches!(self.order.action, Action::Admit(_))
    }

    pub fn may_end_a_game(&self) -> bool {
        use Action::*;
        matches!(self.order.action, Abort(_) | Adjudicate { .. } | Withdraw { .. } | Forget(_))
    }
}

/// What became of a line that gave an order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OrderOutcome {
    pub line: String,
    /// A refusal is as the command line prints it.
    pub outcome: Result<Effect, String>,
}

/// The orders of one mail, from their confirmation until the last has been carried out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ConfirmedOrders {
    pub by: PlayerId,
    pub left: Vec<MailedOrder>,
    pub outcomes: Vec<OrderOutcome>,
}
