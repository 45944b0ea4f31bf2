//! An IMAP mailbox as the inbox. Mail is found by UID; the `\Seen` flag decides nothing.

mod connection;
mod fetch;
mod folders;
mod login;
mod rehearsal;
mod tidy;

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use imap::types::UnsolicitedResponse;
use jiff::Timestamp;

use super::{Arrived, BATCH, Halt, Inbox, MailFolder};
use crate::config::{Config, InboxSettings, Limits, Server};
use crate::model::Fate;
use crate::post::Bookmark;
pub use connection::is_refusal;
use connection::{Connection, unless_refused};
use folders::uid_set;
pub use rehearsal::Rehearsal;

const INBOX: &str = "INBOX";
/// How often a mail is tried again once it has long been impossible to fetch.
const SLOW_RETRY: Duration = Duration::from_mins(10);

pub(super) struct ImapInbox {
    connection: Connection,
    server: Server,
    halt: Arc<Halt>,
    settings: InboxSettings,
    limits: Limits,
    /// The server's names for the folders of the config.
    archive: String,
    set_aside: String,
    /// Bookmarks are kept for each account and folder.
    account: String,
    bookmarks: HashMap<String, Bookmark>,
    junk: Option<String>,
    selected: String,
    listed: VecDeque<u32>,
    fetched: Vec<u32>,
    /// The highest UID of the selected folder that has been taken off the list.
    reached: u32,
    /// By folder: when its unfetched mails were last listed.
    retried: HashMap<String, Instant>,
}

impl ImapInbox {
    pub fn open(
        server: &Server,
        config: &Config,
        mut bookmarks: HashMap<String, Bookmark>,
        halt: Arc<Halt>,
    ) -> Result<ImapInbox> {
        let mut connection = Connection::open(server, &halt)?;
        let account = format!("{}/{}", server.host, server.user).replace(char::is_control, " ");
        bookmarks.retain(|key, _| key.starts_with(&account));
        Ok(ImapInbox {
            archive: connection.full_name(&config.inbox.archive)?,
            set_aside: connection.full_name(&config.inbox.set_aside)?,
            connection,
            server: server.clone(),
            halt,
            settings: config.inbox.clone(),
            limits: config.limits,
            account,
            bookmarks,
            junk: None,
            selected: String::new(),
            listed: VecDeque::new(),
            fetched: Vec::new(),
            reached: 0,
            retried: HashMap::new(),
        })
    }

    /// Returns whether there is a junk folder. Servers often make it only when the first junk arrives, and a person
    /// may remove or rename it, so it is looked for whenever it does not open.
    fn select_junk(&mut self) -> Result<bool> {
        if let Some(known) = self.junk.clone()
            && unless_refused(self.select(&known))?.is_some()
        {
            return Ok(true);
        }
        let found = self.connection.find_junk(self.settings.junk.as_deref()).context("cannot list the folders")?;
        if let Some(known) = &self.junk
            && found.as_ref() != Some(known)
            && let Some(bookmark) = self.bookmarks.get_mut(&format!("{}/{known}", self.account))
        {
            bookmark.unfetched.clear();
        }
        self.junk.clone_from(&found);
        let Some(name) = found else { return Ok(false) };
        self.select(&name).with_context(|| format!("cannot open the folder {name}"))?;
        Ok(true)
    }

    fn bookmark(&mut self) -> &mut Bookmark {
        self.bookmarks.entry(format!("{}/{}", self.account, self.selected)).or_default()
    }

    fn select(&mut self, folder: &str) -> imap::Result<()> {
        if self.selected != folder {
            // A SELECT that fails leaves no folder selected.
            self.selected.clear();
            self.listed.clear();
            self.reached = 0;
            let mailbox = self.connection.session.select(folder)?;
            folder.clone_into(&mut self.selected);
            // Under a new UIDVALIDITY the old UIDs mean nothing. All mail is read again; the club skips what it knows.
            let uid_validity = mailbox.uid_validity.unwrap_or(0);
            if self.bookmark().uid_validity != uid_validity {
                *self.bookmark() = Bookmark { uid_validity, ..Bookmark::default() };
            }
        }
        Ok(())
    }

