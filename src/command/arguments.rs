//! What follows a command's word: switches, ids, days, dates and hours.

use jiff::civil::Date;

use super::{Grammar, Word};
use crate::model::{GameId, Request};

const DEFAULT_DESK_HOUR: u8 = 8;

pub(super) fn game_id(word: &str) -> Option<String> {
    word.trim_start_matches('#').parse::<GameId>().ok().map(|id| id.to_string())
}

/// Clients that turn an address into a link write it twice: `bob@example.org<mailto:bob@example.org>`.
pub(super) fn unlinked(address: &str) -> String {
    address.trim_start_matches('<').split(['<', '>', ',']).next().unwrap_or_default().to_owned()
}

/// `2030-07-01` or `1.7.2030`. With slashes, nobody can tell the day from the month.
fn date(word: &str) -> Option<Date> {
    Date::strptime("%Y-%m-%d", word).or_else(|_| Date::strptime("%d.%m.%Y", word)).ok()
}

impl Grammar<'_> {
    pub(super) fn on_or_off(&self, word: &str) -> Option<bool> {
        let meanings = self.vocabulary.meanings(word);
        if meanings.contains(&Word::On) {
            return Some(true);
        }
        meanings.contains(&Word::Off).then_some(false)
    }

    /// `5`, `5 days` or `2 weeks`.
    pub(super) fn days(&self, words: &[&str]) -> Option<u32> {
        let amount: u32 = words.first()?.parse().ok()?;
        match words[1..] {
            [] => Some(amount),
            [unit] if self.vocabulary.is(unit, Word::Days) => Some(amount),
            [unit] if self.vocabulary.is(unit, Word::Weeks) => amount.checked_mul(7),
            _ => None,
        }
    }

    /// `3` or `round 3`, and `off` behind it to take the bye back.
    pub(super) fn bye(&self, words: &[&str]) -> Option<Request> {
        let (words, is_wanted) = match words {
            [rest @ .., off] if self.vocabulary.is(off, Word::Off) => (rest, false),
            _ => (words, true),
        };
        let (title, number) = match words {
            [title @ .., round, number] if self.vocabulary.is(round, Word::Round) => (title, number),
            [title @ .., number] => (title, number),
            [] => return None,
        };
        let round: u8 = number.parse().ok().filter(|_| !title.is_empty())?;
        Some(Request::Bye { tournament: title.join(" "), round: round.into(), is_wanted })
    }

    /// Nothing, `18`, `at 18:00`, `18h` or `6 pm`.
    pub(super) fn hour(&self, text: &str) -> Option<u8> {
        if text.is_empty() {
            return Some(DEFAULT_DESK_HOUR);
        }
        let time = self.vocabulary.strip(text, Word::At).unwrap_or(text).replace(' ', "").to_ascii_lowercase();
        let number = |text: &str| text.trim_end_matches('h').trim_end_matches(":00").parse::<u8>().ok();
        let of_twelve = |text: &str| number(text).filter(|hour| (1..=12).contains(hour)).map(|hour| hour % 12);
        match (time.strip_suffix("am"), time.strip_suffix("pm")) {
            (Some(morning), _) => of_twelve(morning),
            (_, Some(afternoon)) => Some(of_twelve(afternoon)? + 12),
            _ => number(&time).filter(|&hour| hour < 24),
        }
    }

    /// `5 days`, `until DATE`, `5 days from DATE`, `from DATE for 5 days` or `from DATE to DATE`. A last day is included.
    pub(super) fn leave(&self, text: &str) -> Option<Request> {
        let days = |text: &str| self.days(&text.split_whitespace().collect::<Vec<_>>());
        if let Some(last) = self.vocabulary.strip(text, Word::Until) {
            return Some(Request::LeaveUntil(date(last)?));
        }
        if let Some(dated) = self.vocabulary.strip(text, Word::From) {
            let (first, length) = dated.split_once(' ')?;
            let from = date(first)?;
            if let Some(span) = self.vocabulary.strip(length, Word::For) {
                return Some(Request::LeaveFrom { days: days(span)?, from });
            }
            let last = date(self.vocabulary.strip(length, Word::Until)?)?;
            let days = u32::try_from(last.duration_since(from).as_hours() / 24).ok()? + 1;
            return Some(Request::LeaveFrom { days, from });
        }
        // The length has one word or two.
        for (space, _) in text.match_indices(' ').take(2) {
            let (span, dated) = text.split_at(space);
            if let Some(first) = self.vocabulary.strip(dated, Word::From) {
                return Some(Request::LeaveFrom { days: days(span)?, from: date(first)? });
            }
        }
        days(text).map(Request::Leave)
    }
}
