//! Changes that have not been committed yet, and reading the store as if they had.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::tables::Table;
use super::{Result, Store};

/// For each key its new JSON, or `None` to delete it.
#[derive(Clone, Debug, Default)]
pub struct Changes(pub(super) BTreeMap<String, Option<Vec<u8>>>);

impl Changes {
    /// The changes to one table.
    pub fn to<V: DeserializeOwned>(&self, table: Table<V>) -> impl Iterator<Item = Result<(String, Option<V>)>> {
        let prefix = table.key("");
        let within = self.0.range(prefix.clone()..).take_while(move |(key, _)| key.starts_with(&prefix));
        within.map(move |(key, bytes)| {
            Ok((table.short_key(key.as_bytes()), bytes.as_ref().map(|bytes| table.decode(bytes)).transpose()?))
        })
    }
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub store: &'a Store,
    changes: Changes,
}

impl<'a> Draft<'a> {
    pub fn new(store: &'a Store) -> Draft<'a> {
        Draft { store, changes: Changes::default() }
    }

    pub fn into_changes(self) -> Changes {
        self.changes
    }

    pub fn get<V: DeserializeOwned>(&self, table: Table<V>, key: impl Display) -> Result<Option<V>> {
        match self.changes.0.get(&table.key(&key)) {
            Some(changed) => changed.as_ref().map(|bytes| table.decode(bytes)).transpose(),
            None => self.store.get(table, key),
        }
    }

    /// A record that another record names, and that must therefore exist.
    pub fn need<V: DeserializeOwned>(&self, table: Table<V>, key: impl Display) -> Result<V> {
        self.get(table, key)?.ok_or_else(|| table.damaged())
    }

    pub fn has<V>(&self, table: Table<V>, key: impl Display) -> Result<bool> {
        let key = table.key(key);
        match self.changes.0.get(&key) {
            Some(changed) => Ok(changed.is_some()),
            None => Ok(self.store.db.contains_key(key)?),
        }
    }

    pub fn put<V: Serialize>(&mut self, table: Table<V>, key: impl Display, record: &V) -> Result<()> {
        let bytes = serde_json::to_vec(record).map_err(|_| table.damaged())?;
        self.changes.0.insert(table.key(key), Some(bytes));
        Ok(())
    }

    pub fn delete<V>(&mut self, table: Table<V>, key: impl Display) {
        self.changes.0.insert(table.key(key), None);
    }

    /// The records whose keys are `group/…`.
    pub fn group<V: DeserializeOwned>(&self, table: Table<V>, group: impl Display) -> Result<Vec<V>> {
        // '0' is the character after '/'.
        self.between(table, format!("{group}/"), format!("{group}0"))
    }

    /// The records whose keys lie from `start` up to, but not including, `end`.
    pub fn between<V: DeserializeOwned>(
        &self,
        table: Table<V>,
        start: impl Display,
        end: impl Display,
    ) -> Result<Vec<V>> {
        let range = table.key(start)..table.key(end);
        let mut records = BTreeMap::new();
        for entry in self.store.db.range(range.clone()) {
            let (key, bytes) = entry?;
            records.insert(key.to_vec(), Some(bytes.to_vec()));
        }
        records.extend(self.changes.0.range(range).map(|(key, bytes)| (key.clone().into_bytes(), bytes.clone())));
        records.into_values().flatten().map(|bytes| table.decode(&bytes)).collect()
    }
}
