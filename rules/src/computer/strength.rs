//! Seeded matches that measure the computer.

use std::time::{Duration, Instant};

use fastrand::Rng;

use super::*;
use crate::{Catalog, Game, Rules};

#[derive(Clone, Copy, Debug)]
enum Rival {
    RandomTries,
    /// The same search and budget, on the known position as if the opponent had passed. Where he
    /// cannot have, being in check, it assumes one legal answer.
    IgnoresHiddenMove,
}

fn random_tries(view: &View, rng: &mut Rng) -> Vec<Step> {
    let mut tries: Vec<Step> = conceivable_steps(view).into_iter().collect();
    rng.shuffle(&mut tries);
    tries
}

/// The computer's points in one game, and its slowest step. Both games of a seed begin with the same random turns.
fn play(rules: &Rules, level: Level, rival: Rival, seed: u64, computer: Side) -> (f64, Duration) {
    let (mut game, mut rng) = (Game::new(rules.clone(), None).unwrap(), Rng::with_seed(seed));
    let mut slowest = Duration::ZERO;
    while let Some(mover) = game.mover() {
        let (view, began) = (game.view(mover), Instant::now());
        let tries = match rival {
            _ if game.turns().len() <= 4 => random_tries(&view, &mut rng),
            _ if mover == computer => choose_tries(&view, level),
            Rival::RandomTries => random_tries(&view, &mut rng),
            Rival::IgnoresHiddenMove => {
                let (mut state, _) = view.known();
                state.end_turn(rules);
                let playable = state.ending.is_none() && !state.position.in_check(&rules.variant, !mover);
                let some_answer = || Belief::new(&view, 0).worlds.swap_remove(0).state;
                tries_for(&view, vec![if playable { state } else { some_answer() }], level)
            }
        };
        slowest = slowest.max(began.elapsed());
        assert!(game.play(&tries).last().unwrap().accepted);
    }
    (game.ending().unwrap().winner.map_or(0.5, |winner| f64::from(u8::from(winner == computer))), slowest)
}

/// The mean score and the half-width of its 95% interval.
fn score(rules: &Rules, rival: Rival, pairs: u64) -> (f64, f64) {
    let as_side = |side| (0..pairs).map(|seed| play(rules, Level(1), rival, seed, side).0).collect::<Vec<_>>();
    let points = std::thread::scope(|scope| {
        Side::BOTH.map(|side| scope.spawn(move || as_side(side))).map(|t| t.join().unwrap())
    });
    let points = points.concat();
    let games = points.len() as f64;
    let mean = points.iter().sum::<f64>() / games;
    let variance = points.iter().map(|point| (point - mean).powi(2)).sum::<f64>() / (games - 1.0);
    (mean, 1.96 * (variance / games).sqrt())
}

fn rules(phrase: &str) -> Rules {
    Rules::from_phrase(phrase, &Catalog::built_in()).unwrap()
}

#[test]
fn beats_random_tries() {
    assert!(score(&rules("chess"), Rival::RandomTries, 4).0 >= 0.85);
}

#[test]
#[ignore = "takes minutes"]
fn long_run_matches() {
    for name in ["chess", "lines-of-relay", "third-runner"] {
        for (rival, target) in [(Rival::RandomTries, 0.95), (Rival::IgnoresHiddenMove, 0.65)] {
            let (mean, error) = score(&rules(name), rival, 100);
            println!("{name} against {rival:?}: {:.1}% ± {:.1}", 100.0 * mean, 100.0 * error);
            assert!(mean >= target);
        }
    }
}

#[test]
#[ignore = "a measurement"]
fn long_run_step_times() {
    for phrase in ["chess", "lines-of-relay", "third-runner", "third-runner-16", "doublemove lag 2", "kriegspiel"] {
        let (points, slowest) = play(&rules(phrase), Level(3), Rival::RandomTries, 1, Side::White);
        println!("{phrase}: slowest step at level 3 took {slowest:.2?}");
        assert!(points >= 0.5);
    }
}
