//! Telling a game's players. The caller saves the head, since a notice can hold the clock.

use lagmail_rules::Side;

use super::clocks::adjust_clock;
use crate::club::context::{Context, Stored};
use crate::club::{games, outbox};
use crate::model::{Deed, EndNotice, GameHead, Happening, News, Occasion, Question, SeatNotice};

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
    let Some(needed) = outbox::send_to_seat(cx, head.seat(side), notice, question)? else { return Ok(()) };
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
            outbox::send_finished(cx, head.seat(side), EndNotice::Result { ending, rating: None, said: None })
        }
        None if head.seat(side).is_on_turn() => {
            notify(cx, head, side, SeatNotice::Turn { occasion: Occasion::Again, said: None })
        }
        None => notify(cx, head, side, SeatNotice::Waiting),
    }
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
