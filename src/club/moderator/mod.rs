//! The moderator's orders. Each is kept in a journal, and logged with the games that it touches.

mod announcing;
mod corrections;
mod events;
mod fingerprints;
mod interventions;
mod members;
mod named;
mod pairings;
mod reveals;

use lagmail_rules::{Ending, Reason};

use crate::club::context::{Context, Stored};
use crate::club::publicity;
use crate::model::{Order, OutboxOrder, PlayerOrder, count};
pub(super) use fingerprints::{ENTRIES, LISTED};
pub use fingerprints::{Fingerprint, edited_entries, fingerprints};
use named::Obeyed;
pub use named::Refusal;
pub(super) use pairings::start_new_entries;
pub(super) use reveals::reveal;
pub use reveals::{Reveal, TraceFilter, secret_games};

/// A reason is copied into every mail that its order causes.
const LONGEST_REASON: usize = 1000;

/// Returns what was done, for the moderator's terminal.
pub(super) fn obey(cx: &mut Context, order: Order) -> Stored<Result<String, Refusal>> {
    cx.reason = order.reason().map(|reason| reason.trim().to_owned());
    if cx.reason.as_ref().is_some_and(|reason| !(1..=LONGEST_REASON).contains(&reason.chars().count())) {
        return Ok(Err(Refusal::BadReason(LONGEST_REASON)));
    }
    cx.attempt(|cx| carry_out(cx, order))
}

fn carry_out(cx: &mut Context, order: Order) -> Obeyed {
    match order {
        Order::Pause { game, .. } if events::is_named(cx, &game)? => events::set_paused(cx, &game, true),
        Order::Resume { game, .. } if events::is_named(cx, &game)? => events::set_paused(cx, &game, false),
        Order::Abort { game, .. } if events::is_named(cx, &game)? => events::abort(cx, &game),
        Order::Enter { tournament, player, .. } => events::enter(cx, &tournament, &player),
        Order::Withdraw { tournament, player, .. } => events::withdraw(cx, &tournament, &player),
        Order::Start(pairing) => pairings::start_by_order(cx, &pairing),
        Order::Pause { game, .. } => interventions::pause(cx, &game),
        Order::Resume { game, .. } => interventions::resume(cx, &game),
        Order::Extend { game, days, player, .. } => interventions::extend(cx, &game, days, player.as_deref()),
        Order::Adjudicate { game, result, .. } => {
            interventions::decide(cx, &game, Ending { winner: result.winner(), reason: Reason::Adjudication })
        }
        Order::Abort { game, .. } => interventions::decide(cx, &game, Ending::without_winner(Reason::Aborted)),
        Order::Resend { game } => interventions::resend(cx, &game),
        Order::Correct { game, result, .. } => corrections::correct(cx, &game, result.winner()),
        Order::Reopen { game, .. } => corrections::reopen(cx, &game),
        Order::Ban { player, lift, .. } => members::ban(cx, &player, !lift),
        Order::Player(PlayerOrder::Set { player, address, name, .. }) => members::set(cx, &player, address, name),
        Order::Player(PlayerOrder::Merge { player, into, .. }) => members::merge(cx, &player, &into),
        Order::Announce { text, tournament, dry_run } => announcing::announce(cx, &text, tournament.as_ref(), dry_run),
        Order::OpenSite => Ok(match publicity::open_site(cx)? {
            0 => String::new(),
            waiting => format!(
                "Not named yet: {}, who must first get a mail about the site. Publish again once the daemon has sent it.",
                count(waiting, "player")
            ),
        }),
        Order::Outbox(OutboxOrder::Drop { mail }) => interventions::drop_mail(cx, &mail),
        // The daemon's queue does the retrying, and the list changes nothing.
        Order::Outbox(OutboxOrder::Retry | OutboxOrder::List { .. }) => {
            Ok("all waiting mail is tried at the first chance".into())
        }
    }
}
