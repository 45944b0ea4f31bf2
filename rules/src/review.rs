//! Looking back at a finished game: each step is judged by what its player could know, and then by the truth.

use crate::board::{Side, Step};
use crate::computer::{Appraisal, Explanation, USUAL_NODE_COST, appraise, node_cost};
use crate::play::{Game, Judged, Told, View};

/// In nodes of chess: for the first look at a whole game, and at one step.
const NODES: u64 = 2_200_000;
const MOST_NODES_A_STEP: u64 = 120_000;
/// A step's first scan is finished whatever it costs, so the first look ends when it has spent this much.
const MOST_NODES: u64 = 3_800_000;
/// For the second look at each of the worst steps.
const NODES_A_LESSON: u64 = 200_000;
/// Setting up a search takes as long as so many nodes.
const SETUP_NODES: u64 = 2000;
/// Of a longer game only the first so many steps are looked at.
const MOST_STEPS: usize = 300;
/// For each side.
const MOST_LESSONS: usize = 3;
/// In expected points. Less than this is within the computer's own error.
const LEAST_LOSS: f32 = 0.02;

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
    /// For the worst step of each of a side's worst turns.
    pub lesson: Option<Lesson>,
    work: u64,
}

/// What is to be learnt from a step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// What its player knew when they chose.
    pub view: View,
    /// What they missed.
    pub explanation: Explanation,
    /// The step of the opponent's next turn in the game that mated or took, if one did.
    pub sequel: Option<Told>,
}

/// A step of the game, with the game as it stood before it.
struct Stage<'a> {
    before: Game,
    /// The place of its turn.
    turn: usize,
    tries: &'a [Judged],
}

impl Game {
    /// The computer's judgement of each step in order, as far as a bound on its work allows. That can take seconds.
    /// It tells the truth, so no player may see it before the end.
    pub fn review(&self) -> Vec<Reviewed> {
        review_within(self, MOST_NODES)
    }

    fn stages_to_review(&self) -> impl Iterator<Item = Stage<'_>> {
        let lists = self.turns().iter().enumerate().flat_map(|(place, turn)| {
            let lists = turn.tries.split_inclusive(|judged| judged.accepted).take(turn.accepted().count());
            lists.map(move |tries| (place, tries))
        });
        self.stages().zip(lists).take(MOST_STEPS).map(|(before, (turn, tries))| Stage { before, turn, tries })
    }
}

fn review_within(game: &Game, most_nodes: u64) -> Vec<Reviewed> {
    let here = |nodes: u64| nodes * USUAL_NODE_COST / node_cost(&game.rules().variant);
    let steps = game.turns().iter().map(|turn| turn.accepted().count()).sum::<usize>().clamp(1, MOST_STEPS);
    let nodes = here(MOST_NODES_A_STEP.min(NODES / steps as u64));
    let (mut reviewed, mut spent) = (Vec::new(), 0);
    for stage in game.stages_to_review() {
        let step = review_step(game, &stage, nodes, false);
        spent += step.work;
        reviewed.push(step);
        if spent >= here(most_nodes) {
            break;
        }
    }
    let worst = Side::BOTH.map(|side| worst_turns(&reviewed, side)).concat();
    for (place, stage) in game.stages_to_review().enumerate().filter(|(place, _)| worst.contains(place)) {
        let work = reviewed[place].work;
        reviewed[place] = Reviewed { work, ..review_step(game, &stage, here(NODES_A_LESSON), true) };
    }
    reviewed
}

/// The place of the worst step of each of that side's worst turns.
fn worst_turns(steps: &[Reviewed], side: Side) -> Vec<usize> {
    let mut by_loss: Vec<usize> = (0..steps.len()).collect();
    by_loss.retain(|&place| steps[place].side == side && steps[place].loss >= LEAST_LOSS);
    by_loss.sort_by(|&a, &b| steps[b].loss.total_cmp(&steps[a].loss));
    let mut worst: Vec<usize> = Vec::new();
    for place in by_loss {
        if worst.len() < MOST_LESSONS && worst.iter().all(|&other| steps[other].number != steps[place].number) {
            worst.push(place);
        }
    }
    worst
}

fn review_step(game: &Game, stage: &Stage, nodes: u64, explains: bool) -> Reviewed {
    let turn = &game.turns()[stage.turn];
    let view = stage.before.view(turn.side);
    let sent: Vec<Step> = stage.tries.iter().map(|judged| judged.step).collect();
    let Appraisal { better, loss, luck, explanation, work } =
        appraise(&view, &sent, stage.before.state().clone(), nodes, explains);
    let better = better.iter().map(|&step| view.spell(step)).collect();
    let lesson = explanation.filter(|_| loss >= LEAST_LOSS).map(|explanation| {
        let answer = game.story().get(stage.turn + 1).copied().unwrap_or_default();
        let sequel = answer.iter().rfind(|told| told.mates || told.taken.is_some()).cloned();
        Lesson { view, explanation, sequel }
    });
    Reviewed {
        side: turn.side,
        number: turn.number,
        tries: stage.tries.to_vec(),
        better,
        loss,
        luck,
        lesson,
        work: work + SETUP_NODES,
    }
}

#[cfg(test)]
mod tests {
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
        let spent_before: u64 = earlier.iter().map(|step| step.work).sum();
        assert!(spent_before < allowed && spent_before + last.work >= allowed);
    }
}
