//! Reminders and flags.

use lagmail_rules::{Ending, Reason};

use super::clocks::adjust_clock;
use super::end::end_game;
use super::notify::{notify, notify_standing, waits_for_desk};
use crate::club::context::{Context, Stored};
use crate::club::records::games::OpenGame;
use crate::club::records::{events, games, players};
use crate::model::{DAY, GameHead, GameId, News, Occasion, Seat, SeatNotice, Ticket};

/// Whether the mover's time had run out when the input arrived. It cannot before they have been told of the turn.
pub(super) fn is_overdue(cx: &Context, head: &GameHead) -> bool {
    let deadline = head.seat_on_turn().and_then(|seat| seat.deadline());
    head.untold.is_none()
        && head.clock.is_running()
        && deadline.is_some_and(|deadline| deadline < cx.calendar.arrival())
}

pub(super) fn drop_flag(cx: &mut Context, head: &mut OpenGame) -> Stored {
    let Some(late) = head.seat_on_turn() else { return Ok(()) };
    let game = games::recall(cx.game_cache, &cx.db, head)?;
    let ending = match (late.due_step(), &head.tournament) {
        (Some(0), None) => Ending::without_winner(Reason::Aborted),
        (Some(0), Some(_)) if is_in_doubt(cx, late.opponent())? => Ending::without_winner(Reason::DoubleForfeit),
        (Some(0), Some(_)) => Ending::win(!late.side(), Reason::Forfeit),
        _ => game.flag_ending(late),
    };
    let (late, entrance) = (late.player(), head.tournament.clone());
    end_game(cx, head, ending)?;
    if let Some(entrance) = entrance {
        events::note_flag(&mut cx.db, &entrance.tournament, late)?;
    }
    Ok(())
}

/// A game's wake-up has come: for its reminder, or for its flag.
pub(in crate::club) fn attend(cx: &mut Context, id: &GameId) -> Stored {
    let Some(head) = games::unless_stopped(&cx.db, id)? else { return Ok(()) };
    games::change(cx, head, remind_or_flag)
}

fn remind_or_flag(cx: &mut Context, head: &mut OpenGame) -> Stored {
    let Some(mover) = head.mover() else { return Ok(()) };
    if is_overdue(cx, head) {
        return drop_flag(cx, head);
    }
    let is_time_to_remind = head.clock.reminder.take().is_some();
    let wants_reminder = is_time_to_remind && !waits_for_desk(cx, head, mover)?;
    if head.untold.is_some() {
        // No desk has come in time. The player gets a notice, and at least a day from now.
        adjust_clock(cx, head, |_| ())?;
        let left = head.clock.deadline(mover).map_or(DAY, |deadline| deadline - cx.now());
        head.clock.extend(mover, (DAY - left).max(0));
        notify_standing(cx, head, mover)?;
    } else if wants_reminder {
        let last_ignored = players::get(&cx.db, head.players[mover])?.last_ignored;
        let ignored = last_ignored.filter(|&at| cx.calendar.club_time(at) >= head.clock.turn_began);
        notify(cx, head, mover, SeatNotice::Turn { occasion: Occasion::Reminder { ignored }, said: None })?;
    }
    if is_time_to_remind && is_in_doubt(cx, head.seat(!mover))? {
        notify(cx, head, !mover, SeatNotice::News(News::ShowPresence))?;
    }
    Ok(())
}

/// Whether this seat of a tournament game has had no turn, and its player has given no sign of life in any other way.
fn is_in_doubt(cx: &Context, waiting: Seat) -> Stored<bool> {
    let (Some(entrance), 0) = (&waiting.game().tournament, waiting.turns_begun()) else { return Ok(false) };
    let player = players::get(&cx.db, waiting.player())?;
    let is_excused =
        player.is_paused || player.leave_until.is_some_and(|until| until > waiting.game().clock.turn_began);
    Ok(!is_excused && !events::get(&cx.db, &entrance.tournament)?.present.contains(&player.id))
}

/// A player has answered a mail of a game. If they cannot move in it yet, or have forfeited it, they have appeared.
pub(in crate::club) fn note_answer(cx: &mut Context, ticket: &Ticket) -> Stored {
    let Some(place) = ticket.place.as_ref().filter(|place| place.turn <= 1) else { return Ok(()) };
    let Some(head) = games::unless_stopped(&cx.db, &place.game)? else { return Ok(()) };
    match &head.tournament {
        Some(entrance) if place.turn == 0 || head.ending().is_some() => {
            events::note_presence(cx, &entrance.tournament, ticket.player)
        }
        _ => Ok(()),
    }
}
