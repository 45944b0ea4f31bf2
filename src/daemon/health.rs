//! What is wrong at present, and the counts behind the metrics.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::gauge::Gauge;

use crate::model::ServicePart;

#[derive(Default)]
struct Condition {
    trouble: Option<(Instant, String)>,
    /// It has worked at least once since the start. Before that, having no trouble proves nothing.
    worked: bool,
    /// When it last worked, or else when that was first expected of it.
    silent_since: Option<Instant>,
    /// What the club was last told: whether the part was in lasting trouble.
    told: Option<bool>,
    failures: Counter,
}

#[derive(Default)]
pub struct Health {
    conditions: Mutex<BTreeMap<ServicePart, Condition>>,
    pub(super) mails_in: Counter,
    pub(super) mails_out: Counter,
    pub(super) set_aside: Counter,
    pub(super) refused: Counter,
    pub(super) outbox_depth: Gauge,
    pub(super) outbox_age: Gauge,
    pub(super) last_read: Gauge,
    pub(super) quota_spent: Gauge,
    pub(super) backup_age: Gauge,
    pub(super) stopped_games: Gauge,
    pub(super) state_bytes: Gauge,
}

impl Health {
    fn conditions(&self) -> MutexGuard<'_, BTreeMap<ServicePart, Condition>> {
        self.conditions.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn failures(&self, part: ServicePart) -> Counter {
        self.conditions().entry(part).or_default().failures.clone()
    }

    /// For an attempt that failed. Each is counted and logged.
    pub(super) fn fail(&self, part: ServicePart, cause: String) {
        tracing::error!(part = part.to_string().as_str(), "{cause}");
        let mut conditions = self.conditions();
        let condition = conditions.entry(part).or_default();
        condition.failures.inc();
        let since = condition.trouble.take().map_or_else(Instant::now, |(since, _)| since);
        condition.trouble = Some((since, cause));
    }

    pub(super) fn recover(&self, part: ServicePart) {
        let mut conditions = self.conditions();
        let condition = conditions.entry(part).or_default();
        condition.worked = true;
        condition.silent_since = Some(Instant::now());
        if condition.trouble.take().is_some() {
            tracing::info!(part = part.to_string().as_str(), "working again");
        }
    }

    /// For a state that is looked at again and again. It is counted and logged only when it changes.
    pub(super) fn set(&self, part: ServicePart, trouble: Option<String>) {
        match trouble {
            Some(cause) if self.trouble(part).as_ref() != Some(&cause) => self.fail(part, cause),
            Some(_) => {}
            None => self.recover(part),
        }
    }

    /// Whether a part has for that long neither worked nor reported a trouble.
    pub(super) fn is_silent(&self, part: ServicePart, longest: Duration) -> bool {
        let mut conditions = self.conditions();
        let condition = conditions.entry(part).or_default();
        condition.trouble.is_none() && condition.silent_since.get_or_insert_with(Instant::now).elapsed() > longest
    }

    fn trouble(&self, part: ServicePart) -> Option<String> {
        let (_, cause) = self.conditions().get(&part)?.trouble.clone()?;
        Some(cause)
    }

    /// The parts whose trouble is newly worth a mail, with its cause, and those that are newly well.
    pub(super) fn take_news(&self, lasting: Duration) -> Vec<(ServicePart, Option<String>)> {
        let mut news = Vec::new();
        // Each stopped game has an alert of its own.
        for (&part, condition) in self.conditions().iter_mut().filter(|(part, _)| **part != ServicePart::Games) {
            // These do not mend themselves within the hour.
            let patience =
                if matches!(part, ServicePart::Quota | ServicePart::Backup) { Duration::ZERO } else { lasting };
            let cause = match &condition.trouble {
                Some((since, cause)) if since.elapsed() >= patience => Some(cause.clone()),
                None if condition.worked => None,
                _ => continue,
            };
            let is_in_trouble = cause.is_some();
            if condition.told != Some(is_in_trouble) {
                condition.told = Some(is_in_trouble);
                news.push((part, cause));
            }
        }
        news
    }

    pub(super) fn troubles_of(&self, parts: &[ServicePart]) -> Vec<String> {
        parts.iter().filter_map(|&part| Some(format!("{part}: {}", self.trouble(part)?))).collect()
    }

    pub(super) fn troubles(&self) -> Vec<String> {
        let parts: Vec<ServicePart> = self.conditions().keys().copied().collect();
        self.troubles_of(&parts)
    }

    pub(super) fn summary(&self) -> String {
        let troubles = self.troubles();
        if troubles.is_empty() {
            format!("working; {} in the outbox", self.outbox_depth.get())
        } else {
            troubles.join("; ")
        }
    }
}
