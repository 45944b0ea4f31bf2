//! What a moderator can look at. It is read from a snapshot, and holds up no move.

use clap::{Args, Subcommand, ValueEnum};
use serde::{Deserialize, Serialize};

use crate::model::GameId;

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
        #[command(flatten)]
        filter: GameFilter,
    },
    /// List the players
    Players {
        /// Only those in this tournament
        #[arg(long, visible_alias = "event", value_name = "ID")]
        tournament: Option<GameId>,
        /// Only this name or address
        #[arg(long, value_name = "WHO")]
        player: Option<String>,
        /// Only those in this state
        #[arg(long)]
        state: Option<PlayerState>,
    },
    /// List the tournaments
    Tournaments,
    /// Show a tournament's table and crosstable
    Standings { tournament: GameId },
    /// Show the rating lists
    Ratings,
    /// List the orders that were given, by whom, and why
    Log,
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
    /// The command line has this among its orders for the outbox.
    #[command(skip)]
    Outbox { reveal: bool },
    /// Read every record, and fail if any is damaged
    Verify,
}

#[derive(Clone, Debug, Default, Args, Serialize, Deserialize)]
pub struct GameFilter {
    /// Only the games of this tournament
    #[arg(long, visible_alias = "event", value_name = "ID")]
    pub tournament: Option<GameId>,
    /// Only the games of this name or address
    #[arg(long, value_name = "WHO")]
    pub player: Option<String>,
    /// Only the games in this state
    #[arg(long)]
    pub state: Option<GameState>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum GameState {
    Running,
    Paused,
    /// Over, with a result or without
    Finished,
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
pub enum PlayerState {
    Member,
    OnLeave,
    Paused,
    Bouncing,
    Banned,
    /// They have not answered yet
    Stranger,
}
