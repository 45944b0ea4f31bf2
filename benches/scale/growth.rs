//! What age costs: many moves, long games and a large event, each with two rejected tries a turn.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use lagmail_rules::{Catalog, Game, Rules, Step};

use crate::size::{megabytes, timed_round};
use crate::support::{Club, Mail, Running, compose, eventually, files};
use crate::{median, pairings, turns_among};

/// A seeded game of that many plies, which is not over by then.
pub fn long_game(plies: usize, seed: u64) -> Vec<Step> {
    let start = Game::from_start(Rules::from_phrase("chess", &Catalog::built_in()).unwrap());
    let mut rng = fastrand::Rng::with_seed(seed);
    loop {
        let (mut game, mut steps) = (start.clone(), Vec::new());
        while let Some(step) = rng.choice(game.legal_steps()) {
            if steps.len() == plies {
                return steps;
            }
            game.play(&[step]);
            steps.push(step);
        }
    }
}

/// A club in which every game has had the same number of plies.
struct Season {
    club: Club,
    daemon: Running,
    turns: Vec<Mail>,
    scripts: HashMap<String, std::vec::IntoIter<Step>>,
}

impl Season {
    fn start(settings: &str, games: usize, plies: usize) -> Season {
        let mut club = Club::on_maildir(settings);
        let daemon = club.start();
        let turns = turns_among(&mut club, 2 * games);
        let scripts =
            (0..).zip(&turns).map(|(seed, turn)| (turn.game.clone(), long_game(plies, seed).into_iter())).collect();
        Season { club, daemon, turns, scripts }
    }

    /// One ply in every game. Returns the milliseconds that a move took.
    fn round(&mut self) -> f64 {
        let tries =
            |turn: &Mail| format!("d5-d5, e4-e4, {}", self.scripts.get_mut(&turn.game).unwrap().next().unwrap());
        let cost = timed_round(&mut self.club, &self.daemon, &mut self.turns, tries);
        files(&self.club.path("in/cur")).iter().for_each(|path| fs::remove_file(path).unwrap());
        cost
    }
}

/// Files come and go while this looks.
pub fn bytes_in(path: &Path) -> u64 {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| bytes_in(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |metadata| metadata.len()),
    }
}

pub fn size_of_the_state() {
    const GAMES: usize = 500;
    let mut season = Season::start(&pairings(GAMES), GAMES, 200);
    let (state, peak, is_over) = (season.club.path("state"), AtomicU64::new(0), AtomicBool::new(false));
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                peak.fetch_max(bytes_in(&state), Ordering::Relaxed);
                std::thread::sleep(Duration::from_millis(20));
            }
        });
        for round in 1..=200 {
            season.round();
            if [10_000, 100_000].contains(&(round * GAMES)) {
                season.club.run("backup saved").unwrap();
                let [now, most, backup] =
                    [bytes_in(&state), peak.load(Ordering::Relaxed), bytes_in(&season.club.path("saved"))]
                        .map(|bytes| bytes as f64 / 1e6);
                println!(
                    "after {} moves: the state is {now:.0} MB and peaked at {most:.0} MB; its backup is {backup:.1} MB",
                    round * GAMES
                );
            }
        }
        is_over.store(true, Ordering::Relaxed);
    });
}

pub fn cost_by_ply() {
    const GAMES: usize = 100;
    const ROUNDS: usize = 10;
    let mut seasons = [20, 400].map(|ply| {
        let mut season = Season::start(&pairings(GAMES), GAMES, ply + ROUNDS);
        (0..ply - ROUNDS / 2).for_each(|_| _ = season.round());
        (season, Vec::new())
    });
    // The two take turns, so that whatever else the machine does falls on both.
    for _ in 0..ROUNDS {
        seasons.iter_mut().for_each(|(season, costs)| costs.push(season.round()));
    }
    let [early, late] = seasons.map(|(_, costs)| median(costs));
    println!("a move costs {early:.2} ms at ply 20 and {late:.2} ms at ply 400; ratio {:.2}", late / early);
}

pub fn end_of_a_large_event() {
    const PLAYERS: usize = 60;
    const GAMES: usize = PLAYERS * (PLAYERS - 1) / 2;
    let players: Vec<String> = (0..PLAYERS).map(|n| format!("p{n}@chess.test")).collect();
    // Each bystander is a new stranger.
    let settings =
        format!("limits.all_strangers_per_day = 9999\n[[tournaments]]\nid = \"open\"\nplayers = {players:?}");
    let mut season = Season::start(&settings, GAMES, 40);
    (0..40).for_each(|_| _ = season.round());
    let Season { mut club, daemon, mut turns, .. } = season;
    let last = turns.pop().unwrap();
    turns.iter().for_each(|turn| club.reply(turn, "resign"));
    turns_among(&mut club, 2 * turns.len());
    daemon.stop();

    let (daemon, began, mut slowest) = (club.start(), Instant::now(), Duration::ZERO);
    club.reply(&last, "resign");
    let mut tables = 0;
    while tables < PLAYERS {
        // Only small files are read meanwhile, so that the reader's own work is not counted.
        let asked = Instant::now();
        club.send(&compose(&format!("bystander{}", asked.duration_since(began).as_millis()), "Subject: help", ""));
        eventually("the bystander's answer", || {
            let mut is_answered = false;
            for path in files(&club.path("out/new")) {
                let is_table = bytes_in(&path) > 1 << 20;
                tables += usize::from(is_table);
                is_answered |= !is_table && Mail::parse(fs::read(&path).unwrap()).kind == "help";
                fs::remove_file(path).unwrap();
            }
            is_answered.then_some(())
        });
        slowest = slowest.max(asked.elapsed());
        std::thread::sleep(Duration::from_millis(500));
    }
    println!(
        "the end of {GAMES} games: all final tables in {:.0?}, at most {:.0} MB of memory, a bystander answered within {slowest:.2?}",
        began.elapsed(),
        megabytes(&daemon, "VmHWM:")
    );
}
