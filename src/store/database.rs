//! One sled database, in two layers.
//!
//! sled takes about ten times the room of small records, and gives none back. So compaction *packs* all records into
//! compressed blocks, which never change. What is written afterwards is *recent*, and hides the packed record of its
//! key. A ledger, written with every change, says what both layers should hold.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::files::{self, SledFiles};
use super::{Changes, Damage, Result, StoreError};
use crate::panics::caught;

/// sled holds several times this much, so it is kept small; the system's page cache does the real work.
const CACHE_BYTES: u64 = 2 << 20;
const PACKED: &str = "packed";
/// It sorts after the keys of all tables.
pub(super) const LEDGER_KEY: &str = "~ledger";
/// The recent value of a packed record that has been deleted.
const DELETED: &str = "";
const BLOCKS_PER_PAGE: usize = 16;
const RECENT_PER_PAGE: usize = 512;
/// sled reuses a page's old place as soon as it has written the new copy, which may not be durable yet. That takes
/// half a megabyte of writing, so the files are synced after this many keys, which is far less.
const KEYS_BETWEEN_SYNCS: usize = 100;

/// A count and a sum of CRCs. Entries can be added and taken away in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Checksum {
    count: u64,
    sum: u64,
}

impl Checksum {
    pub fn add(&mut self, key: &[u8], value: &[u8]) {
        self.count = self.count.wrapping_add(1);
        self.sum = self.sum.wrapping_add(crc(key, value));
    }

    fn remove(&mut self, key: &[u8], value: &[u8]) {
        self.count = self.count.wrapping_sub(1);
        self.sum = self.sum.wrapping_sub(crc(key, value));
    }

    fn of(tree: &sled::Tree) -> Result<Checksum> {
        let mut checksum = Checksum::default();
        for entry in tree.range(..LEDGER_KEY) {
            let (key, value) = entry?;
            checksum.add(&key, &value);
        }
        Ok(checksum)
    }
}

fn crc(key: &[u8], value: &[u8]) -> u64 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(key);
    hasher.update(value);
    hasher.finalize().into()
}

/// Which store this is, and how many changes it has had.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub store: String,
    pub commit: u64,
}

