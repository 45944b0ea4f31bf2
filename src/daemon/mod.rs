//! The loop that joins the parts. It holds the one writer: every input passes through it, one at a time.

mod background;
mod backoff;
mod bookmarks;
pub mod control;
mod health;
mod incoming;
mod intake;
mod metrics;
mod outgoing;
mod publishing;
pub mod queue;
mod sender;
mod suspects;
mod systemd;
mod watch;
mod writer;

use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{mpsc, oneshot};

use crate::club::{Input, Lookup, Response, config_entries};
use crate::config::Config;
use crate::model::{Fate, OutboxId, ServicePart};
use crate::post::{Halt, maildir};
use crate::store::{Compacted, Store, StoreError};
use background::Background;
use control::Call;
use health::Health;
use publishing::Publishing;
use queue::{Lane, Queue};
use sender::{SendOutcome, Sender};
use suspects::Suspects;
pub use writer::Writer;

/// A step of the system clock of more seconds than this is a jump.
const JUMP: i64 = 30;
/// How long a stop waits for the mail that is being sent.
const STOP_WITHIN: Duration = Duration::from_secs(3);
/// How long a start waits for a command that has the store open.
const LOCK_PATIENCE: Duration = Duration::from_millis(500);

enum Event {
    /// Mails, each with its arrival. Their fates are sent back once they are durable.
    Mails {
        mails: Vec<intake::Incoming>,
        junk: bool,
        fates: oneshot::Sender<Vec<Fate>>,
    },
    InboxRead(intake::FullRead),
    InboxTrouble(String),
    Sent(OutboxId, SendOutcome),
    SenderIdle(Lane),
    /// The computer's decision, or `None` if its thinking failed.
    Thought(Option<Input>),
    Compacted(Box<Result<Compacted, StoreError>>),
    Published(Result<crate::site::FileCounts>),
    SiteRested,
    Call(Call, UnixStream),
}

type Events = mpsc::UnboundedSender<Event>;

struct Daemon {
    writer: Writer,
    once: bool,
    events: Events,
    queue: Queue,
    senders: [Sender; Lane::ALL.len()],
    health: Arc<Health>,
    intake: Arc<Halt>,
    suspects: Arc<Suspects>,
    /// Under `--once`: the inbox has been read, or that has failed.
    intake_ended: bool,
    background: Background,
    publishing: Publishing,
    /// The steady clock and the system's, when they were last compared.
    clocks: (Instant, Timestamp),
}

/// Runs until a signal stops it or, with `once`, until all that waits is handled.
pub fn run(config: Config, once: bool) -> Result<()> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).max_blocking_threads(8).enable_all().build()?;
    // The loop blocks on the disk, so it runs on this thread and not on a worker.
    let result = runtime.block_on(serve(config, once));
    runtime.shutdown_background();
    result
}

async fn serve(config: Config, once: bool) -> Result<()> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hangup = signal(SignalKind::hangup())?;
    prepare(&config)?;
    let (events, mut incoming) = mpsc::unbounded_channel();
    let mut daemon = Daemon::new(config, once, events.clone())?;
    let _socket = control::listen(daemon.writer.store.path(), events)?;
    if !once && let Some(address) = daemon.writer.config.metrics {
        metrics::serve(address, daemon.health.clone()).await?;
    }
    daemon.take_up_config()?;
    systemd::ready();
    tracing::info!(address = %daemon.writer.config.address, "ready");

    let mut heartbeat = tokio::time::interval(systemd::heartbeat());
    heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    while !daemon.start_work_or_finish()? {
        tokio::select! {
            Some(event) = incoming.recv() => {
                daemon.handle(event)?;
                // Outcomes come in runs, and one look at the queue serves them all.
                for _ in 0..incoming.len() {
                    if let Ok(event) = incoming.try_recv() {
                        daemon.handle(event)?;
                    }
                }
            }
            _ = heartbeat.tick() => daemon.beat()?,
            _ = hangup.recv() => {
                daemon.reload()?;
            }
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
        }
    }
    daemon.stop(incoming).await
}

/// Fails now on what would otherwise fail at the first mail.
fn prepare(config: &Config) -> Result<()> {
    for folder in config.transport.maildirs() {
        maildir::create(folder)?;
    }
    for (table, server) in config.transport.servers() {
        if !server.credential.is_oauth() {
            server.credential.fetch(server.timeout).with_context(|| format!("{}: {table}", config.file.display()))?;
        }
    }
    Ok(())
}

fn open_store(config: &Config) -> Result<Store> {
    // Migrating a large store can take longer than systemd waits for a start.
    let _patience = systemd::ask_for_time();
    let began = Instant::now();
    loop {
        match Store::open(&config.state_dir) {
            Err(StoreError::InUse(_)) if began.elapsed() < LOCK_PATIENCE => std::thread::sleep(LOCK_PATIENCE / 10),
            opened => return Ok(opened?),
        }
    }
}

impl Daemon {
    fn new(config: Config, once: bool, events: Events) -> Result<Daemon> {
        let writer = Writer::new(open_store(&config)?, Arc::new(config), writer::system_random, Timestamp::now())?;
        let suspects = Suspects::open(writer.store.path()).context("cannot write to the state folder")?;
        Ok(Daemon {
            suspects: Arc::new(suspects),
            queue: Queue::load(writer.store.reader())?,
            senders: Lane::ALL.map(|lane| Sender::spawn(lane, events.clone())),
            writer,
            once,
            events,
            health: Arc::default(),
            intake: Arc::default(),
            intake_ended: false,
            background: Background::new(),
            publishing: Publishing::Ready,
            clocks: (Instant::now(), Timestamp::now()),
        })
    }

