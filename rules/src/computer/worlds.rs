//! The positions that the computer may be in, and how likely each is.

use fastrand::Rng;

use super::budget::usual_moves;
use super::fog;
use super::forecast::Forecast;
use super::guesses::{Guesser, WorldGuess, merged, thinned};
use super::playout::Intent;
use super::score::Window;
use super::search::Search;
use super::worth::softened;
use crate::board::Side;
use crate::play::{Belief, Due, Lag, PlayState, Series, View, particles};
use crate::position::Position;

/// So many hidden turns can be followed step by step. Past that, few guesses would agree with all that was told.
const MOST_FOLLOWED_TURNS: usize = 3;
/// Following several of them is given up at so many times the nodes that were meant for it, but not below this.
const OVERRUN: u64 = 4;
const LEAST_LIMIT: u64 = 50_000;
/// With fewer guesses left than this, a sample is added, and has this share of the weight.
const FEWEST_GUESSES: usize = 12;
const SAMPLES_SHARE: f32 = 0.3;
/// So many positions may be tried to list the possibilities.
const LISTING_BUDGET: usize = 9000;
/// The least and the most guesses that are carried through a hidden step.
const FEWEST_CARRIED: u64 = 6;
const MOST_CARRIED: u64 = 300;
/// A sample has so many positions for each world that is wanted.
const OVERSAMPLING: usize = 6;
/// Carrying one of them through one turn, with its repairs, takes about as long as so many nodes.
const NODES_A_PARTICLE: u64 = 15;
/// A position that a sample holds often is likelier, but only by this power of its count: opponents do not play at
/// random.
const COUNT_EXPONENT: f32 = 0.7;
/// In weighing a sample, no lead counts for more centipawns than this.
const LEAD_LIMIT: i32 = 2500;
/// In a sample, a hidden turn that is so much worse than the best, in centipawns, is less likely by a factor of e.
const SOFTNESS: f32 = 130.0;
/// However bad it is, it keeps this share of the best one's weight.
const LEAST_WEIGHT: f32 = 0.025;

/// One possible position.
pub(super) struct World {
    pub state: PlayState,
    pub weight: f32,
    /// Its static evaluation, for the side to move.
    pub lead: i32,
    /// The position as the opponent imagines it while we make this turn.
    pub picture: Position,
    /// With one move a turn: their replies to each of ours, if there were nodes enough.
    pub forecast: Option<Forecast>,
    /// While our push is due: the position before our move, to which the forecast then belongs.
    pub turn_start: Option<Position>,
    /// With several moves a turn: the turns that they are likely to try.
    pub intents: Vec<Intent>,
}

impl World {
    pub fn new(search: &Search, WorldGuess { state, picture, weight, turn_start, .. }: WorldGuess) -> World {
        let lead = search.evaluator.score(&state.position);
        World { state, weight, lead, picture, forecast: None, turn_start, intents: Vec::new() }
    }
}

/// At most `most` worlds, the likeliest first, whose weights add up to one. Following the hidden turns costs about
/// `nodes`.
pub(super) fn worlds(search: &mut Search, view: &View, most: usize, nodes: u64, rng: &mut Rng) -> Vec<World> {
    let (mut guesses, mut is_complete) = (Vec::new(), false);
    if view.rules.lag == Lag::Fog {
        (guesses, is_complete) = (fog::guesses(search, view, most, rng), true);
    } else if view.rules.lag != Lag::Infinity && view.hidden_turns().count() <= MOST_FOLLOWED_TURNS {
        // Where captures abound, the few guesses that are always carried can cost more than the whole step may.
        let is_long_lag = view.rules.series == Series::Single && view.hidden_turns().count() > 1;
        let limit = if is_long_lag { (OVERRUN * nodes).max(LEAST_LIMIT) } else { u64::MAX - search.nodes };
        let followed = search.within(limit, |search| {
            let most = guesses_within(view, nodes);
            let mut guesser = Guesser { search, view, rng, most, forecast_nodes: nodes, is_complete: true };
            Ok((guesser.guesses()?, guesser.is_complete))
        });
        (guesses, is_complete) = followed.unwrap_or_default();
        is_complete &= !guesses.is_empty();
    }
    if !is_complete && guesses.len() < FEWEST_GUESSES {
        let mut sample = sampled(search, view, most, rng);
        share_out(&mut guesses, 1.0 - SAMPLES_SHARE);
        share_out(&mut sample, SAMPLES_SHARE);
        guesses.extend(sample);
    }
    guesses = thinned(merged(guesses), most, rng);
    share_out(&mut guesses, 1.0);
    guesses.into_iter().map(|guess| World::new(search, guess)).collect()
}

