//! The sending quota, over a sliding minute and a sliding day.

use std::collections::VecDeque;

use jiff::Timestamp;

use crate::config::{COURTESY_SHARE, Limits};
use crate::model::{DAY, MINUTE, Seconds, Sent, Urgency, later_by};

/// The last day's mail, oldest first.
pub(super) struct Quota(VecDeque<Sent>);

/// How many more mails may go now.
pub(super) struct Room {
    all: usize,
    courtesy: usize,
}

impl Room {
    pub fn is_empty(&self) -> bool {
        self.all == 0
    }

    /// Takes the room for one mail, and returns whether there was any.
    pub fn take(&mut self, urgency: Urgency) -> bool {
        let fits = match urgency {
            Urgency::Alarm => true,
            Urgency::Courtesy => self.all > 0 && self.courtesy > 0,
            Urgency::MustAct | Urgency::Ordinary => self.all > 0,
        };
        self.all = self.all.saturating_sub(1);
        if urgency == Urgency::Courtesy {
            self.courtesy = self.courtesy.saturating_sub(1);
        }
        fits
    }
}

impl Quota {
    pub fn new(mut sent: Vec<Sent>) -> Quota {
        sent.sort_by_key(|sent| sent.at);
        Quota(sent.into())
    }

    pub fn spend(&mut self, sent: Sent) {
        self.forget_old(sent.at);
        self.0.push_back(sent);
    }

    fn forget_old(&mut self, now: Timestamp) {
        while self.0.pop_front_if(|sent| later_by(sent.at, DAY) <= now).is_some() {}
        // After the system clock was set back, mail from its future would hold the quota until that came.
        for sent in self.0.iter_mut().rev().take_while(|sent| sent.at > now) {
            sent.at = now;
        }
    }

    fn within(&self, period: Seconds, now: Timestamp) -> impl Iterator<Item = &Sent> {
        self.0.iter().rev().take_while(move |sent| later_by(sent.at, period) >= now)
    }

    pub fn room(&mut self, limits: &Limits, now: Timestamp) -> Room {
        self.forget_old(now);
        let mut room = Room { all: usize::MAX, courtesy: usize::MAX };
        for (quota, period) in [(limits.send_per_minute, MINUTE), (limits.send_per_day, DAY)] {
            let Some(quota) = quota else { continue };
            let used = self.within(period, now).count();
            let used_as_courtesy = self.within(period, now).filter(|sent| sent.courtesy).count();
            room.all = room.all.min(quota.get().saturating_sub(used));
            room.courtesy = room.courtesy.min(quota.get().div_ceil(COURTESY_SHARE).saturating_sub(used_as_courtesy));
        }
        room
    }

    pub fn is_spent_today(&mut self, limits: &Limits, now: Timestamp) -> bool {
        self.forget_old(now);
        limits.send_per_day.is_some_and(|quota| self.0.len() >= quota.get())
    }
}
