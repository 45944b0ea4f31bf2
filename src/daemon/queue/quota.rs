//! The sending quota, over a sliding minute and a sliding day.

use std::collections::{HashMap, VecDeque};

use jiff::Timestamp;

use crate::config::{COURTESY_SHARE, Limits};
use crate::model::{DAY, MINUTE, QuotaUse, Seconds, Urgency, later_by};

/// The last day's mail, oldest first.
pub(super) struct Quota(VecDeque<QuotaUse>);

/// Each recipient may get this many mails a day, as long as any quota is left.
const LEAST_SHARE: usize = 10;

/// How many more mails may go now.
pub(super) struct Room {
    all: usize,
    courtesy: usize,
    requested: usize,
    left_today: usize,
    /// By mailbox: the last day's mail.
    used: HashMap<String, usize>,
}

impl Room {
    pub fn is_empty(&self) -> bool {
        self.all == 0
    }

    pub fn used_by(&self, mailbox: &str) -> usize {
        self.used.get(mailbox).copied().unwrap_or(0)
    }

    /// One recipient may have as much as is left of the day's quota. The rest is kept for others.
    pub fn has_share_today(&self, mailbox: &str) -> bool {
        self.left_today > 0 && self.used_by(mailbox) < self.left_today.max(LEAST_SHARE)
    }

    pub fn fits(&self, mailbox: &str, urgency: Urgency) -> bool {
        let has_room = self.all > 0 && self.has_share_today(mailbox);
        match urgency {
            Urgency::Alarm => true,
            Urgency::MustAct | Urgency::Ordinary => has_room,
            Urgency::Requested => has_room && self.requested > 0,
            Urgency::Courtesy => has_room && self.courtesy > 0,
        }
    }

    pub fn take(&mut self, mailbox: &str, urgency: Urgency) {
        self.all = self.all.saturating_sub(1);
        self.left_today = self.left_today.saturating_sub(1);
        *self.used.entry(mailbox.to_owned()).or_default() += 1;
        match urgency {
            Urgency::Requested => self.requested = self.requested.saturating_sub(1),
            Urgency::Courtesy => self.courtesy = self.courtesy.saturating_sub(1),
            Urgency::Alarm | Urgency::MustAct | Urgency::Ordinary => {}
        }
    }
}

impl Quota {
    pub fn new(mut sent: Vec<QuotaUse>) -> Quota {
        sent.sort_by_key(|sent| sent.at);
        Quota(sent.into())
    }

    pub fn spend(&mut self, sent: QuotaUse) {
        self.forget_old(sent.at);
        self.0.push_back(sent);
    }

    fn forget_old(&mut self, now: Timestamp) {
        while self.0.pop_front_if(|sent| later_by(sent.at, DAY) <= now).is_some() {}
        // If the system clock was set back, mails dated in the future would use up the quota for too long.
        for sent in self.0.iter_mut().rev().take_while(|sent| sent.at > now) {
            sent.at = now;
        }
    }

    fn within(&self, period: Seconds, now: Timestamp) -> impl Iterator<Item = &QuotaUse> {
        self.0.iter().rev().take_while(move |sent| later_by(sent.at, period) >= now)
    }

    pub fn room(&mut self, limits: &Limits, now: Timestamp) -> Room {
        self.forget_old(now);
        let left_today = limits.send_per_day.map_or(usize::MAX, |quota| quota.get().saturating_sub(self.0.len()));
        let mut room =
            Room { all: usize::MAX, courtesy: usize::MAX, requested: usize::MAX, left_today, used: HashMap::new() };
        for sent in &self.0 {
            *room.used.entry(sent.to.clone()).or_default() += 1;
        }
        for (quota, period) in [(limits.send_per_minute, MINUTE), (limits.send_per_day, DAY)] {
            let Some(quota) = quota else { continue };
            let used = self.within(period, now).count();
            let used_as_courtesy = self.within(period, now).filter(|sent| sent.courtesy).count();
            room.all = room.all.min(quota.get().saturating_sub(used));
            let used_on_request = self.within(period, now).filter(|sent| sent.requested).count();
            let share = quota.get().div_ceil(COURTESY_SHARE);
            room.courtesy = room.courtesy.min(share.saturating_sub(used_as_courtesy));
            room.requested = room.requested.min(share.saturating_sub(used_on_request));
        }
        room
    }
}
