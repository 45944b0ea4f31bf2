//! Giving disk space back, by packing all records into a fresh database while play goes on in the old one.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};

use super::builder::Builder;
use super::database::Database;
use super::{Changes, Draft, Reader, Result, Store, StoreError, Table};

/// Its one record has the empty key. Since then, something has been erased that sled's files may still hold.
const ERASURE: Table<Timestamp> = Table::new("erasure");
/// Erasures that come close together share one compaction.
const ERASED_WITHIN: SignedDuration = SignedDuration::from_hours(1);

/// A store is compacted once it has grown by half, and by this much besides.
const SLACK_BYTES: u64 = 12 << 20;

/// Has the store compacted soon, so that what has been erased leaves the disk too.
pub fn note_erasure(db: &mut Draft, now: Timestamp) -> Result<()> {
    // The record is always rewritten: a compaction that is under way keeps only a record that changes meanwhile.
    let since = db.get(ERASURE, "")?.unwrap_or(now);
    db.put(ERASURE, "", &since)
}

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
            if key != ERASURE.key("") {
                builder.put_json(&key, &json)?;
            }
        }
        let database = builder.finish(self.snapshot.version()?)?.take_database()?;
        Ok(Compacted { snapshot: self.snapshot, database })
    }
}

impl Store {
    /// Whether compacting would pay or an erasure calls for it, and there is room for the copy.
    pub fn wants_compacting(&self, now: Timestamp) -> Result<bool> {
        let packed = self.live.with_database(|database| Ok(database.ledger.packed_bytes))?;
        let size = self.size_on_disk()?;
        let erased = self.live.get(ERASURE, "")?;
        let must_erase = erased.is_some_and(|since| now.duration_since(since).abs() >= ERASED_WITHIN);
        let has_grown = size > packed + packed / 2 + SLACK_BYTES;
        Ok((must_erase || has_grown) && self.free_megabytes()? > size >> 20)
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
        // This notes the new commit, so the old database is refused if it turns up again.
        self.sync()
    }

    pub fn compact(&mut self) -> Result<()> {
        let compacted = self.begin_compaction()?.run()?;
        self.finish_compaction(compacted)
    }
}
