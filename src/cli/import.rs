//! `lagmail import`: reading a file here, and handing what it holds to the club.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;

use super::{archive, report};
use crate::command_line::{ImportCommand, ImportSource};
use crate::config::Config;
use crate::daemon::control::{Session, Target};
use crate::import::{games, members};
use crate::model::{Action, Effect, FullName, GameTaken, ImportedGame, count};
use crate::report::Report;
use crate::views::TextTable;

/// So many games go to the writer at once. No move waits for more than these.
const BATCH: usize = 50;
const MOST_NAMES_SHOWN: usize = 20;

pub(super) fn run(config_file: &Path, command: ImportCommand, json: bool, out: &mut dyn Write) -> Result<()> {
    let target = Target::new(config_file)?;
    match command {
        ImportCommand::Members { source, welcome } => {
            import_members(&target, &source, welcome, json, out).with_context(|| source.file.display().to_string())
        }
        ImportCommand::Games(source) => {
            import_games(&target, &source, json, out).with_context(|| source.file.display().to_string())
        }
    }
}

fn import_members(
    target: &Target,
    source: &ImportSource,
    welcome: bool,
    json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let mut bytes = Vec::new();
    File::open(&source.file)?.take(members::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let list = members::read(&bytes, source.encoding)?;
    let obeyed = target.obey(Action::ImportMembers { rows: list.rows, welcome, dry_run: source.dry_run }.into())?;
    if !list.ignored.is_empty() && !json {
        writeln!(out, "columns that were not read: {:?}", list.ignored)?;
    }
    report::print_effect(obeyed, json, out)
}

/// Where a game stands in the file.
struct Place {
    number: usize,
    line: usize,
    title: String,
}

struct GamesImport<'a> {
    session: Session<'a>,
    dry_run: bool,
    batch: Vec<(Place, ImportedGame)>,
    archived: usize,
    known: usize,
    going_on: TextTable,
    left_out: TextTable,
    /// How many games each has.
    outsiders: BTreeMap<FullName, usize>,
}

fn import_games(target: &Target, source: &ImportSource, json: bool, out: &mut dyn Write) -> Result<()> {
    let config = Config::load(&target.config_file)?;
    let mut import = GamesImport {
        session: target.session(),
        dry_run: source.dry_run,
        batch: Vec::new(),
        archived: 0,
        known: 0,
        going_on: TextTable::new("going_on", &["number", "game", "goes_on_as"]),
        left_out: TextTable::new("left_out", &["number", "line", "game", "left_out_since"]),
        outsiders: BTreeMap::new(),
    };
    let mut failure = None;
    for (number, entry) in (1..).zip(games::read(archive::read(&source.file, "Importing")?, source.encoding, &config)) {
        match entry {
            Ok(games::Entry { line, title, game: Ok(game) }) => import.add(Place { number, line, title }, game)?,
            Ok(games::Entry { line, title, game: Err(fault) }) => {
                import.leave_out(Place { number, line, title }, fault)
            }
            Err(error) => {
                failure = Some(error);
                break;
            }
        }
    }
    import.hand_over()?;
    let has_any = import.archived + import.going_on.rows.len() + import.known > 0;
    import.print(&std::path::absolute(&target.config_file)?.to_string_lossy(), json, out)?;
    if let Some(error) = failure {
        bail!(error);
    }
    ensure!(has_any, "it holds no game that can be taken");
    Ok(())
}

impl GamesImport<'_> {
    fn add(&mut self, place: Place, game: ImportedGame) -> Result<()> {
        self.batch.push((place, game));
        if self.batch.len() == BATCH { self.hand_over() } else { Ok(()) }
    }

    fn leave_out(&mut self, Place { number, line, title }: Place, cause: impl ToString) {
        self.left_out.push(json!([number, line, title, cause.to_string()]));
    }

    fn hand_over(&mut self) -> Result<()> {
        if self.batch.is_empty() {
            return Ok(());
        }
        let (places, games): (Vec<Place>, Vec<ImportedGame>) = self.batch.drain(..).unzip();
        let is_logged = self.archived + self.going_on.rows.len() > 0;
        let order = Action::ImportGames { games, is_logged, dry_run: self.dry_run }.into();
        let obeyed = self.session.obey(order).context("it broke off; run it again, which adds only what is missing")?;
        let Effect::GamesImported(outcomes) = obeyed.effect else { bail!("the daemon is of another version") };
        for (place, outcome) in places.into_iter().zip(outcomes) {
            match outcome {
                GameTaken::Archived(outsiders) => {
                    self.archived += 1;
                    for name in outsiders {
                        *self.outsiders.entry(name).or_default() += 1;
                    }
                }
                GameTaken::GoesOn(id) => {
                    self.going_on.push(json!([place.number, place.title, (!self.dry_run).then_some(id)]))
                }
                GameTaken::Known => self.known += 1,
                GameTaken::Refused(refusal) => self.leave_out(place, refusal),
            }
        }
        Ok(())
    }

    fn print(mut self, config: &str, json: bool, out: &mut dyn Write) -> Result<()> {
        let (archive, go_on) = if self.dry_run { ("would archive", "would go on") } else { ("archived", "go on") };
        let done = format!(
            "{archive} {}; {} {go_on}, {} were here already, and {} left out",
            count(self.archived, "game"),
            self.going_on.rows.len(),
            self.known,
            self.left_out.rows.len(),
        );
        self.left_out.rows.sort_by_key(|row| row[0].as_u64());
        // A member under another spelling is likely to be among those with the most games.
        let mut most_games: Vec<(FullName, usize)> = self.outsiders.into_iter().collect();
        most_games.sort_by_key(|(_, games)| std::cmp::Reverse(*games));
        let mut names = TextTable::new("no_members", &["no_member", "games"]);
        for (name, games) in most_games.iter().take(if json { usize::MAX } else { MOST_NAMES_SHOWN }) {
            names.push(json!([name, games]));
        }
        let has_names = !names.rows.is_empty();
        let mut tables = vec![self.left_out, self.going_on, names];
        if json {
            tables.push(report::result_table(&done, config));
            return report::print(Report { tables, failure: None }, json, out);
        }
        for table in tables.into_iter().filter(|table| !table.rows.is_empty()) {
            report::print(table.into(), json, out)?;
            writeln!(out)?;
        }
        if has_names {
            let names = count(most_games.len(), "name");
            writeln!(
                out,
                "{names} matched no member; `lagmail player merge NAME MEMBER` gives one's games to a member"
            )?;
        }
        writeln!(out, "{done} (config: {config})")?;
        Ok(())
    }
}
