//! Playing moves that were planned ahead. A plan is matched against its player's view alone.

use lagmail_rules::{Judged, Side, Step, Unclear, View};

use super::notify::tell_of_turn;
use super::planning::replace;
use super::tries::{Offered, take_tries};
use crate::club::context::{Context, Stored};
use crate::club::records::games;
use crate::club::records::games::OpenGame;
use crate::model::{Foreseen, Lists, PlanLine, PlanOutcome};

/// Plays the plans of the turns that the input has begun. Each uses up a line, so two that answer each other end.
pub(in crate::club) fn follow_plans(cx: &mut Context) -> Stored {
    while let Some(id) = cx.plans_to_follow.pop_first() {
        let head = games::get(&cx.db, &id)?;
        if head.untold.is_some()
            && let Some(mover) = head.mover()
        {
            games::change(cx, head, |cx, head| follow_plan(cx, head, mover))?;
        }
    }
    Ok(())
}

fn follow_plan(cx: &mut Context, head: &mut OpenGame, mover: Side) -> Stored {
    let game = games::recall(cx.game_cache, &cx.db, head)?;
    let view = game.view(head.seat(mover));
    let (chosen, deeper) = choose(&view, games::private(&cx.db, head.seat(mover))?.plan);
    let outcome = match chosen.map(|line| line.tries) {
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
    tell_of_turn(cx, head, mover)
}

fn check_first_list(view: &View, lists: &Lists) -> Result<(), Unclear> {
    match lists.first() {
        Some(first) => view.resolve(first).map(drop),
        None => Ok(()),
    }
}

/// The line for this turn, and the lines that may still fit a later one, with what is left of their conditions.
fn choose(view: &View, plan: Vec<PlanLine>) -> (Option<PlanLine>, Vec<PlanLine>) {
    // Once any turn has been released, each new turn releases the next.
    let released: Vec<&Judged> = view.last_released().into_iter().flat_map(|turn| turn.accepted()).collect();
    let (mut fitting, mut deeper) = (Vec::new(), Vec::new());
    for mut line in plan {
        let Some(named) = steps_naming(view, &line.condition, &released) else { continue };
        let used = line.condition.drain(..named).filter_map(|foreseen| foreseen.step);
        let exactness: u32 = used.map(|step| step.exactness(&view.rules.variant)).sum();
        if line.condition.is_empty() {
            fitting.push((exactness, line));
        } else {
            deeper.push((exactness, line));
        }
    }
    // Of lines that are equally exact, the later one wins.
    fitting.sort_by_key(|(exactness, _)| *exactness);
    let Some((best, chosen)) = fitting.pop() else { return (None, Vec::new()) };
    // A line that goes on from an answer which is not played is void.
    deeper.retain(|(exactness, _)| *exactness == best || fitting.iter().all(|(lost, _)| lost != exactness));
    (Some(chosen), deeper.into_iter().map(|(_, line)| line).collect())
}

/// How many of a condition's first steps name the released turn. It may leave out a push, which is told at once anyway.
fn steps_naming(view: &View, condition: &[Foreseen], turn: &[&Judged]) -> Option<usize> {
    if condition.first()?.step.is_none() {
        return Some(1);
    }
    let mut named = 0;
    for played in turn {
        let step = condition.get(named).and_then(|foreseen| foreseen.step.as_ref());
        if step.is_some_and(|step| step.names_strictly(played, &view.rules.variant)) {
            named += 1;
        } else if !matches!(played.step, Step::Push(_)) {
            return None;
        }
    }
    (named > 0).then_some(named)
}
