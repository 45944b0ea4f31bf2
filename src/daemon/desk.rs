//! The one writer's desk: an input goes to the club, and its changes into the store.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;

use super::queue::Slip;
use crate::club::{self, Input, Reply, Surroundings};
use crate::config::Config;
use crate::model::{OutboxId, Outgoing};
use crate::store::tables::OUTBOX;
use crate::store::{Changes, Store, StoreError};

/// A command that works on the store in process holds it about this long.
const LOCK_PATIENCE: Duration = Duration::from_millis(500);

pub struct Desk {
    pub store: Store,
    pub config: Arc<Config>,
    /// Mail put into or taken out of the outbox since the queue last heard.
    outbox_news: Vec<(OutboxId, Option<Slip>)>,
    /// Some of that mail is not durable yet, and so must not be sent.
    unsynced_mail: bool,
}

fn random() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// Hands one input to the club and applies its changes. `None` means that the club failed on it and nothing changed.
pub fn submit_to(store: &Store, config: &Config, input: Input) -> Result<Option<(Changes, Reply)>> {
    let handle = || club::handle(store, Surroundings { config, wall: Timestamp::now(), random: &mut random }, input);
    match catch_unwind(AssertUnwindSafe(handle)) {
        Ok(Ok((changes, reply))) => {
            store.apply(&changes)?;
            Ok(Some((changes, reply)))
        }
        Ok(Err(error @ StoreError::Record(_))) => {
            tracing::error!(%error, "an input failed");
            Ok(None)
        }
        Ok(Err(error)) => Err(error.into()),
        Err(_) => Ok(None),
    }
}

impl Desk {
    pub fn open(config: Config) -> Result<Desk> {
        let began = Instant::now();
        let store = loop {
            match Store::open(&config.state_dir) {
                Err(StoreError::InUse(_)) if began.elapsed() < LOCK_PATIENCE => std::thread::sleep(LOCK_PATIENCE / 10),
                opened => break opened?,
            }
        };
        Ok(Desk::new(store, Arc::new(config)))
    }

    pub fn new(store: Store, config: Arc<Config>) -> Desk {
        Desk { store, config, outbox_news: Vec::new(), unsynced_mail: false }
    }

    pub fn submit(&mut self, input: Input) -> Result<Option<Reply>> {
        let Some((changes, reply)) = submit_to(&self.store, &self.config, input)? else { return Ok(None) };
        for change in changes.to(OUTBOX.read_as::<Slip>()) {
            let (key, slip) = change?;
            self.unsynced_mail |= slip.is_some();
            self.outbox_news.push((OutboxId(key.parse()?), slip));
        }
        Ok(Some(reply))
    }

    pub fn sync(&mut self) -> Result<()> {
        self.store.sync()?;
        self.unsynced_mail = false;
        Ok(())
    }

    /// The outbox's changes, made durable first: nothing is sent that a crash could take back.
    pub(super) fn take_durable_mail(&mut self) -> Result<Vec<(OutboxId, Option<Slip>)>> {
        if self.unsynced_mail {
            self.sync()?;
        }
        Ok(std::mem::take(&mut self.outbox_news))
    }

    pub(super) fn outgoing(&self, id: OutboxId) -> Option<Outgoing> {
        self.store
            .get(OUTBOX, id)
            .inspect_err(|error| tracing::error!(%error, "a mail of the outbox cannot be read"))
            .ok()?
    }
}
