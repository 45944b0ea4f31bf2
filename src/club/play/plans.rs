//! Moves planned ahead. A plan is matched against its player's view alone.

use lagmail_rules::internal::{self, Letters, Unclear, Why};
use lagmail_rules::{Judged, Side, Step, View, Written};

use super::acts::{InGame, game_this_turn, running_game_of};
use super::notify::{notify, tell_of_turn};
use super::tries::{Offered, take_tries};
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::{games, players};
use crate::model::{
    Bound, Complaint, GameHead, Lists, News, PlanLine, PlanOutcome, Private, Problem, Seat, SeatNotice, Ticket, spelt,
};

const MOST_LINES: usize = 40;

fn written(words: &[String], letters: &Letters) -> Vec<Written> {
    let mut list: Vec<Written> = words.iter().filter_map(|word| spelt(word)).collect();
    for written in &mut list {
        letters.read(written);
    }
    list
}

fn lists_of(line: &PlanLine) -> Lists {
    line.tries.iter().map(|list| written(list, &line.letters)).collect()
}

/// Nobody can be asked what a condition means when its turn comes.
fn check_condition(view: &View, condition: &[Written]) -> Result<(), Unclear> {
    match condition.iter().find(|step| internal::has_two_pieces(step, &view.rules.variant)) {
        Some(step) => Err(Unclear { word: step.text().to_owned(), why: Why::TwoPieces, spellings: Vec::new() }),
        None => Ok(()),
    }
}

/// A new line takes the place of one with the same condition.
pub(super) fn add_lines(cx: &mut Context, seat: Seat, view: &View, lines: &[PlanLine]) -> Acted {
    let mut private = games::private(&cx.db, seat)?;
    let letters = cx.config.words(&players::get(&cx.db, seat.player())?.style).letters;
    for line in lines {
        check_condition(view, &written(&line.condition, &letters)).map_err(Complaint::from)?;
        for list in line.tries.iter().chain([&line.condition]) {
            internal::check_spelling(view, &written(list, &letters)).map_err(Complaint::from)?;
        }
        private.plan.retain(|earlier| earlier.condition != line.condition);
        private.plan.push(PlanLine { letters: letters.clone(), ..line.clone() });
    }
    require(private.plan.len() <= MOST_LINES, Problem::OverLimit(MOST_LINES, Bound::PlanLines))?;
    private.plan.sort_by_key(|line| line.condition.is_empty());
    Ok(games::keep_private(&mut cx.db, seat, &private)?)
}

pub(super) fn replace(cx: &mut Context, seat: Seat, plan: Vec<PlanLine>) -> Stored {
    let private = Private { plan, ..games::private(&cx.db, seat)? };
    games::keep_private(&mut cx.db, seat, &private)
}

/// Adds lines to the plan or, with `None`, clears it; and shows it.
pub(in crate::club) fn plan(cx: &mut Context, ticket: Option<&Ticket>, lines: Option<&[PlanLine]>) -> Acted {
    // New lines were written for a position, so the game must not have moved on since.
    let is_for_a_position = lines.is_some_and(|lines| !lines.is_empty());
    let InGame { mut head, side, .. } =
        if is_for_a_position { game_this_turn(cx, ticket)? } else { running_game_of(cx, ticket)? };
    let seat = head.seat(side);
    match lines {
        Some(lines) => add_lines(cx, seat, &games::sealed(&cx.db, &head)?.view(seat), lines)?,
        None => replace(cx, seat, Vec::new())?,
    }
    notify(cx, &mut head, side, SeatNotice::News(News::Plan))?;
    Ok(games::save(&mut cx.db, &mut head)?)
}

/// Plays the plans of the turns that the input has begun. Each uses up a line, so two that answer each other end.
pub(in crate::club) fn follow_plans(cx: &mut Context) -> Stored {
    while let Some(id) = cx.planned.pop_first() {
        let head = games::get(&cx.db, &id)?;
        if let Some(mover) = head.mover().filter(|_| head.untold.is_some()) {
            follow_plan(cx, head, mover)?;
        }
    }
    Ok(())
}

fn follow_plan(cx: &mut Context, mut head: GameHead, mover: Side) -> Stored {
    let game = games::sealed(&cx.db, &head)?;
    let view = game.view(head.seat(mover));
    let (chosen, deeper) = choose(&view, games::private(&cx.db, head.seat(mover))?.plan);
    let outcome = match chosen.as_ref().map(lists_of) {
        _ if head.offer.is_some_and(|offer| offer.by != mover) => PlanOutcome::DrawOffered,
        None => PlanOutcome::NoConditionFits,
        Some(lists) => match check_first_list(&view, &lists) {
            Err(unclear) => PlanOutcome::Unreadable(unclear),
            Ok(()) => {
                replace(cx, head.seat(mover), deeper)?;
                return take_tries(cx, head, game, mover, Offered::Planned(&lists)).map(drop);
            }
        },
    };
    replace(cx, head.seat(mover), Vec::new())?;
    if let Some(untold) = &mut head.untold {
        untold.plan = Some(outcome);
    }
    tell_of_turn(cx, &mut head, mover)?;
    games::save(&mut cx.db, &mut head)
}

fn check_first_list(view: &View, lists: &Lists) -> Result<(), Unclear> {
    match lists.first() {
        Some(first) => internal::resolve(view, first).map(drop),
        None => Ok(()),
    }
}

/// The line for this turn, and the lines that may still fit a later one, with what is left of their conditions.
fn choose(view: &View, plan: Vec<PlanLine>) -> (Option<PlanLine>, Vec<PlanLine>) {
    // Once any turn has been released, each new turn releases the next.
    let released: Vec<&Judged> = view.last_released().into_iter().flat_map(|turn| turn.accepted()).collect();
    let (mut fitting, mut next, mut deeper) = (None, None, Vec::new());
    for line in plan {
        if line.condition.is_empty() {
            next = Some(line);
            continue;
        }
        match after_turn(view, &line, &released) {
            Some([]) => fitting = fitting.or(Some(line)),
            Some(rest) => deeper.push(PlanLine { condition: rest.to_vec(), ..line.clone() }),
            None => {}
        }
    }
    (fitting.or(next), deeper)
}

/// What is left of a condition after a turn that it names. It may leave out a push, which is told at once anyway.
fn after_turn<'a>(view: &View, line: &'a PlanLine, turn: &[&Judged]) -> Option<&'a [String]> {
    let mut condition = &line.condition[..];
    for played in turn {
        let names_it = |word: &String| {
            let step = written(std::slice::from_ref(word), &line.letters);
            step.iter().any(|step| internal::names_strictly(step, played, &view.rules.variant))
        };
        match condition {
            [first, rest @ ..] if names_it(first) => condition = rest,
            _ if matches!(played.step, Step::Push(_)) => {}
            _ => return None,
        }
    }
    Some(condition)
}
