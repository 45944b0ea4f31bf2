//! Making folders that only the service can read, even when root is the one who makes them.

use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, lchown};
use std::path::Path;

/// Creates a folder and its missing parents. Those that root creates go to the owner of the folder they are in.
pub fn create_private(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    let path = std::path::absolute(path)?;
    let missing: Vec<&Path> = path.ancestors().take_while(|folder| !folder.exists()).collect();
    DirBuilder::new().recursive(true).mode(0o700).create(&path)?;
    missing.into_iter().rev().try_for_each(give_to_parents_owner)
}

/// Does nothing unless this process is root and the parent folder is somebody else's.
pub fn give_to_parents_owner(path: &Path) -> io::Result<()> {
    let Some(parent) = path.parent().filter(|_| rustix::process::geteuid().is_root()) else { return Ok(()) };
    let owner = fs::metadata(parent)?;
    if owner.uid() == 0 { Ok(()) } else { lchown(path, Some(owner.uid()), Some(owner.gid())) }
}
