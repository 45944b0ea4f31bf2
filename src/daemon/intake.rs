//! The thread that reads the inbox, and comes back after any failure.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use tokio::sync::oneshot;

use super::backoff::Backoff;
use super::suspects::{Mark, Suspects};
use super::{Event, Events};
use crate::config::Config;
use crate::letter::{self, Mail};
use crate::model::{DAY, Ignored, later_by};
use crate::panics::caught;
use crate::post::{self, Arrived, Bookmark, Halt, Inbox, MailFolder, Unfetched};

/// The key of a bookmark that records since when the junk folder has been unreadable. It is stored like a folder's, so
/// that the wait for that folder is not begun anew by a restart or by each `--once`.
const JUNK_OUTAGE: &str = "junk-outage";

/// Every folder has been read to its end.
pub(super) struct FullRead {
    /// `None` while a mail that could not be fetched may yet be a move, for which flags must wait.
    pub up_to: Option<Timestamp>,
    pub bookmarks: Vec<(String, Bookmark)>,
    /// Which mails could not be fetched, or why the junk folder could not be read.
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
    /// The bookmark under [`JUNK_OUTAGE`], if there has ever been one.
    junk_outage: Option<Bookmark>,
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
    mut bookmarks: HashMap<String, Bookmark>,
    created: Timestamp,
    once: bool,
    halt: Arc<Halt>,
    suspects: Arc<Suspects>,
    events: Events,
) -> Result<()> {
    let junk_outage = bookmarks.remove(JUNK_OUTAGE);
    let intake = Intake {
        config,
        bookmarks,
        junk_outage,
        created,
        purge_due: Instant::now(),
        once,
        halt,
        suspects,
        events,
        backoff: Backoff::for_server(),
    };
    std::thread::Builder::new().name("intake".into()).spawn(|| intake.supervise())?;
    Ok(())
}

fn one_line(error: &anyhow::Error) -> String {
    format!("{error:#}").replace(char::is_control, " ")
}

impl Intake {
    fn supervise(mut self) {
        loop {
            let ended = post::surviving_panics(|| self.session());
            self.halt.guard(None);
            let Err(error) = ended else { return };
            let cause = one_line(&error);
            if self.halt.is_halted() || self.events.send(Event::InboxTrouble(cause)).is_err() || self.once {
                return;
            }
            self.halt.sleep(self.backoff.next_wait());
            if self.halt.is_halted() {
                return;
            }
        }
    }

    fn open(&self) -> Result<Box<dyn Inbox>> {
        ensure!(!self.halt.is_halted(), "the daemon is stopping");
        post::open_inbox(&self.config, self.bookmarks.clone(), self.halt.clone())
    }

    fn session(&mut self) -> Result<()> {
        let mut inbox = self.open()?;
        let mut full_read_due = Instant::now();
        while !self.halt.is_halted() {
            let (began, began_at) = (Timestamp::now(), Instant::now());
            // A flag may fall only when the junk folder has been read too, which is done once a poll.
            let full = began_at >= full_read_due;
            let junk_trouble = if full { self.drain_junk(&mut inbox)? } else { None };
            self.drain(&mut *inbox, MailFolder::Inbox)?;
            if full {
                self.backoff.reset();
                self.purge_if_due(&mut inbox)?;
                let read = self.full_read(began, junk_trouble);
                self.events.send(Event::InboxRead(read)).ok().context("the daemon has stopped")?;
                full_read_due = began_at + self.config.inbox.poll();
            }
            if self.once {
                break;
            }
            inbox.wait(full_read_due.saturating_duration_since(Instant::now()))?;
        }
        Ok(())
    }

    /// Does work in another folder, whose failure must not keep the inbox from being read. Returns its cause.
    /// It is an error only if the inbox cannot be opened again afterwards.
    fn beside_the_inbox(
        &mut self,
        inbox: &mut Box<dyn Inbox>,
        work: impl FnOnce(&mut Intake, &mut dyn Inbox) -> Result<()>,
    ) -> Result<Option<String>> {
        let Err(error) = post::surviving_panics(|| work(self, &mut **inbox)) else { return Ok(None) };
        if !post::is_refusal(&error) {
            *inbox = self.open()?;
        }
        Ok(Some(one_line(&error)))
    }

