//! The games beyond chess, by mail: what each mechanism tells a player under lag, and how it is written.

use std::collections::HashSet;

use lagmail_rules::Catalog;

use super::events::fixtures;
use crate::command_line::Export;
use crate::daemon::control::Call;
use crate::simulator::{Simulator, pairing, tournament};
use crate::views::svg;

fn from(rules: &str, fen: &str) -> Simulator {
    Simulator::new(&format!("{}fen = {fen:?}", pairing(rules)))
}

#[test]
fn any_drop_is_a_try_and_the_hands_are_those_of_the_known_position() {
    let mut sim = Simulator::new(&pairing("crazyhouse lag 2"));
    sim.play(&["e4", "d5", "exd5", "Nf6"]);
    sim.latest("alice").says("In hand: White nothing; Black nothing.");
    sim.reply("alice", "Q@e4, @e4")[0].says("Q@e4 rejected").says("P@e4 accepted").says("4 | . . . . P . . . |");
    sim.reply("bob", "play n@c3, Nxe4")[0].says("N@c3 rejected");
    sim.latest("alice").says("In hand: White nothing;").says("RNBQKBNR[]");
    Simulator::new(&pairing("chess")).reply("alice", "N@f3")[0].says("this game has no drops");
}

#[test]
fn an_umpire_tells_the_taker_alone_what_goes_into_the_hand() {
    let mut sim = from("crazyhouse kriegspiel", "4k3/8/8/3q~4/4P3/8/8/4K3[] w - - 0 1");
    sim.reply("alice", "exd5")[0].says("This goes into your hand: pawn.").says("In hand: White P;");
    sim.latest("bob").says("capture on d5").says("In hand: White nothing;").omits("goes into your hand: ");
}

#[test]
fn a_drop_is_read_in_the_players_language_and_in_a_plan() {
    let mut sim = from("crazyhouse open", "4k3/8/8/8/8/8/8/4K3[Nb] w - - 0 1");
    let notice = sim.latest("alice");
    sim.reply("alice", "notation de");
    sim.answer("alice", &notice, "S@f3\n\nif L@a5: Kf1")[0].says("N@f3 accepted");
    sim.reply("bob", "B@a5+");
    assert_eq!(sim.game("g").true_board().to_string(), "4k3/8/8/b7/8/5N2/8/5K2[]");
}

#[test]
fn a_blast_shows_once_the_position_before_it_is_known() {
    let mut sim = Simulator::new(&pairing("atomic"));
    sim.play(&["Nf3", "a6", "Ne5", "a5"]);
    sim.reply("alice", "Nxg6, Ng6")[0].says("Ne5-g6 accepted");
    sim.reply("bob", "h7-g6")[0].says("6 | . p . . . . . . |");
    sim.reply("alice", "a3");
    sim.latest("bob").says("The blast cost you: pawn.").says("6 | . . . . . . . . |");
}

#[test]
fn checks_are_counted_as_far_as_they_are_known() {
    let mut sim = from("3check", "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1");
    sim.reply("alice", "Ra8")[0].says("White 1, Black 3");
    sim.latest("bob").says("White 2, Black 3");
    sim.reply("bob", "Kd8, Ke7");
    sim.reply("alice", "Ra7").last().unwrap().says("Result: 1-0").says("the last check was given");
}

#[test]
fn a_shuffled_game_castles_by_its_own_words_and_never_by_a_recapture() {
    let fen = "1k6/7r/8/8/8/8/8/6KR b K - 0 1";
    let mut sim = from("chess960", fen);
    sim.reply("bob", "Rxh1");
    sim.reply("alice", "O-O, g1-h1, recaptures")[0].says("Kg1-h1 rejected").says("Kg1-h1 accepted");
    assert_eq!(sim.game("g").true_board().to_string(), "1k6/8/8/8/8/8/8/7K");
    let mut sim = from("chess960", fen);
    sim.reply("bob", "Rb7");
    sim.reply("alice", "recaptures, Kxh1, g1-h1")[0].says("1 | . . . . . R K . |");
}

#[test]
fn two_games_of_one_pairing_share_a_shuffled_start() {
    let sim = Simulator::new(&tournament(4, "rules = \"Chess960\"\ndouble = true"));
    let mut seen = HashSet::new();
    for fixture in fixtures(&sim) {
        let mut pair = fixture.players;
        pair.sort();
        seen.insert((pair, sim.game(fixture.game.as_str()).start_fen().to_owned()));
    }
    assert_eq!(seen.len(), 6);
    assert!(seen.iter().map(|(_, start)| start).collect::<HashSet<_>>().len() > 3);
}

