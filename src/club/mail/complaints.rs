//! Telling a player that a mail did nothing, and knowing when to stop.

use crate::club::context::{Context, Stored};
use crate::club::outbox::TokenScope;
use crate::club::outbox::tickets::Answered;
use crate::club::records::{budgets, games, players};
use crate::club::{members, outbox, play};
use crate::model::{ClubNotice, Complaint, DAY, Done, Handling, Happening, Player, Problem, SeatNotice};

/// How many notices one mail can make us send again.
const MOST_RESENT: usize = 10;

/// Problems in a row are counted apart for each game, and for mail that anyone could have forged.
fn streak(player: &Player, answered: Option<&Answered>) -> String {
    match answered.map(|answered| &answered.ticket.place) {
        Some(Some(place)) => format!("problems/{}/game/{}", player.id, place.game),
        Some(None) => format!("problems/{}/other", player.id),
        None => format!("problems/{}/untokened", player.id),
    }
}

/// A mail made sense: problems are answered again, and with a token its sender is no stranger.
pub(super) fn note_understood(cx: &mut Context, player: &Player, answered: Option<&Answered>) -> Stored {
    if answered.is_some() && !player.established {
        players::establish(&mut cx.db, player.id)?;
    }
    budgets::reset(cx, streak(player, answered))
}

/// Sends a `problem`, unless too many have gone in a row.
pub(super) fn complain(
    cx: &mut Context,
    player: &Player,
    answered: Option<&Answered>,
    mut complaint: Complaint,
) -> Stored<Handling> {
    let problem = complaint.problem.clone();
    let (in_a_row, most) = (budgets::tally(cx, streak(player, answered), DAY)?, cx.config.limits.problems_in_a_row);
    if in_a_row > most {
        return Ok(Handling::Refused(problem));
    }
    complaint.is_last = in_a_row == most;
    let question = complaint.question.as_deref().cloned();
    // A forger must not get their words sent to a stranger.
    if answered.is_none() && !player.established {
        complaint.quote = None;
    }
    let ticket = answered.map(|answered| &answered.ticket);
    if let Some(place) = ticket.and_then(|ticket| ticket.place.as_ref())
        && let Some(head) = games::unless_stopped(&cx.db, &place.game)?
        && let Some(side) = head.seat_of(player.id).map(|seat| seat.side())
    {
        games::change(cx, head, |cx, head| {
            if head.ending().is_none() {
                games::log(cx, head, Happening::Refused { side, problem: problem.clone() })?;
            }
            play::ask(cx, head, side, SeatNotice::Problem(complaint), question)
        })?;
        return Ok(Handling::Refused(problem));
    }
    if outbox::is_gathering(cx, player.id) {
        outbox::add_complaint(cx, player, complaint)?;
        return Ok(Handling::Refused(problem));
    }
    // A reply to the problem can do what a reply to the mail before it could.
    let invitation = ticket.and_then(|ticket| ticket.invitation);
    let pending = answered.map(|answered| members::still_pending(cx, answered)).transpose()?.unwrap_or_default();
    let desk = ticket.and_then(|ticket| ticket.desk.clone());
    let scope = TokenScope { invitation, pending, question, desk, ..TokenScope::default() };
    outbox::send_with(cx, player, ClubNotice::Problem(complaint), scope)?;
    if problem == Problem::NoGame && outbox::has_allowance(cx, player.id)? {
        outbox::inquiring(cx, |cx| resend_due(cx, player, answered.is_some()))?;
    }
    Ok(Handling::Refused(problem))
}

/// Sends again the notices of the games in which the player is on turn, most urgent first.
pub(super) fn resend_due(cx: &mut Context, player: &Player, has_token: bool) -> Stored {
    let Some(address) = &player.address else { return Ok(()) };
    if player.desk_hour.is_some() {
        let may_send = has_token || budgets::may_answer_untokened(cx, address, Some(player))?;
        return if may_send { play::send_desk(cx, player, false) } else { Ok(()) };
    }
    let mut due = games::by_urgency(&cx.db, player.id)?;
    due.retain(|head| head.seat_on_turn().is_some_and(|seat| seat.player() == player.id));
    let left_out = due.len().saturating_sub(MOST_RESENT);
    if left_out > 0 && (has_token || budgets::may_answer_untokened(cx, address, Some(player))?) {
        outbox::send_done(cx, player, Done::LeftOut(left_out))?;
    }
    for head in due.into_iter().take(MOST_RESENT) {
        let Some(side) = head.mover() else { continue };
        if has_token || budgets::may_answer_untokened(cx, address, Some(player))? {
            games::change(cx, head, |cx, head| play::notify_standing(cx, head, side))?;
        }
    }
    Ok(())
}
