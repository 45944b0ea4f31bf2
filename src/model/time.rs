//! Club time.

use std::ops::{Add, Sub};

use jiff::tz::{Offset, TimeZone};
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

/// A zone such as `Europe/Berlin` or `UTC+5:30`, with the spelling under which it is stored.
pub fn zone_named(typed: &str) -> Option<(TimeZone, String)> {
    let compact = typed.to_ascii_uppercase().replace('_', "");
    let offset = compact.strip_prefix("UTC").or(compact.strip_prefix("GMT"));
    let Some((sign @ ("+" | "-"), amount)) = offset.and_then(|offset| offset.split_at_checked(1)) else {
        let zone = TimeZone::get(typed).ok()?;
        let name = zone.iana_name()?.to_owned();
        return Some((zone, name));
    };
    let (hours, minutes) = amount.split_once(':').unwrap_or((amount, "0"));
    let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    let seconds = (i32::from(hours) * 60 + i32::from(minutes)) * 60;
    let offset = Offset::from_seconds(if sign == "-" { -seconds } else { seconds }).ok()?;
    Some((TimeZone::fixed(offset), format!("UTC{sign}{hours}:{minutes:02}")))
}
