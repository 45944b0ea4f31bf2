//! Changes that have not been committed yet, and reading the store as if they had.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Reader, Result, Table};

/// By name: the last number that was given out.
pub const COUNTERS: Table<u64> = Table::new("counter");

/// For each key its new JSON, or `None` to delete it.
#[derive(Clone, Debug, Default)]
pub struct Changes(pub(super) BTreeMap<String, Option<String>>);

impl Changes {
    /// The changes to one table.
    pub fn to<V: DeserializeOwned>(&self, table: Table<V>) -> Result<Vec<(String, Option<V>)>> {
        let mut changes = Vec::new();
        for (key, json) in self.0.range(table.range("")) {
            let record = json.as_ref().map(|json| table.decode(json)).transpose()?;
            changes.push((table.short_key(key), record));
        }
        Ok(changes)
    }

    pub fn touches<V>(&self, table: Table<V>) -> bool {
        self.0.range(table.range("")).next().is_some()
    }

    pub(super) fn lay_over(&self, records: &mut BTreeMap<String, String>, range: Range<String>) {
        for (key, json) in self.0.range(range) {
            match json {
                Some(json) => records.insert(key.clone(), json.clone()),
                None => records.remove(key),
            };
        }
    }
}

pub enum Revised {
    Same,
    Changed,
    Deleted,
}

impl Revised {
    pub fn changed_if(is_changed: bool) -> Revised {
        if is_changed { Revised::Changed } else { Revised::Same }
    }
}

#[derive(Clone)]
pub struct Draft {
    /// The store without these changes.
    pub committed: Reader,
    changes: Changes,
}

impl Draft {
    pub fn new(committed: &Reader) -> Draft {
        Draft { committed: committed.clone(), changes: Changes::default() }
    }

    pub fn changes(&self) -> &Changes {
        &self.changes
    }

    pub fn into_changes(self) -> Changes {
        self.changes
    }

    fn json(&self, key: &str) -> Result<Option<String>> {
        match self.changes.0.get(key) {
            Some(changed) => Ok(changed.clone()),
            None => self.committed.json(key),
        }
    }

    pub fn get<V: DeserializeOwned>(&self, table: Table<V>, key: impl Display) -> Result<Option<V>> {
        self.json(&table.key(key))?.map(|json| table.decode(&json)).transpose()
    }

    /// A record that another record names, and that must therefore exist.
    pub fn need<V: DeserializeOwned>(&self, table: Table<V>, key: impl Display) -> Result<V> {
        self.get(table, key)?.ok_or_else(|| table.unreadable())
    }

    pub fn has<V>(&self, table: Table<V>, key: impl Display) -> Result<bool> {
        Ok(self.json(&table.key(key))?.is_some())
    }

    pub fn put<V: Serialize>(&mut self, table: Table<V>, key: impl Display, record: &V) -> Result<()> {
        self.changes.0.insert(table.key(key), Some(table.encode(record)?));
        Ok(())
    }

    pub fn delete<V>(&mut self, table: Table<V>, key: impl Display) {
        self.changes.0.insert(table.key(key), None);
    }

    /// Passes each readable record of a table through `revise`, which says whether it has changed it. Records that this
    /// draft adds are left out.
    pub fn revise<V: Serialize + DeserializeOwned>(
        &mut self,
        table: Table<V>,
        mut revise: impl FnMut(&str, &mut V) -> Revised,
    ) -> Result<()> {
        for entry in self.committed.readable(table) {
            let (key, committed) = entry?;
            let is_changed = self.changes.0.contains_key(&table.key(&key));
            let current = if is_changed { self.get(table, &key)? } else { Some(committed) };
            let Some(mut record) = current else { continue };
            match revise(&key, &mut record) {
                Revised::Same => {}
                Revised::Changed => self.put(table, key, &record)?,
                Revised::Deleted => self.delete(table, key),
            }
        }
        Ok(())
    }

    /// The next number of a series that starts at 1.
    pub fn next_number(&mut self, series: &str) -> Result<u64> {
        let number = self.get(COUNTERS, series)?.unwrap_or(0) + 1;
        self.put(COUNTERS, series, &number)?;
        Ok(number)
    }

    /// The records whose keys start with `prefix`.
    pub fn starting_with<V: DeserializeOwned>(&self, table: Table<V>, prefix: impl Display) -> Result<Vec<V>> {
        self.within(table, table.range(prefix))
    }

    /// The records whose keys lie from `start` up to, but not including, `end`.
    pub fn between<V: DeserializeOwned>(&self, table: Table<V>, start: &str, end: &str) -> Result<Vec<V>> {
        self.within(table, table.key(start)..table.key(end))
    }

    fn within<V: DeserializeOwned>(&self, table: Table<V>, range: Range<String>) -> Result<Vec<V>> {
        let mut records = self.committed.scan(range.clone()).collect::<Result<BTreeMap<_, _>>>()?;
        self.changes.lay_over(&mut records, range);
        records.values().map(|json| table.decode(json)).collect()
    }
}
