//! Notes, gifts of time, leave, and looking things up.

use crate::model::DAY;
use crate::simulator::{Simulator, kinds, pairing, tournament};

#[test]
fn a_note_is_shown_to_its_writer_alone() {
    let mut sim = Simulator::new(&pairing("chess"));
    let mails = sim.reply("alice", "e4\nnote: aim at f7");
    mails[0].says("> aim at f7");
    mails[1].omits("f7\n");
    sim.reply("bob", "e5")[1].says("> aim at f7");
    assert!(!sim.order("show g --reveal").unwrap().contains("aim at"));
    sim.reply("alice", "resign");
    assert!(!sim.backup().contains("aim at"));
}

#[test]
fn time_is_given_at_once_or_with_the_turn() {
    let mut sim = Simulator::new(&pairing("3 days"));
    sim.reply("bob", "give 2 days")[0].says("gives you 2 days more").says("Sat 12 Jan");
    assert_eq!(kinds(&sim.reply("alice", "e2-e5\ngive 1 week")), "alice:receipt");
    sim.reply("alice", "e4")[1].says("alice has given you 7 days more").says("Thu 17 Jan");
    sim.reply("alice", "give 24 days")[0].says("You can still give 23 days");
}

#[test]
fn a_game_is_called_off_only_before_ones_first_move_and_outside_tournaments() {
    let mut sim = Simulator::new(&(pairing("chess") + &tournament(2, "")));
    sim.reply("p1", "abort")[0].says("cannot be called off");
    sim.reply("alice", "e4");
    sim.reply("alice", "abort")[0].says("already moved");
    assert_eq!(kinds(&sim.reply("bob", "abort")), "alice:aborted bob:aborted");
}

#[test]
fn booked_leave_stops_the_clock_from_its_day_and_the_opponent_is_told() {
    let mut sim = Simulator::new(&pairing("5 days"));
    sim.reply("alice", "leave 3 days from 2029-01-01")[0].says("today or within a year");
    sim.reply("alice", "leave from 2030-01-09 to 2030-01-18")[0]
        .says("will be on leave from Wed 9 Jan")
        .says("until Sat 19 Jan");
    assert_eq!(kinds(&sim.pass(13 * DAY)), "bob:clock alice:done");
    assert_eq!(kinds(&sim.pass(3 * DAY)), "alice:turn alice:aborted bob:aborted");
}

#[test]
fn one_challenge_is_cancelled_and_an_invitation_carries_words() {
    let mut sim = Simulator::new(&pairing("chess"));
    let mails = sim.reply("alice", "challenge carol@example.org\nsay: fancy a game?");
    assert_eq!(kinds(&mails), "carol:invitation alice:challenge");
    mails[0].says("> fancy a game?");
    sim.reply("alice", "challenge bob\n\nchallenge bob open");
    sim.reply("alice", "cancel bob")[0].says("or several");
    sim.reply("alice", "cancel 3")[0].says("withdrawn 1 open offer");
    sim.reply("alice", "cancel bob");
    assert!(kinds(&sim.reply("carol", "accept")).contains("turn"));
}

#[test]
fn players_and_past_games_are_looked_up_without_an_address() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.write("alice", "pgn g")[0].says("still running");
    sim.write("alice", "status G")[0].says("your turn 1");
    sim.play(&["e4", "e5", "d4", "resign"]);
    sim.write("bob", "players")[0].says("| alice  | 1662").omits("alice@");
    sim.write("bob", "profile Alice")[0].says("Won 1, drawn 0, lost 0").omits("alice@");
    sim.write("bob", "profile alice@example.org")[0].says("no player of that name");
    sim.write("bob", "history")[0].says("g: Black against alice").says("1-0");
    assert!(sim.write("bob", "pgn")[0].part("x-chess-pgn").contains("1. e4 e5 2. d4 1-0"));
    assert_eq!(kinds(&sim.write("bob", "replay g")), "bob:replay");
    sim.write("carol", "replay g")[0].says("You have no game with this id");
    sim.write("bob", "help plans")[0].says("if e7-e5: Ng1-f3");
}
