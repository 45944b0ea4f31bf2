//! Reading tries on the view.

use lagmail_rules::{Catalog, Game, Rules, Side, Written};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{game, game_from, play, rules, send};

/// The try that a word makes, or the spellings that are offered for it.
fn read(game: &Game, word: &str) -> Result<String, Vec<String>> {
    let verdict = send(&mut game.clone(), word).map_err(|unreadable| unreadable.spellings)?;
    Ok(verdict.split(' ').next().unwrap().to_owned())
}

fn offered(spellings: &[&str]) -> Result<String, Vec<String>> {
    Err(spellings.iter().map(ToString::to_string).collect())
}

#[test]
fn every_notation_names_the_same_try() {
    let game = game("chess");
    for word in
        ["g1-f3", "g1f3", "Ng1-f3", "Ng1xf3+", "Nf3", "nf3", "NF3", "G1-F3", "♘f3", "♞f3", "7163", "Ngf3", "N1f3!?"]
    {
        assert_eq!(read(&game, word).unwrap(), "Ng1-f3", "{word}");
    }
    for word in ["e4", "E4", "E2-e4", "e2xe4#", "Pe4", "5254"] {
        assert_eq!(read(&game, word).unwrap(), "e2-e4", "{word}");
    }
}

#[test]
fn short_forms_ignore_what_stands_on_the_square_and_fall_back_to_an_empty_board() {
    let game = game("chess");
    assert_eq!(read(&game, "Nd2").unwrap(), "Nb1-d2");
    assert_eq!(read(&game, "Qh5").unwrap(), "Qd1-h5");
    assert_eq!(read(&game, "exd3").unwrap(), "e2-d3");
    assert_eq!(read(&game, "a1-h8").unwrap(), "Ra1-h8");
    assert_eq!(read(&game, "e5-e6").unwrap(), "e5-e6");
}

#[test]
fn pins_count_only_in_open_play() {
    let fen = "4k3/4r3/8/8/8/8/4N3/1N2K3 w - - 0 1";
    assert_eq!(read(&game_from("lag 1", fen), "Nc3"), offered(&["Nb1-c3", "Ne2-c3"]));
    assert_eq!(read(&game_from("lag 0", fen), "Nc3").unwrap(), "Nb1-c3");
}

#[test]
fn a_short_form_is_not_resolved_on_the_true_board() {
    let mut game = game_from("lag 1", "4k3/8/8/8/8/8/r3N3/1N2K3 b - - 0 1");
    play(&mut game, "a2-e2");
    assert_eq!(read(&game, "Nc3"), offered(&["Nb1-c3", "Ne2-c3"]));
}

#[test]
fn doubts_offer_their_spellings() {
    let game = game_from("lines-of-relay", "7k/4P3/8/8/8/2n5/1P6/K3B3 w - - 0 1");
    assert_eq!(read(&game, "Bxc3"), offered(&["Be1-c3", "b2-c3"]));
    assert_eq!(read(&game, "bxc3").unwrap(), "b2-c3");
    assert_eq!(send(&mut game.clone(), "a1-a8, Bxc3").unwrap(), "Ka1-a8 rejected, Be1-c3 accepted");
    assert_eq!(read(&game, "e8"), offered(&["e7-e8=B", "e7-e8=L", "e7-e8=N", "e7-e8=Q", "e7-e8=R"]));
    assert_eq!(read(&game, "e7-e8=L").unwrap(), "e7-e8=L");
    assert_eq!(read(&game, "Ne1-c3"), offered(&["Be1-c3"]));
    for word in ["e8=K", "Qd4", "j2-j4", "Tb3", "b2-b3=Q", "O-O", "promote Q"] {
        assert!(read(&game, word).is_err(), "{word}");
    }
}

#[test]
fn nothing_is_tried_from_a_list_with_an_unreadable_word() {
    let mut game = game("chess");
    assert_eq!(send(&mut game, "e2-e4, Qd1-k5").unwrap_err().word, "Qd1-k5");
    assert!(game.turns()[0].tries.is_empty());
}

