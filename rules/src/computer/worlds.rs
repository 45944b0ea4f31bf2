//! The positions that the computer may be in, and how likely each is.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::judge::{Judge, World};
use super::search::Window;
use crate::board::Side;
use crate::play::{Belief, Due, Lag, Series, State, View, particles};

const LISTING_BUDGET: usize = 9000;
/// A hidden move that is so much worse than the best, in hundredths of a pawn, is less likely by a factor of e.
const SOFTNESS: f32 = 130.0;
/// However bad it is, it keeps this share of the best one's weight.
const LEAST_WEIGHT: f32 = 0.025;

/// At most `most` worlds, whose weights add up to one.
pub(super) fn worlds(judge: &mut Judge, view: &View, most: usize, rng: &mut Rng) -> Vec<World> {
    let mut weighted = distinct(states(view, most));
    if view.rules.lag != Lag::Infinity && weighted.len() > 1 {
        weigh_by_merit(judge, view, &mut weighted);
    }
    let total: f32 = weighted.iter().map(|(_, weight)| weight).sum();
    if weighted.len() <= most {
        return weighted.into_iter().map(|(state, weight)| judge.world(state, weight / total)).collect();
    }
    // Draws at even steps through the weights, so that no likely world is missed.
    rng.shuffle(&mut weighted);
    let (mut worlds, mut credit) = (Vec::new(), rng.f32());
    for (state, weight) in weighted {
        credit += weight / total * most as f32;
        if credit >= 1.0 {
            worlds.push(judge.world(state, credit.floor() / most as f32));
            credit = credit.fract();
        }
    }
    worlds
}

fn states(view: &View, most: usize) -> Vec<State> {
    let is_short = view.hidden_turns().count() <= 3 && view.rules.series != Series::Progressive;
    let mut states: Vec<State> = match is_short {
        true => Belief::new(view, LISTING_BUDGET).worlds.into_iter().map(|world| world.state).collect(),
        false => Vec::new(),
    };
    if states.len() < most && view.hidden_turns().count() > 1 || states.is_empty() {
        states.extend(particles::sample(view, 3 * most));
    }
    // A sample that could not be repaired may hold anything.
    let variant = &view.rules.variant;
    states.retain(|state| {
        let has_kings = Side::BOTH.iter().all(|&side| state.position.board.king(side).is_some());
        has_kings && (state.due == Due::Push || !state.position.in_check(variant, !state.mover()))
    });
    states
}

/// A position that a sample holds often is likelier, but less so than the sample says: opponents do not play at random.
fn distinct(states: Vec<State>) -> Vec<(State, f32)> {
    let mut counted: BTreeMap<u64, (State, f32)> = BTreeMap::new();
    for state in states {
        counted.entry(state.position.key()).or_insert((state, 0.0)).1 += 1.0;
    }
    counted.into_values().map(|(state, count)| (state, count.powf(0.7))).collect()
}

/// An opponent is likelier to have played what was good for them.
fn weigh_by_merit(judge: &mut Judge, view: &View, weighted: &mut [(State, f32)]) {
    let depth = if weighted.len() < 100 && judge.search.nodes_left > 200_000 { 3 } else { 0 };
    let mut scores = Vec::new();
    for (state, _) in weighted.iter() {
        let (position, sign) = (&state.position, if state.mover() == view.side { 1 } else { -1 });
        let searched =
            if state.due == Due::Push { None } else { judge.search.search(position, depth, Window::FULL).ok() };
        scores.push((sign * searched.unwrap_or_else(|| judge.search.evaluator.score(position))).clamp(-2500, 2500));
    }
    let (worst, softness) =
        (scores.iter().copied().min().unwrap_or(0), SOFTNESS * view.hidden_turns().count().max(1) as f32);
    for ((_, weight), score) in weighted.iter_mut().zip(scores) {
        *weight *= ((worst - score) as f32 / softness).exp() + LEAST_WEIGHT;
    }
}
