//! The command line.

mod archive;
mod check;
mod demo;
mod logging;
mod manual;
mod play;
mod report;
mod scratch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use lagmail_rules::{Position, Rules};

use crate::config::{Config, TEMPLATE, load_catalog};
use crate::daemon::{self, control};
use crate::model::{Order, Table};

const LOCAL_CONFIG: &str = "lagmail.toml";
const SYSTEM_CONFIG: &str = "/etc/lagmail/lagmail.toml";

/// Moderates Lag Chess and other correspondence chess by email
#[derive(Parser)]
#[command(name = "lagmail", version)]
struct Cli {
    /// The config file [default: lagmail.toml if it exists, or else /etc/lagmail/lagmail.toml]
    #[arg(long, short, global = true, value_name = "FILE", env = "LAGMAIL_CONFIG")]
    config: Option<PathBuf>,
    /// Print tables and logs as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Mail in Betza's sample game, and show what each side receives
    Demo {
        /// Leave both players' mailboxes in this new folder
        #[arg(long, value_name = "DIR")]
        keep: Option<PathBuf>,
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
    #[command(flatten)]
    Order(Order),
    /// Write a consistent backup, whether or not the daemon runs
    Backup { file: PathBuf },
    /// Rebuild an empty state folder from a backup
    Restore { file: PathBuf },
    /// Print all finished games as PGN
    Pgn,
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

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    logging::start(cli.json, matches!(cli.command, Command::Run { .. }));
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output has gone, as `head` does.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::FAILURE
        }
        Err(error) => {
            eprintln!("lagmail: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { config: named, json, command }: Cli) -> Result<()> {
    let found = named
        .clone()
        .or_else(|| [LOCAL_CONFIG, SYSTEM_CONFIG].map(PathBuf::from).into_iter().find(|path| path.exists()));
    let config = || Config::load(found.as_deref().unwrap_or(LOCAL_CONFIG.as_ref()));
    let out = &mut io::stdout();
    match command {
        Command::Demo { keep } => demo::run(keep.as_deref(), out),
        Command::Play { rules, computer } => play::run(&rules.join(" "), computer, named.as_deref(), out),
        Command::Init { file } => {
            let path = file.or(named).unwrap_or_else(|| LOCAL_CONFIG.into());
            let created = std::fs::File::create_new(&path).and_then(|mut file| file.write_all(TEMPLATE.as_bytes()));
            created.with_context(|| format!("cannot write a new config at {}", path.display()))?;
            Ok(writeln!(out, "Wrote {0}. Edit it, then run: lagmail check --config {0}", path.display())?)
        }
        Command::Check { round_trip } => check::run(Arc::new(config()?), round_trip, out),
        Command::Run { once } => daemon::run(config()?, once),
        Command::Order(order) => {
            let mut answer = Vec::new();
            control::call(&Arc::new(config()?), control::Call::Order(order), &mut answer)?;
            report::print(&serde_json::from_slice::<control::Report>(&answer)?.map_err(anyhow::Error::msg)?, json, out)
        }
        Command::Backup { file } => archive::backup(&Arc::new(config()?), &file, out),
        Command::Restore { file } => archive::restore(&config()?, &file, out),
        Command::Pgn => archive::pgn(&Arc::new(config()?), out),
        Command::Variants => report::print(&[Table::of_variants(&load_catalog(found.as_deref())?)], json, out),
        Command::Perft { variant, depth, fen } => {
            let rules = Rules::from_phrase(&variant, &load_catalog(named.as_deref())?);
            let variant =
                rules.with_context(|| format!("{variant:?} is no variant; `lagmail variants` lists them"))?.variant;
            let position = fen
                .map_or_else(|| Ok(Position::start(&variant)), |fen| Position::from_fen(&variant, &fen))
                .context("--fen")?;
            Ok(writeln!(out, "{}", position.perft(&variant, depth))?)
        }
        Command::Manual { folder } => manual::write(&folder),
    }
}
