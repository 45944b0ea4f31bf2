//! The moderator's orders. Each is kept in a journal, and logged with the games that it touches.

mod announcing;
pub(super) mod by_mail;
mod config_entries;
mod corrections;
mod event_orders;
mod import_games;
mod import_members;
mod interventions;
pub(super) mod named;
mod office;
mod pairings;
mod player_orders;
mod reveals;

use lagmail_rules::{Ending, Reason};

use crate::club::context::{Context, Stored};
use crate::club::publicity;
use crate::club::records::journal;
use crate::model::{Action, Deed, Effect, Order};
pub(super) use config_entries::edited_entries;
pub use config_entries::{ConfigEntry, EditedEntry, config_entries};
pub(super) use import_members::enrol_listed_members;
pub use named::{Refusable, Refusal};
pub(super) use pairings::start_new_entries;
pub use reveals::Reveal;
pub(super) use reveals::{TraceFilter, reveal, secret_games};

/// A reason is copied into every mail that its order causes.
const LONGEST_REASON: usize = 1000;

pub(super) fn obey(cx: &mut Context, order: Order) -> Stored<Result<Effect, Refusal>> {
    cx.reason = order.reason.map(|reason| reason.trim().to_owned());
    if cx.reason.as_ref().is_some_and(|reason| !(1..=LONGEST_REASON).contains(&reason.chars().count())) {
        return Ok(Err(Refusal::BadReason(LONGEST_REASON)));
    }
    // The daemon may not have run since the config was edited.
    if matches!(order.action, Action::Announce { .. } | Action::SetPlayer { .. }) {
        enrol_listed_members(cx)?;
    }
    cx.attempt(|cx| carry_out(cx, order.action))
}

fn carry_out(cx: &mut Context, action: Action) -> Refusable<Effect> {
    match action {
        Action::Pause(id) if event_orders::is_tournament(cx, &id)? => event_orders::pause(cx, id),
        Action::Resume(id) if event_orders::is_tournament(cx, &id)? => event_orders::resume(cx, id),
        Action::Abort(id) if event_orders::is_tournament(cx, &id)? => event_orders::abort(cx, &id),
        Action::Enter { tournament, player } => event_orders::enter(cx, &tournament, &player),
        Action::Withdraw { tournament, player } => event_orders::withdraw(cx, &tournament, &player),
        Action::Start(pairing) => pairings::start_by_order(cx, &pairing),
        Action::Pause(game) => interventions::pause(cx, &game),
        Action::Resume(game) => interventions::resume(cx, &game),
        Action::Extend { game, days, player } => interventions::extend(cx, &game, days, player.as_deref()),
        Action::Adjudicate { game, ending } => interventions::decide(cx, &game, ending),
        Action::Abort(game) => interventions::decide(cx, &game, Ending::without_winner(Reason::Aborted)),
        Action::Resend(game) => interventions::resend(cx, &game),
        Action::Correct { game, ending } => corrections::correct(cx, &game, ending),
        Action::Reopen(game) => corrections::reopen(cx, &game),
        Action::Ban(player) => player_orders::ban(cx, &player),
        Action::LiftBan(player) => player_orders::lift_ban(cx, &player),
        Action::SetPlayer { player, address, name, full_name } => {
            player_orders::set(cx, &player, address, name, full_name)
        }
        Action::PausePlayer(player) => player_orders::set_paused(cx, &player, true),
        Action::ResumePlayer(player) => player_orders::set_paused(cx, &player, false),
        Action::Forget(player) => player_orders::forget(cx, &player),
        Action::Admit(address) => import_members::admit(cx, address),
        Action::ImportMembers { rows, welcome, dry_run } => import_members::import(cx, &rows, welcome, dry_run),
        Action::ImportGames { games, is_logged, dry_run } => Ok(import_games::import(cx, games, is_logged, dry_run)?),
        Action::Merge { player, into } => player_orders::merge(cx, &player, &into),
        Action::Announce { text, tournament, dry_run } => announcing::announce(cx, &text, tournament.as_ref(), dry_run),
        Action::OpenSite => Ok(Effect::SiteOpened { unnamed: publicity::open_site(cx, publicity::Whom::All)? }),
        Action::DropMail(which) => interventions::drop_mail(cx, &which),
        // The daemon's queue does the retrying.
        Action::RetryMail => {
            journal::record(cx, None, Deed::RetriedMail)?;
            Ok(Effect::MailRetried)
        }
    }
}
