//! Damage, backups and restores, as an operator meets them.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::process::Command;

use crate::daemon::http;
use crate::support::rig::free_port;
use crate::support::{Club, compose, eventually, files, game, output};

fn shell(club: &Club, script: &str) {
    output(Command::new("sh").args(["-ec", script]).current_dir(club.folder.path())).unwrap();
}

#[test]
fn a_zeroed_block_or_a_cut_file_is_refused_with_the_way_out_or_has_cost_nothing() {
    let mut club = Club::on_maildir(&game("chess"));
    let daemon = club.start();
    for (ply, tries) in "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 b4 Bb6 a4 a5 b5 h6".split(' ').enumerate() {
        club.take_turn(["alice", "bob"][ply % 2], &format!("d5-d5, {tries}"));
        if ply == 7 {
            club.run("compact").unwrap();
            club.run("backup saved").unwrap();
        }
    }
    club.expect("alice", "turn");
    daemon.stop();
    shell(&club, "cp -a state good; cp -a state/last-backup noted");
    let whole = |club: &Club| {
        let _ = fs::remove_file(club.path("whole"));
        club.run("backup whole")?;
        Ok::<_, String>(
            fs::read_to_string(club.path("whole"))
                .unwrap()
                .lines()
                .filter(|line| line.contains('\t'))
                .collect::<String>(),
        )
    };
    let expected = whole(&club).unwrap();
    let used = fs::read(club.path("good/db/db")).unwrap().iter().rposition(|&byte| byte != 0).unwrap() as u64;
    let mut refusals = 0;
    for way in 0..40 {
        shell(&club, "rm -r state; cp -a good state");
        let (file, at) = (File::options().write(true).open(club.path("state/db/db")).unwrap(), used * (way / 2) / 20);
        if way % 2 == 0 {
            file.write_all_at(&[0; 4096], at).unwrap()
        } else {
            file.set_len(at).unwrap()
        }
        match whole(&club) {
            Ok(records) => assert!(records == expected, "way {way} went on from another state"),
            Err(_) => {
                refusals += 1;
                for words in ["run --once", "check", "verify"] {
                    let error = club.run(words).unwrap_err();
                    assert!(error.contains("lagmail restore") && error.contains("/saved"), "{words}: {error}");
                    assert!(!error.contains("internal error"), "{error}");
                }
            }
        }
    }
    assert!(refusals >= 20, "{refusals}");
}

#[test]
fn a_lost_database_starts_no_game_again_and_spoils_no_backup() {
    let mut club = Club::on_maildir(&game("chess"));
    club.run("run --once").unwrap();
    club.run("backup saved").unwrap();
    let saved = fs::read(club.path("saved")).unwrap();
    fs::remove_dir_all(club.path("state/db")).unwrap();
    fs::write(club.path("cut"), &saved[..99]).unwrap();
    club.run("restore cut").unwrap_err();
    for words in ["run --once", "backup saved", "check", "status"] {
        assert!(club.run(words).unwrap_err().contains("has lost its database"), "{words}");
    }
    club.collect();
    assert_eq!((club.unread.len(), fs::read(club.path("saved")).unwrap()), (2, saved.clone()));

    // With the whole folder gone nothing can tell, but the old backup is still not written over.
    fs::remove_dir_all(club.path("state")).unwrap();
    club.run("run --once").unwrap();
    assert!(club.run("backup saved").unwrap().contains("it is kept as"));
    assert!(!club.run("backup saved").unwrap().contains("kept"));
    let kept = files(club.folder.path()).into_iter().filter(|path| path.to_string_lossy().contains("saved.kept-"));
    assert_eq!(kept.map(|path| fs::read(path).unwrap()).collect::<Vec<_>>(), [saved]);
}

#[test]
fn a_store_that_has_lost_its_witness_can_be_salvaged() {
    let club = Club::on_maildir(&game("chess"));
    club.run("run --once").unwrap();
    fs::remove_file(club.path("state/witness")).unwrap();
    club.run("games").unwrap_err();
    club.run("backup --salvage remains").unwrap();
    shell(&club, "mv state/db old");
    club.run("restore remains").unwrap();
    assert!(club.run("games").unwrap().contains("White to move"));
}

