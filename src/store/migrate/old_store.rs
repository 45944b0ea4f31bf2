//! Opening a store of an older format, so that it can be converted or backed up.

use crate::store::database::{Database, Version};
use crate::store::folder::StateFolder;
use crate::store::{FORMAT, FORMAT_RECORD, Reader, Result, StoreError, last_commit};

/// From this format on, a store has a ledger and notes its last commit.
const FIRST_CHECKED_FORMAT: u32 = 2;

pub struct OldStore {
    pub format: u32,
    pub reader: Reader,
    /// The first format has none.
    pub version: Option<Version>,
}

impl OldStore {
    /// A damaged store is refused, as far as its format can show damage.
    pub fn open(folder: &StateFolder, format: u32) -> Result<OldStore> {
        if format < FIRST_CHECKED_FORMAT {
            return Ok(OldStore { format, reader: Reader::new(Database::open(&folder.database())?), version: None });
        }
        let database = folder.open_checked()?;
        let version = Some(database.ledger.version.clone());
        Ok(OldStore { format, reader: Reader::new(database), version })
    }
}

/// The format of the store in a folder, or `None` if no store was ever made there.
pub fn format_of(folder: &StateFolder) -> Result<Option<u32>> {
    if !folder.holds_store()? {
        return Ok(None);
    }
    if let Some(format) = folder.stated_format()? {
        return Ok(Some(format));
    }
    // The file that states it is lost.
    if !folder.path.join(last_commit::FILE).exists() {
        return Ok(Some(1));
    }
    let Some(found) = Reader::new(folder.open_checked()?).get(FORMAT_RECORD, "")? else {
        return Ok(Some(FIRST_CHECKED_FORMAT));
    };
    if found > FORMAT {
        return Err(StoreError::Newer { path: folder.path.clone(), found });
    }
    folder.state_format(found).map_err(StoreError::at(&folder.path))?;
    Ok(Some(found))
}
