//! The daemon at scale: `cargo bench --bench scale [-- mail | stored | idle | growth | plies | event | swiss | site | import | bystander]`.
//! The part `mail` needs root, Dovecot and Postfix.

#![allow(clippy::unwrap_used)]

mod bare;
mod bystander;
mod events;
mod growth;
mod import;
mod mail;
mod site;
mod size;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use support::{Club, Mail, eventually, pairing};

const PLAYERS: usize = 20;

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in [
        ("mail", mail::measure as fn()),
        ("stored", size::cost_of_a_move),
        ("idle", size::start_and_idle),
        ("growth", growth::size_of_the_state),
        ("plies", growth::cost_by_ply),
        ("event", growth::end_of_a_large_event),
        ("swiss", events::pairing_a_large_swiss),
        ("site", site::full_build_and_update),
        ("import", import::an_archive),
        ("bystander", bystander::answers_while_busy),
    ] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}

fn pairings(games: usize) -> String {
    (0..games)
        .map(|n| pairing(&format!("g{n}"), &format!("p{}", n % PLAYERS), &format!("p{}", (n + 1) % PLAYERS), "chess"))
        .collect()
}

/// Waits for that many mails, and returns the turn notices among them.
fn turns_among(club: &mut Club, count: usize) -> Vec<Mail> {
    let mut had = 0;
    while had < count {
        had = eventually("more mail", || {
            club.collect();
            Some(club.unread.len()).filter(|&has| has > had)
        });
    }
    std::mem::take(&mut club.unread).into_iter().filter(|mail| mail.kind == "turn").collect()
}

/// From the prober's mail with a rejected try until its receipt, in milliseconds. It pauses first.
fn answer_time(club: &mut Club, latest: &mut Mail, pause: Duration) -> f64 {
    std::thread::sleep(pause);
    // The same try again and again would be taken for a robot's.
    let rejected = if latest.verdicts().starts_with("Ra1-a5") { "a1-a6" } else { "a1-a5" };
    let began = Instant::now();
    club.reply(latest, rejected);
    *latest = club.expect("prober", "receipt");
    began.elapsed().as_secs_f64() * 1e3
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
