//! No member's mail keeps another's waiting.

use crate::club::outbox;
use crate::model::{DAY, HOUR};
use crate::simulator::{Simulator, kinds, pairing};

#[test]
fn a_flood_of_questions_delays_no_turn_notice() {
    let mut sim = Simulator::new(&format!("limits.send_per_day = 450\n{}", pairing("chess")));
    sim.request("newcomer", "challenge computer as white");
    let turn = sim.latest("newcomer");
    for _ in 0..100 {
        sim.answer("newcomer", &turn, "status\nstatus 1\ngames\nhelp\nratings\nplayers\ndesk");
        sim.skip(20);
    }
    assert!(sim.sent.iter().filter(|mail| mail.to() == "newcomer").count() < 60);
    sim.latest("newcomer").says("as many mails today as one player may: 45");
    assert!(outbox::waiting(&sim.db()).unwrap().is_empty());
    assert_eq!(kinds(&sim.reply("alice", "e4")), "bob:turn alice:receipt");
    assert!(kinds(&sim.answer("newcomer", &turn, "e4")).contains("newcomer:receipt"));
    sim.pass(2 * DAY);
    assert_eq!(kinds(&sim.reply("newcomer", "games")), "newcomer:games");
}

#[test]
fn one_copy_of_a_notice_waits() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.smtp_down = true;
    for _ in 0..3 {
        sim.reply("alice", "status\ngames\ndesk");
        sim.pass(HOUR);
    }
    sim.smtp_down = false;
    assert_eq!(kinds(&sim.settle()), "alice:turn alice:games alice:desk");
    assert_eq!(kinds(&sim.reply("alice", "games")), "alice:games");
    assert!(!sim.backup().contains("\ncopy/"));
}

#[test]
fn replays_are_rationed() {
    let mut sim = Simulator::new(&pairing("chess"));
    let result = sim.reply("alice", "resign").remove(0);
    for _ in 0..20 {
        assert_eq!(kinds(&sim.answer("alice", &result, "replay")), "alice:replay");
    }
    sim.answer("alice", &result, "replay")[0].says("as many replays today as one player may: 20");
}

#[test]
fn a_robot_that_repeats_an_illegal_try_falls_silent() {
    let mut sim = Simulator::new(&pairing("chess"));
    let answered = (0..20).take_while(|_| !sim.reply("alice", "e2-e5").is_empty()).count();
    assert_eq!(answered, 5);
    // A person's tries differ, however many are rejected.
    for file in "abcdfgh".chars() {
        assert_eq!(kinds(&sim.reply("alice", &format!("{file}2-{file}5"))), "alice:receipt");
    }
}

#[test]
fn outside_the_desk_that_keeps_it_a_message_is_told_once() {
    let mut sim = Simulator::new(&pairing("7 days"));
    sim.reply("bob", "desk daily 18");
    sim.reply("alice", "e4\nsay: hello there");
    sim.reply("alice", "say: and again");
    sim.reply("alice", "say: once more");
    sim.pass(2 * DAY);
    let with_message = sim.sent.iter().filter(|mail| mail.to() == "bob" && mail.text().contains("hello there"));
    assert_eq!(kinds(&with_message.cloned().collect::<Vec<_>>()), "bob:message bob:desk bob:desk");
}

#[test]
fn a_flood_of_notes_and_plans_counts_as_asked_for() {
    let mut sim = Simulator::new(&format!("limits.send_per_day = 450\n{}", pairing("chess")));
    let start = sim.latest("bob");
    for number in 0..50 {
        sim.answer("bob", &start, &format!("note: thought {number}"));
        sim.answer("bob", &start, "next: e5");
        sim.skip(20);
    }
    assert!(sim.sent.iter().filter(|mail| mail.to() == "bob").count() < 60);
    sim.latest("bob").says("as many mails today as one player may: 45");
    assert!(kinds(&sim.reply("alice", "e4")).contains("bob:receipt"));
}

#[test]
fn a_flood_of_rejected_tries_leaves_half_the_quota() {
    let mut sim = Simulator::new(&format!("limits.send_per_day = 100\n{}", pairing("chess")));
    let turn = sim.latest("alice");
    for _ in 0..100 {
        sim.answer("alice", &turn, "e2-e5");
    }
    assert_eq!(sim.sent.iter().filter(|mail| mail.to() == "alice").count(), 50);
}

#[test]
fn a_person_may_ask_for_the_status_again_and_again() {
    let mut sim = Simulator::new(&pairing("chess"));
    for _ in 0..9 {
        sim.pass(2 * HOUR);
        assert_eq!(kinds(&sim.reply("bob", "status")), "bob:status");
    }
}

#[test]
fn a_deadline_moves_on_while_its_turn_notice_is_held() {
    let mut sim = Simulator::new(&pairing("3 hours"));
    sim.smtp_down = true;
    sim.reply("alice", "e4");
    sim.pass(5 * HOUR);
    assert!(sim.order("games").unwrap().contains("2030-01-07T17:00:00Z"));
}