#[test]
fn two_spaced_squares_are_a_doubt_only_if_the_first_holds_an_own_piece() {
    let view = game("chess").view(Side::White);
    let spaced = |first: &str, second: &str| {
        let (mut first, second) = (Written::parse(first, false).unwrap(), Written::parse(second, false).unwrap());
        first.spaced_from(&second);
        view.resolve(&[first, second])
    };
    assert_eq!(spaced("e2", "e4").unwrap_err().spellings, ["e2-e4"]);
    assert_eq!(spaced("e4", "d4").unwrap().len(), 2);
}

#[test]
fn castling_by_name_needs_a_single_landing_square() {
    assert_eq!(read(&game("chess"), "0-0").unwrap(), "Ke1-g1");
    assert_eq!(read(&game("clobberers-vs-fide"), "O-O-O").unwrap(), "Ke1-b1");
    assert_eq!(read(&game("third-runner"), "O-O"), offered(&["Kg1-i1", "Kg1-j1", "Kg1-k1"]));
    assert!(read(&game("third-runner"), "5254").is_err());
}

#[test]
fn the_inventors_titles_are_phrases() {
    for (title, phrase) in [
        ("", "chess lag 1"),
        ("Lag Chess", "chess lag 1"),
        ("Lag 2 Chess", "chess lag 2"),
        ("Doublemove Lag 2 Chess", "chess lag 2 doublemove"),
        ("Lag Infinity Chess", "chess lag infinity"),
        ("Progressive Avalanche Chess", "chess lag 1 progressive avalanche"),
        ("Lines of Relay (LoR)", "lines-of-relay lag 1"),
        ("open Third Runner", "third-runner lag 0"),
        ("lag 2 third runner 16", "third-runner-16 lag 2"),
        ("KRIEGSPIEL hints", "chess kriegspiel hints"),
        ("Lag Chess with Different Armies Nutters vs FIDE umpire", "nutters-vs-fide lag 1 umpire"),
    ] {
        assert_eq!(rules(title).to_string(), phrase);
        assert_eq!(rules(phrase), rules(title));
    }
}

#[test]
fn a_bad_phrase_names_its_cause() {
    for (phrase, cause) in [
        ("Different Armies", "which armies? Name two as WHITE-vs-BLACK, from: clobberers, fide, nutters, rookies"),
        ("lag 1 lag 2", "\"lag 1\" and \"lag 2\" cannot both hold"),
        ("doublemove progressive", "cannot both hold"),
        ("kriegspiel open", "cannot both hold"),
        ("xiangqi", "\"xiangqi\" is not a word"),
        ("shatranj doublemove", "doublemove has no sound ruling in shatranj: a side that is about to lose"),
        ("berolina progressive", "two pawns could cross one square"),
        ("crazyhouse avalanche", "captures do not work as in chess"),
        ("lag 99999999999", "a lag is a number up to"),
    ] {
        let error = Rules::from_phrase(phrase, &Catalog::built_in()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_word_that_resolves_reads_back_from_its_receipt(word in "[KNBLbe♘]?[a-j]?[1-9]?[-x]?[a-j][1-9](=?[QKl])?[+!]?") {
        let game = game("third-runner");
        if Written::parse(&word, true).is_some() && let Ok(spelt) = read(&game, &word) {
            prop_assert_eq!(read(&game, &spelt), Ok(spelt));
        }
    }

    #[test]
    fn a_fen_that_is_taken_shows_its_board(fen in "(r3k2r|4k3|k7)/([1-8]|[pP]7|3[pPQn]4|8|8|8|8|8)(/(8|8|8|3[pP]4)){5}/(R3K2R|4K3) [wb] (-|K|Qq) (-|-|d6|d3)") {
        if let Ok(game) = Game::new(rules("chess"), Some(&fen)) {
            prop_assert_eq!(game.true_board().to_string(), fen.split(' ').next().unwrap());
            prop_assert!(!game.legal_steps().is_empty());
        }
    }

    #[test]
    fn a_phrase_that_is_taken_reads_back(phrase in "((lag|2|open|third|runner|16|LoR|fide|vs|umpire|kriegspiel|progressive|∞|é)[ -]){0,5}") {
        if let Ok(read) = Rules::from_phrase(&phrase, &Catalog::built_in()) {
            prop_assert_eq!(rules(&read.to_string()), read);
        }
    }
}
