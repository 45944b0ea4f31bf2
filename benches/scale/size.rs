//! What a large store costs. These use Maildirs, so that no mail server's time hides the daemon's own.

use std::fs;
use std::time::{Duration, Instant};

use crate::support::{Club, Mail, Running, game, write_backup};
use crate::{median, pairings, turns_among};

const MOVING: usize = 500;
const ROUNDS: [&str; 6] = ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5"];
const TOKENS_PER_GAME: usize = 10;
const RUNNING: usize = 10_000;

/// A club whose store holds copies of one finished game, spread over a hundred members.
pub fn club_with_finished(games: usize, settings: &str) -> Club {
    const MEMBERS: usize = 100;
    let members: Vec<String> = (2..MEMBERS).map(|n| format!("m{n}@chess.test")).collect();
    let event = format!("[[tournaments]]\nid = \"later\"\nstarts = 2099-01-01\nplayers = {members:?}");
    let mut club = Club::on_maildir(&format!("{settings}\n{}{event}", game("chess")));
    let daemon = club.start();
    let moves = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bg4-f3 Qf3 dxe5 Bf1-c4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nb5 cxb5 Bc4-b5 Nb8-d7 O-O-O Rd8 Rd7 Rd7 Rh1-d1 Qe6 Bd7 Nd7 Qb8 Nb8 Rd8";
    moves
        .split(' ')
        .zip(["alice", "bob"].iter().cycle())
        .for_each(|(tries, player)| drop(club.take_turn(player, tries)));
    ["alice", "bob"].iter().for_each(|player| drop(club.expect(player, "result")));
    daemon.stop();
    club.run("backup one").unwrap();

    let one = fs::read_to_string(club.path("one")).unwrap();
    let mut lines: Vec<String> = one.lines().filter(|line| !line.starts_with("sha256")).map(String::from).collect();
    let of_the_game: Vec<&str> = one
        .lines()
        .filter(|line| line.starts_with("game/g\t") || line.contains("/g#") || line.starts_with("rated/"))
        .collect();
    let ticket = one.lines().find(|line| line.starts_with("token/")).unwrap().split_once('\t').unwrap().1;
    lines.retain(|line| !line.starts_with("counter/rated"));
    lines.push(format!("counter/rated\t{games}"));
    for n in 1..games {
        let white = n % MEMBERS;
        let black = (white + 1 + n / MEMBERS % (MEMBERS - 1)) % MEMBERS;
        for line in &of_the_game {
            let line = line.replacen("/g", &format!("/old{n}"), 1).replacen("\"g\"", &format!("\"old{n}\""), 1);
            let line = line.replacen("rated/0000000001", &format!("rated/{:010}", n + 1), 1);
            lines.push(line.replacen("\"players\":[1,2]", &format!("\"players\":[{},{}]", white + 1, black + 1), 1));
        }
        lines.extend((0..TOKENS_PER_GAME).map(|_| format!("token/{:016x}\t{ticket}", fastrand::u64(..))));
    }
    lines[1..].sort();
    write_backup(&club.path("many"), lines.into_iter());
    fs::remove_dir_all(club.path("state")).unwrap();
    club.run("restore many").unwrap();
    fs::remove_file(club.path("many")).unwrap();
    club.unread.clear();
    club
}

/// Answers all these turn notices at once, and replaces them by the next. Returns the milliseconds that a move took.
pub fn timed_round(
    club: &mut Club,
    daemon: &Running,
    turns: &mut Vec<Mail>,
    mut tries: impl FnMut(&Mail) -> String,
) -> f64 {
    let moves = turns.len();
    daemon.signal(rustix::process::Signal::STOP);
    turns.iter().for_each(|turn| club.reply(turn, &tries(turn)));
    let began = Instant::now();
    daemon.signal(rustix::process::Signal::CONT);
    while fs::read_dir(club.path("out/new")).unwrap().count() < 2 * moves {
        std::thread::sleep(Duration::from_millis(10));
    }
    let cost = began.elapsed().as_secs_f64() * 1e3 / moves as f64;
    *turns = turns_among(club, 2 * moves);
    cost
}

pub fn cost_of_a_move() {
    let mut clubs = [1_000, 100_000].map(|stored| {
        let mut club = club_with_finished(stored - MOVING, "");
        club.configure(&pairings(MOVING));
        let daemon = club.start();
        let turns = turns_among(&mut club, 2 * MOVING);
        (club, daemon, turns, Vec::new())
    });
    // The two take turns, so that whatever else the machine does falls on both.
    for tries in ROUNDS {
        for (club, daemon, turns, costs) in &mut clubs {
            costs.push(timed_round(club, daemon, turns, |_| tries.to_owned()));
        }
    }
    let [small, large] = clubs.map(|(.., costs)| median(costs));
    println!(
        "a move costs {small:.2} ms at 1,000 stored games and {large:.2} ms at 100,000; ratio {:.2}",
        large / small
    );
}

fn resident_megabytes(daemon: &Running) -> f64 {
    std::thread::sleep(Duration::from_secs(20));
    megabytes(daemon, "VmRSS:")
}

/// One of the figures of memory that the kernel keeps for a process.
pub fn megabytes(daemon: &Running, label: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", daemon.0.id())).unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(label)?.trim().strip_suffix(" kB"));
    // A process that is ending has none.
    kilobytes.map_or(f64::NAN, |kilobytes| kilobytes.parse::<f64>().unwrap() / 1024.0)
}

pub fn start_and_idle() {
    let club = Club::on_maildir(&pairings(RUNNING));
    club.run("run --once").unwrap();
    fs::remove_dir_all(club.path("out")).unwrap();
    let timed_start = || (Instant::now(), club.start());
    let starts = (0..5).map(|_| timed_start()).map(|(began, daemon)| (began.elapsed().as_secs_f64(), daemon.stop()).0);
    let starts: Vec<f64> = starts.collect();
    let (slowest, daemon) = (starts.iter().copied().fold(0.0, f64::max), club.start());
    let idle = resident_megabytes(&daemon);
    club.run("backup saved").unwrap();
    println!("with {RUNNING} running games: starts in {:.2} s (slowest of five {slowest:.2} s)", median(starts));
    println!("idles in {idle:.0} MB, and after a backup in {:.0} MB", resident_megabytes(&daemon));
}
