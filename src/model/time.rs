//! Club time, and times and amounts in words.

use std::ops::{Add, Sub};

use jiff::Timestamp;
use jiff::tz::TimeZone;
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

/// `1 day`, `3 days`.
pub fn count(amount: impl std::fmt::Display, noun: &str) -> String {
    let amount = amount.to_string();
    format!("{amount} {noun}{}", if amount == "1" { "" } else { "s" })
}

/// A whole number of days, or else of hours.
pub fn span(seconds: Seconds) -> String {
    if seconds % DAY == 0 { count(seconds / DAY, "day") } else { count(seconds / HOUR, "hour") }
}

pub fn local_time(time: Timestamp, zone: &str) -> String {
    let zone = TimeZone::get(zone).unwrap_or(TimeZone::UTC);
    time.to_zoned_datetime(zone).strftime("%a %-d %b %Y, %H:%M %Z").to_string()
}
