//! The task that renders and sends the mails which the writer hands it, and reports on each.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::mpsc;

use super::{Event, Events};
use crate::config::Config;
use crate::model::{OutboxId, Outgoing};
use crate::notice;
use crate::post::{Courier, Unsent};

const HANG_UP_AFTER: Duration = Duration::from_secs(30);
/// How many mails are rendered ahead while the server takes the one before them.
const RENDERED_AHEAD: usize = 4;

/// A mail is `None` if its record cannot be read.
type Batch = Vec<(OutboxId, Option<Outgoing>)>;

pub(super) struct Sender {
    batches: mpsc::UnboundedSender<(Arc<Config>, Batch)>,
    finishing: Arc<AtomicBool>,
    /// From a batch's handing over until [`Event::SenderIdle`].
    pub busy: bool,
}

impl Sender {
    pub fn spawn(events: Events) -> Sender {
        let (batches, mut incoming) = mpsc::unbounded_channel();
        let sender = Sender { batches, finishing: Arc::default(), busy: false };
        let finishing = sender.finishing.clone();
        tokio::spawn(async move {
            let mut courier = Courier::default();
            loop {
                match tokio::time::timeout(HANG_UP_AFTER, incoming.recv()).await {
                    Ok(Some((config, batch))) => {
                        send_batch(&mut courier, config, batch, &events, &finishing).await;
                        let _ = events.send(Event::SenderIdle);
                    }
                    Ok(None) => return,
                    Err(_) => courier.hang_up().await,
                }
            }
        });
        sender
    }

    pub fn send(&mut self, config: Arc<Config>, batch: Batch) {
        self.busy = !batch.is_empty() && self.batches.send((config, batch)).is_ok();
    }

    pub fn is_alive(&self) -> bool {
        !self.batches.is_closed()
    }

    /// Lets the mail in hand be the last.
    pub fn finish(&self) {
        self.finishing.store(true, Ordering::Relaxed);
    }
}

async fn send_batch(courier: &mut Courier, config: Arc<Config>, batch: Batch, events: &Events, finishing: &AtomicBool) {
    let (to_send, mut rendered) = mpsc::channel(RENDERED_AHEAD);
    let rendering = config.clone();
    tokio::task::spawn_blocking(move || {
        batch.into_iter().try_for_each(|(id, outgoing)| {
            to_send.blocking_send((id, outgoing.and_then(|outgoing| render(outgoing, &rendering)))).ok()
        })
    });
    let mut put_off = HashSet::new();
    while let Some((id, mail)) = rendered.recv().await.filter(|_| !finishing.load(Ordering::Relaxed)) {
        let Some((outgoing, bytes)) = mail else {
            let _ = events.send(Event::Sent(id, Err(Unsent::Refused("it could not be rendered".into()))));
            continue;
        };
        if put_off.contains(&outgoing.to) {
            continue;
        }
        let mut outcome = courier.send(&config, &outgoing.to, &bytes).await;
        if let Err(Unsent::Trouble(reply) | Unsent::Deferred(reply) | Unsent::Refused(reply)) = &mut outcome {
            // A server's reply may quote the Message-ID, and goes to the log.
            *reply = reply.replace(outgoing.token.as_str(), "…").replace(char::is_control, " ");
        }
        let stop = matches!(outcome, Err(Unsent::Trouble(_)));
        if matches!(outcome, Err(Unsent::Deferred(_))) {
            put_off.insert(outgoing.to);
        }
        if events.send(Event::Sent(id, outcome)).is_err() || stop {
            break;
        }
    }
}

fn render(outgoing: Outgoing, config: &Config) -> Option<(Outgoing, Vec<u8>)> {
    let rendered =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| notice::render(&outgoing, config, Timestamp::now())))
            .ok()?;
    rendered
        .inspect_err(|error| tracing::error!(%error, "a mail cannot be rendered"))
        .ok()
        .map(|bytes| (outgoing, bytes))
}
