//! Fetching the listed mails, so that one which the server will not hand over holds up no other.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use imap::types::{Fetch, Fetches};
use jiff::Timestamp;

use super::ImapInbox;
use super::connection::Connection;
use super::folders::uid_set;
use crate::post::stripper::AttachmentStripper;
use crate::post::{Arrived, BATCH, BATCH_BYTES, Unfetched, surviving_panics};

/// Nearly every reply is shorter than this, and so comes whole with its batch.
const FIRST_BYTES: usize = 64 << 10;
const LATER_BYTES: usize = 1 << 20;

impl ImapInbox {
    /// Takes up to a batch off the list. What is neither returned nor gone is noted as unfetched.
    pub(super) fn fetch_listed(&mut self) -> Result<Vec<Arrived>> {
        let uids: Vec<u32> = self.listed.iter().copied().take(BATCH).collect();
        let together = self.or_reconnect(|inbox| inbox.fetch_starts(&uids))?.ok();
        let (mut batch, mut bytes) = (Vec::new(), 0);
        for uid in uids {
            if bytes >= BATCH_BYTES {
                break;
            }
            self.listed.pop_front();
            let start = together.as_ref().and_then(|fetches| start_of(fetches, uid));
            let read = self.or_reconnect(|inbox| match start {
                Some(start) => inbox.read_on(uid, start).map(Some),
                None => inbox.fetch_alone(uid),
            })?;
            match read {
                Ok(Some(arrived)) => {
                    bytes += arrived.mail.raw.len();
                    batch.push(arrived);
                    self.fetched.push(uid);
                }
                // A person in webmail has removed it.
                Ok(None) => self.bookmark().unfetched.retain(|mail| mail.uid != uid),
                Err(error) => self.note_unfetched(uid, &error),
            }
            self.reached = self.reached.max(uid);
        }
        Ok(batch)
    }

    /// Reconnects if `act` fails, since Dovecot hangs up on a mail that it cannot read. The inner error is that of
    /// `act`; the outer one means that reconnecting failed too.
    fn or_reconnect<T>(&mut self, act: impl FnOnce(&mut ImapInbox) -> Result<T>) -> Result<Result<T>> {
        let outcome = surviving_panics(|| act(self));
        if outcome.is_err() {
            ensure!(!self.halt.is_halted(), "the daemon is stopping");
            self.connection = Connection::open(&self.server, &self.halt)?;
            let uid_validity = self.connection.session.select(&self.selected)?.uid_validity.unwrap_or(0);
            ensure!(uid_validity == self.bookmark().uid_validity, "the folder {} has been renumbered", self.selected);
        }
        Ok(outcome)
    }

    fn note_unfetched(&mut self, uid: u32, error: &anyhow::Error) {
        let cause = format!("{error:#}").replace(char::is_control, " ");
        tracing::warn!(folder = self.selected, uid, cause, "a mail cannot be fetched, and will be tried again");
        let unfetched = &mut self.bookmark().unfetched;
        if unfetched.iter().all(|mail| mail.uid != uid) {
            unfetched.push(Unfetched { uid, since: Timestamp::now() });
        }
    }

    fn fetch_starts(&mut self, uids: &[u32]) -> Result<Fetches> {
        let query = format!("(UID RFC822.SIZE INTERNALDATE BODY.PEEK[]<0.{FIRST_BYTES}>)");
        Ok(self.connection.session.uid_fetch(uid_set(uids.iter().copied()), query)?)
    }

    /// `None` only for a mail that is really gone. Exchange now and then gives no body for one that is still there.
    pub(super) fn fetch_alone(&mut self, uid: u32) -> Result<Option<Arrived>> {
        if !self.connection.session.uid_search(format!("UID {uid}"))?.contains(&uid) {
            return Ok(None);
        }
        let fetches = self.fetch_starts(&[uid])?;
        self.read_on(uid, start_of(&fetches, uid).context("the server gave no body for it")?).map(Some)
    }

    fn read_on(&mut self, uid: u32, fetch: &Fetch) -> Result<Arrived> {
        let (size, start) = (fetch.size.unwrap_or(0), fetch.body().unwrap_or_default());
        let mut stripper = AttachmentStripper::new(size.into(), &self.limits);
        stripper.write_all(start)?;
        // Some servers only estimate the size, so a short part marks the end.
        let mut offset = start.len();
        let mut more = start.len() == FIRST_BYTES;
        while more && !stripper.has_enough() && offset >> 20 <= self.limits.mail_megabytes.get() {
            let parts =
                self.connection.session.uid_fetch(uid.to_string(), format!("BODY.PEEK[]<{offset}.{LATER_BYTES}>"))?;
            let part = parts.iter().find_map(Fetch::body).unwrap_or_default();
            ensure!(!part.is_empty() || offset + FIRST_BYTES > size as usize, "the server gave only its start");
            stripper.write_all(part)?;
            offset += part.len();
            more = part.len() == LATER_BYTES;
        }
        let at = fetch.internal_date().and_then(|date| Timestamp::from_second(date.timestamp()).ok());
        Ok(Arrived { mail: stripper.finish(), at: at.unwrap_or_else(Timestamp::now) })
    }
}

/// A change of flags also comes as a FETCH, with no body.
fn start_of(fetches: &Fetches, uid: u32) -> Option<&Fetch<'_>> {
    fetches.iter().find(|fetch| fetch.uid == Some(uid) && fetch.body().is_some_and(|body| !body.is_empty()))
}
