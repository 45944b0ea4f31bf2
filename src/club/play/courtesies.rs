//! What a player may do in a game that is not play: keep a note, give time, or call it off before it has begun.

use lagmail_rules::{Ending, Reason, Side};

use super::acts::{InGame, game_this_turn, running_game_of};
use super::clocks::adjust_clock;
use super::end::end_game;
use super::notify::notify;
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::records::games;
use crate::club::records::games::OpenGame;
use crate::model::{DAY, Happening, News, Private, Problem, Seat, SeatNotice, Ticket, TimeControl};

const NOTE_CHARS: usize = 500;
/// From one side in one game, so that a tournament cannot be held up for good.
const MOST_DAYS_GIVEN: u16 = 30;

pub(super) fn keep_note(cx: &mut Context, seat: Seat, note: Option<&str>) -> Stored {
    let note = note.map(|text| text.chars().take(NOTE_CHARS).collect());
    let private = Private { note, ..games::private(&cx.db, seat)? };
    games::keep_private(&mut cx.db, seat, &private)
}

pub(in crate::club) fn note(cx: &mut Context, ticket: Option<&Ticket>, text: Option<&str>) -> Acted {
    let InGame { head, side, .. } = running_game_of(cx, ticket)?;
    Ok(keep_note(cx, head.seat(side), text)?)
}

/// Checks a gift of time, and counts it.
pub(super) fn promise_time(head: &mut OpenGame, by: Side, days: u16) -> Acted {
    require(head.clock.control != TimeControl::None, Problem::NoClock)?;
    let left = MOST_DAYS_GIVEN.saturating_sub(head.days_given[by]);
    require((1..=left).contains(&days), Problem::GiftTooLarge(left))?;
    head.days_given[by] += days;
    Ok(())
}

pub(super) fn give_time(cx: &mut Context, head: &mut OpenGame, by: Side, days: u16) -> Stored {
    head.clock.extend(!by, i64::from(days) * DAY);
    games::log(cx, head, Happening::GaveTime { by, days })
}

pub(in crate::club) fn give(cx: &mut Context, ticket: Option<&Ticket>, days: u16) -> Acted {
    let InGame { head, side, .. } = game_this_turn(cx, ticket)?;
    games::change(cx, head, |cx, head| {
        promise_time(head, side, days)?;
        give_time(cx, head, side, days)?;
        if head.mover() == Some(!side) {
            adjust_clock(cx, head, |_| ())?;
            head.clock.remind_again(!side, cx.now());
        }
        for told in [!side, side] {
            notify(cx, head, told, SeatNotice::News(News::TimeGiven { by: side, days }))?;
        }
        Ok(())
    })
}

pub(in crate::club) fn abort(cx: &mut Context, ticket: Option<&Ticket>) -> Acted {
    let InGame { head, side, .. } = running_game_of(cx, ticket)?;
    require(head.tournament.is_none(), Problem::NoAbortInTournament)?;
    require(head.progress.steps_made[side] == 0, Problem::TooLateToAbort)?;
    Ok(games::change(cx, head, |cx, head| end_game(cx, head, Ending::without_winner(Reason::Aborted)))?)
}
