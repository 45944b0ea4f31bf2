//! Whether the computer's thinking, or the hints in Kriegspiel, hold up the moves of others.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::growth::long_game;
use crate::support::{ANYONE, Club, Mail, compose, pairing};
use crate::{answer_time, median};

const COMPUTER_GAMES: usize = 15;
const HINTED_GAMES: usize = 6;
const PLIES: usize = 100;
const TIMED_PLIES: usize = 20;

/// The daemon looks into a Maildir every 100 ms. These pauses spread the probes evenly over that time.
fn pause(probe: usize) -> Duration {
    Duration::from_millis(probe as u64 * 35 % 100)
}

pub fn answers_while_busy() {
    let hinted = |n| pairing(&format!("k{n}"), &format!("w{n}"), &format!("b{n}"), "kriegspiel hints");
    let games: String = (0..HINTED_GAMES).map(hinted).collect();
    let mut club = Club::on_maildir(&format!("{games}{}", pairing("probe", "prober", "bob", "chess")));
    let _daemon = club.start();
    let mut latest = club.expect("prober", "turn");

    let (during_hints, a_hint) = while_hinting(&mut club, &mut latest);
    let during_thought = while_thinking(&mut club, &mut latest);
    let at_rest = median((0..40).map(|probe| answer_time(&mut club, &mut latest, pause(probe))).collect());
    println!("a move is answered in {at_rest:.0} ms at rest");
    println!("while the computer thinks: {during_thought:.0} ms; ratio {:.2}", during_thought / at_rest);
    println!("while hints are worked out: {during_hints:.0} ms; ratio {:.2}", during_hints / at_rest);
    println!("a Kriegspiel move's mails take {a_hint:.0} ms with hints, up to ply {PLIES}");
}

/// The prober's median time, and the milliseconds that one hinted move takes.
fn while_hinting(club: &mut Club, latest: &mut Mail) -> (f64, f64) {
    let mut scripts: HashMap<String, _> =
        (0..HINTED_GAMES).map(|n| (format!("k{n}"), long_game(PLIES, n as u64).into_iter())).collect();
    let next_turns =
        |club: &mut Club| -> Vec<Mail> { (0..HINTED_GAMES).map(|_| club.expect(ANYONE, "turn")).collect() };
    let (mut turns, mut answers, mut costs) = (next_turns(club), Vec::new(), Vec::new());
    for ply in 0..PLIES {
        let began = Instant::now();
        for turn in &turns {
            let step = scripts.get_mut(&turn.game).and_then(Iterator::next).expect("each game has a script");
            club.reply(turn, &step.to_string());
        }
        if ply >= PLIES - TIMED_PLIES {
            club.expect(ANYONE, "receipt");
            answers.push(answer_time(club, latest, pause(ply)));
        }
        turns = next_turns(club);
        club.unread.clear();
        costs.push(began.elapsed().as_secs_f64() * 1e3 / HINTED_GAMES as f64);
    }
    (median(answers), median(costs.split_off(PLIES - TIMED_PLIES)))
}

/// The computer opens many games at its highest level, one after the other.
fn while_thinking(club: &mut Club, latest: &mut Mail) -> f64 {
    let mut requests = Vec::new();
    for n in 0..COMPUTER_GAMES {
        let player = format!("p{n}");
        club.send(&compose(&player, "Subject: Chess", "challenge computer third-runner level 3 as black"));
        requests.push(club.expect(&player, "confirm"));
    }
    for request in &requests {
        club.reply(request, "confirm");
    }
    let mut answers = Vec::new();
    while club.unread.iter().filter(|mail| mail.kind == "turn").count() < COMPUTER_GAMES {
        answers.push(answer_time(club, latest, pause(answers.len())));
    }
    median(answers)
}
