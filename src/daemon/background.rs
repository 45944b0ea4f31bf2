//! Long work that the loop hands to other threads: the computer's thinking, and compacting the store.

use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;

use super::{Daemon, Event, control};
use crate::club::{Input, Task};
use crate::model::GameId;
use crate::panics::caught;
use crate::report::Report;
use crate::store::{Compacted, Damage, StoreError};

pub(super) struct Background {
    thinking: bool,
    last_thought: Option<GameId>,
    /// Each rests until then after a failure.
    think_after: Instant,
    compact_after: Instant,
    /// While a compaction is under way: the commands that wait for it.
    compacting: Option<Vec<UnixStream>>,
}

impl Background {
    pub fn new() -> Background {
        let now = Instant::now();
        Background { thinking: false, last_thought: None, think_after: now, compact_after: now, compacting: None }
    }

    pub fn is_busy(&self) -> bool {
        self.thinking || self.compacting.is_some()
    }
}

impl Daemon {
    pub(super) fn in_background(&self, work: impl FnOnce() -> Event + Send + 'static) {
        let events = self.events.clone();
        tokio::task::spawn_blocking(move || drop(events.send(work())));
    }

    pub(super) fn start_thinking(&mut self) -> Result<()> {
        if self.background.thinking || Instant::now() < self.background.think_after {
            return Ok(());
        }
        match Task::next(self.writer.store.reader(), self.background.last_thought.as_ref()) {
            Ok(None) => {}
            Ok(Some(task)) => {
                self.background.thinking = true;
                self.background.last_thought = Some(task.game.clone());
                self.in_background(move || Event::Thought(caught(|| Input::Thought(task.think()))));
            }
            Err(StoreError::Game(id)) => {
                self.background.last_thought = Some(id.clone());
                self.submit(Input::GameUnreadable(id))?;
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    pub(super) fn take_thought(&mut self, thought: Option<Input>) -> Result<()> {
        self.background.thinking = false;
        let is_played = match thought {
            Some(thought) => self.submit(thought)?.is_some(),
            None => false,
        };
        if !is_played {
            self.background.think_after = Instant::now() + Duration::from_secs(10);
        }
        Ok(())
    }

    pub(super) fn compact_if_due(&mut self) -> Result<()> {
        let may_start = self.background.compacting.is_none() && Instant::now() >= self.background.compact_after;
        if may_start && self.writer.store.wants_compacting(Timestamp::now())? {
            self.compact(None)?;
        }
        Ok(())
    }

    pub(super) fn compact(&mut self, caller: Option<UnixStream>) -> Result<()> {
        if self.background.compacting.is_none() {
            let compaction = self.writer.store.begin_compaction()?;
            self.in_background(|| {
                Event::Compacted(Box::new(caught(|| compaction.run()).unwrap_or(Err(Damage::Unreadable.into()))))
            });
        }
        self.background.compacting.get_or_insert_default().extend(caller);
        Ok(())
    }

    pub(super) fn finish_compaction(&mut self, compacted: Result<Compacted, StoreError>) -> Result<()> {
        let store = &mut self.writer.store;
        let report = match compacted {
            Ok(compacted) => {
                store.finish_compaction(compacted)?;
                tracing::info!(bytes = store.size_on_disk()?, "the store is compacted");
                control::size_report(store)?
            }
            // The store itself is as it was.
            Err(error) => {
                tracing::error!(%error, "the store could not be compacted; that is tried again in an hour");
                self.background.compact_after = Instant::now() + Duration::from_secs(3600);
                store.abandon_compaction()?;
                Report::failed(error)
            }
        };
        for caller in self.background.compacting.take().unwrap_or_default() {
            control::reply(caller, control::Job::answer(&report)?);
        }
        Ok(())
    }
}
