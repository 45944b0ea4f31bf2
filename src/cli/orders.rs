//! A moderator's orders as they are typed, and what is printed of their effect.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Subcommand, ValueEnum};
use lagmail_rules::Side;
use serde_json::json;

use super::report;
use crate::daemon::control::{Call, Obeyed};
use crate::model::{Action, Address, GameId, Name, Order, Pairing};
use crate::report::{Inquiry, describe};
use crate::views::TextTable;

#[derive(Subcommand)]
pub enum OrderCommand {
    /// Start a game
    Start {
        /// A new id for the game
        id: GameId,
        /// White's address
        white: Address,
        /// Black's address
        black: Address,
        /// A rules phrase, such as "lines-of-relay lag 2"
        #[arg(long, default_value = "chess lag 1")]
        rules: String,
        /// The position to start from
        #[arg(long)]
        fen: Option<String>,
    },
    /// Stop the clock of a game, or of all games of a tournament
    Pause {
        game: GameId,
        #[command(flatten)]
        why: OptionalReason,
    },
    /// Set a paused game or tournament going again
    Resume {
        game: GameId,
        #[command(flatten)]
        why: OptionalReason,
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
        why: OptionalReason,
    },
    /// End a game with a result
    Adjudicate {
        game: GameId,
        result: GameResult,
        #[command(flatten)]
        why: OptionalReason,
    },
    /// End a game or a whole tournament without a result
    Abort {
        game: GameId,
        #[command(flatten)]
        why: OptionalReason,
    },
    /// Change a finished game's result; ratings and standings follow
    Correct {
        game: GameId,
        result: GameResult,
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
        why: OptionalReason,
    },
    /// Take a player out of a tournament
    Withdraw {
        tournament: GameId,
        /// A name or address
        #[arg(value_name = "WHO")]
        player: String,
        #[command(flatten)]
        why: OptionalReason,
    },
    /// Mend a player's record
    #[command(subcommand)]
    Player(PlayerCommand),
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
        why: OptionalReason,
    },
    /// Look after mail that has not been sent yet
    #[command(subcommand)]
    Outbox(OutboxCommand),
}

#[derive(Args)]
pub struct OptionalReason {
    /// Why; it is logged, and mailed to those concerned
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Subcommand)]
pub enum PlayerCommand {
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
        why: OptionalReason,
    },
    /// Give one player's games, results and addresses to another, who is the same person
    Merge {
        /// The record that goes
        #[arg(value_name = "WHO")]
        player: String,
        /// The record that stays
        into: String,
        #[command(flatten)]
        why: OptionalReason,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum GameResult {
    #[value(name = "1-0")]
    White,
    #[value(name = "0-1")]
    Black,
    #[value(name = "1/2-1/2", alias = "draw")]
    Draw,
}

impl GameResult {
    fn winner(self) -> Option<Side> {
        match self {
            GameResult::White => Some(Side::White),
            GameResult::Black => Some(Side::Black),
            GameResult::Draw => None,
        }
    }
}

#[derive(Subcommand)]
pub enum OutboxCommand {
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

impl From<OrderCommand> for Call {
    fn from(command: OrderCommand) -> Call {
        use OrderCommand::*;
        let (action, reason) = match command {
            Start { id, white, black, rules, fen } => (Action::Start(Pairing { id, white, black, rules, fen }), None),
            Pause { game, why } => (Action::Pause(game), why.reason),
            Resume { game, why } => (Action::Resume(game), why.reason),
            Extend { game, days, player, why } => (Action::Extend { game, days, player }, why.reason),
            Adjudicate { game, result, why } => (Action::Adjudicate { game, winner: result.winner() }, why.reason),
            Abort { game, why } => (Action::Abort(game), why.reason),
            Correct { game, result, reason } => (Action::Correct { game, winner: result.winner() }, Some(reason)),
            Reopen { game, reason } => (Action::Reopen(game), Some(reason)),
            Enter { tournament, player, why } => (Action::Enter { tournament, player }, why.reason),
            Withdraw { tournament, player, why } => (Action::Withdraw { tournament, player }, why.reason),
            Player(PlayerCommand::Set { player, address, name, why }) => {
                (Action::SetPlayer { player, address, name }, why.reason)
            }
            Player(PlayerCommand::Merge { player, into, why }) => (Action::Merge { player, into }, why.reason),
            Resend { game } => (Action::Resend(game), None),
            Ban { player, lift: false, why } => (Action::Ban(player), why.reason),
            Ban { player, lift: true, why } => (Action::LiftBan(player), why.reason),
            Outbox(OutboxCommand::Retry) => (Action::RetryMail, None),
            Outbox(OutboxCommand::Drop { mail }) => (Action::DropMail(mail), None),
            Outbox(OutboxCommand::List { reveal }) => return Call::Inquiry(Inquiry::Outbox { reveal }),
        };
        Call::Order(Order { action, reason })
    }
}

/// The config is named, since an order to the wrong club would otherwise look like a success.
pub(super) fn print(Obeyed { effect, config }: Obeyed, json: bool, out: &mut dyn Write) -> Result<()> {
    if !json {
        return Ok(writeln!(out, "{} (config: {config})", describe(&effect))?);
    }
    let mut table = TextTable::new("result", &["done", "config"]);
    table.push(json!([describe(&effect), config]));
    report::print(table.into(), json, out)
}
