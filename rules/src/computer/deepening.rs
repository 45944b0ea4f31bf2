//! Which steps get a deeper look, until the nodes run out.

use super::analysis::Analysis;
use super::budget::SearchBudget;
use super::judge::Assessment;
use super::order::Ordered;
use super::plans::is_planned;
use super::search::Spent;
use super::worth::PAWNS_SCALE;
use crate::board::Step;
use crate::play::{Lag, Series};

/// With a first verdict this far from even, the game is as good as over, and a step gets only this part of the budget.
const DECIDED: f32 = 1.0;
const PART_WHEN_DECIDED: u64 = 4;

impl Analysis<'_> {
    /// The steps `also` are looked at as deeply as the best.
    pub fn deepen(&mut self, budget: SearchBudget, also: &[Step]) {
        let rules = &self.view.rules;
        let is_decided = self.expected(&self.order().outcomes).abs() > DECIDED;
        self.judge.search.limit = if is_decided { budget.nodes / PART_WHEN_DECIDED } else { budget.nodes };
        let deepest = budget.depth.min(self.useful_effort());
        let is_plain_chess = rules.lag == Lag::OPEN && rules.series == Series::Single && !rules.avalanche;
        // When the nodes run out, the verdicts so far stand.
        let _ = if is_plain_chess && self.worlds.len() == 1 {
            self.deepen_the_best(deepest, budget.whim)
        } else {
            self.deepen_the_contenders(deepest, also)
        };
    }

    /// In a guessed position, a deep line is about a game that is not being played.
    fn useful_effort(&self) -> i32 {
        let has_series = self.view.rules.series != Series::Single;
        match self.view.rules.lag {
            _ if self.candidates.len() == 1 => 0,
            Lag::OPEN if has_series => 9,
            _ if has_series => 3,
            Lag::Turns(0 | 1) => 40,
            Lag::Turns(_) => 3,
            Lag::Infinity if self.worlds.len() <= 24 => 3,
            Lag::Infinity => 1,
        }
    }

    fn deepen_the_contenders(&mut self, deepest: i32, also: &[Step]) -> Result<(), Spent> {
        for effort in 1..=deepest {
            // Each round costs more than all before it, and half a round is of little use.
            if effort > 1 && self.judge.search.nodes > self.judge.search.limit / 3 * 2 {
                break;
            }
            let before: Vec<Vec<(usize, Assessment)>> =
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
    fn carry_drift_over(&mut self, effort: i32, before: &[Vec<(usize, Assessment)>]) {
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
        self.deepen_the_contenders(deepest.min(EXACT_UP_TO), &[])?;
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
            _ if is_planned(&self.view.rules) => 6.0,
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
}
