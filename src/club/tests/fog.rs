//! Fog of War by mail, and the review's lessons.

use crate::command_line::Export;
use crate::daemon::control::Call;
use crate::simulator::{Simulator, pairing};

#[test]
fn a_player_is_told_of_a_loss_and_sees_the_rest_only_as_it_was() {
    let mut sim = Simulator::new(&pairing("Fog of War"));
    sim.latest("alice").says("This is Fog of War").omits("Mate wins").omits("recaptures");
    sim.play(&["e4", "d5"]);
    sim.latest("alice").says("Black has moved, and took nothing.").says("5 | * . * p . * * . |");
    sim.reply("alice", "exd5")[0].says("e4-d5 accepted").says("pawn on d5 taken");
    let notice = sim.latest("bob");
    notice.says("White has moved, and took your pawn on d5.").says("Last seen in the fog").omits("e4-d5");
    assert!(notice.part("html").contains("faint pieces are old news"));
    sim.reply("bob", "recaptures, pawn captures, Nf6")[0].says("Qd8-d5 accepted");
}

#[test]
fn a_plan_may_recapture_and_the_game_ends_with_the_king() {
    let mut sim = Simulator::new(&pairing("fog"));
    sim.play(&["e4", "f5\n\nnext: recaptures, a6", "Qh5"]);
    let backup = sim.backup();
    let mut sim = sim.restored(&backup, false, &pairing("fog"));
    sim.reply("alice", "Qxe8");
    sim.latest("bob").says("Result: 1-0 (the king was taken)");
    assert!(sim.export(Call::Export(Export::Pgn(Default::default()))).contains("[Variant \"chess fog\"]"));
    let replay = sim.reply("bob", "replay").remove(0).parts().pop().unwrap().1;
    assert!(String::from_utf8(replay).unwrap().contains("Grey squares are in the fog"));
}

#[test]
fn a_game_that_is_not_won_by_mate_is_refused() {
    Simulator::new(&pairing("fog")).reply("alice", "seek antichess fog")[0].says("it is not won by mate");
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn review_of(rules: &str, fen: &str, moves: &[&str]) -> crate::simulator::Sent {
    let mut sim = Simulator::new(&format!("{}fen = {fen:?}", pairing(rules)));
    sim.play(moves);
    sim.order("adjudicate g draw").unwrap();
    sim.settle();
    sim.reply("alice", "review").remove(0)
}

#[test]
fn a_review_shows_the_board_the_punishment_and_what_could_be_deduced() {
    let review = review_of("lag 1", START, &["e4", "g6", "a3", "a6", "Qh5", "g6-h5"]);
    review.says("The board as White saw it on turn 3.").says("After Qd1-h5, the answer is g6-h5. It takes the queen.");
    review.says("the chance that g6-h5 was possible").says("In the game, g6xh5 followed.");
    let replay = String::from_utf8(review.parts().pop().unwrap().1).unwrap();
    assert!(replay.contains("It takes the queen."));
}

#[test]
fn a_review_names_the_threat_that_makes_its_choice_right() {
    // Only giving up the queen stops the mate on g7.
    let review = review_of("open", "r5k1/p4p1p/q4Pp1/8/8/5R2/PP3PPP/2Q3K1 w - - 0 1", &["a3"]);
    review.says("A good move was missed: Qc1-h6. It threatens to win with Qh6-g7.").omits("was possible");
}

#[test]
fn a_review_blames_no_hidden_piece_for_a_blunder_in_plain_view() {
    let review = review_of("lag 1", START, &["e4", "e5", "Nf3", "Qh4", "Bc4", "Qh4-e4", "Be2", "Qe4-f3", "a3"]);
    review.says("After Qe4-f3, the answer is").omits("the answer is Be2-f3").omits("about 1%");
}

#[test]
fn a_review_says_that_the_king_was_left_and_what_would_have_saved_it() {
    let review = review_of("fog", START, &["e4", "e5", "d4", "Bb4", "a3"]);
    review.says("a2-a3: a blunder").says("would have stopped that.").says("this left the king to be taken.");
}

#[test]
fn what_is_certain_is_not_hedged_and_what_is_hidden_is_not_called_nothing() {
    let mut sim = Simulator::new(&pairing("fog hints"));
    sim.play(&["e4", "e5", "d4", "Bb4"]);
    sim.latest("alice").says("An unseen piece is certainly attacking your king on e1.");
    let mut sim = Simulator::new(&pairing("fog crazyhouse"));
    sim.play(&["e4", "d5", "exd5", "Qxd5"]);
    sim.latest("alice").says("In hand: White P; Black hidden.");
}
