//! Which mail of the outbox goes next. It is handed the time, and does no I/O.

mod quota;
mod refusals;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::backoff::Backoff;
use crate::club::{Stored, outbox};
use crate::config::Limits;
use crate::model::{Address, Delivery, GameId, OutboxId, Outgoing, Sent, Urgency};
use crate::post::Declined;
use crate::store::{Draft, Reader};
use quota::Quota;
use refusals::Refusals;

const BATCH: usize = 64;

/// There are two senders, so that no mail waits behind one that is slow to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Quick,
    Slow,
}

struct QueueEntry {
    to: Address,
    urgency: Urgency,
    queued: Timestamp,
    game: Option<GameId>,
    lane: Lane,
    deferred: Option<Timestamp>,
}

/// The mails of one thread go in order: those to one person about one game.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Thread<'a> {
    to: &'a Address,
    game: Option<&'a GameId>,
    /// Courtesy mail has threads of its own, or it could hold up a turn notice behind it.
    is_courtesy: bool,
}

impl QueueEntry {
    fn thread(&self) -> Thread<'_> {
        Thread { to: &self.to, game: self.game.as_ref(), is_courtesy: self.urgency == Urgency::Courtesy }
    }
}

pub struct Queue {
    waiting: BTreeMap<OutboxId, QueueEntry>,
    /// What the senders have been handed and have not reported on.
    in_flight: HashMap<OutboxId, Lane>,
    quota: Quota,
    refusals: Refusals,
    /// Why the server takes no mail at all, and until when it is left in peace.
    outage: Option<(String, Timestamp)>,
    backoff: Backoff,
}

impl Queue {
    fn new(sent: Vec<Sent>) -> Queue {
        let (waiting, in_flight, refusals) = Default::default();
        Queue { waiting, in_flight, quota: Quota::new(sent), refusals, outage: None, backoff: Backoff::for_server() }
    }

    pub fn load(store: &Reader) -> Stored<Queue> {
        let sent = store.readable(outbox::SENT).map(|entry| Ok(entry?.1)).collect::<Stored<_>>()?;
        let mut queue = Queue::new(sent);
        for (id, outgoing) in outbox::waiting(&Draft::new(store))? {
            queue.update(id, Some(outgoing));
        }
        Ok(queue)
    }

    /// Takes note of a mail that has entered the outbox, changed, or left it.
    pub fn update(&mut self, id: OutboxId, outgoing: Option<Outgoing>) {
        let Some(Outgoing { to, urgency, queued, deferred, notice, .. }) = outgoing else { return self.remove(id) };
        let lane = if notice.is_slow() { Lane::Slow } else { Lane::Quick };
        self.waiting.insert(id, QueueEntry { to, urgency, queued, game: notice.game().cloned(), lane, deferred });
    }

