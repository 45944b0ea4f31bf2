//! Mail that a player has only asked for: its daily allowance, and keeping one waiting copy of each.

use serde_json::json;

use crate::club::context::{Context, Stored};
use crate::club::records::budgets;
use crate::club::tables::{COPIES, OUTBOX};
use crate::model::{DAY, MINUTE, Notice, OutboxId, Outgoing, PlayerId, Purpose, digest};
use crate::store::Draft;

fn allowance(player: PlayerId) -> String {
    format!("requested/{player}")
}

pub(in crate::club) fn has_allowance(cx: &Context, player: PlayerId) -> Stored<bool> {
    Ok(budgets::used(cx, allowance(player))? < cx.config.limits.requested_per_day())
}

/// Runs `act`, and counts what it sends to the writer of the mail in hand as asked for.
pub(in crate::club) fn inquiring<T>(cx: &mut Context, act: impl FnOnce(&mut Context) -> T) -> T {
    let set = |cx: &mut Context, is_inquiring| {
        if let Some(mail) = &mut cx.answering {
            mail.is_inquiring = is_inquiring;
        }
    };
    set(cx, true);
    let outcome = act(cx);
    set(cx, false);
    outcome
}

fn desk_key(player: PlayerId) -> String {
    format!("{player}/desk")
}

/// Two mails with one key say the same, but for the time.
fn key(player: PlayerId, notice: &Notice) -> Option<String> {
    let shown = match notice {
        Notice::Desk(desk) => return (desk.purpose == Purpose::Desk).then(|| desk_key(player)),
        Notice::Seat { game, at, notice } => json!([game, at.moves, at.offer_by, at.private, notice]),
        other => json!(other),
    };
    Some(format!("{player}/{}", digest([shown.to_string()])))
}

/// Whether that mail is held up. One that is just on its way may have been made before the player asked again.
pub(super) fn is_held_up(cx: &Context, mail: Option<OutboxId>) -> Stored<bool> {
    let Some(id) = mail else { return Ok(false) };
    let Some(waiting) = cx.db.get(OUTBOX, id)? else { return Ok(false) };
    Ok(cx.config.limits.has_quota() || cx.calendar.wall.duration_since(waiting.queued).as_secs() > MINUTE)
}

pub(super) fn has_copy(cx: &Context, player: PlayerId, notice: &Notice) -> Stored<bool> {
    match key(player, notice) {
        // A desk is filled after it has been queued, so that is asked beforehand.
        Some(key) if !matches!(notice, Notice::Desk(_)) => is_held_up(cx, cx.db.get(COPIES, key)?),
        _ => Ok(false),
    }
}

pub(in crate::club) fn has_waiting_desk(cx: &Context, player: PlayerId) -> Stored<bool> {
    is_held_up(cx, cx.db.get(COPIES, desk_key(player))?)
}

pub(super) fn note_queued(cx: &mut Context, player: PlayerId, id: OutboxId, notice: &Notice) -> Stored {
    budgets::tally(cx, allowance(player), DAY)?;
    match key(player, notice) {
        Some(key) => cx.db.put(COPIES, key, &id),
        None => Ok(()),
    }
}

pub(super) fn note_gone(db: &mut Draft, id: OutboxId, outgoing: &Outgoing) -> Stored {
    if let Some(key) = outgoing.player.and_then(|player| key(player, &outgoing.notice))
        && db.get(COPIES, &key)? == Some(id)
    {
        db.delete(COPIES, key);
    }
    Ok(())
}
