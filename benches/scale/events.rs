//! What a large Swiss costs.

use std::time::{Duration, Instant};

use crate::support::Club;

pub fn pairing_a_large_swiss() {
    const PLAYERS: usize = 200;
    const ROUNDS: usize = 9;
    let players: Vec<String> = (0..PLAYERS).map(|n| format!("p{n}@chess.test")).collect();
    let club = Club::on_maildir(&format!(
        "[[tournaments]]\nid = \"open\"\nsystem = \"swiss\"\nrounds = {ROUNDS}\nplayers = {players:?}"
    ));
    let (_daemon, mut rng, mut slowest) = (club.start(), fastrand::Rng::with_seed(1), Duration::ZERO);
    for game in 1..=(ROUNDS - 1) * PLAYERS / 2 {
        let began = Instant::now();
        club.run(&format!("adjudicate open-{game} {}", ["1-0", "0-1", "draw"][rng.usize(..3)])).unwrap();
        if game.is_multiple_of(PLAYERS / 2) {
            slowest = slowest.max(began.elapsed());
        }
    }
    println!("from a round's last result until the next round of {PLAYERS} players has begun: at most {slowest:.2?}");
}
