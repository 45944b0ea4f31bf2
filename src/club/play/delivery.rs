//! What follows for a game when one of its mails leaves the outbox, or comes back.

use super::clocks::adjust_clock;
use crate::club::context::{Context, Stored};
use crate::club::outbox::tickets;
use crate::club::{games, outbox, players};
use crate::model::{Alert, Delivery, GameId, Happening, Notice, Occasion, OutboxId, SeatNotice, Ticket};

/// In one game, a side's clock is held for so many bounces. A player can forge them.
const MOST_BOUNCES: u32 = 3;

pub(in crate::club) fn delivered(cx: &mut Context, id: OutboxId, delivery: Delivery) -> Stored {
    let Some(outgoing) = outbox::settle(cx, id, delivery)? else { return Ok(()) };
    if let Notice::Seat { game, at, notice } = &outgoing.notice
        && at.holds_clock
    {
        let begins_turn = matches!(notice, SeatNotice::Turn { occasion: Occasion::New, .. });
        release_clock(cx, game, id, begins_turn)?;
    }
    if delivery != Delivery::Sent
        && let Some(answered) = tickets::find(&cx.db, [&outgoing.token])?
    {
        bounced(cx, &answered.ticket)?;
    }
    Ok(())
}

fn release_clock(cx: &mut Context, game: &GameId, mail: OutboxId, begins_turn: bool) -> Stored {
    let Some(mut head) = games::unless_stopped(&cx.db, game)? else { return Ok(()) };
    let Some(mover) = head.mover().filter(|_| head.clock.awaiting == Some(mail)) else { return Ok(()) };
    let before = head.clock.deadline(mover);
    adjust_clock(cx, &mut head, |clock| clock.awaiting = None)?;
    if !begins_turn && let (Some(before), Some(after)) = (before, head.clock.deadline(mover)) {
        head.clock.excused += after - before;
    }
    games::save(&mut cx.db, &mut head)
}

/// A current turn notice that bounced holds its player's clock, once a turn.
pub(in crate::club) fn bounced(cx: &mut Context, ticket: &Ticket) -> Stored {
    // The bounce of a receipt would tell a moderator who plays that the player has written in mid-turn.
    let may_be_secret = ticket.place.as_ref().is_some_and(|place| place.step.is_some() && !place.is_turn_notice);
    if !may_be_secret {
        players::set_bouncing(&mut cx.db, ticket.player, true)?;
    }
    let Some(place) = ticket.place.as_ref().filter(|place| place.is_turn_notice) else { return Ok(()) };
    let Some(mut head) = games::unless_stopped(&cx.db, &place.game)? else { return Ok(()) };
    let Some(seat) = head.seat_of(ticket.player) else { return Ok(()) };
    let is_current = seat.is_on_turn() && place.turn == seat.turns_begun();
    if !is_current || head.clock.grace_until.is_some() {
        return Ok(());
    }
    let side = seat.side();
    head.clock.bounces[side] += 1;
    let held = head.clock.bounces[side] <= MOST_BOUNCES;
    let days = if held { cx.config.club.grace_days } else { 0 };
    let until = cx.calendar.in_days(days);
    adjust_clock(cx, &mut head, |clock| clock.grace_until = Some(until))?;
    games::log(cx, &mut head, Happening::Bounced { side, held })?;
    games::save(&mut cx.db, &mut head)?;

    let player = players::get(&cx.db, ticket.player)?;
    tracing::warn!(game = %head.id, player = %player.name, held, "a turn notice bounced");
    let (game, held_days) = (head.id, held.then_some(days));
    outbox::alert(cx, Alert::Bounce { game, player: player.id, address: player.address, held_days })
}
