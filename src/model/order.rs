//! A moderator's orders. They are the command line's subcommands, and travel to a running daemon as JSON.

use clap::{Args, Subcommand, ValueEnum};
use lagmail_rules::Side;
use serde::{Deserialize, Serialize};

use super::{Address, GameId, Name};

#[derive(Clone, Debug, Subcommand, Serialize, Deserialize)]
pub enum Order {
    /// Start a game
    Start(Pairing),
    /// Stop the clock of a game, or of all games of a tournament
    Pause {
        game: GameId,
        #[command(flatten)]
        why: Why,
    },
    /// Set a paused game or tournament going again
    Resume {
        game: GameId,
        #[command(flatten)]
        why: Why,
    },
    /// Give a player more time
    Extend {
        game: GameId,
        #[arg(value_parser = clap::value_parser!(u16).range(1..))]
        days: u16,
        /// A name or address [default: the player on turn]
        #[arg(long)]
        player: Option<String>,
        #[command(flatten)]
        why: Why,
    },
    /// End a game with a result
    Adjudicate {
        game: GameId,
        result: Verdict,
        #[command(flatten)]
        why: Why,
    },
    /// End a game or a whole tournament without a result
    Abort {
        game: GameId,
        #[command(flatten)]
        why: Why,
    },
    /// Change a finished game's result; ratings and standings follow
    Correct {
        game: GameId,
        result: Verdict,
        /// Why; it is logged, and mailed to both players
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Undo a flag, a resignation or your own decision, and let the game go on
    Reopen {
        game: GameId,
        /// Why; it is logged, and mailed to both players
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Enter a player in a tournament, even after its start
    Enter {
        tournament: GameId,
        /// An address, or a player's name
        #[arg(value_name = "ADDRESS")]
        player: String,
        #[command(flatten)]
        why: Why,
    },
    /// Take a player out of a tournament
    Withdraw {
        tournament: GameId,
        /// A name or address
        #[arg(value_name = "WHO")]
        player: String,
        #[command(flatten)]
        why: Why,
    },
    /// Mend a player's record
    #[command(subcommand)]
    Player(PlayerOrder),
    /// The command line has a form of its own for this, which reads the text from a file.
    #[command(skip)]
    Announce { text: String, tournament: Option<GameId>, dry_run: bool },
    /// `lagmail publish` gives this before it writes a site.
    #[command(skip)]
    OpenSite,
    /// Send both players their current notice again
    Resend { game: GameId },
    /// Shut a player out of the club
    Ban {
        /// A name or address
        player: String,
        /// Let the player in again
        #[arg(long)]
        lift: bool,
        #[command(flatten)]
        why: Why,
    },
    /// Look after mail that has not been sent yet
    #[command(subcommand)]
    Outbox(OutboxOrder),
}

#[derive(Clone, Debug, Args, Serialize, Deserialize)]
pub struct Why {
    /// Why; it is logged, and mailed to those concerned
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Clone, Debug, Subcommand, Serialize, Deserialize)]
pub enum PlayerOrder {
    /// Change a player's address or name
    #[command(group = clap::ArgGroup::new("change").args(["address", "name"]).required(true).multiple(true))]
    Set {
        /// A name or address
        #[arg(value_name = "WHO")]
        player: String,
        /// The address to write to. The old one no longer counts as theirs
        #[arg(long)]
        address: Option<Address>,
        /// The name that others see
        #[arg(long)]
        name: Option<Name>,
        #[command(flatten)]
        why: Why,
    },
    /// Give one player's games, results and addresses to another, who is the same person
    Merge {
        /// The record that goes
        #[arg(value_name = "WHO")]
        player: String,
        /// The record that stays
        into: String,
        #[command(flatten)]
        why: Why,
    },
}

impl Order {
    pub fn reason(&self) -> Option<&str> {
        match self {
            Order::Correct { reason, .. } | Order::Reopen { reason, .. } => Some(reason),
            Order::Pause { why, .. }
            | Order::Resume { why, .. }
            | Order::Extend { why, .. }
            | Order::Adjudicate { why, .. }
            | Order::Abort { why, .. }
            | Order::Enter { why, .. }
            | Order::Withdraw { why, .. }
            | Order::Ban { why, .. }
            | Order::Player(PlayerOrder::Set { why, .. } | PlayerOrder::Merge { why, .. }) => why.reason.as_deref(),
            Order::Start(_) | Order::OpenSite | Order::Resend { .. } | Order::Announce { .. } | Order::Outbox(_) => {
                None
            }
        }
    }
}

#[derive(Clone, Debug, Args, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pairing {
    /// A new id for the game
    pub id: GameId,
    /// White's address
    pub white: Address,
    /// Black's address
    pub black: Address,
    /// A rules phrase, such as "lines-of-relay lag 2"
    #[arg(long, default_value = "chess lag 1")]
    #[serde(default)]
    pub rules: String,
    /// The position to start from
    #[arg(long)]
    pub fen: Option<String>,
}

#[derive(Clone, Copy, Debug, ValueEnum, Serialize, Deserialize)]
pub enum Verdict {
    #[value(name = "1-0")]
    White,
    #[value(name = "0-1")]
    Black,
    #[value(name = "1/2-1/2", alias = "draw")]
    Draw,
}

impl Verdict {
    pub fn winner(self) -> Option<Side> {
        match self {
            Verdict::White => Some(Side::White),
            Verdict::Black => Some(Side::Black),
            Verdict::Draw => None,
        }
    }
}

#[derive(Clone, Debug, Subcommand, Serialize, Deserialize)]
pub enum OutboxOrder {
    /// List the waiting mail; of running games, only what both sides know of
    List {
        /// List all of it. This is recorded in each game concerned, and told to its players
        #[arg(long)]
        reveal: bool,
    },
    /// Try all waiting mail now
    Retry,
    /// Give up on one mail, or on all mail to one address
    Drop {
        /// An id from the list, or an address
        mail: String,
    },
}
