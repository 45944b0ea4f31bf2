//! Changing a running game's clock.

use crate::club::context::{Context, Stored};
use crate::club::{games, players};
use crate::model::{Clock, GameHead, PlayerId};

/// Charges the mover up to the input's arrival, and makes a change. The caller saves the head.
pub(in crate::club) fn adjust_clock(cx: &Context, head: &mut GameHead, change: impl FnOnce(&mut Clock)) -> Stored {
    if let Some(mover) = head.mover() {
        let leave_until = players::get(&cx.db, head.players[mover])?.leave_until;
        head.clock.adjust(mover, cx.calendar.arrival(), leave_until, change);
    }
    Ok(())
}

/// Makes the clocks on which a player is on turn follow their leave.
pub(in crate::club) fn follow_leave(cx: &mut Context, player: PlayerId) -> Stored {
    for mut head in games::of_player(&cx.db, player)? {
        if head.seat_on_turn().is_some_and(|seat| seat.player() == player) {
            adjust_clock(cx, &mut head, |_| ())?;
            games::save(&mut cx.db, &mut head)?;
        }
    }
    Ok(())
}
