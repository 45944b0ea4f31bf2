//! Latency and throughput through real Dovecot and Postfix, beside the bare loop.

use std::fs;
use std::time::{Duration, Instant};

use crate::bare::BareLoop;
use crate::support::rig::Rig;
use crate::support::{ANYONE, Club, Mail, files};
use crate::{PLAYERS, median, pairings, turns_among};

const BACKLOG: usize = 2000;
const SAMPLES: usize = 40;

pub fn measure() {
    let rig = Rig::with_players((0..PLAYERS).map(|n| format!("p{n}")).collect());
    let mut club = Club::on_servers(rig, &pairings(BACKLOG + SAMPLES + 1));
    let daemon = club.start();
    let mut turns = turns_among(&mut club, 2 * (BACKLOG + SAMPLES + 1));
    let backlog: Vec<String> = turns.drain(..BACKLOG).map(|turn| turn.reply("e2-e4")).collect();
    club.reply(&turns.remove(0), "e2-e4");
    let answers = [club.expect(ANYONE, "receipt").raw, club.expect(ANYONE, "turn").raw];
    let answers = answers.map(|raw| {
        // Without the headers that delivery added, which would look like a loop.
        let text = String::from_utf8(raw).unwrap().replace('\r', "").replace('\n', "\r\n");
        format!("From: {}", text.split_once("\r\nFrom: ").unwrap().1).into_bytes()
    });

    let our_latency = latency(&mut club, &turns);
    daemon.stop();
    let bare = BareLoop::start(club.rig(), answers.clone());
    let bare_latency = latency(&mut club, &turns);
    bare.stop();
    println!(
        "move to notice, median of {SAMPLES}: {our_latency:.0} ms; bare loop {bare_latency:.0} ms; difference {:.0} ms",
        our_latency - bare_latency
    );

    let (our_rate, daemon) = drain(&mut club, &backlog, |club| club.spawn(club.command("run")));
    daemon.stop();
    let (bare_rate, bare) = drain(&mut club, &backlog, |club| BareLoop::start(club.rig(), answers));
    bare.stop();
    println!(
        "a backlog of {BACKLOG} moves: {our_rate:.0} a second; bare loop {bare_rate:.0}; ratio {:.2}",
        our_rate / bare_rate
    );
}

/// Milliseconds from Postfix taking a move to the opponent's notice lying in his mailbox.
fn latency(club: &mut Club, turns: &[Mail]) -> f64 {
    let sample = |turn: &Mail| {
        std::thread::sleep(Duration::from_millis(700));
        club.reply(turn, "e2-e4");
        let began = Instant::now();
        club.expect(ANYONE, "turn");
        let took = began.elapsed().as_secs_f64() * 1e3;
        club.expect(ANYONE, "receipt");
        took
    };
    median(turns.iter().map(sample).collect())
}

/// Moves a second, from the start until the last answer has been delivered.
fn drain<T>(club: &mut Club, backlog: &[String], start: impl FnOnce(&mut Club) -> T) -> (f64, T) {
    for raw in backlog {
        fs::write(club.rig().maildir("").join(format!("new/{:x}", fastrand::u128(..))), raw).unwrap();
    }
    club.rig().shell("chown -R nobody mail/arbiter; sync");
    let (mailboxes, began) = (club.rig().players_maildirs(), Instant::now());
    let running = start(club);
    while mailboxes.iter().map(|maildir| files(&maildir.join("new")).len()).sum::<usize>() < 2 * backlog.len() {
        std::thread::sleep(Duration::from_millis(200));
    }
    let rate = backlog.len() as f64 / began.elapsed().as_secs_f64();
    assert_eq!(turns_among(club, 2 * backlog.len()).len(), backlog.len());
    (rate, running)
}
