//! Judging tries, and what follows from them. A person's and the computer's take the same path.

use lagmail_rules::internal::{self, Unclear};
use lagmail_rules::{Due, Judged, Side, Step, View, Written};

use super::acts::{CHAT_CHARS, InGame, agree_draw, make_offer, running_game_of};
use super::deadlines::{drop_flag, is_overdue};
use super::end::end_game;
use super::notify::notify;
use super::start::begin_turn;
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::games;
use crate::model::{
    Command, Complaint, Contradiction, Dropped, GameHead, Handling, Held, Judging, MOST_REJECTIONS_IN_A_STEP, Note,
    Problem, SeatNotice, Ticket, Tries,
};

pub(super) enum Lists<'a> {
    /// One for each step, as a person wrote them.
    Written(&'a [Vec<Written>]),
    Steps(Vec<Step>),
}

#[derive(Default)]
struct Verdicts {
    judged: Vec<Judged>,
    dropped: Option<Dropped>,
}

/// Judges a mail's lists. What is left in `commands` is still to be carried out.
pub(in crate::club) fn players_tries(
    cx: &mut Context,
    ticket: &Ticket,
    lists: &[Vec<Written>],
    commands: &mut Vec<Command>,
) -> Acted<Handling> {
    let InGame { mut head, side, place } = running_game_of(cx, Some(ticket))?;
    let seat = head.seat(side);
    require(seat.is_on_turn(), Problem::NotYourTurn)?;
    require(seat.due_step() == place.step, Problem::Stale)?;
    require(!commands.contains(&Command::Resign), Problem::Contradiction(Contradiction::TriesAndResign))?;
    let is_offered = head.offer.is_some_and(|offer| offer.by != side);
    let accepts = commands.contains(&Command::Draw) || commands.contains(&Command::Accept);
    require(!(is_offered && accepts), Problem::Contradiction(Contradiction::TriesAndAcceptance))?;
    if is_overdue(cx, &head) {
        commands.clear();
        drop_flag(cx, head)?;
        return Ok(Handling::TooLate);
    }
    hold_until_turn_ends(&mut head.held, commands);
    Ok(take_tries(cx, head, side, Lists::Written(lists))?.map_err(Complaint::from)?)
}

/// Takes from `commands` what would tell the opponent that a mail came in.
fn hold_until_turn_ends(held: &mut Held, commands: &mut Vec<Command>) {
    for command in std::mem::take(commands) {
        match command {
            Command::Draw => held.offer = true,
            Command::Say(text) => {
                let said = match held.said.take() {
                    Some(earlier) => format!("{earlier} {text}"),
                    None => text,
                };
                held.said = Some(said.chars().take(CHAT_CHARS).collect());
            }
            // With tries these say nothing new: the turn's end declines an offer, and "yes" is just a word.
            Command::Decline | Command::Confirm | Command::Accept => {}
            other => commands.push(other),
        }
    }
}

/// Judges and records the tries of the side on turn, sends the receipt, and moves the game on.
pub(super) fn take_tries(
    cx: &mut Context,
    mut head: GameHead,
    side: Side,
    lists: Lists,
) -> Stored<Result<Handling, Unclear>> {
    let mut game = games::sealed(&cx.db, &head)?;
    let mut judging = game.judging(head.seat(side));
    let verdicts = match lists {
        Lists::Steps(tries) => Verdicts { judged: judging.play(&tries), dropped: None },
        Lists::Written(lists) => match judge(&mut judging, lists) {
            Ok(verdicts) => verdicts,
            Err(unclear) => return Ok(Err(unclear)),
        },
    };
    let (event, overflowed) = judging.finish(cx.calendar.arrived);
    if let Some(event) = event {
        games::append(&mut cx.db, &mut head, &event)?;
    }
    head.progress = game.progress();

    let turn_goes_on = head.seat(side).is_on_turn();
    if !turn_goes_on {
        head.offer = head.offer.filter(|offer| offer.by == side);
    }
    let notes = notes(&head, turn_goes_on, verdicts.dropped, overflowed);
    notify(cx, &mut head, side, SeatNotice::Receipt { judged: Tries(verdicts.judged), notes })?;
    match head.ending() {
        Some(ending) => end_game(cx, head, ending)?,
        None if turn_goes_on => games::save(&mut cx.db, &mut head)?,
        None => hand_over(cx, head, side)?,
    }
    Ok(Ok(if turn_goes_on { Handling::Judged } else { Handling::EndedTurn }))
}

/// Plays a list for each step. Spelling is checked first, and each list is resolved when its step comes.
fn judge(judging: &mut Judging, lists: &[Vec<Written>]) -> Result<Verdicts, Unclear> {
    let mut view = judging.view();
    for list in lists {
        internal::check_spelling(&view, list)?;
    }
    let mut verdicts = Verdicts::default();
    for list in lists {
        if let Some(last) = verdicts.judged.last() {
            let before = std::mem::replace(&mut view, judging.view());
            verdicts.dropped = why_no_further_list(&before, last, &view);
        }
        if verdicts.dropped.is_some() {
            break;
        }
        match internal::resolve(&view, list) {
            Ok(tries) => verdicts.judged.extend(judging.play(&tries)),
            Err(unclear) if verdicts.judged.is_empty() => return Err(unclear),
            Err(unclear) => {
                verdicts.dropped = Some(Dropped::Unreadable(unclear));
                break;
            }
        }
    }
    Ok(verdicts)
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
    if head.held.said.is_some() {
        notes.push(if turn_goes_on { Note::MessageWaits } else { Note::MessageGoes });
    }
    notes
}

/// `side` has completed a turn.
fn hand_over(cx: &mut Context, mut head: GameHead, side: Side) -> Stored {
    tracing::info!(game = %head.id, %side, "turn completed");
    let completed = head.seat(side).turns_begun();
    head.clock.end_turn(side, cx.calendar.arrival(), completed);
    let held = std::mem::take(&mut head.held);
    if held.offer && head.offer.is_none() && make_offer(cx, &mut head, side)? {
        return agree_draw(cx, head);
    }
    begin_turn(cx, &mut head, held.said)?;
    games::save(&mut cx.db, &mut head)
}
