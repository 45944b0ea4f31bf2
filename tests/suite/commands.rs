//! Each command of the command line.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{BINARY, Club, files, game, output};

fn lagmail(words: &[&str]) -> Result<String, String> {
    output(Command::new(BINARY).args(words).current_dir(env!("CARGO_MANIFEST_DIR")))
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(lagmail(&["perft", "third-runner", "3"]).unwrap(), "69078\n");
    assert_eq!(lagmail(&["perft", "chess", "1", "--fen", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]).unwrap(), "15\n");
    // The published count for Capablanca Chess.
    assert_eq!(lagmail(&["perft", "capablanca", "4", "--config", "config/capablanca.toml"]).unwrap(), "805128\n");
    assert!(lagmail(&["perft", "xiangqi", "1"]).unwrap_err().contains("`lagmail variants` lists them"));
    assert!(
        lagmail(&["perft", "chess", "1", "--fen", "4k3/8/8/8/8/8/8/4K3 w K - 0 1"])
            .unwrap_err()
            .contains("castling right")
    );
}

#[test]
fn perft_knows_the_default_configs_variants_and_needs_none() {
    let folder = tempfile::tempdir().unwrap();
    let perft = |variant| output(Command::new(BINARY).args(["perft", variant, "1"]).current_dir(folder.path()));
    fs::write(folder.path().join("lagmail.toml"), include_str!("../../config/capablanca.toml")).unwrap();
    assert_eq!(perft("capablanca").unwrap(), "28\n");
    fs::write(folder.path().join("lagmail.toml"), "[").unwrap();
    assert_eq!(perft("chess").unwrap(), "20\n");
}

#[test]
fn variants_lists_a_moderators_own_too() {
    let listed = lagmail(&["variants", "--config", "config/cavaliers.toml"]).unwrap();
    assert!(listed.contains("third-runner-16") && listed.contains("cavaliers, clobberers"), "{listed}");
}

#[test]
fn init_writes_a_config_that_checks_and_never_overwrites() {
    let club = Club::on_maildir("");
    assert!(club.run("init").unwrap_err().contains("cannot write a new config"));
    fs::remove_file(club.path("lagmail.toml")).unwrap();
    assert!(club.run("check").unwrap_err().contains("`lagmail init` writes a config"));
    club.run("init").unwrap();
    assert_eq!(club.run("check").unwrap().matches("ok    ").count(), 4);
    assert_eq!(files(club.folder.path()).len(), 1);
    club.edit_config("state_dir = \"state\"", "state_dir = \"lagmail.toml/state\"");
    assert!(club.run("check").unwrap_err().contains("or change `state_dir`"));
}

#[test]
fn the_demo_plays_the_sample_and_keeps_its_mailboxes() {
    let folder = tempfile::tempdir().unwrap();
    let shown = lagmail(&["demo", "--keep", folder.path().to_str().unwrap()]).unwrap();
    for row in include_str!("../../rules/tests/cases/sample-game.tsv").lines().skip(1) {
        assert!(shown.contains(&row.rsplit('\t').next().unwrap().replace(", ", "\n")), "{row}");
    }
    assert_eq!(["white", "black"].map(|side| files(&folder.path().join(side).join("new")).len()), [17, 22]);
    assert!(lagmail(&["demo", "--keep", folder.path().to_str().unwrap()]).unwrap_err().contains("is not empty"));
}

#[test]
fn play_takes_both_sides_or_the_computer() {
    let play = |words: &str, typed: &str| {
        output(Command::new("sh").arg("-c").arg(format!("printf '{typed}' | '{BINARY}' play {words}")))
    };
    let shown = play("", "f3\\nhelp\\nnonsense\\ne5\\ng4\\nQh4\\n").unwrap();
    assert!(shown.contains("Black> ") && shown.contains("Result: 0-1 (checkmate)"), "{shown}");
    assert!(play("open", "draw\\ndraw\\n").unwrap().contains("Result: 1/2-1/2"));
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("config/capablanca.toml");
    let shown =
        play(&format!("--computer capablanca level 1 as black --config {example:?}"), "e7-e6\\nresign\\n").unwrap();
    assert!(shown.contains("your turn 2 as Black") && shown.contains("Result: 1-0 (resignation)"), "{shown}");
    assert!(play("xiangqi", "").unwrap_err().contains("\"xiangqi\""));
}

#[test]
fn the_manual_is_written_for_the_package() {
    let folder = tempfile::tempdir().unwrap();
    lagmail(&["manual", folder.path().to_str().unwrap()]).unwrap();
    for name in ["lagmail.1", "lagmail.bash", "_lagmail", "lagmail.fish"] {
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().contains("adjudicate"), "{name}");
    }
}

