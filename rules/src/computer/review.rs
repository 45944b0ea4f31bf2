//! Looking back at a finished game: each step is judged by what its player could know, and then by the truth.

use super::analysis::Analysis;
use super::budget::Budget;
use crate::board::{Side, Step};
use crate::play::{Game, Judged};

/// For a whole game.
const NODES: u64 = 8_000_000;
/// A step's first scan is finished whatever it costs, so the review ends when it has spent this much.
const MOST_NODES: u64 = 12_000_000;
const MOST_NODES_A_STEP: u64 = 250_000;
/// Of a longer game only the first so many steps are looked at.
const MOST_STEPS: usize = 300;
const LONGEST_LIST: usize = 6;

/// One step of a finished game. Both figures are in expected points, where a win is 1.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "for the daemon alone")]
pub struct Reviewed {
    pub side: Side,
    pub number: u32,
    pub tries: Vec<Judged>,
    /// The head of the list that the computer would have sent, from square to square.
    pub better: Vec<String>,
    /// How much less the tries promised than that list, by what the player knew.
    pub loss: f32,
    /// How much better they turned out than they promised.
    pub luck: f32,
    /// What it cost to look at.
    pub nodes: u64,
}

/// The steps in order, as far as the bounds allow.
pub fn review(game: &Game) -> Vec<Reviewed> {
    review_within(game, MOST_NODES)
}

fn review_within(game: &Game, most_nodes: u64) -> Vec<Reviewed> {
    let mut steps = Vec::new();
    for turn in game.turns() {
        let lists = turn.tries.split_inclusive(|judged| judged.accepted).take(turn.accepted().count());
        steps.extend(lists.map(|tries| (turn, tries)));
    }
    steps.truncate(MOST_STEPS);
    let nodes = MOST_NODES_A_STEP.min(NODES / steps.len().max(1) as u64);
    let budget = Budget { nodes, whim: 0.0, confidence: 0, ..Budget::STRONGEST };
    let (mut reviewed, mut spent) = (Vec::new(), 0);
    for (stage, (turn, tries)) in game.stages().zip(steps) {
        let step = review_step(&stage, turn.side, turn.number, tries, budget);
        spent += step.nodes;
        reviewed.push(step);
        if spent >= most_nodes {
            break;
        }
    }
    reviewed
}

fn review_step(stage: &Game, side: Side, number: u32, tries: &[Judged], budget: Budget) -> Reviewed {
    let (view, sent): (_, Vec<Step>) = (stage.view(side), tries.iter().map(|judged| judged.step).collect());
    let analysis = Analysis::new(&view, budget, &mut view.rng(), Some(stage.state().clone()), &sent);
    let best = analysis.order();
    // Where none of the tries is legal the player could have sent more, and is taken to have found the best.
    let mut outcomes = best.outcomes.clone();
    for step in sent.iter().rev() {
        for (world, worth) in analysis
            .candidates
            .iter()
            .filter(|candidate| candidate.step == *step)
            .flat_map(|candidate| candidate.worths())
        {
            outcomes[world] = worth;
        }
    }
    let points = |worths: &[f32]| -> Vec<f32> { worths.iter().map(|worth| worth.clamp(-1.0, 1.0) / 2.0).collect() };
    let (own, ideal) = (points(&outcomes), points(&best.outcomes));
    let promised = analysis.expected(&own);
    let spell = |&index: &usize| crate::internal::spell(&view, analysis.candidates[index].step);
    let better = likeliest(&analysis, &best.list[..best.needed]).iter().map(spell).collect();
    let (loss, luck) =
        ((analysis.expected(&ideal) - promised).max(0.0), own.last().map_or(0.0, |truth| truth - promised));
    Reviewed { side, number, tries: tries.to_vec(), better, loss, luck, nodes: analysis.nodes() }
}

/// The tries of a list that are likeliest to be the one played, in their order.
fn likeliest(analysis: &Analysis, list: &[usize]) -> Vec<usize> {
    let (mut open, mut chances) = (analysis.weights.clone(), Vec::new());
    for (place, &index) in list.iter().enumerate() {
        let chance: f32 = analysis.candidates[index].worths().map(|(world, _)| std::mem::take(&mut open[world])).sum();
        chances.push((place, chance));
    }
    chances.sort_by(|a, b| b.1.total_cmp(&a.1));
    chances.truncate(LONGEST_LIST);
    chances.sort_by_key(|(place, _)| *place);
    chances.into_iter().map(|(place, _)| list[place]).collect()
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use fastrand::Rng;

    use super::*;
    use crate::{Catalog, Rules};

    fn random_game(phrase: &str, steps: usize, seed: u64) -> Game {
        let mut game = Game::from_start(Rules::from_phrase(phrase, &Catalog::built_in()).unwrap());
        let mut rng = Rng::with_seed(seed);
        for _ in 0..steps {
            if game.ending().is_some() {
                break;
            }
            let mut tries = game.state().legal_steps(game.rules());
            rng.shuffle(&mut tries);
            game.play(&tries);
        }
        game
    }

    #[test]
    fn a_review_ends_with_the_step_that_spends_its_work() {
        let allowed = 100_000;
        let steps = review_within(&random_game("progressive lag 1", 60, 1), allowed);
        let (last, earlier) = steps.split_last().unwrap();
        let spent_before: u64 = earlier.iter().map(|step| step.nodes).sum();
        assert!(spent_before < allowed && spent_before + last.nodes >= allowed);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn long_run_of_reviews() {
        for phrase in ["progressive lag 1", "third-runner progressive lag 1", "lag 1"] {
            let games = (0..20).map(|seed| random_game(phrase, MOST_STEPS, seed));
            let longest = games.max_by_key(|game| game.stages().count()).unwrap();
            let began = Instant::now();
            let steps = review(&longest);
            let spent: u64 = steps.iter().map(|step| step.nodes).sum();
            println!(
                "{phrase}: {} of {} steps, {spent} nodes, {:?}",
                steps.len(),
                longest.stages().count(),
                began.elapsed()
            );
            assert!(spent < MOST_NODES * 5 / 4);
        }
    }
}
