//! How good a list of tries was for what its player knew, and how it fares in one given position.

use super::analysis::Analysis;
use super::budget::SearchBudget;
use super::deepening::analyse;
use super::explanation::Explanation;
use crate::board::Step;
use crate::play::{PlayState, View};

/// Of the computer's own list, no more tries than this are named.
const LONGEST_LIST: usize = 6;

/// The figures are in expected points, where a win is 1.
pub(crate) struct Appraisal {
    /// The head of the list that the computer would have sent.
    pub better: Vec<Step>,
    /// How much less the tries promise than that list.
    pub loss: f32,
    /// How much better they do in the given position than they promise.
    pub luck: f32,
    pub explanation: Option<Explanation>,
    /// What it cost, in nodes.
    pub work: u64,
}

/// `given` counts towards the luck alone: it has no weight in the choice of the better list.
pub(crate) fn appraise(view: &View, tries: &[Step], given: PlayState, nodes: u64, explains: bool) -> Appraisal {
    let budget = SearchBudget { nodes, whim: 0.0, confidence: 0, ..SearchBudget::STRONGEST };
    let mut analysis = analyse(view, budget, &mut view.rng(), Some(given), tries);
    let best = analysis.best_list();
    // Where none of the tries is legal the player could have sent more, and is taken to have found the best.
    let mut outcomes = best.outcomes.clone();
    for &step in tries.iter().rev() {
        let Some(candidate) = analysis.candidates.iter().find(|candidate| candidate.step == step) else { continue };
        for (world, worth) in candidate.worths() {
            outcomes[world] = worth;
        }
    }
    let (own, ideal) = (points(&outcomes), points(&best.outcomes));
    let promised = analysis.expected(&own);
    Appraisal {
        better: likeliest(&analysis, &best.places[..best.needed]),
        loss: (analysis.expected(&ideal) - promised).max(0.0),
        luck: own.last().map_or(0.0, |in_given| in_given - promised),
        explanation: explains.then(|| analysis.explain(tries, &outcomes, &best)),
        work: analysis.nodes() + analysis.judge.search.overhead,
    }
}

fn points(worths: &[f32]) -> Vec<f32> {
    worths.iter().map(|worth| worth.clamp(-1.0, 1.0) / 2.0).collect()
}

/// The tries of a list that are likeliest to be the one played, in their order.
fn likeliest(analysis: &Analysis, list: &[usize]) -> Vec<Step> {
    let (mut open, mut chances) = (analysis.weights.clone(), Vec::new());
    for (place, &index) in list.iter().enumerate() {
        let chance: f32 = analysis.candidates[index].worths().map(|(world, _)| std::mem::take(&mut open[world])).sum();
        chances.push((place, chance));
    }
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances.truncate(LONGEST_LIST);
    chances.sort_by_key(|(place, _)| *place);
    chances.into_iter().map(|(place, _)| analysis.candidates[list[place]].step).collect()
}
