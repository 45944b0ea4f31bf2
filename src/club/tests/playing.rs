//! Tries, turns of several steps, draws and chat.

use std::sync::Arc;

use crate::club::Input;
use crate::simulator::{Simulator, config, kinds, pairing};

#[test]
fn a_turn_ends_with_a_receipt_and_the_opponents_notice() {
    let mut sim = Simulator::new(&pairing("chess"));
    assert_eq!(kinds(&sim.sent), "alice:turn bob:start");
    assert_eq!(kinds(&sim.reply("alice", "e2-e5")), "alice:receipt");
    let mails = sim.reply("alice", "e2-e6, e2-e4, d2-d4");
    assert_eq!(kinds(&mails), "alice:receipt bob:turn");
    mails[0].says("\ne2-e6 rejected\ne2-e4 accepted\n\n").omits("d2-d4");
    mails[1].says("Hidden from you: White's turn 1").omits("e2-e");
}

#[test]
fn a_mail_that_cannot_be_played_changes_nothing_and_can_be_answered() {
    let mut sim = Simulator::new(&pairing("chess"));
    let first_turn = sim.latest("alice");
    sim.reply("bob", "e7-e5")[0].says("It is not your turn");
    sim.reply("alice", "e2-e4, Nd4")[0].says("> Nd4").says("no knight of yours that can go to d4").says("Position: ");
    assert!(sim.game("g").turns()[0].tries.is_empty());
    sim.play(&["e2-e4", "e7-e5"]);
    sim.answer("alice", &first_turn, "d2-d4")[0].says("You answered an earlier mail");
    sim.answer("alice", &first_turn, "resign")[0].says("You answered an earlier mail");
    sim.reply("alice", "d2-d4\nresign")[0].says("both tries and \"resign\"");
    sim.reply("alice", "d2-d4")[0].says("d2-d4 accepted");
}

#[test]
fn a_mail_sent_while_waiting_never_lands_on_the_next_turn() {
    let mut sim = Simulator::new(&pairing("chess"));
    let receipt = sim.reply("alice", "e4").remove(0);
    sim.reply("bob", "e5");
    assert_eq!(kinds(&sim.answer("alice", &receipt, "d4")), "alice:problem");
}

#[test]
fn tokens_of_two_steps_are_a_doubt() {
    let mut sim = Simulator::new(&pairing("chess"));
    let old = sim.latest("alice");
    sim.play(&["e4", "e5"]);
    let headers = format!("{}\nIn-Reply-To: <{}@example.org>", sim.latest("alice").reply_subject(), old.outgoing.token);
    let torn = sim.compose("alice", &headers, "d4");
    sim.receive(&torn)[0].says("The subject belongs to one of my mails");
    let by_references = format!("Subject: x\nReferences: <{}@example.org>", sim.latest("alice").outgoing.token);
    let by_references = sim.compose("alice", &by_references, "d4");
    assert_eq!(kinds(&sim.receive(&by_references)), "alice:problem alice:turn");
}

#[test]
fn doublemove_lag_2_is_played_by_mail() {
    let mut sim = Simulator::new(&pairing("Doublemove Lag 2 Chess"));
    sim.reply("alice", "e4 then d4")[0].says("e2-e4 accepted").says("since your turn had no more steps");
    sim.reply("bob", "a7-a4 then a6")[0].says("every try of a list was rejected").says("Move 1 of 2");
    assert_eq!(kinds(&sim.reply("bob", "a6")), "bob:receipt");
    sim.reply("bob", "h6");
    sim.reply("alice", "Bc4 then Qk9")[0].says("> Qk9");
    sim.reply("alice", "Bc4 then Nd4")[0].says("Bf1-c4 accepted").says("could not read \"Nd4\"").says("Move 2 of 2");
    sim.reply("alice", "Qh5")[1].says("Hidden from you: White's turns 1 and 2");
    sim.reply("bob", "a5 then a4");
    let mails = sim.reply("alice", "Qh5-f7");
    assert_eq!(kinds(&mails), "alice:receipt alice:result bob:result");
    mails[2].says("Result: 1-0 (checkmate)");
}

