//! An IMAP mailbox as the inbox. Mail is found by UID; the `\Seen` flag decides nothing.

use std::collections::{HashMap, VecDeque};
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use imap::types::{Fetch, UnsolicitedResponse};
use imap_proto::NameAttribute;
use jiff::Timestamp;

use super::imap_login::{Session, log_in};
use super::sieve::Sieve;
use super::{Arrived, BATCH, BATCH_BYTES, Folder, Halt, Inbox};
use crate::config::{Config, InboxSettings, Limits, Server};
use crate::model::{Bookmark, Fate};

const INBOX: &str = "INBOX";
/// Nearly every reply is shorter than this, and so comes whole with its batch.
const FIRST_BYTES: usize = 64 << 10;
const LATER_BYTES: usize = 1 << 20;

pub(super) struct ImapInbox {
    session: Session,
    halt: Arc<Halt>,
    settings: InboxSettings,
    limits: Limits,
    can_idle: bool,
    can_move: bool,
    can_expunge_by_uid: bool,
    /// Bookmarks are kept for each account and folder.
    account: String,
    bookmarks: HashMap<String, Bookmark>,
    junk: Option<String>,
    selected: String,
    listed: VecDeque<u32>,
    fetched: Vec<u32>,
}

impl ImapInbox {
    pub fn open(
        server: &Server,
        config: &Config,
        bookmarks: HashMap<String, Bookmark>,
        halt: Arc<Halt>,
    ) -> Result<ImapInbox> {
        let mut session = log_in(server, &halt)?;
        let capabilities = session.capabilities()?;
        let [can_idle, can_move, can_expunge_by_uid] =
            ["IDLE", "MOVE", "UIDPLUS"].map(|name| capabilities.has_str(name));
        let (settings, limits, account) =
            (config.inbox.clone(), config.limits, format!("{}/{}", server.host, server.user));
        let (junk, selected, listed, fetched) = Default::default();
        Ok(ImapInbox {
            session,
            halt,
            settings,
            limits,
            can_idle,
            can_move,
            can_expunge_by_uid,
            account,
            bookmarks,
            junk,
            selected,
            listed,
            fetched,
        })
    }

    /// Servers often make the folder only when the first junk arrives, so this looks until it is found.
    fn find_junk(&mut self) -> Result<Option<String>> {
        if self.junk.is_none() {
            let folders = self.session.list(None, Some("*"))?;
            let is_junk = |folder: &&imap::types::Name| match &self.settings.junk {
                Some(name) => folder.name() == name,
                None => {
                    let last = folder.name().rsplit(['/', '.']).next().unwrap_or_default().to_ascii_lowercase();
                    folder.attributes().contains(&NameAttribute::Junk)
                        || ["junk", "spam", "junk email"].contains(&last.as_str())
                }
            };
            self.junk = folders.iter().find(is_junk).map(|folder| folder.name().to_owned());
        }
        Ok(self.junk.clone())
    }

    fn bookmark(&mut self) -> &mut Bookmark {
        self.bookmarks.entry(format!("{}/{}", self.account, self.selected)).or_default()
    }

    fn select(&mut self, folder: &str) -> imap::Result<()> {
        if self.selected != folder {
            // A SELECT that fails leaves no folder selected.
            self.selected.clear();
            self.listed.clear();
            let mailbox = self.session.select(folder)?;
            folder.clone_into(&mut self.selected);
            // Under a new UIDVALIDITY the old UIDs mean nothing. All is read again, and known mail by its identity.
            let uid_validity = mailbox.uid_validity.unwrap_or(0);
            if self.bookmark().uid_validity != uid_validity {
                *self.bookmark() = Bookmark { uid_validity, last_uid: 0 };
            }
        }
        Ok(())
    }

    fn list_new(&mut self) -> Result<()> {
        let last = self.bookmark().last_uid;
        // Dovecot tells of new mail only at the end of a command, so a search alone could miss what has arrived.
        self.session.noop()?;
        self.session.take_all_unsolicited().for_each(drop);
        // `n:*` matches the last mail even when its UID is below n.
        let found = self.session.uid_search(format!("UID {}:*", last.saturating_add(1)))?;
        self.listed = found.into_iter().filter(|&uid| uid > last).collect();
        self.listed.make_contiguous().sort_unstable();
        Ok(())
    }

    fn read(&mut self, uid: u32, fetch: &Fetch) -> Result<Arrived> {
        let (size, start) = (fetch.size.unwrap_or(0), fetch.body().unwrap_or_default());
        let mut sieve = Sieve::new(size.into(), &self.limits);
        sieve.write_all(start)?;
        // Some servers only estimate the size, so a short part marks the end.
        let (mut offset, mut more) = (start.len(), start.len() == FIRST_BYTES);
        while more && !sieve.has_enough() && offset >> 20 <= self.limits.mail_megabytes.get() {
            let parts = self.session.uid_fetch(uid.to_string(), format!("BODY.PEEK[]<{offset}.{LATER_BYTES}>"))?;
            let part = parts.iter().find_map(Fetch::body).unwrap_or_default();
            sieve.write_all(part)?;
            (offset, more) = (offset + part.len(), part.len() == LATER_BYTES);
        }
        let at = fetch.internal_date().and_then(|date| Timestamp::from_second(date.timestamp()).ok());
        Ok(Arrived { mail: sieve.finish(), at: at.unwrap_or_else(Timestamp::now) })
    }

