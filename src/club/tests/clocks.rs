//! Clocks, leave, and faults of ours that must cost no game.

use jiff::SignedDuration;

use crate::club::Input;
use crate::model::{DAY, Delivery, HOUR, OutboxId, Restored};
use crate::simulator::{Simulator, kinds, pairing};
use crate::store::backup::RESTORED;

/// A game in which both sides have moved, with alice on turn.
fn running(rules: &str) -> Simulator {
    let mut sim = Simulator::new(&format!("moderator = \"mod@example.org\"\n{}", pairing(rules)));
    sim.play(&["e4", "e5"]);
    sim
}

/// Asserts that the flag stands for exactly that much longer.
#[track_caller]
fn assert_time_left(sim: &mut Simulator, seconds: i64) {
    assert!(!kinds(&sim.pass(seconds)).contains("result"));
    let mails = sim.pass(1);
    assert_eq!(kinds(&mails), "alice:result bob:result");
    mails[0].says("time ran out");
}

#[test]
fn one_reminder_comes_before_the_flag_and_can_be_answered() {
    let mut sim = running("3 days per move");
    assert!(sim.pass(2 * DAY).is_empty());
    let reminders = sim.pass(DAY - 1);
    assert_eq!(kinds(&reminders), "alice:turn");
    reminders[0].says("reminder");
    sim.play(&["d4", "d5"]);
    assert_time_left(&mut sim, 3 * DAY);
}

#[test]
fn rejected_tries_do_not_reset_the_clock() {
    let mut sim = running("3 days per move");
    sim.pass(DAY);
    sim.reply("alice", "a2-a5");
    assert_time_left(&mut sim, 2 * DAY);
}

#[test]
fn a_bank_gains_its_increment_and_a_period_its_time() {
    for (rules, left) in
        [("10 days + 2 days", 10 + 2 - 4 + 2), ("2 moves in 10 days", 10 - 4 + 10), ("3 moves in 10 days", 10 - 4)]
    {
        let mut sim = running(rules);
        sim.pass(4 * DAY);
        sim.play(&["d4", "d5"]);
        assert_time_left(&mut sim, left * DAY);
    }
}

#[test]
fn a_reply_counts_from_when_the_server_received_it() {
    for (arrived_after, outcome) in [(DAY, "alice:receipt bob:turn"), (DAY + 1, "alice:result bob:result")] {
        let mut sim = running("1 day per move");
        let arrived = sim.wall + SignedDuration::from_secs(arrived_after);
        sim.pass(DAY - 60);
        sim.skip(1800);
        let raw = sim.compose(
            "alice",
            &format!("Date: Mon, 7 Jan 2030 09:00:00 +0000\n{}", sim.latest("alice").reply_subject()),
            "d4",
        );
        sim.take_in(&raw, arrived, false);
        assert_eq!(kinds(&sim.settle()), outcome);
    }
}

#[test]
fn no_flag_falls_until_the_inbox_has_been_read_up_to_it() {
    let mut sim = running("1 day per move");
    sim.pass(DAY - 60);
    let up_to = sim.wall;
    sim.skip(1800);
    assert!(sim.step(Input::InboxRead(up_to)).is_empty());
    assert_eq!(kinds(&sim.read_inbox()), "alice:result bob:result");
}

#[test]
fn the_time_that_a_notice_waited_is_given_back_once() {
    let mut sim = running("1 day per move");
    sim.reply("alice", "d4");
    sim.smtp_down = true;
    sim.reply("bob", "d5");
    sim.pass(3 * DAY);
    sim.smtp_down = false;
    sim.settle()[1].says("Fri 11 Jan 2030, 09:00 UTC");
    sim.pass(HOUR);
    sim.reply("alice", "status");
    assert_time_left(&mut sim, DAY - HOUR);
}

#[test]
fn an_outage_is_given_back_and_a_jump_of_the_clock_changes_nothing() {
    for (skipped, seen_by_the_daemon) in
        [(3 * DAY, false), (400 * DAY, false), (-5 * DAY, false), (1800, true), (-1800, true)]
    {
        let mut sim = running("1 day per move");
        sim.pass(HOUR);
        sim.skip(skipped);
        if seen_by_the_daemon {
            sim.submit(Input::ClockJumped(skipped));
        }
        assert!(sim.read_inbox().is_empty());
        assert_time_left(&mut sim, DAY - HOUR);
    }
}

