//! What the site of a large club costs.

use std::fs;
use std::time::{Duration, Instant};

use crate::size::club_with_finished;
use crate::support::pairing;
use crate::{answer_time, median};

const GAMES: usize = 10_000;
const SITE: &str = "[site]\nfolder = \"www\"\n";
/// The daemon rests so long after a large update.
const REST: Duration = Duration::from_secs(31);
const RESULTS: usize = 3;
const PAUSE: Duration = Duration::from_millis(500);

pub fn full_build_and_update() {
    let mut club = club_with_finished(GAMES, SITE);
    fs::remove_dir_all(club.path("www")).unwrap();
    let games: String = (0..RESULTS).map(|n| pairing(&format!("new{n}"), "alice", "bob", "chess")).collect();
    club.configure(&format!("{SITE}{games}{}", pairing("probe", "prober", "bob", "chess")));
    let (_daemon, began) = (club.start(), Instant::now());
    let (mut latest, mut while_building) = (club.expect("prober", "turn"), Vec::new());
    while !club.path("www/index.html").exists() {
        while_building.push(answer_time(&mut club, &mut latest, PAUSE));
    }
    let full = began.elapsed().as_secs_f64();

    let manifest = club.path("www/.lagmail-site");
    let mut updates = Vec::new();
    for n in 0..RESULTS {
        std::thread::sleep(if n == 0 { REST + Duration::from_secs(5) } else { Duration::from_secs(8) });
        let began = Instant::now();
        club.run(&format!("adjudicate new{n} 1-0")).unwrap();
        // The manifest's last line is a claim until the update is whole.
        let is_whole = |text: String| text.contains(&format!("games/new{n}.pgn")) && text.ends_with("style.css\n");
        while !is_whole(fs::read_to_string(&manifest).unwrap()) {
            std::thread::sleep(Duration::from_millis(10));
        }
        updates.push(began.elapsed().as_secs_f64());
    }
    std::thread::sleep(Duration::from_secs(8));
    let at_rest = median((0..9).map(|_| answer_time(&mut club, &mut latest, PAUSE)).collect());
    let (update, slowest) = (median(updates), while_building.iter().copied().fold(0.0, f64::max));
    let megabytes = crate::growth::bytes_in(&club.path("www")) / 1_000_000;
    println!(
        "the site of {GAMES} games: {megabytes} MB, built in {full:.1} s, updated in {update:.2} s; ratio {:.4}",
        update / full
    );
    println!(
        "a move is answered in {:.0} ms during the build (at most {slowest:.0}), and {at_rest:.0} ms after",
        median(while_building)
    );
}
