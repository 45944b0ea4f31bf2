//! A moderator's orders. They are the command line's subcommands, and travel to a running daemon as JSON.

use clap::{Args, Subcommand, ValueEnum};
use serde::{Deserialize, Serialize};

use super::{Address, GameId};

/// What a moderator can look at. It is read from a snapshot, and holds up no move.
#[derive(Clone, Debug, Subcommand, Serialize, Deserialize)]
pub enum Inquiry {
    /// Show the club's totals and the daemon's health
    Status {
        /// Fail if the daemon is not running, or is in trouble
        #[arg(long)]
        check: bool,
    },
    /// List the running games
    Games {
        /// List the finished ones too
        #[arg(long)]
        all: bool,
    },
    /// List the players
    Players,
    /// Show a game and its history; of a running one, only what both sides know
    Show {
        game: GameId,
        /// Show hidden moves and all mails too. This is recorded, and told to both players
        #[arg(long)]
        reveal: bool,
    },
    /// List every mail in and out, and what became of it; of running games, only what both sides know of
    Trace {
        /// Only the mail of this game
        #[arg(long)]
        game: Option<GameId>,
        /// Only the mail from and to this name or address
        #[arg(long, value_name = "WHO")]
        player: Option<String>,
        /// List all of it. This is recorded in each game concerned, and told to its players
        #[arg(long)]
        reveal: bool,
    },
    /// Read every record, and fail if any is damaged
    Verify,
}

#[derive(Clone, Debug, Subcommand, Serialize, Deserialize)]
pub enum Order {
    /// Start a game
    Start(Pairing),
    /// Stop a game's clock
    Pause { game: GameId },
    /// Set a paused game's clock going again
    Resume { game: GameId },
    /// Give a player more time
    Extend {
        game: GameId,
        #[arg(value_parser = clap::value_parser!(u16).range(1..))]
        days: u16,
        /// A name or address [default: the player on turn]
        #[arg(long)]
        player: Option<String>,
    },
    /// End a game with a result
    Adjudicate { game: GameId, result: Verdict },
    /// End a game without a result
    Abort { game: GameId },
    /// Send both players their current notice again
    Resend { game: GameId },
    /// Shut a player out of the club
    Ban {
        /// A name or address
        player: String,
        /// Let the player in again
        #[arg(long)]
        lift: bool,
    },
    /// Look after mail that has not been sent yet
    #[command(subcommand)]
    Outbox(OutboxOrder),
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