    pub fn remove(&mut self, id: OutboxId) {
        self.in_flight.remove(&id);
        let Some(entry) = self.waiting.remove(&id) else { return };
        if self.refusals.knows(&entry.to) && self.waiting.values().all(|other| other.to != entry.to) {
            self.refusals.forget(&entry.to);
        }
        if self.waiting.is_empty() {
            self.outage = None;
        }
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn oldest(&self) -> Option<Timestamp> {
        self.waiting.values().next().map(|entry| entry.queued)
    }

    pub fn game_of(&self, id: OutboxId) -> Option<&GameId> {
        self.waiting.get(&id)?.game.as_ref()
    }

    pub fn sent(&mut self, id: OutboxId, now: Timestamp) {
        self.backoff.reset();
        self.outage = None;
        if let Some(entry) = self.waiting.get(&id) {
            self.quota.spend(Sent { at: now, courtesy: entry.urgency == Urgency::Courtesy });
            self.refusals.accepted(&entry.to, now);
        }
        self.remove(id);
    }

    /// The server cannot be reached, or refuses us before it hears of any recipient.
    pub fn failed(&mut self, cause: String, now: Timestamp) {
        self.outage = Some((cause, self.backoff.next_try(now)));
    }

    /// Returns what becomes of the mail, once the evidence shows that the fault is its recipient's.
    pub fn declined(&mut self, id: OutboxId, declined: Declined, now: Timestamp) -> Option<Delivery> {
        self.outage = None;
        let entry = self.waiting.get(&id)?;
        self.refusals.judge(&entry.to, entry.deferred, declined, now)
    }

    /// A sender has stopped; what it did not report on waits again.
    pub fn batch_ended(&mut self, lane: Lane) {
        self.in_flight.retain(|_, flying| *flying != lane);
    }

    pub fn retry_now(&mut self, now: Timestamp) {
        if let Some((_, until)) = &mut self.outage {
            *until = now;
        }
        self.backoff.reset();
        self.refusals.retry_all(now);
    }

    /// Why mail is stuck through a fault of ours, or one that cannot yet be told from ours.
    pub fn trouble(&self) -> Option<String> {
        match &self.outage {
            Some((cause, _)) => Some(cause.clone()),
            None => self.refusals.unexplained(),
        }
    }

    /// Whether the day's quota holds back more than courtesy mail.
    pub fn waits_for_quota(&mut self, limits: &Limits, now: Timestamp) -> bool {
        let is_held = |entry: &QueueEntry| matches!(entry.urgency, Urgency::MustAct | Urgency::Ordinary);
        self.quota.is_spent_today(limits, now) && self.waiting.values().any(is_held)
    }

    pub fn next_batch(&mut self, lane: Lane, limits: &Limits, now: Timestamp) -> Vec<OutboxId> {
        if self.outage.as_ref().is_some_and(|(_, until)| is_still_ahead(*until, now)) {
            return Vec::new();
        }
        let mut batch =
            if limits.has_quota() { self.within_quota(lane, limits, now) } else { self.ready(lane, now, BATCH) };
        if let Some(&first) = batch.first()
            && self.refusals.unexplained().is_some()
        {
            batch = vec![self.suspect_to_try(lane, &batch, now).unwrap_or(first)];
        }
        self.in_flight.extend(batch.iter().map(|&id| (id, lane)));
        batch
    }

    /// Every lane has been asked, and has nothing to send. Later outcomes say nothing about earlier refusals.
    pub fn end_round(&mut self) {
        self.refusals.end_round();
    }

    /// The first `most` mails of a lane that nothing holds back, oldest first.
    fn ready(&self, lane: Lane, now: Timestamp, most: usize) -> Vec<OutboxId> {
        let (mut ready, mut blocked) = (Vec::new(), HashSet::new());
        for (id, entry) in &self.waiting {
            if ready.len() == most {
                break;
            }
            if entry.lane != lane {
                // A slow list holds up no other mail, but within a game the order is kept.
                if entry.lane == Lane::Quick || entry.game.is_some() {
                    blocked.insert(entry.thread());
                }
            } else if !self.refusals.holds(&entry.to, now) && !blocked.contains(&entry.thread()) {
                ready.push(*id);
            }
        }
        ready
    }

    /// Those who must act go first. A mail is as urgent as the most urgent one behind it in its thread.
    fn within_quota(&mut self, lane: Lane, limits: &Limits, now: Timestamp) -> Vec<OutboxId> {
        let mut room = self.quota.room(limits, now);
        for entry in self.in_flight.keys().filter_map(|id| self.waiting.get(id)) {
            room.take(entry.urgency);
        }
        if room.is_empty() && self.waiting.values().all(|entry| entry.urgency != Urgency::Alarm) {
            return Vec::new();
        }
        let (mut ranked, mut urgent_threads) = (Vec::new(), HashSet::new());
        for id in self.ready(lane, now, usize::MAX).into_iter().rev() {
            let entry = &self.waiting[&id];
            if entry.urgency == Urgency::MustAct {
                urgent_threads.insert(entry.thread());
            }
            ranked.push((if urgent_threads.contains(&entry.thread()) { Urgency::MustAct } else { entry.urgency }, id));
        }
        ranked.sort_unstable();
        ranked.into_iter().take_while(|&(urgency, _)| room.take(urgency)).map(|(_, id)| id).take(BATCH).collect()
    }

    /// While a refusal is unexplained, mails go one at a time and suspects first, so that each outcome is evidence.
    fn suspect_to_try(&mut self, lane: Lane, batch: &[OutboxId], now: Timestamp) -> Option<OutboxId> {
        if batch.iter().any(|id| !self.refusals.knows(&self.waiting[id].to)) {
            self.refusals.release_for_comparison(now);
        }
        let ready = self.ready(lane, now, usize::MAX);
        ready.into_iter().find(|id| self.refusals.is_suspect(&self.waiting[id].to))
    }
}

/// No wait is longer than an hour, so one that seems to be dates from before the system clock was set back.
fn is_still_ahead(time: Timestamp, now: Timestamp) -> bool {
    now < time && time.duration_since(now).as_hours() < 1
}
