//! Structured logs on standard error.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Only our own events are logged: those of the mail libraries can hold passwords and mail.
pub(super) fn start(json: bool, is_daemon: bool) {
    let level = std::env::var("LAGMAIL_LOG").ok().and_then(|level| level.parse().ok());
    let own = Targets::new()
        .with_target("lagmail", level.unwrap_or(if is_daemon { LevelFilter::INFO } else { LevelFilter::ERROR }));
    let layer = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let layer = match std::env::var_os("JOURNAL_STREAM") {
        _ if json => layer.json().flatten_event(true).boxed(),
        Some(_) => layer.without_time().boxed(),
        None => layer.boxed(),
    };
    tracing_subscriber::registry().with(layer.with_filter(own)).init();
    // A panic's message can quote a mail, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "an internal error")
    }));
}
