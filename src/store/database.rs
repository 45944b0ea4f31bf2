//! One sled database, with the syncing that sled leaves out.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Makes sled's files durable. On Linux its own flush is `sync_file_range`, which leaves the disk's cache and the
/// file's size unsynced; and it never syncs the large pages that it keeps in `blobs/`.
pub(super) struct Files {
    pub log: File,
    blob_folder: PathBuf,
    /// A blob is written once and never changed.
    synced_blobs: HashSet<OsString>,
}

impl Files {
    pub fn open(database: &Path) -> io::Result<Files> {
        let log = File::open(database.join("db"))?;
        Ok(Files { log, blob_folder: database.join("blobs"), synced_blobs: HashSet::new() })
    }

    /// Blobs go first, so that the log never names one that is not on the disk.
    pub fn sync(&mut self) -> io::Result<()> {
        let mut present = HashSet::new();
        for entry in fs::read_dir(&self.blob_folder)? {
            present.insert(entry?.file_name());
        }
        for name in present.difference(&self.synced_blobs) {
            match File::open(self.blob_folder.join(name)) {
                Ok(blob) => blob.sync_all()?,
                // sled has replaced it meanwhile.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        if present != self.synced_blobs {
            File::open(&self.blob_folder)?.sync_all()?;
            self.synced_blobs = present;
        }
        self.log.sync_all()
    }
}
