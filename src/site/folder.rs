//! The site's folder. A manifest in it lists the files that are ours, each with a stamp of what it was made from.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::folders::give_to_parents_owner;

/// A line `STAMP BYTES PATH` for each file. A later line replaces an earlier one.
const MANIFEST: &str = ".lagmail-site";
/// A file is written under this name, and then renamed.
const DRAFT: &str = ".lagmail-draft";
/// Of a file that is about to be written.
const NO_STAMP: &str = "-";

/// By path: the stamp of each file that is in place.
pub type Stamps = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
pub struct SitePage {
    pub path: String,
    pub stamp: String,
    pub content: FileContent,
}

#[derive(Serialize, Deserialize)]
pub enum FileContent {
    /// The file in place has this stamp already.
    Unchanged,
    Text(String),
    /// These earlier pages, one after the other.
    Joined(Vec<String>),
}

#[derive(Clone, PartialEq)]
struct ManifestEntry {
    stamp: String,
    bytes: u64,
}

#[derive(Default)]
pub struct FileCounts {
    pub files: usize,
    pub written: usize,
    pub removed: usize,
}

pub struct SiteFolder {
    root: PathBuf,
    /// Keeps another publishing out.
    _lock: File,
    old: BTreeMap<String, ManifestEntry>,
    new: BTreeMap<String, ManifestEntry>,
    /// The manifest, once it has been opened to claim new files. So an interrupted run leaves no file unlisted.
    claims: Option<File>,
    counts: FileCounts,
}

fn stays_inside(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
}

fn read_manifest(text: &str) -> BTreeMap<String, ManifestEntry> {
    let mut entries = BTreeMap::new();
    for line in text.lines() {
        if let [stamp, bytes, path] = line.split(' ').collect::<Vec<_>>()[..]
            && let Ok(bytes) = bytes.parse()
            && stays_inside(path)
        {
            entries.insert(path.to_owned(), ManifestEntry { stamp: stamp.to_owned(), bytes });
        }
    }
    entries
}

fn manifest_text(entries: &BTreeMap<String, ManifestEntry>) -> String {
    entries.iter().map(|(path, ManifestEntry { stamp, bytes })| format!("{stamp} {bytes} {path}\n")).collect()
}

/// A web server must be able to read it, whatever the service's umask. A group that may write above it may write in it.
fn create_public(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let parent = crate::folders::folder_of(folder);
    create_public(parent)?;
    fs::create_dir(folder)?;
    let shared = fs::metadata(parent)?.permissions().mode() & 0o020;
    fs::set_permissions(folder, Permissions::from_mode(0o755 | shared))?;
    give_to_parents_owner(folder)
}

fn unless_missing<T: Default>(result: io::Result<T>) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
        other => other,
    }
}

impl SiteFolder {
    pub fn open(root: &Path) -> Result<SiteFolder> {
        let open = || -> io::Result<SiteFolder> {
            let root = std::path::absolute(root)?;
            create_public(&root)?;
            let lock = File::open(&root)?;
            lock.lock()?;
            let old = read_manifest(&String::from_utf8_lossy(&unless_missing(fs::read(root.join(MANIFEST)))?));
            Ok(SiteFolder { root, _lock: lock, old, new: BTreeMap::new(), claims: None, counts: FileCounts::default() })
        };
        open().with_context(|| format!("cannot use {} for the site", root.display()))
    }

    /// A file that is missing, or that a power cut has left short, has none.
    pub fn stamps(&self) -> Stamps {
        let mut stamps = Stamps::new();
        for (path, entry) in &self.old {
            if fs::metadata(self.root.join(path)).is_ok_and(|file| file.len() == entry.bytes) {
                stamps.insert(path.clone(), entry.stamp.clone());
            }
        }
        stamps
    }

    pub fn take(&mut self, SitePage { path, stamp, content }: SitePage) -> Result<()> {
        ensure!(stays_inside(&path), "{path:?} is outside the site");
        let bytes = match content {
            FileContent::Unchanged => self.old.get(&path).context("the manifest has changed meanwhile")?.bytes,
            FileContent::Text(text) => self.put(&path, text.as_bytes())?,
            FileContent::Joined(parts) => {
                let mut whole = Vec::new();
                for part in parts {
                    whole.extend(fs::read(self.root.join(&part)).with_context(|| format!("cannot read {part}"))?);
                }
                self.put(&path, &whole)?
            }
        };
        self.new.insert(path, ManifestEntry { stamp, bytes });
        Ok(())
    }

    /// Returns the file's size.
    fn put(&mut self, path: &str, content: &[u8]) -> Result<u64> {
        let file = self.root.join(path);
        let size = fs::metadata(&file).ok().map(|file| file.len());
        if size == Some(content.len() as u64) && fs::read(&file).is_ok_and(|present| present == content) {
            return Ok(content.len() as u64);
        }
        ensure!(
            size.is_none() || self.old.contains_key(path),
            "{} is not one of lagmail's files; move it away, or choose another folder",
            file.display()
        );
        let written = self.claim(path).and_then(|()| self.replace(&file, content));
        written.with_context(|| format!("cannot write {}", file.display()))?;
        self.counts.written += 1;
        Ok(content.len() as u64)
    }

    fn claim(&mut self, path: &str) -> io::Result<()> {
        let claims = match &mut self.claims {
            Some(claims) => claims,
            // A fresh copy, since the old one may be another user's.
            None => self.claims.insert(self.replace(&self.root.join(MANIFEST), manifest_text(&self.old).as_bytes())?),
        };
        claims.write_all(format!("{NO_STAMP} 0 {path}\n").as_bytes())
    }

    /// A reader gets either the old file or the whole new one.
    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<File> {
        create_public(crate::folders::folder_of(path))?;
        let draft = self.root.join(DRAFT);
        unless_missing(fs::remove_file(&draft))?;
        let mut file = File::create_new(&draft)?;
        file.write_all(content)?;
        file.set_permissions(Permissions::from_mode(0o644))?;
        give_to_parents_owner(&draft)?;
        fs::rename(draft, path)?;
        Ok(file)
    }

    /// Removes our files that are no longer wanted.
    pub fn finish(mut self) -> Result<FileCounts> {
        let mut emptied = BTreeSet::new();
        for path in self.old.keys().filter(|path| !self.new.contains_key(*path)) {
            let file = self.root.join(path);
            unless_missing(fs::remove_file(&file)).with_context(|| format!("cannot remove {}", file.display()))?;
            emptied.extend(file.parent().filter(|&folder| folder != self.root).map(Path::to_owned));
            self.counts.removed += 1;
        }
        for folder in emptied {
            // It stays if anything else is in it.
            let _ = fs::remove_dir(folder);
        }
        if self.claims.is_some() || self.new != self.old {
            self.replace(&self.root.join(MANIFEST), manifest_text(&self.new).as_bytes())?;
        }
        Ok(FileCounts { files: self.new.len(), ..self.counts })
    }
}
