//! The state, in one sled tree: text keys, JSON values, and one atomic batch for each input.

pub mod backup;
mod database;
mod draft;
mod folder;
pub mod tables;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;

pub use draft::{Changes, Draft};
use folder::Folder;
use tables::Table;

/// The version of the records' format. A store or backup of a higher one is refused.
pub const FORMAT: u32 = 1;

/// sled holds several times this much, so it is kept small; the system's page cache does the real work.
const CACHE_BYTES: u64 = 2 << 20;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another lagmail is already using the state in {0}")]
    InUse(PathBuf),
    #[error("{path} has format version {found}, newer than this lagmail's {FORMAT}; upgrade lagmail")]
    Newer { path: PathBuf, found: u32 },
    #[error("cannot use {path}: {cause}")]
    Folder { path: PathBuf, cause: io::Error },
    #[error("the store failed: {0}")]
    Disk(sled::Error),
    /// The key and the contents are left out: they can be a token or a hidden move.
    #[error("a record in the table {0:?} is missing or cannot be read")]
    Record(&'static str),
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> StoreError {
        StoreError::Disk(error)
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    db: sled::Db,
    files: Mutex<database::Files>,
    /// Last, so that the lock outlasts the database.
    folder: Folder,
}

impl Store {
    pub fn exists(path: &Path) -> bool {
        folder::database(path).exists()
    }

    /// Opens the store in `path`, or makes an empty one.
    pub fn open(path: &Path) -> Result<Store> {
        let folder = Folder::claim(path)?;
        let database = folder::database(path);
        // sled's own flushing thread would overwrite old pages while their new copies are not yet durable.
        let db = sled::Config::new().path(&database).cache_capacity(CACHE_BYTES).flush_every_ms(None).open()?;
        let files = database::Files::open(&database).map_err(|cause| folder.error(cause))?;
        folder.settle()?;
        Ok(Store { db, files: Mutex::new(files), folder })
    }

    pub fn get<V: DeserializeOwned>(&self, table: Table<V>, key: impl Display) -> Result<Option<V>> {
        self.db.get(table.key(key))?.map(|bytes| table.decode(&bytes)).transpose()
    }

    /// A table's records in the order of their keys. This is no snapshot: only the one writer may rely on it.
    pub fn iter<V: DeserializeOwned>(&self, table: Table<V>) -> impl Iterator<Item = Result<(String, V)>> + use<V> {
        self.db.scan_prefix(table.key("")).map(move |entry| {
            let (key, bytes) = entry?;
            Ok((table.short_key(&key), table.decode(&bytes)?))
        })
    }

    pub fn count<V>(&self, table: Table<V>) -> usize {
        self.db.scan_prefix(table.key("")).count()
    }

    /// Applies all of the changes or, after a crash, none. They are durable only after [`Store::sync`].
    pub fn apply(&self, changes: &Changes) -> Result<()> {
        let mut batch = sled::Batch::default();
        for (key, value) in &changes.0 {
            match value {
                Some(bytes) => batch.insert(key.as_bytes(), bytes.as_slice()),
                None => batch.remove(key.as_bytes()),
            }
        }
        Ok(self.db.apply_batch(batch)?)
    }

    pub fn sync(&self) -> Result<()> {
        // Before the flush too, since it lets sled delete the blobs that newer ones replace.
        self.files().sync().map_err(|cause| self.folder.error(cause))?;
        self.db.flush()?;
        self.files().sync().map_err(|cause| self.folder.error(cause))
    }

    fn files(&self) -> MutexGuard<'_, database::Files> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn free_megabytes(&self) -> Result<u64> {
        let stats = rustix::fs::fstatvfs(&self.files().log).map_err(|cause| self.folder.error(cause.into()))?;
        Ok(stats.f_bavail.saturating_mul(stats.f_frsize) >> 20)
    }
}