#[test]
fn progressive_avalanche_is_played_by_mail() {
    let mut sim = Simulator::new(&pairing("Progressive Avalanche Chess"));
    sim.reply("alice", "e4")[0].says("Your push is due");
    sim.reply("alice", "f7-f5, f6")[1].says("ended with the push f7-f6").omits("e2-e4");
    sim.reply("bob", "a6 then a5 then h2-h3");
    let receipt = sim.reply("alice", "Qh5 then Qg6 then a4").remove(0);
    receipt.says("Qd1-h5 accepted").says("since a check ended your moves").says("Your push is due");
    sim.reply("alice", "b7-b6");
    sim.reply("bob", "g6 then Bh6 then Bg5 then Bh4 then a3");
    sim.reply("alice", "Qg6 then h7-h6");
    sim.reply("bob", "resign")[0].says("Result: 1-0").says("| e2-e4, f7-f6").says("| f7-f5");
}

#[test]
fn an_offer_is_accepted_by_a_mail_that_knew_of_it() {
    let mut sim = Simulator::new(&pairing("chess"));
    let before_the_offer = sim.latest("bob");
    assert_eq!(kinds(&sim.reply("alice", "draw")), "bob:draw alice:draw");
    sim.reply("alice", "draw")[0].says("already stands");
    sim.answer("bob", &before_the_offer, "draw")[0].says("has offered a draw since");
    sim.reply("bob", "draw")[0].says("Result: 1/2-1/2 (agreement)");
}

#[test]
fn an_offer_lapses_when_the_other_side_completes_a_turn() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.reply("alice", "e4\ndraw")[1].says("alice offers a draw");
    sim.reply("bob", "e5\ndraw")[0].says("both tries and the acceptance");
    assert!(sim.reply("bob", "e5").iter().all(|mail| !mail.text().contains("a draw")));
    assert_eq!(kinds(&sim.reply("bob", "draw")), "alice:draw bob:draw");
}

#[test]
fn chat_and_offers_sent_with_tries_wait_for_the_turns_end() {
    let mut sim = Simulator::new(&pairing("chess"));
    assert_eq!(kinds(&sim.reply("alice", "e2-e5\ndraw\nsay: hello")), "alice:receipt");
    sim.reply("bob", "status")[0].omits("draw").omits("hello");
    sim.reply("alice", "e4\nsay: again")[1].says("> hello again").says("offers a draw");
}

#[test]
fn a_running_game_keeps_the_rules_it_began_with() {
    let settings = |moves: &str| {
        let piece = format!("pieces.Y = {{ name = \"yak\", moves = \"{moves}\" }}");
        format!("[variants.yak]\nfiles = 5\nranks = 5\nstart = \"y3k/5/5/5/Y1K2\"\n{piece}\n{}", pairing("yak"))
    };
    let mut sim = Simulator::new(&settings("N"));
    sim.writer.config = Arc::new(config(&settings("W")));
    assert!(sim.step(Input::Configured).is_empty());
    sim.reply("alice", "a1-a2, a1-b3")[0].says("Ya1-a2 rejected\nYa1-b3 accepted");
    sim.reply("bob", "rules")[0].says("Yak (Y) leaps 2 squares one way");
}

#[test]
fn hints_list_betzas_three_moves() {
    let mut sim = Simulator::new(&pairing("hints"));
    sim.play(&["e4", "d5", "exd5", "Qd5", "Nc3", "Qa5", "Bb5", "Qa5-h5"])[0]
        .says("3 hidden moves remain possible: Bf1-b5, Nc3-b5, Nc3-d5.");
    sim.reply("bob", "resign");
    assert!(sim.reply("bob", "replay")[0].part("html").contains("20 hidden moves possible."));
}

