//! Judging tries, and what follows from them. A person's and the computer's take the same path.

use lagmail_rules::{Due, Judged, Side, Step, View, Written};

use super::acts::make_offer;
use super::courtesies::give_time;
use super::end::end_game;
use super::notify::{notify, tell_of_turn};
use super::start::begin_turn;
use crate::club::context::{Context, Stored};
use crate::club::records::games::OpenGame;
use crate::club::records::{events, games, players};
use crate::model::{
    Dropped, GameHead, Handling, Judging, MOST_REJECTIONS_IN_A_STEP, Note, PlanOutcome, PlayerId, Private, SealedGame,
    SeatNotice, Setting, Tries,
};

pub(super) enum Offered<'a> {
    /// A list for each step, as a person wrote them. The first is known to be readable.
    Written {
        lists: &'a [Vec<Written>],
        has_remark: bool,
        /// The mail holds more than tries, which a receipt must repeat.
        needs_receipt: bool,
    },
    /// The same, from a plan.
    Planned(&'a [Vec<Written>]),
    Steps(Vec<Step>),
}

#[derive(Default)]
struct Verdicts {
    judged: Vec<Judged>,
    dropped: Option<Dropped>,
}

/// Judges and records the tries of the side on turn, sends the receipt, and moves the game on.
pub(super) fn take_tries(
    cx: &mut Context,
    head: &mut OpenGame,
    mut game: SealedGame,
    side: Side,
    offered: Offered,
) -> Stored<Handling> {
    let mut judging = game.judging(head.seat(side));
    let verdicts = match &offered {
        Offered::Steps(tries) => Verdicts { judged: judging.play(tries), dropped: None },
        Offered::Written { lists, .. } | Offered::Planned(lists) => judge(&mut judging, lists),
    };
    let (event, overflowed) = judging.finish(cx.calendar.arrived);
    if let Some(event) = event {
        games::append(&mut cx.db, head, &event)?;
    }
    head.progress = game.progress();

    let turn_goes_on = head.seat(side).is_on_turn();
    if !turn_goes_on {
        head.offer = head.offer.filter(|offer| offer.by == side);
        note_sign_of_life(cx, head, side)?;
        games::clear_heard(&mut cx.db, head.seat(side))?;
    }
    if matches!(offered, Offered::Planned(_)) && !note_plans_outcome(cx, head, side, &verdicts.judged)? {
        tell_of_turn(cx, head, side)?;
        return Ok(Handling::Judged);
    }
    let mut notes = notes(head, turn_goes_on, verdicts.dropped, overflowed);
    if let Offered::Written { lists, has_remark, .. } = offered {
        if turn_goes_on
            && matches!(lists, [only] if verdicts.judged.len() < only.len() && !only.iter().any(Written::is_shorthand))
        {
            notes.push(Note::CommaGaveFallback);
        }
        if has_remark && head.players[!side] != PlayerId::COMPUTER {
            notes.push(Note::WordsNotPassedOn);
        }
    }
    let is_plain = notes.is_empty() && verdicts.judged.iter().all(|judged| judged.accepted && judged.calls.is_empty());
    let needs_receipt = matches!(offered, Offered::Written { needs_receipt: true, .. });
    if needs_receipt || !is_plain || !may_go_without_receipt(cx, head, side)? {
        let receipt = SeatNotice::Receipt { judged: Tries(verdicts.judged), notes, message: head.held.said.clone() };
        notify(cx, head, side, receipt)?;
    }
    match head.ending() {
        Some(ending) => end_game(cx, head, ending)?,
        None if turn_goes_on => {}
        None => hand_over(cx, head, side)?,
    }
    Ok(if turn_goes_on { Handling::Judged } else { Handling::EndedTurn })
}

