//! Which mail of the outbox goes next. It is handed the time, and does no I/O.

mod quota;
mod refusals;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::backoff::Backoff;
use crate::club::{Lookup, Stored};
use crate::config::Limits;
use crate::model::{Address, Delivery, Effort, GameId, OutboxId, Outgoing, QuotaUse, Urgency};
use crate::post::Declined;
use crate::store::Reader;
use quota::Quota;
use refusals::Refusals;

const BATCH: usize = 64;
const LESSER_BATCH: usize = 16;

/// Each has a sender of its own, so that no mail waits behind one that is slower to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Quick,
    /// Mail that play needs, with hints to work out.
    Hints,
    Slow,
}

impl Lane {
    pub const ALL: [Lane; 3] = [Lane::Quick, Lane::Hints, Lane::Slow];

    fn of(effort: Effort, urgency: Urgency) -> Lane {
        match effort {
            Effort::Little => Lane::Quick,
            Effort::Hints if urgency.is_for_play() => Lane::Hints,
            Effort::Hints | Effort::Great => Lane::Slow,
        }
    }
}

struct QueueEntry {
    to: Address,
    mailbox: String,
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
    /// Mail that play does not need has threads of its own, or it could hold up a turn notice behind it.
    lesser: Option<Urgency>,
}

impl QueueEntry {
    fn thread(&self) -> Thread<'_> {
        let lesser = if self.urgency.is_for_play() { None } else { Some(self.urgency) };
        Thread { to: &self.to, game: self.game.as_ref(), lesser }
    }
}

pub struct Queue {
    waiting: BTreeMap<OutboxId, QueueEntry>,
    /// How many of the waiting mails each lane has.
    in_lane: [usize; Lane::ALL.len()],
    /// What the senders have been handed and have not reported on.
    in_flight: HashMap<OutboxId, Lane>,
    quota: Quota,
    refusals: Refusals,
    /// Why the server takes no mail at all, and when to try it again.
    outage: Option<(String, Timestamp)>,
    backoff: Backoff,
}

impl Queue {
    fn new(sent: Vec<QuotaUse>) -> Queue {
        Queue {
            waiting: BTreeMap::new(),
            in_lane: [0; Lane::ALL.len()],
            in_flight: HashMap::new(),
            quota: Quota::new(sent),
            refusals: Refusals::default(),
            outage: None,
            backoff: Backoff::for_server(),
        }
    }

    pub fn load(store: &Reader) -> Stored<Queue> {
        let club = Lookup::new(store);
        let mut queue = Queue::new(club.quota_uses()?);
        for (id, outgoing) in club.waiting_mail()? {
            queue.update(id, Some(outgoing));
        }
        Ok(queue)
    }

    /// Takes note of a mail that has entered the outbox, changed, or left it.
    pub fn update(&mut self, id: OutboxId, outgoing: Option<Outgoing>) {
        let Some(Outgoing { to, urgency, queued, deferred, notice, .. }) = outgoing else { return self.remove(id) };
        let lane = Lane::of(notice.effort(), urgency);
        let mailbox = to.mailbox_key();
        let game = notice.game().cloned();
        self.insert(id, QueueEntry { to, mailbox, urgency, queued, game, lane, deferred });
    }

    fn insert(&mut self, id: OutboxId, entry: QueueEntry) {
        self.in_lane[entry.lane as usize] += 1;
        if let Some(replaced) = self.waiting.insert(id, entry) {
            self.in_lane[replaced.lane as usize] -= 1;
        }
    }

