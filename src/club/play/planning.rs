//! Taking a mail's lines into a player's plan. This looks at their view alone.

use lagmail_rules::{ComingTurn, Foresight, Series, Unclear, View, Why, Written};

use super::acts::{InGame, game_this_turn, running_game_of};
use crate::club::context::{Acted, Context, Stored};
use crate::club::records::games;
use crate::model::{Complaint, Foreseen, PlanLine, Private, Problem, Seat, Ticket, check_plan_length};

/// Adds lines to the plan or, with `None`, clears it.
pub(in crate::club) fn plan(cx: &mut Context, ticket: Option<&Ticket>, lines: Option<&[PlanLine]>) -> Acted {
    // New lines were written for a position, so the game must not have moved on since.
    let is_for_a_position = lines.is_some_and(|lines| !lines.is_empty());
    let InGame { head, side, .. } =
        if is_for_a_position { game_this_turn(cx, ticket)? } else { running_game_of(cx, ticket)? };
    let seat = head.seat(side);
    let plan = match lines {
        Some(lines) => {
            merged(&games::recall(cx.game_cache, &cx.db, &head)?.view(seat), games::private(&cx.db, seat)?.plan, lines)?
        }
        None => Vec::new(),
    };
    Ok(replace(cx, seat, plan)?)
}

pub(super) fn replace(cx: &mut Context, seat: Seat, plan: Vec<PlanLine>) -> Stored {
    let private = Private { plan, ..games::private(&cx.db, seat)? };
    games::keep_private(&mut cx.db, seat, &private)
}

/// The plan that `typed` makes of `earlier`. Each of its conditions starts with the next turn that is released.
pub(super) fn merged(view: &View, mut earlier: Vec<PlanLine>, typed: &[PlanLine]) -> Result<Vec<PlanLine>, Complaint> {
    let planner = Planner { view, coming: view.coming_turn(), foresight: view.foresight() };
    let mut new: Vec<PlanLine> = Vec::new();
    for line in typed {
        check_spelling(view, line)?;
        for mut condition in planner.leads_to(line, &new, &earlier)? {
            condition.extend(line.condition.iter().cloned());
            match new.iter().find(|other| planner.is_same(&other.condition, &condition)) {
                Some(twin) if has_same_tries(twin, line) => {}
                Some(_) => return Err(Problem::PlanTwice.about(&as_read(line))),
                None => new.push(PlanLine { condition, ..line.clone() }),
            }
            check_plan_length(new.len())?;
        }
    }
    for line in &new {
        planner.make_way(&mut earlier, line);
    }
    earlier.extend(new);
    earlier.sort_by_key(PlanLine::is_unconditional);
    check_plan_length(earlier.len())?;
    Ok(earlier)
}

/// Nobody can be asked what a condition means when its turn comes.
fn check_spelling(view: &View, line: &PlanLine) -> Result<(), Unclear> {
    for step in line.condition.iter().filter_map(|foreseen| foreseen.step.as_ref()) {
        let unclear = |why| Unclear { word: step.text().to_owned(), why, spellings: Vec::new() };
        if step.is_shorthand() {
            return Err(unclear(Why::NotAMove));
        }
        if step.has_two_pieces(&view.rules.variant) {
            return Err(unclear(Why::TwoPieces));
        }
    }
    view.check_spelling(&line.moves().cloned().collect::<Vec<_>>())
}

fn has_same_tries(first: &PlanLine, second: &PlanLine) -> bool {
    first.tries.iter().flatten().map(Written::text).eq(second.tries.iter().flatten().map(Written::text))
}

fn as_read(line: &PlanLine) -> String {
    let numbered = |number: Option<u32>, moves: &str| match number {
        Some(number) => format!("{number}.{moves}"),
        None => moves.to_owned(),
    };
    let mut condition = Vec::new();
    for foreseen in &line.condition {
        condition.push(numbered(foreseen.number, foreseen.step.as_ref().map_or("…", Written::text)));
    }
    let tries: Vec<&str> = line.tries.iter().flatten().map(Written::text).collect();
    format!("{}: {}", condition.join(" "), numbered(line.turn, &tries.join(", ")))
}

