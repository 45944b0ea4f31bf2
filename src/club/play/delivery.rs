//! What follows for a game when one of its mails leaves the outbox, or comes back.

use super::clocks::adjust_clock;
use crate::club::context::{Context, Stored};
use crate::club::outbox::tickets;
use crate::club::{games, outbox, players, publicity};
use crate::model::{
    Alert, ClubNotice, Delivery, GameId, Happening, Notice, Occasion, OutboxId, Place, Purpose, SeatNotice, Ticket,
};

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
    if let Notice::Bundle(bundle) = &outgoing.notice {
        for part in bundle.parts.iter().filter(|part| part.at.holds_clock) {
            release_clock(cx, &part.game, id, false)?;
        }
    }
    if let (Notice::Club(ClubNotice::Site { days }), Some(player), Delivery::Sent) =
        (&outgoing.notice, outgoing.player, delivery)
    {
        publicity::note_told(cx, player, *days)?;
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

/// A desk that bounces is reported once, and not for each of its games.
pub(in crate::club) fn bounced(cx: &mut Context, ticket: &Ticket) -> Stored {
    let desk_places = ticket.desk.iter().flat_map(|desk| &desk.games).map(|game| &game.place);
    let places: Vec<&Place> = ticket.place.iter().chain(desk_places).collect();
    // The bounce of a receipt would tell a moderator who plays that the player has written in mid-turn.
    let answers_desk = ticket.desk.as_ref().is_some_and(|desk| desk.purpose == Purpose::Answer);
    if !answers_desk && places.iter().all(|place| place.step.is_none() || place.is_turn_notice) {
        players::set_bouncing(&mut cx.db, ticket.player, true)?;
    }
    let mut first_alert = None;
    for place in places.into_iter().filter(|place| place.is_turn_notice && !answers_desk) {
        first_alert = first_alert.or(hold_for_bounce(cx, ticket, place)?);
    }
    match first_alert {
        Some(alert) => outbox::alert(cx, alert),
        None => Ok(()),
    }
}

/// A current turn notice that bounced holds its player's clock, once a turn.
fn hold_for_bounce(cx: &mut Context, ticket: &Ticket, place: &Place) -> Stored<Option<Alert>> {
    let Some(mut head) = games::unless_stopped(&cx.db, &place.game)? else { return Ok(None) };
    let Some(seat) = head.seat_of(ticket.player) else { return Ok(None) };
    let is_current = seat.is_on_turn() && place.turn == seat.turns_begun();
    if !is_current || head.clock.grace_until.is_some() {
        return Ok(None);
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
    Ok(Some(Alert::Bounce { game, player: player.id, address: player.address, held_days }))
}