#[test]
fn backup_and_restore_need_nothing_of_the_config_but_its_state_dir() {
    let club = Club::on_maildir(&format!("state_dir = \"kept\"\n{}", game("chess")));
    club.run("run --once").unwrap();
    for broken in ["adress = 1", "[[games\n\"unclosed"] {
        club.configure(&format!("state_dir = \"kept\"\n{broken}"));
        club.run("backup saved").unwrap();
        // The operator's guide gives this step.
        shell(&club, "mv kept/db \"$(mktemp -d ./lagmail-db.XXXXXX)\"");
        club.run("restore saved").unwrap();
        assert!(club.run("games").unwrap().contains("White to move"));
    }
}

#[test]
fn a_failed_or_overdue_backup_is_an_alert_until_one_succeeds() {
    let port = free_port();
    let mut club = Club::on_maildir(&format!("moderator = \"mod@chess.test\"\nmetrics = \"127.0.0.1:{port}\""));
    let _daemon = club.start();
    club.run("backup nowhere/saved").unwrap_err();
    assert!(club.expect("mod", "alert").text.contains("backup failed: cannot write in nowhere"));
    assert!(http(port, "/health").contains("backup: "));
    club.run("backup saved").unwrap();
    eventually("health", || club.run("status --check").ok());

    shell(&club, "sed -i 's/\"taken\":\"2[0-9]*/\"taken\":\"2004/' state/last-backup");
    assert!(club.expect("mod", "alert").text.contains("backup is overdue"));
    let metrics = http(port, "/metrics");
    let age = metrics.lines().find_map(|line| line.strip_prefix("lagmail_backup_age_seconds "));
    assert!(age.unwrap().parse::<i64>().unwrap() > 20 * 365 * 86_400);
}

#[test]
fn a_restore_tells_the_players_of_games_that_began_after_the_backup() {
    let mut club = Club::on_maildir(&game("chess"));
    let daemon = club.start();
    club.run("backup saved").unwrap();
    club.run("start late alice@chess.test dave@chess.test").unwrap();
    let ask_for_a_game = |club: &mut Club| {
        club.send(&compose("erin", "Subject: challenge computer as white", ""));
        let question = club.expect("erin", "confirm");
        club.reply(&question, "confirm");
        club.expect("erin", "turn").game
    };
    assert_eq!(ask_for_a_game(&mut club), "1");
    daemon.stop();
    shell(&club, "mv state/db old");
    club.run("restore saved").unwrap();
    let _daemon = club.start();
    for (player, game) in [("dave", "late"), ("erin", "1")] {
        let mail = club.expect(player, "moderator");
        assert!(mail.game == game && mail.text.contains("began after that"));
    }
    assert_eq!(ask_for_a_game(&mut club), "2");
}

#[test]
fn a_compaction_tells_nobody_keeps_every_token_and_erases_what_was_deleted() {
    let mut club = Club::on_maildir(&game("chess"));
    let _daemon = club.start();
    let (turn, start) = (club.expect("alice", "turn"), club.expect("bob", "start"));
    club.reply(&start, "name Unforgettable");
    club.expect("bob", "done");
    club.reply(&start, "name Rob");
    club.expect("bob", "done");
    let holds_old_name =
        |club: &Club| fs::read(club.path("state/db/db")).unwrap().windows(8).any(|bytes| bytes == b"nforgett");
    assert!(holds_old_name(&club));
    club.run("compact").unwrap();
    assert!(!holds_old_name(&club));
    club.reply(&turn, "e4");
    club.expect("alice", "receipt");
    club.expect("bob", "turn");
    assert!(club.unread.is_empty());
}

#[test]
fn a_reader_that_stalls_holds_up_no_move() {
    let mut club = Club::on_maildir(&game("chess"));
    club.run("run --once").unwrap();
    let padding = "x".repeat(1 << 20);
    club.edit_store(|line| {
        if line.starts_with("entry/") { format!("{line}\nentry/large\t\"{padding}\"") } else { line.into() }
    });
    let _daemon = club.start();
    let mut stalled = std::os::unix::net::UnixStream::connect(club.path("state/control.sock")).unwrap();
    std::io::Write::write_all(&mut stalled, b"\"Backup\"\n").unwrap();
    std::io::Read::read_exact(&mut stalled, &mut [0; 10]).unwrap();
    club.take_turn("alice", "e4");

    // The backup is whole, and of the moment when it was asked for.
    let rest = std::io::read_to_string(stalled).unwrap();
    assert!(rest.ends_with('\0') && !rest.contains("e2e4"));
}
