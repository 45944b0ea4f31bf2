//! The loop that joins the parts. It is the one writer: every input passes through it, one at a time.

mod backoff;
pub mod control;
mod desk;
mod health;
mod intake;
mod metrics;
mod queue;
mod sender;
mod systemd;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::{mpsc, oneshot};

use crate::club::{Delivery, Input, Reply, Task, edited_entries, fingerprints};
use crate::config::{Config, Transport};
use crate::model::{Fate, GameId, Mail, Order, OutboxId, OutboxOrder};
use crate::post::{Halt, Unsent, maildir};
use crate::store::tables::BOOKMARKS;
use control::Call;
pub use desk::{Desk, submit_to};
use health::{Health, Part};
use queue::Queue;
use sender::Sender;

/// A step of the system clock of more than this is a jump.
const JUMP: i64 = 30;
/// How long a stop waits for the mail that is being sent.
const STOP_WITHIN: Duration = Duration::from_secs(3);

enum Event {
    /// Mails, each with its arrival, or `None` if reading it failed. Their fates are sent back once durable.
    Mails {
        mails: Vec<(Option<Mail>, Timestamp)>,
        junk: bool,
        fates: oneshot::Sender<Vec<Fate>>,
    },
    InboxRead(Input),
    InboxTrouble(String),
    Sent(OutboxId, Result<(), Unsent>),
    SenderIdle,
    /// The computer's tries, or `None` if its thinking failed.
    Thought(Option<Input>),
    Call(Call, std::os::unix::net::UnixStream),
}

type Events = mpsc::UnboundedSender<Event>;

struct Daemon {
    desk: Desk,
    once: bool,
    events: Events,
    queue: Queue,
    sender: Sender,
    health: Arc<Health>,
    intake: Arc<Halt>,
    /// Under `--once`: the inbox has been read, or that has failed.
    intake_ended: bool,
    thinking: bool,
    last_thought: Option<GameId>,
    /// The computer rests until then after a failure.
    think_after: Instant,
    clocks: (Instant, Timestamp),
}

/// Runs until a signal stops it or, with `once`, until all that waits is handled.
pub fn run(config: Config, once: bool) -> Result<()> {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).max_blocking_threads(4).enable_all().build()?;
    // The loop blocks on the disk, so it runs on this thread and not on a worker.
    let result = runtime.block_on(serve(config, once));
    runtime.shutdown_background();
    result
}

async fn serve(config: Config, once: bool) -> Result<()> {
    let [terminate, interrupt, hangup] =
        [SignalKind::terminate(), SignalKind::interrupt(), SignalKind::hangup()].map(signal);
    let (mut terminate, mut interrupt, mut hangup) = (terminate?, interrupt?, hangup?);
    prepare(&config)?;
    let (events, mut incoming) = mpsc::unbounded_channel();
    let desk = Desk::open(config)?;
    let _socket = control::listen(&desk.config.state_dir, events.clone())?;
    let health = Arc::new(Health::default());
    if let Some(address) = desk.config.metrics.filter(|_| !once) {
        metrics::serve(address, health.clone()).await?;
    }
    let mut daemon = Daemon {
        queue: Queue::load(&desk.store)?,
        sender: Sender::spawn(events.clone()),
        desk,
        once,
        events,
        health,
        intake: Arc::default(),
        intake_ended: false,
        thinking: false,
        last_thought: None,
        think_after: Instant::now(),
        clocks: (Instant::now(), Timestamp::now()),
    };
    daemon.take_up_config()?;
    daemon.start_intake()?;
    systemd::ready();
    tracing::info!(address = %daemon.desk.config.address, "ready");

    let mut heartbeat = tokio::time::interval(systemd::heartbeat());
    heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    while daemon.start_work()? || !daemon.intake_ended {
        tokio::select! {
            Some(event) = incoming.recv() => {
                daemon.handle(event)?;
                // Outcomes come in runs, and one look at the queue serves them all.
                for _ in 0..incoming.len() {
                    incoming.try_recv().map_or(Ok(()), |event| daemon.handle(event))?;
                }
            }
            _ = heartbeat.tick() => daemon.beat()?,
            _ = hangup.recv() => daemon.reload()?,
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
        }
    }
    daemon.stop(incoming).await
}

