//! The command line.

mod archive;
mod check;
mod confinement;
mod demo;
mod logging;
mod manual;
pub mod orders;
mod play;
mod publish;
mod report;
mod sample;
mod scratch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use lagmail_rules::{Position, Rules};

use crate::config::{Config, TEMPLATE, load_catalog};
use crate::daemon::control::{Call, Target};
use crate::model::{Action, GameId};
use crate::report::{GameFilter, Inquiry};
use crate::views::variants_table;
use crate::words::Words;
use crate::{daemon, text_file};
use orders::OrderCommand;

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
    command: CliCommand,
}

#[derive(Subcommand)]
enum CliCommand {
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

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let is_daemon = matches!(cli.command, CliCommand::Run { .. });
    logging::start(cli.json, is_daemon);
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader of our output has gone, as `head` does.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::FAILURE
        }
        Err(error) => {
            let priority = if is_daemon && logging::is_journal() { "<3>" } else { "" };
            eprintln!("{priority}lagmail: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(Cli { config: named, json, command }: Cli) -> Result<()> {
    let found = named
        .clone()
        .or_else(|| [LOCAL_CONFIG, SYSTEM_CONFIG].map(PathBuf::from).into_iter().find(|path| path.exists()));
    let config_file = found.as_deref().unwrap_or(LOCAL_CONFIG.as_ref());
    // Commands that need no config use the default one's variants, if this user can read it.
    let definitions = || named.as_deref().or_else(|| found.as_deref().filter(|&path| load_catalog(Some(path)).is_ok()));
    let ask = |call| {
        let target = Target::new(config_file)?;
        match call {
            Call::Order(order) => orders::print(target.obey(order)?, json, &mut io::stdout()),
            call => report::print(target.report(call)?, json, &mut io::stdout()),
        }
    };
    let out = &mut io::stdout();
    match command {
        CliCommand::Demo { site: Some(folder), .. } => sample::run(&folder, out),
        CliCommand::Demo { keep, .. } => demo::run(keep.as_deref(), out),
        CliCommand::Play { rules, computer } => play::run(&rules.join(" "), computer, definitions(), out),
        CliCommand::Init { file } => {
            let path = file.or(named.clone()).unwrap_or_else(|| LOCAL_CONFIG.into());
            let created = std::fs::File::create_new(&path).and_then(|mut file| file.write_all(TEMPLATE.as_bytes()));
            created.with_context(|| format!("cannot write a new config at {}", path.display()))?;
            Ok(writeln!(out, "Wrote {0}. Edit it, then run: lagmail check --config {0}", path.display())?)
        }
        CliCommand::Check { round_trip } => check::run(&Config::load(config_file)?, round_trip, out),
        CliCommand::Run { once } => daemon::run(Config::load(config_file)?, once),
        CliCommand::Reload => ask(Call::Reload),
        CliCommand::Inquiry(inquiry) => ask(Call::Inquiry(inquiry)),
        CliCommand::Order(order) => ask(order.into()),
        CliCommand::Compact => ask(Call::Compact),
        CliCommand::Backup { file, salvage } => archive::backup(&Target::new(config_file)?, &file, salvage, out),
        CliCommand::Restore { file } => archive::restore(&Target::new(config_file)?, &file, out),
        CliCommand::Pgn(filter) => archive::export(&Target::new(config_file)?, Call::Pgn(filter), out),
        CliCommand::Trf { tournament } => archive::export(&Target::new(config_file)?, Call::Trf(tournament), out),
        CliCommand::Announce { file, tournament, dry_run } => {
            let text = text_file::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            ask(Call::Order(Action::Announce { text, tournament, dry_run }.into()))
        }
        CliCommand::Publish { folder } => publish::run(config_file, &folder, out),
        CliCommand::Variants => {
            report::print(variants_table(Words::english(), &load_catalog(found.as_deref())?).into(), json, out)
        }
        CliCommand::Perft { variant, depth, fen } => {
            let rules = Rules::from_phrase(&variant, &load_catalog(definitions())?);
            let variant =
                rules.with_context(|| format!("{variant:?} is no variant; `lagmail variants` lists them"))?.variant;
            let position = fen
                .map_or_else(|| Ok(Position::start(&variant)), |fen| Position::from_fen(&variant, &fen))
                .context("--fen")?;
            Ok(writeln!(out, "{}", position.perft(&variant, depth))?)
        }
        CliCommand::Manual { folder } => manual::write(&folder),
    }
}
