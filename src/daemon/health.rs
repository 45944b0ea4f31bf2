//! What is wrong at present, and the counts behind the metrics.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;
use serde_json::json;

use crate::model::Table;

#[derive(Clone, Copy)]
pub(super) enum Part {
    Inbox,
    Outbox,
    Disk,
}

impl Part {
    pub const ALL: [Part; 3] = [Part::Inbox, Part::Outbox, Part::Disk];

    pub fn name(self) -> &'static str {
        ["inbox", "outbox", "disk"][self as usize]
    }
}

#[derive(Default)]
struct Condition {
    trouble: Option<(Instant, String)>,
    /// It has been seen to work since the start; until then, no trouble does not mean well.
    worked: bool,
    /// What the club was last told: whether the part was in lasting trouble.
    told: Option<bool>,
}

#[derive(Default)]
pub struct Health {
    conditions: Mutex<[Condition; 3]>,
    pub(super) mails_in: Counter,
    pub(super) mails_out: Counter,
    pub(super) set_aside: Counter,
    pub(super) refused: Counter,
    pub(super) failures: [Counter; 3],
    pub(super) outbox_depth: Gauge,
    pub(super) outbox_age: Gauge,
    pub(super) last_read: Gauge,
}

impl Health {
    fn conditions(&self) -> MutexGuard<'_, [Condition; 3]> {
        self.conditions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn fail(&self, part: Part, cause: String) {
        tracing::error!(part = part.name(), "{cause}");
        self.failures[part as usize].inc();
        let trouble = &mut self.conditions()[part as usize].trouble;
        *trouble = Some((trouble.take().map_or_else(Instant::now, |(since, _)| since), cause));
    }

    pub(super) fn recover(&self, part: Part) {
        let condition = &mut self.conditions()[part as usize];
        condition.worked = true;
        if condition.trouble.take().is_some() {
            tracing::info!(part = part.name(), "working again");
        }
    }

    pub(super) fn inbox_read(&self) {
        self.last_read.set(Timestamp::now().as_second());
        self.recover(Part::Inbox);
    }

    pub(super) fn outbox(&self, depth: usize, oldest: Option<Timestamp>) {
        self.outbox_depth.set(depth as i64);
        self.outbox_age.set(oldest.map_or(0, |queued| Timestamp::now().duration_since(queued).as_secs()));
    }

    /// The parts whose trouble has newly become lasting, with its cause, and those that are newly well.
    pub(super) fn take_news(&self, lasting: Duration) -> Vec<(Part, Option<String>)> {
        let mut conditions = self.conditions();
        let news = Part::ALL.into_iter().zip(conditions.iter_mut()).filter_map(|(part, condition)| {
            let cause = match &condition.trouble {
                Some((since, cause)) if since.elapsed() >= lasting => Some(cause.clone()),
                None if condition.worked => None,
                _ => return None,
            };
            (condition.told.replace(cause.is_some()) != Some(cause.is_some())).then_some((part, cause))
        });
        news.collect()
    }

    pub(super) fn troubles(&self) -> Vec<String> {
        let conditions = self.conditions();
        let parts = Part::ALL.into_iter().zip(conditions.iter());
        parts
            .filter_map(|(part, condition)| Some(format!("{}: {}", part.name(), condition.trouble.as_ref()?.1)))
            .collect()
    }

    pub(super) fn summary(&self) -> String {
        let troubles = Some(self.troubles().join("; ")).filter(|troubles| !troubles.is_empty());
        troubles.unwrap_or_else(|| format!("working; {} in the outbox", self.outbox_depth.get()))
    }

    pub(super) fn table(health: Option<&Health>) -> Table {
        let mut table = Table::new("daemon", &["running", "trouble"]);
        table.push(json!([health.is_some(), health.map(|health| health.troubles().join("; "))]));
        table
    }
}
