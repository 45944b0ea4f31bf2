use lagmail_rules::Side::{Black, White};
use lagmail_rules::{Ending, Reason};

use crate::{game, game_from, play};

fn ending(phrase: &str, fen: &str, steps: &str) -> Option<Ending> {
    let mut game = game_from(phrase, fen);
    play(&mut game, steps);
    game.ending()
}

#[test]
fn mate_wins_and_is_written_in_san() {
    let mut game = game("chess");
    play(&mut game, "f3 e5 g4 Qh4");
    assert_eq!(game.ending(), Some(Ending::win(Black, Reason::Checkmate)));
    assert_eq!(game.san(), ["f3", "e5", "g4", "Qh4#"]);
}

#[test]
fn stalemate_draws() {
    assert_eq!(
        ending("chess", "k7/8/8/2Q5/8/8/8/4K3 w - - 0 1", "Qb6"),
        Some(Ending::without_winner(Reason::Stalemate))
    );
}

#[test]
fn the_third_repetition_draws() {
    let mut game = game("chess");
    play(&mut game, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    assert_eq!(game.ending(), None);
    play(&mut game, "Ng8");
    assert_eq!(game.ending(), Some(Ending::without_winner(Reason::Repetition)));
}

#[test]
fn an_en_passant_square_that_nobody_can_use_does_not_set_a_position_apart() {
    let mut game = game("chess");
    play(&mut game, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1");
    assert_eq!(game.ending(), Some(Ending::without_winner(Reason::Repetition)));
}

#[test]
fn fifty_quiet_turns_each_draw_unless_the_last_mates() {
    let fen = "6k1/8/6K1/8/8/8/P7/1R6 w - - 98 80";
    assert_eq!(ending("chess", fen, "Rb2"), None);
    assert_eq!(ending("chess", fen, "a3 Kh8"), None);
    assert_eq!(ending("chess", fen, "Rb2 Kh8"), Some(Ending::without_winner(Reason::NoProgress)));
    assert_eq!(ending("chess", &fen.replace("98", "99"), "Rb8"), Some(Ending::win(White, Reason::Checkmate)));
}

#[test]
fn a_position_is_dead_only_with_a_piece_that_cannot_mate() {
    for (variant, files, dead, alive) in [
        ("lines-of-relay", 8, "BN", "LRQ"),
        ("third-runner-16", 16, "TMCS", "G"),
        ("clobberers-vs-nutters", 8, "DWA", "CIGHO"),
    ] {
        for letter in dead.chars().chain(alive.chars()) {
            let (empty, rest) = (files, files - 1);
            let fen =
                format!("{rest}k/{empty}/{empty}/{empty}/{empty}/{empty}/p{rest}/K{letter}{} w - - 0 1", files - 2);
            let expected = dead.contains(letter).then_some(Ending::without_winner(Reason::DeadPosition));
            assert_eq!(ending(variant, &fen, "a1-a2"), expected, "{letter}");
        }
    }
}

#[test]
fn a_flag_draws_against_a_bare_king() {
    let game = game_from("chess", "4k3/8/8/8/8/8/P7/4K3 w - - 0 1");
    assert_eq!((game.flag_ending(White).score(), game.flag_ending(Black).score()), ("1/2-1/2", "1-0"));
}

#[test]
fn a_flag_draws_only_where_the_other_side_cannot_mate() {
    // Black's time runs out.
    for (board, is_drawn) in [
        ("k7/7q/8/8/8/8/8/KN6", true),
        ("k7/7r/8/8/8/8/8/KN6", false),
        ("k7/7p/8/8/8/8/8/KN6", false),
        ("k7/7q/8/8/8/8/8/KNN5", false),
        ("k7/7r/8/8/8/8/8/KB1B4", true),
        ("k7/7r/8/8/8/8/8/KBB5", false),
        ("k7/7n/8/8/8/8/8/KB6", false),
        ("k7/6br/8/8/8/8/1B6/K7", true),
        ("k7/6rb/8/8/8/8/1B6/K7", false),
    ] {
        let game = game_from("chess", &format!("{board} b - - 0 1"));
        assert_eq!(game.flag_ending(Black).winner.is_none(), is_drawn, "{board}");
    }
}