    fn submit(&mut self, input: Input) -> Result<Option<Response>> {
        let (steady, now) = (Instant::now(), Timestamp::now());
        let (steady_before, before) = std::mem::replace(&mut self.clocks, (steady, now));
        let jump = now.duration_since(before).as_secs() - (steady - steady_before).as_secs() as i64;
        if jump.abs() > JUMP {
            self.writer.submit(Input::ClockJumped(jump), now)?;
        }
        self.writer.submit(input, now)
    }

    fn take_up_config(&mut self) -> Result<()> {
        self.submit(Input::Configured)?.context("the config's games could not be started")?;
        let (config, store) = (self.writer.config.clone(), self.writer.store.reader());
        for warning in Lookup::new(store).edited_entries(config_entries(&config))? {
            tracing::warn!("{warning}");
        }
        for finding in config.languages.findings() {
            tracing::warn!("{finding}");
        }
        self.health.recover(ServicePart::Config);
        self.writer.site_is_stale = true;
        std::mem::take(&mut self.intake).halt();
        let bookmarks = bookmarks::load(store)?;
        let created = Lookup::new(store).calendar(Timestamp::now())?.created();
        intake::spawn(
            config,
            bookmarks,
            created,
            self.once,
            self.intake.clone(),
            self.suspects.clone(),
            self.events.clone(),
        )
    }

    fn load_new_config(&self) -> Result<Config> {
        let old = &self.writer.config;
        let new = Config::load(&old.file)?;
        let needs_restart = new.state_dir != old.state_dir || new.metrics != old.metrics;
        ensure!(!needs_restart, "state_dir and metrics change only with a restart");
        prepare(&new)?;
        Ok(new)
    }

    /// Returns why the new config was rejected, if it was.
    fn reload(&mut self) -> Result<Option<String>> {
        match self.load_new_config() {
            Ok(new) => {
                self.writer.config = Arc::new(new);
                self.take_up_config()?;
                self.queue.retry_now(Timestamp::now());
                tracing::info!("config reloaded");
                Ok(None)
            }
            Err(error) => {
                let rejection = format!("the old config stays in force: {error:#}");
                self.health.fail(ServicePart::Config, rejection.clone());
                Ok(Some(rejection))
            }
        }
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Mails { mails, junk, fates } => self.take_in(mails, junk, fates)?,
            Event::InboxRead(read) => self.inbox_read(read)?,
            Event::InboxTrouble(cause) => {
                self.health.fail(ServicePart::Inbox, cause);
                self.intake_ended = self.once;
            }
            Event::Sent(id, outcome) => self.note_outcome(id, outcome)?,
            Event::SenderIdle(lane) => {
                self.senders[lane as usize].busy = false;
                self.queue.batch_ended(lane);
            }
            Event::Thought(tries) => self.take_thought(tries)?,
            Event::Compacted(compacted) => self.finish_compaction(*compacted)?,
            Event::Published(published) => self.finish_publishing(published),
            Event::SiteRested => self.publishing = Publishing::Ready,
            Event::Call(call, stream) => self.answer(call, stream)?,
        }
        Ok(())
    }

    /// Sets the senders and the background going where they have work. Returns whether `--once` has done it all.
    fn start_work_or_finish(&mut self) -> Result<bool> {
        if self.start_work()? || !self.intake_ended {
            return Ok(false);
        }
        // A last look may raise an alert, or find that the store wants compacting.
        self.look_around()?;
        Ok(!self.start_work()?)
    }

    fn start_work(&mut self) -> Result<bool> {
        self.start_thinking()?;
        self.start_sending()?;
        self.start_publishing()?;
        Ok(self.is_sending() || self.background.is_busy() || self.is_publishing())
    }

    fn beat(&mut self) -> Result<()> {
        ensure!(
            self.senders.iter().all(Sender::is_alive),
            "a sender has failed; the outbox is kept for the next start"
        );
        self.writer.store.sync()?;
        self.look_around()?;
        systemd::alive(&self.health.summary());
        Ok(())
    }

    fn look_around(&mut self) -> Result<()> {
        let limits = self.writer.config.limits;
        self.hear_outbox_news();
        watch::look(&self.health, &self.writer.store, &mut self.queue, &limits, Timestamp::now())?;
        watch::look_at_intake(&self.health, &self.writer.config);
        for (part, cause) in self.health.take_news(limits.alert_after()) {
            self.submit(Input::Trouble { part, cause })?;
        }
        self.compact_if_due()
    }

    async fn stop(mut self, mut incoming: mpsc::UnboundedReceiver<Event>) -> Result<()> {
        systemd::stopping();
        self.intake.halt();
        self.senders.iter().for_each(Sender::finish);
        let deadline = tokio::time::Instant::now() + STOP_WITHIN;
        while self.is_sending()
            && let Ok(Some(event)) = tokio::time::timeout_at(deadline, incoming.recv()).await
        {
            if matches!(event, Event::Sent(..) | Event::SenderIdle(_)) {
                self.handle(event)?;
            }
        }
        self.writer.store.sync()?;
        tracing::info!("stopped");
        let troubles =
            self.health.troubles_of(&[ServicePart::Inbox, ServicePart::Outbox, ServicePart::Disk, ServicePart::Site]);
        if self.once && !troubles.is_empty() {
            bail!("{}", troubles.join("; "));
        }
        Ok(())
    }
}
