//! Giving disk space back, by packing all records into a fresh database while play goes on in the old one.

use std::path::PathBuf;

use super::builder::Builder;
use super::database::Database;
use super::{Changes, Reader, Result, Store, StoreError};

/// A store is compacted once it has grown by half, and by this much besides.
const SLACK_BYTES: u64 = 12 << 20;

/// The slow part, which any thread may do.
pub struct Compaction {
    snapshot: Reader,
    building: PathBuf,
}

pub struct Compacted {
    snapshot: Reader,
    database: Database,
}

impl Compaction {
    pub fn run(self) -> Result<Compacted> {
        let mut builder = Builder::new(&self.building)?;
        for record in self.snapshot.everything() {
            let (key, json) = record?;
            builder.put_json(&key, &json)?;
        }
        let database = builder.finish(self.snapshot.version()?)?.take_database()?;
        Ok(Compacted { snapshot: self.snapshot, database })
    }
}

impl Store {
    /// Whether compacting would pay, and there is room for the copy.
    pub fn wants_compacting(&self) -> Result<bool> {
        let packed = self.live.with_database(|database| Ok(database.ledger.packed_bytes))?;
        let size = self.size_on_disk()?;
        Ok(size > packed + packed / 2 + SLACK_BYTES && self.free_megabytes()? > size >> 20)
    }

    /// Only one may be under way at a time.
    pub fn begin_compaction(&mut self) -> Result<Compaction> {
        Ok(Compaction { snapshot: self.snapshot()?, building: self.folder.building() })
    }

    pub fn abandon_compaction(&mut self) -> Result<()> {
        self.folder.remove_leftovers().map_err(StoreError::at(self.path()))
    }

    /// Carries over what has changed meanwhile, and exchanges the databases. Readers notice only a short wait.
    pub fn finish_compaction(&mut self, Compacted { snapshot, mut database }: Compacted) -> Result<()> {
        self.sync()?;
        let mut meanwhile = Changes::default();
        for key in snapshot.changed_keys() {
            let json = self.live.json(&key)?;
            meanwhile.0.insert(key, json);
        }
        let version = self.live.version()?;
        database.ledger.version = version.clone();
        database.apply(&meanwhile)?;
        database.sync()?;
        drop(database);

        let mut shared = self.live.lock();
        shared.database = None;
        self.folder.install(&version.store)?;
        shared.database = Some(Database::open(&self.folder.database())?);
        drop(shared);
        // From here on, the old database would count as behind.
        self.sync()
    }

    pub fn compact(&mut self) -> Result<()> {
        let compacted = self.begin_compaction()?.run()?;
        self.finish_compaction(compacted)
    }
}
