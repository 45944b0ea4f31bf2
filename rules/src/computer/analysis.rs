//! One view's worlds and steps, with a verdict on each step in each world. All are scanned cheaply, and then those that
//! could head the list are looked at ever more deeply.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::budget::SearchBudget;
use super::forecast::forecast;
use super::guesses::WorldGuess;
use super::judge::{Assessment, Judge};
use super::order::{self, Candidate, Ordered};
use super::plans::is_planned;
use super::search::{Search, Spent};
use super::series::RestOfTurn;
use super::worlds::{World, worlds};
use super::worth::worth;
use crate::board::Step;
use crate::play::{Due, Lag, PlayState, View};

pub(super) struct Analysis<'a> {
    pub view: &'a View,
    pub judge: Judge<'a>,
    pub worlds: Vec<World>,
    pub weights: Vec<f32>,
    pub candidates: Vec<Candidate>,
}

impl<'a> Analysis<'a> {
    /// `given` is added as a last world without weight, and the steps `also` are looked at as deeply as the best.
    pub fn new(
        view: &'a View,
        budget: SearchBudget,
        rng: &mut Rng,
        given: Option<PlayState>,
        also: &[Step],
    ) -> Analysis<'a> {
        let budget = budget.fitted_to(&view.rules);
        let mut search = Search::new(&view.rules.variant, budget.nodes);
        let mut worlds = worlds(&mut search, view, budget.worlds(&view.rules), budget.nodes / 6, rng);
        worlds.extend(given.map(|state| World::new(&search, WorldGuess::new(&search, state, 0.0))));
        let weights = worlds.iter().map(|world| world.weight).collect();
        let mut shown = view.known().0.position;
        shown.board = view.board();
        let judge = Judge {
            rules: &view.rules,
            search,
            guile: budget.guile,
            confidence: budget.confidence,
            shown,
            mates: Vec::new(),
        };
        let mut analysis = Analysis { view, judge, worlds, weights, candidates: Vec::new() };
        // These are finished whatever they cost, since a list needs a verdict on every step.
        let _ = analysis.study_the_opponent(budget);
        analysis.scan(budget.whim * analysis.steepness(), rng);

        analysis.deepen(budget, also);
        analysis
    }

    /// Works out what the opponent will do in each world, whatever we do.
    fn study_the_opponent(&mut self, budget: SearchBudget) -> Result<(), Spent> {
        let (rules, judge) = (&self.view.rules, &mut self.judge);
        if is_planned(&self.view.rules) {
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
        let mut by_step: BTreeMap<Step, Vec<(usize, Assessment)>> = BTreeMap::new();
        for (index, World { state, .. }) in self.worlds.iter().enumerate() {
            if state.mover() == view.side && view.due.is_some_and(|due| is_same_kind(due, state.due)) {
                for step in state.legal_steps(&view.rules) {
                    by_step.entry(step).or_default().push((index, Assessment { worth: 0.0, score: None }));
                }
            }
        }
        for (step, verdicts) in by_step {
            self.candidates.push(Candidate { step, verdicts, effort: -1, whim: whim * rng.f32() });
            let _ = self.look_again(self.candidates.len() - 1, 0);
        }
    }

    /// Judges a candidate anew in all its worlds, unless it has had that much effort.
    pub fn look_again(&mut self, index: usize, effort: i32) -> Result<(), Spent> {
        let candidate = &self.candidates[index];
        if candidate.effort >= effort {
            return Ok(());
        }
        let mut verdicts = Vec::new();
        if is_planned(&self.view.rules) {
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
