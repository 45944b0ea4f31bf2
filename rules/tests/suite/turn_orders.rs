//! Doublemove, progressive and avalanche, a test for each of their rules.

use lagmail_rules::Side::{Black, White};
use lagmail_rules::{Due, Ending, Game, Reason};

use crate::{game, game_from, is_rejected, play, send};

fn due(game: &Game) -> Option<Due> {
    game.view(game.mover()?).due
}

#[test]
fn the_first_move_of_a_turn_must_parry_a_check() {
    let mut game = game_from("doublemove", "4k3/p7/8/8/8/8/8/4RK2 b - - 0 5");
    assert!(is_rejected(&mut game, "a7-a6"));
    play(&mut game, "Kd7 a6");
}

#[test]
fn no_move_of_a_turn_may_enter_check() {
    assert!(is_rejected(&mut game_from("doublemove", "3k4/8/8/8/8/8/8/4RK2 b - - 0 5"), "d8-e8"));
}

#[test]
fn a_move_that_checks_is_the_last_of_its_turn() {
    let mut game = game_from("progressive", "4k3/8/8/8/8/8/8/R4K2 w - - 0 3");
    play(&mut game, "Ra2 Ra8");
    assert_eq!(game.mover(), Some(Black));
}

#[test]
fn no_legal_move_in_mid_turn_is_stalemate() {
    let mut game = game_from("doublemove", "k7/2Q5/8/8/7p/8/7P/4K3 b - - 0 5");
    play(&mut game, "h3");
    assert_eq!(game.ending(), Some(Ending::without_winner(Reason::Stalemate)));
}

#[test]
fn doublemove_opens_with_one_step_and_goes_on_with_two() {
    let mut game = game("doublemove");
    play(&mut game, "e4 e5 d5 a3 b3");
    assert_eq!(game.turns().iter().map(|turn| turn.tries.len()).collect::<Vec<_>>(), [1, 2, 2, 0]);
    assert_eq!(due(&game), Some(Due::Move { number: 1, of: 2 }));
}

const TWO_PAWNS: &str = "4k3/1p3p2/8/P5P1/8/8/8/4K1N1 b - - 0 5";

#[test]
fn doublemove_takes_en_passant_with_the_second_step_only_after_the_first() {
    let mut game = game_from("doublemove", TWO_PAWNS);
    play(&mut game, "b5 f5");
    play(&mut game.clone(), "a5-b6 g5-f6");
    play(&mut game, "Nf3");
    assert!(is_rejected(&mut game, "a5-b6"));
}

#[test]
fn a_pawn_that_moved_on_cannot_be_taken_en_passant() {
    let mut game = game_from("doublemove", TWO_PAWNS);
    play(&mut game, "b5 b4");
    assert!(is_rejected(&mut game, "a5-b6"));
}

#[test]
fn en_passant_needs_the_crossed_square_empty() {
    let mut game = game_from("doublemove", "n3k3/1p6/8/P7/8/8/8/4K3 b - - 0 5");
    play(&mut game, "b5 Nb6 a5-b6");
    assert_eq!(game.true_board().to_string(), "4k3/8/1P6/1p6/8/8/8/4K3");
}

#[test]
fn doublemove_lag_2_hides_four_moves() {
    let mut game = game("doublemove lag 2");
    play(&mut game, "a3 a6 b6 b3 c3 c6 d6");
    assert_eq!(game.view(White).board().to_string(), "rnbqkbnr/pppppppp/8/8/8/PPP5/3PPPPP/RNBQKBNR");
}

#[test]
fn progressive_turn_n_has_n_steps() {
    let mut game = game("progressive");
    play(&mut game, "a3 a6 b6 b3 c3 d3");
    assert_eq!((game.mover(), due(&game)), (Some(Black), Some(Due::Move { number: 1, of: 4 })));
}

#[test]
fn progressive_takes_en_passant_with_the_first_step_alone() {
    let mut game = game_from("progressive", &TWO_PAWNS.replace("0 5", "0 1"));
    play(&mut game, "b5 f5 a5-b6");
    assert!(is_rejected(&mut game, "g5-f6"));
}

#[test]
fn ten_quiet_turns_draw_a_progressive_game() {
    let mut game = game_from("progressive", "4k3/8/8/8/8/8/8/R3K3 w - - 8 1");
    play(&mut game, "Ra2 Kd8");
    assert_eq!(game.ending(), None);
    play(&mut game, "Kc8");
    assert_eq!(game.ending(), Some(Ending::without_winner(Reason::NoProgress)));
}

#[test]
fn a_push_moves_an_enemy_pawn_one_square_without_capturing() {
    let mut game = game_from("avalanche", "4k3/p7/8/3p4/3PP3/8/8/4K1N1 w - - 0 1");
    play(&mut game, "Nf3");
    assert_eq!(due(&game), Some(Due::Push));
    let receipt = send(&mut game, "a7-a5, d5-e4, d5-d4, e4-e5, a6").unwrap();
    assert_eq!(receipt, "a7-a5 rejected, d5-e4 rejected, d5-d4 rejected, e4-e5 rejected, a7-a6 accepted");
    assert_eq!(game.mover(), Some(Black));
}

