//! A particle filter: a sample of the true positions, for when too many turns are hidden to list them all.
//!
//! The sample is carried from turn to turn. What the player is told kills the positions that disagree, and the rest
//! multiply. When few are left, dead ones are repaired by moving the opponent's pieces about until they agree. So the
//! sample never dies, and with an umpire each position has the right number of pieces; but a repaired one need not be
//! reachable by legal moves.

use fastrand::Rng;

use super::forcing::{drop_lost_castlings, end_turn_of, force_step, force_turn, is_indispensable, is_pawn_rank};
use super::{Calls, Due, Judged, PlayState, Rules, SeenTurn, Series, View};
use crate::board::{Cell, Cells, Kind, Reason, Step};

/// Older turns are passed with a smaller sample: what matters of them is soon overlaid by later moves.
const RECENT_TURNS: usize = 8;
const OLD_SAMPLE: usize = 110;
/// All positions of one sample soon descend from one guess, and share its errors. So a large one is made of families
/// that are carried apart, each at least this large.
const FAMILY: usize = 100;
const MOST_FAMILIES: usize = 4;
/// With fewer survivors than this, dead positions are repaired.
const FEWEST: usize = 16;
const REPAIR_STEPS: usize = 200;
/// The cost of a position that could not arise at all.
const IMPOSSIBLE: usize = 100;

struct Filter<'a> {
    view: &'a View,
    rules: &'a Rules,
    rng: Rng,
}

/// About `count` positions, each as often as it is likely.
pub(crate) fn sample(view: &View, count: usize) -> Vec<PlayState> {
    let mut filter = Filter { view, rules: &view.rules, rng: view.rng() };
    let families = (count / FAMILY).clamp(1, MOST_FAMILIES);
    let mut states = Vec::new();
    for _ in 0..families {
        // Each family counts the same, however many of it are left.
        let family = family(&mut filter, count / families);
        let size = if families == 1 { family.len() } else { count / families };
        states.extend(family.iter().cycle().take(size).cloned());
    }
    states
}

fn family(filter: &mut Filter, count: usize) -> Vec<PlayState> {
    let view = filter.view;
    let (start, later) = view.known();
    let mut states = vec![start];
    let mut last_hidden: Option<&SeenTurn> = None;
    for (index, seen) in later.iter().enumerate() {
        if seen.hidden {
            let wanted = if later.len() - index <= RECENT_TURNS { count } else { count.min(OLD_SAMPLE) };
            states = filter.pass_hidden_turn(&states, seen, wanted);
            last_hidden = Some(seen);
        } else {
            let is_in_progress = index + 1 == later.len() && (view.due.is_some() || view.over);
            let own = OwnTurn { tries: &seen.turn.tries, is_in_progress, checks: last_hidden.map(|seen| &seen.calls) };
            states = filter.pass_own_turn(states, &own);
        }
    }
    states
}

/// What the player learnt in one of their own turns.
struct OwnTurn<'a> {
    tries: &'a [Judged],
    is_in_progress: bool,
    /// What the umpire called at its start.
    checks: Option<&'a Calls>,
}

