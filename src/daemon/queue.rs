//! Which mail of the outbox goes next: each recipient's in order, and within the sending quota.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::Timestamp;
use serde::Deserialize;

use super::backoff::Backoff;
use crate::config::Limits;
use crate::model::{Address, DAY, MINUTE, OutboxId, Seconds, Sent, Urgency};
use crate::store::Store;
use crate::store::tables::{OUTBOX, SENT};

const BATCH: usize = 64;
/// Courtesy mail may use one part in this many of a quota, so that forged requests cannot starve the games.
const COURTESY_SHARE: usize = 5;
/// A recipient who is put off for this long counts as bounced.
const GIVE_UP_AFTER: Duration = Duration::from_secs(2 * DAY as u64);

/// The part of an outgoing mail that ordering needs.
#[derive(Deserialize)]
pub(super) struct Slip {
    to: Address,
    urgency: Urgency,
    queued: Timestamp,
}

impl Slip {
    /// Order is kept within a lane. Courtesy mail has its own, or it could hold up a turn notice behind it.
    fn lane(&self) -> (&Address, bool) {
        (&self.to, self.urgency == Urgency::Courtesy)
    }
}

struct PutOff {
    since: Instant,
    until: Instant,
    backoff: Backoff,
}

pub(super) struct Queue {
    waiting: BTreeMap<OutboxId, Slip>,
    put_off: HashMap<Address, PutOff>,
    paused_until: Instant,
    backoff: Backoff,
    /// The last day's mail, oldest first.
    sent: VecDeque<Sent>,
}

impl Queue {
    fn new() -> Queue {
        let (waiting, put_off, sent) = Default::default();
        Queue { waiting, put_off, paused_until: Instant::now(), backoff: Backoff::for_server(), sent }
    }

    pub fn load(store: &Store) -> Result<Queue> {
        let mut queue = Queue::new();
        for entry in store.iter(OUTBOX.read_as::<Slip>()) {
            let (key, slip) = entry?;
            queue.waiting.insert(OutboxId(key.parse()?), slip);
        }
        queue.sent = store.iter(SENT).map(|entry| Ok(entry?.1)).collect::<Result<_>>()?;
        queue.sent.make_contiguous().sort_by_key(|sent| sent.at);
        Ok(queue)
    }

    pub fn update(&mut self, news: Vec<(OutboxId, Option<Slip>)>) {
        for (id, slip) in news {
            match slip {
                Some(slip) => drop(self.waiting.insert(id, slip)),
                None => self.remove(id),
            }
        }
    }

    pub fn remove(&mut self, id: OutboxId) {
        if let Some(slip) = self.waiting.remove(&id) {
            self.put_off.remove(&slip.to);
        }
    }

    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn oldest(&self) -> Option<Timestamp> {
        self.waiting.values().next().map(|slip| slip.queued)
    }

    pub fn sent(&mut self, id: OutboxId) {
        self.backoff.reset();
        let courtesy = self.waiting.get(&id).is_some_and(|slip| slip.lane().1);
        self.sent.push_back(Sent { at: Timestamp::now(), courtesy });
    }

    pub fn pause(&mut self) {
        self.paused_until = Instant::now() + self.backoff.next_wait();
    }

    /// Puts off all mail to this mail's recipient. Returns `false` once it is time to give up on it.
    pub fn defer(&mut self, id: OutboxId) -> bool {
        let Some(slip) = self.waiting.get(&id) else { return true };
        let now = Instant::now();
        let fresh = || PutOff { since: now, until: now, backoff: Backoff::up_to(Duration::from_secs(1800)) };
        let put_off = self.put_off.entry(slip.to.clone()).or_insert_with(fresh);
        put_off.until = now + Duration::from_secs(5) + put_off.backoff.next_wait();
        now - put_off.since < GIVE_UP_AFTER
    }

    pub fn retry_now(&mut self) {
        self.paused_until = Instant::now();
        self.backoff.reset();
        self.put_off.values_mut().for_each(|put_off| put_off.until = self.paused_until);
    }

