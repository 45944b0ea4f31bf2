//! The state, in sled: text keys, JSON values, and one atomic batch for each input.

pub mod backup;
pub mod backups;
mod builder;
mod compaction;
mod database;
mod draft;
mod error;
mod files;
mod folder;
mod last_commit;
mod migrate;
mod reader;
pub mod started_games;
mod table;
#[cfg(test)]
mod tests;
pub mod wishes;

use std::path::Path;

use builder::Builder;
pub use compaction::{Compacted, note_erasure};
use database::{Database, Version};
pub use draft::{COUNTERS, Changes, Draft, Revised};
pub use error::{Damage, Result, StoreError};
use folder::StateFolder;
use migrate::old_store::{OldStore, format_of};
pub use reader::Reader;
pub use table::Table;

/// The version of the records' format. A store or backup of a higher one is refused, and of a lower one migrated.
pub const FORMAT: u32 = 3;
/// From format 3 on, its one record repeats the version, in case the file that states it is lost.
const FORMAT_RECORD: Table<u32> = Table::new("format");

/// The only handle that can change the store. Everything else has a [`Reader`].
pub struct Store {
    live: Reader,
    /// The last commit that is durable.
    synced_commit: u64,
    /// An old store that was opened only to be read. `live` is then a converted copy of it.
    unconverted: Option<OldStore>,
    folder: StateFolder,
}

impl Store {
    /// Whether a store was ever made in `path`.
    pub fn exists(path: &Path) -> bool {
        folder::was_used(path)
    }

    /// Opens the store in `path`, migrating it if it is old, or makes an empty one. A damaged one is refused.
    pub fn open(path: &Path) -> Result<Store> {
        Store::open_in(StateFolder::claim(path)?).map_err(|error| error.with_advice(path))
    }

    /// Like [`Store::open`], but an old store stays as it is, for the release that wrote it. Nothing may be changed.
    pub fn open_to_look(path: &Path) -> Result<Store> {
        Store::look_in(StateFolder::claim(path)?).map_err(|error| error.with_advice(path))
    }

    fn look_in(folder: StateFolder) -> Result<Store> {
        let old = match format_of(&folder)? {
            Some(format) if format < FORMAT => OldStore::open(&folder, format)?,
            _ => return Store::open_in(folder),
        };
        let version = old.version.clone().unwrap_or_else(Version::of_new_store);
        let live = migrate::run(old.reader.clone(), old.format, &folder)?.finish(version)?;
        Ok(Store { synced_commit: live.version()?.commit, live, unconverted: Some(old), folder })
    }

    fn open_in(folder: StateFolder) -> Result<Store> {
        match format_of(&folder)? {
            Some(FORMAT) => {}
            Some(format) => {
                let old = OldStore::open(&folder, format)?;
                let kept = backup::keep_before_converting(&old, &folder.path)?;
                tracing::info!(from = format, to = FORMAT, backup = %kept.display(), "migrating the store");
                let version = old.version.unwrap_or_else(Version::of_new_store);
                install(migrate::run(old.reader, format, &folder)?, version, &folder)?;
            }
            None => {
                let mut builder = Builder::new(&folder.building())?;
                builder.put(FORMAT_RECORD, "", &FORMAT)?;
                install(builder, Version::of_new_store(), &folder)?;
            }
        }
        let database = folder.open_checked()?;
        folder.hand_over().map_err(StoreError::at(&folder.path))?;
        let mut store = Store { live: Reader::new(database), synced_commit: 0, unconverted: None, folder };
        store.sync()?;
        Ok(store)
    }

    pub fn is_unconverted(&self) -> bool {
        self.unconverted.is_some()
    }

    /// Sees each change as soon as it is applied.
    pub fn reader(&self) -> &Reader {
        &self.live
    }

    /// Makes all changes durable, and returns a reader that sees no later one.
    pub fn snapshot(&mut self) -> Result<Reader> {
        self.sync()?;
        self.live.snapshot()
    }

    /// Applies all of the changes or, after a crash, none. They are durable only after [`Store::sync`].
    pub fn apply(&mut self, changes: &Changes) -> Result<()> {
        if changes.0.is_empty() { Ok(()) } else { self.live.apply(changes) }
    }

    pub fn sync(&mut self) -> Result<()> {
        let version = self.live.version()?;
        if version.commit != self.synced_commit {
            self.live.with_database(Database::sync)?;
            last_commit::write(&self.folder.path, &version).map_err(StoreError::at(&self.folder.path))?;
            self.synced_commit = version.commit;
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.folder.path
    }

    pub fn free_megabytes(&self) -> Result<u64> {
        let stats = rustix::fs::statvfs(self.path()).map_err(|cause| StoreError::at(self.path())(cause.into()))?;
        Ok(stats.f_bavail.saturating_mul(stats.f_frsize) >> 20)
    }

    pub fn size_on_disk(&self) -> Result<u64> {
        self.live.with_database(Database::size_on_disk)
    }
}

impl Drop for Store {
    /// Closes the database before the folder's lock is released, even if readers remain.
    fn drop(&mut self) {
        drop(self.live.take_database());
        if let Some(old) = &self.unconverted {
            drop(old.reader.take_database());
            // If this fails, the converted copy is removed when the folder is next opened.
            let _ = self.folder.remove_leftovers();
        }
    }
}

fn install(builder: Builder, version: Version, folder: &StateFolder) -> Result<()> {
    let store = version.store.clone();
    drop(builder.finish(version)?);
    backups::begin_watching(&folder.path).map_err(StoreError::at(&folder.path))?;
    folder.install(&store)
}
