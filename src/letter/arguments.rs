//! What follows a command's keyword: switches, ids, days, dates and hours.

use jiff::civil::Date;

use crate::model::{GameId, Request};

const DEFAULT_DESK_HOUR: u8 = 8;

pub(super) fn on_or_off(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}

pub(super) fn game_id(word: &str) -> Option<String> {
    word.trim_start_matches('#').parse::<GameId>().ok().map(|id| id.to_string())
}

/// `5`, `5 days` or `2 weeks`.
pub(super) fn days(words: &[&str]) -> Option<u32> {
    let amount: u32 = words.first()?.parse().ok()?;
    match words[1..].concat().to_ascii_lowercase().as_str() {
        "" | "day" | "days" => Some(amount),
        "week" | "weeks" => amount.checked_mul(7),
        _ => None,
    }
}

/// Nothing, `18`, `at 18:00` or `6 pm`.
pub(super) fn hour(words: &[&str]) -> Option<u8> {
    let text = words.concat().to_ascii_lowercase();
    let time = text.trim_start_matches("at");
    let number = |text: &str| text.trim_end_matches(":00").parse::<u8>().ok();
    let of_twelve = |text: &str| number(text).filter(|hour| (1..=12).contains(hour)).map(|hour| hour % 12);
    match (time.strip_suffix("am"), time.strip_suffix("pm")) {
        _ if text.is_empty() => Some(DEFAULT_DESK_HOUR),
        (Some(morning), _) => of_twelve(morning),
        (_, Some(afternoon)) => Some(of_twelve(afternoon)? + 12),
        _ => number(time).filter(|&hour| hour < 24),
    }
}

/// `5 days`, `5 days from DATE`, `from DATE for 5 days`, or `from DATE to DATE` with both days included.
pub(super) fn leave(words: &[&str]) -> Option<Request> {
    let lower: Vec<String> = words.iter().map(|word| word.to_ascii_lowercase()).collect();
    let words: Vec<&str> = lower.iter().map(String::as_str).collect();
    let date = |word: &str| Date::strptime("%Y-%m-%d", word).ok();
    match words[..] {
        ["from", first, "to" | "until", last] => {
            let from = date(first)?;
            let days = u32::try_from(date(last)?.duration_since(from).as_hours() / 24).ok()? + 1;
            Some(Request::LeaveFrom { days, from })
        }
        ["from", first, "for", ref span @ ..] | [ref span @ .., "from", first] => {
            Some(Request::LeaveFrom { days: days(span)?, from: date(first)? })
        }
        _ => days(&words).map(Request::Leave),
    }
}
