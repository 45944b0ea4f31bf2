//! Keeping the site current, on another thread and from a snapshot.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::{Daemon, Event};
use crate::model::ServicePart;
use crate::panics::caught;
use crate::site::{self, FileCounts};

/// An update reads the heads of all games. After one, the site rests so many times as long as it took.
const REST_FACTOR: u32 = 10;
const LONGEST_REST: Duration = Duration::from_secs(30);

#[derive(Default, PartialEq)]
pub(super) enum Publishing {
    #[default]
    Ready,
    Since(Instant),
    Resting,
}

impl Daemon {
    pub(super) fn start_publishing(&mut self) -> Result<()> {
        let config = self.writer.config.clone();
        let Some(folder) = config.site.as_ref().map(|site| site.folder.clone()) else {
            self.health.recover(ServicePart::Site);
            return Ok(());
        };
        // A single run publishes when all else is done.
        let is_early = self.once && (!self.intake_ended || self.is_sending() || self.background.is_busy());
        if self.publishing != Publishing::Ready || is_early || !self.writer.site_is_stale {
            return Ok(());
        }
        self.writer.site_is_stale = false;
        self.publishing = Publishing::Since(Instant::now());
        let snapshot = self.writer.store.snapshot()?;
        self.in_background(move || {
            let published = caught(|| site::publish(&snapshot, &config, &folder));
            Event::Published(published.unwrap_or_else(|| Err(anyhow!("a page could not be made"))))
        });
        Ok(())
    }

    pub(super) fn is_publishing(&self) -> bool {
        matches!(self.publishing, Publishing::Since(_))
    }

    pub(super) fn finish_publishing(&mut self, published: Result<FileCounts>) {
        let Publishing::Since(began) = std::mem::take(&mut self.publishing) else { return };
        let mut rest = LONGEST_REST;
        match published {
            Ok(FileCounts { written, removed, .. }) => {
                // An update that changes nothing is not logged: it could show that a player sent a mail in mid-turn.
                if written + removed > 0 {
                    tracing::debug!(written, removed, took = ?began.elapsed(), "the site is updated");
                }
                self.health.recover(ServicePart::Site);
                rest = rest.min(began.elapsed() * REST_FACTOR);
            }
            Err(error) => {
                self.health.set(ServicePart::Site, Some(format!("{error:#}")));
                if !self.once {
                    self.writer.site_is_stale = true;
                }
            }
        }
        if !self.once {
            self.publishing = Publishing::Resting;
            let events = self.events.clone();
            tokio::spawn(async move {
                tokio::time::sleep(rest).await;
                let _ = events.send(Event::SiteRested);
            });
        }
    }
}
