//! Iterative deepening: which steps get a deeper look, until the nodes run out.

use fastrand::Rng;

use super::analysis::Analysis;
use super::budget::SearchBudget;
use super::judge::Assessment;
use super::list::BestList;
use super::plans::is_planned;
use super::score::{MATE, Spent};
use super::worth::PAWNS_SCALE;
use crate::board::Step;
use crate::play::{Lag, PlayState, Series, View};

/// With a first assessment this far from even, the game is as good as over, and a step gets only this part of the
/// budget.
const DECIDED: f32 = 1.0;
const PART_WHEN_DECIDED: u64 = 4;

/// The greatest useful effort. With hidden moves the position is a guess, and a deep search of a guess gains little.
const EFFORT_IN_OPEN_SERIES: i32 = 9;
const EFFORT_UP_TO_LAG_1: i32 = 40;
const EFFORT_IN_GUESSES: i32 = 3;
const EFFORT_IN_THE_FOG: i32 = 8;
/// In the dark with more worlds than `FEW_WORLDS`.
const EFFORT_IN_THE_DARK: i32 = 1;
const FEW_WORLDS: usize = 24;
/// With more worlds than this, fewer steps get the first deeper looks.
const MANY_WORLDS: usize = 150;

/// In open play, every step gets an exact score up to this depth.
const EXACT_DEPTH: i32 = 2;
/// Keeps the steps that are only known to be worse in their order.
const TIE_BREAK: f32 = 0.001;
/// Late move reductions at the root: one ply after so many steps, and a second after so many at so great a depth.
const ROOT_LMR_PLACE: usize = 3;
const ROOT_SECOND_LMR_PLACE: usize = 9;
const ROOT_SECOND_LMR_DEPTH: i32 = 6;

/// Assesses every step, and those that could head the list ever more deeply, as it does the steps `also`.
/// `given` is added as a last world without weight.
pub(super) fn analyse<'a>(
    view: &'a View,
    budget: SearchBudget,
    rng: &mut Rng,
    given: Option<PlayState>,
    also: &[Step],
) -> Analysis<'a> {
    let mut analysis = Analysis::new(view, budget, rng, given);
    analysis.deepen(also);
    analysis
}

