//! Following a few hidden turns step by step, each weighted by how likely an opponent is to choose it.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::forecast::forecast;
use super::habits::{Chooser, picture_of};
use super::score::Spent;
use super::search::Search;
use crate::board::{Kind, Move, Step};
use crate::play::fog_filter::resampled;
use crate::play::{Calls, Due, Lag, PlayState, SeenTurn, Series, View, lay_push};
use crate::position::Position;

/// The weight of the forecast of their reply. Their habits have the rest.
const FORECAST_SHARE: f32 = 0.7;
/// The chance that they promote a pushed pawn to the best piece, and to each other.
const BEST_PROMOTION: f32 = 0.85;
const UNDERPROMOTION: f32 = 0.05;

/// One way that the game may have gone.
#[derive(Clone)]
pub(super) struct WorldGuess {
    pub state: PlayState,
    /// The position as the opponent imagines it, with them to move.
    pub picture: Position,
    pub weight: f32,
    /// While our push is due: the position before our move, if it has been followed.
    pub turn_start: Option<Position>,
    /// If they are two moves behind: the picture that they would have if they were only one behind. It becomes their
    /// picture for their next move.
    fresher: Option<Position>,
    /// The umpire's calls so far in the hidden turn that is being followed.
    calls: Calls,
}

impl WorldGuess {
    /// A guess in which the opponent knows the true position.
    pub fn new(search: &Search, state: PlayState, weight: f32) -> WorldGuess {
        WorldGuess {
            picture: picture_of(search, &state.position),
            state,
            weight,
            turn_start: None,
            fresher: None,
            calls: Calls::default(),
        }
    }
}

pub(super) struct Guesser<'a, 'b> {
    pub search: &'a mut Search<'b>,
    pub view: &'a View,
    pub rng: &'a mut Rng,
    /// So many guesses are carried from one step to the next.
    pub most: usize,
    /// The forecast of their reply may take so many nodes.
    pub forecast_nodes: u64,
    /// No guess has been dropped for want of room.
    pub is_complete: bool,
}

impl Guesser<'_, '_> {
    pub fn guesses(&mut self) -> Result<Vec<WorldGuess>, Spent> {
        let view = self.view;
        let (state, later) = view.known();
        let mut first = WorldGuess::new(self.search, state, 1.0);
        first.picture = first.state.position.clone();
        let mut forecast_replies = BTreeMap::new();
        if let Some(index) = (view.turns().len() - later.len()).checked_sub(1)
            && !later.is_empty()
        {
            let (start, own) = (view.position_before(index), &view.turns()[index]);
            first.fresher = self.picture_before_last(index);
            self.imagine(&mut first, &start, own);
            forecast_replies = self.forecast_replies(&start, own);
        }
        let mut guesses = vec![first];
        for (index, seen) in later.iter().enumerate() {
            if seen.hidden {
                guesses = self.pass_hidden_turn(guesses, seen, &std::mem::take(&mut forecast_replies))?;
                continue;
            }
            let mut agreeing = Vec::new();
            for mut guess in guesses {
                let start = guess.state.position.clone();
                if view.agrees_with_own_turn(&mut guess.state, seen, index + 1 == later.len()) {
                    self.imagine(&mut guess, &start, seen);
                    guess.turn_start = (guess.state.due == Due::Push).then_some(start);
                    agreeing.push(guess);
                }
            }
            guesses = agreeing;
        }
        Ok(guesses)
    }

    fn is_two_moves_behind(&self) -> bool {
        let rules = &self.view.rules;
        rules.lag != Lag::Turns(1) && rules.series == Series::Single && !rules.avalanche
    }

    /// Sets their picture after our turn `own`, which began in `start`.
    fn imagine(&self, guess: &mut WorldGuess, start: &Position, own: &SeenTurn) {
        let fresh = self.picture_after(start, own);
        let older = guess.fresher.take();
        guess.fresher = self.is_two_moves_behind().then(|| fresh.clone());
        guess.picture = older.unwrap_or(fresh);
    }

    /// Their picture without our turn at that place and the one before it.
    fn picture_before_last(&self, place: usize) -> Option<Position> {
        if !self.is_two_moves_behind() {
            return None;
        }
        let earlier = place.checked_sub(2)?;
        let picture = picture_of(self.search, &self.view.position_before(earlier));
        self.carried_on(&picture, self.view.turns()[earlier + 1].turn.accepted().next()?.step)
    }

    /// Their picture after their own step. `None` if the step does not fit it, so that they learn that it was wrong.
    fn carried_on(&self, picture: &Position, step: Step) -> Option<Position> {
        let variant = self.search.variant;
        let after = picture.after(variant, picture.legal_move(variant, step)?);
        (!after.in_check(variant, after.side)).then(|| after.passed())
    }

    /// Their picture after our turn, of which they have been told only the push.
    fn picture_after(&self, start: &Position, own: &SeenTurn) -> Position {
        let mut start = start.clone();
        let (board, them) = (&mut start.board, !self.view.side);
        if let Some(Step::Push(push)) = own.push()
            && board.own(push.from, them) == Some(Kind::PAWN)
            && board.get(push.to).is_none()
        {
            lay_push(board, push, them);
        }
        picture_of(self.search, &start)
    }

