//! Fits the evaluation's weights to the course of games that the computer plays against itself, and prints the table
//! for `weights.rs`: `cargo test --release -p lagmail-rules --lib long_run_tuning -- --ignored --nocapture`.

use fastrand::Rng;

use super::evaluate::{Evaluator, Tally};
use super::search::{Search, Window};
use super::weights::{Term, WEIGHTS};
use crate::board::{Move, Side, Step};
use crate::{Catalog, Game, Rules};

const TERMS: usize = WEIGHTS.len();
const VARIANTS: [&str; 6] = ["chess", "chess", "chess", "lines-of-relay", "third-runner", "clobberers-vs-rookies"];
const GAMES: u64 = 2400;
const DEPTH: i32 = 2;
/// A lead of so many hundredths of a pawn wins 73% of the points.
const SCALE: f32 = 220.0;
/// How strongly each weight is held to the one that it has now.
const RESTRAINT: f32 = 0.01;
/// A position is labelled with the searches' verdicts on the turns after it and with the result, each weighing so much
/// of the one before. The result alone says too little about one position.
const FORESIGHT: f32 = 0.93;

struct Counts([f32; TERMS]);

impl Tally for Counts {
    fn add(&mut self, term: Term, count: f32) {
        self.0[term as usize] += count;
    }
}

/// A quiet position: White's counts less Black's, first for the opening weights and then for the ending ones.
struct Example {
    counts: Vec<f32>,
    whites_points: f32,
}

fn counts(evaluator: &Evaluator, game: &Game) -> Vec<f32> {
    let mut tallies = [Counts([0.0; TERMS]), Counts([0.0; TERMS])];
    let (_, fullness) = evaluator.tally(&game.state().position, &mut tallies);
    let [Counts(white), Counts(black)] = tallies;
    let shared = |share: f32| white.into_iter().zip(black).map(move |(white, black)| (white - black) * share);
    shared(fullness).chain(shared(1.0 - fullness)).collect()
}

fn best_move(search: &mut Search, game: &Game, rng: &mut Rng) -> Option<(Move, i32)> {
    let position = &game.state().position;
    let (mut moves, mut best) = (position.legal_moves(search.variant), None::<(Move, i32)>);
    rng.shuffle(&mut moves);
    for m in moves {
        let window = Window { beta: best.map_or(Window::FULL.beta, |(_, score)| -score), ..Window::FULL };
        let score = -search.search(&position.after(search.variant, m), DEPTH, window).ok()?;
        if best.is_none_or(|(_, so_far)| score > so_far) {
            best = Some((m, score));
        }
    }
    best
}

fn play(seed: u64) -> Vec<Example> {
    let rules = Rules::from_phrase(&format!("{} open", VARIANTS[seed as usize % VARIANTS.len()]), &Catalog::built_in())
        .unwrap();
    let (mut game, mut rng, mut search) =
        (Game::from_start(rules.clone()), Rng::with_seed(seed), Search::new(&rules.variant, 100_000));
    let (mut course, mut whites_lead) = (Vec::new(), 0_i32);
    while let Some(mover) = game.mover().filter(|_| game.turns().len() < 200 && whites_lead.abs() < 900) {
        if game.turns().len() <= 8 {
            game.play(&Vec::from_iter(rng.choice(game.legal_steps())));
            continue;
        }
        let (m, score) = best_move(&mut search, &game, &mut rng).unwrap();
        whites_lead = if mover == Side::White { score } else { -score };
        let position = &game.state().position;
        let is_quiet = position.victim(m).is_none() && (search.evaluator.score(position) - score).abs() < 120;
        course.push((chance(whites_lead as f32), is_quiet.then(|| counts(&search.evaluator, &game))));
        game.play(&[Step::Move(m)]);
    }
    let mut whites_points = match game.ending() {
        Some(ending) => ending.winner.map_or(0.5, |winner| [1.0, 0.0][winner]),
        None => chance(whites_lead as f32),
    };
    let mut examples = Vec::new();
    for (verdict, counts) in course.into_iter().rev() {
        examples.extend(counts.map(|counts| Example { counts, whites_points }));
        whites_points = FORESIGHT * whites_points + (1.0 - FORESIGHT) * verdict;
    }
    examples
}

fn chance(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

fn error_of(example: &Example, weights: &[f32]) -> f32 {
    chance(example.counts.iter().zip(weights).map(|(count, weight)| count * weight).sum()) - example.whites_points
}

/// Logistic regression by gradient descent, with each weight's step scaled by the size of its counts.
fn fit(examples: &[Example], start: &[f32]) -> Vec<f32> {
    let number = examples.len() as f32;
    let sizes: Vec<f32> = (0..2 * TERMS)
        .map(|term| examples.iter().map(|example| example.counts[term].powi(2)).sum::<f32>() / number + 0.02)
        .collect();
    let (mut weights, mut speeds) = (start.to_vec(), [0.0; 2 * TERMS]);
    for _ in 0..400 {
        let mut slopes = [0.0; 2 * TERMS];
        for example in examples {
            let error = error_of(example, &weights) / number;
            slopes.iter_mut().zip(&example.counts).for_each(|(slope, count)| *slope += error * count);
        }
        for term in 0..2 * TERMS {
            let pull = RESTRAINT * (weights[term] - start[term]) / SCALE;
            speeds[term] = 0.9 * speeds[term] + slopes[term] / sizes[term] + pull;
            weights[term] -= 0.5 * SCALE * speeds[term];
        }
    }
    weights
}

#[test]
#[ignore = "takes minutes"]
fn long_run_tuning() {
    let examples: Vec<Example> = (0..GAMES).flat_map(play).collect();
    let (held_out, training) = examples.split_at(examples.len() / 6);
    let start: Vec<f32> = WEIGHTS.iter().map(|weight| weight.1).chain(WEIGHTS.iter().map(|weight| weight.2)).collect();
    let tuned = fit(training, &start);
    for (index, (term, ..)) in WEIGHTS.iter().enumerate() {
        println!("    (Term::{term:?}, {:.1}, {:.1}),", tuned[index], tuned[TERMS + index]);
    }
    let [before, after] = [&start, &tuned].map(|weights| {
        held_out.iter().map(|example| error_of(example, weights).powi(2)).sum::<f32>() / held_out.len() as f32
    });
    println!("{} positions; the squared error on games held out goes from {before:.4} to {after:.4}", examples.len());
    assert!(after < before * 1.02);
}

#[test]
fn the_weights_stand_in_the_order_of_their_terms() {
    assert!(WEIGHTS.iter().enumerate().all(|(index, weight)| weight.0 as usize == index));
}