#[test]
fn every_order_works_whether_or_not_the_daemon_runs() {
    for running in [true, false] {
        // The folder is too deep for a socket's path.
        let mut club = Club::on_maildir(&format!(
            "state_dir = \"{}\"\nlimits.send_per_day = 1\n{}",
            "deep/".repeat(30),
            game("chess")
        ));
        club.run("run --once").unwrap();
        let daemon = running.then(|| club.start());
        let report =
            |words: &str| serde_json::from_str::<Value>(&club.run(&format!("{words} --json")).unwrap()).unwrap();
        assert_eq!(report("status")["daemon"][0]["running"], running);
        assert_eq!(report("status")["club"][0]["running_games"], 1);
        let waiting = report("outbox list")["outbox"].clone();
        assert_eq!((&waiting[0]["to"], &waiting[0]["kind"]), (&json!("bob@chess.test"), &json!("start")));
        report(&format!("outbox drop {}", waiting[0]["id"].as_str().unwrap()));
        assert_eq!(report("outbox list")["outbox"], json!([]));
        for words in [
            "outbox retry",
            "start h carol@chess.test dave@chess.test --rules LoR",
            "pause g",
            "resume g",
            "extend g 3 --player bob",
            "resend g",
            "ban dave",
        ] {
            report(words);
        }
        assert_eq!(report("players")["players"][3]["state"], "banned");
        assert_eq!(report("games")["games"][1]["rules"], "lines-of-relay lag 1, 7 days per move");
        assert!(club.run("show g").unwrap().contains("the moderator gave bob 3 days more"));
        assert!(report("show g --reveal")["position"][0]["board"].is_string());
        report("adjudicate g 1/2-1/2");
        report("abort h");
        assert!(club.run("pause g").unwrap_err().contains("game g is over"));
        assert_eq!(club.run("games").unwrap(), "games: none\n");
        assert_eq!(report("games --all")["games"][1]["state"], "* (aborted)");
        assert_eq!(club.run("pgn").unwrap().matches("[Result ").count(), 2);

        drop(daemon);
        club.edit_config("limits.send_per_day = 1", "");
        club.run("run --once").unwrap();
        assert!(club.expect("bob", "moderator").subject.contains("paused the clock"));
        assert!(club.expect("bob", "result").field("Result: ").starts_with("1/2-1/2"));
    }
}

#[test]
fn a_backup_of_a_running_daemon_restores_with_its_tokens() {
    let mut club = Club::on_maildir(&game("chess"));
    assert!(club.run("backup saved").unwrap_err().contains("there is no store"));
    let daemon = club.start();
    club.take_turn("alice", "e4");
    let turn = club.expect("bob", "turn");
    club.run("backup saved").unwrap();
    club.reply(&turn, "e5");
    club.expect("alice", "turn");
    assert!(club.run("restore saved").unwrap_err().contains("another lagmail is already using the state"));
    daemon.stop();
    assert!(club.run("restore saved").unwrap_err().contains("already holds a store"));

    fs::remove_dir_all(club.path("state")).unwrap();
    let saved = fs::read(club.path("saved")).unwrap();
    fs::write(club.path("cut"), &saved[..saved.len() / 2]).unwrap();
    assert!(club.run("restore cut").unwrap_err().contains("cut short"));
    assert!(!club.path("state").exists());
    club.run("restore saved").unwrap();
    club.collect();
    club.unread.clear();
    club.reply(&turn, "d5");
    club.run("run --once").unwrap();
    assert!(club.expect("alice", "moderator").text.contains("play went back to"));
    club.expect("bob", "turn");
    assert_eq!(club.expect("bob", "receipt").verdicts(), "d7-d5 accepted");
}

#[test]
fn check_names_the_faults_in_an_operators_messages_and_the_rest_of_them_are_used() {
    let mut club = Club::on_maildir(&format!("club.messages = \"words\"\n{}", crate::support::game("chess")));
    assert!(club.run("check").unwrap_err().contains("club.messages: cannot read"));
    std::fs::create_dir(club.path("words")).unwrap();
    std::fs::write(club.path("words/en.ftl"), "turn-subject = to the board\nfooter = From { $clubb }\n").unwrap();
    assert!(club.run("check").unwrap_err().contains("en.ftl: \"footer\" has no argument $clubb"));
    club.run("run --once").unwrap();
    let turn = club.expect("alice", "turn");
    assert!(turn.subject.starts_with("To the board") && turn.text.contains("Sent by lagmail"));
}

#[test]
fn check_says_how_long_a_swiss_can_take_and_refuses_more_rounds_than_it_can_have() {
    let swiss = |keys: &str| {
        let players: Vec<String> = (1..=4).map(|number| format!("p{number}@chess.test")).collect();
        let entry = format!("id = \"t\"\nsystem = \"swiss\"\nplayers = {players:?}\nrules = \"3 days per move\"");
        Club::on_maildir(&format!("[[tournaments]]\n{entry}\n{keys}")).run("check")
    };
    assert!(swiss("rounds = 3").unwrap().contains("it can take 720 days"));
    assert!(swiss("rounds = 3\nround_days = 30").unwrap().contains("it can take 300 days"));
    assert!(swiss("rounds = 4").unwrap_err().contains("4 players can play 3 rounds at the most"));
    assert!(swiss("rounds = 4\nstarts = 2999-01-01").unwrap().contains("it ends early unless more join"));
    assert!(swiss("rounds = 4\nstarts = 2999-01-01\nmax_players = 4").is_err());
}
