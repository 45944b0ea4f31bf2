//! `[limits]`: the sending quota, the budgets against loops and spam, and the bounds on a mail.

use std::num::NonZero;
use std::time::Duration;

use serde::Deserialize;

/// Courtesy mail may use one part in this many of a quota, and so may mail that was asked for. Neither can then starve
/// the games.
pub const COURTESY_SHARE: usize = 5;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub send_per_minute: Option<NonZero<usize>>,
    pub send_per_day: Option<NonZero<usize>>,
    /// Mails with a token, from one player. Readable tries are judged even past this.
    pub mails_per_minute: u32,
    /// Answers to one player's mails that have no token.
    pub untokened_per_day: u32,
    /// Mails to one address that has never answered.
    pub stranger_per_day: u32,
    pub all_strangers_per_day: u32,
    pub problems_in_a_row: u32,
    /// One player's messages to the moderator.
    pub moderator_per_day: u32,
    pub open_games: usize,
    pub mail_megabytes: NonZero<usize>,
    /// What is left of a mail without its attachments.
    pub text_kilobytes: NonZero<usize>,
    pub mime_depth: NonZero<usize>,
    pub html_depth: NonZero<usize>,
    pub tries: NonZero<usize>,
    /// With less room than this for the state, no mail is taken in.
    pub free_megabytes: u64,
    /// Trouble that lasts this long is mailed to the moderator.
    pub alert_minutes: u32,
    /// With no backup for this long, one is overdue; 0 turns that off.
    pub backup_hours: u32,
    pub trace_days: u16,
}

impl Default for Limits {
    fn default() -> Limits {
        let positive = |number| NonZero::new(number).unwrap_or(NonZero::<usize>::MIN);
        Limits {
            send_per_minute: None,
            send_per_day: None,
            mails_per_minute: 200,
            untokened_per_day: 100,
            stranger_per_day: 5,
            all_strangers_per_day: 200,
            problems_in_a_row: 5,
            moderator_per_day: 5,
            open_games: 50,
            mail_megabytes: positive(64),
            text_kilobytes: positive(2048),
            mime_depth: positive(50),
            html_depth: positive(500),
            tries: positive(500),
            free_megabytes: 16,
            alert_minutes: 30,
            backup_hours: 48,
            trace_days: 90,
        }
    }
}

impl Limits {
    pub fn alert_after(&self) -> Duration {
        Duration::from_secs(60 * u64::from(self.alert_minutes))
    }

    pub fn courtesy_per_day(&self) -> Option<usize> {
        Some(self.send_per_day?.get().div_ceil(COURTESY_SHARE))
    }

    /// How many mails one player may ask for in a day.
    pub fn requested_per_day(&self) -> u32 {
        const MOST: u32 = 1000;
        const LEAST: u32 = 10;
        let Some(quota) = self.send_per_day else { return MOST };
        u32::try_from(quota.get() / 10).map_or(MOST, |tenth| tenth.clamp(LEAST, MOST))
    }

    pub fn has_quota(&self) -> bool {
        self.send_per_minute.is_some() || self.send_per_day.is_some()
    }
}