    pub fn remove(&mut self, id: OutboxId) {
        self.in_flight.remove(&id);
        let Some(entry) = self.waiting.remove(&id) else { return };
        self.in_lane[entry.lane as usize] -= 1;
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
            self.quota.spend(QuotaUse::new(now, &entry.to, entry.urgency));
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

    /// Whether the day's quota, or somebody's share of it, holds back mail that play needs.
    pub fn waits_for_quota(&mut self, limits: &Limits, now: Timestamp) -> bool {
        let room = self.quota.room(limits, now);
        let is_for_a_game = |entry: &&QueueEntry| matches!(entry.urgency, Urgency::MustAct | Urgency::Ordinary);
        self.waiting.values().filter(is_for_a_game).any(|entry| !room.has_share_today(&entry.mailbox))
    }

    pub fn next_batch(&mut self, lane: Lane, limits: &Limits, now: Timestamp) -> Vec<OutboxId> {
        if self.outage.as_ref().is_some_and(|(_, until)| is_still_ahead(*until, now)) {
            return Vec::new();
        }
        // An idle lane is asked after every outcome, so it must answer quickly however long the other lanes are.
        if self.in_lane[lane as usize] == 0 {
            return Vec::new();
        }
        let mut batch =
            if limits.has_quota() { self.within_quota(lane, limits, now) } else { self.play_first(lane, now) };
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

    /// The mails of a lane that nothing holds back, oldest first.
    fn ready(&self, lane: Lane, now: Timestamp) -> Vec<OutboxId> {
        let (mut ready, mut blocked) = (Vec::new(), HashSet::new());
        for (id, entry) in &self.waiting {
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

    fn play_first(&self, lane: Lane, now: Timestamp) -> Vec<OutboxId> {
        let (for_play, lesser): (Vec<_>, Vec<_>) =
            self.ready(lane, now).into_iter().partition(|id| self.waiting[id].urgency.is_for_play());
        // Mail for play that comes meanwhile waits for the whole batch.
        let (mut batch, most) = if for_play.is_empty() { (lesser, LESSER_BATCH) } else { (for_play, BATCH) };
        batch.truncate(most);
        batch
    }

    /// Those who must act go first, and of them whoever has had the least mail today. A mail is as urgent as the most
    /// urgent one behind it in its thread.
    fn within_quota(&mut self, lane: Lane, limits: &Limits, now: Timestamp) -> Vec<OutboxId> {
        let mut room = self.quota.room(limits, now);
        for entry in self.in_flight.keys().filter_map(|id| self.waiting.get(id)) {
            room.take(&entry.mailbox, entry.urgency);
        }
        if room.is_empty() && self.waiting.values().all(|entry| entry.urgency != Urgency::Alarm) {
            return Vec::new();
        }
        let (mut ranked, mut urgent_threads) = (Vec::new(), HashSet::new());
        for id in self.ready(lane, now).into_iter().rev() {
            let entry = &self.waiting[&id];
            if entry.urgency == Urgency::MustAct {
                urgent_threads.insert(entry.thread());
            }
            let urgency = if urgent_threads.contains(&entry.thread()) { Urgency::MustAct } else { entry.urgency };
            ranked.push((urgency, id));
        }
        ranked.sort_unstable();
        let (mut places, mut fair) = (HashMap::new(), Vec::new());
        for (urgency, id) in ranked {
            let mailbox = self.waiting[&id].mailbox.as_str();
            let place = places.entry(mailbox).or_insert_with(|| room.used_by(mailbox));
            *place += 1;
            fair.push((urgency, *place, id, mailbox));
        }
        fair.sort_unstable();
        let mut batch = Vec::new();
        for (urgency, _, id, mailbox) in fair {
            if batch.len() < BATCH && room.fits(mailbox, urgency) {
                room.take(mailbox, urgency);
                batch.push(id);
            }
        }
        batch
    }

    /// While a refusal is unexplained, mails go one at a time and suspects first, so that each outcome is evidence.
    fn suspect_to_try(&mut self, lane: Lane, batch: &[OutboxId], now: Timestamp) -> Option<OutboxId> {
        if batch.iter().any(|id| !self.refusals.knows(&self.waiting[id].to)) {
            self.refusals.release_for_comparison(now);
        }
        let ready = self.ready(lane, now);
        ready.into_iter().find(|id| self.refusals.is_suspect(&self.waiting[id].to))
    }
}

/// No wait is longer than an hour. A later time was set before the system clock went back, and is ignored.
fn is_still_ahead(time: Timestamp, now: Timestamp) -> bool {
    now < time && time.duration_since(now).as_hours() < 1
}
