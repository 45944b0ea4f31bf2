//! A mail that kills the process.

use std::fs;

use rustix::process::Signal;

use crate::support::{Club, compose, eventually, files};

/// A club with a mail that takes long to read.
fn club() -> Club {
    let mut club = Club::on_maildir("");
    club.run("run --once").unwrap();
    club.send(&compose("mallory", "Subject: x", &"some words\n".repeat(20_000)));
    club
}

fn die_with_mail_in_hand(club: &Club, signal: Signal) {
    let mut daemon = club.start();
    eventually("the mail to be in hand", || {
        daemon.signal(Signal::STOP);
        let stat = format!("/proc/{}/stat", daemon.0.id());
        eventually("the daemon to stand", || fs::read_to_string(&stat).unwrap().contains(") T ").then_some(()));
        let is_in_hand = !fs::read_to_string(club.path("state/in-hand")).unwrap().starts_with('-');
        if is_in_hand {
            daemon.signal(signal);
        }
        daemon.signal(Signal::CONT);
        is_in_hand.then_some(())
    });
    assert!(!daemon.0.wait().unwrap().success());
}

/// Whether the next run sets the long mail aside. It must answer a bystander either way.
fn is_set_aside(club: &mut Club) -> bool {
    club.send(&compose("alice", "Subject: x", "help"));
    club.run("run --once").unwrap();
    club.expect("alice", "help");
    let is_flagged = files(&club.path("in/cur")).iter().any(|path| path.to_string_lossy().ends_with(":2,F"));
    assert_eq!(club.unread.iter().any(|mail| mail.to == "mallory"), !is_flagged);
    assert_eq!(fs::read_to_string(club.path("state/suspects")).unwrap(), "");
    is_flagged
}

#[test]
fn one_that_makes_it_abort_is_set_aside_at_the_next_start() {
    let mut club = club();
    die_with_mail_in_hand(&club, Signal::ABORT);
    assert!(is_set_aside(&mut club));
}

#[test]
fn a_kill_may_be_chance_twice_but_not_three_times() {
    for deaths in [2, 3] {
        let mut club = club();
        (0..deaths).for_each(|_| die_with_mail_in_hand(&club, Signal::KILL));
        assert_eq!(is_set_aside(&mut club), deaths == 3);
    }
}
