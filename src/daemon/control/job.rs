//! Answering a call in two parts: what it changes, on the writer; and what it reads, from a snapshot on any thread.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, bail};
use jiff::Timestamp;
use serde_json::json;

use super::Call;
use crate::club::moderator::{Reveal, edited_entries};
use crate::club::{Input, Reply, Stored, games};
use crate::config::Config;
use crate::daemon::Writer;
use crate::model::{Inquiry, Order, OutboxOrder, Table, Truth};
use crate::report::{self, Inspector, Report};
use crate::site::{self, Stamps};
use crate::store::{Draft, Store, backup};

type Work = dyn FnOnce(&mut dyn Write) -> Result<()> + Send;

pub struct Job(Box<Work>);

fn reveal_of(call: &Call) -> Option<Reveal> {
    match call {
        Call::Inquiry(Inquiry::Show { game, reveal: true }) => Some(Reveal::Game(game.clone())),
        Call::Inquiry(Inquiry::Trace { game, player, reveal: true }) => {
            Some(Reveal::Trace { game: game.clone(), player: player.clone() })
        }
        Call::Order(Order::Outbox(OutboxOrder::List { reveal: true })) => Some(Reveal::Outbox),
        _ => None,
    }
}

fn order_of(call: &Call) -> Option<Order> {
    match call {
        Call::Order(Order::Outbox(OutboxOrder::List { .. })) => None,
        Call::Order(order) => Some(order.clone()),
        _ => None,
    }
}

pub(super) fn writes(call: &Call) -> bool {
    reveal_of(call).is_some() || order_of(call).is_some()
}

impl Job {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        self.0(out)
    }

    pub fn report(report: &Report) -> Result<Job> {
        let json = serde_json::to_vec(report)?;
        Ok(Job(Box::new(move |out| Ok(out.write_all(&json)?))))
    }

    fn reporting(read: impl FnOnce() -> Stored<Report> + Send + 'static) -> Job {
        Job(Box::new(|out| Ok(serde_json::to_writer(out, &read().unwrap_or_else(Report::failed))?)))
    }

    pub fn after_writing(writer: &mut Writer, call: Call, now: Timestamp) -> Result<Job> {
        let Some(input) = order_of(&call).map(Input::Order).or(reveal_of(&call).map(Input::Reveal)) else {
            return Job::reading(&mut writer.store, Some(writer.config.clone()), call, None, now);
        };
        let reply = writer.submit(input, now)?;
        writer.store.sync()?;
        match reply {
            Some(Reply::Obeyed(Ok(done))) => {
                let config = std::path::absolute(&writer.config.file)?;
                let mut table = Table::new("result", &["done", "config"]);
                table.push(json!([done, config.to_string_lossy()]));
                Job::report(&table.into())
            }
            Some(Reply::Revealed(Ok(truth))) => {
                Job::reading(&mut writer.store, Some(writer.config.clone()), call, truth.map(|truth| *truth), now)
            }
            Some(Reply::Obeyed(Err(refusal)) | Reply::Revealed(Err(refusal))) => Job::report(&refusal.into()),
            _ => Job::report(&Report::failed("the order failed; the log says why")),
        }
    }

    pub(super) fn reading(
        store: &mut Store,
        config: Option<Arc<Config>>,
        call: Call,
        truth: Option<Truth>,
        now: Timestamp,
    ) -> Result<Job> {
        let snapshot = store.snapshot()?;
        Ok(match call {
            Call::Inquiry(inquiry) => {
                Job::reporting(move || Inspector::new(&snapshot, config, now)?.answer(&inquiry, truth))
            }
            Call::Order(Order::Outbox(OutboxOrder::List { reveal })) => {
                Job::reporting(move || Ok(Inspector::new(&snapshot, config, now)?.waiting_mail(reveal)?.into()))
            }
            Call::EditedEntries(entries) => Job::reporting(move || {
                let edited = edited_entries(&Draft::new(&snapshot), entries)?;
                let faults: Vec<String> = edited.iter().map(ToString::to_string).collect();
                Ok(Report { tables: Vec::new(), failure: (!faults.is_empty()).then(|| faults.join("; ")) })
            }),
            Call::Backup => {
                Job(Box::new(move |out| backup::write(&snapshot, now, snapshot.count(games::STOPPED)?, out)))
            }
            Call::Pgn(filter) => Job(Box::new(move |out| report::export_pgn(&snapshot, &filter, out))),
            Call::Trf(id) => Job(Box::new(move |out| report::export_trf(&snapshot, &id, out))),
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
        let mut daemon = Table::new("daemon", &["running", "trouble"]);
        daemon.push(json!([is_running, (is_running || !trouble.is_empty()).then_some(&trouble)]));
        let failure = match is_running {
            false => Some("the daemon is not running".to_owned()),
            true => (!trouble.is_empty()).then_some(trouble),
        };
        let snapshot = store.snapshot()?;
        Ok(Job::reporting(move || {
            let mut report = Inspector::new(&snapshot, None, now)?.answer(&Inquiry::Status { check }, None)?;
            report.tables.insert(0, daemon);
            report.failure = failure.filter(|_| check);
            Ok(report)
        }))
    }
}
