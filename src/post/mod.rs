//! IMAP, SMTP and Maildir: bytes in and out.

mod bookmark;
mod halt;
mod imap;
pub mod maildir;
pub mod smtp;
mod stripper;
mod tls;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use jiff::Timestamp;

use crate::config::{Config, Route};
use crate::model::{Address, Fate};
use crate::panics::caught;
pub use bookmark::{Bookmark, Unfetched};
pub use halt::Halt;
pub use imap::{Rehearsal, is_refusal};
pub use stripper::Stripped;

/// Fetching a hundred mails at once is ten times as fast as fetching each, and one fsync covers them all.
const BATCH: usize = 100;
/// A batch ends early when it holds this much text.
const BATCH_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MailFolder {
    Inbox,
    Junk,
}

pub struct Arrived {
    pub mail: Stripped,
    /// When the server received it.
    pub at: Timestamp,
}

pub trait Inbox {
    /// The next mails, oldest first; none when the folder has been read to its end. A complete read, after which
    /// flags may fall, begins with the junk folder.
    fn fetch(&mut self, folder: MailFolder) -> Result<Vec<Arrived>>;

    /// Puts away the mails of the last fetch, once what they did is durable.
    fn settle(&mut self, fates: &[Fate]) -> Result<()>;

    /// Returns when there may be new mail, or after `longest`.
    fn wait(&mut self, longest: Duration) -> Result<()>;

    /// Deletes the archived mail that arrived within that time.
    fn purge(&mut self, arrived: Range<Timestamp>) -> Result<()>;

    /// Where to go on from after a restart, so that mail which was left alone is not read again.
    fn bookmarks(&self) -> HashMap<String, Bookmark>;
}

pub fn open_inbox(config: &Config, bookmarks: HashMap<String, Bookmark>, halt: Arc<Halt>) -> Result<Box<dyn Inbox>> {
    Ok(match &config.transport.incoming {
        Route::Maildir(inbox) => Box::new(maildir::MaildirInbox::open(inbox, config.limits, halt)?),
        Route::Server(imap) => Box::new(imap::ImapInbox::open(imap, config, bookmarks, halt)?),
    })
}

/// The imap crate panics on some answers that it does not expect.
pub fn surviving_panics<T>(act: impl FnOnce() -> Result<T>) -> Result<T> {
    caught(act).unwrap_or_else(|| Err(anyhow!("the server's answer was not understood")))
}

/// Why a mail did not go.
#[derive(Clone, Debug)]
pub enum Unsent {
    /// No mail can go for now: the server is out of reach, or refuses our login or our address.
    Trouble(String),
    Declined(Declined),
}

/// The server did not take a mail after hearing its recipient. The fault may be theirs or ours.
#[derive(Clone, Debug)]
pub struct Declined {
    pub is_permanent: bool,
    /// It took another recipient at that very moment.
    pub takes_others: bool,
    pub reply: String,
}

impl Unsent {
    pub fn reply_mut(&mut self) -> &mut String {
        match self {
            Unsent::Trouble(reply) | Unsent::Declined(Declined { reply, .. }) => reply,
        }
    }
}

/// Sends by whichever way the config names, keeping a connection open between mails.
#[derive(Default)]
pub struct Courier(smtp::Client);

impl Courier {
    pub async fn send(&mut self, config: &Config, to: &Address, mail: &[u8]) -> Result<(), Unsent> {
        match &config.transport.outgoing {
            Route::Maildir(outbox) => {
                maildir::deliver(outbox, mail).map_err(|error| Unsent::Trouble(format!("{error:#}")))
            }
            Route::Server(smtp) => self.0.send(smtp, &config.address, to, mail).await,
        }
    }

    pub async fn hang_up(&mut self) {
        self.0.hang_up().await;
    }
}
