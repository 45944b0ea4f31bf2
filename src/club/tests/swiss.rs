//! Swiss pairings, checked against books of the test's own, and against another program.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::process::Command;

use fastrand::Rng;

use crate::club::records::events;
use crate::daemon::control::Call;
use crate::model::Fixture;
use crate::simulator::{Simulator, tournament};

/// Plays a Swiss whose better seeds mostly win, and hands each round to `look` before it is played.
fn play(players: usize, rounds: u32, seed: u64, mut look: impl FnMut(&mut Simulator, &[Fixture])) -> Simulator {
    let mut sim = Simulator::new(&tournament(players, &format!("system = \"swiss\"\nrounds = {rounds}")));
    let (mut rng, id) = (Rng::with_seed(seed), "t".parse().unwrap());
    loop {
        let mut round = events::fixtures(&sim.db(), &id).unwrap();
        round.retain(Fixture::is_running);
        if round.is_empty() {
            return sim;
        }
        look(&mut sim, &round);
        for fixture in round {
            let [favourite, outsider] =
                if fixture.players[0] < fixture.players[1] { ["1-0", "0-1"] } else { ["0-1", "1-0"] };
            let result = [favourite, favourite, favourite, "draw", outsider][rng.usize(..5)];
            sim.order(&format!("adjudicate {} {result}", fixture.game)).unwrap();
        }
    }
}

#[test]
fn the_absolute_criteria_hold_and_the_top_half_first_meets_the_bottom() {
    for (players, rounds) in [(4, 3), (5, 3), (9, 5), (16, 7), (31, 9)] {
        let (mut met, mut byes, mut colours) = (HashSet::new(), HashSet::new(), HashMap::<u64, String>::new());
        let mut paired = 0;
        play(players, rounds, 1, |_, round| {
            paired += 1;
            let mut idle: BTreeSet<u64> = (1..=players as u64).collect();
            for [white, black] in round.iter().map(|fixture| fixture.players.map(|player| player.0)) {
                assert!(met.insert(BTreeSet::from([white, black])) && idle.remove(&white) && idle.remove(&black));
                assert!(paired > 1 || white.abs_diff(black) == players as u64 / 2);
                colours.entry(white).or_default().push('w');
                colours.entry(black).or_default().push('b');
            }
            assert_eq!(idle.len(), players % 2);
            assert!(idle.into_iter().all(|player| byes.insert(player)));
            for row in colours.values() {
                let excess = row.matches('w').count().abs_diff(row.matches('b').count());
                assert!(excess <= 2 && !row.contains("www") && !row.contains("bbb"), "{row}");
            }
        });
        assert_eq!(paired, rounds);
    }
}

#[test]
fn it_ends_early_when_no_pairing_is_left() {
    let mut sim = play(2, 3, 1, |_, _| ());
    sim.settle().last().unwrap().says("ends after round 1");
}

mod py4swiss {
    use super::*;

    /// How many rounds, and how many of their boards, it pairs as we do: each as (the same, all).
    fn agreement(players: usize, rounds: u32, seeds: std::ops::Range<u64>) -> [(usize, usize); 2] {
        let (folder, mut tally) = (tempfile::tempdir().unwrap(), [(0, 0); 2]);
        for seed in seeds {
            play(players, rounds, seed, |sim, round| {
                std::fs::write(
                    folder.path().join("trf"),
                    sim.export(Call::Export(crate::command_line::Export::Trf("t".parse().unwrap()))),
                )
                .unwrap();
                let script = "from py4swiss.main import main; main()";
                let run = Command::new("python3")
                    .args(["-c", script, "-s", "-t", "trf", "-p", "out"])
                    .current_dir(&folder)
                    .output()
                    .unwrap();
                assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
                let theirs = std::fs::read_to_string(folder.path().join("out")).unwrap();
                let ours = round.iter().map(|fixture| format!("{} {}", fixture.players[0], fixture.players[1]));
                let same = ours.filter(|board| theirs.lines().any(|line| line == board)).count();
                tally = [
                    (tally[0].0 + usize::from(same == round.len()), tally[0].1 + 1),
                    (tally[1].0 + same, tally[1].1 + round.len()),
                ];
            });
        }
        tally
    }

    #[test]
    #[ignore = "needs py4swiss"]
    fn reads_our_report_and_mostly_pairs_alike() {
        let [_, (same, all)] = agreement(11, 4, 0..1);
        assert!(2 * same > all, "{same} of {all}");
    }

    #[test]
    #[ignore = "needs py4swiss, and takes a minute"]
    fn long_run() {
        for (players, rounds) in [(11, 5), (20, 5), (40, 7)] {
            println!("{players} players, rounds and boards: {:?}", agreement(players, rounds, 100..110));
        }
    }
}