#[test]
fn the_push_is_due_even_after_a_check() {
    let mut game = game_from("doublemove avalanche", "4k3/7p/8/8/8/8/8/R3K3 w - - 0 5");
    play(&mut game, "Ra8");
    assert_eq!((game.mover(), due(&game)), (Some(White), Some(Due::Push)));
}

#[test]
fn the_push_is_skipped_when_no_pawn_can_be_pushed() {
    let mut game = game_from("avalanche", "4k3/8/8/p7/P7/8/8/4K3 w - - 0 1");
    play(&mut game, "Ke2");
    assert_eq!(game.mover(), Some(Black));
}

#[test]
fn a_move_must_be_legal_without_the_push() {
    // Pushing d5 to d4 would shield the king on e4 from the rook.
    assert!(is_rejected(&mut game_from("avalanche", "4k3/8/8/3p4/r7/5K2/8/8 w - - 0 1"), "f3-f4"));
}

#[test]
fn avalanche_has_no_en_passant() {
    let mut game = game_from("avalanche", "4k3/1p6/8/P7/8/8/7P/4K3 b - - 0 1");
    play(&mut game, "b5 h2-h3");
    assert!(is_rejected(&mut game, "a5-b6"));
}

#[test]
fn the_push_is_told_at_once_whatever_the_lag() {
    for lag in ["lag 1", "lag 3", "lag infinity"] {
        let mut game = game(&format!("avalanche {lag}"));
        play(&mut game, "Nf3 a6");
        let view = game.view(Black);
        assert_eq!(
            view.last_opposing().unwrap().turn.tries.iter().map(ToString::to_string).collect::<Vec<_>>(),
            ["a7-a6"]
        );
        assert!(view.board().to_string().starts_with("rnbqkbnr/1ppppppp/p7/8/8/8/"), "{lag}");
    }
}

#[test]
fn the_owner_of_a_pushed_pawn_promotes_first_and_wins_if_that_checks() {
    let mut game = game_from("avalanche", "4k3/8/8/8/8/8/p7/4K3 w - - 0 1");
    play(&mut game, "Kf1 a1");
    assert_eq!(send(&mut game, "e8-e7").unwrap_err().spellings, ["promote B", "promote N", "promote Q", "promote R"]);
    send(&mut game, "promote R").unwrap();
    assert_eq!(game.ending(), Some(Ending::win(Black, Reason::PromotionCheck)));
}

#[test]
fn mate_is_judged_after_the_push() {
    // The rook mates, but either push opens a flight square.
    let mut game = game_from("avalanche", "7k/6pp/8/8/8/8/8/R3K3 w - - 0 1");
    play(&mut game, "Ra8 h6");
    assert_eq!((game.ending(), game.mover()), (None, Some(Black)));
}

#[test]
fn stalemate_is_judged_after_the_promotion() {
    let mut game = game_from("avalanche", "k7/8/8/2Q5/8/4K3/7p/8 w - - 0 1");
    play(&mut game, "Qb6 h1");
    assert_eq!(game.ending(), None);
    send(&mut game, "promote N").unwrap();
    assert_eq!((game.ending(), due(&game)), (None, Some(Due::Move { number: 1, of: 1 })));
}

#[test]
fn a_push_that_checks_the_pusher_is_rejected_and_loses_only_if_all_do() {
    let mut game = game_from("avalanche", "4k3/p7/8/8/8/3p4/8/4K2R w - - 0 1");
    play(&mut game, "Rh2");
    assert_eq!(send(&mut game, "d2, a6").unwrap(), "d3-d2 rejected, a7-a6 accepted");
    let mut game = game_from("avalanche", "4k3/8/8/8/8/3p4/8/4K2R w - - 0 1");
    play(&mut game, "Rh2");
    assert_eq!(game.ending(), Some(Ending::win(Black, Reason::NoSafePush)));
}

#[test]
fn one_push_ends_each_progressive_series_and_only_it_is_public() {
    let mut game = game("progressive avalanche");
    play(&mut game, "e4 a6 Nf6 Nc6 h3");
    let view = game.view(White);
    assert_eq!(view.last_opposing().unwrap().turn.tries.len(), 1);
    assert_eq!(view.board().to_string(), "rnbqkbnr/1ppppppp/p7/8/4P3/7P/PPPP1PP1/RNBQKBNR");
    assert_eq!(view.due, Some(Due::Move { number: 1, of: 3 }));
}

#[test]
fn the_length_of_a_hidden_turn_stays_hidden() {
    let after = |steps| {
        let mut game = game_from("doublemove", "4k3/8/8/8/8/8/8/R3K3 w - - 0 5");
        play(&mut game, steps);
        game.view(Black)
    };
    assert_eq!(after("Ra8"), after("Ra2 Ra3"));
}
