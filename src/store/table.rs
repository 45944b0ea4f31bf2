//! A table: a key prefix with a type of record. Each part of the club declares its own.

use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Result, StoreError};

pub struct Table<V> {
    name: &'static str,
    record: PhantomData<fn() -> V>,
}

impl<V> Clone for Table<V> {
    fn clone(&self) -> Table<V> {
        *self
    }
}

impl<V> Copy for Table<V> {}

impl<V> Table<V> {
    /// The name is part of the store's format.
    pub const fn new(name: &'static str) -> Table<V> {
        Table { name, record: PhantomData }
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub(super) fn key(self, key: impl Display) -> String {
        format!("{}/{key}", self.name)
    }

    /// The keys that start with `prefix`.
    pub(super) fn range(self, prefix: impl Display) -> Range<String> {
        let start = self.key(prefix);
        let end = format!("{start}{}", char::MAX);
        start..end
    }

    pub(super) fn short_key(self, key: &str) -> String {
        key.get(self.name.len() + 1..).unwrap_or_default().to_owned()
    }

    pub fn unreadable(self) -> StoreError {
        StoreError::Record(self.name)
    }
}

impl<V: DeserializeOwned> Table<V> {
    pub(super) fn decode(self, json: &str) -> Result<V> {
        serde_json::from_str(json).map_err(|_| self.unreadable())
    }
}

impl<V: Serialize> Table<V> {
    pub(super) fn encode(self, record: &V) -> Result<String> {
        serde_json::to_string(record).map_err(|_| self.unreadable())
    }
}