/// Returns whether any of the plan's tries was played. If none was, the rest of the plan is void.
fn note_plans_outcome(cx: &mut Context, head: &mut OpenGame, side: Side, judged: &[Judged]) -> Stored<bool> {
    let has_played = judged.iter().any(|judged| judged.accepted);
    if let Some(untold) = &mut head.untold {
        untold.plan =
            Some(if has_played { PlanOutcome::Played } else { PlanOutcome::AllRejected(Tries(judged.to_vec())) });
    }
    if !has_played {
        let private = Private { plan: Vec::new(), ..games::private(&cx.db, head.seat(side))? };
        games::keep_private(&mut cx.db, head.seat(side), &private)?;
    }
    Ok(has_played)
}

/// Whether a receipt that only says "accepted" is unwanted, and has no news or plan to carry.
fn may_go_without_receipt(cx: &Context, head: &GameHead, side: Side) -> Stored<bool> {
    let is_opponents_turn = head.mover() == Some(!side);
    Ok(is_opponents_turn
        && head.untold.is_none()
        && !players::get(&cx.db, head.players[side])?.wants(Setting::Receipts)
        && games::private(&cx.db, head.seat(side))?.plan.is_empty())
}

/// Plays a list for each step. Each is resolved when its step comes.
fn judge(judging: &mut Judging, lists: &[Vec<Written>]) -> Verdicts {
    let mut view = judging.view();
    let mut verdicts = Verdicts::default();
    for list in lists {
        if let Some(last) = verdicts.judged.last() {
            let before = std::mem::replace(&mut view, judging.view());
            verdicts.dropped = why_no_further_list(&before, last, &view);
        }
        if verdicts.dropped.is_some() {
            break;
        }
        match view.resolve(list) {
            Ok(tries) => verdicts.judged.extend(judging.play(&tries)),
            Err(unclear) => {
                verdicts.dropped = Some(Dropped::Unreadable(unclear));
                break;
            }
        }
    }
    verdicts
}

fn why_no_further_list(before: &View, last: &Judged, after: &View) -> Option<Dropped> {
    let moves_were_left = matches!(before.due, Some(Due::Move { number, of }) if number < of);
    match after.due {
        _ if !last.accepted => Some(Dropped::AllRejected),
        _ if after.over => Some(Dropped::GameOver),
        Some(Due::Push) | None if moves_were_left => Some(Dropped::CheckEndedMoves),
        None => Some(Dropped::NoMoreSteps),
        Some(_) => None,
    }
}

fn notes(head: &GameHead, turn_goes_on: bool, dropped: Option<Dropped>, overflowed: bool) -> Vec<Note> {
    let mut notes = Vec::from_iter(dropped.map(Note::RestDropped));
    if overflowed {
        notes.push(Note::TooManyRejections(MOST_REJECTIONS_IN_A_STEP));
    }
    if head.held.offer && head.ending().is_none() {
        notes.push(if turn_goes_on { Note::OfferWaits } else { Note::OfferGoes });
    }
    if head.held.gift > 0 && head.ending().is_none() {
        notes.push(Note::GiftWaits);
    }
    if head.held.said.is_some() {
        notes.push(if turn_goes_on { Note::MessageWaits } else { Note::MessageGoes });
    }
    notes
}

/// `side` has completed a turn.
fn hand_over(cx: &mut Context, head: &mut OpenGame, side: Side) -> Stored {
    tracing::info!(game = %head.id, %side, "turn completed");
    let completed = head.seat(side).turns_begun();
    head.clock.end_turn(side, cx.calendar.arrival(), completed);
    let held = std::mem::take(&mut head.held);
    if held.offer && head.offer.is_none() {
        make_offer(cx, head, side)?;
    }
    if held.gift > 0 {
        give_time(cx, head, side, held.gift)?;
    }
    begin_turn(cx, head, held)
}

/// Only a completed turn counts, since the opponent knows of that anyway.
fn note_sign_of_life(cx: &mut Context, head: &GameHead, side: Side) -> Stored {
    players::set_bouncing(&mut cx.db, head.players[side], false)?;
    match &head.tournament {
        Some(entrance) => events::note_presence(cx, &entrance.tournament, head.players[side]),
        None => Ok(()),
    }
}
