//! A logical export of the store, since sled's own file format may change.
//!
//! The first line is a JSON [`Header`]. Each record follows on a line of its own as `KEY<tab>JSON`. The last line
//! is `sha256 HEX`, over all lines before it.

use std::fs;
use std::io::{BufRead, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::folder::{Folder, database};
use super::{Changes, FORMAT, Store};

const RECORDS_PER_BATCH: usize = 500;

#[derive(Debug, Serialize, Deserialize)]
pub struct Header {
    /// The format version of the records.
    lagmail_backup: u32,
    pub taken: Timestamp,
}

fn checksum_line(hash: Sha256) -> String {
    format!("sha256 {}\n", hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect::<String>())
}

/// Streams the store out. The caller must be the one writer, which makes the export consistent.
pub fn write(store: &Store, taken: Timestamp, out: &mut dyn Write) -> Result<()> {
    let mut hash = Sha256::new();
    let mut put = |parts: &[&[u8]]| {
        parts.iter().for_each(|part| hash.update(part));
        parts.iter().try_for_each(|part| out.write_all(part))
    };
    put(&[&serde_json::to_vec(&Header { lagmail_backup: FORMAT, taken })?, b"\n"])?;
    for entry in store.db.iter() {
        let (key, value) = entry?;
        put(&[&key, b"\t", &value, b"\n"])?;
    }
    Ok(out.write_all(checksum_line(hash).as_bytes())?)
}

/// Reads a backup to its end, handing each record on. The records are sound only if this succeeds.
fn read(mut input: impl BufRead, mut record: impl FnMut(&str, &str) -> Result<()>) -> Result<Header> {
    const DAMAGED: &str = "the backup is damaged";
    let mut line = String::new();
    let header = input.read_line(&mut line).ok().and_then(|_| serde_json::from_str::<Header>(&line).ok());
    let header = header.context("this is not a lagmail backup, or it is damaged")?;
    let found = header.lagmail_backup;
    ensure!(
        found <= FORMAT,
        "the backup has format version {found}, newer than this lagmail's {FORMAT}; upgrade lagmail"
    );
    let mut hash = Sha256::new();
    loop {
        hash.update(&line);
        line.clear();
        input.read_line(&mut line).context(DAMAGED)?;
        match line.strip_suffix('\n').map(|line| line.split_once('\t')) {
            None => bail!("the backup is cut short"),
            Some(Some((key, value))) => record(key, value)?,
            Some(None) => break,
        }
    }
    ensure!(line == checksum_line(hash) && input.fill_buf()?.is_empty(), "{DAMAGED}: its checksum does not match");
    Ok(header)
}

pub fn verify(input: impl BufRead) -> Result<Header> {
    read(input, |_, _| Ok(()))
}

/// Builds a store from a backup, lets `finish` work on it, and only then puts it in place.
pub fn restore(input: impl BufRead, path: &Path, finish: impl FnOnce(&Store, &Header) -> Result<()>) -> Result<Header> {
    let refusal = || format!("{} already holds a store; move it away first, or name another state_dir", path.display());
    ensure!(!Store::exists(path), refusal());
    let folder = Folder::claim(path)?;
    let scratch = tempfile::Builder::new().prefix("restoring").tempdir_in(path)?;
    let store = Store::open(scratch.path())?;
    let mut batch = Changes::default();
    let header = read(input, |key, value| {
        batch.0.insert(key.to_owned(), Some(value.into()));
        if batch.0.len() == RECORDS_PER_BATCH {
            store.apply(&std::mem::take(&mut batch))?;
        }
        Ok(())
    })?;
    store.apply(&batch)?;
    finish(&store, &header)?;
    store.sync()?;
    drop(store);
    fs::rename(database(scratch.path()), database(path)).with_context(refusal)?;
    folder.settle()?;
    Ok(header)
}
