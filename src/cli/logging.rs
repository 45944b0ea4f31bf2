//! Structured logs on standard error.

use std::io::{self, Write};

use tracing::level_filters::LevelFilter;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::MakeWriter;
use tracing_subscriber::prelude::*;

/// Standard error. For systemd's journal, each line starts with its priority.
struct Lines {
    to_journal: bool,
}

impl MakeWriter<'_> for Lines {
    type Writer = io::StderrLock<'static>;

    fn make_writer(&self) -> Self::Writer {
        io::stderr().lock()
    }

    fn make_writer_for(&self, event: &Metadata) -> Self::Writer {
        let mut stderr = self.make_writer();
        let priority = match *event.level() {
            Level::ERROR => "<3>",
            Level::WARN => "<4>",
            Level::INFO => "<6>",
            _ => "<7>",
        };
        if self.to_journal {
            let _ = stderr.write_all(priority.as_bytes());
        }
        stderr
    }
}

pub(super) fn is_journal() -> bool {
    std::env::var_os("JOURNAL_STREAM").is_some()
}

/// Only our own events are logged: those of the mail libraries can hold passwords and mail.
pub(super) fn start(json: bool, is_daemon: bool) {
    let level = std::env::var("LAGMAIL_LOG").ok().and_then(|level| level.parse().ok());
    let default_level = if is_daemon { LevelFilter::INFO } else { LevelFilter::ERROR };
    let own = Targets::new().with_target("lagmail", level.unwrap_or(default_level));
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(Lines { to_journal: is_daemon && is_journal() })
        .with_target(false);
    let layer = if json {
        layer.json().flatten_event(true).boxed()
    } else if is_journal() {
        layer.without_time().boxed()
    } else {
        layer.boxed()
    };
    tracing_subscriber::registry().with(layer.with_filter(own)).init();
    // A panic's message can quote a mail, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "an internal error")
    }));
}
