//! Stores and backups of other formats.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use sha2::{Digest, Sha256};

use crate::support::{Club, Mail, compose, files, game, output};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// The records of the first release's backup with mail of every kind waiting.
pub fn first_format_records() -> Vec<(String, String)> {
    let backup = fs::read_to_string(fixture("outbox-v1/backup")).unwrap();
    backup.lines().filter_map(|line| line.split_once('\t')).map(|(key, json)| (key.into(), json.into())).collect()
}

/// Lays records down as the first release did.
pub fn write_first_format(state_dir: &Path, records: impl IntoIterator<Item = (String, String)>) {
    let db = sled::open(state_dir.join("db")).unwrap();
    records.into_iter().for_each(|(key, json)| drop(db.insert(key, json.as_bytes()).unwrap()));
    db.flush().unwrap();
    fs::write(state_dir.join("format"), "1\n").unwrap();
}

/// What programs read of a mail, and the start of what people read.
pub fn essence(mail: &Mail) -> String {
    let field = |label| mail.text.lines().find_map(|line| line.strip_prefix(label)).unwrap_or_default();
    let (position, result) = (field("Position: "), field("Result: "));
    [mail.token(), &mail.to, &mail.kind, &mail.game, position, &mail.verdicts(), result].join("\t")
}

/// The [`essence`] of each mail that the first release sent from those records.
pub fn first_format_mail() -> Vec<String> {
    fs::read_to_string(fixture("outbox-v1/sent.tsv")).unwrap().lines().map(String::from).collect()
}

#[test]
fn waiting_mail_of_every_kind_goes_out_as_the_first_release_would_have_sent_it() {
    let mut club = Club::on_maildir("");
    write_first_format(&club.path("state"), first_format_records());
    club.run("run --once").unwrap();
    club.collect();
    let mut sent: Vec<String> = club.unread.iter().map(essence).collect();
    sent.sort();
    assert_eq!(sent, first_format_mail());
    assert_eq!(club.unread.iter().map(|mail| &mail.kind).collect::<std::collections::HashSet<_>>().len(), 22);
    assert!(club.unread.iter().any(|mail| mail.text.contains("more than one") || mail.text.contains("You may mean")));
    assert!(club.expect("frank", "standings").attachment(".pgn").contains("[Event \"cup\"]"));
    club.run("verify").unwrap();

    // A name that a sentence held is now a fact, even one that its player has since given up.
    let history = club.run("show g").unwrap();
    assert!(history.contains("gave alice 3 days more") && history.contains("gave one of the players 2 days more"));
    let latest = club.unread.iter().rfind(|mail| mail.to == "alice").unwrap().clone();
    club.reply(&latest, "forget me");
    club.run("run --once").unwrap();
    let question = club.expect("alice", "confirm");
    club.reply(&question, "confirm");
    club.run("run --once").unwrap();
    club.run("backup saved").unwrap();
    assert!(!fs::read_to_string(club.path("saved")).unwrap().contains("alice"));
}

#[test]
fn a_game_that_does_not_replay_is_named_and_stops_alone() {
    for (from, to) in [("\"e2e4\"", "\"e3e4\""), ("\"players\"", "nonsense")] {
        let mut club = Club::on_maildir("moderator = \"mod@chess.test\"");
        let spoil = |(key, json): (String, String)| {
            if key == "game/g" { (key, json.replacen(from, to, 1)) } else { (key, json) }
        };
        write_first_format(&club.path("state"), first_format_records().into_iter().map(spoil));
        club.run("run --once").unwrap();
        club.collect();
        assert!(club.unread.iter().any(|mail| mail.to == "mod" && mail.text.contains("lagmail abort g")));
        assert!(club.unread.iter().any(|mail| mail.game == "k" && mail.kind == "receipt"));
        assert!(club.run("status").unwrap().contains("the records of game g cannot be read"));
        assert!(
            club.run("verify").unwrap_err().contains("game g") && club.run("check").unwrap_err().contains("game g")
        );
        assert_eq!(club.run("pgn").unwrap().matches("[Result ").count(), 3);
        club.run("abort g").unwrap();
        club.unread.clear();
        club.run("run --once").unwrap();
        assert!(["alice", "bob"].iter().all(|player| club.expect(player, "aborted").game == "g"));
        assert!(!club.run("status").unwrap().contains("game g"));
    }
}

