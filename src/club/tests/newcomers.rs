//! What a newcomer writes, and what they are told.

use crate::simulator::{Simulator, kinds, pairing};

#[test]
fn hello_is_welcomed_and_a_game_is_one_reply_away() {
    let mut sim = Simulator::new("");
    let welcome = sim.write("j.smith", "hello").remove(0);
    welcome.says("Reply \"play computer\"").omits("not done");
    let mails = sim.answer("j.smith", &welcome, "play computer white");
    assert_eq!(kinds(&mails), "j.smith:turn");
    sim.reply("j.smith", "help")[0].says("know you as j-smith.");
}

#[test]
fn each_word_of_the_rules_and_each_piece_is_explained() {
    let mut sim = Simulator::new(&pairing("chess"));
    for (asked, told) in [
        ("rules kriegspiel", "whether you have a pawn capture"),
        ("rules lag", "This is Lag Chess"),
        ("rules avalanche", "ends with a push"),
        ("rules doublemove", "every later turn has two"),
        ("rules progressive", "the next three"),
        ("rules Apprentice", "stands on its file"),
        ("rules Nutty Knights", "Fibnif"),
        ("rules Third Runner on 16 files", "16 by 8"),
        ("help challenge", "3 days per move"),
        ("challenge carol@example.org lines of relay", "Apprentice (L)"),
    ] {
        sim.reply("alice", asked)[0].says(told);
    }
}

#[test]
fn a_name_may_have_accents_but_not_pass_for_another() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.reply("bob", "name Jörg")[0].says("your name is now Jörg");
    for name in ["Jorg", "J0rg", "jørg", "m0derator", "Jоrg"] {
        assert_eq!(sim.reply("alice", &format!("name {name}"))[0].kind(), "problem", "{name}");
    }
    sim.latest("alice").says("I will not answer more of that kind");
    sim.reply("bob", "name aIice")[0].says("looks too much like another");
}

#[test]
fn the_opponents_time_and_leave_are_shown_in_the_readers_zone() {
    let mut sim = Simulator::new(&pairing("10/50"));
    let turn = sim.latest("alice");
    turn.says("Complete 10 turns by then");
    sim.reply("alice", "timezone UTC+5:30");
    sim.reply("bob", "vacation 2 weeks");
    let receipt = sim.answer("alice", &turn, "e4").remove(0);
    receipt
        .says("bob is on leave until Mon 21 Jan 2030, 14:30 UTC+05:30. Their time runs out on Tue 12 Mar 2030, 14:30");
}

#[test]
fn a_request_can_still_be_confirmed_after_a_slip() {
    let mut sim = Simulator::new("");
    sim.write("erin", "challenge computer as white");
    assert_eq!(kinds(&sim.reply("erin", "confrim")), "erin:problem");
    assert_eq!(kinds(&sim.reply("erin", "confirm")), "erin:turn");
    sim.reply("erin", "forget me");
    sim.reply("erin", "no, wait");
    sim.reply("erin", "yes")[0].says("Nothing is waiting");
}

#[test]
fn status_says_how_many_due_games_it_left_out() {
    let games: String = (0..15).map(|number| pairing("chess").replace("\"g\"", &format!("\"g{number}\""))).collect();
    let mut sim = Simulator::new(&games);
    let mails = sim.write("alice", "status");
    assert_eq!(mails.iter().filter(|mail| mail.kind() == "turn").count(), 10);
    mails[1].says("5 more games wait for your move");
}

#[test]
fn two_players_are_joined_once_both_mailboxes_have_confirmed() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.write("work", "help");
    sim.reply("work", "plain");
    let turn = sim.latest("alice");
    sim.answer("work", &turn, "e4");
    sim.latest("alice").says("To make work@example.org an address of yours");
    sim.reply("alice", "confirm");
    sim.latest("work").says("an address of the player alice");
    sim.reply("work", "confirm");
    sim.answer("work", &turn, "e2-e4")[0].says("e2-e4 accepted");
}
