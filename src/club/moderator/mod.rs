//! The moderator's orders. Every intervention is logged with its game.

mod interventions;
mod named;
mod pairings;
mod reveals;

use lagmail_rules::{Ending, Reason, Side};

use crate::club::context::{Context, Stored};
use crate::model::{Order, OutboxOrder, Verdict};
pub use named::Refusal;
pub(super) use pairings::{ENTRIES, start_new_entries};
pub use pairings::{Fingerprint, edited_entries, fingerprints};
pub(super) use reveals::reveal;
pub use reveals::{Reveal, TraceFilter, secret_games};

/// Returns what was done, for the moderator's terminal.
pub(super) fn obey(cx: &mut Context, order: Order) -> Stored<Result<String, Refusal>> {
    cx.attempt(|cx| match order {
        Order::Start(pairing) => pairings::start_by_order(cx, &pairing),
        Order::Pause { game } => interventions::pause(cx, &game),
        Order::Resume { game } => interventions::resume(cx, &game),
        Order::Extend { game, days, player } => interventions::extend(cx, &game, days, player.as_deref()),
        Order::Adjudicate { game, result } => interventions::decide(cx, &game, adjudication(result)),
        Order::Abort { game } => interventions::decide(cx, &game, Ending::without_winner(Reason::Aborted)),
        Order::Resend { game } => interventions::resend(cx, &game),
        Order::Ban { player, lift } => interventions::ban(cx, &player, !lift),
        Order::Outbox(OutboxOrder::Drop { mail }) => interventions::drop_mail(cx, &mail),
        // The daemon's queue does the retrying, and the list changes nothing.
        Order::Outbox(OutboxOrder::Retry | OutboxOrder::List { .. }) => {
            Ok("all waiting mail is tried at the first chance".into())
        }
    })
}

fn adjudication(verdict: Verdict) -> Ending {
    let winner = match verdict {
        Verdict::White => Some(Side::White),
        Verdict::Black => Some(Side::Black),
        Verdict::Draw => None,
    };
    Ending { winner, reason: Reason::Adjudication }
}
