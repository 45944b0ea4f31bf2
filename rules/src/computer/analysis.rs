//! Spending a budget of nodes on one view: all steps are scanned cheaply, and those that could head the list are
//! looked at ever more deeply.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::judge::{Judge, Verdict, World};
use super::order::{self, Candidate, Ordered};
use super::search::{Search, Spent};
use super::worlds::worlds;
use crate::board::Step;
use crate::play::{Due, Lag, Series, State, View};

/// How hard to think.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub nodes: u64,
    /// In moves, after the step itself.
    pub depth: i32,
    /// How much worse than the best a step may be and still be chosen, in [`super::judge::worth`].
    pub whim: f32,
}

pub(super) struct Analysis<'a> {
    judge: Judge<'a>,
    worlds: Vec<World>,
    pub weights: Vec<f32>,
    pub candidates: Vec<Candidate>,
}

/// What one step in one world costs in the first scan, in nodes, times the steps that a world has.
fn nodes_per_world(view: &View) -> u64 {
    let steps = u64::from(view.rules.variant.start().files()) * 4;
    match (view.rules.series, view.turns.len() as u64) {
        (Series::Single, _) if view.rules.lag == Lag::Infinity => steps * 60,
        (Series::Single, _) => steps * 150,
        (Series::Doublemove, _) => steps * steps * 16,
        (Series::Progressive, turns) => steps * steps * 6 * turns.clamp(2, 9),
    }
}

impl<'a> Analysis<'a> {
    /// `truth` is added as a last world without weight, and the steps `also` are looked at as deeply as the best.
    pub fn new(view: &'a View, budget: Budget, rng: &mut Rng, truth: Option<State>, also: &[Step]) -> Analysis<'a> {
        let mut judge = Judge { rules: &view.rules, search: Search::new(&view.rules.variant, budget.nodes) };
        let one_hidden_move = view.rules.lag == Lag::Turns(1) && view.rules.series == Series::Single;
        let most = ((budget.nodes / nodes_per_world(view)) as usize).clamp(if one_hidden_move { 100 } else { 12 }, 600);
        let mut worlds = worlds(&mut judge, view, most, rng);
        worlds.extend(truth.map(|state| judge.world(state, 0.0)));
        let weights = worlds.iter().map(|world| world.weight).collect();
        let mut analysis = Analysis { judge, worlds, weights, candidates: Vec::new() };
        analysis.scan(view, budget.whim, rng);
        // In a guessed position, a deep line is about a game that is not being played.
        let useful = match view.rules.lag {
            _ if view.rules.series != Series::Single => 9,
            Lag::Turns(0 | 1) => 40,
            _ => 2,
        };
        let _ = analysis.deepen(budget.depth.min(useful), also);
        analysis
    }

    /// This is finished whatever it costs, since a list needs a verdict on every step.
    fn scan(&mut self, view: &View, whim: f32, rng: &mut Rng) {
        let budget = std::mem::replace(&mut self.judge.search.nodes_left, u64::MAX);
        let mut by_step: BTreeMap<Step, Vec<(usize, Verdict)>> = BTreeMap::new();
        for (index, world) in self.worlds.iter_mut().enumerate() {
            let is_as_told =
                world.state.mover() == view.side && view.due.is_some_and(|due| is_same_kind(due, world.state.due));
            for step in if is_as_told { world.state.legal_steps(&view.rules) } else { Vec::new() } {
                by_step
                    .entry(step)
                    .or_default()
                    .extend(self.judge.step(world, step, 0, None).ok().map(|verdict| (index, verdict)));
            }
        }
        self.judge.search.nodes_left = budget.saturating_sub(u64::MAX - self.judge.search.nodes_left);
        let candidate = |(step, verdicts)| Candidate { step, verdicts, effort: 0, whim: whim * rng.f32() };
        self.candidates = by_step.into_iter().map(candidate).collect();
    }

    fn deepen(&mut self, deepest: i32, also: &[Step]) -> Result<(), Spent> {
        for effort in 1..=deepest {
            // A deeper look may spoil a step, and bring up one that has not had it yet.
            loop {
                let mut due = self.contenders(effort);
                due.extend((0..self.candidates.len()).filter(|&index| also.contains(&self.candidates[index].step)));
                due.retain(|&index| self.candidates[index].effort < effort);
                if due.is_empty() {
                    break;
                }
                for index in due {
                    self.look_again(index, effort)?;
                }
            }
        }
        Ok(())
    }

    /// The steps of the list, and the next best until each world has, on average, a few of them.
    fn contenders(&self, effort: i32) -> Vec<usize> {
        let per_world = match effort {
            _ if self.worlds.len() <= 2 && effort <= 5 => 200.0,
            _ if self.worlds.len() <= 2 => 3.0 + 200.0 * f32::from(effort % 3 == 1 && effort < 8),
            1 => 24.0,
            2 => 12.0,
            3 => 8.0,
            _ => 5.0,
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
        for &(world, earlier) in &candidate.verdicts {
            // An unlikely world is not worth as much of a look.
            let is_unlikely = self.weights[world] * (self.worlds.len() as f32) < 0.4 && self.weights[world] > 0.0;
            let effort = effort - if is_unlikely && effort > 2 { 2 } else { 0 };
            verdicts.push((world, self.judge.step(&mut self.worlds[world], candidate.step, effort, earlier.score)?));
        }
        (self.candidates[index].verdicts, self.candidates[index].effort) = (verdicts, effort);
        Ok(())
    }

    pub fn order(&self) -> Ordered {
        order::best_list(&self.candidates, &self.weights)
    }

    pub fn expected(&self, outcomes: &[f32]) -> f32 {
        self.weights.iter().zip(outcomes).map(|(weight, outcome)| weight * outcome).sum()
    }

    pub fn nodes_left(&self) -> u64 {
        self.judge.search.nodes_left
    }
}

fn is_same_kind(a: Due, b: Due) -> bool {
    std::mem::discriminant(&a) == std::mem::discriminant(&b)
}
