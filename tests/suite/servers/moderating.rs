//! A club that moves in, and a director who has only a mailbox.

use crate::support::rig::{Rig, Server};
use crate::support::{Club, Mail, SERVICE, compose, game};

fn order(club: &mut Club, lines: &str) -> Mail {
    club.send(&compose("mod", "Subject: Chess", lines));
    club.expect("mod", "confirm")
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_director_with_no_shell_runs_an_event() {
    let event = "[[tournaments]]\nid = \"cup\"\ndirector = \"mod@chess.test\"\nrules = \"open\"\nstarts = 2020-01-01";
    let mut club = Club::on_servers(Rig::new(), event);
    let list = "E-Mail;Name\nalice@chess.test;Alice O'Neil\nbob@chess.test;Боб Иванов\ncarol@chess.test;Carol García";
    std::fs::write(club.path("members.csv"), list).unwrap();
    club.run("import members members.csv").unwrap();
    let _daemon = club.start();

    let entries = order(&mut club, "order: enter cup alice\norder: enter cup bob\norder: enter cup carol");
    club.reply(&entries, "confirm");
    assert!(club.expect("mod", "done").text.contains("3 of 3"));
    let stale = order(&mut club, "order: adjudicate cup-1 0-1");
    club.send(&compose("mod", "Subject: Re: please confirm an order [0123456789abcdef]", "confirm"));
    club.expect("mod", "problem");
    club.send(&compose("alice", "Subject: Chess", "order: adjudicate cup-1 0-1"));
    club.expect("alice", "problem");

    let results = order(&mut club, "order: adjudicate cup-1 1-0\norder: adjudicate cup-2 draw\norder: abort cup-3");
    club.reply(&results, "confirm");
    assert!(club.expect("mod", "standings").text.contains("Боб Иванов"));
    club.reply(&stale, "confirm");
    assert!(club.expect("mod", "problem").text.contains("game cup-1 is over"));
    club.send(&compose("mod", "Subject: order: games --all --tournament cup", ""));
    assert!(club.expect("mod", "report").text.contains("1-0 (the moderator's decision)"));
    assert_eq!(club.run("log").unwrap().matches("mod@chess.test").count(), 6);
}

#[test]
#[ignore = "needs Dovecot and Postfix"]
fn a_local_postfix_needs_no_imap_and_no_login() {
    let mut club = Club::on_servers(Rig::new(), "");
    let (inbox, port) = (club.rig().maildir(""), club.rig().ports[2]);
    let open_to_this_machine = "smtpd_tls_security_level = may\nsmtpd_client_restrictions =\n\
        smtpd_recipient_restrictions = reject_unauth_destination\nsmtpd_relay_restrictions = reject_unauth_destination";
    club.rig().start(Server::Postfix, open_to_this_machine);
    // The first mail makes the Maildir, with the owner that its deliverer needs.
    club.send(&compose("carol", "Subject: help", ""));
    crate::support::eventually("the first mail", || (club.rig().count("") == 1).then_some(()));
    let routes =
        format!("[maildir]\ninbox = {inbox:?}\n[smtp]\nhost = \"127.0.0.1\"\nport = {port}\nsecurity = \"none\"");
    std::fs::write(club.path("lagmail.toml"), format!("address = \"{SERVICE}\"\n{}{routes}", game("open"))).unwrap();
    assert!(club.run("check").unwrap().contains("with no login"));
    let _daemon = club.start();
    assert_eq!(club.take_turn("alice", "e4").verdicts(), "e2-e4 accepted");
    club.expect("bob", "turn");
}
