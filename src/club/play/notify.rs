//! Telling a game's players. The caller saves the head, since a notice can hold the clock.

use lagmail_rules::Side;

use super::clocks::adjust_clock;
use crate::club::context::{Context, Stored};
use crate::club::{games, outbox, players, publicity};
use crate::model::{
    Deed, DeskGame, DeskScope, EndNotice, GameHead, Happening, News, Occasion, Player, Purpose, Question, SeatNotice,
};

/// A clock stands still while a mail that its player needs in order to act is unsent.
pub(in crate::club) fn notify(cx: &mut Context, head: &mut GameHead, side: Side, notice: SeatNotice) -> Stored {
    ask(cx, head, side, notice, None)
}

/// Like [`notify`], with what the reply `confirm` does.
pub(in crate::club) fn ask(
    cx: &mut Context,
    head: &mut GameHead,
    side: Side,
    notice: SeatNotice,
    question: Option<Question>,
) -> Stored {
    let begins_turn = matches!(notice, SeatNotice::Turn { occasion: Occasion::New, .. });
    // A turn that has a plan is told of when that has been tried.
    let awaits_plan = cx.planned.contains(&head.id);
    let untold = head.untold.take_if(|untold| untold.side == side && !awaits_plan);
    let Some(needed) = outbox::send_to_seat(cx, head.seat(side), notice, question, untold)? else { return Ok(()) };
    if begins_turn {
        head.clock.awaiting = Some(needed);
        return Ok(());
    }
    adjust_clock(cx, head, |clock| clock.awaiting = Some(needed))
}

/// Sends the game as it stands: the turn notice again, or that the opponent is on turn, or the result.
pub(in crate::club) fn notify_standing(cx: &mut Context, head: &mut GameHead, side: Side) -> Stored {
    match head.ending() {
        Some(ending) => {
            let is_on_site = publicity::shows(cx, head);
            outbox::send_finished(
                cx,
                head.seat(side),
                EndNotice::Result { ending, rating: None, said: None, is_on_site },
            )
        }
        None if head.seat(side).is_on_turn() => {
            notify(cx, head, side, SeatNotice::Turn { occasion: Occasion::Again, said: None })
        }
        None => notify(cx, head, side, SeatNotice::Waiting),
    }
}

/// Sends the notice that starts a turn, unless the turn can wait for its player's daily desk.
pub(super) fn tell_of_turn(cx: &mut Context, head: &mut GameHead, mover: Side) -> Stored {
    if waits_for_desk(cx, head, mover)? {
        Ok(())
    } else {
        notify(cx, head, mover, SeatNotice::Turn { occasion: Occasion::New, said: None })
    }
}

pub(super) fn waits_for_desk(cx: &Context, head: &GameHead, mover: Side) -> Stored<bool> {
    Ok(players::get(&cx.db, head.players[mover])?.desk_hour.is_some() && !head.clock.is_too_fast_for_a_desk(mover))
}

/// Sends a player all games in which they are on turn, most urgent first, as one mail. A reply may name the others too.
pub(in crate::club) fn send_desk(cx: &mut Context, player: &Player, even_if_empty: bool) -> Stored {
    let (mut due, mut waiting) = (Vec::new(), Vec::new());
    for head in games::by_urgency(&cx.db, player.id)? {
        match head.seat_of(player.id) {
            Some(seat) if seat.is_on_turn() => due.push((seat.side(), head)),
            Some(seat) => waiting.push(DeskGame::unshown(outbox::place_of(seat, false))),
            None => {}
        }
    }
    outbox::gather(cx, player.id, DeskScope { purpose: Purpose::Desk, games: waiting }, |cx| {
        for (side, mut head) in due {
            notify_standing(cx, &mut head, side)?;
            games::save(&mut cx.db, &mut head)?;
        }
        if even_if_empty { outbox::send_even_if_empty(cx, player) } else { Ok(()) }
    })
}

/// Logs what the moderator did, tells both players, and saves the head.
pub(in crate::club) fn announce(cx: &mut Context, head: &mut GameHead, deed: Deed) -> Stored {
    tracing::info!(game = %head.id, ?deed, "the moderator intervened");
    games::log(cx, head, Happening::Moderator(deed.clone()))?;
    for side in Side::BOTH {
        notify(cx, head, side, SeatNotice::News(News::Moderator(deed.clone())))?;
    }
    games::save(&mut cx.db, head)
}
