//! Reading the store from any thread: as it is now, or as it was when a snapshot was taken.

use std::collections::{BTreeMap, btree_map};
use std::fmt::Display;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, RwLockWriteGuard, Weak};

use serde::de::DeserializeOwned;

use super::database::{Database, LEDGER_KEY, RecordPage, Version};
use super::{Changes, Result, StoreError, Table};

/// Cheap to clone. It never holds up the writer for longer than it takes to read one page.
#[derive(Clone)]
pub struct Reader {
    shared: Arc<RwLock<Shared>>,
    past: Option<Arc<Past>>,
}

pub(super) struct Shared {
    /// There is none once the store is closed, and while a compaction exchanges it.
    pub database: Option<Database>,
    snapshots: Vec<Weak<Past>>,
}

/// sled has no snapshots. So the writer notes here what each key held before it first changed.
struct Past {
    version: Version,
    replaced: Mutex<Changes>,
}

impl Past {
    fn replaced(&self) -> MutexGuard<'_, Changes> {
        self.replaced.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn closed() -> StoreError {
    StoreError::Disk(std::io::Error::other("it has been closed").into())
}

impl Reader {
    pub(super) fn new(database: Database) -> Reader {
        Reader { shared: Arc::new(RwLock::new(Shared { database: Some(database), snapshots: Vec::new() })), past: None }
    }

    pub(super) fn with_database<T>(&self, act: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let shared = self.shared.read().unwrap_or_else(PoisonError::into_inner);
        act(shared.database.as_ref().ok_or_else(closed)?)
    }

    pub(super) fn lock(&self) -> RwLockWriteGuard<'_, Shared> {
        self.shared.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Closes the database for all readers, and hands it over.
    pub(super) fn take_database(&self) -> Result<Database> {
        self.lock().database.take().ok_or_else(closed)
    }

    pub(super) fn apply(&self, changes: &Changes) -> Result<()> {
        let Shared { database, snapshots } = &mut *self.lock();
        let database = database.as_mut().ok_or_else(closed)?;
        snapshots.retain(|past| past.strong_count() > 0);
        for past in snapshots.iter().filter_map(Weak::upgrade) {
            let mut replaced = past.replaced();
            for key in changes.0.keys() {
                if !replaced.0.contains_key(key) {
                    replaced.0.insert(key.clone(), database.get(key)?);
                }
            }
        }
        database.apply(changes)
    }

    /// A reader that goes on seeing the store as it is now.
    pub(super) fn snapshot(&self) -> Result<Reader> {
        let mut shared = self.lock();
        let version = shared.database.as_ref().ok_or_else(closed)?.ledger.version.clone();
        let past = Arc::new(Past { version, replaced: Mutex::default() });
        shared.snapshots.push(Arc::downgrade(&past));
        Ok(Reader { shared: self.shared.clone(), past: Some(past) })
    }

    /// The keys that have been written since this snapshot was taken.
    pub(super) fn changed_keys(&self) -> Vec<String> {
        match &self.past {
            Some(past) => past.replaced().0.keys().cloned().collect(),
            None => Vec::new(),
        }
    }

    pub fn version(&self) -> Result<Version> {
        match &self.past {
            Some(past) => Ok(past.version.clone()),
            None => self.with_database(|database| Ok(database.ledger.version.clone())),
        }
    }

    pub(super) fn json(&self, key: &str) -> Result<Option<String>> {
        self.with_database(|database| {
            let earlier = self.past.as_ref().and_then(|past| past.replaced().0.get(key).cloned());
            match earlier {
                Some(json) => Ok(json),
                None => database.get(key),
            }
        })
    }

    pub fn get<V: DeserializeOwned>(&self, table: Table<V>, key: impl Display) -> Result<Option<V>> {
        match self.json(&table.key(key))? {
            Some(json) => Ok(Some(table.decode(&json)?)),
            None => Ok(None),
        }
    }

    fn page(&self, range: &Range<String>) -> Result<RecordPage> {
        self.with_database(|database| {
            let mut page = database.page(range)?;
            if let Some(past) = &self.past {
                let end = page.rest.as_ref().unwrap_or(&range.end);
                past.replaced().lay_over(&mut page.records, range.start.clone()..end.clone());
            }
            Ok(page)
        })
    }

    /// The keys and JSON of a range, in order.
    pub(super) fn scan(&self, range: Range<String>) -> Scan {
        Scan { reader: self.clone(), rest: Some(range), page: BTreeMap::new().into_iter() }
    }

    pub fn everything(&self) -> Scan {
        self.scan(String::new()..LEDGER_KEY.to_owned())
    }

    /// A table's keys in order, each with its record or with why that cannot be read.
    pub fn entries<V: DeserializeOwned>(
        &self,
        table: Table<V>,
    ) -> impl Iterator<Item = Result<(String, Result<V>)>> + use<V> {
        self.scan(table.range("")).map(move |entry| {
            let (key, json) = entry?;
            Ok((table.short_key(&key), table.decode(&json)))
        })
    }

    /// Like [`Reader::entries`], but a record that cannot be read is passed over; `lagmail verify` reports it.
    pub fn readable<V: DeserializeOwned>(&self, table: Table<V>) -> impl Iterator<Item = Result<(String, V)>> + use<V> {
        self.entries(table).filter_map(|entry| match entry {
            Ok((key, record)) => Some(Ok((key, record.ok()?))),
            Err(error) => Some(Err(error)),
        })
    }

    pub fn count<V>(&self, table: Table<V>) -> Result<usize> {
        let mut count = 0;
        for entry in self.scan(table.range("")) {
            entry?;
            count += 1;
        }
        Ok(count)
    }
}

pub struct Scan {
    reader: Reader,
    rest: Option<Range<String>>,
    page: btree_map::IntoIter<String, String>,
}

impl Iterator for Scan {
    type Item = Result<(String, String)>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(record) = self.page.next() {
                return Some(Ok(record));
            }
            let range = self.rest.take()?;
            if range.is_empty() {
                return None;
            }
            match self.reader.page(&range) {
                Ok(page) => {
                    self.rest = page.rest.map(|start| start..range.end);
                    self.page = page.records.into_iter();
                }
                Err(error) => return Some(Err(error)),
            }
        }
    }
}
