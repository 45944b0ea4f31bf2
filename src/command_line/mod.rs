//! The commands as they are typed, in a shell or behind `order:` in a mail. Their doc comments are the help.

mod inquiry;
pub mod mailed;
mod orders;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use encoding_rs::Encoding;

use crate::model::{GameId, Order};
pub use inquiry::{GameFilter, GameState, Inquiry, PlayerState};
pub use orders::OrderCommand;

/// What a moderator wants of the club, where that needs no file.
pub enum Instruction {
    Order(Order),
    Inquiry(Inquiry),
    Export(Export),
}

#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub enum Export {
    Pgn(GameFilter),
    Trf(GameId),
    /// All that the club holds about the player of that name or address.
    Player(String),
}

/// Moderates Lag Chess and other correspondence chess by email
#[derive(Parser)]
#[command(name = "lagmail", version)]
pub struct Cli {
    /// The config file [default: lagmail.toml if it exists, or else /etc/lagmail/lagmail.toml]
    #[arg(long, short, global = true, value_name = "FILE", env = "LAGMAIL_CONFIG")]
    pub config: Option<PathBuf>,
    /// Print tables and logs as JSON
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: CliCommand,
}

#[derive(Subcommand)]
pub enum CliCommand {
    /// Mail in Betza's sample game, and show what each side receives
    Demo {
        /// Leave both players' mailboxes in this new folder
        #[arg(long, value_name = "DIR")]
        keep: Option<PathBuf>,
        /// Instead, let a small club play, and write its site into this folder
        #[arg(long, value_name = "DIR", conflicts_with = "keep")]
        site: Option<PathBuf>,
    },
    /// Play in the terminal, through a daemon of its own
    Play {
        /// A rules phrase; against the computer it may hold "as black" and "level 1" to "level 3"
        rules: Vec<String>,
        /// Play against the computer, instead of both sides
        #[arg(long)]
        computer: bool,
    },
    /// Write a commented config
    Init {
        /// Where to write it [default: the --config file, or lagmail.toml]
        file: Option<PathBuf>,
    },
    /// Try the config, the state folder, TLS and both logins
    Check {
        /// Also send a mail to the service's own address, and wait for it
        #[arg(long)]
        round_trip: bool,
    },
    /// Run the daemon
    Run {
        /// Handle what waits, send what is due, and exit
        #[arg(long)]
        once: bool,
    },
    /// Make the running daemon read its config again, and fail if it rejects it
    Reload,
    #[command(flatten)]
    Inquiry(Inquiry),
    #[command(flatten)]
    Order(OrderCommand),
    /// Write a consistent backup, whether or not the daemon runs
    Backup {
        file: PathBuf,
        /// Write what a damaged store still holds, without checking that it is whole
        #[arg(long)]
        salvage: bool,
    },
    /// Give disk space back now, and erase what is left of deleted records
    Compact,
    /// Rebuild an empty state folder from a backup
    Restore { file: PathBuf },
    /// Print the finished games as PGN
    Pgn(GameFilter),
    /// Print a tournament in FIDE's report format
    Trf { tournament: GameId },
    /// Mail a text file to all members; its first line is the subject
    Announce {
        file: PathBuf,
        /// Only to those in this tournament
        #[arg(long, visible_alias = "event", value_name = "ID")]
        tournament: Option<GameId>,
        /// Say who would get it, and send nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Take in a club's list of members, or its games
    #[command(subcommand)]
    Import(ImportCommand),
    /// Write the club's public site, or bring it up to date
    Publish { folder: PathBuf },
    /// List the variants and armies
    Variants,
    /// Count the move sequences of a given length
    Perft {
        variant: String,
        #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
        depth: u32,
        /// The position to count from
        #[arg(long)]
        fen: Option<String>,
    },
    /// Write the man page and shell completions into a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

#[derive(Subcommand)]
pub enum ImportCommand {
    /// Make members of the people in a CSV file; it needs a column of addresses
    Members {
        #[command(flatten)]
        source: ImportSource,
        /// Mail a welcome to each who has not had one
        #[arg(long)]
        welcome: bool,
    },
    /// Add the games of a PGN file to the archive, and let its unfinished ones go on
    Games(ImportSource),
}

#[derive(Args)]
pub struct ImportSource {
    pub file: PathBuf,
    /// Say what would be taken, and change nothing
    #[arg(long)]
    pub dry_run: bool,
    /// How the file is saved, such as windows-1252
    #[arg(long, value_name = "NAME", default_value = "utf-8", value_parser = encoding)]
    pub encoding: &'static Encoding,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or("use a name such as utf-8, windows-1252 or windows-1251")
}