#[test]
fn leave_stops_the_clock_and_draws_on_a_yearly_allowance() {
    let mut sim = running("3 days per move");
    sim.pass(DAY);
    sim.reply("alice", "leave 31 days")[0].says("30 days of leave left");
    sim.reply("alice", "leave 25 days")[1].says("5 days of leave left");
    sim.reply("alice", "leave 1 day")[0].says("already on leave");
    assert!(sim.pass(10 * DAY).is_empty());
    sim.reply("alice", "back")[0].says("15 unused days");
    sim.reply("alice", "leave 20 days")[1].says("0 days of leave left");
    assert_time_left(&mut sim, 22 * DAY);
    sim.skip(365 * DAY);
    sim.read_inbox();
    sim.request("alice", "leave 30 days")[0].says("your clocks stand");
}

#[test]
fn a_turn_that_starts_during_leave_waits_for_its_end() {
    let mut sim = running("1 day per move");
    sim.play(&["d4\nleave 5 days", "d5"]);
    assert_time_left(&mut sim, 6 * DAY);
}

#[test]
fn a_side_that_never_moved_aborts_a_game_but_forfeits_in_a_tournament() {
    let tournament = "[[tournaments]]\nid = \"cup\"\nplayers = [\"carol@example.org\", \"dave@example.org\"]";
    let mut sim = Simulator::new(&format!("{}{tournament}", pairing("chess")));
    sim.reply("alice", "e4");
    sim.pass(8 * DAY);
    assert_eq!(sim.latest("bob").kind(), "aborted");
    sim.sent.iter().find(|mail| mail.kind() == "result").unwrap().says("Result: 0-0 (forfeit by both)").omits("rating");
}

#[test]
fn a_bounce_holds_the_clock_once_a_turn_and_tells_the_moderator_nothing_of_the_game() {
    let mut sim = running("1 day per move");
    let bounce = |sim: &Simulator| {
        include_str!("../../../tests/fixtures/replies/dsn.eml")
            .replace("k7m2q9x4w3ab", sim.latest("alice").outgoing.token.as_str())
    };
    let mails = sim.receive(&bounce(&sim));
    assert_eq!(kinds(&mails), "mod:alert");
    mails[0].says("alice@example.org").omits("e2-e4").omits(sim.latest("alice").outgoing.token.as_str());
    sim.pass(DAY);
    sim.reply("alice", "status");
    assert!(sim.receive(&bounce(&sim)).is_empty());
    assert_time_left(&mut sim, 3 * DAY);
}

#[test]
fn a_notice_that_the_server_refuses_is_a_bounce() {
    let mut sim = Simulator::new(&format!("moderator = \"mod@example.org\"\n{}", pairing("chess")));
    sim.smtp_down = true;
    sim.reply("alice", "e4");
    sim.smtp_down = false;
    assert_eq!(kinds(&sim.step(Input::Delivery(OutboxId(4), Delivery::Refused))), "alice:receipt mod:alert");
}

#[test]
fn a_restore_tells_the_players_and_flags_nobody() {
    let mut sim = running("1 day per move");
    sim.pass(DAY - 1);
    let taken = sim.wall;
    sim.skip(1800);
    sim.tamper(|db| db.put(RESTORED, "", &Restored { taken, later_games: Vec::new(), wishes: None }).unwrap());
    let mails = sim.step(Input::Opened);
    assert_eq!(kinds(&mails), "alice:moderator alice:turn bob:moderator");
    mails[2].says("play went back to Tue 8 Jan 2030, 08:59 UTC");
    assert_time_left(&mut sim, 3 * DAY + 1);
}

#[test]
fn the_moderator_can_pause_and_extend() {
    let mut sim = running("1 day per move");
    sim.pass(HOUR);
    sim.order("pause g").unwrap();
    assert_eq!(kinds(&sim.pass(9 * DAY)), "alice:moderator bob:moderator");
    sim.order("resume g").unwrap();
    sim.order("extend g 2").unwrap();
    assert_time_left(&mut sim, 3 * DAY - HOUR);
}

