//! A moderator's orders as they are typed.

use clap::{Args, Subcommand, ValueEnum};
use lagmail_rules::{Ending, Reason, Side};

use super::{Export, Inquiry, Instruction};
use crate::model::{Action, Address, FullName, GameId, Name, NewFullName, Order, Pairing};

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
    /// Stop the clock of a game, of all games of a tournament, or of one player in all their games
    Pause(Clocks),
    /// Set a paused game, tournament or player going again
    Resume(Clocks),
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
        #[command(flatten)]
        result: Decision,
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
        #[command(flatten)]
        result: Decision,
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
    /// Make someone a member, and mail them a welcome
    Admit { address: Address },
    /// Mend, export or erase a player's record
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
#[command(group = clap::ArgGroup::new("whose").args(["game", "player"]).required(true))]
pub struct Clocks {
    game: Option<GameId>,
    /// A name or address, in place of the game
    #[arg(long, value_name = "WHO")]
    player: Option<String>,
    #[command(flatten)]
    why: OptionalReason,
}

#[derive(Args)]
pub struct OptionalReason {
    /// Why; it is logged, and mailed to those concerned, opponents included
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Change a player's address or name
    #[command(group = clap::ArgGroup::new("change").args(["address", "name", "full_name"]).required(true).multiple(true))]
    Set {
        /// A name or address
        #[arg(value_name = "WHO")]
        player: String,
        /// The address to write to. The old one no longer counts as theirs
        #[arg(long)]
        address: Option<Address>,
        /// The short name that commands take. One that cannot be a short name is taken as the full name
        #[arg(long, value_parser = any_name)]
        name: Option<AnyName>,
        /// The name that others see, or "off"
        #[arg(long, value_name = "NAME")]
        full_name: Option<FullName>,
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
    /// Print all that the club holds about one person; of a running game, only what both sides know
    Export {
        /// A name or address
        #[arg(value_name = "WHO")]
        player: String,
    },
    /// Resign a player's games and erase their names and addresses, as `forget me` does. It cannot be undone
    Forget {
        /// A name or address
        #[arg(value_name = "WHO")]
        player: String,
    },
}

#[derive(Clone)]
pub enum AnyName {
    Short(Name),
    Full(FullName),
}

fn any_name(text: &str) -> Result<AnyName, <FullName as std::str::FromStr>::Err> {
    text.parse().map(AnyName::Short).or_else(|_| text.parse().map(AnyName::Full))
}

fn set_player(player: String, address: Option<Address>, name: Option<AnyName>, full_name: Option<FullName>) -> Action {
    let (name, full_name) = match name {
        Some(AnyName::Short(short)) => (Some(short), full_name),
        Some(AnyName::Full(full)) => (None, full_name.or(Some(full))),
        None => (None, full_name),
    };
    let full_name = full_name.map(|name| if name.as_str() == "off" { NewFullName::Off } else { NewFullName::To(name) });
    Action::SetPlayer { player, address, name, full_name }
}

#[derive(Clone, Copy, ValueEnum)]
enum GameResult {
    #[value(name = "1-0")]
    White,
    #[value(name = "0-1")]
    Black,
    #[value(name = "1/2-1/2", aliases = ["draw", "½-½", "1⁄2-1⁄2"])]
    Draw,
    #[value(name = "0-0")]
    Neither,
}

#[derive(Args)]
pub struct Decision {
    result: GameResult,
    /// A win is by forfeit: it is shown as such, and not rated
    #[arg(long)]
    forfeit: bool,
}

impl Decision {
    fn ending(&self) -> Ending {
        let reason = if self.forfeit { Reason::Forfeit } else { Reason::Adjudication };
        match self.result {
            GameResult::White => Ending::win(Side::White, reason),
            GameResult::Black => Ending::win(Side::Black, reason),
            GameResult::Draw => Ending::without_winner(Reason::Adjudication),
            GameResult::Neither => Ending::without_winner(Reason::DoubleForfeit),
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

impl From<OrderCommand> for Instruction {
    fn from(command: OrderCommand) -> Instruction {
        use OrderCommand::*;
        let (action, reason) = match command {
            Start { id, white, black, rules, fen } => (Action::Start(Pairing { id, white, black, rules, fen }), None),
            Pause(Clocks { game: Some(game), why, .. }) => (Action::Pause(game), why.reason),
            Pause(Clocks { player, why, .. }) => (Action::PausePlayer(player.unwrap_or_default()), why.reason),
            Resume(Clocks { game: Some(game), why, .. }) => (Action::Resume(game), why.reason),
            Resume(Clocks { player, why, .. }) => (Action::ResumePlayer(player.unwrap_or_default()), why.reason),
            Admit { address } => (Action::Admit(address), None),
            Extend { game, days, player, why } => (Action::Extend { game, days, player }, why.reason),
            Adjudicate { game, result, why } => (Action::Adjudicate { game, ending: result.ending() }, why.reason),
            Abort { game, why } => (Action::Abort(game), why.reason),
            Correct { game, result, reason } => (Action::Correct { game, ending: result.ending() }, Some(reason)),
            Reopen { game, reason } => (Action::Reopen(game), Some(reason)),
            Enter { tournament, player, why } => (Action::Enter { tournament, player }, why.reason),
            Withdraw { tournament, player, why } => (Action::Withdraw { tournament, player }, why.reason),
            Player(PlayerCommand::Set { player, address, name, full_name, why }) => {
                (set_player(player, address, name, full_name), why.reason)
            }
            Player(PlayerCommand::Forget { player }) => (Action::Forget(player), None),
            Player(PlayerCommand::Export { player }) => return Instruction::Export(Export::Player(player)),
            Player(PlayerCommand::Merge { player, into, why }) => (Action::Merge { player, into }, why.reason),
            Resend { game } => (Action::Resend(game), None),
            Ban { player, lift: false, why } => (Action::Ban(player), why.reason),
            Ban { player, lift: true, why } => (Action::LiftBan(player), why.reason),
            Outbox(OutboxCommand::Retry) => (Action::RetryMail, None),
            Outbox(OutboxCommand::Drop { mail }) => (Action::DropMail(mail), None),
            Outbox(OutboxCommand::List { reveal }) => return Instruction::Inquiry(Inquiry::Outbox { reveal }),
        };
        Instruction::Order(Order { action, reason })
    }
}