impl Version {
    pub(super) fn of_new_store() -> Version {
        Version { store: format!("{:016x}", fastrand::u64(..)), commit: 0 }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Ledger {
    pub version: Version,
    recent: Checksum,
    packed: Checksum,
    /// The size on the disk just after packing.
    pub packed_bytes: u64,
}

/// Some of a range's records, and the key that the rest starts from.
pub(super) struct RecordPage {
    pub records: BTreeMap<String, String>,
    pub rest: Option<String>,
}

pub(super) struct Database {
    pub path: PathBuf,
    recent: sled::Db,
    /// Each block lies under the key of its last record.
    packed: sled::Tree,
    pub ledger: Ledger,
    files: Mutex<SledFiles>,
    unsynced_keys: usize,
}

impl Database {
    /// Makes an empty database if there is none. Only [`Database::check`] tells whether it is whole.
    pub fn open(path: &Path) -> Result<Database> {
        files::prepare(path).map_err(StoreError::at(path))?;
        // sled panics on some damage.
        caught(|| Database::load(path)).unwrap_or(Err(Damage::Unreadable.into()))
    }

    fn load(path: &Path) -> Result<Database> {
        let recent = open_sled(path)?;
        let packed = recent.open_tree(PACKED)?;
        let ledger = match recent.get(LEDGER_KEY)? {
            Some(json) => serde_json::from_slice(&json).map_err(|_| Damage::Altered)?,
            None => Ledger::default(),
        };
        let files = Mutex::new(SledFiles::open(path).map_err(StoreError::at(path))?);
        Ok(Database { path: path.to_owned(), recent, packed, ledger, files, unsynced_keys: 0 })
    }

    /// Reads both layers through, and compares them with the ledger.
    pub fn check(&self) -> Result<()> {
        let is_whole = caught(|| self.matches_ledger()).ok_or(Damage::Unreadable)??;
        if is_whole { Ok(()) } else { Err(Damage::Altered.into()) }
    }

    fn matches_ledger(&self) -> Result<bool> {
        let (recent, packed) = (Checksum::of(&self.recent)?, Checksum::of(&self.packed)?);
        Ok(self.recent.contains_key(LEDGER_KEY)? && recent == self.ledger.recent && packed == self.ledger.packed)
    }

    pub fn get(&self, key: &str) -> Result<Option<String>> {
        match self.recent.get(key)? {
            Some(value) if value == DELETED => Ok(None),
            Some(value) => Ok(Some(text(&value)?)),
            None => self.get_packed(key),
        }
    }

    fn get_packed(&self, key: &str) -> Result<Option<String>> {
        let Some((_, block)) = self.packed.range(key..).next().transpose()? else { return Ok(None) };
        Ok(records_of(&unpack(&block)?).find(|record| record.0 == key).map(|(_, json)| json.to_owned()))
    }

    pub fn page(&self, range: &Range<String>) -> Result<RecordPage> {
        let mut page = RecordPage { records: BTreeMap::new(), rest: None };
        for (index, entry) in self.packed.range(range.start.as_str()..).enumerate() {
            let (last_key, block) = entry?;
            for (key, json) in records_of(&unpack(&block)?) {
                if range.start.as_str() <= key && key < range.end.as_str() {
                    page.records.insert(key.to_owned(), json.to_owned());
                }
            }
            if *last_key >= *range.end.as_bytes() {
                break;
            }
            if index + 1 == BLOCKS_PER_PAGE {
                page.rest = Some(text(&last_key)? + "\0");
                break;
            }
        }
        let end = page.rest.as_ref().unwrap_or(&range.end).clone();
        for (index, entry) in self.recent.range(range.start.clone()..end).enumerate() {
            let (key, value) = entry?;
            let key = text(&key)?;
            if index == RECENT_PER_PAGE {
                page.records.split_off(&key);
                page.rest = Some(key);
                break;
            } else if value == DELETED {
                page.records.remove(&key);
            } else {
                page.records.insert(key, text(&value)?);
            }
        }
        Ok(page)
    }

    /// Applies all of the changes or, after a crash, none.
    pub fn apply(&mut self, changes: &Changes) -> Result<()> {
        let (mut batch, mut ledger) = (sled::Batch::default(), self.ledger.clone());
        for (key, json) in &changes.0 {
            if let Some(old) = self.recent.get(key)? {
                ledger.recent.remove(key.as_bytes(), &old);
            }
            let value = match json {
                Some(json) => json,
                None if self.get_packed(key)?.is_some() => DELETED,
                None => {
                    batch.remove(key.as_str());
                    continue;
                }
            };
            ledger.recent.add(key.as_bytes(), value.as_bytes());
            batch.insert(key.as_str(), value);
        }
        ledger.version.commit += 1;
        batch.insert(LEDGER_KEY, serde_json::to_vec(&ledger).map_err(|_| StoreError::Record(LEDGER_KEY))?);
        self.recent.apply_batch(batch)?;
        self.ledger = ledger;
        self.unsynced_keys += changes.0.len();
        if self.unsynced_keys >= KEYS_BETWEEN_SYNCS {
            self.unsynced_keys = 0;
            self.sync_files()?;
        }
        Ok(())
    }

    /// Adds a block of `KEY<tab>JSON` lines. The ledger is written by the next [`Database::apply`].
    pub fn pack(&mut self, last_key: &str, lines: &str) -> Result<()> {
        let block = lz4_flex::block::compress_prepend_size(lines.as_bytes());
        self.ledger.packed.add(last_key.as_bytes(), &block);
        self.packed.insert(last_key, block)?;
        Ok(())
    }

    pub fn sync(&self) -> Result<()> {
        // The flush lets sled delete old blobs, so the blobs that replace them must be durable first.
        self.files.lock().unwrap_or_else(PoisonError::into_inner).sync_blobs().map_err(StoreError::at(&self.path))?;
        self.recent.flush()?;
        self.sync_files()
    }

    fn sync_files(&self) -> Result<()> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner).sync().map_err(StoreError::at(&self.path))
    }

    pub fn size_on_disk(&self) -> Result<u64> {
        Ok(self.recent.size_on_disk()?)
    }
}

fn open_sled(path: &Path) -> sled::Result<sled::Db> {
    let began = Instant::now();
    loop {
        // sled's own flushing thread would overwrite old pages while their new copies are not yet durable.
        match sled::Config::new().path(path).cache_capacity(CACHE_BYTES).flush_every_ms(None).open() {
            // sled's threads can hold its lock for a moment after it was closed. It gives that error no kind.
            Err(sled::Error::Io(cause))
                if cause.kind() == std::io::ErrorKind::Other && began.elapsed() < Duration::from_secs(5) =>
            {
                std::thread::sleep(Duration::from_millis(5));
            }
            opened => return opened,
        }
    }
}

fn text(bytes: &[u8]) -> Result<String> {
    Ok(std::str::from_utf8(bytes).map_err(|_| Damage::Altered)?.to_owned())
}

fn unpack(block: &[u8]) -> Result<String> {
    let bytes = lz4_flex::block::decompress_size_prepended(block).map_err(|_| Damage::Altered)?;
    Ok(String::from_utf8(bytes).map_err(|_| Damage::Altered)?)
}

fn records_of(lines: &str) -> impl Iterator<Item = (&str, &str)> {
    lines.split_terminator('\n').filter_map(|line| line.split_once('\t'))
}
