//! How long level 3's slowest step and the review of a long game take: `cargo bench -p lagmail-rules`.
//! Phrases after `--` take the place of the usual ones. It goes by the clock, so it needs a core to itself.

#![allow(clippy::unwrap_used)]

use std::time::Instant;

use fastrand::Rng;
use lagmail_rules::{Catalog, Game, Level, Rules, choose_tries};

const PHRASES: [&str; 12] = [
    "open",
    "lag 1",
    "kriegspiel",
    "fog",
    "avalanche",
    "progressive lag 1",
    "crazyhouse open",
    "crazyhouse lag 1",
    "crazyhouse fog",
    "atomic open",
    "third-runner-16 lag 2",
    "wildebeest kriegspiel",
];
const MOST_STEPS: usize = 300;
const STEPS_TIMED: usize = 5;

/// Random moves make long games, with positions that are far more open than any of real play.
fn random_game(phrase: &str, seed: u64) -> Game {
    let mut game = Game::from_start(Rules::from_phrase(phrase, &Catalog::built_in()).unwrap());
    let mut rng = Rng::with_seed(seed);
    for _ in 0..MOST_STEPS {
        game.play(&Vec::from_iter(rng.choice(game.legal_steps())));
    }
    game
}

fn seconds_of<T>(work: impl FnOnce() -> T) -> (f32, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed().as_secs_f32(), result)
}

fn main() {
    let mut phrases: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if phrases.is_empty() {
        phrases = PHRASES.map(String::from).to_vec();
    }
    for phrase in phrases {
        let game = (0..20).map(|seed| random_game(&phrase, seed)).max_by_key(|game| game.turns().len()).unwrap();
        let (steps, mut slowest) = (game.stages().count() - 1, 0.0_f32);
        // Early in the game, while the board is full, and then further apart.
        for place in (1..=STEPS_TIMED).map(|part| steps * part * part / (STEPS_TIMED * STEPS_TIMED + 1)) {
            let stage = game.stages().nth(place).unwrap();
            let view = stage.view(stage.mover().unwrap());
            slowest = slowest.max(seconds_of(|| choose_tries(&view, Level::try_from(3).unwrap())).0);
        }
        let (review, reviewed) = seconds_of(|| game.review().len());
        println!("{phrase}: slowest step {slowest:.2} s; review {review:.1} s, of {reviewed} of {steps} steps");
    }
}
