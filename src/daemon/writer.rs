//! The one writer: an input goes to the club, and its changes into the store.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use jiff::Timestamp;

use crate::club::outbox::OUTBOX;
use crate::club::players::PLAYERS;
use crate::club::{self, Input, Outcome, Reply, Surroundings};
use crate::config::Config;
use crate::model::{OutboxId, Outgoing, Wishes};
use crate::panics::caught;
use crate::store::backup::RESTORED;
use crate::store::wishes::WishFile;
use crate::store::{Store, StoreError, started_games};

pub struct Writer {
    pub store: Store,
    pub config: Arc<Config>,
    random: Box<dyn FnMut() -> [u8; 16]>,
    /// Mail put into or taken out of the outbox since the queue last heard.
    outbox_news: Vec<(OutboxId, Option<Outgoing>)>,
    wishes: WishFile,
    /// A record that the site reads has changed.
    pub site_is_stale: bool,
}

pub fn system_random() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

/// Where there is none, it is made from what the store knows.
fn wish_file(store: &Store, now: Timestamp) -> Result<WishFile> {
    let (reader, id) = (store.reader(), store.reader().version()?.store);
    if let Some(file) = WishFile::open(store.path(), &id) {
        return Ok(file);
    }
    let mut wishes = Wishes::default();
    for entry in reader.readable(PLAYERS) {
        wishes.note(&entry?.1);
    }
    let whole_since = reader.get(RESTORED, "")?.map(|_| now);
    Ok(WishFile::create(store.path(), id, whole_since, wishes)?)
}

impl Writer {
    pub fn new(
        store: Store,
        config: Arc<Config>,
        random: impl FnMut() -> [u8; 16] + 'static,
        now: Timestamp,
    ) -> Result<Writer> {
        let wishes = wish_file(&store, now)?;
        let mut writer =
            Writer { store, config, wishes, random: Box::new(random), outbox_news: Vec::new(), site_is_stale: true };
        writer.submit(Input::Opened, now)?;
        Ok(writer)
    }

    /// Hands an input to the club, and then each wake-up that it makes due.
    ///
    /// `None` means that the club failed on it and nothing changed. An error is a failure of the store itself.
    pub fn submit(&mut self, input: Input, now: Timestamp) -> Result<Option<Reply>> {
        let reply = self.submit_past_damage(input, now)?;
        if let Some(Reply::Due(wakes)) = &reply {
            for due in wakes {
                self.submit_past_damage(Input::Wake(due.clone()), now)?;
            }
        }
        Ok(reply)
    }

    /// A game that cannot be read is stopped, and the input is then tried again without it.
    fn submit_past_damage(&mut self, input: Input, now: Timestamp) -> Result<Option<Reply>> {
        let mut stopped = HashSet::new();
        loop {
            let around = Surroundings { config: &self.config, wall: now, random: &mut *self.random };
            match caught(|| club::handle(self.store.reader(), around, input.clone())) {
                Some(Ok(outcome)) => return self.commit(outcome).map(Some),
                Some(Err(StoreError::Game(id)))
                    if !matches!(input, Input::GameUnreadable(_)) && stopped.insert(id.clone()) =>
                {
                    self.submit_past_damage(Input::GameUnreadable(id), now)?;
                }
                Some(Err(error)) if error.is_local() => {
                    tracing::error!(%error, "an input failed");
                    return Ok(None);
                }
                Some(Err(error)) => return Err(error.with_advice(self.store.path()).into()),
                None => return Ok(None),
            }
        }
    }

    fn commit(&mut self, Outcome { changes, roster, reply }: Outcome) -> Result<Reply> {
        if !roster.started.is_empty() {
            started_games::add(self.store.path(), &roster.started)?;
        }
        if !roster.forgotten.is_empty() {
            started_games::forget(self.store.path(), &roster.forgotten)?;
        }
        if changes.touches(PLAYERS) {
            self.wishes.note(changes.to(PLAYERS)?.into_iter().filter_map(|(_, player)| player))?;
        }
        self.store.apply(&changes)?;
        self.site_is_stale |= crate::site::reads_any_of(&changes);
        for (key, outgoing) in changes.to(OUTBOX)? {
            self.outbox_news.push((OutboxId(key.parse()?), outgoing));
        }
        Ok(reply)
    }

    pub fn take_outbox_news(&mut self) -> Vec<(OutboxId, Option<Outgoing>)> {
        std::mem::take(&mut self.outbox_news)
    }
}
