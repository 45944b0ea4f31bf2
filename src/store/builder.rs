//! Filling a fresh database. A new store, a compaction, a migration and a restore all do it this way.

use std::collections::HashMap;
use std::fmt::Display;
use std::path::Path;

use serde::Serialize;

use super::database::{Checksum, Database, Version};
use super::{Changes, Damage, Reader, Result, StoreError, Table, files};

/// Small enough that finding one record costs little, and large enough to compress well.
const BLOCK_BYTES: usize = 4 << 10;

pub(super) struct Builder {
    database: Database,
    /// By table, the block that is being filled.
    blocks: HashMap<String, OpenBlock>,
    /// Records that came out of key order, and so cannot be packed.
    unsorted: Changes,
    given: Checksum,
}

#[derive(Default)]
struct OpenBlock {
    lines: String,
    last_key: String,
}

impl Builder {
    /// Whatever was at `path` is removed.
    pub fn new(path: &Path) -> Result<Builder> {
        files::unless_missing(std::fs::remove_dir_all(path)).map_err(StoreError::at(path))?;
        Ok(Builder {
            database: Database::open(path)?,
            blocks: HashMap::new(),
            unsorted: Changes::default(),
            given: Checksum::default(),
        })
    }

    pub fn put<V: Serialize>(&mut self, table: Table<V>, key: impl Display, record: &V) -> Result<()> {
        self.put_json(&table.key(key), &table.encode(record)?)
    }

    /// Each key may be given once. Tables may be interleaved, but only records that come in key order are packed.
    pub fn put_json(&mut self, key: &str, json: &str) -> Result<()> {
        self.given.add(key.as_bytes(), json.as_bytes());
        let table = key.split('/').next().unwrap_or_default();
        let block = self.blocks.entry(table.to_owned()).or_default();
        if key <= block.last_key.as_str() {
            self.unsorted.0.insert(key.to_owned(), Some(json.to_owned()));
            return Ok(());
        }
        block.lines.extend([key, "\t", json, "\n"]);
        key.clone_into(&mut block.last_key);
        if block.lines.len() >= BLOCK_BYTES {
            self.database.pack(key, &std::mem::take(&mut block.lines))?;
        }
        Ok(())
    }

    /// Closes the database, opens it anew, and checks that it holds just what it was given.
    pub fn finish(self, version: Version) -> Result<Reader> {
        let Builder { mut database, blocks, unsorted, given } = self;
        for block in blocks.values().filter(|block| !block.lines.is_empty()) {
            database.pack(&block.last_key, &block.lines)?;
        }
        database.sync()?;
        database.ledger.packed_bytes = database.size_on_disk()?;
        database.ledger.version = version;
        database.apply(&unsorted)?;
        database.sync()?;
        let path = database.path.clone();
        drop(database);

        let database = Database::open(&path)?;
        database.check()?;
        let built = Reader::new(database);
        let mut found = Checksum::default();
        for record in built.everything() {
            let (key, json) = record?;
            found.add(key.as_bytes(), json.as_bytes());
        }
        if found == given { Ok(built) } else { Err(Damage::Altered.into()) }
    }
}
