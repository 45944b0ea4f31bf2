//! The last durable commit, noted outside sled: after damage, sled may open an earlier state without a word.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;

use super::database::Version;
use super::{Damage, Result};

pub(super) const FILE: &str = "witness";

pub(super) fn read(state_dir: &Path) -> Option<Version> {
    let line = fs::read_to_string(state_dir.join(FILE)).ok()?;
    let mut words = line.split(' ');
    let version = Version { store: words.next()?.to_owned(), commit: words.next()?.parse().ok()? };
    if line == line_for(&version) { Some(version) } else { None }
}

/// The line has a fixed length and lies in one sector, so writing over it is atomic and needs no new block.
pub(super) fn write(state_dir: &Path, version: &Version) -> io::Result<()> {
    let file = File::options().create(true).write(true).truncate(false).open(state_dir.join(FILE))?;
    let line = line_for(version);
    file.write_all_at(line.as_bytes(), 0)?;
    if file.metadata()?.len() != line.len() as u64 {
        file.set_len(line.len() as u64)?;
    }
    file.sync_data()
}

fn line_for(Version { store, commit }: &Version) -> String {
    let text = format!("{store} {commit:020}");
    format!("{text} {:08x}\n", crc32fast::hash(text.as_bytes()))
}

/// The file is written after the database, so the database may be ahead of it but never behind.
pub(super) fn check(state_dir: &Path, found: &Version) -> Result<()> {
    let noted = read(state_dir).ok_or(Damage::NoLastCommit)?;
    if noted.store != found.store {
        return Err(Damage::Foreign.into());
    }
    if noted.commit > found.commit {
        return Err(Damage::Behind(noted.commit - found.commit).into());
    }
    Ok(())
}
