//! Two players become one, by the moderator's order or by mail, and nothing is lost.

use crate::model::DAY;
use crate::simulator::{Sent, Simulator, kinds, pairing};

/// `work` has won a rated game, is on turn in another, is on leave, has booked more, and has a seek open.
fn club() -> Simulator {
    let games_of_work =
        ["won", "running"].map(|id| pairing("2 days").replace("\"g\"", &format!("{id:?}")).replace("alice", "work"));
    let mut sim = Simulator::new(&(pairing("no clock") + &games_of_work.concat()));
    sim.settle();
    for (player, step) in [("work", "e4"), ("bob", "e5")] {
        let is_about_it = |mail: &&Sent| mail.outgoing.notice.game().is_some_and(|game| game.as_str() == "won");
        let notice = sim.sent.iter().filter(is_about_it).rfind(|mail| mail.to() == player).unwrap().clone();
        sim.answer(player, &notice, step);
    }
    sim.order("adjudicate won 1-0").unwrap();
    sim.settle();
    sim.reply("work", "leave 5 days\n\nleave 3 days from 2030-01-13\n\nseek open\n\nprivate");
    sim
}

fn join_by_mail(sim: &mut Simulator) {
    let turn = sim.sent.iter().find(|mail| mail.to() == "alice").unwrap().clone();
    sim.answer("work", &turn, "e4");
    sim.reply("alice", "confirm");
    sim.reply("work", "confirm");
}

fn merge_by_order(sim: &mut Simulator) {
    sim.order("player merge work alice").unwrap();
    sim.settle();
}

#[test]
fn games_ratings_leave_and_wishes_are_kept() {
    for merge in [join_by_mail, merge_by_order] {
        let mut sim = club();
        merge(&mut sim);
        assert!(sim.order("players --player work").is_err());
        sim.reply("alice", "history")[0].says("won");
        sim.reply("alice", "profile")[0].says("1662");
        sim.reply("bob", "seeks")[0].says("alice");
        sim.write("carol", "help");
        sim.reply("carol", "profile alice")[0].omits("won");
        // Five days of leave, most of a day on the clock, three days of leave, and the rest of the clock.
        assert!(!kinds(&sim.pass(10 * DAY - 60)).contains("aborted"));
        assert!(kinds(&sim.pass(120)).contains("alice:aborted"));
        sim.order("verify").unwrap();
    }
}

#[test]
fn the_desk_and_the_way_of_writing_are_kept() {
    for merge in [join_by_mail, merge_by_order] {
        let mut sim = Simulator::new(
            &(pairing("no clock") + &pairing("no clock").replace("\"g\"", "\"h\"").replace("alice", "work")),
        );
        sim.reply("work", "desk daily 11\nreceipts off\nlanguage de");
        merge(&mut sim);
        let desks = sim.pass(DAY);
        assert_eq!(kinds(&desks), "alice:desk");
        desks[0].says("Partie");
        assert_eq!(kinds(&sim.reply("alice", "g: e4")), "bob:turn");
    }
}
