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
fn a_daily_desks_player_hears_a_message_once() {
    let mut sim = Simulator::new(&pairing("7 days"));
    sim.reply("bob", "desk daily 18");
    sim.reply("alice", "e4\nsay: hello there");
    sim.reply("alice", "say: and again");
    sim.reply("alice", "say: once more");
    sim.pass(2 * DAY);
    assert_eq!(sim.sent.iter().filter(|mail| mail.to() == "bob" && mail.text().contains("hello there")).count(), 1);
}
