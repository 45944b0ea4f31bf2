//! The loop's part in sending mail.

use anyhow::Result;
use jiff::Timestamp;

use super::Daemon;
use super::sender::{Batch, SendOutcome};
use crate::club::{Input, Lookup};
use crate::model::{Delivery, GameId, OutboxId, ServicePart};
use crate::post::Unsent;

impl Daemon {
    pub(super) fn is_sending(&self) -> bool {
        self.senders.iter().any(|sender| sender.busy)
    }

    pub(super) fn hear_outbox_news(&mut self) {
        for (id, outgoing) in self.writer.take_outbox_news() {
            self.queue.update(id, outgoing);
        }
    }

    pub(super) fn start_sending(&mut self) -> Result<()> {
        self.hear_outbox_news();
        if std::mem::take(&mut self.writer.wants_retry) {
            self.queue.retry_now(Timestamp::now());
        }
        let config = &self.writer.config;
        for sender in self.senders.iter_mut().filter(|sender| !sender.busy) {
            let mails = self.queue.next_batch(sender.lane, &config.limits, Timestamp::now());
            if !mails.is_empty() {
                sender.send(Batch {
                    game_cache: self.writer.game_cache.clone(),
                    config: config.clone(),
                    snapshot: self.writer.store.snapshot()?,
                    mails,
                });
            }
        }
        if !self.is_sending() {
            self.queue.end_round();
        }
        // A refusal is not reported while mail is still going out, which may show that it is the recipient's fault.
        let trouble = self.queue.trouble();
        if trouble.is_none() || !self.is_sending() {
            self.health.set(ServicePart::Outbox, trouble);
        }
        self.health.outbox_depth.set(self.queue.len() as i64);
        Ok(())
    }

    pub(super) fn note_outcome(&mut self, id: OutboxId, outcome: SendOutcome) -> Result<()> {
        let now = Timestamp::now();
        let delivery = match outcome {
            SendOutcome::Sent => {
                self.health.mails_out.inc();
                self.queue.sent(id, now);
                Some(Delivery::Sent)
            }
            SendOutcome::Unsent(Unsent::Trouble(cause)) => {
                self.health.fail(ServicePart::Outbox, cause.clone());
                self.queue.failed(cause, now);
                None
            }
            SendOutcome::Unsent(Unsent::Declined(declined)) => {
                let cause = declined.reply.clone();
                let verdict = self.queue.declined(id, declined, now);
                tracing::warn!(cause, ?verdict, "the server did not take a mail");
                verdict
            }
            SendOutcome::Unwritable(game) => {
                if self.is_unwritable(id, game)? {
                    Some(Delivery::Unwritable)
                } else {
                    None
                }
            }
        };
        let Some(delivery) = delivery else { return Ok(()) };
        if matches!(delivery, Delivery::Refused | Delivery::Unwritable) {
            self.health.refused.inc();
            self.queue.remove(id);
        }
        self.submit(Input::Delivery(id, delivery)).map(drop)
    }

    /// Stops the game at fault, and returns whether to give the mail up. A mail that only lists that game is tried again.
    fn is_unwritable(&mut self, id: OutboxId, at_fault: Option<GameId>) -> Result<bool> {
        let Some(game) = at_fault else { return Ok(true) };
        let was_stopped = Lookup::new(self.writer.store.reader()).is_stopped(&game).unwrap_or(true);
        let is_about_it = self.queue.game_of(id) == Some(&game);
        let is_stopped = self.submit(Input::GameUnreadable(game))?.is_some();
        Ok(was_stopped || is_about_it || !is_stopped)
    }
}
