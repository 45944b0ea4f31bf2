//! Whose fault a refusal is, judged by evidence and never by its wording.
//!
//! A server says "550" both for an unknown recipient and for our own spent quota. So a refused recipient is only a
//! suspect. The fault is theirs once the server has refused them, taken another's mail, and refused them again, all in
//! one round: that is, without the queue falling idle in between. Until then nothing is given up.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;

use super::is_still_ahead;
use crate::daemon::backoff::Backoff;
use crate::model::{Address, DAY, Delivery, Seconds, later_by};
use crate::post::Declined;

/// A mail that is deferred for this long counts as bounced.
const GIVE_UP_AFTER: Seconds = 2 * DAY;
/// With more suspects than this the fault is very likely ours, and each is retried less often.
const FEW: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Blame {
    /// Refused in an earlier round.
    Suspect,
    RefusedThisRound,
    /// Refused in this round, and another's mail has gone since.
    OthersSucceed,
    /// Shown to be at fault, in this round or in an earlier one.
    AtFault {
        this_round: bool,
    },
}

struct Hold {
    blame: Blame,
    until: Timestamp,
    backoff: Backoff,
    reply: String,
}

impl Hold {
    fn is_suspect(&self) -> bool {
        !matches!(self.blame, Blame::AtFault { .. })
    }
}

#[derive(Default)]
pub(super) struct Refusals(BTreeMap<Address, Hold>);

impl Refusals {
    pub fn knows(&self, to: &Address) -> bool {
        self.0.contains_key(to)
    }

    pub fn is_suspect(&self, to: &Address) -> bool {
        self.0.get(to).is_some_and(Hold::is_suspect)
    }

    pub fn holds(&self, to: &Address, now: Timestamp) -> bool {
        self.0.get(to).is_some_and(|hold| is_still_ahead(hold.until, now))
    }

    pub fn forget(&mut self, to: &Address) {
        self.0.remove(to);
    }

    fn suspects(&self) -> impl Iterator<Item = (&Address, &Hold)> {
        self.0.iter().filter(|(_, hold)| hold.is_suspect())
    }

    pub fn unexplained(&self) -> Option<String> {
        let (_, hold) = self.suspects().next()?;
        Some(format!("the server refuses mail, and has taken none since: {}", hold.reply))
    }

    /// `deferred` is when this mail was first shown to be deferred for its recipient.
    pub fn judge(
        &mut self,
        to: &Address,
        deferred: Option<Timestamp>,
        declined: Declined,
        now: Timestamp,
    ) -> Option<Delivery> {
        let other_suspects = self.suspects().filter(|(address, _)| *address != to).count();
        let backoff = Backoff::up_to(Duration::from_secs(1800));
        let fresh = Hold { blame: Blame::Suspect, until: now, backoff, reply: String::new() };
        let hold = self.0.entry(to.clone()).or_insert(fresh);
        // Earlier evidence goes on counting while the refusal is still a temporary one, and nobody else is refused.
        let was_deferred = deferred.is_some() || matches!(hold.blame, Blame::AtFault { .. });
        let is_theirs = declined.takes_others
            || matches!(hold.blame, Blame::OthersSucceed | Blame::AtFault { this_round: true })
            || (was_deferred && !declined.is_permanent && other_suspects == 0);
        hold.reply = declined.reply;
        hold.until = later_by(hold.backoff.next_try(now), 5);
        if !is_theirs {
            hold.blame = Blame::RefusedThisRound;
            if other_suspects < FEW {
                hold.until = hold.until.min(later_by(now, 120));
            }
            return None;
        }
        let is_final = declined.is_permanent || deferred.is_some_and(|since| later_by(since, GIVE_UP_AFTER) <= now);
        hold.blame = Blame::AtFault { this_round: is_final };
        if is_final {
            hold.until = now;
        }
        Some(if is_final { Delivery::Refused } else { Delivery::Deferred })
    }

    pub fn accepted(&mut self, to: &Address, now: Timestamp) {
        // If a suspect's own mail has gone, the fault was ours. The other refusals then say nothing about their recipients.
        let fault_has_passed = self.0.remove(to).is_some_and(|hold| hold.is_suspect());
        for hold in self.0.values_mut().filter(|hold| hold.is_suspect()) {
            hold.until = now;
            hold.blame = match hold.blame {
                Blame::RefusedThisRound | Blame::OthersSucceed if !fault_has_passed => Blame::OthersSucceed,
                _ => Blame::Suspect,
            };
        }
    }

    /// Lets earlier suspects be tried just before another recipient's mail, so that the outcomes can be compared.
    pub fn release_for_comparison(&mut self, now: Timestamp) {
        if self.suspects().count() <= FEW {
            for hold in self.0.values_mut().filter(|hold| hold.blame == Blame::Suspect) {
                hold.until = now;
            }
        }
    }

    pub fn end_round(&mut self) {
        for hold in self.0.values_mut() {
            hold.blame = if hold.is_suspect() { Blame::Suspect } else { Blame::AtFault { this_round: false } };
        }
    }

    pub fn retry_all(&mut self, now: Timestamp) {
        self.end_round();
        for hold in self.0.values_mut() {
            hold.until = now;
        }
    }
}
