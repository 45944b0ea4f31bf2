//! Keeping the bookmarks of the mail folders in the store.

use std::collections::HashMap;

use crate::post::Bookmark;
use crate::store::{Draft, Reader, Result, Store, Table};

/// By account and folder.
const BOOKMARKS: Table<Bookmark> = Table::new("bookmark");

/// A folder whose bookmark cannot be read is read again from its start.
pub(super) fn load(store: &Reader) -> Result<HashMap<String, Bookmark>> {
    store.readable(BOOKMARKS).collect()
}

pub(super) fn save(store: &mut Store, bookmarks: &[(String, Bookmark)]) -> Result<()> {
    let mut db = Draft::new(store.reader());
    for (folder, bookmark) in bookmarks {
        if db.get(BOOKMARKS, folder).unwrap_or_default().as_ref() != Some(bookmark) {
            db.put(BOOKMARKS, folder, bookmark)?;
        }
    }
    store.apply(&db.into_changes())
}