    /// The chance of each reply to our turn, if that was a single move.
    fn forecast_replies(&mut self, start: &Position, own: &SeenTurn) -> BTreeMap<Move, f32> {
        let (rules, mut replies) = (&self.view.rules, BTreeMap::new());
        if let Some(m) = own.turn.accepted().next().and_then(|judged| start.read(&rules.variant, judged.step))
            && rules.lag == Lag::Turns(1)
            && rules.series == Series::Single
        {
            let found = self.search.within(self.forecast_nodes, |search| forecast(search, start));
            for reply in found.and_then(|mut forecast| forecast.remove(&m)).unwrap_or_default() {
                replies.insert(reply.answer, reply.chance);
            }
        }
        replies
    }

    fn pass_hidden_turn(
        &mut self,
        mut unfinished: Vec<WorldGuess>,
        seen: &SeenTurn,
        forecast: &BTreeMap<Move, f32>,
    ) -> Result<Vec<WorldGuess>, Spent> {
        let (rules, mut finished) = (&self.view.rules, Vec::new());
        while !unfinished.is_empty() {
            // A push is known, so it does not branch, and the guesses that wait for one are not thinned.
            let (pushing, moving): (Vec<WorldGuess>, Vec<WorldGuess>) =
                merged(unfinished).into_iter().partition(|guess| guess.state.due == Due::Push);
            self.is_complete &= moving.len() <= self.most;
            unfinished = Vec::new();
            for guess in pushing.into_iter().chain(thinned(moving, self.most, self.rng)) {
                for (step, chance) in self.steps(&guess, seen, forecast)? {
                    self.search.visit()?;
                    let mut next = guess.clone();
                    next.weight *= chance;
                    next.calls.extend(&next.state.apply_and_call(rules, step));
                    if next.state.ending.is_some() || !seen.calls.captures.starts_with(&next.calls.captures) {
                        continue;
                    }
                    if next.state.mover() == seen.turn.side {
                        next.picture =
                            self.carried_on(&guess.picture, step).unwrap_or_else(|| next.state.position.clone());
                        unfinished.push(next);
                    } else if std::mem::take(&mut next.calls) == seen.calls
                        && seen.push().is_none_or(|push| push == step)
                    {
                        next.fresher = guess.fresher.as_ref().and_then(|fresher| self.carried_on(fresher, step));
                        finished.push(next);
                    }
                }
            }
        }
        Ok(merged(finished))
    }

    /// Each step that they may make, with its chance.
    fn steps(
        &mut self,
        guess: &WorldGuess,
        seen: &SeenTurn,
        forecast: &BTreeMap<Move, f32>,
    ) -> Result<Vec<(Step, f32)>, Spent> {
        let (rules, truth) = (&self.view.rules, &guess.state.position);
        let Due::Move { number, of } = guess.state.due else {
            let chance = |step| match step {
                Step::Promote(kind) if self.search.evaluator.is_best_promotion(kind.of(truth.side)) => {
                    Some((step, BEST_PROMOTION))
                }
                Step::Promote(_) => Some((step, UNDERPROMOTION)),
                _ => (Some(step) == seen.push()).then_some((step, 1.0)),
            };
            return Ok(guess.state.legal_steps(rules).into_iter().filter_map(chance).collect());
        };
        let moves = truth.legal_moves(&rules.variant);
        let chooser = Chooser { truth, picture: &guess.picture, series: rules.series, later: of - number };
        let mut steps = Vec::new();
        for (&m, mut chance) in moves.iter().zip(chooser.chances(self.search, &moves)?) {
            if !forecast.is_empty() {
                chance += FORECAST_SHARE * (forecast.get(&m).unwrap_or(&0.0) - chance);
            }
            steps.push((rules.variant.step(truth.side, m), chance));
        }
        Ok(steps)
    }
}

/// One guess for each position, with the weights of all that reach it.
pub(super) fn merged(guesses: Vec<WorldGuess>) -> Vec<WorldGuess> {
    let (mut places, mut distinct) = (BTreeMap::new(), Vec::<WorldGuess>::new());
    for guess in guesses {
        let is_pushing = guess.state.due == Due::Push;
        let place = *places.entry((guess.state.position.key(), is_pushing)).or_insert(distinct.len());
        match distinct.get_mut(place) {
            Some(earlier) => earlier.weight += guess.weight,
            None => distinct.push(guess),
        }
    }
    distinct
}

/// At most `most`, the heaviest first.
pub(super) fn thinned(guesses: Vec<WorldGuess>, most: usize, rng: &mut Rng) -> Vec<WorldGuess> {
    let weighted = guesses.into_iter().map(|guess| {
        let weight = guess.weight;
        (guess, weight)
    });
    resampled(weighted.collect(), most, rng).into_iter().map(|(guess, weight)| WorldGuess { weight, ..guess }).collect()
}
