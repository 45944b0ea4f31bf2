//! Tables, against figures worked out from the regulations and against FIDE's checker.

use std::process::Command;

use fastrand::Rng;

use super::events::{running, table, trf};
use crate::model::Stage;
use crate::simulator::{Simulator, tournament};

#[test]
fn a_bye_counts_as_a_game_against_a_dummy_and_a_leavers_last_rounds_as_draws() {
    let mut sim = Simulator::new(&tournament(5, "system = \"swiss\"\nrounds = 2"));
    // p1 beats p3 and p2 beats p4, who leaves. p5 has the bye.
    sim.order("adjudicate t-2 0-1").unwrap();
    sim.order("withdraw t p4").unwrap();
    sim.order("adjudicate t-1 1-0").unwrap();
    for fixture in running(&sim) {
        sim.order(&format!("adjudicate {} draw", fixture.game)).unwrap();
    }
    let rows: Vec<_> = table(&sim).rows.iter().map(|row| (row.player.0, row.points, row.tiebreaks[0])).collect();
    assert_eq!(rows, [(1, 1.5, 2.0), (2, 1.5, 2.0), (5, 1.5, 1.5), (3, 0.5, 3.0), (4, 0.0, 1.5)]);
}

#[test]
fn a_substitute_is_not_left_behind_by_the_points_that_a_leaver_gave_away() {
    for (games_before_leaving, rows) in [(1, 4), (2, 5)] {
        let mut sim = Simulator::new(&tournament(4, ""));
        let leavers = running(&sim).into_iter().filter(|fixture| fixture.players.iter().any(|player| player.0 == 4));
        for fixture in leavers.take(games_before_leaving) {
            let result = if fixture.players[0].0 == 4 { "0-1" } else { "1-0" };
            sim.order(&format!("adjudicate {} {result}", fixture.game)).unwrap();
        }
        sim.order("withdraw t p4").unwrap();
        sim.order("enter t sub@example.org").unwrap();
        for fixture in running(&sim) {
            let is_her_win = fixture.players.map(|player| player.0) == [1, 5];
            sim.order(&format!("adjudicate {} {}", fixture.game, if is_her_win { "0-1" } else { "draw" })).unwrap();
        }
        sim.settle().last().unwrap().says("The winner is sub.");
        assert_eq!(table(&sim).rows.len(), rows);
    }
}

mod gacrux {
    use super::*;

    const OF_A_SWISS: [&str; 8] = ["BH", "BH/C1", "SB", "DE", "WIN", "BWG", "BPG", "PS"];
    const OF_A_ROUND_ROBIN: [&str; 6] = ["SB", "DE", "WIN", "BWG", "BPG", "KS"];

    /// With byes, forfeits, late entries and withdrawals.
    fn play(players: usize, keys: &str, rng: &mut Rng) -> Simulator {
        let mut sim = Simulator::new(&tournament(players, keys));
        let mut latecomers = 0;
        // The checker takes Koya's half from the report's rounds, and a changed field leaves free rounds among those.
        let is_field_fixed = keys.contains("KS");
        while table(&sim).stage != Stage::Over {
            let anybody = format!("p{}", rng.usize(1..=players));
            // An order that does not fit the moment is refused, which does no harm.
            match (rng.u8(..40), rng.choice(running(&sim))) {
                (0 | 1, _) if is_field_fixed => {}
                (0, _) => drop(sim.order(&format!("withdraw t {anybody}"))),
                (1, _) if latecomers < 2 => {
                    latecomers += 1;
                    sim.order(&format!("enter t late{latecomers}@example.org")).unwrap();
                }
                (2..=4, _) if keys.contains("swiss") => {
                    sim.settle();
                    sim.reply(&anybody, &format!("bye t {}", table(&sim).rounds + 1));
                }
                (5..=12, _) | (_, None) => drop(sim.order(&format!("enter t {anybody}"))),
                (_, Some(fixture)) => {
                    let forfeit = rng.choice(["1-0 --forfeit", "0-1 --forfeit", "0-0"]);
                    let result = if rng.u8(..8) == 0 { forfeit } else { rng.choice(["1-0", "0-1", "draw"]) };
                    sim.order(&format!("adjudicate {} {}", fixture.game, result.unwrap())).unwrap();
                }
            }
        }
        sim
    }

    fn agrees(seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let is_swiss = seed % 4 != 3;
        let mut tiebreaks = if is_swiss { OF_A_SWISS.to_vec() } else { OF_A_ROUND_ROBIN.to_vec() };
        rng.shuffle(&mut tiebreaks);
        tiebreaks = if seed.is_multiple_of(4) { vec!["BH", "SB"] } else { tiebreaks[..3].to_vec() };
        let (players, system, flag) = if is_swiss {
            (rng.usize(9..=16), format!("system = \"swiss\"\nrounds = {}", rng.u8(4..=6)), "--swiss")
        } else {
            (rng.usize(4..=7), format!("double = {}", rng.u8(..4) == 0), "--pre-determined")
        };
        let mut sim = play(players, &format!("{system}\ntie_breaks = {tiebreaks:?}"), &mut rng);

        let (report, folder) = (trf(&mut sim), tempfile::tempdir().unwrap());
        std::fs::write(folder.path().join("t.trf"), &report).unwrap();
        let mut checker = Command::new("python3");
        checker.args(["-m", "gacrux.tiebreakchecker", "-i", "t.trf", "-d", "T", flag, "-t", "PTS"]).args(&tiebreaks);
        let run = checker.current_dir(&folder).output().unwrap();
        let printed = String::from_utf8_lossy(&run.stdout);
        let figures = |line: &str| line.split('\t').skip(1).map(|cell| cell.parse().unwrap()).collect();
        let theirs: Vec<Vec<f64>> = printed.lines().skip(1).map(figures).collect();

        let (rows, mut ours) = (table(&sim).rows, Vec::new());
        for line in report.lines().filter(|line| line.starts_with("001")) {
            let name = line.split_whitespace().nth(2).unwrap();
            let row = rows.iter().find(|row| sim.club().names()(row.player).as_str() == name).unwrap();
            ours.push([vec![row.place as f64, row.points], row.tiebreaks.clone()].concat());
        }
        assert_eq!(ours, theirs, "seed {seed}\n{report}{printed}{}", String::from_utf8_lossy(&run.stderr));
    }

    #[test]
    #[ignore = "needs gacrux"]
    fn has_our_places_and_figures() {
        (0..20).for_each(agrees);
    }

    #[test]
    #[ignore = "needs gacrux, and takes some minutes"]
    fn long_run() {
        (1000..1268).for_each(agrees);
    }
}
