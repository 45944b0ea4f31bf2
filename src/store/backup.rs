//! A logical export of the store, since sled's own file format may change.
//!
//! The first line is a JSON [`Header`]. Each record follows on a line of its own as `KEY<tab>JSON`. The last line
//! is `sha256 HEX`, over all lines before it.

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::builder::Builder;
use super::database::{Database, Version};
use super::folder::StateFolder;
use super::migrate::old_store::{OldStore, format_of};
use super::wishes::WishFile;
use super::{Draft, FORMAT, Reader, Store, StoreError, Table, last_commit, migrate, started_games};
use crate::folders::write_durably_with;
use crate::model::Restored;

/// One record, under the empty key. A restore writes it, and the club deletes it once it has told the players.
pub const RESTORED: Table<Restored> = Table::new("restored");

#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    /// The format version of the records.
    lagmail_backup: u32,
    pub taken: Timestamp,
    /// `None` if the store was not checked, as in a salvage.
    #[serde(default)]
    version: Option<Version>,
    /// How many games could not be read.
    #[serde(default)]
    stopped_games: usize,
}

impl Header {
    /// Whether this backup holds all that an older one does, and so may take its place.
    pub fn supersedes(&self, older: &Header) -> bool {
        let (Some(new), Some(old)) = (&self.version, &older.version) else { return false };
        new.store == old.store && new.commit >= old.commit && self.stopped_games <= older.stopped_games
    }
}

fn checksum_line(hash: Sha256) -> String {
    format!("sha256 {}\n", hex::encode(hash.finalize()))
}

/// Streams a snapshot out.
pub fn write(snapshot: &Reader, taken: Timestamp, stopped_games: usize, out: &mut dyn Write) -> Result<()> {
    let header = Header { lagmail_backup: FORMAT, taken, version: Some(snapshot.version()?), stopped_games };
    write_records(snapshot, &header, out)
}

/// Streams out a store of an older format as it is, so that the release which wrote it can restore that. Returns
/// `false`, and does nothing, for a store of today's format.
pub fn write_if_old(store: &Store, taken: Timestamp, stopped_games: usize, out: &mut dyn Write) -> Result<bool> {
    let Some(old) = &store.unconverted else { return Ok(false) };
    write_old(old, taken, stopped_games, out)?;
    Ok(true)
}

fn write_old(old: &OldStore, taken: Timestamp, stopped_games: usize, out: &mut dyn Write) -> Result<()> {
    let version = old.version.clone();
    write_records(&old.reader, &Header { lagmail_backup: old.format, taken, version, stopped_games }, out)
}

/// Leaves a backup in the state folder, as the way back to the older release. Returns its path.
pub(super) fn keep_before_converting(old: &OldStore, state_dir: &Path) -> super::Result<PathBuf> {
    let path = state_dir.join(format!("before-format-{FORMAT}.backup"));
    let written = write_durably_with(&path, |out| write_old(old, Timestamp::now(), 0, out).map_err(io::Error::other));
    written.map_err(StoreError::at(&path))?;
    Ok(path)
}

/// Streams out what a store that is refused still holds, with no check that it is whole.
pub fn salvage(state_dir: &Path, taken: Timestamp, out: &mut dyn Write) -> Result<()> {
    let folder = StateFolder::claim(state_dir)?;
    let lagmail_backup = format_of(&folder)?.context("there is no store")?;
    let remains = Reader::new(Database::open(&folder.database())?);
    write_records(&remains, &Header { lagmail_backup, taken, version: None, stopped_games: 0 }, out)
}

fn write_records(reader: &Reader, header: &Header, out: &mut dyn Write) -> Result<()> {
    let mut hash = Sha256::new();
    let mut put = |line: String| {
        hash.update(&line);
        out.write_all(line.as_bytes())
    };
    put(serde_json::to_string(header)? + "\n")?;
    for record in reader.everything() {
        let (key, json) = record?;
        put(format!("{key}\t{json}\n"))?;
    }
    Ok(out.write_all(checksum_line(hash).as_bytes())?)
}

fn header_of(line: &str) -> Result<Header> {
    let header: Header = serde_json::from_str(line).ok().context("this is not a lagmail backup, or it is damaged")?;
    let found = header.lagmail_backup;
    ensure!(
        found <= FORMAT,
        "the backup has format version {found}, newer than this lagmail's {FORMAT}; upgrade lagmail"
    );
    Ok(header)
}

/// Reads a backup to its end, handing each record on. The records are sound only if this succeeds.
fn read(mut input: impl BufRead, mut record: impl FnMut(&str, &str) -> Result<()>) -> Result<Header> {
    const DAMAGED: &str = "the backup is damaged";
    let mut line = String::new();
    input.read_line(&mut line).context(DAMAGED)?;
    let header = header_of(&line)?;
    let mut hash = Sha256::new();
    loop {
        hash.update(&line);
        line.clear();
        input.read_line(&mut line).context(DAMAGED)?;
        let Some(whole) = line.strip_suffix('\n') else { bail!("the backup is cut short") };
        let Some((key, json)) = whole.split_once('\t') else { break };
        record(key, json)?;
    }
    ensure!(line == checksum_line(hash) && input.fill_buf()?.is_empty(), "{DAMAGED}: its checksum does not match");
    Ok(header)
}

pub fn verify(input: impl BufRead) -> Result<Header> {
    read(input, |_, _| Ok(()))
}

/// Builds a store from a backup, and puts it in place only once it is whole. `header` is what [`verify`] found.
pub fn restore(input: impl BufRead, header: &Header, state_dir: &Path) -> Result<()> {
    let folder = StateFolder::claim(state_dir)?;
    ensure!(
        !folder.database().exists(),
        "{} already holds a store; move its folder \"db\" away first, or name another state_dir",
        state_dir.display()
    );
    let format = header.lagmail_backup;
    let place = if format == FORMAT { folder.building() } else { folder.scratch(format) };
    let mut builder = Builder::new(&place)?;
    read(input, |key, json| Ok(builder.put_json(key, json)?))?;
    if format < FORMAT {
        builder = migrate::run(builder.finish(Version::default())?, format, &folder)?;
    }

    // Commits are numbered on from the last one made here, so the lost database is refused if it turns up again.
    let last = last_commit::read(state_dir);
    let mut version = header.version.clone().or(last.clone()).unwrap_or_else(Version::of_new_store);
    let mut later_games = Vec::new();
    if let Some(last) = last
        && last.store == version.store
    {
        version.commit = version.commit.max(last.commit);
        later_games = started_games::read(state_dir);
        later_games.retain(|game| game.at >= header.taken);
    }
    let wishes = WishFile::open(state_dir, &version.store).and_then(|file| file.since(header.taken));
    let built = builder.finish(version.clone())?;
    let mut draft = Draft::new(&built);
    draft.put(RESTORED, "", &Restored { taken: header.taken, later_games, wishes })?;
    built.apply(&draft.into_changes())?;
    built.take_database()?.sync()?;
    Ok(folder.install(&version.store)?)
}
