//! Mail servers that fail, and mailboxes that people touch.

use std::fs;

use rustix::process::Signal;

use crate::support::rig::{Rig, Server};
use crate::support::{Club, compose, eventually, game, pairing};

fn club(settings: &str) -> Club {
    Club::on_servers(Rig::new(), &format!("moderator = \"mod@chess.test\"\ninbox.poll_seconds = 1\n{settings}"))
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn play_goes_on_after_either_server_was_down() {
    let mut club = club(&format!("limits.alert_minutes = 0\n{}", game("chess")));
    let _daemon = club.start();
    club.take_turn("alice", "e4");
    let turn = club.expect("bob", "turn");
    club.rig().stop(Server::Dovecot);
    club.await_log("part=\"inbox\"");
    assert!(club.run("status").unwrap().contains("inbox: "));
    club.await_log("cannot reach");
    club.rig().start(Server::Dovecot, "");
    assert!(club.expect("mod", "alert").subject.contains("trouble with the inbox"));

    club.rig().stop(Server::Postfix);
    fs::write(club.rig().path("reply"), turn.reply("e5")).unwrap();
    club.rig().doveadm("save", "< reply");
    eventually("a notice to wait", || club.run("outbox list").unwrap().contains("alice@").then_some(()));
    club.rig().start(Server::Postfix, "");
    club.take_turn("alice", "d4");
    assert!(club.log().contains("working again"));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_server_that_hangs_in_silence_is_noticed() {
    let mut club = club(&game("chess"));
    club.edit_config("security", "timeout_seconds = 2\nsecurity");
    let _daemon = club.start();
    club.take_turn("alice", "e4");
    for (server, part) in [(Server::Dovecot, "part=\"inbox\""), (Server::Postfix, "part=\"outbox\"")] {
        club.rig().signal(server, Signal::STOP);
        club.run("resend g").unwrap();
        club.await_log(part);
        club.rig().signal(server, Signal::CONT);
    }
    club.take_turn("bob", "e5");
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn polls_go_on_while_dovecot_keeps_saying_that_it_is_still_here() {
    let mut club = club(&game("chess"));
    club.edit_config("poll_seconds = 1", "poll_seconds = 4");
    club.rig().start(Server::Dovecot, "imap_idle_notify_interval = 1s");
    club.rig().doveadm("mailbox create", "Junk");
    let _daemon = club.start();
    // Only a poll finds mail in the junk folder. One move would not do: the read at the start may find it.
    for (player, tries) in [("alice", "e4"), ("bob", "e5"), ("alice", "d4")] {
        fs::write(club.rig().path("reply"), club.expect(player, "turn").reply(tries)).unwrap();
        club.rig().doveadm("save", "-m Junk < reply");
        club.expect(player, "receipt");
    }
    assert!(!club.log().contains("part=\"inbox\""));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_spent_quota_pauses_the_outbox_and_does_not_empty_it() {
    for reply in ["550 5.4.5 Daily user sending limit exceeded", "554 5.2.0 STOREDRV.Submission.Exception"] {
        let mut club = club(&game("chess"));
        club.rig().start(
            Server::Postfix,
            &format!("smtpd_end_of_data_restrictions = check_client_access static:{{{reply}}}"),
        );
        assert!(club.run("run --once").unwrap_err().contains("outbox: "));
        club.rig().start(Server::Postfix, "");
        club.run("run --once").unwrap();
        club.expect("alice", "turn");
        club.expect("bob", "start");
    }
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn bad_recipients_hold_up_nobody_and_bounces_reach_the_moderator() {
    let games = [pairing("refused", "unknown", "carol", ""), pairing("bounced", "gone", "carol", ""), game("chess")];
    let mut club = club(&games.concat());
    club.rig().start(
        Server::Postfix,
        "smtpd_recipient_restrictions = check_recipient_access inline:{ {carol@chess.test = 450 4.2.0 Later} }",
    );
    let _daemon = club.start();
    club.take_turn("alice", "e4");
    let mut alerts =
        [(); 2].map(|()| club.expect("mod", "alert")).map(|alert| (alert.text.contains("Position"), alert.subject));
    alerts.sort();
    assert!(
        alerts[0].1.contains("game bounced bounced") && alerts[1].1.contains("game refused bounced") && !alerts[1].0
    );

    club.rig().start(Server::Postfix, "");
    club.run("outbox retry").unwrap();
    let mut games = [(); 2].map(|()| club.expect("carol", "start").game);
    games.sort();
    assert_eq!(games, ["bounced", "refused"]);
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_server_without_idle_or_move_is_polled_and_archived() {
    let mut club = club(&game("chess"));
    club.edit_config("inbox.poll", "inbox.archive = \"Old Mail\"\ninbox.poll");
    club.rig().start(Server::Dovecot, "imap_capability = IMAP4rev1 UIDPLUS");
    let _daemon = club.start();
    club.take_turn("alice", "e4");
    club.take_turn("bob", "e5");
    eventually("the archive", || (club.rig().count("Old Mail") == 2 && club.rig().count("") == 0).then_some(()));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_mailbox_over_quota_does_not_stop_play_and_a_new_uidvalidity_repeats_nothing() {
    let mut club = club(&game("chess"));
    club.run("run --once").unwrap();
    let turn = club.expect("alice", "turn");
    club.reply(&turn, "e2-e5");
    eventually("the reply", || (club.rig().count("") == 1 && club.rig().is_idle()).then_some(()));
    let full = "imap_capability = IMAP4rev1 UIDPLUS\nprotocol imap {\nmail_plugins = quota\n}\nplugin {\nquota = maildir\nquota_rule = *:messages=1\n}";
    club.rig().start(Server::Dovecot, full);
    assert!(club.spawn(club.command("run --once")).0.wait().unwrap().success());
    club.expect("alice", "receipt");
    // Killed before it has told Postfix of that delivery, Dovecot would be handed the receipt a second time.
    eventually("Postfix's queue to empty", || club.rig().is_idle().then_some(()));
    assert!(club.log().contains("handled mail cannot be moved"));

    club.rig().stop(Server::Dovecot);
    club.rig().shell("cd mail/arbiter/Maildir; rm dovecot-uidlist dovecot.index* dovecot.list.index*");
    club.rig().start(Server::Dovecot, "");
    club.reply(&turn, "e2-e4");
    let _daemon = club.start();
    assert_eq!(club.expect("alice", "receipt").verdicts(), "e2-e4 accepted");
    eventually("the archive", || (club.rig().count("Archive") == 2 && club.rig().count("") == 0).then_some(()));
    assert!(club.unread.iter().all(|mail| mail.to != "alice"));
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn mail_that_was_read_doubled_or_filed_as_junk_plays_once_and_other_mail_stays() {
    let mut club = club(&game("chess"));
    club.send(&compose("carol", "Subject: Lunch?", "At one."));
    eventually("the old mail", || (club.rig().count("") == 1).then_some(()));
    club.run("run --once").unwrap();
    assert!(club.rig().doveadm("search", "mailbox INBOX seen").is_empty());
    let reply = club.expect("alice", "turn").reply("e4");
    (0..2).for_each(|_| club.send(&reply));
    eventually("the replies", || (club.rig().count("") == 3).then_some(()));
    club.rig().doveadm("flags add", "'\\Seen' mailbox INBOX");
    let _daemon = club.start();
    let turn = club.expect("bob", "turn");

    club.rig().doveadm("mailbox create", "Junk");
    for raw in [compose("carol", "Subject: help", "Cheap pills"), turn.reply("e5")] {
        fs::write(club.rig().path("junk"), raw).unwrap();
        club.rig().doveadm("save", "-m Junk < junk");
    }
    club.expect("alice", "turn");
    eventually("the archive", || {
        (["", "Junk", "Archive"].map(|folder| club.rig().count(folder)) == [1, 1, 3]).then_some(())
    });
    assert_eq!(
        club.unread.iter().filter(|mail| mail.to != "bob").map(|mail| mail.kind.as_str()).collect::<Vec<_>>(),
        ["receipt"]
    );

    club.rig().doveadm("mailbox delete", "Junk");
    club.expect("bob", "receipt");
    club.run("resend g").unwrap();
    club.take_turn("alice", "d4");
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_mail_that_cannot_be_fetched_holds_up_no_other_and_is_played_later() {
    let mut club = club(&(game("chess") + &pairing("h", "carol", "bob", "chess")));
    club.run("run --once").unwrap();
    club.rig().doveadm("mailbox create", "Junk");
    for (folder, player) in [("Junk", "alice"), ("INBOX", "alice"), ("INBOX", "carol")] {
        let turn = eventually("a turn", || {
            club.collect();
            club.unread.iter().find(|mail| mail.to == player && mail.kind == "turn").cloned()
        });
        fs::write(club.rig().path("reply"), turn.reply(if folder == "Junk" { "e2-e5" } else { "e4" })).unwrap();
        club.rig().doveadm("save", &format!("-m {folder} < reply"));
    }
    club.rig().shell("grep -rl 'From: alice' mail/arbiter/Maildir | xargs chmod 0");
    let _daemon = club.start();
    club.expect("carol", "receipt");
    let status = eventually("the trouble", || club.run("status --check").err());
    assert!(status.contains("UID 1 in 127.0.0.1/arbiter@chess.test/INBOX") && status.contains("/Junk"), "{status}");
    club.rig().shell("chmod -R u+rw mail/arbiter/Maildir");
    eventually("the move", || (club.expect("alice", "receipt").verdicts() == "e2-e4 accepted").then_some(()));
    eventually("health", || club.run("status --check").ok());
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn the_folder_marked_as_junk_is_read_and_old_archived_mail_is_deleted() {
    let mut club = club(&format!("inbox.delete_after_days = 30\n{}", game("chess")));
    let marked = "namespace inbox {\ninbox = yes\nmailbox Unwanted {\nauto = create\nspecial_use = \\Junk\n}\n}";
    club.rig().start(Server::Dovecot, marked);
    club.run("run --once").unwrap();
    club.backdate_store(100);
    ["Junk", "Archive"].iter().for_each(|folder| drop(club.rig().doveadm("mailbox create", folder)));
    fs::write(club.rig().path("reply"), club.expect("alice", "turn").reply("e4")).unwrap();
    club.rig().doveadm("save", "-m Unwanted < reply");
    // The first is older than the store, and so somebody else's.
    for days in [200, 40, 10] {
        let file = format!("mail/arbiter/Maildir/.Archive/cur/{days}:2,S");
        club.rig().shell(&format!("cp reply {file}; chown nobody {file}; touch -d '{days} days ago' {file}"));
    }
    club.run("run --once").unwrap();
    club.expect("alice", "receipt");
    assert_eq!(
        club.rig().shell("ls mail/arbiter/Maildir/.Archive/cur | grep -E '^[0-9]{1,3}:' | cut -d: -f1"),
        "10\n200\n"
    );
}
