//! A bad record stops only its own game.

use crate::model::DAY;
use crate::simulator::{Simulator, kinds, pairing};
use crate::store::Table;

const DAMAGE: [(&str, &str, &str); 3] = [
    ("game", "g", "{}"),
    ("move", "g#000000", "7"),
    ("move", "g#000001", r#"{"at":0,"side":"black","tries":"Pe4e5","then":"next_turn"}"#),
];

/// Two running games, of which `g` has that record spoilt.
fn damaged((table, key, json): (&'static str, &str, &str)) -> Simulator {
    let other = pairing("3 days per move").replace("\"g\"", "\"h\"").replace("alice", "carol").replace("bob", "dave");
    let mut sim = Simulator::new(&format!("moderator = \"mod@example.org\"\n{}{other}", pairing("2 days per move")));
    sim.play(&["e4", "e5"]);
    sim.order("verify").unwrap();
    sim.tamper(|db| db.put(Table::new(table), key, &json.parse::<serde_json::Value>().unwrap()).unwrap());
    sim
}

#[test]
fn other_games_keep_their_reminders_and_flags_and_the_moderator_is_told_once() {
    for damage in DAMAGE {
        let mut sim = damaged(damage);
        assert!(sim.order("verify").unwrap_err().contains("game g cannot be read"));
        let mails = sim.pass(4 * DAY);
        assert_eq!(kinds(&mails), "mod:alert carol:turn carol:aborted dave:aborted", "{damage:?}");
        mails[0].says("lagmail abort g");
        assert!(sim.order("games").unwrap().contains("damaged"));
    }
}

#[test]
fn its_players_are_told_and_it_can_be_aborted() {
    for damage in DAMAGE {
        let mut sim = damaged(damage);
        let mails = sim.reply("alice", "d4");
        assert_eq!(kinds(&mails), "mod:alert alice:problem");
        mails[1].says("record of that game is damaged");
        sim.write("alice", "games")[0].says("None.");
        assert!(["pause g", "resume g"].iter().all(|order| sim.order(order).unwrap_err().contains("is stopped")));
        sim.order("abort g").unwrap();
        assert_eq!(kinds(&sim.settle()), "alice:aborted bob:aborted");
        assert!(!sim.order("games").unwrap().contains("alice"));
        sim.order("verify").unwrap();
    }
}

#[test]
fn an_abort_that_is_the_first_to_meet_the_damage_works_too() {
    for damage in DAMAGE {
        let mut sim = damaged(damage);
        sim.order("abort g").unwrap();
        assert_eq!(kinds(&sim.settle()), "mod:alert alice:aborted bob:aborted");
    }
}

#[test]
fn a_move_that_todays_rules_would_reject_is_not_judged_again() {
    let mut sim = damaged(("move", "g#000001", r#"{"at":0,"side":"black","tries":"Pe7d4","then":"next_turn"}"#));
    sim.order("verify").unwrap();
    sim.reply("alice", "d2-d4, d2-d3")[0].says("d2-d4 rejected\nd2-d3 accepted");
}
