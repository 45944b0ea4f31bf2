//! Swiss pairings, checked against books of the test's own, and against another program.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::process::Command;

use fastrand::Rng;

use super::events::{running, table, trf};
use crate::model::{DAY, Fixture, HOUR, PlayerId, Stage};
use crate::simulator::{Simulator, kinds, pairing, tournament};

/// Plays a Swiss whose better seeds mostly win, and hands each round to `look` before it is played.
fn play(players: usize, rounds: u32, seed: u64, mut look: impl FnMut(&mut Simulator, &[Fixture])) -> Simulator {
    let mut sim = Simulator::new(&tournament(players, &format!("system = \"swiss\"\nrounds = {rounds}")));
    let mut rng = Rng::with_seed(seed);
    loop {
        let round = running(&sim);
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

#[test]
fn with_round_days_a_slow_game_goes_on_and_counts_as_a_draw_for_the_pairing_alone() {
    let keys = "system = \"swiss\"\nrounds = 2\nround_days = 10\nrules = \"chess, 30 days per move\"";
    let mut sim = Simulator::new(&tournament(6, keys));
    sim.sent[0].says("The next round is paired by Thu 17 Jan 2030");
    sim.order("adjudicate t-2 draw").unwrap();
    sim.order("adjudicate t-3 draw").unwrap();
    sim.order("pause t").unwrap();
    sim.pass(3 * DAY);
    sim.order("resume t").unwrap();
    sim.pass(9 * DAY);
    assert_eq!(running(&sim).len(), 1);
    sim.pass(DAY + HOUR);
    let games = running(&sim);
    assert_eq!(games.iter().map(|fixture| fixture.round).collect::<Vec<_>>(), [1, 2, 2, 2]);
    // All count as level, so the top half meets the bottom half again.
    assert!(games.iter().all(|fixture| fixture.players.iter().filter(|player| player.0 <= 3).count() == 1));
    assert_eq!(table(&sim).rows.iter().map(|row| row.points).sum::<f64>(), 2.0);
    for fixture in games.iter().rev() {
        assert_eq!(table(&sim).stage, Stage::Running);
        sim.order(&format!("adjudicate {} 1-0", fixture.game)).unwrap();
    }
    assert_eq!(table(&sim).stage, Stage::Over);
}

fn is_paired(sim: &Simulator, player: u64) -> bool {
    running(sim).iter().any(|fixture| fixture.players.contains(&PlayerId(player)))
}

#[test]
fn a_slow_game_of_an_earlier_round_holds_up_no_later_one() {
    let event = "system = \"swiss\"\nrounds = 3\nround_days = 30\nrules = \"chess, no clock\"";
    let mut sim = Simulator::new(&tournament(6, event));
    sim.pass(31 * DAY);
    for fixture in running(&sim).iter().skip(1) {
        sim.order(&format!("adjudicate {} draw", fixture.game)).unwrap();
    }
    assert_eq!(running(&sim).iter().map(|fixture| fixture.round).collect::<Vec<_>>(), [1, 3, 3, 3]);
}

#[test]
fn whoever_forfeits_is_asked_and_left_out_until_they_answer() {
    for (answer, plays_on) in [
        ("yes", true),
        ("Sorry, I was ill. I am here again.", true),
        ("join t", true),
        ("standings t", true),
        ("no", false),
        ("withdraw t", false),
    ] {
        let mut sim = Simulator::new(&tournament(8, "system = \"swiss\"\nrounds = 3\nrules = \"chess, no clock\""));
        sim.order("adjudicate t-1 0-1 --forfeit").unwrap();
        let question = sim.settle().pop().unwrap();
        assert_eq!(question.says("do you play on in t?").to(), "p1");
        let finish_round = |sim: &mut Simulator| {
            running(sim).iter().for_each(|fixture| drop(sim.order(&format!("adjudicate {} draw", fixture.game))));
            sim.settle();
        };
        finish_round(&mut sim);
        sim.latest("p1").says("You are not paired");
        // The forfeit's winner has had a free point already.
        assert!(!is_paired(&sim, 1) && is_paired(&sim, 5));
        sim.pass(10 * DAY);
        assert!(sim.answer("p1", &question, answer).iter().all(|mail| mail.kind() != "problem"), "{answer}");
        finish_round(&mut sim);
        assert_eq!(is_paired(&sim, 1), plays_on, "{answer}");
        assert_eq!(table(&sim).rows.iter().any(|row| row.has_withdrawn), !plays_on, "{answer}");
    }
}

#[test]
fn a_round_that_needs_the_absent_waits_a_week_and_a_pair_that_never_played_meets_again() {
    for answers in [true, false] {
        let mut sim = Simulator::new(&tournament(2, "system = \"swiss\"\nrounds = 2"));
        sim.order("adjudicate t-1 1-0 --forfeit").unwrap();
        sim.pass(6 * DAY);
        if answers {
            sim.reply("p2", "yes");
        }
        sim.pass(2 * DAY);
        assert_eq!((is_paired(&sim, 2), table(&sim).stage == Stage::Over), (answers, !answers));
    }
}

#[test]
fn a_half_point_bye_is_given_within_the_events_number() {
    let mut sim = Simulator::new(&tournament(6, "system = \"swiss\"\nrounds = 3"));
    sim.reply("p1", "bye t 1")[0].says("The next is round 2");
    sim.reply("p1", "bye t 3")[0].says("no game in round 3");
    sim.reply("p1", "bye t 2")[0].says("all the byes");
    sim.reply("p1", "bye t 3 off")[0].says("paired in round 3");
    sim.reply("p1", "Bye T round 2.")[0].says("no game in round 2");
    running(&sim).iter().for_each(|fixture| drop(sim.order(&format!("adjudicate {} draw", fixture.game))));
    sim.settle();
    sim.latest("p1").says("You sit this round out");
    let points = table(&sim).rows.iter().find(|row| row.player.0 == 1).unwrap().points;
    assert_eq!((is_paired(&sim, 1), points), (false, 1.0));
}

#[test]
fn a_farewell_is_no_request_for_a_bye() {
    for farewell in ["bye", "Bye for now", "Bye, Alice", "by"] {
        let mut sim = Simulator::new(&pairing("chess"));
        let mails = sim.reply("alice", &format!("e4\n\n{farewell}"));
        assert_eq!(kinds(&mails), "alice:receipt bob:turn");
        mails[0].omits(&format!("> {farewell}"));
    }
}

mod py4swiss {
    use super::*;
    use crate::club::records::events;
    use crate::model::Tournament;

    /// Its pairing of the report's next round, if it finds one.
    fn pairing_of(report: &str) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("trf"), report).unwrap();
        let mut program = Command::new("python3");
        program.args(["-c", "from py4swiss.main import main; main()", "-s", "-t", "trf", "-p", "out"]);
        let run = program.current_dir(&folder).output().unwrap();
        let complaint = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.success() || complaint.contains("PairingError"), "{report}{complaint}");
        run.status.success().then(|| std::fs::read_to_string(folder.path().join("out")).unwrap())
    }

    #[test]
    #[ignore = "needs py4swiss"]
    fn finds_no_pairing_either_where_a_small_event_with_forfeits_ends_early() {
        let mut ended_early = 0;
        for seed in 0..36 {
            let (mut rng, players) = (Rng::with_seed(seed), 5 + seed as usize % 4);
            let rounds = players.next_multiple_of(2) as u32 - 1;
            let mut sim = Simulator::new(&tournament(players, &format!("system = \"swiss\"\nrounds = {rounds}")));
            while let Some(fixture) = running(&sim).pop() {
                let result = rng.choice(["1-0", "0-1", "draw", "1-0", "0-1", "1-0 --forfeit"]).unwrap();
                sim.order("pause t").unwrap();
                sim.order(&format!("adjudicate {} {result}", fixture.game)).unwrap();
                sim.tamper(|db| {
                    let tournament = events::get(db, &"t".parse().unwrap()).unwrap();
                    events::save(db, &Tournament { absent: Vec::new(), ..tournament }).unwrap();
                });
                sim.order("resume t").unwrap();
            }
            let paired = table(&sim).rounds;
            if paired < rounds {
                ended_early += 1;
                assert_eq!(
                    pairing_of(&trf(&mut sim).replace(&format!("XXR {paired}"), &format!("XXR {rounds}"))),
                    None
                );
            }
        }
        assert!(ended_early > 0);
    }

    #[test]
    #[ignore = "needs py4swiss"]
    fn leaves_out_whoever_has_a_half_point_bye() {
        let mut sim = Simulator::new(&tournament(7, "system = \"swiss\"\nrounds = 3"));
        sim.reply("p1", "bye t 2");
        running(&sim).iter().for_each(|fixture| drop(sim.order(&format!("adjudicate {} draw", fixture.game))));
        let theirs = pairing_of(&trf(&mut sim)).unwrap();
        assert!(theirs.starts_with("3\n") && !theirs.contains('1'), "{theirs}");
    }

    /// How many rounds, and how many of their boards, it pairs as we do: each as (the same, all).
    fn agreement(players: usize, rounds: u32, seeds: std::ops::Range<u64>) -> [(usize, usize); 2] {
        let mut tally = [(0, 0); 2];
        for seed in seeds {
            play(players, rounds, seed, |sim, round| {
                let theirs = pairing_of(&trf(sim)).unwrap();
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
