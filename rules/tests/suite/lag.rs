//! What each side is shown, and when.

use lagmail_rules::Side::{Black, White};
use lagmail_rules::{Check, Square};
use lagmail_rules::{Game, Side};

use crate::{game, game_from, is_rejected, play, rows, send};

fn shown(game: &Game, side: Side) -> String {
    game.view(side).board().to_string()
}

#[test]
fn betzas_sample_game_gets_its_verdicts() {
    let mut game = game("lag chess");
    for row in rows(include_str!("../cases/sample-game.tsv")) {
        assert_eq!(game.mover().unwrap().to_string().to_lowercase(), row[0]);
        assert_eq!(send(&mut game, row[1]).unwrap(), row[2]);
    }
}

#[test]
fn lag_counts_the_opponents_hidden_turns() {
    for (lag, board) in [
        ("lag 0", "rnbqkbnr/3ppppp/ppp5/8/8/PPP5/3PPPPP/RNBQKBNR"),
        ("lag 1", "rnbqkbnr/2pppppp/pp6/8/8/PPP5/3PPPPP/RNBQKBNR"),
        ("lag 2", "rnbqkbnr/1ppppppp/p7/8/8/PPP5/3PPPPP/RNBQKBNR"),
        ("lag 3", "rnbqkbnr/pppppppp/8/8/8/PPP5/3PPPPP/RNBQKBNR"),
        ("lag infinity", "8/8/8/8/8/PPP5/3PPPPP/RNBQKBNR"),
    ] {
        let mut game = game(lag);
        play(&mut game, "a3 a6 b3 b6 c3 c6");
        assert_eq!(shown(&game, White), board, "{lag}");
    }
}

#[test]
fn a_turn_is_released_only_when_the_opponent_completes_another() {
    let mut game = game("lag 1");
    play(&mut game, "e4 d5 Nf3");
    assert_eq!(shown(&game, White), "rnbqkbnr/pppppppp/8/8/4P3/5N2/PPPP1PPP/RNBQKB1R");
}

#[test]
fn a_taken_piece_stays_on_its_owners_view() {
    let mut game = game("lag 1");
    play(&mut game, "e4 d5 e4-d5");
    assert_eq!(shown(&game, Black), "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR");
}

#[test]
fn an_en_passant_capture_does_not_show_its_victim() {
    let mut game = game_from("lag 2", "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1");
    play(&mut game, "d5 e5-d6");
    assert_eq!(shown(&game, White), "4k3/3p4/3P4/8/8/8/8/4K3");
}

#[test]
fn the_umpire_tells_both_sides_of_captures() {
    let mut game = game("lag infinity umpire");
    play(&mut game, "e4 d5 e4-d5");
    let d5 = Square::new(3, 4).unwrap();
    assert_eq!(game.view(White).last_own().unwrap().tries[0].calls.captures, [d5]);
    assert_eq!(game.view(Black).last_opposing().unwrap().calls.captures, [d5]);
    assert_eq!(shown(&game, Black), "rnbqkbnr/ppp1pppp/8/8/8/8/8/8");
}

#[test]
fn the_umpire_names_the_direction_of_an_orthodox_check() {
    for (variant, fen, step, checks) in [
        ("chess", "4k3/8/8/8/8/8/8/R5K1 w - - 0 1", "a1-a8", &[Check::Rank][..]),
        ("chess", "4k3/8/8/8/8/8/8/R5K1 w - - 0 1", "a1-e1", &[Check::File]),
        ("chess", "4k3/8/8/8/8/8/P3B3/6K1 w - - 0 1", "e2-b5", &[Check::LongDiagonal]),
        ("chess", "4k3/8/8/8/8/8/P3B3/6K1 w - - 0 1", "e2-h5", &[Check::ShortDiagonal]),
        ("chess", "4k3/8/8/8/4N3/8/8/4R1K1 w - - 0 1", "e4-f6", &[Check::File, Check::Knight]),
        ("third-runner", "6k5/12/12/12/12/12/P3T7/K11 w - - 0 1", "e2-g2", &[Check::Other]),
    ] {
        let mut game = game_from(&format!("{variant} umpire"), fen);
        play(&mut game, step);
        assert_eq!(game.view(Black).last_opposing().unwrap().calls.checks, checks);
    }
}

#[test]
fn only_kriegspiel_answers_any_and_counts_rejections() {
    for (phrase, any, rejected) in [("kriegspiel", Some(true), Some(1)), ("lag infinity umpire", None, None)] {
        let mut game = game(phrase);
        play(&mut game, "e4");
        assert_eq!(game.view(Black).pawn_captures, any.map(|_| false));
        assert!(is_rejected(&mut game, "d7-d4"));
        play(&mut game, "d5");
        let view = game.view(White);
        assert_eq!((view.pawn_captures, view.last_opposing().unwrap().rejected), (any, rejected));
    }
}
