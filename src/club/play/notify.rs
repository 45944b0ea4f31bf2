//! Telling a game's players.

use lagmail_rules::Side;

use super::clocks::hold_for_answer;
use crate::club::context::{Context, Stored};
use crate::club::outbox::SeatMail;
use crate::club::records::games::OpenGame;
use crate::club::records::{games, players};
use crate::club::{outbox, publicity};
use crate::model::{
    Deed, DeskGame, DeskScope, EndNotice, GameHead, Happening, News, Occasion, Player, Purpose, Question, SeatNotice,
};

/// A clock stands still while a mail that its player needs in order to act is unsent.
pub(in crate::club) fn notify(cx: &mut Context, head: &mut OpenGame, side: Side, notice: SeatNotice) -> Stored {
    ask(cx, head, side, notice, None)
}

/// Like [`notify`], with what the reply `confirm` does.
pub(in crate::club) fn ask(
    cx: &mut Context,
    head: &mut OpenGame,
    side: Side,
    notice: SeatNotice,
    question: Option<Question>,
) -> Stored {
    // A turn that has a plan is told of when that has been tried.
    let awaits_plan = cx.plans_to_follow.contains(&head.id);
    let untold = head.untold.take_if(|untold| untold.side == side && !awaits_plan);
    let begins_turn = match notice {
        SeatNotice::Turn { occasion, .. } => occasion == Occasion::New,
        // A plan has played a part of the turn. Nobody else must be able to tell its receipt from a turn notice.
        SeatNotice::Receipt { .. } if untold.as_ref().is_some_and(|untold| untold.plan.is_some()) => {
            head.seat(side).is_on_turn() && !waits_for_desk(cx, head, side)?
        }
        _ => false,
    };
    let mail = SeatMail { notice, question, untold, begins_turn };
    let Some(needed) = outbox::send_to_seat(cx, head.seat(side), mail)? else { return Ok(()) };
    if begins_turn {
        head.clock.await_turn_notice(needed);
        return Ok(());
    }
    hold_for_answer(cx, head, needed)
}

/// Sends the game as it stands: the turn notice again, or that the opponent is on turn, or the result.
pub(in crate::club) fn notify_standing(cx: &mut Context, head: &mut OpenGame, side: Side) -> Stored {
    match head.ending() {
        Some(ending) => {
            let is_on_site = publicity::has_page(cx, head);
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
pub(super) fn tell_of_turn(cx: &mut Context, head: &mut OpenGame, mover: Side) -> Stored {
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
        for (side, head) in due {
            games::change(cx, head, |cx, head| notify_standing(cx, head, side))?;
        }
        if even_if_empty { outbox::send_even_if_empty(cx, player) } else { Ok(()) }
    })
}

/// Logs what the moderator did, and tells both players.
pub(in crate::club) fn announce(cx: &mut Context, head: &mut OpenGame, deed: Deed) -> Stored {
    tracing::info!(game = %head.id, ?deed, "the moderator intervened");
    games::log(cx, head, Happening::Moderator(deed.clone()))?;
    for side in Side::BOTH {
        notify(cx, head, side, SeatNotice::News(News::Moderator(deed.clone())))?;
    }
    Ok(())
}
