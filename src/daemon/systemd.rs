//! Telling systemd how we are. Outside a service these do nothing.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use sd_notify::NotifyState;

fn notify(states: &[NotifyState]) {
    if let Err(error) = sd_notify::notify(states) {
        tracing::debug!(%error, "systemd could not be notified");
    }
}

/// How often the loop looks up from its work.
pub(super) fn heartbeat() -> Duration {
    sd_notify::watchdog_enabled()
        .map_or(Duration::MAX, |limit| limit / 3)
        .clamp(Duration::from_millis(10), Duration::from_millis(500))
}

/// Keeps extending the time that a start may take, until what this returns is dropped.
pub(super) fn ask_for_time() -> mpsc::Sender<()> {
    let (guard, dropped) = mpsc::channel();
    std::thread::spawn(move || {
        while dropped.recv_timeout(Duration::from_secs(20)) == Err(RecvTimeoutError::Timeout) {
            notify(&[NotifyState::ExtendTimeoutUsec(60_000_000)]);
        }
    });
    guard
}

pub(super) fn ready() {
    notify(&[NotifyState::Ready]);
}

pub(super) fn alive(status: &str) {
    notify(&[NotifyState::Watchdog, NotifyState::Status(status)]);
}

pub(super) fn stopping() {
    notify(&[NotifyState::Stopping]);
}
