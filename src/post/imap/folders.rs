//! Finding folders, and moving and deleting mail in them.

use anyhow::Result;
use imap::types::Name;
use imap_proto::NameAttribute;

use super::{INBOX, Session};
use crate::config::InboxSettings;

pub(super) fn uid_set(uids: impl IntoIterator<Item = u32>) -> String {
    uids.into_iter().map(|uid| uid.to_string()).collect::<Vec<_>>().join(",")
}

/// The folder that the config names or, failing a name, the one marked `\Junk` before one that is merely called so.
pub fn find_junk(session: &mut Session, settings: &InboxSettings) -> imap::Result<Option<String>> {
    let folders = session.list(None, Some("*"))?;
    let is_called_junk = |folder: &&Name| {
        let last = folder.name().rsplit(['/', '.']).next().unwrap_or_default().to_ascii_lowercase();
        ["junk", "spam", "junk email"].contains(&last.as_str())
    };
    let found = match &settings.junk {
        Some(name) => folders.iter().find(|folder| folder.name() == name),
        None => {
            let marked = folders.iter().find(|folder| folder.attributes().contains(&NameAttribute::Junk));
            marked.or_else(|| folders.iter().find(is_called_junk))
        }
    };
    Ok(found.map(|folder| folder.name().to_owned()))
}

/// A plain EXPUNGE would also remove what a person has marked, so without UIDPLUS the mail is only marked.
pub(super) fn delete(session: &mut Session, uids: &str, can_expunge_by_uid: bool) -> imap::Result<()> {
    session.uid_store(uids, "+FLAGS.SILENT (\\Deleted \\Seen)")?;
    if can_expunge_by_uid { session.uid_expunge(uids).map(drop) } else { Ok(()) }
}

/// Takes the mail of `lagmail check --round-trip` out of the mailbox, and returns its headers. A running daemon may
/// already have archived it.
pub fn take_probe(session: &mut Session, settings: &InboxSettings, word: &str) -> Result<Option<Vec<u8>>> {
    for folder in [INBOX, &settings.archive] {
        if session.select(folder).is_err() {
            continue;
        }
        let found = uid_set(session.uid_search(format!("SUBJECT {word}"))?);
        if !found.is_empty() {
            let fetches = session.uid_fetch(&found, "BODY.PEEK[HEADER]")?;
            let headers = fetches.iter().find_map(|fetch| fetch.header()).unwrap_or_default().to_vec();
            let can_expunge_by_uid = session.capabilities()?.has_str("UIDPLUS");
            delete(session, &found, can_expunge_by_uid)?;
            return Ok(Some(headers));
        }
    }
    Ok(None)
}
