//! An IMAP mailbox as the inbox. Mail is found by UID; the `\Seen` flag decides nothing.

mod fetch;
mod folders;
mod login;
mod tidy;

use std::collections::{HashMap, VecDeque};
use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use imap::types::UnsolicitedResponse;
use jiff::Timestamp;

use super::{Arrived, BATCH, Folder, Halt, Inbox};
use crate::config::{Config, InboxSettings, Limits, Server};
use crate::model::{Bookmark, Fate};
use folders::{delete, uid_set};
pub use folders::{find_junk, take_probe};
use login::Session;
pub use login::log_in;

const INBOX: &str = "INBOX";
/// How often a mail is tried again once it has long been impossible to fetch.
const SLOW_RETRY: Duration = Duration::from_mins(10);

pub(super) struct ImapInbox {
    session: Session,
    server: Server,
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
        let mut session = log_in(server, &halt)?;
        let capabilities = session.capabilities()?;
        let [can_idle, can_move, can_expunge_by_uid] =
            ["IDLE", "MOVE", "UIDPLUS"].map(|name| capabilities.has_str(name));
        let (settings, limits, account) = (
            config.inbox.clone(),
            config.limits,
            format!("{}/{}", server.host, server.user).replace(char::is_control, " "),
        );
        bookmarks.retain(|key, _| key.starts_with(&account));
        let (junk, selected, listed, fetched, reached, retried) = Default::default();
        Ok(ImapInbox {
            session,
            server: server.clone(),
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
            reached,
            retried,
        })
    }

    /// Servers often make the folder only when the first junk arrives, so this looks until it is found.
    fn find_junk(&mut self) -> Result<Option<String>> {
        if self.junk.is_none() {
            self.junk = find_junk(&mut self.session, &self.settings)?;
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
            self.reached = 0;
            let mailbox = self.session.select(folder)?;
            folder.clone_into(&mut self.selected);
            // Under a new UIDVALIDITY the old UIDs mean nothing. All is read again, and known mail by its identity.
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
        self.session.noop()?;
        self.session.take_all_unsolicited().for_each(drop);
        // `n:*` matches the last mail even when its UID is below n.
        let found = self.session.uid_search(format!("UID {}:*", last.saturating_add(1)))?;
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

    fn move_to(&mut self, uids: &str, folder: &str) -> imap::Result<()> {
        if self.can_move {
            return self.session.uid_mv(uids, folder);
        }
        // Unlike its `uid_mv`, the imap crate's `uid_copy` does not quote the name.
        self.session.run_command_and_check_ok(format!("UID COPY {uids} \"{folder}\""))?;
        delete(&mut self.session, uids, self.can_expunge_by_uid)
    }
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
                if let Some(bookmark) = self.bookmarks.get_mut(&format!("{}/{name}", self.account)) {
                    bookmark.unfetched.clear();
                }
                return Ok(Vec::new());
            }
            selected => selected.with_context(|| format!("cannot open the folder {name}"))?,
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
        self.move_bookmark(&fetched);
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

    fn purge(&mut self, arrived: Range<Timestamp>) -> Result<()> {
        self.selected.clear();
        match self.session.select(&self.settings.archive) {
            // Nothing has been archived yet.
            Err(imap::Error::No(_)) => return Ok(()),
            selected => selected?,
        };
        let [since, before] = [arrived.start, arrived.end].map(|time| time.strftime("%d-%b-%Y").to_string());
        let old = Vec::from_iter(self.session.uid_search(format!("SINCE {since} BEFORE {before}"))?);
        for uids in old.chunks(BATCH) {
            delete(&mut self.session, &uid_set(uids.iter().copied()), self.can_expunge_by_uid)?;
        }
        Ok(())
    }

    fn bookmarks(&self) -> HashMap<String, Bookmark> {
        self.bookmarks.clone()
    }
}
