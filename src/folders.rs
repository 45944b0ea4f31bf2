//! Making folders and files that only the service can read, even when root is the one who makes them.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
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
    if !rustix::process::geteuid().is_root() {
        return Ok(());
    }
    let Some(parent) = path.parent() else { return Ok(()) };
    let owner = fs::metadata(parent)?;
    if owner.uid() == 0 { Ok(()) } else { lchown(path, Some(owner.uid()), Some(owner.gid())) }
}

/// Replaces a file, so that a crash leaves either the old one or the whole new one.
pub fn write_durably(path: &Path, content: &[u8]) -> io::Result<()> {
    write_durably_with(path, |out| out.write_all(content))
}

pub fn write_durably_with(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let folder = folder_of(path);
    let draft = tempfile::Builder::new().prefix(".new").tempfile_in(folder)?;
    let mut out = io::BufWriter::new(draft.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    draft.as_file().sync_all()?;
    give_to_parents_owner(draft.path())?;
    draft.persist(path)?;
    File::open(folder)?.sync_all()
}

pub fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}
