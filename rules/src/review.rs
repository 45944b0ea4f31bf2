//! Looking back at a finished game: each step is judged by what its player could know, and then by the truth.

use crate::board::{Side, Step};
use crate::computer::appraise;
use crate::play::{Game, Judged};

/// For a whole game.
const NODES: u64 = 8_000_000;
/// A step's first scan is finished whatever it costs, so the review ends when it has spent this much.
const MOST_NODES: u64 = 12_000_000;
const MOST_NODES_A_STEP: u64 = 250_000;
/// Of a longer game only the first so many steps are looked at.
const MOST_STEPS: usize = 300;

/// One step of a finished game. Both figures are in expected points, where a win is 1.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reviewed {
    /// Who played it.
    pub side: Side,
    /// The move number of its turn.
    pub number: u32,
    /// The rejected tries, and then the accepted one.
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

impl Game {
    /// The computer's judgement of each step in order, as far as a bound on its work allows. That can take seconds.
    /// It tells the truth, so no player may see it before the end.
    pub fn review(&self) -> Vec<Reviewed> {
        review_within(self, MOST_NODES)
    }
}

fn review_within(game: &Game, most_nodes: u64) -> Vec<Reviewed> {
    let mut steps = Vec::new();
    for turn in game.turns() {
        let lists = turn.tries.split_inclusive(|judged| judged.accepted).take(turn.accepted().count());
        steps.extend(lists.map(|tries| (turn, tries)));
    }
    steps.truncate(MOST_STEPS);
    let nodes = MOST_NODES_A_STEP.min(NODES / steps.len().max(1) as u64);
    let (mut reviewed, mut spent) = (Vec::new(), 0);
    for (stage, (turn, tries)) in game.stages().zip(steps) {
        let step = review_step(&stage, turn.side, turn.number, tries, nodes);
        spent += step.nodes;
        reviewed.push(step);
        if spent >= most_nodes {
            break;
        }
    }
    reviewed
}

fn review_step(stage: &Game, side: Side, number: u32, tries: &[Judged], nodes: u64) -> Reviewed {
    let view = stage.view(side);
    let sent: Vec<Step> = tries.iter().map(|judged| judged.step).collect();
    let appraisal = appraise(&view, &sent, stage.state().clone(), nodes);
    Reviewed {
        side,
        number,
        tries: tries.to_vec(),
        better: appraisal.better.iter().map(|&step| view.spell(step)).collect(),
        loss: appraisal.loss,
        luck: appraisal.luck,
        nodes: appraisal.nodes,
    }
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
            let steps = longest.review();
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
