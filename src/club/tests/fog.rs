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

fn review_of(rules: &str, fen: &str, moves: &[&str]) -> crate::simulator::Sent {
    let mut sim = Simulator::new(&format!("{}fen = {fen:?}", pairing(rules)));
    sim.play(moves);
    sim.order("adjudicate g draw").unwrap();
    sim.settle();
    sim.reply("alice", "review").remove(0)
}

#[test]
fn a_review_shows_the_board_the_punishment_and_what_could_be_deduced() {
    let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let review = review_of("lag 1", start, &["e4", "g6", "a3", "a6", "Qh5", "g6-h5"]);
    review.says("The board as White saw it on turn 3.").says("After Qd1-h5, the answer is g6-h5. It takes the queen.");
    review.says("the chance that g6-h5 was possible").says("In the game, g6xh5 followed.");
    let replay = String::from_utf8(review.parts().pop().unwrap().1).unwrap();
    assert!(replay.contains("It takes the queen."));
}

#[test]
fn a_review_names_the_threat_that_makes_its_choice_right() {
    // Only giving up the queen stops the mate on g7.
    let review = review_of("open", "r5k1/p4p1p/q4Pp1/8/8/8/PP3PPP/2Q1R1K1 w - - 0 1", &["a3"]);
    review.says("The chance that was missed is Qc1-h6. It threatens to win with Qh6-g7.").omits("was possible");
}