/// Fails now on what would otherwise fail at the first mail.
fn prepare(config: &Config) -> Result<()> {
    match &config.transport {
        Transport::Maildir(paths) => maildir::create(&paths.inbox).and_then(|()| maildir::create(&paths.outbox)),
        Transport::Servers { imap, smtp } => [("imap", imap), ("smtp", smtp)].iter().try_for_each(|(table, server)| {
            let fetched =
                if server.credential.is_oauth() { Ok(()) } else { server.credential.fetch(server.timeout).map(drop) };
            fetched.with_context(|| format!("{}: {table}", config.file.display()))
        }),
    }
}

impl Daemon {
    fn submit(&mut self, input: Input) -> Result<Option<Reply>> {
        let (then, wall_then) = std::mem::replace(&mut self.clocks, (Instant::now(), Timestamp::now()));
        let jump = self.clocks.1.duration_since(wall_then).as_secs() - (self.clocks.0 - then).as_secs() as i64;
        if jump.abs() > JUMP {
            self.desk.submit(Input::ClockJumped(jump))?;
        }
        self.desk.submit(input)
    }

    fn take_up_config(&mut self) -> Result<()> {
        self.submit(Input::Configured)?.context("the config's games could not be started")?;
        edited_entries(&self.desk.store, fingerprints(&self.desk.config))?
            .iter()
            .for_each(|warning| tracing::warn!("{warning}"));
        Ok(())
    }

    fn start_intake(&mut self) -> Result<()> {
        std::mem::take(&mut self.intake).halt();
        let bookmarks = self.desk.store.iter(BOOKMARKS).collect::<Result<_, _>>()?;
        intake::spawn(self.desk.config.clone(), bookmarks, self.once, self.intake.clone(), self.events.clone())
    }

    fn reload(&mut self) -> Result<()> {
        let loaded = Config::load(&self.desk.config.file)
            .map_err(Into::into)
            .and_then(|config| prepare(&config).map(|()| config));
        match loaded {
            Err(error) => tracing::error!("the old config stays in force: {error:#}"),
            Ok(new) if (&new.state_dir, new.metrics) != (&self.desk.config.state_dir, self.desk.config.metrics) => {
                tracing::error!("the old config stays in force: state_dir and metrics change only with a restart");
            }
            Ok(new) => {
                self.desk.config = Arc::new(new);
                self.take_up_config()?;
                self.start_intake()?;
                self.queue.retry_now();
                tracing::info!("config reloaded");
            }
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Mails { mails, junk, fates } => {
                // With no answer the intake leaves the mails where they are, and comes back.
                if self.has_room()? {
                    let handled = mails.into_iter().map(|(mail, arrived)| self.take_in(mail, arrived, junk));
                    let handled = handled.collect::<Result<Vec<Fate>>>()?;
                    self.desk.sync()?;
                    let _ = fates.send(handled);
                }
            }
            Event::InboxRead(tick) => {
                self.health.inbox_read();
                self.intake_ended = self.once;
                if self.has_room()? {
                    self.submit(tick)?;
                }
            }
            Event::InboxTrouble(cause) => {
                self.health.fail(Part::Inbox, cause);
                self.intake_ended = self.once;
            }
            Event::Sent(id, outcome) => self.note_outcome(id, outcome)?,
            Event::SenderIdle => self.sender.busy = false,
            Event::Thought(tries) => {
                self.thinking = false;
                if tries.map(|tries| self.submit(tries)).transpose()?.flatten().is_none() {
                    self.think_after = Instant::now() + Duration::from_secs(10);
                }
            }
            Event::Call(call, stream) => {
                if matches!(call, Call::Order(Order::Outbox(OutboxOrder::Retry))) {
                    self.queue.retry_now();
                }
                control::answer_socket(&mut self.desk, call, stream, &self.health)?;
            }
        }
        Ok(())
    }

