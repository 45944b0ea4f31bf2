//! The thread that reads the inbox, and comes back after any failure.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jiff::Timestamp;
use tokio::sync::oneshot;

use super::backoff::Backoff;
use super::suspects::{Mark, Suspects};
use super::{Event, Events};
use crate::config::Config;
use crate::letter::{self, Mail};
use crate::model::{Bookmark, DAY, Ignored, later_by};
use crate::panics::caught;
use crate::post::{self, Arrived, Folder, Halt, Inbox};

/// Every folder has been read to its end.
pub(super) struct FullRead {
    /// `None` while a mail that could not be fetched may yet be a move, for which flags must wait.
    pub up_to: Option<Timestamp>,
    pub bookmarks: Vec<(String, Bookmark)>,
    /// Which mails could not be fetched.
    pub unfetched: Option<String>,
}

/// A mail that has been read, for the writer to handle.
pub(super) struct Incoming {
    pub mail: Mail,
    pub arrived: Timestamp,
    pub mark: Mark,
}

struct Intake {
    config: Arc<Config>,
    bookmarks: HashMap<String, Bookmark>,
    /// When the store was made. Older mail is not ours to delete.
    created: Timestamp,
    purge_due: Instant,
    once: bool,
    halt: Arc<Halt>,
    suspects: Arc<Suspects>,
    events: Events,
    backoff: Backoff,
}

pub(super) fn spawn(
    config: Arc<Config>,
    bookmarks: HashMap<String, Bookmark>,
    created: Timestamp,
    once: bool,
    halt: Arc<Halt>,
    suspects: Arc<Suspects>,
    events: Events,
) -> Result<()> {
    let (purge_due, backoff) = (Instant::now(), Backoff::for_server());
    let intake = Intake { config, bookmarks, created, purge_due, once, halt, suspects, events, backoff };
    std::thread::Builder::new().name("intake".into()).spawn(|| intake.supervise())?;
    Ok(())
}

impl Intake {
    fn supervise(mut self) {
        loop {
            let ended = post::surviving_panics(|| self.session());
            self.halt.guard(None);
            let Err(error) = ended else { return };
            let cause = format!("{error:#}").replace(char::is_control, " ");
            if self.halt.is_halted() || self.events.send(Event::InboxTrouble(cause)).is_err() || self.once {
                return;
            }
            self.halt.sleep(self.backoff.next_wait());
            if self.halt.is_halted() {
                return;
            }
        }
    }

    fn session(&mut self) -> Result<()> {
        let mut inbox = post::open_inbox(&self.config, self.bookmarks.clone(), self.halt.clone())?;
        let mut full_read_due = Instant::now();
        while !self.halt.is_halted() {
            let (began, began_at) = (Timestamp::now(), Instant::now());
            // A flag may fall only when the junk folder has been read too, which is done once a poll.
            let full = began_at >= full_read_due;
            if full {
                self.drain(&mut *inbox, Folder::Junk)?;
            }
            self.drain(&mut *inbox, Folder::Inbox)?;
            if full {
                self.backoff.reset();
                self.purge_if_due(&mut *inbox)?;
                self.events.send(Event::InboxRead(self.full_read(began))).ok().context("the daemon has stopped")?;
                full_read_due = began_at + self.config.inbox.poll();
            }
            if self.once {
                break;
            }
            inbox.wait(full_read_due.saturating_duration_since(Instant::now()))?;
        }
        Ok(())
    }

    fn full_read(&self, began: Timestamp) -> FullRead {
        // If the system clock was set back meanwhile, `began` lies in the future.
        let now = Timestamp::now();
        let (mut up_to, mut unfetched) = (Some(began.min(now)), Vec::new());
        for (folder, bookmark) in &self.bookmarks {
            for mail in &bookmark.unfetched {
                unfetched.push(format!("UID {} in {folder}", mail.uid));
                if mail.is_recent(now) {
                    up_to = None;
                }
            }
        }
        unfetched.sort();
        let trouble =
            format!("the server does not hand over {}; it is tried again until it is gone", unfetched.join(", "));
        let bookmarks = self.bookmarks.clone().into_iter().collect();
        FullRead { up_to, bookmarks, unfetched: (!unfetched.is_empty()).then_some(trouble) }
    }

    fn purge_if_due(&mut self, inbox: &mut dyn Inbox) -> Result<()> {
        let Some(days) = self.config.inbox.delete_after_days else { return Ok(()) };
        if Instant::now() >= self.purge_due {
            self.purge_due = Instant::now() + Duration::from_hours(24);
            inbox.purge(self.created..later_by(Timestamp::now(), -i64::from(days.get()) * DAY))?;
        }
        Ok(())
    }

    fn read(&self, Arrived { mail, at }: Arrived) -> Incoming {
        let mark = Mark::of(&mail.raw);
        let read = if self.suspects.is_killer(&mark) {
            None
        } else {
            self.suspects.while_in_hand(&mark, || caught(|| letter::read(&mail.raw, mail.excess, &self.config)))
        };
        let unreadable = Mail::Ignored { from: None, tokens: Vec::new(), why: Ignored::Unreadable };
        Incoming { mail: read.unwrap_or(unreadable), arrived: at, mark }
    }

    fn drain(&mut self, inbox: &mut dyn Inbox, folder: Folder) -> Result<()> {
        loop {
            let batch = inbox.fetch(folder)?;
            if batch.is_empty() {
                self.bookmarks = inbox.bookmarks();
                return Ok(());
            }
            let mails: Vec<Incoming> = batch.into_iter().map(|arrived| self.read(arrived)).collect();
            let marks: Vec<Mark> = mails.iter().map(|incoming| incoming.mark.clone()).collect();
            let (fates, answer) = oneshot::channel();
            let _ = self.events.send(Event::Mails { mails, junk: folder == Folder::Junk, fates });
            inbox.settle(&answer.blocking_recv().ok().context("mail is waiting, but the disk is nearly full")?)?;
            self.suspects.forget(&marks);
            self.bookmarks = inbox.bookmarks();
        }
    }
}