    pub fn next_batch(&mut self, limits: &Limits) -> Vec<OutboxId> {
        let (now, wall_now) = (Instant::now(), Timestamp::now());
        let wall = wall_now.as_second();
        let keep_for = if limits.has_quota() { DAY } else { 0 };
        while self.sent.pop_front_if(|sent| wall - sent.at.as_second() >= keep_for).is_some() {}
        // After the system clock was set back, mail from its future would hold the quota until that came.
        self.sent.iter_mut().rev().take_while(|sent| sent.at > wall_now).for_each(|sent| sent.at = wall_now);
        let ready = |slip: &Slip| self.put_off.get(&slip.to).is_none_or(|put_off| put_off.until <= now);
        let ready = self.waiting.iter().filter(|(_, slip)| ready(slip));
        if now < self.paused_until {
            return Vec::new();
        } else if !limits.has_quota() {
            return ready.map(|(id, _)| *id).take(BATCH).collect();
        }
        let (mut room, mut courtesy_room) = self.room(limits, wall);
        if room == 0 {
            return Vec::new();
        }
        // A mail is as urgent as the most urgent one that waits behind it in its lane.
        let (mut ranked, mut urgent_lanes) = (Vec::new(), HashSet::new());
        for (id, slip) in ready.rev() {
            if slip.urgency == Urgency::MustAct {
                urgent_lanes.insert(slip.lane());
            }
            ranked.push((if urgent_lanes.contains(&slip.lane()) { Urgency::MustAct } else { slip.urgency }, *id));
        }
        ranked.sort_unstable();
        let fits = |&(urgency, _): &(Urgency, OutboxId)| {
            let fits = room > 0 && (urgency != Urgency::Courtesy || courtesy_room > 0);
            room = room.saturating_sub(1);
            courtesy_room = courtesy_room.saturating_sub(usize::from(urgency == Urgency::Courtesy));
            fits
        };
        ranked.into_iter().take_while(fits).map(|(_, id)| id).take(BATCH).collect()
    }

    /// How many more mails the quota allows now, in all and as courtesy.
    fn room(&self, limits: &Limits, wall: Seconds) -> (usize, usize) {
        let quotas = [(limits.send_per_minute, MINUTE), (limits.send_per_day, DAY)];
        quotas.into_iter().filter_map(|(quota, period)| Some((quota?.get(), period))).fold(
            (usize::MAX, usize::MAX),
            |room, (quota, period)| {
                let within = self.sent.iter().rev().take_while(|sent| wall - sent.at.as_second() <= period);
                let (all, courtesy) =
                    within.fold((0, 0), |(all, courtesy), sent| (all + 1, courtesy + usize::from(sent.courtesy)));
                (
                    room.0.min(quota.saturating_sub(all)),
                    room.1.min(quota.div_ceil(COURTESY_SHARE).saturating_sub(courtesy)),
                )
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;
    use Urgency::{Courtesy, MustAct, Ordinary};

    fn queue(mails: &[(&str, Urgency)]) -> Queue {
        let slip = |(to, urgency): &(&str, Urgency)| Slip {
            to: format!("{to}@example.org").parse().unwrap(),
            urgency: *urgency,
            queued: Timestamp::now(),
        };
        let mut queue = Queue::new();
        queue.update((0..).map(OutboxId).zip(mails.iter().map(slip).map(Some)).collect());
        queue
    }

    fn send(queue: &mut Queue, per_day: usize) -> Vec<u64> {
        let batch = queue.next_batch(&Limits { send_per_day: NonZero::new(per_day), ..Limits::default() });
        for &id in &batch {
            queue.sent(id);
            queue.remove(id);
        }
        batch.iter().map(|id| id.0).collect()
    }

    #[test]
    fn under_a_quota_those_who_must_act_go_first_and_each_players_mail_stays_in_order() {
        let mut queue = queue(&[("a", Ordinary), ("b", Courtesy), ("b", Ordinary), ("b", MustAct), ("c", MustAct)]);
        assert_eq!(send(&mut queue, 3), [2, 3, 4]);
        assert_eq!(send(&mut queue, 3), [0; 0]);
        assert_eq!(send(&mut queue, 5), [0, 1]);
    }

    #[test]
    fn courtesy_mail_cannot_use_up_the_quota() {
        let mut queue = queue(&[("stranger", Courtesy); 20]);
        assert_eq!(send(&mut queue, 10), [0, 1]);
        assert_eq!(send(&mut queue, 10), [0; 0]);
    }

    #[test]
    fn a_recipient_who_is_put_off_holds_up_nobody_else() {
        let mut queue = queue(&[("a", Ordinary), ("a", MustAct), ("b", Ordinary)]);
        assert!(queue.defer(OutboxId(0)));
        assert_eq!(send(&mut queue, 0), [2]);
        queue.retry_now();
        assert_eq!(send(&mut queue, 0), [0, 1]);
    }
}
