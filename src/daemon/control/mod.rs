//! The command line's way to the store: over a private socket while the daemon runs, and in process while it does not.

mod job;
mod socket;

use std::io::{self, Write};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::health::Health;
use super::queue::Queue;
use super::writer::{Writer, system_random};
use super::{Daemon, watch};
use crate::club::{ConfigEntry, Lookup};
use crate::command_line::{Export, Inquiry, Instruction};
use crate::config::{self, Config, Limits};
use crate::model::{Action, Effect, Order, Tournament};
use crate::report::Report;
use crate::site::Stamps;
use crate::store::{Store, StoreError, backup};
use crate::views::TextTable;
pub use job::Job;
pub(super) use socket::{listen, reply};

/// How long either end waits for the other to be there, or to go on reading.
const PATIENCE: Duration = Duration::from_secs(20);

/// A backup and an export are answered by their bytes, and the site by a line of JSON for each page. An order and the
/// tournaments are answered by a [`CallResult`] in JSON, and all else by a [`Report`].
#[derive(Serialize, Deserialize)]
pub enum Call {
    Order(Order),
    Inquiry(Inquiry),
    /// Fails if any of these entries is not what was started.
    EditedEntries(Vec<ConfigEntry>),
    Tournaments,
    Backup,
    Export(Export),
    /// With the pages that the caller has.
    Site(Stamps),
    Compact,
    Reload,
}

