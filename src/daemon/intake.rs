//! The thread that reads the inbox, and comes back after any failure.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use jiff::Timestamp;
use tokio::sync::oneshot;

use super::backoff::Backoff;
use super::{Event, Events};
use crate::club::Input;
use crate::config::Config;
use crate::letter;
use crate::model::Bookmark;
use crate::post::{self, Arrived, Folder, Halt, Inbox};

struct Intake {
    config: Arc<Config>,
    bookmarks: HashMap<String, Bookmark>,
    once: bool,
    halt: Arc<Halt>,
    events: Events,
    backoff: Backoff,
}

pub(super) fn spawn(
    config: Arc<Config>,
    bookmarks: HashMap<String, Bookmark>,
    once: bool,
    halt: Arc<Halt>,
    events: Events,
) -> Result<()> {
    let intake = Intake { config, bookmarks, once, halt, events, backoff: Backoff::for_server() };
    std::thread::Builder::new().name("intake".into()).spawn(|| intake.supervise())?;
    Ok(())
}

impl Intake {
    fn supervise(mut self) {
        loop {
            // The imap crate panics on some legal answers, such as an untagged NO or BYE during SELECT.
            let ended = catch_unwind(AssertUnwindSafe(|| self.session()));
            self.halt.guard(None);
            let Err(error) = ended.unwrap_or_else(|_| Err(anyhow!("the server's answer was not understood"))) else {
                return;
            };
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
                // If the system clock was set back meanwhile, `began` lies in the future.
                let up_to = began.min(Timestamp::now());
                let read = Input::InboxRead { up_to, bookmarks: self.bookmarks.clone().into_iter().collect() };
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

    fn drain(&mut self, inbox: &mut dyn Inbox, folder: Folder) -> Result<()> {
        loop {
            let batch = inbox.fetch(folder)?;
            if batch.is_empty() {
                return Ok(());
            }
            let read = |Arrived { mail, at }| {
                (catch_unwind(AssertUnwindSafe(|| letter::read(&mail.raw, mail.excess, &self.config))).ok(), at)
            };
            let (fates, answer) = oneshot::channel();
            let _ = self.events.send(Event::Mails {
                mails: batch.into_iter().map(read).collect(),
                junk: folder == Folder::Junk,
                fates,
            });
            inbox.settle(&answer.blocking_recv().ok().context("mail is waiting, but the disk is nearly full")?)?;
            self.bookmarks = inbox.bookmarks();
        }
    }
}
