//! Fits the evaluation's weights to the course of games that the computer plays against itself, and prints the table
//! for `weights.rs`: `cargo test --release -p lagmail-rules --lib long_run_tuning -- --ignored --nocapture`.

use fastrand::Rng;

use super::Evaluator;
use super::counter::FeatureCounter;
use super::features::Feature;
use super::weights::WEIGHTS;
use crate::board::{Move, Side};
use crate::computer::score::Window;
use crate::computer::search::Search;
use crate::position::Position;
use crate::{Catalog, Game, Rules};

const OTHER_VARIANTS: [&str; 5] =
    ["lines-of-relay", "third-runner", "clobberers-vs-rookies", "lines-of-relay", "nutters-vs-fide"];
const GAMES: u64 = 3000;
const THREADS: u64 = 2;
const DEPTH: i32 = 3;
/// A game begins with random turns, and is broken off when it is long or decided.
const RANDOM_TURNS: usize = 6;
const MOST_TURNS: usize = 170;
const DECISIVE_LEAD: i32 = 800;
/// A lead of so many centipawns wins 73% of the points.
const SCALE: f64 = 200.0;
/// How far a weight is expected to be from the one that it has now.
const DOUBT: f64 = 14.0;
/// A position is labelled with the searches' scores for the turns after it and with the result, each weighing so much
/// of the one before. The result alone says too little about one position.
const FORESIGHT: f64 = 0.92;

/// Where a feature's row begins among all weights, of which there are two for each place.
fn start_of(feature: usize) -> usize {
    WEIGHTS[..feature].iter().map(|(_, row)| 2 * row.len()).sum()
}

struct Counts(Vec<(Feature, usize, f32)>);

impl FeatureCounter for Counts {
    fn add_at(&mut self, feature: Feature, place: usize, count: f32) {
        self.0.push((feature, place, count));
    }
}

/// A quiet position: for each weight that matters in it, White's count less Black's.
struct Example {
    counts: Vec<(u16, f32)>,
    whites_points: f64,
}

/// `None` in an ending whose score is not the weighted sum.
fn counts(evaluator: &Evaluator, position: &Position) -> Option<Vec<(u16, f32)>> {
    let mut counters = [Counts(Vec::new()), Counts(Vec::new())];
    let armies = evaluator.count_features(position, &mut counters);
    let (phase, mut all) = (evaluator.phase(&armies), vec![0.0; start_of(WEIGHTS.len())]);
    for (Counts(counter), sign) in counters.into_iter().zip([1.0, -1.0]) {
        for (feature, place, count) in counter {
            let opening = start_of(feature as usize) + 2 * place;
            all[opening] += sign * count * phase;
            all[opening + 1] += sign * count * (1.0 - phase);
        }
    }
    let counts: Vec<(u16, f32)> = (0..).zip(all).filter(|(_, count)| count.abs() > 1e-4).collect();
    let lead = lead(&counts, &weights_now()) as i32;
    (lead.abs().abs_diff(evaluator.score(position).abs()) <= 1).then_some(counts)
}

fn weights_now() -> Vec<f64> {
    WEIGHTS.iter().flat_map(|(_, row)| row.as_flattened()).map(|&weight| f64::from(weight)).collect()
}

fn lead(counts: &[(u16, f32)], weights: &[f64]) -> f64 {
    counts.iter().map(|&(weight, count)| f64::from(count) * weights[usize::from(weight)]).sum()
}

