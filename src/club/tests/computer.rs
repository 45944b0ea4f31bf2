use std::collections::BTreeSet;

use crate::simulator::{Simulator, kinds, pairing};

#[test]
fn a_review_tells_a_blunder_from_bad_luck_and_is_rationed() {
    let mut sim = Simulator::new(&pairing("lag 1"));
    sim.play(&["e3", "g6", "Qh5", "g6-h5", "Nf3", "a6"]);
    sim.reply("alice", "review")[0].says("still running");
    sim.play(&["Bf1-a6", "b7-a6", "resign"]);
    let review = sim.reply("alice", "review").remove(0);
    assert_eq!(review.kind(), "review");
    review.says("The worst luck came on turn 2, with Qd1-h5").omits("Turn 2, Qd1-h5: a blunder");

    let mut sim = Simulator::new(&pairing("lag 1"));
    sim.play(&["e4", "g6", "a3", "a6", "Qh5", "g6-h5", "resign"]);
    sim.write("bob", "review g")[0].says("Turn 3, Qd1-h5: a blunder").says("I would have sent").omits("worst luck");
    for _ in 0..4 {
        assert_eq!(kinds(&sim.write("bob", "review g")), "bob:review");
    }
    sim.write("bob", "review g")[0].says("used up today's reviews");
}

#[test]
fn the_computer_opens_in_different_ways() {
    let mut sim = Simulator::new("");
    let mut openings = BTreeSet::new();
    for number in 1..=8 {
        sim.request(&format!("player{number}"), "challenge computer open as black");
        openings.insert(sim.game(&number.to_string()).true_board().to_string());
    }
    assert!(openings.len() >= 3, "{openings:?}");
}

#[test]
fn a_hint_from_a_sample_promises_no_safety() {
    let mut sim = Simulator::new(&pairing("lag infinity hints"));
    sim.play(&["a3", "e6", "h3", "Bf8-a3", "h4", "Ba3-b2", "h5", "Bb2-a1", "h6", "a6"]);
    sim.latest("alice").says("a sample of").omits("a sample of 0").omits("No piece of yours is lost");
}
