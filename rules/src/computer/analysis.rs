//! One view's worlds and steps, with an assessment of each step in each world.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::budget::{SearchBudget, searched_variant};
use super::forecast::forecast;
use super::guesses::WorldGuess;
use super::judge::{Assessment, Judge};
use super::list::{self, BestList, Candidate};
use super::plans::is_planned;
use super::score::Spent;
use super::search::Search;
use super::series::RestOfTurn;
use super::worlds::{World, worlds};
use super::worth::worth;
use crate::board::Step;
use crate::play::{Due, Lag, PlayState, View};

/// Finding the worlds may take one node in so many, and seeking mates in them one in so many.
const WORLDS_DIVISOR: u64 = 6;
const MATES_DIVISOR: u64 = 4;
/// The beam that seeks mates is one wider for so many nodes of the budget.
const NODES_A_MATE_BEAM: usize = 8000;
/// The beam that finds the opponent's likely turns, without a lookahead and with one.
const NARROW_INTENTS_BEAM: usize = 2;
const INTENTS_BEAM: usize = 4;
/// A world gets a forecast only with this share of the average weight.
const FORECAST_WEIGHT: f32 = 0.15;
/// Below this share of the average weight, a world is searched less deeply by so many plies.
const UNLIKELY_WEIGHT: f32 = 0.4;
const UNLIKELY_REDUCTION: i32 = 2;
/// The first look takes in at least so many worlds, whatever that costs.
const FEWEST_WORLDS: usize = 4;
const HALF_A_PAWN: i32 = 50;

pub(super) struct Analysis<'a> {
    pub view: &'a View,
    pub budget: SearchBudget,
    pub judge: Judge<'a>,
    pub worlds: Vec<World>,
    pub weights: Vec<f32>,
    pub candidates: Vec<Candidate>,
}