impl Filter<'_> {
    fn pass_hidden_turn(&mut self, states: &[PlayState], seen: &SeenTurn, wanted: usize) -> Vec<PlayState> {
        let (mut next, first) = (Vec::with_capacity(wanted), self.rng.usize(..states.len()));
        for (attempt, state) in states.iter().cycle().skip(first).take(2 * wanted).enumerate() {
            let is_hopeless = attempt == states.len().max(FEWEST) && next.is_empty();
            if next.len() == wanted || is_hopeless {
                break;
            }
            next.extend(self.play_turn(state, seen));
        }
        // The next own turn repairs these.
        for state in states.iter().cycle().skip(first).take(FEWEST.saturating_sub(next.len())) {
            next.push(force_turn(self.rules, state, seen, &mut self.rng));
        }
        next
    }

    /// A random turn of the opponent's that gives the calls which were made.
    fn play_turn(&mut self, before: &PlayState, seen: &SeenTurn) -> Option<PlayState> {
        let (mut state, mut calls) = (before.clone(), Calls::default());
        while state.mover() == seen.turn.side {
            let mut steps = self.candidates(&state, seen, calls.captures.len());
            (state, calls) = loop {
                if steps.is_empty() {
                    return None;
                }
                let step = steps.swap_remove(self.rng.usize(..steps.len()));
                let (mut after, mut so_far) = (state.clone(), calls.clone());
                so_far.extend(&after.apply_and_call(self.rules, step));
                let is_over = after.mover() != seen.turn.side;
                let fits = if is_over {
                    so_far == seen.calls && seen.push().is_none_or(|push| push == step)
                } else {
                    seen.calls.captures.starts_with(&so_far.captures)
                };
                if fits && goes_on(&mut after) {
                    break (after, so_far);
                }
            };
        }
        Some(state)
    }

    fn candidates(&mut self, state: &PlayState, seen: &SeenTurn, captures_made: usize) -> Vec<Step> {
        let mut steps = state.legal_steps(self.rules);
        let (variant, position) = (&self.rules.variant, &state.position);
        let victim = |step: &Step| Some(variant.grid().square(position.victim(position.read(variant, *step)?)?));
        let is_last_move = matches!(state.due, Due::Move { number, of } if number == of);
        let captures: Vec<Step> = steps.iter().copied().filter(|step| victim(step).is_some()).collect();
        match seen.calls.captures.get(captures_made) {
            _ if state.due == Due::Push => steps.retain(|&step| Some(step) == seen.push()),
            // Players try their captures first.
            _ if !self.rules.umpire && !captures.is_empty() && self.rng.u8(..10) < self.greed() => return captures,
            _ if !self.rules.umpire => {}
            Some(&square)
                if is_last_move || self.rng.bool() && captures.iter().any(|step| victim(step) == Some(square)) =>
            {
                steps.retain(|step| victim(step) == Some(square));
            }
            Some(&square) => steps.retain(|step| victim(step).is_none_or(|taken| taken == square)),
            None => steps.retain(|step| victim(step).is_none()),
        }
        steps
    }

    /// How many times in ten the opponent takes what they can. In a series, nothing is taken back in between.
    fn greed(&self) -> u8 {
        if self.rules.series == Series::Progressive { 9 } else { 4 }
    }

    fn pass_own_turn(&mut self, states: Vec<PlayState>, own: &OwnTurn) -> Vec<PlayState> {
        let (mut alive, mut dead) = (Vec::new(), Vec::new());
        for state in states {
            match self.replay(&state, own, 1) {
                (0, after) => alive.push(after),
                _ => dead.push(state),
            }
        }
        if dead.is_empty() {
            return alive;
        }
        let mut nearest = Vec::new();
        for _ in alive.len()..FEWEST {
            let broken = &dead[self.rng.usize(..dead.len())];
            match self.repair(broken, own) {
                (0, after) => alive.push(after),
                (cost, after) => nearest.push((cost, after)),
            }
        }
        if alive.is_empty() {
            nearest.sort_by_key(|(cost, _)| *cost);
            alive.extend(nearest.into_iter().take(FEWEST / 2).map(|(_, state)| state));
        }
        alive
    }

    /// Plays the own turn in one position, by force if need be. Returns in how many points that disagrees with what
    /// happened, counting up to `enough`, and the position after it.
    fn replay(&self, before: &PlayState, own: &OwnTurn, enough: usize) -> (usize, PlayState) {
        let (mut state, us, rules) = (before.clone(), self.view.side, self.rules);
        let mut cost = if state.position.in_check(&rules.variant, !us) { IMPOSSIBLE } else { 0 };
        if let Some(called) = own.checks
            && rules.umpire
        {
            cost += usize::from(state.checks_on(rules, us) != called.checks);
        }
        for judged in own.tries {
            if cost >= enough {
                return (cost, state);
            }
            let is_legal =
                state.mover() == us && state.is_legal(rules, judged.step) && !takes_king(rules, &state, judged.step);
            cost += usize::from(is_legal != judged.accepted);
            if judged.accepted && is_legal && (!rules.umpire || takes_as_called(rules, &state, judged)) {
                cost += usize::from(state.apply_and_call(rules, judged.step).checks != judged.calls.checks);
                cost += usize::from(!goes_on(&mut state) && !self.view.over);
            } else if judged.accepted {
                cost += 2;
                force_step(rules, &mut state, us, judged);
            }
        }
        if !own.is_in_progress {
            if state.mover() == us || cost > 0 {
                cost += usize::from(state.mover() == us);
                end_turn_of(rules, &mut state, us);
            }
        } else if let Some(due) = self.view.due {
            cost += usize::from(self.view.pawn_captures.is_some_and(|any| any != state.has_pawn_captures(rules)));
            if state.mover() != us || state.due != due || state.ending.is_some() {
                cost += 1;
                state.position.side = us;
                state.restart(due);
            }
        }
        (cost, state)
    }

    /// Keeps each random change that does not make matters worse.
    fn repair(&mut self, broken: &PlayState, own: &OwnTurn) -> (usize, PlayState) {
        let mut best = broken.clone();
        best.restart(best.due);
        let mut outcome = self.replay(&best, own, usize::MAX);
        for _ in 0..REPAIR_STEPS {
            if outcome.0 == 0 {
                break;
            }
            let mut changed = best.clone();
            self.change(&mut changed, own);
            let tried = self.replay(&changed, own, outcome.0 + 1);
            // Most changes that mend nothing are dropped, so that what was known of the other pieces is kept.
            if tried.0 < outcome.0 || tried.0 == outcome.0 && self.rng.u8(..8) == 0 {
                (best, outcome) = (changed, tried);
            }
        }
        outcome
    }

    /// Moves one of the opponent's pieces elsewhere, often onto a square that the turn's tries name.
    fn change(&mut self, state: &mut PlayState, own: &OwnTurn) {
        let (us, board, variant) = (self.view.side, &mut state.position.board, &self.rules.variant);
        let grid = variant.grid();
        let cells_of =
            |judged: &Judged| Some([grid.cell(judged.step.squares()?[0])?, grid.cell(judged.step.squares()?[1])?]);
        let named = self.rng.choice(own.tries).and_then(|judged| Some((judged, cells_of(judged)?)));
        if let Some((judged, [from, _])) = named
            && judged.step.is_move()
            && !self.rules.umpire
            && self.rng.u8(..4) == 0
        {
            // Without an umpire, the player's own piece may or may not have been taken, and so may one of theirs.
            match (judged.step, judged.piece) {
                (Step::Drop(kind, _), _) if judged.accepted => board.add_to_hand(kind.of(us)),
                (Step::Drop(kind, _), _) => board.take_from_hand(kind.of(us)),
                _ if is_indispensable(variant, board, from) => {}
                (_, Some(kind)) if judged.accepted && kind != variant.king() => board.put(from, kind.of(us)),
                _ => board.remove(from),
            }
        } else {
            let theirs: Vec<Cell> = board.side(!us).iter().collect();
            let anywhere = grid.at(self.rng.u8(..grid.files), self.rng.u8(..grid.ranks));
            let mut to = match named {
                Some((_, [_, to])) if self.rng.u8(..3) == 0 => to,
                _ => anywhere,
            };
            let Some(from) = self.rng.choice(theirs) else { return };
            let kind = board.kind_on(from);
            if kind == Kind::PAWN
                && variant.pawns(!us).only_step_straight()
                && grid.file(to).abs_diff(grid.file(from)) > 1
            {
                to = grid.at(grid.file(from), grid.rank(to));
            }
            if board.at(to).is_none() && (kind != Kind::PAWN || is_pawn_rank(grid, to)) {
                board.shift(from, to, kind.of(!us));
            }
        }
        drop_lost_castlings(self.rules, state);
        state.position.en_passant = Cells::NONE;
    }
}

fn takes_king(rules: &Rules, state: &PlayState, step: Step) -> bool {
    let (variant, position) = (&rules.variant, &state.position);
    let king = variant.royal(&position.board, !position.side);
    king.is_some_and(|king| position.read(variant, step).is_some_and(|m| m.to == king))
}

fn takes_as_called(rules: &Rules, state: &PlayState, judged: &Judged) -> bool {
    let calls = state.captures_by(rules, judged.step);
    calls.captures == judged.calls.captures && calls.in_hand == judged.calls.in_hand
}

/// Whether play can go on. A sample's past is partly made up, so a draw by its past says nothing.
fn goes_on(state: &mut PlayState) -> bool {
    if state.ending.is_some_and(|ending| matches!(ending.reason, Reason::Repetition | Reason::NoProgress)) {
        state.restart(state.due);
    }
    state.ending.is_none()
}
