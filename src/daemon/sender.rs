//! A task that renders and sends the mails which the writer hands it, and reports on each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::mpsc;

use super::queue::Lane;
use super::{Event, Events};
use crate::club::{GameCache, Lookup};
use crate::config::Config;
use crate::model::{Address, GameId, OutboxId, Token};
use crate::notice;
use crate::panics::caught;
use crate::post::{Courier, Unsent};
use crate::store::{Reader, StoreError};

const HANG_UP_AFTER: Duration = Duration::from_secs(30);

pub(super) struct Batch {
    pub config: Arc<Config>,
    pub game_cache: GameCache,
    /// All of it is durable, so nothing is sent that a crash could take back.
    pub snapshot: Reader,
    pub mails: Vec<OutboxId>,
}

pub(super) enum SendOutcome {
    Sent,
    Unsent(Unsent),
    /// The mail cannot be made, through a fault in that game's records if one is named.
    Unwritable(Option<GameId>),
}

struct Rendered {
    to: Address,
    token: Token,
    bytes: Vec<u8>,
}

pub(super) struct Sender {
    pub lane: Lane,
    batches: mpsc::UnboundedSender<Batch>,
    finishing: Arc<AtomicBool>,
    /// From a batch's handing over until [`Event::SenderIdle`].
    pub busy: bool,
}

impl Sender {
    pub fn spawn(lane: Lane, events: Events) -> Sender {
        let (batches, mut incoming) = mpsc::unbounded_channel();
        let sender = Sender { lane, batches, finishing: Arc::default(), busy: false };
        let finishing = sender.finishing.clone();
        tokio::spawn(async move {
            let mut courier = Courier::default();
            loop {
                match tokio::time::timeout(HANG_UP_AFTER, incoming.recv()).await {
                    Ok(Some(batch)) => {
                        send_batch(&mut courier, lane, batch, &events, &finishing).await;
                        let _ = events.send(Event::SenderIdle(lane));
                    }
                    Ok(None) => return,
                    Err(_) => courier.hang_up().await,
                }
            }
        });
        sender
    }

    pub fn send(&mut self, batch: Batch) {
        self.busy = self.batches.send(batch).is_ok();
    }

    pub fn is_alive(&self) -> bool {
        !self.batches.is_closed()
    }

    /// Lets the mail in hand be the last.
    pub fn finish(&self) {
        self.finishing.store(true, Ordering::Relaxed);
    }
}

/// Stops at the first mail that does not go, so that the queue can weigh that before the next.
async fn send_batch(courier: &mut Courier, lane: Lane, batch: Batch, events: &Events, finishing: &AtomicBool) {
    // Mails are rendered ahead while the server takes the one before; but slow ones are large.
    let (to_send, mut rendered) = mpsc::channel(if lane == Lane::Quick { 4 } else { 1 });
    let config = batch.config.clone();
    tokio::task::spawn_blocking(move || {
        for &id in &batch.mails {
            let mail = caught(|| render(&batch, id)).unwrap_or(Err(SendOutcome::Unwritable(None)));
            if to_send.blocking_send((id, mail)).is_err() {
                break;
            }
        }
    });
    while let Some((id, mail)) = rendered.recv().await
        && !finishing.load(Ordering::Relaxed)
    {
        let outcome = match mail {
            Ok(mail) => send(courier, &config, &mail).await,
            Err(outcome) => outcome,
        };
        let has_gone = matches!(outcome, SendOutcome::Sent);
        if events.send(Event::Sent(id, outcome)).is_err() || !has_gone {
            break;
        }
    }
}

async fn send(courier: &mut Courier, config: &Config, mail: &Rendered) -> SendOutcome {
    let Err(mut unsent) = courier.send(config, &mail.to, &mail.bytes).await else { return SendOutcome::Sent };
    // A server's reply may quote the Message-ID, and goes to the log.
    let reply = unsent.reply_mut();
    *reply = reply.replace(mail.token.as_str(), "…").replace(char::is_control, " ");
    SendOutcome::Unsent(unsent)
}

fn render(batch: &Batch, id: OutboxId) -> Result<Rendered, SendOutcome> {
    let now = Timestamp::now();
    let mailing = crate::report::mailing(&Lookup::new(&batch.snapshot), &batch.game_cache, &batch.config, id, now)
        .map_err(|error| match error {
            StoreError::Game(game) => SendOutcome::Unwritable(Some(game)),
            StoreError::Record(_) => SendOutcome::Unwritable(None),
            other => SendOutcome::Unsent(Unsent::Trouble(other.to_string())),
        })?;
    let bytes = notice::render(&mailing, &batch.config, now).map_err(|error| {
        tracing::error!(%error, "a mail cannot be rendered");
        SendOutcome::Unwritable(None)
    })?;
    Ok(Rendered { to: mailing.outgoing().to.clone(), token: mailing.outgoing().token.clone(), bytes })
}
