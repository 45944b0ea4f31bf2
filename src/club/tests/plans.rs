//! Moves planned ahead.

use crate::simulator::{Simulator, kinds, pairing};

fn moves(sim: &Simulator) -> String {
    let game = sim.game("g");
    game.turns().iter().flat_map(|turn| turn.accepted()).map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_forced_line_is_sent_whole_and_two_plans_run_against_each_other() {
    let mut sim = Simulator::new(&pairing("open"));
    sim.reply("bob", "if e4 or d4: e5\nif e4, Nf3: Nc6\nif e4 Nf3 Bb5: a6")[0]
        .says("are e4, Nf3, in that order, I then try Nc6");
    let mails = sim.reply("alice", "e4\nif e5: Nf3\nif c5: c3\nif 1... e5 2... Nc6: Bb5\nnext: h3");
    assert_eq!(moves(&sim), "e2-e4 e7-e5 Ng1-f3 Nb8-c6 Bf1-b5 a7-a6");
    assert_eq!(
        kinds(&mails),
        "alice:receipt bob:receipt alice:receipt bob:receipt alice:receipt bob:receipt alice:turn"
    );
    mails[0].says("is c5, I try c3").says("no condition fits, I try h3");
    mails[2].says("Black played e7-e5").says("\nNg1-f3 accepted\n");
}

#[test]
fn under_lag_a_condition_names_the_released_turn() {
    let mut sim = Simulator::new(&pairing("lag 1"));
    sim.play(&["e4", "d5"]);
    sim.reply("alice", "Nc3\nif Nf6: a3\nif d5: exd5");
    sim.reply("bob", "Nf6");
    assert_eq!(moves(&sim), "e2-e4 d7-d5 Nb1-c3 Ng8-f6 e4-d5");
}

#[test]
fn a_plan_that_does_not_play_says_why_and_is_cleared() {
    for (plan, answer, why) in [
        ("if d5: exd5", "e5", "none of its conditions fits"),
        ("next: Qh8", "e5", "could not read \"Qh8\""),
        ("next: e4-e5, e4-d5", "e5", "all its tries were rejected (e4-e5, e4-d5)"),
        ("next: Nf3", "e5\ndraw", "you are offered a draw"),
    ] {
        let mut sim = Simulator::new(&pairing("open"));
        sim.reply("alice", &format!("e4\n{plan}"));
        let mails = sim.reply("bob", answer);
        assert_eq!(kinds(&mails), "bob:receipt alice:turn");
        mails[1].says(why);
        sim.reply("alice", "plan")[0].says("you have no plan");
    }
}

#[test]
fn a_condition_is_read_strictly() {
    for (condition, fits) in [("dxe5", true), ("d4-e5", true), ("e5", false), ("Qe5", false)] {
        let mut sim = Simulator::new(&pairing("open"));
        sim.play(&["d4", &format!("e5\nif {condition}: a6"), "dxe5"]);
        assert_eq!(moves(&sim).ends_with("a6"), fits, "{condition}");
    }
}

#[test]
fn a_message_is_shown_with_the_receipt_of_a_plan() {
    let mut sim = Simulator::new(&pairing("kriegspiel"));
    sim.reply("bob", "receipts off\nnext: e5");
    sim.reply("alice", "e4\nsay: good luck")[1].says("> good luck").says("e7-e5 accepted");
}

#[test]
fn plans_work_in_turns_of_several_steps() {
    for (rules, plan, first, played) in [
        ("open doublemove", "if e4: e5 then Nc6", "e4", "e2-e4 e7-e5 Nb8-c6"),
        ("open avalanche", "if e4: e5 then a3", "e4 then a6", "e2-e4 a7-a6 e7-e5 a2-a3"),
        ("lag 2 progressive", "next: e5 then d7-d4", "e4", "e2-e4 e7-e5"),
    ] {
        let mut sim = Simulator::new(&pairing(rules));
        sim.reply("bob", plan);
        assert!(kinds(&sim.reply("alice", first)).contains("bob:receipt"));
        assert_eq!(moves(&sim), played);
    }
}

#[test]
fn a_plan_in_doubt_plays_nothing() {
    for body in ["e4\nnext: e9", "e4\nif e5 then Nf3, Nc3 please", "e4\nnext: f3 d4", "e4\nnext: Zf3"] {
        let mut sim = Simulator::new(&pairing("chess"));
        assert_eq!(kinds(&sim.reply("alice", body)), "alice:problem", "{body}");
    }
    let mut sim = Simulator::new(&pairing("chess"));
    let start = sim.latest("bob");
    sim.reply("alice", "e4");
    sim.answer("bob", &start, "next: e5")[0].says("the game has moved on");
}