    fn list_new(&mut self) -> Result<()> {
        let last = self.bookmark().last_uid;
        // Dovecot tells of new mail only at the end of a command, so a search alone could miss what has arrived.
        self.connection.session.noop()?;
        self.connection.session.take_all_unsolicited().for_each(drop);
        // `n:*` matches the last mail even when its UID is below n.
        let found = self.connection.session.uid_search(format!("UID {}:*", last.saturating_add(1)))?;
        self.listed = found.into_iter().filter(|&uid| uid > last).collect();
        let again = self.due_for_retry();
        self.listed.extend(again);
        self.listed.make_contiguous().sort_unstable();
        Ok(())
    }

    fn due_for_retry(&mut self) -> Vec<u32> {
        let unfetched = self.bookmark().unfetched.clone();
        let is_recent = unfetched.iter().any(|mail| mail.is_recent(Timestamp::now()));
        let wait = if is_recent { self.settings.poll() / 2 } else { SLOW_RETRY };
        if self.retried.get(&self.selected).is_some_and(|last| last.elapsed() < wait) {
            return Vec::new();
        }
        self.retried.insert(self.selected.clone(), Instant::now());
        unfetched.iter().map(|mail| mail.uid).collect()
    }

    /// All that has been taken off the list is now handled, gone, or noted as unfetched.
    fn move_bookmark(&mut self, handled: &[u32]) {
        let reached = self.reached;
        let bookmark = self.bookmark();
        bookmark.last_uid = bookmark.last_uid.max(reached);
        bookmark.unfetched.retain(|mail| !handled.contains(&mail.uid));
    }
}

impl Inbox for ImapInbox {
    fn fetch(&mut self, folder: MailFolder) -> Result<Vec<Arrived>> {
        self.fetched.clear();
        if folder == MailFolder::Inbox {
            self.select(INBOX).context("cannot open the folder INBOX")?;
        } else if !self.select_junk()? {
            return Ok(Vec::new());
        }
        if self.listed.is_empty() {
            self.list_new()?;
        }
        while !self.listed.is_empty() {
            let batch = self.fetch_listed()?;
            if !batch.is_empty() {
                return Ok(batch);
            }
            self.move_bookmark(&[]);
        }
        Ok(Vec::new())
    }

    fn settle(&mut self, fates: &[Fate]) -> Result<()> {
        let fetched = std::mem::take(&mut self.fetched);
        for (wanted, folder) in [(Fate::Archive, &self.archive), (Fate::SetAside, &self.set_aside)] {
            let mut uids = Vec::new();
            for (&uid, &fate) in fetched.iter().zip(fates) {
                if fate == wanted {
                    uids.push(uid);
                }
            }
            if uids.is_empty() {
                continue;
            }
            match self.connection.file_in(&uid_set(uids), folder) {
                // A full mailbox must not stop play: the bookmark keeps this mail from being read again.
                Err(error) if is_refusal(&error) => {
                    let refusal = format!("{error:#}");
                    tracing::warn!(folder, refusal, "handled mail cannot be moved, and stays where it is");
                }
                other => other?,
            }
        }
        self.move_bookmark(&fetched);
        Ok(())
    }

    fn wait(&mut self, longest: Duration) -> Result<()> {
        let is_new_mail = |response: &UnsolicitedResponse| matches!(response, UnsolicitedResponse::Exists(_));
        if self.selected != INBOX
            || self.connection.session.take_all_unsolicited().any(|response| is_new_mail(&response))
            || longest.is_zero()
        {
            return Ok(());
        }
        if self.connection.can_idle {
            let mut idle = self.connection.session.idle();
            idle.timeout(longest).keepalive(false).wait_while(|response| !is_new_mail(&response))?;
        } else {
            self.halt.sleep(longest);
        }
        Ok(())
    }

    fn purge(&mut self, arrived: Range<Timestamp>) -> Result<()> {
        self.selected.clear();
        match self.connection.session.select(&self.archive) {
            // Nothing has been archived yet.
            Err(imap::Error::No(_)) => return Ok(()),
            selected => selected?,
        };
        let [since, before] = [arrived.start, arrived.end].map(|time| time.strftime("%d-%b-%Y").to_string());
        let old = Vec::from_iter(self.connection.session.uid_search(format!("SINCE {since} BEFORE {before}"))?);
        for uids in old.chunks(BATCH) {
            self.connection.delete(&uid_set(uids.iter().copied()))?;
        }
        Ok(())
    }

    fn bookmarks(&self) -> HashMap<String, Bookmark> {
        self.bookmarks.clone()
    }
}