fn club_from(fixture: &Path, from_backup: bool) -> Club {
    let club = Club::on_maildir("");
    if from_backup {
        output(club.command("restore").arg(fixture.join("backup"))).unwrap();
    } else {
        output(Command::new("cp").arg("-R").arg(fixture.join("state")).arg(club.path("state"))).unwrap();
    }
    club
}

#[test]
fn a_store_and_a_backup_of_the_second_format_play_on() {
    let fixture = fixture("store-v2");
    for from_backup in [false, true] {
        let mut club = club_from(&fixture, from_backup);
        for (mail, reply) in [("turn.eml", "Sc3"), ("desk.eml", "open-1: d4"), ("invitation.eml", "accept")] {
            club.reply(&Mail::parse(fs::read(fixture.join(mail)).unwrap()), reply);
        }
        club.run("run --once").unwrap();
        let planned = club.expect("bob", "receipt");
        assert!(planned.verdicts() == "d5-e4 accepted" && planned.text.contains("mind the apprentice"));
        assert!(
            club.unread
                .iter()
                .any(|mail| mail.to == "alice" && mail.text.contains("Im 2. Zug hast du Sb1-c3 gespielt"))
        );
        assert_eq!(club.expect("carol", "receipt").verdicts(), "d2-d4 accepted");
        assert!(club.expect("heidi", "turn").text.contains("Third Runner"));
        // This one was still in the outbox.
        assert!(club.unread.iter().any(|mail| mail.to == "carol" && mail.text.contains("> holidays")));
        club.run("adjudicate open-1 draw").unwrap();
        assert!(
            club.run("games --tournament open").unwrap().contains("open-4")
                && club.run("log").unwrap().contains("a slip")
        );
        club.run("publish www").unwrap();
        assert!(club.path("www/players/bob.html").exists() && !club.path("www/players/erin.html").exists());
        club.run("verify").unwrap();
    }
}

#[test]
fn a_store_and_a_backup_of_the_third_format_play_on() {
    let fixture = fixture("store-v3");
    for from_backup in [false, true] {
        let mut club = club_from(&fixture, from_backup);
        let replies =
            [("fog.eml", "exd5"), ("crazyhouse.eml", "@e4"), ("desk.eml", "cup-1: d4"), ("invitation.eml", "accept")];
        for (mail, reply) in replies {
            club.reply(&Mail::parse(fs::read(fixture.join(mail)).unwrap()), reply);
        }
        club.run("run --once").unwrap();
        club.collect();
        let texts: String = club.unread.iter().map(|mail| mail.text.as_str()).collect();
        // The second is Black's plan, and the last two are from a note and from a mail that was still in the outbox.
        for words in ["e4-d5 accepted", "Qd8-d5 accepted", "@e4 accepted", "d2-d4 accepted", "mind the fog", "holidays"]
        {
            assert!(texts.contains(words), "{words}");
        }
        assert!(club.unread.iter().any(|mail| mail.to == "heidi" && mail.text.contains("Capablanca")));
        assert!(club.run("standings cup").unwrap().contains("José García"));
        assert!(club.run("pgn").unwrap().contains("[Event \"Old times\"]"));
        club.run("publish www").unwrap();
        assert!(fs::read_to_string(club.path("www/players/bob.html")).unwrap().contains("players/robert.html"));
        club.run("verify").unwrap();
    }
}

#[test]
fn the_second_formats_plans_questions_and_bookings_are_kept() {
    let fixture = fixture("questions-v2");
    let mut club = club_from(&fixture, true);
    let answer = |club: &mut Club, mail: &str, body: &str| {
        club.reply(&Mail::parse(fs::read(fixture.join(mail)).unwrap()), body);
        club.run("run --once").unwrap();
    };
    // A preview in French letters, of a move and a push, with a plan. Black's plan in German letters answers it.
    answer(&mut club, "preview.eml", "confirm");
    club.collect();
    let texts: String = club.unread.iter().map(|mail| mail.text.as_str()).collect();
    for verdict in ["Ng1-f3 accepted", "a7-a6 accepted", "Nb8-c6 accepted", "Nb1-c3 accepted"] {
        assert!(texts.contains(verdict), "{verdict}");
    }
    // These were still in the outbox.
    for words in
        ["I read your tries as: d2-d4", "your message was passed on", "passed to the moderator", "leave is cancelled"]
    {
        assert!(texts.contains(words), "{words}");
    }
    answer(&mut club, "desk.eml", "confirm");
    assert_eq!(club.expect("erin", "receipt").verdicts(), "Ng1-f3 accepted");
    club.unread.clear();
    answer(&mut club, "desk.eml", "back");
    assert!(club.expect("erin", "done").text.contains("your booked leave is cancelled"));
    club.run("verify").unwrap();
}

