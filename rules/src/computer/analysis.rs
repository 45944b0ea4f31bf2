//! Spending a budget of nodes on one view: all steps are scanned cheaply, and those that could head the list are
//! looked at ever more deeply.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::forecast::forecast;
use super::guesses::Guess;
use super::judge::{Judge, Verdict};
use super::order::{self, Candidate, Ordered};
use super::search::{Search, Spent};
use super::series::RestOfTurn;
use super::worlds::{World, worlds};
use super::worth::{PAWNS_SCALE, worth};
use crate::board::Step;
use crate::play::{Due, Lag, Series, State, View};

/// With a first verdict this far from even, the game is as good as over, and a step gets only this part of the budget.
const DECIDED: f32 = 1.0;
const PART_WHEN_DECIDED: u64 = 4;
const MOST_NODES_IN_THE_DARK: u64 = 200_000;
const GUILE_AT_LONG_LAGS: f32 = 0.85;

/// How hard to think.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub nodes: u64,
    /// In moves, after the step itself.
    pub depth: i32,
    /// How much worse than the best a step may be and still be chosen, in [`super::worth::worth`].
    pub whim: f32,
    /// How far it counts on the opponent's being blind, from 0 to 1.
    pub guile: f32,
    /// Under lag it plays as if it led by so much more, since the better player should shun an even gamble.
    pub confidence: i32,
}

pub(super) struct Analysis<'a> {
    view: &'a View,
    judge: Judge<'a>,
    worlds: Vec<World>,
    pub weights: Vec<f32>,
    pub candidates: Vec<Candidate>,
}

/// How many worlds can be scanned, with half of the budget left over.
fn worlds_within(view: &View, budget: Budget) -> usize {
    // A world has about four moves for each file.
    let moves = u64::from(view.rules.variant.start().files()) * 4;
    let (nodes_a_move, fewest) = match (view.rules.series, view.rules.lag) {
        (Series::Single, Lag::Turns(1)) => (90, 100),
        (Series::Single, Lag::Infinity) => (60, 12),
        (Series::Single, _) => (5 * moves, 12),
        (Series::Doublemove, _) => (150, 4),
        (Series::Progressive, _) => (500, 3),
    };
    ((budget.nodes / (moves * nodes_a_move)) as usize).clamp(fewest, 600)
}

fn is_planned(view: &View) -> bool {
    view.rules.series != Series::Single && view.rules.lag != Lag::OPEN
}