#[test]
fn the_computer_answers_draw_offers_and_its_games_are_unrated() {
    let mut sim = Simulator::new("");
    assert_eq!(kinds(&sim.request("alice", "Challenge Computer level 1 as black")), "alice:start alice:turn");
    sim.reply("alice", "draw")[0].says("the computer declines the draw");
    sim.reply("alice", "resign")[0].says("Result: 1-0").omits("rating");
    assert_eq!(kinds(&sim.reply("alice", "rematch")), "alice:turn");
}

#[test]
fn a_desks_receipt_keeps_a_game_in_which_the_computer_was_offered_a_draw() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.reply("alice", "challenge computer level 1 as white");
    sim.reply("alice", "desk");
    sim.reply("alice", "1: draw\ng: e4")[0].says("in one game it is still your move");
}

#[test]
fn repeated_tries_are_stored_once_and_past_the_cap_a_legal_move_is_still_played() {
    let mut sim = Simulator::new(&pairing("kriegspiel"));
    let receipt = sim.reply("alice", "e2-e5, e2-e5, e2-e6").remove(0);
    receipt.says("e2-e5 rejected\ne2-e5 rejected\ne2-e6 rejected");
    sim.reply("alice", "e2-e6, e2-e5");
    sim.reply("alice", "e2-e5, e4")[1].says("Other rejected tries: 2");
    assert_eq!(sim.game("g").turns()[0].spell_tries(), "(e2-e5) (e2-e6) e2-e4");

    let squares =
        |ranks: [u8; 2]| (ranks[0]..=ranks[1]).flat_map(|rank| ('a'..='h').map(move |file| format!("{file}{rank}")));
    let tries: Vec<String> =
        squares([1, 5]).flat_map(|from| squares([1, 8]).map(move |to| format!("{from}-{to}"))).collect();
    for (index, list) in tries.chunks(500).enumerate() {
        let receipt = sim.reply("bob", &list.join("\n")).remove(0).text();
        assert_eq!(receipt.matches(" rejected\n").count(), list.len());
        assert_eq!(receipt.contains("Over 2000 different tries"), index >= 4);
    }
    sim.reply("bob", "a7-a2, e5")[0].says("e7-e5 accepted");
    assert_eq!(sim.game("g").turns()[1].tries.len(), 2001);
}

#[test]
fn a_message_to_a_forgotten_opponent_is_not_called_passed_on() {
    let mut sim = Simulator::new(&pairing("chess"));
    sim.reply("alice", "forget me");
    sim.reply("alice", "confirm");
    sim.reply("bob", "say: thanks")[0].says("has left the club").omits("was passed on");
}

#[test]
fn an_army_whose_name_ends_in_fide_keeps_it_in_pgn() {
    let army = "[armies.bonafide]\nrank = \"YYYYKYYY\"\npieces.Y = { name = \"yak\", moves = \"NW\" }";
    let mut sim = Simulator::new(&format!("{army}\n{}", pairing("bonafide-vs-fide")));
    assert!(sim.reply("alice", "resign")[0].part("x-chess-pgn").contains("[Variant \"bonafide-vs-fide\"]"));
}

#[test]
fn a_mail_that_waited_shows_its_own_moment_though_the_game_has_gone_on() {
    let mut sim = Simulator::new(&pairing("open"));
    sim.play(&["e4", "e5"]);
    let turn = sim.latest("alice");
    sim.smtp_down = true;
    for body in ["a2-a5", "b2-b5", "Nf3"] {
        sim.answer("alice", &turn, body);
    }
    sim.smtp_down = false;
    let mails = sim.settle();
    assert_eq!(kinds(&mails), "alice:receipt alice:receipt alice:receipt bob:turn");
    let has_moved = |mail: &crate::simulator::Sent| mail.text().contains("/5N2/");
    assert_eq!(mails.iter().map(has_moved).collect::<Vec<_>>(), [false, false, true, true]);
}