/// How many guesses can be carried through each hidden step.
fn guesses_within(view: &View, nodes: u64) -> usize {
    let moves = usual_moves(view);
    let (steps_a_turn, nodes_a_move) = match view.rules.series {
        Series::Single => (1, 16),
        Series::Doublemove => (2, 8),
        Series::Progressive => (view.turns().len().max(1) as u64, 3),
    };
    // The first step starts from one position.
    let steps = (steps_a_turn * view.hidden_turns().count() as u64).saturating_sub(1).max(1);
    (nodes / (steps * moves * nodes_a_move)).clamp(FEWEST_CARRIED, MOST_CARRIED) as usize
}

fn share_out(guesses: &mut [WorldGuess], share: f32) {
    let total: f32 = guesses.iter().map(|guess| guess.weight).sum();
    let even = share / guesses.len() as f32;
    for guess in guesses {
        guess.weight = if total > 0.0 { guess.weight / total * share } else { even };
    }
}

fn sampled(search: &mut Search, view: &View, most: usize, rng: &mut Rng) -> Vec<WorldGuess> {
    let carried = (OVERSAMPLING * most).min(MOST_CARRIED as usize) * view.hidden_turns().count();
    search.overhead += NODES_A_PARTICLE * carried as u64;
    let mut guesses = merged(states(view, most).into_iter().map(|state| WorldGuess::new(search, state, 1.0)).collect());
    for guess in &mut guesses {
        guess.weight = guess.weight.powf(COUNT_EXPONENT);
    }
    if view.rules.lag != Lag::Infinity {
        // A listing of two hidden turns may have thousands, and each costs a search.
        guesses = thinned(guesses, OVERSAMPLING * most, rng);
        weigh_by_merit(search, view, &mut guesses);
    }
    guesses
}

fn states(view: &View, most: usize) -> Vec<PlayState> {
    let hidden_turns = view.hidden_turns().count();
    let mut states = Vec::new();
    if hidden_turns <= MOST_FOLLOWED_TURNS && view.rules.series != Series::Progressive {
        states.extend(Belief::new(view, LISTING_BUDGET).possibilities.into_iter().map(|possible| possible.state));
    }
    if states.is_empty() || (states.len() < most && hidden_turns > 1) {
        states.extend(particles::sample(view, OVERSAMPLING * most));
    }
    // A sample that could not be repaired may hold anything.
    let variant = &view.rules.variant;
    states.retain(|state| {
        let has_kings =
            Side::BOTH.iter().all(|&side| !variant.0.goals.is_royal[side] || state.position.board.king(side).is_some());
        has_kings && (state.due == Due::Push || !state.position.in_check(variant, !state.mover()))
    });
    states
}

/// An opponent is likelier to have played what was good for them.
fn weigh_by_merit(search: &mut Search, view: &View, guesses: &mut [WorldGuess]) {
    let mut scores = Vec::new();
    for WorldGuess { state, .. } in guesses.iter() {
        let (position, sign) = (&state.position, if state.mover() == view.side { 1 } else { -1 });
        let searched = if state.due == Due::Push { None } else { search.search(position, 0, Window::FULL).ok() };
        scores
            .push((sign * searched.unwrap_or_else(|| search.evaluator.score(position))).clamp(-LEAD_LIMIT, LEAD_LIMIT));
    }
    let worst = scores.iter().copied().min().unwrap_or(0);
    let softness = SOFTNESS * view.hidden_turns().count().max(1) as f32;
    for (guess, score) in guesses.iter_mut().zip(scores) {
        guess.weight *= softened(score - worst, softness) + LEAST_WEIGHT;
    }
}
