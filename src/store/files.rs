//! Making sled's files durable. On Linux its own flush is `sync_file_range`, which leaves the disk's cache and the
//! file's size unsynced; and it never syncs the large pages that it keeps in `blobs/`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

pub(super) struct SledFiles {
    log: File,
    blob_folder: PathBuf,
    /// A blob is written once and never changed.
    synced_blobs: HashSet<OsString>,
}

impl SledFiles {
    pub fn open(database: &Path) -> io::Result<SledFiles> {
        let log = File::open(database.join("db"))?;
        Ok(SledFiles { log, blob_folder: database.join("blobs"), synced_blobs: HashSet::new() })
    }

    /// Blobs go first, so that the log never names one that is not on the disk.
    pub fn sync(&mut self) -> io::Result<()> {
        self.sync_blobs()?;
        self.log.sync_all()
    }

    pub fn sync_blobs(&mut self) -> io::Result<()> {
        let mut present = HashSet::new();
        for entry in fs::read_dir(&self.blob_folder)? {
            present.insert(entry?.file_name());
        }
        for name in present.difference(&self.synced_blobs) {
            // It is gone if sled has replaced it meanwhile.
            unless_missing(sync(&self.blob_folder.join(name)))?;
        }
        if present != self.synced_blobs {
            sync(&self.blob_folder)?;
            self.synced_blobs = present;
        }
        Ok(())
    }
}

/// Readies a database for opening, whatever a crash left of it.
pub(super) fn prepare(database: &Path) -> io::Result<()> {
    for entry in fs::read_dir(database).into_iter().flatten() {
        let path = entry?.path();
        // sled takes a `snap.*.generating` file that a crash left empty for a corrupt snapshot.
        if path.extension().is_some_and(|extension| extension == "generating") {
            fs::remove_file(path)?;
        }
    }
    // On opening, sled writes a durable snapshot of its log. After a kill, the log itself may not be durable yet.
    unless_missing(sync_folder(database))
}

/// Syncs a folder with all that is in it.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() { sync_folder(&entry.path())? } else { sync(&entry.path())? }
    }
    sync(folder)
}

pub(super) fn sync(path: &Path) -> io::Result<()> {
    File::open(path)?.sync_all()
}

pub(super) fn unless_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        other => other,
    }
}
