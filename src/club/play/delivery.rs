//! What follows for a game when one of its mails leaves the outbox, or comes back.

use super::clocks::adjust_clock;
use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::outbox::tickets;
use crate::club::records::{games, naming, players};
use crate::model::{Alert, Clock, ClubNotice, Delivery, GameId, Happening, Notice, OutboxId, Place, Purpose, Ticket};

/// In one game, a side's clock is held for so many bounces. A player can forge them.
const MOST_BOUNCES: u32 = 3;

pub(in crate::club) fn delivered(cx: &mut Context, id: OutboxId, delivery: Delivery) -> Stored {
    let Some(outgoing) = outbox::settle(cx, id, delivery)? else { return Ok(()) };
    if let Notice::Seat { game, at, .. } = &outgoing.notice
        && at.holds_clock
    {
        release_clock(cx, game, id)?;
    }
    if let Notice::Desk(desk) = &outgoing.notice {
        for part in desk.parts.iter().filter(|part| part.at.holds_clock) {
            release_clock(cx, &part.game, id)?;
        }
    }
    if let Some(player) = outgoing.player {
        match (&outgoing.notice, delivery) {
            (Notice::Club(ClubNotice::Site { days }), Delivery::Sent) => naming::note_sent(cx, player, *days)?,
            (_, Delivery::Sent) if outgoing.tells_of_site => naming::note_sent(cx, player, 0)?,
            _ if outgoing.tells_of_site => naming::reset(&mut cx.db, player),
            _ => {}
        }
    }
    if delivery != Delivery::Sent
        && let Some(answered) = tickets::find(&cx.db, [&outgoing.token])?
    {
        bounced(cx, &answered.ticket)?;
    }
    Ok(())
}

fn release_clock(cx: &mut Context, game: &GameId, mail: OutboxId) -> Stored {
    match games::unless_stopped(&cx.db, game)? {
        Some(head) if head.clock.awaited() == Some(mail) => {
            games::change(cx, head, |cx, head| adjust_clock(cx, head, Clock::release))
        }
        _ => Ok(()),
    }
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
    let Some(head) = games::unless_stopped(&cx.db, &place.game)? else { return Ok(None) };
    let Some(seat) = head.seat_of(ticket.player) else { return Ok(None) };
    let is_current = seat.is_on_turn() && place.turn == seat.turns_begun();
    if !is_current || head.clock.grace_until.is_some() {
        return Ok(None);
    }
    let side = seat.side();
    let held = head.clock.bounces[side] < MOST_BOUNCES;
    let days = if held { cx.config.club.grace_days } else { 0 };
    let until = cx.calendar.in_days(days);
    games::change(cx, head, |cx, head| {
        head.clock.bounces[side] += 1;
        adjust_clock(cx, head, |clock| clock.grace_until = Some(until))?;
        games::log(cx, head, Happening::Bounced { side, held })
    })?;

    let player = players::get(&cx.db, ticket.player)?;
    tracing::warn!(game = %place.game, player = %player.name, held, "a turn notice bounced");
    let (game, held_days) = (place.game.clone(), held.then_some(days));
    Ok(Some(Alert::Bounce { game, player: player.id, address: player.address, held_days }))
}
