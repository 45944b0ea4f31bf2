//! What is known of the backups. It lies outside the database, since it is needed most when that is lost.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::folders::write_durably;

const FILE: &str = "last-backup";

#[derive(Default, Serialize, Deserialize)]
pub struct Backups {
    /// Until there is a backup, its age counts from here.
    watched_since: Option<Timestamp>,
    pub newest: Option<Newest>,
    /// Why the latest attempt failed, if it did.
    pub failure: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Newest {
    pub file: PathBuf,
    pub taken: Timestamp,
}

impl Backups {
    /// Since when the store has gone without a backup.
    pub fn unsaved_since(&self) -> Option<Timestamp> {
        self.newest.as_ref().map(|newest| newest.taken).or(self.watched_since)
    }
}

pub fn read(state_dir: &Path) -> Backups {
    let json = std::fs::read(state_dir.join(FILE)).unwrap_or_default();
    serde_json::from_slice(&json).unwrap_or_default()
}

fn update(state_dir: &Path, change: impl FnOnce(&mut Backups)) -> io::Result<()> {
    let mut backups = read(state_dir);
    backups.watched_since.get_or_insert_with(Timestamp::now);
    change(&mut backups);
    write_durably(&state_dir.join(FILE), &serde_json::to_vec(&backups)?)
}

pub(super) fn begin_watching(state_dir: &Path) -> io::Result<()> {
    update(state_dir, |_| ())
}

pub fn note_success(state_dir: &Path, file: &Path, taken: Timestamp) -> io::Result<()> {
    let file = std::path::absolute(file)?;
    update(state_dir, |backups| {
        backups.newest = Some(Newest { file, taken });
        backups.failure = None;
    })
}

pub fn note_failure(state_dir: &Path, cause: String) -> io::Result<()> {
    // The state of a later lagmail is never touched.
    if super::folder::newer_format(state_dir).is_some() {
        return Ok(());
    }
    update(state_dir, |backups| backups.failure = Some(cause))
}
