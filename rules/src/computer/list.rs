//! Ordering tries. A try counts only in the worlds where it is legal and all tries before it are not.

use super::judge::Assessment;
use crate::board::Step;

/// A gain smaller than this is rounding.
const NEGLIGIBLE: f32 = 1e-6;
/// The list is improved by at most so many moves to its front, for each candidate.
const IMPROVEMENTS: usize = 4;

/// A step, with what it is worth in each world where it is legal.
pub(super) struct Candidate {
    pub step: Step,
    pub assessments: Vec<(usize, Assessment)>,
    /// With how much effort those were found.
    pub effort: i32,
    /// A random bonus on each worth, so that the choice varies among lists which are nearly as good.
    pub whim: f32,
}

impl Candidate {
    pub fn worths(&self) -> impl Iterator<Item = (usize, f32)> {
        self.assessments.iter().map(|(world, assessment)| (*world, assessment.worth + self.whim))
    }

    /// How likely it is to be legal.
    pub fn chance(&self, weights: &[f32]) -> f32 {
        self.assessments.iter().map(|(world, _)| weights[*world]).sum()
    }

    /// What it would add by going first.
    fn gain(&self, weights: &[f32], outcomes: &[f32]) -> f32 {
        self.worths().map(|(world, worth)| weights[world] * (worth - outcomes[world])).sum()
    }
}

pub(super) struct BestList {
    /// Places among the candidates, best first.
    pub places: Vec<usize>,
    /// How many of them can be played in one of the worlds.
    pub needed: usize,
    /// What the list is worth in each world.
    pub outcomes: Vec<f32>,
}

pub(super) fn best_list(candidates: &[Candidate], weights: &[f32]) -> BestList {
    let (mut list, mut outcomes) = least_regret(candidates, weights);
    // Move to the front any step that gains by going first. This is how speculative captures get there.
    for _ in 0..IMPROVEMENTS * candidates.len() {
        let gains = candidates.iter().map(|candidate| candidate.gain(weights, &outcomes)).enumerate();
        let Some((best, gain)) = gains.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        if gain <= NEGLIGIBLE {
            break;
        }
        for (world, worth) in candidates[best].worths() {
            outcomes[world] = worth;
        }
        list.retain(|&index| index != best);
        list.insert(0, best);
    }
    let mut list = without_unplayable(list, candidates, weights.len());
    // The rest follow by merit, for the case that the truth is none of these worlds.
    let merit = |candidate: &Candidate| candidate.gain(weights, &outcomes) / candidate.chance(weights).max(NEGLIGIBLE);
    let mut rest: Vec<(usize, f32)> =
        candidates.iter().map(merit).enumerate().filter(|(index, _)| !list.contains(index)).collect();
    rest.sort_by(|a, b| b.1.total_cmp(&a.1));
    let needed = list.len();
    list.extend(rest.into_iter().map(|(index, _)| index));
    BestList { places: list, needed, outcomes }
}

/// Drops each step that is legal only in worlds where an earlier one is.
fn without_unplayable(list: Vec<usize>, candidates: &[Candidate], worlds: usize) -> Vec<usize> {
    let mut is_covered = vec![false; worlds];
    let mut playable = Vec::new();
    for index in list {
        if candidates[index].worths().any(|(world, _)| !is_covered[world]) {
            playable.push(index);
        }
        for (world, _) in candidates[index].worths() {
            is_covered[world] = true;
        }
    }
    playable
}

/// Covers all worlds, each time with the step that falls least short of the best in the worlds still open.
/// Returns the list and what it is worth in each world.
fn least_regret(candidates: &[Candidate], weights: &[f32]) -> (Vec<usize>, Vec<f32>) {
    let mut best = vec![f32::MIN; weights.len()];
    for (world, worth) in candidates.iter().flat_map(Candidate::worths) {
        best[world] = best[world].max(worth);
    }
    let (mut list, mut outcomes) = (Vec::new(), vec![None; weights.len()]);
    loop {
        let regret = |candidate: &Candidate| {
            let (mut lost, mut chance) = (0.0, 0.0);
            for (world, worth) in candidate.worths() {
                if outcomes[world].is_none() && weights[world] > 0.0 {
                    lost += weights[world] * (best[world] - worth);
                    chance += weights[world];
                }
            }
            (chance > 0.0).then(|| lost / chance)
        };
        let regrets = candidates.iter().enumerate().filter_map(|(index, candidate)| Some((index, regret(candidate)?)));
        let Some((next, _)) = regrets.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        for (world, worth) in candidates[next].worths() {
            outcomes[world].get_or_insert(worth);
        }
        list.push(next);
    }
    (list, outcomes.into_iter().map(Option::unwrap_or_default).collect())
}
