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
mod migrate;
mod reader;
pub mod roster;
mod table;
#[cfg(test)]
mod tests;
mod witness;

use std::path::Path;

use builder::Builder;
pub use compaction::Compacted;
use database::{Database, Version};
pub use draft::{COUNTERS, Changes, Draft};
pub use error::{Damage, Result, StoreError};
use folder::Folder;
pub use reader::Reader;
pub use table::Table;

/// The version of the records' format. A store or backup of a higher one is refused, and of a lower one migrated.
pub const FORMAT: u32 = 3;

/// From this format on, a store has a checksum, a witness, and compactions.
const FIRST_WITNESSED_FORMAT: u32 = 2;

/// The right to change the store. There is one, and all else reads.
pub struct Store {
    live: Reader,
    /// The commit that the witness names.
    witnessed: u64,
    folder: Folder,
}

fn new_version() -> Version {
    Version { store: format!("{:016x}", fastrand::u64(..)), commit: 0 }
}

impl Store {
    /// Whether a store was ever made in `path`.
    pub fn exists(path: &Path) -> bool {
        folder::was_used(path)
    }

    /// Opens the store in `path`, migrating it if it is old, or makes an empty one. A damaged one is refused.
    pub fn open(path: &Path) -> Result<Store> {
        Store::open_in(Folder::claim(path)?).map_err(|error| error.with_advice(path))
    }

    fn open_in(folder: Folder) -> Result<Store> {
        match folder.format()? {
            Some(FORMAT) => {}
            Some(old) => {
                tracing::info!(from = old, to = FORMAT, "migrating the store");
                let database = Database::open(&folder.database())?;
                let mut version = new_version();
                if old >= FIRST_WITNESSED_FORMAT {
                    database.check()?;
                    witness::check(&folder.path, &database.ledger.version)?;
                    version = database.ledger.version.clone();
                }
                install(migrate::run(Reader::new(database), old, &folder)?, version, &folder)?;
            }
            None => install(Builder::new(&folder.building())?, new_version(), &folder)?,
        }
        let database = Database::open(&folder.database())?;
        database.check()?;
        witness::check(&folder.path, &database.ledger.version)?;
        folder.hand_over().map_err(StoreError::at(&folder.path))?;
        let mut store = Store { live: Reader::new(database), witnessed: 0, folder };
        store.sync()?;
        Ok(store)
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
        if version.commit != self.witnessed {
            self.live.with_database(Database::sync)?;
            witness::write(&self.folder.path, &version).map_err(StoreError::at(&self.folder.path))?;
            self.witnessed = version.commit;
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
    /// The database must not outlast the folder's lock, whoever is still reading.
    fn drop(&mut self) {
        drop(self.live.take_database());
    }
}

fn install(builder: Builder, version: Version, folder: &Folder) -> Result<()> {
    let store = version.store.clone();
    drop(builder.finish(version)?);
    backups::begin_watching(&folder.path).map_err(StoreError::at(&folder.path))?;
    folder.install(&store)
}
