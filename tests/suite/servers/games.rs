//! Whole games from ordinary mailboxes.

use std::collections::HashMap;

use crate::maildir::with_photo;
use crate::support::rig::Rig;
use crate::support::{Club, compose, eventually, game, pairing};

/// What the mover is shown before each mail of the sample game: the board less the opponent's last move.
const SHOWN: [&str; 12] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
    "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
    "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR",
    "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR",
    "rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR",
    "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR",
    "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR",
    "rnb1kbnr/ppp1pppp/8/q7/8/2N5/PPPP1PPP/R1BQKBNR",
    "rnb1kbnr/ppp1pppp/8/q7/8/2N5/PPPP1PPP/R1BQKBNR",
    "rnb1kbnr/ppp1pppp/8/q7/8/2N5/PPPP1PPP/R1BQKBNR",
    "rnb1kbnr/ppp1pppp/8/q7/8/2N5/PPPP1PPP/R1BQKBNR",
];

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn betzas_sample_game_is_played_over_tls_with_a_restart_midway() {
    // With so slow a poll, only IDLE can carry the game.
    let mut club = Club::on_servers(Rig::new(), &format!("inbox.poll_seconds = 1500\n{}", game("Lag Chess")));
    let (mut daemon, mut receipt) = (club.start(), None);
    let rows = include_str!("../../../rules/tests/cases/sample-game.tsv").lines().skip(1);
    for (index, (row, shown)) in rows.zip(SHOWN).enumerate() {
        let &[side, tries, verdicts] = &row.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let player = if side == "white" { "alice" } else { "bob" };
        let asked = receipt.take().unwrap_or_else(|| club.expect(player, "turn"));
        assert_eq!((asked.field("Position: "), asked.game.as_str()), (shown, "g"));
        assert!(asked.subject.contains(asked.token()));
        if index == 6 {
            assert!(daemon.stop().success());
            club.reply(&asked, tries);
            daemon = club.start();
        } else {
            club.reply(&asked, tries);
        }
        let answer = club.expect(player, "receipt");
        assert_eq!(answer.verdicts(), verdicts);
        receipt = verdicts.ends_with("rejected").then_some(answer);
    }
    club.expect("alice", "turn");
    club.expect("bob", "start");
    eventually("the archive", || (club.rig().count("Archive") == 12 && club.rig().count("") == 0).then_some(()));
    assert!(club.unread.is_empty());
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_game_is_played_from_a_desk_with_a_plan_and_a_message() {
    let mut club = Club::on_servers(
        Rig::new(),
        &(pairing("13", "alice", "bob", "open") + &pairing("14", "alice", "carol", "open")),
    );
    let _daemon = club.start();
    let turn = club.expect("alice", "turn");
    club.reply(&turn, "desk");
    let desk = club.expect("alice", "desk");
    let lines = "Game 13: e4\n13: if 1...e5 2.Bc4 Nc6 3.Qh5 Nf6 4.Qxf7#\n13: say: good luck\nIvo Tam\nivo@example.com";
    club.reply(&desk, lines);
    let receipt = club.expect("alice", "receipt");
    for words in ["e2-e4 accepted", "> good luck\n", "> ivo@example.com", "did not answer game 14", "I then try Qxf7#"]
    {
        assert!(receipt.text.contains(words), "{words}");
    }
    let first = club.expect("bob", "turn");
    assert!(first.text.contains("> good luck\n") && !first.text.contains("Ivo") && !first.text.contains("Bc4"));
    club.reply(&first, "e5\nnext: Nc6");
    club.expect("bob", "receipt");
    assert!(club.expect("bob", "receipt").verdicts() == "Nb8-c6 accepted");
    club.take_turn("bob", "Nf6");
    assert!(club.expect("alice", "result").attachment(".pgn").contains("3. Qh5 Nf6 4. Qxf7# 1-0"));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn each_variant_is_played_to_a_mate() {
    // Each ends with Black's mate.
    let games = [
        ("chess", "f2-f3 e7-e5 g2-g4 d8-h4"),
        ("lines-of-relay", "b2-b3 e7-e6 a3-a4 d7-d5 c2-c3 d8-h4 c1-a3 h4-f2"),
        ("third-runner", "e1-e5 e7-e6 b1-c3 h8-h6 k1-j3 d8-i3 j3-k5 i3-i1"),
        ("third-runner-alt", "h2-h3 d8-d6 a2-a4 d6-i1"),
        ("third-runner-16", "g1-c3 f8-f2 k1-k7 k8-k2 h2-h3 e7-e5 n2-n3 d8-j2"),
    ];
    let mut club =
        Club::on_servers(Rig::new(), &games.map(|(variant, _)| pairing(variant, "alice", "bob", variant)).concat());
    let _daemon = club.start();
    let mut scripts: HashMap<&str, _> = games.iter().map(|(variant, moves)| (*variant, moves.split(' '))).collect();
    eventually("five results", || {
        club.collect();
        for mail in std::mem::take(&mut club.unread) {
            match mail.kind.as_str() {
                "turn" => club.reply(&mail, scripts.get_mut(mail.game.as_str()).unwrap().next().unwrap()),
                "result" if mail.to == "bob" => {
                    assert_eq!(mail.field("Result: "), "0-1 (checkmate)");
                    assert!(mail.attachment(".pgn").contains(&format!("[Variant \"{}\"]", mail.game)));
                    scripts.remove(mail.game.as_str());
                }
                _ => assert!(!mail.verdicts().contains("rejected") && mail.kind != "problem", "{}", mail.text),
            }
        }
        scripts.is_empty().then_some(())
    });
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_strangers_first_mail_leads_to_a_rated_result() {
    let mut club = Club::on_servers(Rig::new(), "");
    let _daemon = club.start();
    club.send(&compose("alice", "Subject: Challenge bob@chess.test 3 days per move as white", ""));
    for (player, kind, answer) in [("alice", "confirm", "yes"), ("bob", "invitation", "accept")] {
        let mail = club.expect(player, kind);
        club.reply(&mail, answer);
    }
    for (player, tries) in [("alice", "f3"), ("bob", "e5"), ("alice", "g4"), ("bob", "Qh4")] {
        club.take_turn(player, tries);
    }
    let result = club.expect("bob", "result");
    assert_eq!(result.field("Result: "), "0-1 (checkmate)");
    assert!(result.text.contains("from 1500 to 1662") && result.attachment(".pgn").contains("2. g4 Qh4# 0-1"));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_reply_with_a_20_mb_photo_plays() {
    let mut club = Club::on_servers(Rig::new(), &game("chess"));
    let _daemon = club.start();
    let turn = club.expect("alice", "turn");
    club.send(&with_photo(&turn, "e2-e4", 20));
    assert_eq!(club.expect("alice", "receipt").verdicts(), "e2-e4 accepted");
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn two_games_are_played_from_one_desk() {
    let games = pairing("one", "alice", "bob", "chess") + &pairing("two", "alice", "carol", "third-runner");
    let mut club = Club::on_servers(Rig::new(), &games);
    let _daemon = club.start();
    let start = club.expect("bob", "start");
    club.reply(&start, "next: e5");
    club.expect("bob", "done");
    club.send(&compose("alice", "Subject: desk", ""));
    let desk = club.expect("alice", "desk");
    club.reply(&desk, "one: e4\ntwo: a2-a5");
    let receipt = club.expect("alice", "receipt");
    assert_eq!(receipt.verdicts(), "e2-e4 accepted, a2-a5 rejected");
    assert_eq!(club.expect("bob", "receipt").verdicts(), "e7-e5 accepted");
    club.reply(&receipt, "a2-a4");
    assert_eq!(club.expect("carol", "turn").game, "two");
}