#[test]
fn the_second_formats_final_tables_and_ratings_stay_and_its_results_get_one_value() {
    let club = club_from(&fixture("events-v2"), true);
    let listing = |words: &str| club.run(words).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    let (table, ratings) = (listing("standings ended"), listing("ratings"));
    for row in ["1 cat 2 2.0 3.5 2.0", "2 eve 2 2.0 3.5 1.5", "3 dan 2 2.0 3.0 1.5", "4 ben 3 1.5 5.5 2.75"] {
        assert!(table.contains(row), "{table}");
    }
    assert!(ratings.contains("1 dan 1584"), "{ratings}");
    club.run("correct ended-1 draw --reason slip").unwrap();
    club.run("correct ended-1 1-0 --reason slip").unwrap();
    assert_eq!((listing("standings ended"), listing("ratings")), (table, ratings));
    assert!(listing("games --tournament empty --all").contains("0-0") && listing("pgn").contains("[Result \"0-0\"]"));
    assert!(!listing("standings running").contains("cat"));
    club.run("verify").unwrap();
}

#[test]
fn a_store_of_the_second_format_that_is_behind_its_witness_is_not_converted() {
    let club = club_from(&fixture("store-v2"), false);
    let witness = fs::read_to_string(club.path("state/witness")).unwrap();
    let ahead = format!("{} {:020}", witness.split(' ').next().unwrap(), 99_999);
    fs::write(club.path("state/witness"), format!("{ahead} {:08x}\n", crc32fast::hash(ahead.as_bytes()))).unwrap();
    assert!(club.run("run --once").unwrap_err().contains("restore"));
    assert_eq!(fs::read_to_string(club.path("state/format")).unwrap(), "2\n");
}

#[test]
fn a_store_and_a_backup_of_the_first_format_play_on() {
    let fixture = fixture("store-v1");
    for from_backup in [false, true] {
        let mut club = club_from(&fixture, from_backup);
        club.reply(&Mail::parse(fs::read(fixture.join("turn.eml")).unwrap()), "d5-c6, Nb1-c3");
        club.reply(&Mail::parse(fs::read(fixture.join("invitation.eml")).unwrap()), "accept");
        club.send(&compose("bob", "Subject: x", "ratings\nstandings"));
        club.run("run --once").unwrap();
        assert_eq!(club.expect("alice", "receipt").verdicts(), "d5-c6 rejected, Nb1-c3 accepted");
        assert!(club.expect("bob", "ratings").text.contains("1662"));
        assert!(club.expect("bob", "standings").text.contains("after 1 of 3 games"));
        assert!(club.expect("erin", "turn").text.contains("Third Runner"));
        // This one was still in the outbox.
        club.expect("dave", "moderator");
        assert!(club.run("pgn").unwrap().contains("[Result \"1-0\"]"));
    }
}

#[test]
fn a_store_of_a_newer_format_is_refused_untouched() {
    let club = Club::on_maildir(&game("chess"));
    club.run("run --once").unwrap();
    fs::write(club.path("state/format"), "4\n").unwrap();
    let stamps = || {
        ["state", "state/db"]
            .map(|folder| files(&club.path(folder)))
            .concat()
            .iter()
            .map(|path| fs::metadata(path).unwrap().modified().unwrap())
            .collect::<Vec<_>>()
    };
    let before = stamps();
    for words in ["run --once", "check", "games", "backup file"] {
        assert!(club.run(words).unwrap_err().contains("format version 4, newer than"), "{words}");
    }
    assert_eq!(stamps(), before);
}

