//! Moderators and directors who have no shell.

use crate::model::DAY;
use crate::simulator::{Simulator, kinds, pairing, tournament};

const MODERATORS: &str = "moderator = \"mod@example.org\"\nmoderators = [\"bob@example.org\"]\n";

fn club() -> Simulator {
    let event = tournament(3, "director = \"td@example.org\"");
    Simulator::new(&format!("{MODERATORS}{}{event}", pairing("chess lag 1")))
}

fn is_over(sim: &Simulator, game: &str) -> bool {
    sim.game(game).ending().is_some()
}

#[test]
fn looking_is_answered_at_once_and_an_act_after_confirm_and_is_logged() {
    let mut sim = club();
    let answers = sim.write("mod", "Order: games\norder: pause g —reason He's away\norder: pause nothing\n\nAnn");
    assert_eq!(kinds(&answers), "mod:report mod:confirm");
    answers[0].says("| alice | bob");
    answers[1].says("paused the clock").says("there is no game nothing; `order: games --all`");
    assert!(!sim.order("games").unwrap().contains("paused"));
    let done = sim.answer("mod", &answers[1], "yes");
    assert_eq!(kinds(&done), "alice:moderator bob:moderator mod:done");
    done[0].says("> He's away");
    done[2].omits("reason:");
    assert!(sim.order("log").unwrap().ends_with("He's away mod@example.org"));
    sim.answer("mod", &answers[1], "confirm")[0].says("Nothing is waiting");
    assert!(sim.write("mod", "order: trf t")[0].part("octet-stream").starts_with("012 t"));
}

#[test]
fn forged_and_stale_orders_change_nothing() {
    let mut sim = club();
    sim.write("alice", "order: adjudicate g 1-0")[0].says("Only a moderator");
    let question = sim.write("mod", "order: adjudicate g 1-0\nconfirm").remove(0);
    sim.write("mod", "confirm");
    sim.answer("alice", &question, "confirm");
    sim.answer("bob", &question, "confirm");
    let question = sim.write("mod", "order: adjudicate g 1-0").remove(0);
    sim.answer("mod", &question, "no");
    sim.answer("mod", &question, "confirm");
    let question = sim.write("mod", "order: adjudicate g 1-0").remove(0);
    sim.pass(3 * DAY);
    sim.answer("mod", &question, "confirm")[0].says("too old");
    sim.reply("mod", "confirm");
    assert!(!is_over(&sim, "g"));

    let question = sim.write("mod", "order: extend g 3").remove(0);
    let turn = sim.write("alice", "status").pop().unwrap();
    sim.answer("alice", &turn, "e4");
    sim.answer("mod", &question, "confirm")[0].says("things have changed");

    let question = sim.write("mod", "order: abort g").remove(0);
    sim.reconfigure(&pairing("chess lag 1"));
    sim.answer("mod", &question, "confirm")[0].says("Only a moderator");
    assert!(!is_over(&sim, "g") && sim.order("log").unwrap().lines().count() == 1);
}

#[test]
fn nobody_can_take_a_moderators_address_for_a_second_one() {
    let mut sim = club();
    let turn = sim.latest("alice");
    sim.answer("mod", &turn, "e4");
    sim.reply("alice", "confirm");
    assert_eq!(kinds(&sim.write("mod", "order: players")), "mod:report");
}

#[test]
fn secrets_files_and_ones_own_games_need_the_shell() {
    let mut sim = club();
    for line in ["show g --reveal", "trace --reveal", "outbox list --reveal", "backup x", "import games x", "verify"] {
        sim.write("mod", &format!("order: {line}"))[0].says("needs the shell");
    }
    for line in [
        "adjudicate g 0-1",
        "extend g 3",
        "pause --player alice",
        "ban alice",
        "player forget alice",
        "player set alice --address x@example.org",
        "outbox drop alice@example.org",
        "start h bob@example.org p1@example.org",
    ] {
        let answers = sim.write("bob", &format!("order: {line}"));
        assert_eq!(kinds(&answers), "bob:problem");
        answers[0].says("a game of your own");
    }
    assert_eq!(kinds(&sim.reply("bob", "order: pause t")), "bob:confirm");
}

#[test]
fn a_directors_powers_end_at_the_event() {
    let mut sim = club();
    assert_eq!(sim.latest("td").kind(), "pairings");
    for line in ["pause g", "games", "players", "show g", "ban p1", "log", "player export p1"] {
        sim.write("td", &format!("order: {line}"))[0].says("only in your own event");
    }
    sim.write("td", "order: games --tournament t")[0].says("t-3").omits("alice");
    let orders = "order: adjudicate t-1 1-0\norder: adjudicate t-2 draw\norder: correct t-1 0-1 --reason\nmisread\n\
                  order: correct t-2 1-0 --reason \"misread\nthat too\"\norder: abort t-3";
    sim.request("td", orders);
    assert!(kinds(&sim.sent).contains("td:standings"));
    let by_mail = sim.order("ratings").unwrap();

    let mut sim = club();
    for order in ["adjudicate t-1 0-1", "adjudicate t-2 1-0"] {
        sim.order(order).unwrap();
    }
    assert_eq!(sim.order("ratings").unwrap(), by_mail);
}

#[test]
fn a_reply_to_a_players_message_reaches_them_and_is_read_for_nothing_but_orders() {
    let mut sim = club();
    let mails = sim.reply("alice", "moderator: I am away");
    assert_eq!(kinds(&mails), "mod:message bob:message alice:done");
    let answers = sim.answer("bob", &mails[1], "No problem.\nresign\n\ne4\norder: games");
    assert_eq!(kinds(&answers), "alice:moderator bob:done bob:report");
    answers[0].says("> No problem.\n> resign").omits("order");
    assert!(!is_over(&sim, "g"));
    let away =
        sim.compose("mod", &format!("{}\nAuto-Submitted: auto-generated", mails[0].reply_subject()), "I am out.");
    assert!(sim.receive(&away).is_empty());
}

#[test]
fn an_alert_has_its_order_ready() {
    let mut sim = club();
    let bounce = format!(
        "From: MAILER-DAEMON@example.org\nSubject: Undelivered\n\nfailed: [{}]",
        sim.latest("alice").outgoing.token
    );
    let alert = sim.receive(&bounce).remove(0);
    alert.says("reply \"order: resend g\"").says("\"order: player set alice@example.org --address\"");
    sim.answer("mod", &alert, "order: resend g");
    assert_eq!(kinds(&sim.reply("mod", "confirm")), "alice:turn bob:status mod:done");
}

#[test]
fn a_stranger_asks_for_a_place_and_one_reply_admits() {
    let mut sim = Simulator::new("moderator = \"mod@example.org\"\nclub.members = [\"alice@example.org\"]");
    sim.write("eve", "help")[0].says("To ask for a place");
    let mails = sim.reply("eve", "moderator: I am Eve");
    assert_eq!(kinds(&mails), "mod:message eve:done");
    mails[1].omits("I am Eve");
    assert_eq!(kinds(&sim.reply("eve", "moderator: me again")), "eve:done");
    assert_eq!(kinds(&sim.reply("mod", "accept")), "eve:help mod:done");
    assert_eq!(kinds(&sim.reply("eve", "challenge alice")), "alice:invitation eve:challenge");
}