    fn move_to(&mut self, uids: &str, folder: &str) -> imap::Result<()> {
        if self.can_move {
            return self.session.uid_mv(uids, folder);
        }
        // Unlike its `uid_mv`, the imap crate's `uid_copy` does not quote the name.
        self.session.run_command_and_check_ok(format!("UID COPY {uids} \"{folder}\""))?;
        delete(&mut self.session, uids, self.can_expunge_by_uid)
    }
}

/// A plain EXPUNGE would also remove what a person has marked, so without UIDPLUS the mail is only marked.
fn delete(session: &mut Session, uids: &str, can_expunge_by_uid: bool) -> imap::Result<()> {
    session.uid_store(uids, "+FLAGS.SILENT (\\Deleted \\Seen)")?;
    if can_expunge_by_uid { session.uid_expunge(uids).map(drop) } else { Ok(()) }
}

fn uid_set(uids: impl IntoIterator<Item = u32>) -> String {
    uids.into_iter().map(|uid| uid.to_string()).collect::<Vec<_>>().join(",")
}

/// Looks for the mail of `lagmail check --round-trip`. A running daemon may already have archived it.
pub fn find_and_delete(session: &mut Session, settings: &InboxSettings, word: &str) -> Result<bool> {
    for folder in [INBOX, &settings.archive] {
        if session.select(folder).is_ok() {
            let found = uid_set(session.uid_search(format!("SUBJECT {word}"))?);
            if !found.is_empty() {
                let can_expunge_by_uid = session.capabilities()?.has_str("UIDPLUS");
                delete(session, &found, can_expunge_by_uid)?;
                return Ok(true);
            }
        }
    }
    Ok(false)
}

impl Inbox for ImapInbox {
    fn fetch(&mut self, folder: Folder) -> Result<Vec<Arrived>> {
        self.fetched.clear();
        let name = if folder == Folder::Junk { self.find_junk()? } else { Some(INBOX.to_owned()) };
        let Some(name) = name else { return Ok(Vec::new()) };
        match self.select(&name) {
            // Somebody has removed or renamed it, which must not stop play. It is looked for anew.
            Err(imap::Error::No(_)) if folder == Folder::Junk => {
                self.junk = None;
                return Ok(Vec::new());
            }
            selected => selected.with_context(|| format!("cannot open the folder {name}"))?,
        }
        if self.listed.is_empty() {
            self.list_new()?;
        }
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.is_empty() && !self.listed.is_empty() {
            let query = format!("(UID RFC822.SIZE INTERNALDATE BODY.PEEK[]<0.{FIRST_BYTES}>)");
            let fetches = self.session.uid_fetch(uid_set(self.listed.iter().copied().take(BATCH)), query)?;
            for _ in 0..BATCH {
                let Some(uid) = self.listed.pop_front_if(|_| bytes < BATCH_BYTES) else { break };
                // A person in webmail may have removed the mail, or changed its flags, which also comes as a FETCH.
                if let Some(fetch) = fetches.iter().find(|fetch| fetch.uid == Some(uid) && fetch.body().is_some()) {
                    let arrived = self.read(uid, fetch)?;
                    bytes += arrived.mail.raw.len();
                    batch.push(arrived);
                    self.fetched.push(uid);
                }
            }
        }
        Ok(batch)
    }

    fn settle(&mut self, fates: &[Fate]) -> Result<()> {
        let fetched = std::mem::take(&mut self.fetched);
        for (wanted, folder) in
            [(Fate::Archive, self.settings.archive.clone()), (Fate::SetAside, self.settings.set_aside.clone())]
        {
            let uids = uid_set(fetched.iter().zip(fates).filter(|(_, fate)| **fate == wanted).map(|(uid, _)| *uid));
            if uids.is_empty() {
                continue;
            }
            let mut moved = self.move_to(&uids, &folder);
            if matches!(moved, Err(imap::Error::No(_))) && self.session.create(&folder).is_ok() {
                moved = self.move_to(&uids, &folder);
            }
            match moved {
                // A full mailbox must not stop play: the bookmark keeps this mail from being read again.
                Err(imap::Error::No(refusal)) => {
                    tracing::warn!(folder, %refusal, "handled mail cannot be moved, and stays where it is")
                }
                other => other?,
            }
        }
        if let Some(&last) = fetched.last() {
            self.bookmark().last_uid = last;
        }
        Ok(())
    }

    fn wait(&mut self, longest: Duration) -> Result<()> {
        let is_new_mail = |response: &UnsolicitedResponse| matches!(response, UnsolicitedResponse::Exists(_));
        if self.selected != INBOX
            || self.session.take_all_unsolicited().any(|response| is_new_mail(&response))
            || longest.is_zero()
        {
            return Ok(());
        }
        if self.can_idle {
            self.session.idle().timeout(longest).keepalive(false).wait_while(|response| !is_new_mail(&response))?;
        } else {
            self.halt.sleep(longest);
        }
        Ok(())
    }

    fn bookmarks(&self) -> HashMap<String, Bookmark> {
        self.bookmarks.clone()
    }
}
