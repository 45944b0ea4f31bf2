//! Troubles that are states rather than failed attempts. Most can be looked at whether or not the daemon runs.

use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;

use super::health::Health;
use super::queue::Queue;
use crate::club::{Lookup, Stored};
use crate::config::{Config, Limits, Route};
use crate::model::{HOUR, ServicePart};
use crate::store::{Store, backups};

/// How many polls may go by without a complete read.
const MISSED_POLLS: u32 = 3;
/// How many slow answers of the IMAP server a read may take besides.
const SLOW_ANSWERS: u32 = 4;
/// The same allowance for a busy disk.
const SLOW_MAILDIR: Duration = Duration::from_mins(2);

pub(super) fn look(health: &Health, store: &Store, queue: &mut Queue, limits: &Limits, now: Timestamp) -> Stored {
    health.state_bytes.set(store.size_on_disk()? as i64);
    health.outbox_depth.set(queue.len() as i64);
    health.outbox_age.set(queue.oldest().map_or(0, |queued| now.duration_since(queued).as_secs()));

    let is_spent = queue.waits_for_quota(limits, now);
    health.quota_spent.set(is_spent.into());
    let advice = "the day's sending quota is spent, or a player's share of it, so mail waits and clocks are held; see `limits.send_per_day`";
    health.set(ServicePart::Quota, if is_spent { Some(advice.to_owned()) } else { None });

    let stopped: Vec<String> = Lookup::new(store.reader()).stopped_running()?.iter().map(ToString::to_string).collect();
    health.stopped_games.set(stopped.len() as i64);
    let trouble =
        format!("the records of game {} cannot be read; abort it, or restore a backup", stopped.join(", game "));
    health.set(ServicePart::Games, if stopped.is_empty() { None } else { Some(trouble) });

    health.set(ServicePart::Backup, backup_trouble(health, store.path(), limits, now));
    Ok(())
}

/// An intake that is stuck reports no failure, yet no reminder goes and no flag falls without its complete reads.
pub(super) fn look_at_intake(health: &Health, config: &Config) {
    let allowance = match &config.transport.incoming {
        Route::Maildir(_) => SLOW_MAILDIR,
        Route::Server(imap) => imap.timeout * SLOW_ANSWERS,
    };
    let longest = config.inbox.poll() * MISSED_POLLS + allowance;
    if health.is_silent(ServicePart::Inbox, longest) {
        let seconds = longest.as_secs();
        health.fail(
            ServicePart::Inbox,
            format!("there has been no complete read for over {seconds} seconds, so clocks wait"),
        );
    }
}

fn backup_trouble(health: &Health, state_dir: &Path, limits: &Limits, now: Timestamp) -> Option<String> {
    let backups = backups::read(state_dir);
    let since = backups.unsaved_since()?;
    let age = now.duration_since(since).as_secs();
    health.backup_age.set(age);
    if let Some(cause) = backups.failure {
        return Some(format!("the last backup failed: {cause}"));
    }
    let is_overdue = limits.backup_hours != 0 && age > i64::from(limits.backup_hours) * HOUR;
    if !is_overdue {
        return None;
    }
    Some(format!("a backup is overdue: there has been none since {since:.0}; run `lagmail backup FILE`"))
}
