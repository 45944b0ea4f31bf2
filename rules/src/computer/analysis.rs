//! Spending a budget of nodes on one view: all steps are scanned cheaply, and those that could head the list are
//! looked at ever more deeply.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::judge::{Judge, PAWNS_SCALE, Verdict, World};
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

/// A world has about four steps for each file. This leaves most of the budget for after the first scan.
fn nodes_per_world(view: &View) -> u64 {
    let steps = u64::from(view.rules.variant.start().files()) * 4;
    steps * if view.rules.lag == Lag::Infinity { 60 } else { 90 }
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
            Lag::OPEN if view.rules.series != Series::Single => 9,
            _ if view.rules.series != Series::Single => 4,
            Lag::Turns(0 | 1) => 40,
            Lag::Turns(_) => 3,
            Lag::Infinity => 2,
        };
        let is_plain_chess =
            view.rules.lag == Lag::OPEN && view.rules.series == Series::Single && !view.rules.avalanche;
        let _ = match budget.depth.min(useful) {
            deepest if is_plain_chess && analysis.worlds.len() == 1 => analysis.deepen_the_best(deepest, budget.whim),
            deepest => analysis.deepen(deepest, also),
        };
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
            1 if self.worlds.len() > 150 => 8.0,
            1 => 24.0,
            2 if self.worlds.len() > 150 => 5.0,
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