impl<'a> Analysis<'a> {
    /// Takes a first, cheap look at every step. `given` is added as a last world without weight.
    pub fn new(view: &'a View, budget: SearchBudget, rng: &mut Rng, given: Option<PlayState>) -> Analysis<'a> {
        let budget = budget.fitted_to(&view.rules);
        let mut search = Search::new(searched_variant(&view.rules), budget.nodes);
        let mut worlds = worlds(&mut search, view, budget.worlds(view), budget.nodes / WORLDS_DIVISOR, rng);
        if let Some(state) = given {
            worlds.push(World::new(&search, WorldGuess::new(&search, state, 0.0)));
        }
        let mut shown = view.known().0.position;
        shown.board = view.board();
        let judge = Judge {
            rules: &view.rules,
            us: view.side,
            search,
            guile: budget.guile,
            confidence: budget.confidence,
            shown,
            own_move: view.last_own().and_then(|turn| turn.accepted().last()).map(|judged| judged.step),
            mates: Vec::new(),
        };
        let mut analysis = Analysis { view, budget, judge, worlds, weights: Vec::new(), candidates: Vec::new() };
        // The search has no limit yet, since a list needs an assessment of every step whatever that costs.
        let _ = analysis.study_the_opponent(budget);
        let _ = analysis.scan(budget.whim * analysis.steepness(), rng);
        analysis
    }

    /// Works out what the opponent will do in each world, whatever we do.
    fn study_the_opponent(&mut self, budget: SearchBudget) -> Result<(), Spent> {
        let (rules, judge) = (&self.view.rules, &mut self.judge);
        if is_planned(&self.view.rules) {
            let width = if budget.depth == 0 { NARROW_INTENTS_BEAM } else { INTENTS_BEAM };
            for world in &mut self.worlds {
                let length = RestOfTurn::of(rules, &world.state, self.view.side).answer;
                world.intents = judge.search.intents(&world.picture, length, width)?;
            }
            let share = judge.search.nodes + budget.nodes / MATES_DIVISOR;
            for world in self.worlds.iter().filter(|world| world.weight > 0.0) {
                if judge.search.nodes < share {
                    judge.seek_mates(world, 1 + budget.nodes as usize / NODES_A_MATE_BEAM)?;
                }
            }
        } else if matches!(rules.lag, Lag::Turns(1..)) && budget.guile > 0.0 {
            let least_weight = FORECAST_WEIGHT / self.worlds.len() as f32;
            let (share, mut has_any) = (budget.nodes * 2 / 3, false);
            for world in &mut self.worlds {
                let start = match world.state.due {
                    Due::Move { .. } => Some(&world.state.position),
                    Due::Push | Due::Promotion(_) => world.turn_start.as_ref(),
                };
                // A world without weight must be judged as the others are.
                let is_wanted = if world.weight == 0.0 {
                    has_any
                } else {
                    world.weight > least_weight && judge.search.nodes < share
                };
                if let Some(start) = start.filter(|_| is_wanted) {
                    judge.search.recall(&world.state.seen);
                    world.forecast = judge.search.within(share / 2, |search| forecast(search, start));
                    has_any |= world.forecast.is_some();
                }
            }
        }
        Ok(())
    }

    /// What a pawn is worth here, as a share of its worth in an even game. Far ahead it is worth so little that the
    /// whim must shrink with it, or the whim would outweigh every gain.
    fn steepness(&self) -> f32 {
        let lead: f32 = self.worlds.iter().map(|world| world.weight * world.lead as f32).sum();
        let lead = lead as i32 + self.judge.confidence;
        (worth(lead + HALF_A_PAWN) - worth(lead - HALF_A_PAWN)) / (worth(HALF_A_PAWN) - worth(-HALF_A_PAWN))
    }

    /// Judges every step in the likeliest worlds, and drops those for which no nodes are left.
    fn scan(&mut self, whim: f32, rng: &mut Rng) -> Result<(), Spent> {
        let (view, is_planned) = (self.view, is_planned(&self.view.rules));
        let mut by_step: BTreeMap<Step, Vec<(usize, Assessment)>> = BTreeMap::new();
        for world in std::mem::take(&mut self.worlds) {
            let is_affordable = self.worlds.len() < FEWEST_WORLDS || self.judge.search.nodes < self.budget.nodes;
            if !is_affordable && world.weight > 0.0 && !is_planned {
                continue;
            }
            if world.state.mover() == view.side && view.due.is_some_and(|due| is_same_kind(due, world.state.due)) {
                for step in world.state.legal_steps(&view.rules) {
                    let assessment = if is_planned {
                        Assessment { worth: 0.0, score: None }
                    } else {
                        self.judge.step(&world, step, 0, None)?
                    };
                    by_step.entry(step).or_default().push((self.worlds.len(), assessment));
                }
            }
            self.worlds.push(world);
        }
        let total = self.worlds.iter().map(|world| world.weight).sum::<f32>().max(f32::MIN_POSITIVE);
        for world in &mut self.worlds {
            world.weight /= total;
            self.weights.push(world.weight);
        }
        for (step, assessments) in by_step {
            // A plan is judged in all worlds at once.
            self.candidates.push(Candidate {
                step,
                assessments,
                effort: -i32::from(is_planned),
                whim: whim * rng.f32(),
            });
            self.look_again(self.candidates.len() - 1, 0)?;
        }
        Ok(())
    }

    /// Judges a candidate anew in all its worlds, unless it has had that much effort.
    pub fn look_again(&mut self, index: usize, effort: i32) -> Result<(), Spent> {
        let candidate = &self.candidates[index];
        if candidate.effort >= effort {
            return Ok(());
        }
        let mut assessments = Vec::new();
        if is_planned(&self.view.rules) {
            let worlds: Vec<&World> = candidate.assessments.iter().map(|&(world, _)| &self.worlds[world]).collect();
            assessments = self.judge.planned(&worlds, candidate.step, effort)?;
        } else {
            for &(world, earlier) in &candidate.assessments {
                let is_unlikely =
                    self.weights[world] * (self.worlds.len() as f32) < UNLIKELY_WEIGHT && self.weights[world] > 0.0;
                let effort =
                    if is_unlikely && effort > UNLIKELY_REDUCTION { effort - UNLIKELY_REDUCTION } else { effort };
                assessments.push(self.judge.step(&self.worlds[world], candidate.step, effort, earlier.score)?);
            }
        }
        let candidate = &mut self.candidates[index];
        candidate.effort = effort;
        for ((_, old), new) in candidate.assessments.iter_mut().zip(assessments) {
            *old = new;
        }
        Ok(())
    }

    pub fn best_list(&self) -> BestList {
        list::best_list(&self.candidates, &self.weights)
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