fn chance(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

fn best_move(search: &mut Search, game: &Game, rng: &mut Rng) -> (Move, i32) {
    let position = &game.state().position;
    let (mut moves, mut best) = (position.legal_moves(search.variant), 0);
    rng.shuffle(&mut moves);
    search.recall(&game.state().seen);
    for depth in [1, DEPTH] {
        best = Window::FULL.alpha;
        for index in 0..moves.len() {
            let after = position.after(search.variant, moves[index]);
            let mut score = |alpha| -search.search(&after, depth, Window { alpha, beta: -best, ply: 1 }).ok().unwrap();
            if index == 0 || score(-best - 1) > best {
                let score = score(Window::FULL.alpha);
                if score > best {
                    best = score;
                    moves[..=index].rotate_right(1);
                }
            }
        }
    }
    (moves[0], best)
}

fn play(seed: u64) -> Vec<Example> {
    let variant = if seed.is_multiple_of(4) { OTHER_VARIANTS[seed as usize % OTHER_VARIANTS.len()] } else { "chess" };
    let rules = Rules::from_phrase(&format!("{variant} open"), &Catalog::built_in()).unwrap();
    let (mut game, mut rng) = (Game::from_start(rules.clone()), Rng::with_seed(seed));
    let (mut search, mut course, mut whites_lead) = (Search::new(&rules.variant, 100_000), Vec::new(), 0_i32);
    while let Some(mover) = game.mover()
        && game.turns().len() < MOST_TURNS
        && whites_lead.abs() < DECISIVE_LEAD
    {
        if game.turns().len() <= RANDOM_TURNS {
            game.play(&Vec::from_iter(rng.choice(game.legal_steps())));
            continue;
        }
        let (m, score) = best_move(&mut search, &game, &mut rng);
        whites_lead = if mover == Side::White { score } else { -score };
        let position = &game.state().position;
        let is_quiet = search.evaluator.gain(position, m).is_none() && !position.in_check(&rules.variant, mover);
        let counts = if is_quiet { counts(&search.evaluator, position) } else { None };
        course.push((chance(whites_lead.into()), counts));
        game.play(&[rules.variant.step(mover, m)]);
    }
    let mut whites_points = match game.ending() {
        Some(ending) => ending.winner.map_or(0.5, |winner| [1.0, 0.0][winner]),
        None => chance(whites_lead.into()),
    };
    let mut examples = Vec::new();
    for (verdict, counts) in course.into_iter().rev() {
        whites_points = FORESIGHT * whites_points + (1.0 - FORESIGHT) * verdict;
        examples.extend(counts.map(|counts| Example { counts, whites_points }));
    }
    examples
}

/// Logistic regression by Newton's method, with each weight drawn towards where it starts.
fn fit(examples: &[Example], start: &[f64]) -> Vec<f64> {
    let (mut weights, size) = (start.to_vec(), start.len());
    for _ in 0..3 {
        // Each row is the curvatures, and then the slope.
        let mut system = vec![vec![0.0; size + 1]; size];
        for example in examples {
            let expected = chance(lead(&example.counts, &weights));
            for &(weight, count) in &example.counts {
                let (row, count) = (&mut system[usize::from(weight)], f64::from(count) / SCALE);
                row[size] += (expected - example.whites_points) * count;
                let curvature = expected * (1.0 - expected) * count / SCALE;
                for &(other, other_count) in &example.counts {
                    row[usize::from(other)] += curvature * f64::from(other_count);
                }
            }
        }
        for (index, row) in system.iter_mut().enumerate() {
            row[index] += 1.0 / (DOUBT * DOUBT);
            row[size] += (weights[index] - start[index]) / (DOUBT * DOUBT);
        }
        for (weight, change) in weights.iter_mut().zip(solved(system)) {
            *weight -= change;
        }
    }
    weights
}

/// By Gauss and Jordan. Curvatures need no exchange of rows.
fn solved(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for place in 0..system.len() {
        let pivot: Vec<f64> = system[place].iter().map(|cell| cell / system[place][place]).collect();
        for row in &mut system {
            let factor = row[place];
            for (cell, pivot) in row.iter_mut().zip(&pivot) {
                *cell -= factor * pivot;
            }
        }
        system[place] = pivot;
    }
    system.iter().map(|row| row[system.len()]).collect()
}

fn squared_error(examples: &[Example], weights: &[f64]) -> f64 {
    let errors = examples.iter().map(|example| chance(lead(&example.counts, weights)) - example.whites_points);
    errors.map(|error| error * error).sum::<f64>() / examples.len() as f64
}

#[test]
#[ignore = "takes minutes"]
fn long_run_tuning() {
    let start = weights_now();
    // Other weights get other games.
    let first_seed = start.iter().sum::<f64>().to_bits() % 1_000_000_000;
    let games_each = GAMES / THREADS;
    let play_share =
        move |thread: u64| (0..games_each).flat_map(|game| play(first_seed + thread * games_each + game)).collect();
    let threads: Vec<_> = (0..THREADS).map(|thread| std::thread::spawn(move || play_share(thread))).collect();
    let examples: Vec<Example> =
        threads.into_iter().flat_map(|thread| -> Vec<Example> { thread.join().unwrap() }).collect();
    let (held_out, training) = examples.split_at(examples.len() / 10);
    let tuned = fit(training, &start);
    for (index, (feature, _)) in WEIGHTS.iter().enumerate() {
        let row = tuned[start_of(index)..start_of(index + 1)].chunks(2);
        let pairs: Vec<String> = row.map(|pair| format!("[{:.1}, {:.1}]", pair[0], pair[1])).collect();
        if pairs.len() <= 6 {
            println!("    (Feature::{feature:?}, &[{}]),", pairs.join(", "));
        } else {
            let lines: Vec<String> = pairs.chunks(4).map(|four| format!("        {},\n", four.join(", "))).collect();
            println!("    (Feature::{feature:?}, &[\n{}    ]),", lines.concat());
        }
    }
    let [before, after] = [&start, &tuned].map(|weights| squared_error(held_out, weights));
    println!("{} positions; the squared error on games held out goes from {before:.4} to {after:.4}", examples.len());
    assert!(after < before * 1.02);
}

#[test]
fn the_weights_stand_in_the_order_of_their_terms() {
    assert!(WEIGHTS.iter().enumerate().all(|(index, weight)| weight.0 as usize == index));
}