impl From<Instruction> for Call {
    fn from(instruction: Instruction) -> Call {
        match instruction {
            Instruction::Order(order) => Call::Order(order),
            Instruction::Inquiry(inquiry) => Call::Inquiry(inquiry),
            Instruction::Export(export) => Call::Export(export),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum CallResult<T> {
    Done(T),
    /// With the line that says why.
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub struct Obeyed {
    pub effect: Effect,
    /// The path of the config that the club runs on.
    pub config: String,
}

impl<T> CallResult<T> {
    pub fn into_result(self) -> Result<T> {
        match self {
            CallResult::Done(value) => Ok(value),
            CallResult::Failed(why) => bail!(why),
        }
    }
}

/// The store that a config file names. Only a command that changes it in process needs the rest of the file.
pub struct Target {
    pub config_file: PathBuf,
    pub state_dir: PathBuf,
}

impl Target {
    pub fn new(config_file: &Path) -> Result<Target> {
        Ok(Target { config_file: config_file.to_owned(), state_dir: config::state_dir(config_file)? })
    }

    pub fn report(&self, call: Call) -> Result<Report> {
        self.ask(call)
    }

    pub fn obey(&self, order: Order) -> Result<Obeyed> {
        self.ask::<CallResult<Obeyed>>(Call::Order(order))?.into_result()
    }

    /// For giving many orders, without opening the store for each.
    pub fn session(&self) -> Session<'_> {
        Session { target: self, writer: None }
    }

    pub fn tournaments(&self) -> Result<Vec<Tournament>> {
        self.ask::<CallResult<Vec<Tournament>>>(Call::Tournaments)?.into_result()
    }

    fn ask<T: DeserializeOwned>(&self, call: Call) -> Result<T> {
        let mut answer = Vec::new();
        self.call(call, &mut answer)?;
        Ok(serde_json::from_slice(&answer)?)
    }

    /// Makes a call, and streams its answer to `out`.
    pub fn call(&self, call: Call, out: &mut dyn Write) -> Result<()> {
        match self.call_daemon(&call, out)? {
            Some(store) => self.in_process(store, call, out),
            None => Ok(()),
        }
    }

    /// If no daemon is there to answer, returns the store.
    fn call_daemon(&self, call: &Call, out: &mut dyn Write) -> Result<Option<Store>> {
        let (state_dir, began) = (&self.state_dir, Instant::now());
        if let Err(error) = std::fs::read_dir(state_dir)
            && error.kind() == io::ErrorKind::PermissionDenied
        {
            bail!("cannot use {}: {error}; run this as root or as the service's user", state_dir.display());
        }
        if !Store::exists(state_dir) {
            let may_create = match call {
                Call::Order(Order { action, .. }) => action.may_come_first(),
                _ => matches!(call, Call::Inquiry(Inquiry::Status { .. })),
            };
            ensure!(may_create, "there is no store in {} yet; `lagmail run` makes it", state_dir.display());
            Config::load(&self.config_file)?;
        }
        let converts = match call {
            Call::Compact => true,
            Call::Order(Order { action: Action::OpenSite, .. }) => false,
            _ => job::writes(call),
        };
        let open = if converts { Store::open } else { Store::open_to_look };
        while !socket::call(state_dir, call, out)? {
            match open(state_dir) {
                // The daemon is starting, or another command is at work.
                Err(StoreError::InUse(_)) if began.elapsed() < PATIENCE => {
                    std::thread::sleep(Duration::from_millis(50))
                }
                store => return Ok(Some(store?)),
            }
        }
        Ok(None)
    }

    fn writer(&self, store: Store) -> Result<Writer> {
        Writer::new(store, Arc::new(Config::load(&self.config_file)?), system_random, Timestamp::now())
    }

    fn in_process(&self, mut store: Store, call: Call, out: &mut dyn Write) -> Result<()> {
        let now = Timestamp::now();
        match call {
            Call::Reload => bail!("the daemon is not running, so there is nothing to reload"),
            Call::Compact => {
                store.compact()?;
                Job::answer(&size_report(&store)?)?.run(out)
            }
            Call::Inquiry(Inquiry::Status { check }) => {
                let limits = Config::load(&self.config_file).map_or(Limits::default(), |config| config.limits);
                let health = Health::default();
                watch::look(&health, &store, &mut Queue::load(store.reader())?, &limits, now)?;
                Job::status(&mut store, false, &health.troubles(), check, now)?.run(out)
            }
            Call::Backup if backup::write_if_old(&store, now, Lookup::new(store.reader()).stopped_count()?, out)? => {
                Ok(())
            }
            Call::Site(known) => Job::site(&mut store, Arc::new(Config::load(&self.config_file)?), known)?.run(out),
            // Publishing converts nothing, so it names those whom the older release has told.
            Call::Order(Order { action: Action::OpenSite, .. }) if store.is_unconverted() => {
                Job::obeyed(Effect::SiteOpened { unnamed: 0 }, &self.config_file)?.run(out)
            }
            call if job::writes(&call) => {
                Job::after_writing(&mut self.writer(store)?, call, Timestamp::now())?.run(out)
            }
            call => {
                Job::reading(&mut store, Config::load(&self.config_file).ok().map(Arc::new), call, None, now)?.run(out)
            }
        }
    }
}

pub struct Session<'a> {
    target: &'a Target,
    /// Once it is known that no daemon runs.
    writer: Option<Writer>,
}

impl Session<'_> {
    pub fn obey(&mut self, order: Order) -> Result<Obeyed> {
        let (call, mut answer) = (Call::Order(order), Vec::new());
        if self.writer.is_none()
            && let Some(store) = self.target.call_daemon(&call, &mut answer)?
        {
            self.writer = Some(self.target.writer(store)?);
        }
        if let Some(writer) = &mut self.writer {
            Job::after_writing(writer, call, Timestamp::now())?.run(&mut answer)?;
        }
        serde_json::from_slice::<CallResult<Obeyed>>(&answer)?.into_result()
    }
}

pub(super) fn size_report(store: &Store) -> Result<Report> {
    let mut table = TextTable::new("store", &["done"]);
    table.push(json!([format!("the store is compacted to {} bytes", store.size_on_disk()?)]));
    Ok(table.into())
}

impl Daemon {
    pub(super) fn answer(&mut self, call: Call, stream: UnixStream) -> Result<()> {
        let now = Timestamp::now();
        let job = match call {
            Call::Compact => return self.compact(Some(stream)),
            Call::Site(known) => Job::site(&mut self.writer.store, self.writer.config.clone(), known)?,
            Call::Reload => Job::answer(&Report { tables: Vec::new(), failure: self.reload()? })?,
            Call::Inquiry(Inquiry::Status { check }) => {
                self.look_around()?;
                Job::status(&mut self.writer.store, true, &self.health.troubles(), check, now)?
            }
            call => {
                if matches!(call, Call::Order(Order { action: Action::RetryMail, .. })) {
                    self.queue.retry_now(now);
                }
                Job::after_writing(&mut self.writer, call, now)?
            }
        };
        reply(stream, job);
        Ok(())
    }
}