impl Analysis<'_> {
    fn deepen(&mut self, also: &[Step]) {
        let (rules, budget) = (&self.view.rules, self.budget);
        let is_decided = self.expected(&self.best_list().outcomes).abs() > DECIDED;
        self.judge.search.limit = if is_decided { budget.nodes / PART_WHEN_DECIDED } else { budget.nodes };
        let deepest = budget.depth.min(self.useful_effort());
        let is_plain_chess = rules.lag == Lag::OPEN && rules.series == Series::Single && !rules.avalanche;
        // When the nodes run out, the assessments so far stand.
        let _ = if is_plain_chess && self.worlds.len() == 1 {
            self.deepen_the_best(deepest, budget.whim)
        } else {
            self.deepen_the_contenders(deepest, also)
        };
    }

    fn useful_effort(&self) -> i32 {
        if self.candidates.len() == 1 {
            return 0;
        }
        match (self.view.rules.series, self.view.rules.lag) {
            (Series::Single, Lag::Turns(0 | 1)) => EFFORT_UP_TO_LAG_1,
            (Series::Single, Lag::Infinity) if self.worlds.len() > FEW_WORLDS => EFFORT_IN_THE_DARK,
            (Series::Single, Lag::Fog) => EFFORT_IN_THE_FOG,
            (_, Lag::OPEN) => EFFORT_IN_OPEN_SERIES,
            _ => EFFORT_IN_GUESSES,
        }
    }

    fn deepen_the_contenders(&mut self, deepest: i32, also: &[Step]) -> Result<(), Spent> {
        for effort in 1..=deepest {
            // Each round costs more than all before it, and half a round is of little use.
            if effort > 1 && self.judge.search.nodes > self.judge.search.limit / 3 * 2 {
                break;
            }
            let before: Vec<Vec<(usize, Assessment)>> =
                self.candidates.iter().map(|candidate| candidate.assessments.clone()).collect();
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

    /// A deeper look changes all steps in a world in much the same way, so the steps that have not had it get the
    /// median change. Otherwise one of them could win merely because it was not looked at.
    fn carry_drift_over(&mut self, effort: i32, before: &[Vec<(usize, Assessment)>]) {
        let mut changes = vec![Vec::new(); self.worlds.len()];
        for (candidate, before) in self.candidates.iter().zip(before) {
            for ((world, new), (_, old)) in candidate.assessments.iter().zip(before) {
                if candidate.effort >= effort && old.score.is_some() {
                    changes[*world].push(new.worth - old.worth);
                }
            }
        }
        let drifts: Vec<f32> = changes.into_iter().map(median).collect();
        for (candidate, before) in self.candidates.iter_mut().zip(before) {
            for ((world, stale), (_, old)) in candidate.assessments.iter_mut().zip(before) {
                if candidate.effort < effort && old.score.is_some() {
                    stale.worth = old.worth + drifts[*world];
                }
            }
        }
    }

    /// With one world, it is enough to know of most steps that they are worse than the best.
    fn deepen_the_best(&mut self, deepest: i32, whim: f32) -> Result<(), Spent> {
        self.deepen_the_contenders(deepest.min(EXACT_DEPTH), &[])?;
        let slack = (whim * PAWNS_SCALE) as i32;
        for effort in EXACT_DEPTH + 1..=deepest {
            let order = self.best_list().places;
            let Some((&leader, others)) = order.split_first() else { break };
            self.look_again(leader, effort)?;
            let mut best = self.candidates[leader].assessments[0].1;
            // A shorter mate would have been found by now.
            if best.score.is_some_and(|score| MATE - score < effort / 2) {
                break;
            }
            // Should the budget run out, no step must win merely because it was not looked at as deeply.
            for (place, &index) in others.iter().enumerate() {
                let assessment = &mut self.candidates[index].assessments[0].1;
                assessment.worth = assessment.worth.min(best.worth - whim - TIE_BREAK * (place + 1) as f32);
            }
            for (place, &index) in others.iter().enumerate() {
                let reduction = i32::from(place >= ROOT_LMR_PLACE)
                    + i32::from(place >= ROOT_SECOND_LMR_PLACE && effort >= ROOT_SECOND_LMR_DEPTH);
                let bar = best.score.unwrap_or(0) - slack;
                if !self.judge.falls_short(&self.worlds[0], self.candidates[index].step, effort - reduction, bar)? {
                    self.look_again(index, effort)?;
                    let assessment = self.candidates[index].assessments[0].1;
                    if assessment.worth > best.worth {
                        best = assessment;
                    }
                }
            }
        }
        Ok(())
    }

    /// The steps that the list needs, and then the next best, until `per_world` of them are legal in an average world.
    fn contenders(&self, effort: i32) -> Vec<usize> {
        let per_world = match effort {
            ..=4 if self.worlds.len() <= 2 => f32::MAX,
            _ if is_planned(&self.view.rules) => 6.0,
            1 if self.worlds.len() > MANY_WORLDS => 8.0,
            1 => 12.0,
            2 if self.worlds.len() > MANY_WORLDS => 5.0,
            2 => 7.0,
            3 => 5.0,
            _ => 4.0,
        };
        let BestList { places, needed, .. } = self.best_list();
        let (mut chosen, mut covered) = (Vec::new(), 0.0);
        for (place, index) in places.into_iter().enumerate() {
            if place >= needed && covered >= per_world {
                break;
            }
            covered += self.candidates[index].chance(&self.weights);
            chosen.push(index);
        }
        chosen
    }
}

/// Zero if there are no values.
fn median(mut values: Vec<f32>) -> f32 {
    values.sort_by(f32::total_cmp);
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
}
