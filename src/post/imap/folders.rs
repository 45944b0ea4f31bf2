//! Finding and making folders, and moving and deleting mail in them.

use anyhow::{Context, Result};
use imap::types::Name;
use imap_proto::NameAttribute;

use super::connection::{Connection, unless_refused};

pub(super) fn uid_set(uids: impl IntoIterator<Item = u32>) -> String {
    uids.into_iter().map(|uid| uid.to_string()).collect::<Vec<_>>().join(",")
}

fn is_selectable(folder: &Name) -> bool {
    !folder.attributes().contains(&NameAttribute::NoSelect)
}

fn is_called_junk(folder: &Name) -> bool {
    let last = folder.name().rsplit(['/', '.']).next().unwrap_or_default().to_ascii_lowercase();
    ["junk", "spam", "junk email"].contains(&last.as_str())
}

impl Connection {
    /// The server's name for a folder of the config. Cyrus answers "NO Permission denied" to making "Archive", which
    /// it takes for a shared folder, and wants "INBOX.Archive".
    pub fn full_name(&mut self, name: &str) -> imap::Result<String> {
        if name.to_ascii_lowercase().starts_with(&self.prefix.to_ascii_lowercase()) {
            return Ok(name.to_owned());
        }
        // A folder that exists outside the user's own is meant as it is written.
        if let Some(folders) = unless_refused(self.session.list(None, Some(&format!("\"{name}\""))))?
            && folders.iter().any(|folder| folder.name() == name && is_selectable(folder))
        {
            return Ok(name.to_owned());
        }
        Ok(format!("{}{name}", self.prefix))
    }

    /// The folder that the config names or, failing a name, the one marked `\Junk` before one that is merely called so.
    pub fn find_junk(&mut self, configured: Option<&str>) -> imap::Result<Option<String>> {
        let listing = self.session.list(None, Some("*"))?;
        let folders: Vec<&Name> = listing.iter().filter(|folder| is_selectable(folder)).collect();
        let found = match configured {
            Some(name) => {
                let name = self.full_name(name)?;
                folders.iter().find(|folder| folder.name() == name)
            }
            None => {
                let marked = folders.iter().find(|folder| folder.attributes().contains(&NameAttribute::Junk));
                marked.or_else(|| folders.iter().find(|folder| is_called_junk(folder)))
            }
        };
        Ok(found.map(|folder| folder.name().to_owned()))
    }

    /// Many mail readers show only the folders that are subscribed.
    pub fn subscribe(&mut self, folder: &str) -> imap::Result<()> {
        if unless_refused(self.session.subscribe(folder))?.is_none() {
            tracing::warn!(folder, "the folder cannot be subscribed, so a mail reader may not show it");
        }
        Ok(())
    }

    /// Moves mail out of the selected folder, and makes the other one if it is missing.
    pub fn file_in(&mut self, uids: &str, folder: &str) -> Result<()> {
        let refusal = match self.move_to(uids, folder) {
            Err(imap::Error::No(refusal)) => refusal,
            moved => return Ok(moved?),
        };
        // Not every server says TRYCREATE, so only trying tells whether the folder was missing.
        self.session.create(folder).with_context(|| format!("{refusal}; nor can the folder be made"))?;
        self.subscribe(folder)?;
        Ok(self.move_to(uids, folder)?)
    }

    fn move_to(&mut self, uids: &str, folder: &str) -> imap::Result<()> {
        if self.can_move {
            return self.session.uid_mv(uids, folder);
        }
        // Unlike its `uid_mv`, the imap crate's `uid_copy` does not quote the name.
        self.session.run_command_and_check_ok(format!("UID COPY {uids} \"{folder}\""))?;
        self.expunge(uids)
    }

    /// Deletes mail of the selected folder from the whole mailbox. Gmail does that only for mail in its trash.
    pub fn delete(&mut self, uids: &str) -> Result<()> {
        if !self.has_labels {
            return Ok(self.expunge(uids)?);
        }
        // Its name depends on the user's language.
        let folders = self.session.list(None, Some("*"))?;
        let trash = folders.iter().find(|folder| folder.attributes().contains(&NameAttribute::Trash));
        let trash = trash.context("no folder is marked \\Trash; in Gmail's settings, show that label in IMAP")?;
        Ok(self.move_to(uids, trash.name())?)
    }

    /// A plain EXPUNGE would also remove what a person has marked, so without UIDPLUS the mail is only marked.
    pub fn expunge(&mut self, uids: &str) -> imap::Result<()> {
        self.session.uid_store(uids, "+FLAGS.SILENT (\\Deleted \\Seen)")?;
        if self.can_expunge_by_uid {
            self.session.uid_expunge(uids)?;
        }
        Ok(())
    }
}
