//! The state folder around the database: its lock, its format version, and who may read it.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

use super::{FORMAT, Result, StoreError};
use crate::folders::{create_private, give_to_parents_owner};

/// The version is kept outside the database, since merely opening sled writes to it.
const FORMAT_FILE: &str = "format";
const LOCK_FILE: &str = "lock";

pub(super) fn database(path: &Path) -> PathBuf {
    path.join("db")
}

/// A state folder that this process alone is using.
pub(super) struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn claim(path: &Path) -> Result<Folder> {
        let fail = |cause| StoreError::Folder { path: path.to_owned(), cause };
        let found = read_format(path).map_err(fail)?;
        if let Some(found) = found.filter(|&found| found > FORMAT) {
            return Err(StoreError::Newer { path: path.to_owned(), found });
        }
        create_private(path).map_err(fail)?;
        make_private(path, found.is_some()).map_err(fail)?;
        let lock = File::options().create(true).append(true).open(path.join(LOCK_FILE)).map_err(fail)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::InUse(path.to_owned()),
            TryLockError::Error(cause) => fail(cause),
        })?;
        if found.is_none() {
            write_format(path).map_err(fail)?;
        }
        remove_unfinished_snapshots(&database(path)).map_err(fail)?;
        Ok(Folder { path: path.to_owned(), _lock: lock })
    }

    /// Makes the folder's entries durable, and hands them to its owner.
    pub fn settle(&self) -> Result<()> {
        let sync = |folder: &Path| File::open(folder)?.sync_all();
        sync(&database(&self.path))
            .and_then(|()| sync(&self.path))
            .and_then(|()| self.hand_over())
            .map_err(|e| self.error(e))
    }

    /// What root made here must stay usable by the service's own user.
    fn hand_over(&self) -> io::Result<()> {
        let mut ours = vec![database(&self.path), self.path.join(FORMAT_FILE), self.path.join(LOCK_FILE)];
        while let Some(path) = ours.pop() {
            let Ok(metadata) = fs::symlink_metadata(&path) else { continue };
            give_to_parents_owner(&path)?;
            if metadata.is_dir() {
                ours.extend(fs::read_dir(path)?.flatten().map(|entry| entry.path()));
            }
        }
        Ok(())
    }

    pub fn error(&self, cause: io::Error) -> StoreError {
        StoreError::Folder { path: self.path.clone(), cause }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if let Err(error) = self.hand_over() {
            tracing::warn!(%error, "could not hand the state's files to the folder's owner");
        }
    }
}

/// A folder that holds other people's files, as `/var/lib` does, must not be taken from them.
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

fn write_format(path: &Path) -> io::Result<()> {
    let draft = path.join("format.new");
    let mut file = File::create(&draft)?;
    writeln!(file, "{FORMAT}")?;
    file.sync_all()?;
    fs::rename(draft, path.join(FORMAT_FILE))
}

/// sled takes a `snap.*.generating` file that a crash left empty for a corrupt snapshot.
fn remove_unfinished_snapshots(database: &Path) -> io::Result<()> {
    for entry in fs::read_dir(database).into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "generating") {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
