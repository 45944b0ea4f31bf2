//! Ordering tries. A try counts only in the worlds where it is legal and all tries before it are not.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::search::Outlook;
use crate::Step;

/// A step with its score in each world where it is legal.
struct Candidate {
    step: Step,
    scores: Vec<(usize, i64)>,
}

pub(super) fn best_list(outlooks: &[Outlook], rng: &mut Rng) -> Vec<Step> {
    let mut by_step: BTreeMap<Step, Vec<(usize, i64)>> = BTreeMap::new();
    for (world, outlook) in outlooks.iter().enumerate() {
        for &(step, score) in &outlook.scores {
            by_step.entry(step).or_default().push((world, i64::from(score) * outlook.weight));
        }
    }
    let mut candidates: Vec<Candidate> = by_step.into_iter().map(|(step, scores)| Candidate { step, scores }).collect();
    rng.shuffle(&mut candidates);

    let (mut list, mut outcomes) = least_regret(&candidates, outlooks);
    // Whatever gains by going first does so: that is where the speculative captures end up.
    let gain = |candidate: &Candidate, outcomes: &[i64]| {
        candidate.scores.iter().map(|&(w, score)| score - outcomes[w]).sum::<i64>()
    };
    while let Some(best) = candidates.iter().max_by_key(|c| gain(c, &outcomes)).filter(|c| gain(c, &outcomes) > 0) {
        best.scores.iter().for_each(|&(world, score)| outcomes[world] = score);
        list.retain(|&step| step != best.step);
        list.insert(0, best.step);
    }

    // The rest follow by merit, for the case that the truth is none of these worlds.
    let weight = |candidate: &Candidate| candidate.scores.iter().map(|&(world, _)| outlooks[world].weight).sum::<i64>();
    candidates.retain(|candidate| !list.contains(&candidate.step));
    candidates.sort_by_cached_key(|candidate| -gain(candidate, &outcomes) / weight(candidate));
    list.extend(candidates.iter().map(|candidate| candidate.step));
    list
}

/// Covers all worlds, each time with the step that falls least short of the best in the worlds still open.
/// Returns the list and what it scores in each world.
fn least_regret(candidates: &[Candidate], outlooks: &[Outlook]) -> (Vec<Step>, Vec<i64>) {
    let best = |outlook: &Outlook| outlook.scores.iter().map(|&(_, score)| i64::from(score) * outlook.weight).max();
    let best: Vec<i64> = outlooks.iter().map(|outlook| best(outlook).unwrap_or(0)).collect();
    let mut outcomes: Vec<Option<i64>> = vec![None; outlooks.len()];
    let mut list = Vec::new();
    loop {
        let regret = |candidate: &Candidate| {
            let open = candidate.scores.iter().filter(|&&(world, _)| outcomes[world].is_none());
            let (lost, weight) =
                open.fold((0, 0), |sum, &(w, score)| (sum.0 + best[w] - score, sum.1 + outlooks[w].weight));
            i64::checked_div(lost, weight)
        };
        let next = candidates.iter().filter_map(|c| Some((regret(c)?, c))).min_by_key(|&(regret, _)| regret);
        let Some((_, next)) = next else { break };
        for &(world, score) in &next.scores {
            outcomes[world].get_or_insert(score);
        }
        list.push(next.step);
    }
    (list, outcomes.into_iter().map(Option::unwrap_or_default).collect())
}
