//! What `lagmail check` does in a mailbox: each step of the daemon's, but changing no mail except a probe of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use imap::types::Flag;

use super::connection::unless_refused;
use super::{INBOX, ImapInbox};
use crate::config::{Config, Server};
use crate::post::Inbox;

/// A probe has only just come to its folder, so it is among this many of the last mails.
const LAST_MAILS: u32 = 50;

pub struct Rehearsal(ImapInbox);

impl Rehearsal {
    /// Logs in, lists the inbox, and waits on it for a moment.
    pub fn begin(server: &Server, config: &Config) -> Result<Rehearsal> {
        let mut inbox = ImapInbox::open(server, config, HashMap::new(), Arc::default())?;
        inbox.select(INBOX).context("cannot open INBOX")?;
        inbox.list_new().context("cannot search INBOX")?;
        inbox.wait(Duration::from_millis(10)).context("cannot wait for new mail")?;
        Ok(Rehearsal(inbox))
    }

    /// Returns whether there is a junk folder.
    pub fn list_junk(&mut self) -> Result<bool> {
        let exists = self.0.select_junk()?;
        if exists {
            self.0.list_new().with_context(|| format!("cannot search the folder {}", self.0.selected))?;
        }
        Ok(exists)
    }

    /// Makes and subscribes the archive and the folder for mail that is set aside. Returns their names on the server.
    pub fn make_folders(&mut self) -> Result<[String; 2]> {
        let folders = [self.0.archive.clone(), self.0.set_aside.clone()];
        for (folder, key) in folders.iter().zip(["archive", "set_aside"]) {
            if unless_refused(self.0.select(folder))?.is_none() {
                let made = self.0.connection.session.create(folder);
                made.with_context(|| format!("cannot make the folder {folder}; change `inbox.{key}`"))?;
            }
            self.0.connection.subscribe(folder)?;
        }
        Ok(folders)
    }

    /// Puts a probe in the inbox, and returns whether the server took it. The daemon itself never needs to.
    pub fn add_probe(&mut self, mail: &[u8]) -> Result<bool> {
        match self.0.connection.session.append(INBOX, mail).finish() {
            Err(imap::Error::Append) => Ok(false),
            added => Ok(unless_refused(added)?.is_some()),
        }
    }

    /// Takes the probe with that word in its subject through both folders, and deletes it wherever it gets stuck.
    pub fn move_probe(&mut self, word: &str) -> Result<()> {
        let moved = self.archive_and_set_aside(word);
        let mut deleted = Ok(());
        for folder in [INBOX.to_owned(), self.0.archive.clone(), self.0.set_aside.clone()] {
            deleted = deleted.and(self.take_from(&folder, word).map(drop));
        }
        moved.and(deleted)
    }

    fn archive_and_set_aside(&mut self, word: &str) -> Result<()> {
        let (archive, set_aside) = (self.0.archive.clone(), self.0.set_aside.clone());
        // A running daemon may archive the probe at any moment, so a failure counts only while it is in the inbox.
        if let Err(error) = self.fetch_and_move(word, INBOX, &archive)
            && self.find(INBOX, word)?.is_some()
        {
            return Err(error);
        }
        self.fetch_and_move(word, &archive, &set_aside)?;
        ensure!(self.find(&set_aside, word)?.is_some(), "a test mail did not arrive in {set_aside}");
        Ok(())
    }

    fn fetch_and_move(&mut self, word: &str, from: &str, to: &str) -> Result<()> {
        let uid = self.find(from, word)?.with_context(|| format!("a test mail did not arrive in {from}"))?;
        self.0.fetch_alone(uid).with_context(|| format!("cannot fetch a mail from {from}"))?;
        let moved = self.0.connection.file_in(&uid.to_string(), to);
        moved.with_context(|| format!("cannot move a mail from {from} to {to}"))
    }

    /// Deletes a probe that came by mail, and returns it. A running daemon may already have archived it.
    pub fn take_probe(&mut self, word: &str) -> Result<Option<Vec<u8>>> {
        match self.take_from(INBOX, word)? {
            Some(mail) => Ok(Some(mail)),
            None => self.take_from(&self.0.archive.clone(), word),
        }
    }

    fn take_from(&mut self, folder: &str, word: &str) -> Result<Option<Vec<u8>>> {
        let Some(uid) = self.find(folder, word)? else { return Ok(None) };
        let Some(arrived) = self.0.fetch_alone(uid)? else { return Ok(None) };
        let (connection, uid) = (&mut self.0.connection, uid.to_string());
        if let Err(error) = connection.delete(&uid) {
            let expunged = connection.expunge(&uid);
            // Unless the daemon is to delete mail too, it is enough that the probe is out of sight.
            if expunged.is_err() || self.0.settings.delete_after_days.is_some() {
                return Err(error.context(format!("cannot delete a test mail from {folder}")));
            }
        }
        Ok(Some(arrived.mail.raw))
    }

    /// Selects the folder, and looks at the subjects itself: a server's search may rest on an index that lags.
    fn find(&mut self, folder: &str, word: &str) -> Result<Option<u32>> {
        self.0.selected.clear();
        let session = &mut self.0.connection.session;
        let last = unless_refused(session.select(folder))?.map_or(0, |mailbox| mailbox.exists);
        if last == 0 {
            return Ok(None);
        }
        let mails = format!("{}:*", last.saturating_sub(LAST_MAILS) + 1);
        // A mail that is moved away meanwhile may earn a refusal.
        let fetches = unless_refused(session.fetch(mails, "(UID FLAGS BODY.PEEK[HEADER.FIELDS (SUBJECT)])"))?;
        for fetch in fetches.iter().flat_map(|fetches| fetches.iter()) {
            let subject = String::from_utf8_lossy(fetch.header().unwrap_or_default());
            if subject.contains(word) && !fetch.flags().contains(&Flag::Deleted) {
                return Ok(fetch.uid);
            }
        }
        Ok(None)
    }
}
