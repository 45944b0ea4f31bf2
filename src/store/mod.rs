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
pub mod wishes;
mod witness;

use std::path::Path;

use builder::Builder;
pub use compaction::{Compacted, note_erasure};
use database::{Database, Version};
pub use draft::{COUNTERS, Changes, Draft, Revised};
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
    /// If `live` is only a converted copy, made for looking: the store itself.
    unconverted: Option<Unconverted>,
    folder: Folder,
}

/// A store of an older format.
struct Unconverted {
    format: u32,
    reader: Reader,
    version: Version,
}

impl Unconverted {
    fn open(folder: &Folder, format: u32) -> Result<Unconverted> {
        let database = Database::open(&folder.database())?;
        let mut version = new_version();
        if format >= FIRST_WITNESSED_FORMAT {
            database.check()?;
            witness::check(&folder.path, &database.ledger.version)?;
            version = database.ledger.version.clone();
        }
        Ok(Unconverted { format, reader: Reader::new(database), version })
    }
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

    /// Like [`Store::open`], but an old store stays as it is, for the release that wrote it. Nothing may be changed.
    pub fn open_to_look(path: &Path) -> Result<Store> {
        Store::look_in(Folder::claim(path)?).map_err(|error| error.with_advice(path))
    }

    fn look_in(folder: Folder) -> Result<Store> {
        let Some(format) = folder.format()?.filter(|&format| format < FORMAT) else { return Store::open_in(folder) };
        let old = Unconverted::open(&folder, format)?;
        let live = migrate::run(old.reader.clone(), format, &folder)?.finish(old.version.clone())?;
        Ok(Store { witnessed: live.version()?.commit, live, unconverted: Some(old), folder })
    }

    fn open_in(folder: Folder) -> Result<Store> {
        match folder.format()? {
            Some(FORMAT) => {}
            Some(format) => {
                let old = Unconverted::open(&folder, format)?;
                let kept = backup::keep_before_converting(&old, &folder.path)?;
                tracing::info!(from = format, to = FORMAT, backup = %kept.display(), "migrating the store");
                install(migrate::run(old.reader, format, &folder)?, old.version, &folder)?;
            }
            None => install(Builder::new(&folder.building())?, new_version(), &folder)?,
        }
        let database = Database::open(&folder.database())?;
        database.check()?;
        witness::check(&folder.path, &database.ledger.version)?;
        folder.hand_over().map_err(StoreError::at(&folder.path))?;
        let mut store = Store { live: Reader::new(database), witnessed: 0, unconverted: None, folder };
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
        if let Some(old) = &self.unconverted {
            drop(old.reader.take_database());
            // Whoever opens the folder next removes the copy too.
            let _ = self.folder.remove_leftovers();
        }
    }
}

fn install(builder: Builder, version: Version, folder: &Folder) -> Result<()> {
    let store = version.store.clone();
    drop(builder.finish(version)?);
    backups::begin_watching(&folder.path).map_err(StoreError::at(&folder.path))?;
    folder.install(&store)
}
