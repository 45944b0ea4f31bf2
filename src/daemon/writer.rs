//! The one writer: an input goes to the club, and its changes into the store.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::Result;
use jiff::Timestamp;

use crate::club::{self, GameCache, Handled, Input, Lookup, Public, Response, StartedGames, Surroundings};
use crate::config::Config;
use crate::model::{Effect, OutboxId, Outgoing};
use crate::panics::caught;
use crate::store::backup::RESTORED;
use crate::store::wishes::WishFile;
use crate::store::{Store, StoreError, started_games};

pub struct Writer {
    pub store: Store,
    pub config: Arc<Config>,
    pub game_cache: GameCache,
    random: Box<dyn FnMut() -> [u8; 16]>,
    /// Mail put into or taken out of the outbox since the queue last heard.
    outbox_news: Vec<(OutboxId, Option<Outgoing>)>,
    wishes: WishFile,
    /// A record that the site reads has changed.
    pub site_is_stale: bool,
    may_have_orders: bool,
    /// A moderator has ordered by mail that all waiting mail be tried now.
    pub wants_retry: bool,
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
    let wishes = Lookup::new(reader).wishes()?;
    let whole_since = reader.get(RESTORED, "")?.is_some().then_some(now);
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
        let mut writer = Writer {
            store,
            config,
            wishes,
            game_cache: GameCache::default(),
            random: Box::new(random),
            outbox_news: Vec::new(),
            site_is_stale: true,
            may_have_orders: true,
            wants_retry: false,
        };
        writer.submit(Input::Opened, now)?;
        Ok(writer)
    }

    /// Hands an input to the club, and then each wake-up that it makes due and each order that it confirms.
    ///
    /// `None` means that the club failed on it and nothing changed. An error is a failure of the store itself.
    pub fn submit(&mut self, input: Input, now: Timestamp) -> Result<Option<Response>> {
        let reply = self.submit_past_damage(input, now)?;
        if let Some(Response::Due(wakes)) = &reply {
            for due in wakes {
                self.submit_past_damage(Input::Wake(due.clone()), now)?;
            }
        }
        while std::mem::take(&mut self.may_have_orders) {
            match self.submit_past_damage(Input::NextOrder { has_failed: false }, now)? {
                Some(Response::Obeyed(Ok(Effect::MailRetried))) => self.wants_retry = true,
                Some(_) => {}
                None => drop(self.submit_past_damage(Input::NextOrder { has_failed: true }, now)?),
            }
        }
        Ok(reply)
    }

    /// A game that cannot be read is stopped, and the input is then tried again without it.
    fn submit_past_damage(&mut self, input: Input, now: Timestamp) -> Result<Option<Response>> {
        let mut stopped = HashSet::new();
        loop {
            let around = Surroundings {
                config: &self.config,
                game_cache: &self.game_cache,
                wall: now,
                random: &mut *self.random,
            };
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

    fn commit(&mut self, outcome: Handled) -> Result<Response> {
        let StartedGames { started, forgotten } = &outcome.started_games;
        if !started.is_empty() {
            started_games::add(self.store.path(), started)?;
        }
        if !forgotten.is_empty() {
            started_games::forget(self.store.path(), forgotten)?;
        }
        let players = outcome.players()?;
        if !players.is_empty() {
            self.wishes.note(players)?;
        }
        self.store.apply(&outcome.changes)?;
        self.may_have_orders |= outcome.touches_mailed_orders();
        self.site_is_stale |= Public::is_touched_by(&outcome.changes);
        self.outbox_news.extend(outcome.outbox_news()?);
        Ok(outcome.reply)
    }

    pub fn take_outbox_news(&mut self) -> Vec<(OutboxId, Option<Outgoing>)> {
        std::mem::take(&mut self.outbox_news)
    }
}
