//! Whole games and odd mail, through Maildirs.

use std::fs;

use lagmail_rules::{Catalog, Game, Rules};

use crate::support::{Club, Mail, compose, eventually, files, game};

/// Plays seeded random moves by mail until the game ends, and returns White's result mail.
pub fn play_to_the_end(club: &mut Club, phrase: &str, seed: u64) -> Mail {
    let mut game = Game::from_start(Rules::from_phrase(phrase, &Catalog::built_in()).unwrap());
    let (mut rng, mut latest) = (fastrand::Rng::with_seed(seed), None);
    while let Some(mover) = game.mover() {
        let player = ["alice", "bob"][mover];
        let asked = latest.take().unwrap_or_else(|| club.expect(player, "turn"));
        if game.turns().len() > 30 {
            club.reply(&asked, "resign");
            break;
        }
        let tries = ["d5d5".parse().unwrap(), rng.choice(game.legal_steps()).unwrap()];
        club.reply(&asked, &format!("d5-d5, {}", tries[1]));
        let receipt = club.expect(player, "receipt");
        assert_eq!(
            receipt.verdicts(),
            game.play(&tries)
                .iter()
                .zip(["rejected", "accepted"])
                .map(|(j, v)| format!("{j} {v}"))
                .collect::<Vec<_>>()
                .join(", ")
        );
        latest = (game.mover() == Some(mover)).then_some(receipt);
    }
    club.expect("alice", "result")
}

#[test]
fn a_game_against_the_computer_is_played_to_its_end_across_restarts() {
    let mut club = Club::on_maildir("");
    club.send(&compose("alice", "Subject: challenge computer level 1 as white", ""));
    club.run("run --once").unwrap();
    let question = club.expect("alice", "confirm");
    club.reply(&question, "confirm");
    let mut rng = fastrand::Rng::with_seed(1);
    let squares: Vec<String> = ('a'..='h').flat_map(|file| (1..=8).map(move |rank| format!("{file}{rank}"))).collect();
    for _ in 0..200 {
        club.run("run --once").unwrap();
        club.collect();
        let last = std::mem::take(&mut club.unread).pop().unwrap();
        if last.kind == "result" {
            return assert_eq!(last.field("Result: "), "0-1 (checkmate)");
        }
        // Each piece tries every square, a few pieces to a mail.
        let board: String = last
            .field("Position: ")
            .replace('/', "")
            .chars()
            .map(|c| c.to_digit(10).map_or(c.to_string(), |n| ".".repeat(n as usize)))
            .collect();
        let mut own: Vec<(usize, char)> = board.chars().enumerate().filter(|(_, c)| c.is_ascii_uppercase()).collect();
        rng.shuffle(&mut own);
        let tries = own.iter().take(7).flat_map(|&(at, piece)| {
            let from = &squares[at % 8 * 8 + 7 - at / 8];
            squares
                .iter()
                .map(move |to| format!("{from}-{to}{}", if piece == 'P' && to.ends_with('8') { "=Q" } else { "" }))
        });
        club.reply(&last, &tries.collect::<Vec<_>>().join("\n"));
    }
    panic!("the game did not end");
}

#[test]
fn a_reply_with_a_20_mb_photo_plays() {
    let mut club = Club::on_maildir(&game("chess"));
    club.run("run --once").unwrap();
    let turn = club.expect("alice", "turn");
    club.send(&with_photo(&turn, "e2-e4", 20));
    club.run("run --once").unwrap();
    assert_eq!(club.expect("alice", "receipt").verdicts(), "e2-e4 accepted");

    club.configure(&format!("limits.mail_megabytes = 1\n{}", game("chess")));
    let turn = club.expect("bob", "turn");
    club.send(&with_photo(&turn, "e7-e5", 1));
    club.run("run --once").unwrap();
    assert!(club.expect("bob", "problem").text.contains("over the limit of 1 megabytes"));
}

/// A reply whose text comes after the photo, as some phones send it.
pub fn with_photo(mail: &Mail, body: &str, megabytes: usize) -> String {
    let photo = format!("{}\n", "QUJD".repeat(19)).repeat((megabytes << 20) / 57);
    let parts = format!(
        "--b\nContent-Type: image/jpeg\nContent-Transfer-Encoding: base64\n\n{photo}--b\nContent-Type: text/plain\n\n{body}\n--b--"
    );
    compose(&mail.to, &format!("Subject: Re: {}\nContent-Type: multipart/mixed; boundary=b", mail.subject), &parts)
}

#[test]
fn old_mail_stays_and_bad_mail_does_not_fail_a_run() {
    let mut club = Club::on_maildir("");
    club.send(&compose("alice", "Subject: Lunch?", "At one."));
    club.run("run --once").unwrap();
    ["", "\u{0}\u{1}garbage", "From: \n\n\n"].iter().for_each(|raw| club.send(raw));
    club.run("run --once").unwrap();
    assert!(fs::read_to_string(&files(&club.path("in/new"))[0]).unwrap().contains("Lunch?"));
    assert!(files(&club.path("out/new")).is_empty());
}

#[test]
fn unseen_mail_that_a_reader_moved_to_cur_is_read() {
    // With so slow a poll, the daemon must notice the change itself.
    let mut club = Club::on_maildir("inbox.poll_seconds = 1500");
    club.run("run --once").unwrap();
    let put = |club: &Club, name: &str, from: &str| {
        fs::write(club.path("in/tmp/mail"), compose(from, "Subject: help", "")).unwrap();
        fs::rename(club.path("in/tmp/mail"), club.path("in/cur").join(name)).unwrap();
    };
    for (name, from) in [("1,S=90:2,", "alice"), ("2:2,RS", "seen"), ("3:2,F", "flagged"), ("4:2,T", "trashed")] {
        put(&club, name, from);
    }
    club.run("run --once").unwrap();
    club.expect("alice", "help");
    assert!(club.unread.is_empty() && club.path("in/cur/1,S=90:2,S").exists());

    let _daemon = club.start();
    for (name, from) in [("5", "bob"), ("6", "carol")] {
        put(&club, name, from);
        club.expect(from, "help");
        eventually("the flag", || club.path(&format!("in/cur/{name}:2,S")).exists().then_some(()));
    }
}

#[test]
fn a_mail_that_makes_us_fail_is_set_aside_and_the_next_is_handled() {
    let mut club = Club::on_maildir(&game("chess"));
    club.run("run --once").unwrap();
    let turn = club.expect("alice", "turn");
    club.edit_store(|line| if line.starts_with("player/1\t") { "player/1\t{}".into() } else { line.into() });
    club.reply(&turn, "e2-e4");
    club.send(&compose("bob", "Subject: help", ""));
    club.run("run --once").unwrap();
    club.expect("bob", "help");
    let flags: Vec<char> =
        files(&club.path("in/cur")).iter().map(|path| path.to_str().unwrap().chars().last().unwrap()).collect();
    assert_eq!(flags, ['F', 'S']);
    assert!(club.run("trace").unwrap().contains("help: sent"));
}
