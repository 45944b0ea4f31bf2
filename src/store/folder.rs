//! The state folder around the database: its lock, its format version, and exchanging one database for another.
//!
//! A new database is built in `db.building`, and renamed `db.next` once it is checked and durable. From the moment
//! that `db.next` exists and `format` names today's version, it is the store, and whoever opens the folder finishes
//! the exchange. Until then the old database is the store, and the new one is thrown away.

use std::fs::{self, File, Permissions, TryLockError};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use super::database::{Database, Version};
use super::files::{sync, sync_folder, unless_missing};
use super::{Damage, FORMAT, Result, StoreError, last_commit};
use crate::folders::{create_private, give_to_parents_owner, write_durably};

/// The version is kept outside the database, since merely opening sled writes to it.
const FORMAT_FILE: &str = "format";
const LOCK_FILE: &str = "lock";
const CURRENT: &str = "db";
const BUILDING: &str = "db.building";
const NEXT: &str = "db.next";
const OLD: &str = "db.old";
/// Holds the databases that a migration passes through.
const SCRATCH: &str = "db.scratch";

/// Whether a store was ever made here, even if its database is gone.
pub(super) fn was_used(path: &Path) -> bool {
    let has_commits = last_commit::read(path).is_some_and(|version| version.commit > 0);
    has_commits || [FORMAT_FILE, CURRENT].iter().any(|name| path.join(name).exists())
}

/// The format, if a later lagmail wrote it. A damaged `format` file gives `None`: opening the store reports that.
pub(super) fn newer_format(path: &Path) -> Option<u32> {
    read_format(path).ok().flatten().filter(|&found| found > FORMAT)
}

/// A state folder that this process alone is using.
pub(super) struct StateFolder {
    pub path: PathBuf,
    _lock: File,
}

impl StateFolder {
    pub fn claim(path: &Path) -> Result<StateFolder> {
        let fail = StoreError::at(path);
        if let Some(found) = newer_format(path) {
            return Err(StoreError::Newer { path: path.to_owned(), found });
        }
        create_private(path).map_err(&fail)?;
        make_private(path, was_used(path) || path.join(LOCK_FILE).exists()).map_err(&fail)?;
        let lock = File::options().create(true).append(true).open(path.join(LOCK_FILE)).map_err(&fail)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse(path.to_owned()),
            TryLockError::Error(cause) => fail(cause),
        })?;
        let folder = StateFolder { path: path.to_owned(), _lock: lock };
        folder.finish_exchange().map_err(&fail)?;
        Ok(folder)
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(CURRENT)
    }

    pub fn building(&self) -> PathBuf {
        self.path.join(BUILDING)
    }

    pub fn scratch(&self, format: u32) -> PathBuf {
        self.path.join(SCRATCH).join(format.to_string())
    }

    /// A store that has lost its database is an error.
    pub fn holds_store(&self) -> Result<bool> {
        if !was_used(&self.path) {
            return Ok(false);
        }
        if !self.database().join("db").exists() {
            return Err(Damage::Absent.into());
        }
        Ok(true)
    }

    /// What the file `format` says, if it is there.
    pub fn stated_format(&self) -> Result<Option<u32>> {
        read_format(&self.path).map_err(StoreError::at(&self.path))
    }

    /// Opens the database, and compares it with its ledger and with the last commit.
    pub fn open_checked(&self) -> Result<Database> {
        let database = Database::open(&self.database())?;
        database.check()?;
        last_commit::check(&self.path, &database.ledger.version)?;
        Ok(database)
    }

    /// Makes the database in `db.building`, which is closed and belongs to `store`, the current one.
    pub fn install(&self, store: &str) -> Result<()> {
        let steps = || {
            sync_folder(&self.building())?;
            if last_commit::read(&self.path).is_none_or(|version| version.store != store) {
                last_commit::write(&self.path, &Version { store: store.to_owned(), commit: 0 })?;
            }
            fs::rename(self.building(), self.path.join(NEXT))?;
            sync(&self.path)?;
            if !self.has_todays_format() {
                self.state_format(FORMAT)?;
            }
            self.finish_exchange()?;
            self.hand_over()
        };
        steps().map_err(StoreError::at(&self.path))
    }

    pub fn state_format(&self, format: u32) -> io::Result<()> {
        write_durably(&self.path.join(FORMAT_FILE), format!("{format}\n").as_bytes())
    }

    fn has_todays_format(&self) -> bool {
        matches!(read_format(&self.path), Ok(Some(FORMAT)))
    }

    fn finish_exchange(&self) -> io::Result<()> {
        // Once the old database has been moved aside, the only way is forward.
        let is_half_done = self.path.join(OLD).exists() && !self.database().exists();
        if self.path.join(NEXT).exists() && (self.has_todays_format() || is_half_done) {
            if self.database().exists() {
                unless_missing(fs::remove_dir_all(self.path.join(OLD)))?;
                fs::rename(self.database(), self.path.join(OLD))?;
            }
            fs::rename(self.path.join(NEXT), self.database())?;
            sync(&self.path)?;
        }
        self.remove_leftovers()
    }

    pub fn remove_leftovers(&self) -> io::Result<()> {
        for name in [NEXT, BUILDING, SCRATCH, OLD] {
            unless_missing(fs::remove_dir_all(self.path.join(name)))?;
        }
        Ok(())
    }

    /// Gives the files that root made here to the folder's owner, so that the service can still use them.
    pub fn hand_over(&self) -> io::Result<()> {
        let mut ours = [CURRENT, FORMAT_FILE, LOCK_FILE, last_commit::FILE].map(|name| self.path.join(name)).to_vec();
        while let Some(path) = ours.pop() {
            let Ok(metadata) = fs::symlink_metadata(&path) else { continue };
            give_to_parents_owner(&path)?;
            if metadata.is_dir() {
                ours.extend(fs::read_dir(path)?.flatten().map(|entry| entry.path()));
            }
        }
        Ok(())
    }
}

impl Drop for StateFolder {
    fn drop(&mut self) {
        if let Err(error) = self.hand_over() {
            tracing::warn!(%error, "could not hand the state's files to the folder's owner");
        }
    }
}

/// Closes the folder to other users. One that holds other files, as `/var/lib` does, is refused instead.
fn make_private(path: &Path, is_ours: bool) -> io::Result<()> {
    if fs::metadata(path)?.mode() & 0o077 == 0 {
        return Ok(());
    }
    let mut names = fs::read_dir(path)?.flatten().map(|entry| entry.file_name());
    if !is_ours && names.any(|name| name != "lost+found") {
        return Err(io::Error::other(
            "it holds other files and others can read it; name a folder for lagmail alone as state_dir",
        ));
    }
    fs::set_permissions(path, Permissions::from_mode(0o700))
}

fn read_format(path: &Path) -> io::Result<Option<u32>> {
    match fs::read_to_string(path.join(FORMAT_FILE)) {
        Ok(text) => {
            text.trim().parse().map(Some).map_err(|_| io::Error::other("its file \"format\" holds no version number"))
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}
