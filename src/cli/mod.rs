//! The command line.

mod archive;
mod check;
mod confinement;
mod demo;
mod import;
mod logging;
mod manual;
mod play;
mod publish;
mod report;
mod sample;
mod scratch;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use lagmail_rules::{Position, Rules};

use crate::command_line::{Cli, CliCommand, Export, Instruction};
use crate::config::{Config, TEMPLATE, load_catalog};
use crate::daemon::control::{Call, Target};
use crate::model::Action;
use crate::views::variants_table;
use crate::words::Words;
use crate::{daemon, text_file};

const LOCAL_CONFIG: &str = "lagmail.toml";
const SYSTEM_CONFIG: &str = "/etc/lagmail/lagmail.toml";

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
            Call::Order(order) => report::print_effect(target.obey(order)?, json, &mut io::stdout()),
            Call::Export(_) => archive::export(&target, call, &mut io::stdout()),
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
        CliCommand::Order(order) => ask(Instruction::from(order).into()),
        CliCommand::Import(what) => import::run(config_file, what, json, out),
        CliCommand::Compact => ask(Call::Compact),
        CliCommand::Backup { file, salvage } => archive::backup(&Target::new(config_file)?, &file, salvage, out),
        CliCommand::Restore { file } => archive::restore(&Target::new(config_file)?, &file, out),
        CliCommand::Pgn(filter) => ask(Call::Export(Export::Pgn(filter))),
        CliCommand::Trf { tournament } => ask(Call::Export(Export::Trf(tournament))),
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
