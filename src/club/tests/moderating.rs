//! The moderator's orders, and what they may show.

use crate::club::Input;
use crate::simulator::{Simulator, kinds, pairing};

#[test]
fn show_hides_what_one_side_does_not_know_unless_that_is_announced() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.play(&["e2-e5, e4", "d5", "Nc3"]);
    let before = sim.order("show g").unwrap();
    assert!(
        before.contains("e2-e4") && !["e2-e5", "d7-d5", "c3"].iter().any(|secret| before.contains(secret)),
        "{before}"
    );
    sim.smtp_down = true;
    sim.reply("bob", "a7-a4");
    sim.reply("bob", "nonsense");
    assert_eq!(sim.order("show g").unwrap(), before);
    assert!(!sim.order("outbox list").unwrap().contains("bob"));

    assert!(sim.order("outbox list --reveal").unwrap().contains("receipt"));
    let revealed = sim.order("show g --reveal").unwrap();
    assert!(
        ["(e2-e5) e2-e4", "Nb1-c3", "(a7-a4)", "Black's mail did nothing"]
            .iter()
            .all(|secret| revealed.contains(secret))
    );
    sim.smtp_down = false;
    assert_eq!(kinds(&sim.settle()).matches("alice:moderator bob:moderator").count(), 2);
    assert!(sim.order("show g").unwrap().contains("the moderator looked at the hidden moves"));
}

#[test]
fn a_refused_order_says_why_and_changes_nothing() {
    let mut sim = Simulator::new(&pairing("no clock"));
    for (order, cause) in [
        ("show h", "there is no game h"),
        ("resume g", "is not paused"),
        ("extend g 1", "has no clock"),
        ("ban zed", "there is no player"),
        ("start g a@example.org b@example.org", "is taken"),
        ("start h a@example.org b@example.org --rules atomic", "rules: \"atomic\""),
        ("outbox drop 1234", "no mail \"1234\""),
    ] {
        assert!(sim.order(order).unwrap_err().contains(cause), "{order}");
    }
    assert!(sim.settle().is_empty());
}

#[test]
fn a_banned_player_is_not_heard_until_the_ban_is_lifted() {
    let mut sim = Simulator::new(&pairing("chess"));
    let turn = sim.latest("alice");
    sim.order("ban alice").unwrap();
    assert_eq!(kinds(&sim.settle()), "alice:moderator bob:moderator alice:moderator");
    assert!(sim.answer("alice", &turn, "e4").is_empty());
    sim.order("ban alice@example.org --lift").unwrap();
    assert!(kinds(&sim.answer("alice", &turn, "e4")).ends_with("bob:turn"));
}

#[test]
fn lasting_trouble_is_mailed_once_until_it_has_been_mended() {
    let mut sim = Simulator::new("moderator = \"mod@example.org\"");
    let mails = [true, true, false, true]
        .map(|wrong| sim.step(Input::Trouble { part: "inbox", cause: wrong.then(String::new) }).len());
    assert_eq!(mails, [1, 0, 0, 1]);
}