impl<'a> Analysis<'a> {
    /// `truth` is added as a last world without weight, and the steps `also` are looked at as deeply as the best.
    pub fn new(view: &'a View, budget: Budget, rng: &mut Rng, truth: Option<State>, also: &[Step]) -> Analysis<'a> {
        // With nothing known, more thought brings little.
        let most_nodes = if view.rules.lag == Lag::Infinity { MOST_NODES_IN_THE_DARK } else { u64::MAX };
        let budget = Budget { nodes: budget.nodes.min(most_nodes), ..budget };
        let mut search = Search::new(&view.rules.variant, budget.nodes);
        let mut worlds = worlds(&mut search, view, worlds_within(view, budget), budget.nodes / 6, rng);
        worlds.extend(truth.map(|state| World::new(&search, Guess::new(&search, state, 0.0))));
        let weights = worlds.iter().map(|world| world.weight).collect();
        let mut shown = view.known().0.position;
        shown.board = view.board();
        let confidence = if view.rules.lag == Lag::OPEN { 0 } else { budget.confidence };
        // The longer the lag, the less a forecast knows of what they have seen.
        let guile = if view.rules.lag == Lag::Turns(1) { budget.guile } else { budget.guile * GUILE_AT_LONG_LAGS };
        let judge = Judge { rules: &view.rules, search, guile, confidence, shown, mates: Vec::new() };
        let mut analysis = Analysis { view, judge, worlds, weights, candidates: Vec::new() };
        // These are finished whatever they cost, since a list needs a verdict on every step.
        let _ = analysis.study_the_opponent(budget);
        analysis.scan(budget.whim * analysis.steepness(), rng);

        let is_decided = analysis.expected(&analysis.order().outcomes).abs() > DECIDED;
        analysis.judge.search.limit = if is_decided { budget.nodes / PART_WHEN_DECIDED } else { budget.nodes };
        // In a guessed position, a deep line is about a game that is not being played.
        let useful = match view.rules.lag {
            _ if analysis.candidates.len() == 1 => 0,
            Lag::OPEN if view.rules.series != Series::Single => 9,
            _ if view.rules.series != Series::Single => 3,
            Lag::Turns(0 | 1) => 40,
            Lag::Turns(_) => 3,
            Lag::Infinity if analysis.worlds.len() <= 24 => 3,
            Lag::Infinity => 1,
        };
        let is_plain_chess =
            view.rules.lag == Lag::OPEN && view.rules.series == Series::Single && !view.rules.avalanche;
        let _ = match budget.depth.min(useful) {
            deepest if is_plain_chess && analysis.worlds.len() == 1 => analysis.deepen_the_best(deepest, budget.whim),
            deepest => analysis.deepen(deepest, also),
        };
        analysis
    }

    /// Works out what the opponent will do in each world, whatever we do.
    fn study_the_opponent(&mut self, budget: Budget) -> Result<(), Spent> {
        let (rules, judge) = (&self.view.rules, &mut self.judge);
        if is_planned(self.view) {
            let width = if budget.depth == 0 { 2 } else { 4 };
            for world in &mut self.worlds {
                let length = RestOfTurn::of(rules, &world.state, self.view.side).answer;
                world.intents = judge.search.intents(&world.picture, length, width)?;
            }
            let share = judge.search.nodes + budget.nodes / 4;
            for world in self.worlds.iter().filter(|world| world.weight > 0.0) {
                if judge.search.nodes < share {
                    judge.seek_mates(world, 1 + budget.nodes as usize / 8000)?;
                }
            }
        } else if matches!(rules.lag, Lag::Turns(1..)) && !rules.avalanche && budget.guile > 0.0 {
            let least_weight = 0.15 / self.worlds.len() as f32;
            for world in &mut self.worlds {
                let is_affordable = world.weight > least_weight && judge.search.nodes < budget.nodes * 2 / 3;
                if is_affordable || world.weight == 0.0 {
                    judge.search.recall(&world.state.seen);
                    world.forecast = Some(forecast(&mut judge.search, &world.state.position)?);
                }
            }
        }
        Ok(())
    }

    /// What a pawn is worth here, beside in an even game. Far ahead, a full whim would drown all progress.
    fn steepness(&self) -> f32 {
        let lead: f32 = self.worlds.iter().map(|world| world.weight * world.lead as f32).sum();
        let lead = lead as i32 + self.judge.confidence;
        (worth(lead + 50) - worth(lead - 50)) / (worth(50) - worth(-50))
    }

    fn scan(&mut self, whim: f32, rng: &mut Rng) {
        let view = self.view;
        let mut by_step: BTreeMap<Step, Vec<(usize, Verdict)>> = BTreeMap::new();
        for (index, World { state, .. }) in self.worlds.iter().enumerate() {
            if state.mover() == view.side && view.due.is_some_and(|due| is_same_kind(due, state.due)) {
                for step in state.legal_steps(&view.rules) {
                    by_step.entry(step).or_default().push((index, Verdict { worth: 0.0, score: None }));
                }
            }
        }
        for (step, verdicts) in by_step {
            self.candidates.push(Candidate { step, verdicts, effort: -1, whim: whim * rng.f32() });
            let _ = self.look_again(self.candidates.len() - 1, 0);
        }
    }

    fn deepen(&mut self, deepest: i32, also: &[Step]) -> Result<(), Spent> {
        for effort in 1..=deepest {
            // Each round costs more than all before it, and half a round is of little use.
            if effort > 1 && self.judge.search.nodes > self.judge.search.limit / 3 * 2 {
                break;
            }
            let before: Vec<Vec<(usize, Verdict)>> =
                self.candidates.iter().map(|candidate| candidate.verdicts.clone()).collect();
            // A deeper look may spoil a step, and bring up one that has not had it yet.
            loop {
                let mut due = self.contenders(effort);
                due.extend((0..self.candidates.len()).filter(|&index| also.contains(&self.candidates[index].step)));
                due.retain(|&index| self.candidates[index].effort < effort);
                if due.is_empty() {
                    break;
                }
                let looked = due.into_iter().try_for_each(|index| self.look_again(index, effort));
                self.carry_drift_over(effort, &before);
                looked?;
            }
        }
        Ok(())
    }

    /// A deeper look changes all steps in a world in much the same way. Without this, a step could win merely because
    /// it has not had that look.
    fn carry_drift_over(&mut self, effort: i32, before: &[Vec<(usize, Verdict)>]) {
        let mut changes = vec![Vec::new(); self.worlds.len()];
        for (candidate, old) in self.candidates.iter().zip(before).filter(|(candidate, _)| candidate.effort >= effort) {
            for ((world, new), (_, old)) in candidate.verdicts.iter().zip(old).filter(|(_, old)| old.1.score.is_some())
            {
                changes[*world].push(new.worth - old.worth);
            }
        }
        changes.iter_mut().for_each(|changes| changes.sort_by(f32::total_cmp));
        for (candidate, old) in
            self.candidates.iter_mut().zip(before).filter(|(candidate, _)| candidate.effort < effort)
        {
            for ((world, stale), (_, old)) in
                candidate.verdicts.iter_mut().zip(old).filter(|(_, old)| old.1.score.is_some())
            {
                let changes = &changes[*world];
                stale.worth = old.worth + changes.get(changes.len().saturating_sub(1) / 2).unwrap_or(&0.0);
            }
        }
    }

    /// With one world, it is enough to know of most steps that they are worse than the best.
    fn deepen_the_best(&mut self, deepest: i32, whim: f32) -> Result<(), Spent> {
        const EXACT_UP_TO: i32 = 2;
        self.deepen(deepest.min(EXACT_UP_TO), &[])?;
        let slack = (whim * PAWNS_SCALE) as i32;
        for effort in EXACT_UP_TO + 1..=deepest {
            let order = self.order().list;
            let Some((&leader, others)) = order.split_first() else { break };
            self.look_again(leader, effort)?;
            let mut best = self.candidates[leader].verdicts[0].1;
            // Should the budget run out, no step must win merely because it was not looked at as deeply.
            for (place, &index) in others.iter().enumerate() {
                let verdict = &mut self.candidates[index].verdicts[0].1;
                verdict.worth = verdict.worth.min(best.worth - whim - 0.001 * (place + 1) as f32);
            }
            for (place, &index) in others.iter().enumerate() {
                let reduction = i32::from(place > 2) + i32::from(place > 8 && effort > 5);
                let bar = best.score.unwrap_or(0) - slack;
                if !self.judge.falls_short(&self.worlds[0], self.candidates[index].step, effort - reduction, bar)? {
                    self.look_again(index, effort)?;
                    let verdict = self.candidates[index].verdicts[0].1;
                    best = if verdict.worth > best.worth { verdict } else { best };
                }
            }
        }
        Ok(())
    }

    /// The steps of the list, and the next best until each world has, on average, a few of them.
    fn contenders(&self, effort: i32) -> Vec<usize> {
        let per_world = match effort {
            ..=4 if self.worlds.len() <= 2 => f32::MAX,
            _ if is_planned(self.view) => 6.0,
            1 if self.worlds.len() > 150 => 8.0,
            1 => 12.0,
            2 if self.worlds.len() > 150 => 5.0,
            2 => 7.0,
            3 => 5.0,
            _ => 4.0,
        };
        let Ordered { list, needed, .. } = self.order();
        let (mut chosen, mut covered) = (Vec::new(), 0.0);
        for (place, index) in list.into_iter().enumerate() {
            if place >= needed && covered >= per_world {
                break;
            }
            covered += self.candidates[index].chance(&self.weights);
            chosen.push(index);
        }
        chosen
    }

    fn look_again(&mut self, index: usize, effort: i32) -> Result<(), Spent> {
        let candidate = &self.candidates[index];
        if candidate.effort >= effort {
            return Ok(());
        }
        let mut verdicts = Vec::new();
        if is_planned(self.view) {
            let worlds: Vec<&World> = candidate.verdicts.iter().map(|&(world, _)| &self.worlds[world]).collect();
            verdicts = self.judge.planned(&worlds, candidate.step, effort)?;
        } else {
            for &(world, earlier) in &candidate.verdicts {
                // An unlikely world is not worth as much of a look.
                let is_unlikely = self.weights[world] * (self.worlds.len() as f32) < 0.4 && self.weights[world] > 0.0;
                let effort = effort - if is_unlikely && effort > 2 { 2 } else { 0 };
                verdicts.push(self.judge.step(&self.worlds[world], candidate.step, effort, earlier.score)?);
            }
        }
        let candidate = &mut self.candidates[index];
        candidate.effort = effort;
        for ((_, old), new) in candidate.verdicts.iter_mut().zip(verdicts) {
            *old = new;
        }
        Ok(())
    }

    pub fn order(&self) -> Ordered {
        order::best_list(&self.candidates, &self.weights)
    }

    pub fn expected(&self, outcomes: &[f32]) -> f32 {
        self.weights.iter().zip(outcomes).map(|(weight, outcome)| weight * outcome).sum()
    }

    pub fn nodes(&self) -> u64 {
        self.judge.search.nodes
    }
}

fn is_same_kind(a: Due, b: Due) -> bool {
    std::mem::discriminant(&a) == std::mem::discriminant(&b)
}