#[test]
fn the_tenth_rank_is_a_square_in_mail_plans_and_the_store() {
    let mut sim = from("grand open", "k9/4P5/10/10/10/10/10/10/10/K9 w - - 0 1");
    sim.reply("alice", "e10")[0].says("name the piece");
    sim.reply("alice", "e9-e10=Q+\n\nif a10-a9: Qe10-e9")[0]
        .says("e9-e10=Q accepted")
        .says("\n10 | k . . . Q")
        .says("\n 9 | .");
    sim.reply("bob", "Ka9");
    let backup = sim.backup();
    let sim = sim.restored(&backup, false, "");
    assert!(sim.game("g").true_board().to_string().starts_with("10/k3Q5/"));
}

#[test]
fn a_turn_order_without_a_ruling_is_refused_and_one_with_a_ruling_has_its_own_name_in_pgn() {
    let mut sim = Simulator::new(&pairing("atomic doublemove"));
    sim.reply("alice", "seek racing kings progressive")[0].says("is owed one last move");
    sim.order("adjudicate g draw").unwrap();
    assert!(sim.export(Call::Export(Export::Pgn(Default::default()))).contains("[Variant \"Atomic doublemove\"]"));
}

#[test]
fn each_game_has_its_lesson_in_each_language_and_no_lettered_disc() {
    let catalog = Catalog::built_in();
    for language in ["en", "de", "es", "fr", "ru"] {
        let mut sim = Simulator::new(&format!(
            "club.language = {language:?}\nlimits.mails_per_minute = 1000\n{}",
            pairing("chess")
        ));
        sim.reply("alice", "e4");
        for variant in catalog.groups().into_values().flatten() {
            let lesson = sim.reply("alice", &format!("rules {}", variant.title())).remove(0);
            assert_eq!(lesson.says(variant.name()).omits("{").omits("rule-").kind(), "rules");
            assert!(variant.pieces().iter().all(|piece| svg::figure_key(piece) != "lettered"), "{}", variant.name());
            sim.pass(crate::model::DAY / 4);
        }
    }
}

#[test]
fn a_moderators_own_variant_wins_over_ours_and_a_running_game_keeps_its_rules() {
    let mut sim = Simulator::new(&pairing("atomic"));
    let own = "[variants.atomic]\nfiles = 5\nranks = 5\nstart = \"r3k/5/5/5/1R2K\"\npieces.R = { name = \"rook\", moves = \"R\" }";
    sim.reconfigure(&format!("{}{own}", pairing("atomic")));
    sim.reply("alice", "rules")[0].says("blows up");
    sim.reply("alice", "rules atomic")[0].says("5 by 5");
}

#[test]
fn a_drop_whose_letter_may_be_two_pieces_is_asked_about_unless_one_is_the_king() {
    for (notation, typed, answer) in
        [("nl", "P@e4", "♘@e4 or ♙@e4"), ("nl", "♙@e4", "P@e4 accepted"), ("fr", "R@e4", "R@e4 accepted")]
    {
        let mut sim = from("crazyhouse open", "k7/8/8/8/8/8/8/4K3[NPR] w - - 0 1");
        let notice = sim.latest("alice");
        sim.reply("alice", &format!("notation {notation}"));
        sim.answer("alice", &notice, typed)[0].says(answer);
    }
}

#[test]
fn the_usual_list_is_safe_among_blasts() {
    let mut sim = Simulator::new(&pairing("atomic"));
    sim.play(&["e4", "d5", "exd5"]);
    sim.reply("bob", "recaptures, pawn captures, Nf6")[0].says("Ng8-f6 accepted");
}

#[test]
fn a_forced_capture_is_named_as_the_cause_and_no_check_is() {
    for (rules, cause) in [("antichess", "only a capture is legal"), ("antichess open", "and so you must")] {
        let mut sim = Simulator::new(&pairing(rules));
        sim.latest("alice").omits("king in check");
        sim.play(&["e3", "b5"]);
        sim.reply("alice", "Nf3")[0].says(cause).omits("in a check");
    }
}

#[test]
fn castling_onto_the_rook_is_told_as_castling() {
    let mut sim = from("Freestyle Chess open", "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1");
    sim.reply("alice", "O-O-O");
    sim.latest("bob").says("played Kf1-b1 (O-O-O)");
    sim.reply("bob", "rules Bird’s Chess")[0].says("Bird's Chess");
}