#[test]
fn the_clock_stands_while_a_receipt_or_a_question_waits_and_nobody_else_can_tell() {
    for body in ["a2-a5", "Nd4"] {
        let mut sim = running("1 day per move");
        sim.pass(HOUR);
        sim.smtp_down = true;
        sim.reply("alice", body);
        let listed = sim.order("games").unwrap();
        sim.pass(HOUR);
        sim.smtp_down = false;
        sim.settle()[0].says("Tue 8 Jan 2030, 10:00 UTC");
        assert_eq!(sim.order("games").unwrap(), listed);
        sim.smtp_down = true;
        sim.reply("alice", body);
        sim.pass(3 * DAY);
        sim.smtp_down = false;
        assert_eq!(sim.settle().len(), 1);
        assert_time_left(&mut sim, DAY - HOUR);
    }
}

#[test]
fn bounces_hold_a_players_clock_three_times_in_a_game() {
    let mut sim = running("1 day per move");
    for (turn, moves) in [["a3", "a6"], ["b3", "b6"], ["c3", "c6"], ["d3", "d6"]].iter().enumerate() {
        let forged = include_str!("../../../tests/fixtures/replies/dsn.eml");
        let alert = sim.receive(&forged.replace("k7m2q9x4w3ab", sim.latest("alice").outgoing.token.as_str())).remove(0);
        if turn < 3 {
            alert.says("held for 3 days");
            sim.play(moves);
        } else {
            alert.says("no longer held");
        }
    }
    assert_eq!(sim.order("show g").unwrap().matches("White's turn notice bounced").count(), 4);
    assert_time_left(&mut sim, DAY);
}

#[test]
fn a_reminder_tells_of_a_mail_that_was_taken_for_automatic_in_that_turn() {
    let mut sim = running("3 days per move");
    let raw = sim.compose("alice", &format!("{}\nPrecedence: bulk", sim.latest("alice").reply_subject()), "d4");
    assert!(sim.receive(&raw).is_empty());
    sim.pass(2 * DAY + 1)[0].says("A mail from you on Mon 7 Jan 2030, 09:00 UTC looked like an automatic reply");
    sim.play(&["d4", "d5"]);
    sim.pass(2 * DAY + 1)[0].omits("automatic");
}

#[test]
fn an_outage_does_not_put_off_booked_leave() {
    let mut sim = running("3 days per move");
    sim.reply("alice", "leave 10 days from 2030-01-17");
    sim.skip(8 * DAY);
    sim.read_inbox();
    // Her three days would run out on the 18th.
    let mails = sim.pass(2 * DAY);
    mails.iter().find(|mail| mail.kind() == "done").unwrap().says("until Sun 27 Jan 2030, 00:00");
    assert!(!kinds(&sim.pass(10 * DAY)).contains("result"));
}

#[test]
fn leave_that_has_begun_counts_for_a_move_that_is_read_before_the_next_look_at_the_clocks() {
    let mut sim = running("15 hours per move");
    sim.reply("alice", "leave 2 days from 2030-01-08");
    sim.pass(15 * HOUR - 60);
    sim.skip(HOUR / 2);
    assert!(kinds(&sim.reply("alice", "d4")).ends_with("alice:receipt bob:turn"));
}

#[test]
fn no_mail_after_each_run_under_cron_holds_a_clock_for_ever() {
    for (bodies, gained) in [(["status", "desk"], 0), (["a2-a5", "b2-b5"], HOUR)] {
        let mut sim = running("1 day per move");
        let (start, turn) = (sim.wall, sim.latest("alice"));
        for body in bodies.into_iter().cycle().take(200) {
            let (raw, arrived) = (sim.compose("alice", &turn.reply_subject(), body), sim.wall);
            sim.skip(HOUR / 2);
            sim.take_in(&raw, arrived, false);
            sim.settle();
            if kinds(&sim.read_inbox()).contains("result") {
                break;
            }
        }
        assert_eq!(sim.wall.duration_since(start).as_secs(), DAY + gained + HOUR / 2, "{bodies:?}");
    }
}
