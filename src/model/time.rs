//! Club time.

use std::ops::{Add, Sub};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub type Seconds = i64;

pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;
pub const DAY: Seconds = 24 * HOUR;

/// Wall time less all outages so far. Deadlines are kept in it, so an outage moves them all at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ClubTime(pub Seconds);

impl Add<Seconds> for ClubTime {
    type Output = ClubTime;

    fn add(self, seconds: Seconds) -> ClubTime {
        ClubTime(self.0 + seconds)
    }
}

impl Sub for ClubTime {
    type Output = Seconds;

    fn sub(self, earlier: ClubTime) -> Seconds {
        self.0 - earlier.0
    }
}

/// `1 day`, `3 days`: for a rules phrase and the terminal. Mail has its plurals from the message files.
pub fn count(amount: impl std::fmt::Display, noun: &str) -> String {
    let amount = amount.to_string();
    format!("{amount} {noun}{}", if amount == "1" { "" } else { "s" })
}

pub fn later_by(time: Timestamp, seconds: Seconds) -> Timestamp {
    time.checked_add(SignedDuration::from_secs(seconds)).unwrap_or(time)
}