#[test]
fn looking_converts_nothing_and_a_conversion_leaves_a_backup_of_the_old_format() {
    for format in [1, 2] {
        let club = club_from(&fixture(&format!("store-v{format}")), false);
        let stored_format = || fs::read_to_string(club.path("state/format")).unwrap().trim().parse::<u32>().unwrap();
        for command in ["check", "status", "games", "verify", "pgn", "publish www", "backup saved"] {
            club.run(command).unwrap();
            assert_eq!(stored_format(), format, "{command}");
        }
        club.run("run --once").unwrap();
        assert_eq!(stored_format(), 3);
        let [saved, kept] =
            ["saved", "state/before-format-3.backup"].map(|path| fs::read_to_string(club.path(path)).unwrap());
        let records =
            |backup: &str| backup.lines().filter(|line| line.contains('\t')).map(String::from).collect::<Vec<_>>();
        let header = format!("{{\"lagmail_backup\":{format},");
        assert!(saved.starts_with(&header) && kept.starts_with(&header));
        assert!(records(&saved) == records(&kept) && records(&kept).len() > 20);
    }
}

/// The second format's backup with each of its lines changed, and a checksum to fit.
fn second_format_backup(change: impl Fn(&str) -> String) -> String {
    let backup = fs::read_to_string(fixture("store-v2/backup")).unwrap();
    let lines = backup.lines().filter(|line| !line.starts_with("sha256 "));
    let text: String = lines.map(|line| change(line) + "\n").collect();
    format!("{text}sha256 {}\n", hex::encode(Sha256::digest(&text)))
}

#[test]
fn a_player_whom_the_second_format_forgot_is_erased_from_reasons_and_the_trace() {
    let club = Club::on_maildir("");
    // As that release left erin, had the moderator written of her game and had she then been forgotten.
    let changed = second_format_backup(|record| {
        let record =
            record.replace(r#""name":"erin","address":"erin@chess.test""#, r#""name":"former-3","address":null"#);
        record.replace(r#""about":"open-1""#, r#""about":"done""#).replace("holidays\"}", "erin is ill\"}")
    });
    fs::write(club.path("old"), changed).unwrap();
    club.run("restore old").unwrap();
    let (log, trace) = (club.run("log").unwrap(), club.run("trace").unwrap());
    assert!(log.contains("a slip") && !log.contains("erin"), "{log}");
    assert!(trace.contains("former-3") && !trace.contains("erin"), "{trace}");
}

#[test]
fn a_store_whose_file_of_the_format_is_lost_is_converted_once() {
    let club = club_from(&fixture("store-v2"), false);
    let players = || {
        fs::remove_file(club.path("state/format")).unwrap();
        club.run("run --once").unwrap();
        club.run("backup saved").unwrap();
        let backup = fs::read_to_string(club.path("saved")).unwrap();
        backup.lines().filter(|line| line.starts_with("player/")).map(String::from).collect::<Vec<_>>()
    };
    let converted = players();
    assert!(converted.iter().any(|player| player.contains(r#""changed_settings":["private"]"#)));
    assert_eq!(players(), converted);
    assert_eq!(fs::read_to_string(club.path("state/format")).unwrap(), "3\n");
}

#[test]
fn the_second_formats_requests_wait_under_their_new_names() {
    let mut club = Club::on_maildir("");
    let invitation = Mail::parse(fs::read(fixture("store-v2/invitation.eml")).unwrap());
    let is_its_token = |record: &str| record.starts_with(&format!("token/{}", invitation.token()));
    // Club time stands still from the backup to the restore, so the token is still fresh.
    let changed = second_format_backup(|record| match is_its_token(record) {
        true => record.replace("\"invitation\":", r#""pending":[{"careful":true},{"enter":"open"}],"was":"#),
        false => record.to_owned(),
    });
    fs::write(club.path("old"), changed).unwrap();
    club.run("restore old").unwrap();
    club.run("backup saved").unwrap();
    let saved = fs::read_to_string(club.path("saved")).unwrap();
    let ticket = saved.lines().find(|record| is_its_token(record)).unwrap();
    assert!(ticket.contains(r#""pending":[{"set":["careful",true]},{"join":"open"}]"#), "{ticket}");
    club.reply(&invitation, "confirm");
    club.run("run --once").unwrap();
    assert!(club.expect(&invitation.to, "problem").text.contains("entries"));
}

#[test]
fn a_round_robin_of_the_first_format_has_rounds_and_takes_a_late_entrant() {
    let club = club_from(&fixture("store-v1"), true);
    let id = club.run("tournaments").unwrap().lines().nth(1).unwrap().split(' ').next().unwrap().to_owned();
    assert!(club.run(&format!("trf {id}")).unwrap().contains("XXR 3"));
    club.run(&format!("enter {id} late@chess.test")).unwrap();
    assert_eq!(club.run("games --player late").unwrap().lines().count(), 4);
    club.run("verify").unwrap();
}