    /// Returns why the junk folder cannot be read, if it cannot.
    fn drain_junk(&mut self, inbox: &mut Box<dyn Inbox>) -> Result<Option<String>> {
        let drain = |intake: &mut Intake, inbox: &mut dyn Inbox| intake.drain(inbox, MailFolder::Junk);
        let mut trouble = self.beside_the_inbox(inbox, drain)?;
        // A first failure is most often a connection that was lost while it was idle, and no fault of the folder.
        if trouble.is_some() && self.junk_unread().is_none() {
            trouble = self.beside_the_inbox(inbox, drain)?;
            self.junk_outage.get_or_insert_default().unfetched = vec![Unfetched { uid: 0, since: Timestamp::now() }];
        }
        if trouble.is_none()
            && let Some(outage) = &mut self.junk_outage
        {
            outage.unfetched.clear();
        }
        Ok(trouble)
    }

    fn junk_unread(&self) -> Option<Unfetched> {
        self.junk_outage.as_ref()?.unfetched.first().copied()
    }

    fn full_read(&self, began: Timestamp, junk_trouble: Option<String>) -> FullRead {
        let now = Timestamp::now();
        let mut may_miss_a_move = self.junk_unread().is_some_and(|folder| folder.is_recent(now));
        let mut unfetched = Vec::new();
        for (folder, bookmark) in &self.bookmarks {
            for mail in &bookmark.unfetched {
                unfetched.push(format!("UID {} in {folder}", mail.uid));
                may_miss_a_move |= mail.is_recent(now);
            }
        }
        unfetched.sort();

        let mut troubles = Vec::new();
        if !unfetched.is_empty() {
            let mails = unfetched.join(", ");
            troubles.push(format!("the server does not hand over {mails}; it is tried again until it is gone"));
        }
        if let Some(cause) = junk_trouble {
            troubles.push(format!("the junk folder cannot be read, so a move filed as spam would be missed: {cause}"));
        }
        let mut bookmarks = Vec::from_iter(self.bookmarks.clone());
        if let Some(outage) = &self.junk_outage {
            bookmarks.push((JUNK_OUTAGE.to_owned(), outage.clone()));
        }
        FullRead {
            // If the system clock was set back meanwhile, `began` lies in the future.
            up_to: if may_miss_a_move { None } else { Some(began.min(now)) },
            bookmarks,
            unfetched: if troubles.is_empty() { None } else { Some(troubles.join("; ")) },
        }
    }

    fn purge_if_due(&mut self, inbox: &mut Box<dyn Inbox>) -> Result<()> {
        let Some(days) = self.config.inbox.delete_after_days else { return Ok(()) };
        if Instant::now() >= self.purge_due {
            self.purge_due = Instant::now() + Duration::from_hours(24);
            let arrived = self.created..later_by(Timestamp::now(), -i64::from(days.get()) * DAY);
            if let Some(cause) = self.beside_the_inbox(inbox, |_, inbox| inbox.purge(arrived))? {
                tracing::warn!(cause, "old mail cannot be deleted; it is tried again in a day");
            }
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

    fn drain(&mut self, inbox: &mut dyn Inbox, folder: MailFolder) -> Result<()> {
        loop {
            let batch = inbox.fetch(folder)?;
            if batch.is_empty() {
                self.bookmarks = inbox.bookmarks();
                return Ok(());
            }
            let mails: Vec<Incoming> = batch.into_iter().map(|arrived| self.read(arrived)).collect();
            let marks: Vec<Mark> = mails.iter().map(|incoming| incoming.mark.clone()).collect();
            let (fates, answer) = oneshot::channel();
            let _ = self.events.send(Event::Mails { mails, junk: folder == MailFolder::Junk, fates });
            inbox.settle(&answer.blocking_recv().ok().context("mail is waiting, but the disk is nearly full")?)?;
            self.suspects.forget(&marks);
            self.bookmarks = inbox.bookmarks();
        }
    }
}
