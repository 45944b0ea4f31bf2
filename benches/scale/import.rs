//! Taking in an archive, with no daemon and beside one that answers moves.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use lagmail_rules::{Catalog, Game, Rules};

use crate::size::megabytes;
use crate::support::{Club, Running, pairing};
use crate::{answer_time, median};

const GAMES: usize = 10_000;
const PLIES: usize = 80;

/// Random games among 2,000 names, with a clock's comment on each move as lichess writes it.
fn write_archive(club: &Club) {
    let mut file = BufWriter::new(File::create(club.path("archive.pgn")).unwrap());
    let (rules, mut random) = (Rules::from_phrase("open", &Catalog::built_in()).unwrap(), fastrand::Rng::with_seed(1));
    for number in 0..GAMES {
        let mut game = Game::from_start(rules.clone());
        for _ in 0..PLIES {
            game.play(random.choice(game.legal_steps()).as_slice());
        }
        let result = game.ending().map_or("1-0", |ending| ending.score());
        let (white, black) = (random.usize(..1000), random.usize(1000..2000));
        writeln!(file, "[Event \"{number}\"]\n[White \"Player {white}\"]\n[Black \"Player {black}\"]\n").unwrap();
        writeln!(file, "{} {result}\n", game.san().join(" { [%clk 0:03:00] } ")).unwrap();
    }
}

/// Calls `meanwhile` until the import has ended. Returns its seconds, and its peak of memory when last looked at.
fn import(club: &mut Club, mut meanwhile: impl FnMut(&mut Club)) -> (f64, f64) {
    let (began, mut peak) = (Instant::now(), 0.0);
    let mut command = club.command("import games archive.pgn");
    command.stdout(File::create(club.path("printed")).unwrap());
    let mut running: Running = club.spawn(command);
    while running.0.try_wait().unwrap().is_none() {
        peak = megabytes(&running, "VmHWM:").max(peak);
        meanwhile(club);
    }
    let printed = std::fs::read_to_string(club.path("printed")).unwrap();
    assert!(printed.contains(&format!("archived {GAMES} games")), "{printed}");
    (began.elapsed().as_secs_f64(), peak)
}

pub fn an_archive() {
    let mut alone = Club::on_maildir("");
    write_archive(&alone);
    let (seconds, peak) = import(&mut alone, |_| std::thread::sleep(Duration::from_millis(20)));
    println!("{GAMES} games with no daemon: {seconds:.1} s, {peak:.0} MB");

    let mut club = Club::on_maildir(&pairing("probe", "prober", "bob", "chess"));
    std::fs::copy(alone.path("archive.pgn"), club.path("archive.pgn")).unwrap();
    let daemon = club.start();
    let mut latest = club.expect("prober", "turn");
    let mut probe = |club: &mut Club| answer_time(club, &mut latest, Duration::from_millis(fastrand::u64(..100)));
    let at_rest = median((0..40).map(|_| probe(&mut club)).collect());
    let mut answers = Vec::new();
    let (seconds, peak) = import(&mut club, |club| answers.push(probe(club)));
    let daemons_peak = megabytes(&daemon, "VmHWM:");
    println!("beside the daemon: {seconds:.1} s, {peak:.0} MB, and {daemons_peak:.0} MB in the daemon");
    let (slowest, usual) = (answers.iter().copied().fold(0.0, f64::max), median(answers));
    println!(
        "a move meanwhile: {usual:.0} ms, at worst {slowest:.0}; at rest {at_rest:.0}; ratio {:.2}",
        usual / at_rest
    );
}
