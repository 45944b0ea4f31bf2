//! Words that stand for several tries, in lists, plans, desks and languages.

use crate::command::Word;
use crate::simulator::{Sent, Simulator, config, kinds, pairing};

/// White is on turn 3 of Betza's game, and does not know that the queen has taken on d5.
fn after_the_exchange(settings: &str) -> Simulator {
    let mut sim = Simulator::new(&format!("{settings}\n{}", pairing("chess lag 1")));
    sim.play(&["e4", "d5", "e4-d5", "Qd8-d5"]);
    sim
}

fn tries(sim: &Simulator, turn: usize) -> String {
    sim.game("g").turns()[turn].spell_tries()
}

fn verdicts(mail: &Sent) -> usize {
    mail.text().lines().filter(|line| line.ends_with(" accepted") || line.ends_with(" rejected")).count()
}

#[test]
fn the_ordinary_list_recaptures_what_was_taken_unseen_and_else_plays_its_move() {
    let mut sim = Simulator::new(&pairing("chess lag 1"));
    sim.reply("alice", "recaptures, pawn captures, e4")[0].says("Of 34 tries, I played e2-e4.");
    sim.play(&["status", "recaptures, pawn captures, d5", "Recaptures\nPawn captures\nNf3"]);
    assert!(tries(&sim, 2).ends_with(" e4-d5"), "{}", tries(&sim, 2));
    let receipt = sim.reply("bob", "recapture on d5, Nf6").remove(0);
    assert_eq!((verdicts(receipt.says("Qd8-d5 accepted")), tries(&sim, 3).as_str()), (1, "Qd8-d5"));
}

#[test]
fn a_receipt_whose_tries_all_failed_suggests_the_kings_moves_until_they_are_tried() {
    let mut sim = after_the_exchange("");
    sim.play(&["a3", "Qd5-e5"]);
    sim.reply("alice", "Nf3")[0].says("\"king moves\"");
    let receipt = sim.reply("alice", "king moves").remove(0);
    assert_eq!(verdicts(receipt.omits("\"king moves\"")), 5);
    sim.reply("alice", "king moves")[0].says("no try that is new");
    sim.reply("alice", "king moves, Be2")[0].says("Bf1-e2 accepted").omits("rejected");
}

#[test]
fn words_that_only_look_like_shorthand_play_nothing() {
    for body in [
        "king moves to e2",
        "king moves e2",
        "pawn captures on c6",
        "pawn captures knight, Nc3",
        "recapture\nNc3",
        "recaptrues\nNc3",
        "recaptures e4",
        "king moves\nare what I fear",
        "Regards\nKing Moves",
        "what does this mean?\n\nking moves",
        "King moves\nI do not get that part",
        "King moves?",
        "recap\nNc3",
        "recaptrues, pawn captures, d5-d6, h2-h4, Nc3\nNc3",
        "I hope that your\nking moves",
        "> recaptures, Nc3",
        "Nc3\nif recaptures: Nf3",
    ] {
        let mut sim = after_the_exchange("");
        assert_eq!(
            (kinds(&sim.reply("alice", body)).as_str(), tries(&sim, 4).as_str()),
            ("alice:problem", ""),
            "{body}"
        );
    }
    let mut sim = after_the_exchange("");
    sim.reply("alice", "King moves are what I fear most in this game.\n\nNc3")[0].says("Nb1-c3 accepted");
}

#[test]
fn shorthand_may_be_broken_by_a_wrap_or_stand_above_a_signature() {
    for body in ["king\nmoves\nNc3", "recapture h2, king\nmoves, Nc3", "king move", "king moves\n\nSent from my iPhone"]
    {
        let mut sim = after_the_exchange("");
        sim.reply("alice", body);
        assert!(tries(&sim, 4).ends_with("Ke1-e2"), "{body}");
    }
    let mut sim = after_the_exchange("");
    sim.reply("alice", "Nc3\nnext: king\nmoves")[0].says("I try king moves for you");
}

#[test]
fn the_reading_of_misspelt_shorthand_keeps_it_in_its_place() {
    for body in ["recaptrues, pawn caps, Nc3", "recap\npawn caps\nNc3"] {
        let mut sim = after_the_exchange("");
        sim.reply("alice", body)[0].says("recaptures, pawn captures, Nb1-c3");
        sim.reply("alice", "confirm")[0].says("a2-b3 rejected").says("Nb1-c3 accepted");
    }
    let mut sim = after_the_exchange("");
    assert!(
        !sim.reply("alice", "Nc3\nsay: good luck\nrecap, pawn caps")
            .iter()
            .any(|mail| mail.to() == "bob" && mail.text().contains("pawn caps"))
    );
}

#[test]
fn a_preview_keeps_shorthand_as_it_was_typed() {
    let mut sim = after_the_exchange("club.language = \"de\"");
    sim.reply("alice", "preview: Königszüge, Sc3")[0].says("Königszüge, Sb1-c3");
    sim.reply("alice", "confirm");
    assert_eq!(tries(&sim, 4), "Ke1-e2");
}

#[test]
fn each_language_has_all_four() {
    for words in config("").languages.all() {
        let mut sim = after_the_exchange(&format!("club.language = {:?}", words.language().as_str()));
        let [all, one, pawns, king] =
            [Word::Recaptures, Word::Recapture, Word::PawnCaptures, Word::KingMoves].map(|word| words.word(word));
        sim.reply("alice", &format!("{one} h2, {pawns}, {all}, {king}"));
        let tried = tries(&sim, 4);
        assert!(tried.starts_with("(Rh1-h2) (a2-b3) ") && tried.ends_with(" Ke1-e2"), "{}: {tried}", words.language());
    }
}

#[test]
fn a_plan_works_its_shorthand_out_when_its_turn_comes() {
    let mut sim = Simulator::new(&pairing("chess lag 1"));
    sim.play(&["e4", "d5\nnext: recapture d5, Nf6"]);
    sim.reply("alice", "e4-d5");
    assert_eq!(tries(&sim, 3), "Qd8-d5");
}

#[test]
fn a_desks_line_and_each_step_of_a_turn_can_have_it() {
    let mut sim = Simulator::new(&pairing("third-runner doublemove avalanche lag 1"));
    sim.reply("alice", "e2-e3 then e7-e6");
    sim.reply("bob", "desk");
    sim.reply("bob", "g: pawn captures, f7-f6 then king moves then recaptures")[0].says("a push is due");
    assert!(tries(&sim, 1).contains(" f7-f6 ") && tries(&sim, 1).ends_with("Kg8-f7"), "{}", tries(&sim, 1));
}
