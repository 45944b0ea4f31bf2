//! Answering a call in two parts: what it changes, on the writer; and what it reads, from a snapshot on any thread.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::json;

use super::{Call, CallResult, Obeyed};
use crate::club::{Input, Lookup, Refusable, Refusal, Response, Reveal};
use crate::command_line::Inquiry;
use crate::config::Config;
use crate::daemon::Writer;
use crate::model::{Effect, Truth};
use crate::report::{self, Inspector, Report};
use crate::site::{self, Stamps};
use crate::store::{Store, backup};
use crate::views::TextTable;

type Work = dyn FnOnce(&mut dyn Write) -> Result<()> + Send;

pub struct Job(Box<Work>);

fn reveal_of(call: &Call) -> Option<Reveal> {
    match call {
        Call::Inquiry(Inquiry::Show { game, reveal: true }) => Some(Reveal::Game(game.clone())),
        Call::Inquiry(Inquiry::Trace { game, player, reveal: true }) => {
            Some(Reveal::Trace { game: game.clone(), player: player.clone() })
        }
        Call::Inquiry(Inquiry::Outbox { reveal: true }) => Some(Reveal::Outbox),
        _ => None,
    }
}

pub(super) fn writes(call: &Call) -> bool {
    matches!(call, Call::Order(_)) || reveal_of(call).is_some()
}

impl Job {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        self.0(out)
    }

    pub fn answer(answer: &impl Serialize) -> Result<Job> {
        let json = serde_json::to_vec(answer)?;
        Ok(Job(Box::new(move |out| Ok(out.write_all(&json)?))))
    }

    pub(super) fn obeyed(effect: Effect, config_file: &Path) -> Result<Job> {
        let config = std::path::absolute(config_file)?.to_string_lossy().into_owned();
        Job::answer(&CallResult::Done(Obeyed { effect, config }))
    }

    fn reporting(read: impl FnOnce() -> Refusable<Report> + Send + 'static) -> Job {
        Job(Box::new(|out| Ok(serde_json::to_writer(out, &read().unwrap_or_else(Report::failed))?)))
    }

    pub fn after_writing(writer: &mut Writer, call: Call, now: Timestamp) -> Result<Job> {
        if let Call::Order(order) = call {
            let reply = writer.submit(Input::Order(order), now)?;
            writer.store.sync()?;
            return match reply {
                Some(Response::Obeyed(Ok(effect))) => Job::obeyed(effect, &writer.config.file),
                Some(Response::Obeyed(Err(refusal))) => Job::answer(&CallResult::<Obeyed>::Failed(refusal.to_string())),
                _ => Job::answer(&CallResult::<Obeyed>::Failed(Refusal::Failed.to_string())),
            };
        }
        let mut truth = None;
        if let Some(reveal) = reveal_of(&call) {
            match writer.submit(Input::Reveal(reveal), now)? {
                Some(Response::Revealed(Ok(revealed))) => truth = revealed.map(|truth| *truth),
                Some(Response::Revealed(Err(refusal))) => return Job::answer(&Report::failed(refusal)),
                _ => return Job::answer(&Report::failed(Refusal::Failed)),
            }
        }
        Job::reading(&mut writer.store, Some(writer.config.clone()), call, truth, now)
    }

    pub(super) fn reading(
        store: &mut Store,
        config: Option<Arc<Config>>,
        call: Call,
        truth: Option<Truth>,
        now: Timestamp,
    ) -> Result<Job> {
        let snapshot = store.snapshot()?;
        let club = Lookup::new(&snapshot);
        Ok(match call {
            Call::Inquiry(inquiry) => {
                Job::reporting(move || Inspector::new(club, config, now)?.answer(&inquiry, truth))
            }
            Call::Tournaments => match club.tournaments() {
                Ok(all) => Job::answer(&CallResult::Done(all))?,
                Err(error) => Job::answer(&CallResult::<()>::Failed(error.to_string()))?,
            },
            Call::EditedEntries(entries) => Job::reporting(move || {
                let edited = club.edited_entries(entries)?;
                let faults: Vec<String> = edited.iter().map(ToString::to_string).collect();
                Ok(Report { tables: Vec::new(), failure: (!faults.is_empty()).then(|| faults.join("; ")) })
            }),
            Call::Backup => Job(Box::new(move |out| backup::write(&snapshot, now, club.stopped_count()?, out))),
            Call::Export(export) => Job(Box::new(move |out| report::export(&club, &export, out))),
            Call::Order(_) | Call::Site(_) | Call::Compact | Call::Reload => bail!("that call does not only read"),
        })
    }

    /// The caller writes the files, since the daemon may not be allowed to.
    pub(super) fn site(store: &mut Store, config: Arc<Config>, known: Stamps) -> Result<Job> {
        let snapshot = store.snapshot()?;
        Ok(Job(Box::new(move |out| {
            site::pages(&snapshot, &config, &known, &mut |page| {
                Ok(out.write_all((serde_json::to_string(&page)? + "\n").as_bytes())?)
            })
        })))
    }

    pub(super) fn status(
        store: &mut Store,
        is_running: bool,
        troubles: &[String],
        check: bool,
        now: Timestamp,
    ) -> Result<Job> {
        let trouble = troubles.join("; ");
        let mut daemon = TextTable::new("daemon", &["running", "trouble"]);
        daemon.push(json!([is_running, (is_running || !trouble.is_empty()).then_some(&trouble)]));
        let failure = match is_running {
            false => Some("the daemon is not running".to_owned()),
            true => (!trouble.is_empty()).then_some(trouble),
        };
        let snapshot = store.snapshot()?;
        Ok(Job::reporting(move || {
            let mut report =
                Inspector::new(Lookup::new(&snapshot), None, now)?.answer(&Inquiry::Status { check }, None)?;
            report.tables.insert(0, daemon);
            if check {
                report.failure = failure;
            }
            Ok(report)
        }))
    }
}