    fn take_in(&mut self, mail: Option<Mail>, arrived: Timestamp, junk: bool) -> Result<Fate> {
        self.health.mails_in.inc();
        if let Some(mail) = mail
            && let Some(Reply::Fate(fate)) = self.submit(Input::Mail { mail, arrived, junk })?
        {
            return Ok(fate);
        }
        self.health.set_aside.inc();
        tracing::error!(%arrived, "a mail could not be handled, and is set aside");
        Ok(Fate::SetAside)
    }

    /// Intake stops before the disk is full, so that the store can still record what is sent.
    fn has_room(&mut self) -> Result<bool> {
        let (free, wanted) = (self.desk.store.free_megabytes()?, self.desk.config.limits.free_megabytes);
        if free >= wanted {
            self.health.recover(Part::Disk);
        } else {
            self.health.fail(
                Part::Disk,
                format!("the disk is nearly full ({free} MB free), so no mail is taken in; make room"),
            );
        }
        Ok(free >= wanted)
    }

    fn note_outcome(&mut self, id: OutboxId, outcome: Result<(), Unsent>) -> Result<()> {
        let delivery = match outcome {
            Ok(()) => {
                self.health.mails_out.inc();
                self.health.recover(Part::Outbox);
                self.queue.sent(id);
                Delivery::Sent
            }
            Err(Unsent::Trouble(cause)) => {
                self.health.fail(Part::Outbox, cause);
                self.queue.pause();
                return Ok(());
            }
            Err(Unsent::Deferred(cause)) if self.queue.defer(id) => {
                tracing::warn!(cause, "a mail is put off");
                return Ok(());
            }
            Err(Unsent::Deferred(cause) | Unsent::Refused(cause)) => {
                self.health.refused.inc();
                tracing::warn!(cause, "a mail cannot be delivered");
                Delivery::Refused
            }
        };
        self.queue.remove(id);
        self.submit(Input::Delivery(id, delivery)).map(drop)
    }

    /// Sets the sender and the computer going where they have work. Returns whether either is at it.
    fn start_work(&mut self) -> Result<bool> {
        self.queue.update(self.desk.take_durable_mail()?);
        if !self.sender.busy {
            let batch = self.queue.next_batch(&self.desk.config.limits);
            let mails = batch.into_iter().map(|id| (id, self.desk.outgoing(id))).collect();
            self.sender.send(self.desk.config.clone(), mails);
        }
        if !self.thinking
            && Instant::now() >= self.think_after
            && let Some(task) = Task::next(&self.desk.store, self.last_thought.as_ref())?
        {
            (self.thinking, self.last_thought) = (true, Some(task.game.clone()));
            let (thought, events) = (tokio::task::spawn_blocking(|| task.think()), self.events.clone());
            tokio::spawn(async move { events.send(Event::Thought(thought.await.ok())) });
        }
        self.health.outbox(self.queue.len(), self.queue.oldest());
        Ok(self.sender.busy || self.thinking)
    }

    fn beat(&mut self) -> Result<()> {
        ensure!(self.sender.is_alive(), "the sender has failed; the outbox is kept for the next start");
        systemd::alive(&self.health.summary());
        if self.queue.len() == 0 {
            self.health.recover(Part::Outbox);
        }
        for (part, cause) in self.health.take_news(self.desk.config.limits.alert_after()) {
            self.submit(Input::Trouble { part: part.name(), cause })?;
        }
        Ok(())
    }

    async fn stop(mut self, mut incoming: mpsc::UnboundedReceiver<Event>) -> Result<()> {
        systemd::stopping();
        self.intake.halt();
        self.sender.finish();
        let deadline = tokio::time::Instant::now() + STOP_WITHIN;
        while self.sender.busy
            && let Ok(Some(event)) = tokio::time::timeout_at(deadline, incoming.recv()).await
        {
            if matches!(event, Event::Sent(..) | Event::SenderIdle) {
                self.handle(event)?;
            }
        }
        self.desk.store.sync()?;
        tracing::info!("stopped");
        match self.health.troubles() {
            troubles if self.once && !troubles.is_empty() => bail!("{}", troubles.join("; ")),
            _ => Ok(()),
        }
    }
}
