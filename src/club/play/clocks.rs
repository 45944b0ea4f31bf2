//! Changing a running game's clock.

use crate::club::context::{Context, Stored};
use crate::club::records::games::OpenGame;
use crate::club::records::{games, players};
use crate::model::{Clock, ClubTime, HOUR, OutboxId, PlayerId};

/// Charges the mover up to the input's arrival, and makes a change.
pub(in crate::club) fn adjust_clock(cx: &Context, head: &mut OpenGame, change: impl FnOnce(&mut Clock)) -> Stored {
    adjust_at(cx, head, cx.calendar.arrival(), change)
}

fn adjust_at(cx: &Context, head: &mut OpenGame, at: ClubTime, change: impl FnOnce(&mut Clock)) -> Stored {
    if let Some(mover) = head.mover() {
        let player = players::get(&cx.db, head.players[mover])?;
        head.clock.adjust(mover, at, player.leave_until, change);
        head.clock.is_mover_paused = player.is_paused;
    }
    Ok(())
}

/// Stops the mover's clock until an answer to their mail has been sent.
///
/// It stands from when their mail arrived. That is given for an hour in a turn, and then only from now on, or a mail
/// after each run under cron would stop it for ever.
pub(super) fn hold_for_answer(cx: &Context, head: &mut OpenGame, answer: OutboxId) -> Stored {
    let from = if head.clock.excused() < HOUR { cx.calendar.arrival() } else { cx.now() };
    adjust_at(cx, head, from, |clock| clock.await_answer(answer))
}

/// Makes the clocks on which a player is on turn follow their leave, and the moderator's pause.
pub(in crate::club) fn follow_leave(cx: &mut Context, player: PlayerId) -> Stored {
    let mut due = games::of_player(&cx.db, player)?;
    due.retain(|head| head.seat_on_turn().is_some_and(|seat| seat.player() == player));
    games::change_each(cx, due, |cx, head| adjust_clock(cx, head, |_| ()))
}
