//! Kills and power cuts at random moments: while many games are played, the store is compacted, or it is migrated.

mod disk;
mod hall;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::migration::{essence, first_format_mail, first_format_records, fixture, write_first_format};
use crate::support::{Club, output};
use disk::Disk;
use hall::Hall;

const LONGEST_LIFE: Duration = Duration::from_millis(1500);

mod servers {
    use super::*;
    use crate::support::rig::Rig;

    fn survive(kills: usize) {
        let club = Club::on_servers(Rig::with_players(hall::players()), &hall::pairings(50));
        let mut hall = Hall::new(club, 50, 9);
        for _ in 0..kills {
            let daemon = hall.club.spawn(hall.club.command("run"));
            hall.play_then_signal(&daemon, LONGEST_LIFE, Signal::KILL);
        }
        println!("{kills} kills on real servers: {}", hall.check());
    }

    #[test]
    #[ignore = "needs Dovecot and Postfix"]
    fn a_few_kills_lose_no_move_and_play_none_twice() {
        survive(8);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn long_run_of_200_kills() {
        survive(200);
    }
}

/// How many crashes came at what.
#[derive(Debug, Default)]
struct Tally {
    cuts: usize,
    kills: usize,
    while_building: usize,
}

impl Tally {
    /// Counts a crash, and returns the signal that begins it.
    fn next(&mut self, is_cut: bool) -> Signal {
        *(if is_cut { &mut self.cuts } else { &mut self.kills }) += 1;
        if is_cut { Signal::STOP } else { Signal::KILL }
    }
}

/// One in `cut_every` crashes is a power cut. A compaction is asked for in two lives of three.
fn crash_in_play(disk: &Disk, seed: u64, crashes: usize, cut_every: usize, tally: &mut Tally) -> String {
    let mut hall = Hall::new(Club::on_maildir(&(disk.state_dir() + &hall::pairings(20))), 20, seed);
    let mut daemon = hall.club.start();
    hall.play_until(20 * 40);
    let compacts = |life: usize| life % 3 != 2;
    for crash in 0..crashes {
        let compaction = compacts(crash).then(|| hall.club.spawn(hall.club.command("compact")));
        let longest = LONGEST_LIFE / [2, 6, 1][crash % 3];
        let signal = tally.next(crash % cut_every == 0);
        hall.play_then_signal(&daemon, longest, signal);
        drop(compaction);
        tally.while_building += usize::from(disk.is_building());
        disk.finish_crash(daemon, signal);
        // A `compact` that came before the daemon would take the store from it.
        daemon = if compacts(crash + 1) { hall.club.start() } else { hall.club.spawn(hall.club.command("run")) };
    }
    drop(daemon);
    hall.check()
}

/// A released format that has to be migrated.
#[derive(Clone, Copy, Debug)]
enum Format {
    First,
    Second,
}

/// Copies of a finished game make the first format's migration last longer.
const COPIES: usize = 200;

fn lay_down(format: Format, state: &Path) {
    match format {
        Format::First => {
            let mut records = first_format_records();
            let finished = records.iter().find(|(key, _)| key == "game/f").unwrap().1.clone();
            let copy = |n| (format!("game/f{n}"), finished.replacen("\"f\"", &format!("\"f{n}\""), 1));
            records.extend((0..COPIES).map(copy));
            write_first_format(state, records);
        }
        Format::Second => {
            drop(output(Command::new("cp").arg("-RT").arg(fixture("store-v2/state")).arg(state)).unwrap())
        }
    }
}

/// What a migration has led to.
struct Migrated {
    took: Duration,
    listings: String,
    mails: BTreeSet<String>,
}

/// If it is known how long a migration `takes`, this one crashes twice at random moments.
fn migrate(
    format: Format,
    disk: &Disk,
    rng: &mut fastrand::Rng,
    takes: Option<Duration>,
    tally: &mut Tally,
) -> Migrated {
    let mut club = Club::on_maildir(&disk.state_dir());
    lay_down(format, &disk.empty_state());
    disk.sync();
    for longest in [takes, takes].into_iter().flatten() {
        let (daemon, signal) = (club.spawn(club.command("run")), tally.next(rng.u8(..6) == 0));
        std::thread::sleep(longest.mul_f64(1.3 * rng.f64()));
        daemon.signal(signal);
        tally.while_building += usize::from(disk.is_building());
        disk.finish_crash(daemon, signal);
    }
    let began = Instant::now();
    club.run("players").unwrap();
    let took = began.elapsed();
    club.run("run --once").unwrap();
    club.run("verify").unwrap();
    club.collect();
    let listings = ["pgn", "players", "tournaments"].map(|listing| club.run(listing).unwrap()).concat();
    Migrated { took, listings, mails: club.unread.iter().map(essence).collect() }
}

/// Checks that after the crashes every game and every waiting mail is there, as if there had been none.
fn crash_in_migrations(format: Format, count: usize, tally: &mut Tally) {
    let (disk, mut rng) = (Disk::new(), fastrand::Rng::with_seed(2));
    let calm = migrate(format, &disk, &mut rng, None, tally);
    match format {
        Format::First => {
            assert_eq!(calm.listings.matches("[Result ").count(), 3 + COPIES);
            assert_eq!(Vec::from_iter(calm.mails.clone()), first_format_mail());
        }
        Format::Second => assert!(calm.listings.contains("[Result ") && !calm.mails.is_empty()),
    }
    for _ in 0..count {
        let crashed = migrate(format, &disk, &mut rng, Some(calm.took), tally);
        assert_eq!((&crashed.listings, &crashed.mails), (&calm.listings, &calm.mails), "{format:?}");
    }
}

mod power {
    use super::*;

    #[test]
    #[ignore = "needs the right to mount an image"]
    fn a_few_cuts_and_kills_in_long_games_lose_no_move_and_play_none_twice() {
        crash_in_play(&Disk::new(), 1, 12, 2, &mut Tally::default());
    }

    #[test]
    #[ignore = "needs the right to mount an image"]
    fn a_few_cuts_and_kills_in_a_migration_lose_nothing() {
        for format in [Format::First, Format::Second] {
            crash_in_migrations(format, 2, &mut Tally::default());
        }
    }

    #[test]
    #[ignore = "takes a quarter of an hour"]
    fn long_run_of_200_cuts_and_1000_kills() {
        let [mut in_play, mut from_first, mut from_second] = <[Tally; 3]>::default();
        // Most of the time is spent waiting for the disk, so several clubs crash at once.
        let five_clubs = |first_seed: u64| {
            let mut tally = Tally::default();
            for seed in first_seed..first_seed + 5 {
                println!("{}", crash_in_play(&Disk::new(), seed, 60, 6 - usize::from(seed < 5), &mut tally));
            }
            tally
        };
        std::thread::scope(|scope| {
            let runs = [0, 5, 10, 15].map(|first_seed| scope.spawn(move || five_clubs(first_seed)));
            crash_in_migrations(Format::First, 60, &mut from_first);
            crash_in_migrations(Format::Second, 60, &mut from_second);
            for tally in runs.map(|run| run.join().unwrap()) {
                in_play.cuts += tally.cuts;
                in_play.kills += tally.kills;
                in_play.while_building += tally.while_building;
            }
        });
        println!("in play: {in_play:?}; from format 1: {from_first:?}; from format 2: {from_second:?}");
        assert!(in_play.cuts >= 200 && in_play.kills + from_first.kills + from_second.kills >= 1000);
        assert!(in_play.while_building > 0 && from_first.while_building > 0 && from_second.while_building > 0);
    }
}
