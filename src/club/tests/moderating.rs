//! The moderator's orders, and what they may show.

use crate::club::Input;
use crate::model::{DAY, ServicePart};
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
        ("start h a@example.org b@example.org --rules xiangqi", "rules: \"xiangqi\""),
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
        .map(|wrong| sim.step(Input::Trouble { part: ServicePart::Inbox, cause: wrong.then(String::new) }).len());
    assert_eq!(mails, [1, 0, 0, 1]);
}

#[test]
fn resume_and_resend_reach_both_players() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.order("pause g").unwrap();
    sim.settle()[0].says("The clock is paused");
    sim.order("resume g").unwrap();
    let mails = sim.settle();
    assert_eq!(kinds(&mails), "alice:moderator bob:moderator");
    mails[0].says("set the clock going again").says("Your time runs out on");
    sim.order("resend g").unwrap();
    assert_eq!(kinds(&sim.settle()), "alice:turn bob:status");
    assert_eq!(kinds(&sim.reply("alice", "e4")), "alice:receipt bob:turn");
}

#[test]
fn dropping_mail_is_logged_whether_or_not_any_was_waiting() {
    let shown = [false, true].map(|has_written| {
        let mut sim = Simulator::new(&pairing("chess"));
        sim.smtp_down = true;
        if has_written {
            sim.reply("alice", "e2-e5");
        }
        sim.order("outbox drop alice@example.org").unwrap();
        sim.order("show g").unwrap()
    });
    assert!(shown[0].contains("the moderator gave up on unsent mail to alice") && shown[0] == shown[1]);
}

#[test]
fn the_trace_has_every_mail_under_the_same_secrecy_as_show() {
    let mut sim = Simulator::new(&pairing("no clock"));
    sim.reply("alice", "e4");
    let (turn, before) = (sim.latest("bob"), sim.order("trace").unwrap());
    assert!(before.contains("played, and ended the turn") && before.contains("turn: sent"), "{before}");
    sim.reply("bob", "e7-e4");
    sim.write("bob", "e5");
    let automatic = sim.compose("bob", &format!("{}\nAuto-Submitted: auto-replied", turn.reply_subject()), "e5");
    sim.receive(&automatic);
    assert_eq!(sim.order("trace").unwrap(), before);

    sim.answer("work@example.net", &turn, "e5");
    let fates =
        ["the turn went on", "refused: That needs to be a reply", "taken for automatic", "from another address"];
    for words in ["trace --game g --reveal", "trace --player bob --reveal", "show g --reveal"] {
        let shown = sim.order(words).unwrap();
        assert!(fates.iter().all(|fate| shown.contains(fate)) && shown.contains("work@example.net"), "{shown}");
        assert!(!shown.contains(turn.outgoing.token.as_str()));
        assert_eq!(kinds(&sim.settle()), "alice:moderator bob:moderator");
    }
    sim.answer("bob", &turn, "resign");
    assert!(sim.order("trace --player bob").unwrap().contains("taken for automatic"));
    sim.pass(92 * DAY);
    assert_eq!(sim.order("trace").unwrap().lines().count(), 1);
}
