//! IMAP, SMTP and Maildir: bytes in and out.

mod halt;
mod imap;
mod imap_login;
pub mod maildir;
mod sieve;
pub mod smtp;
mod tls;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use jiff::Timestamp;

use crate::config::{Config, Transport};
use crate::model::{Address, Bookmark, Fate};
pub use halt::Halt;
pub use imap::find_and_delete;
pub use imap_login::log_in;
pub use sieve::Sieved;

/// Fetching a hundred mails at once is ten times as fast as fetching each, and one fsync covers them all.
const BATCH: usize = 100;
/// A batch ends early when it holds this much text.
const BATCH_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folder {
    Inbox,
    Junk,
}

pub struct Arrived {
    pub mail: Sieved,
    /// When the server received it.
    pub at: Timestamp,
}

pub trait Inbox {
    /// The next mails, oldest first; none when the folder has been read to its end.
    fn fetch(&mut self, folder: Folder) -> Result<Vec<Arrived>>;

    /// Puts away the mails of the last fetch, once what they did is durable.
    fn settle(&mut self, fates: &[Fate]) -> Result<()>;

    /// Returns when there may be new mail, or after `longest`.
    fn wait(&mut self, longest: Duration) -> Result<()>;

    /// Where to go on from after a restart, so that mail which was left alone is not read again.
    fn bookmarks(&self) -> HashMap<String, Bookmark>;
}

pub fn open_inbox(config: &Config, bookmarks: HashMap<String, Bookmark>, halt: Arc<Halt>) -> Result<Box<dyn Inbox>> {
    Ok(match &config.transport {
        Transport::Maildir(paths) => Box::new(maildir::MaildirInbox::open(&paths.inbox, config.limits, halt)?),
        Transport::Servers { imap, .. } => Box::new(imap::ImapInbox::open(imap, config, bookmarks, halt)?),
    })
}

/// Why a mail did not go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unsent {
    /// No mail can go for now: the server is out of reach, refuses our login, or says that our quota is spent.
    Trouble(String),
    /// This one cannot go for now.
    Deferred(String),
    /// This one never will.
    Refused(String),
}

/// Sends by whichever way the config names, keeping a connection open between mails.
#[derive(Default)]
pub struct Courier(smtp::Client);

impl Courier {
    pub async fn send(&mut self, config: &Config, to: &Address, mail: &[u8]) -> Result<(), Unsent> {
        match &config.transport {
            Transport::Maildir(paths) => {
                maildir::deliver(&paths.outbox, mail).map_err(|error| Unsent::Trouble(format!("{error:#}")))
            }
            Transport::Servers { smtp, .. } => self.0.send(smtp, &config.address, to, mail).await,
        }
    }

    pub async fn hang_up(&mut self) {
        self.0.hang_up().await;
    }
}