struct Planner<'a> {
    view: &'a View,
    coming: ComingTurn,
    foresight: Foresight,
}

impl Planner<'_> {
    fn is_same(&self, first: &[Foreseen], second: &[Foreseen]) -> bool {
        let is_same_step = |(first, second): (&Foreseen, &Foreseen)| match (&first.step, &second.step) {
            (Some(first), Some(second)) => self.foresight.is_same_move(first, second),
            (first, second) => first == second,
        };
        first.len() == second.len() && first.iter().zip(second).all(is_same_step)
    }

    /// A new line replaces the one with its condition. With another answer, the lines that went on from it go too.
    fn make_way(&self, plan: &mut Vec<PlanLine>, line: &PlanLine) {
        let Some(index) = plan.iter().position(|old| self.is_same(&old.condition, &line.condition)) else { return };
        if !has_same_tries(&plan.remove(index), line) {
            let goes_on = |old: &PlanLine| {
                old.condition.get(..line.condition.len()).is_some_and(|start| self.is_same(start, &line.condition))
            };
            plan.retain(|old| !goes_on(old));
        }
    }

    /// Where a turn has several steps, only numbers tell at which of a condition's steps the next turn begins.
    fn has_one_step_a_turn(&self) -> bool {
        self.view.rules.series == Series::Single && !self.view.rules.avalanche
    }

    /// The number of the turn that the tries of a line in the plan are for.
    fn turn_of(&self, line: &PlanLine) -> i64 {
        let begins_turn =
            |later: &&Foreseen| self.has_one_step_a_turn() || later.number.is_some() || later.step.is_none();
        let later_turns = line.condition.iter().skip(1).filter(begins_turn).count() as i64;
        line.turn.map_or(i64::from(self.coming.number) + later_turns, i64::from)
    }

    /// By a typed line's numbers: how many turns are released before the first that it names.
    fn turns_before(&self, line: &PlanLine) -> Option<i64> {
        let known_steps = if self.has_one_step_a_turn() { line.condition.len() } else { 1 };
        let mut counts = Vec::new();
        for (place, foreseen) in (0..).zip(line.condition.iter().take(known_steps)) {
            if let Some(number) = foreseen.number {
                counts.push(i64::from(number) - place - self.coming.released?);
            }
        }
        if known_steps == line.condition.len()
            && let Some(turn) = line.turn
        {
            counts.push(i64::from(turn) - (known_steps as i64 - 1) - i64::from(self.coming.number));
        }
        let first = counts.first().copied().unwrap_or(0);
        (first >= 0 && counts.iter().all(|&count| count == first)).then_some(first)
    }

    /// The conditions that come before a typed line's own. A line for a later turn goes on from the nearest line above
    /// it for the turn before, or else from the plan's only answer on that turn.
    fn leads_to(
        &self,
        line: &PlanLine,
        above: &[PlanLine],
        earlier: &[PlanLine],
    ) -> Result<Vec<Vec<Foreseen>>, Complaint> {
        let misfit = || {
            let problem = Problem::PlanNumbers { number: self.coming.number, released: self.coming.releases() };
            problem.about(&as_read(line))
        };
        let before = self.turns_before(line).ok_or_else(misfit)?;
        if before == 0 {
            return Ok(vec![Vec::new()]);
        }
        let is_for_turn_before = |other: &&PlanLine| self.turn_of(other) == i64::from(self.coming.number) + before - 1;
        let parents: Vec<&PlanLine> = match above.iter().rposition(|other| is_for_turn_before(&other)) {
            Some(nearest) => {
                // The alternatives of one line stand together, with the same tries.
                let is_alternative =
                    |other: &&PlanLine| is_for_turn_before(other) && other.tries == above[nearest].tries;
                above[..=nearest].iter().rev().take_while(is_alternative).collect()
            }
            None => earlier.iter().filter(is_for_turn_before).collect(),
        };
        match parents.first() {
            Some(first) if parents.iter().all(|parent| has_same_tries(parent, first)) => {
                Ok(parents.iter().map(|parent| parent.condition.clone()).collect())
            }
            _ => Err(misfit()),
        }
    }
}
