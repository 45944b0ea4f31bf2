//! Betza's deductions, and the computer's use of them.

use lagmail_rules::Side::{Black, White};
use lagmail_rules::computer::accepts_draw;
use lagmail_rules::{Belief, Game, Level, choose_tries};

use crate::{game, game_from, play, rows, send};

fn sample_game(mails: usize) -> Game {
    let mut game = game("chess hints");
    rows(include_str!("../cases/sample-game.tsv")).take(mails).for_each(|row| drop(send(&mut game, row[1])));
    game
}

#[test]
fn six_rejections_leave_the_queen_sixteen_squares() {
    let belief = Belief::new(&sample_game(7).view(White), 1000);
    let queens = belief.boards().flat_map(|board| board.pieces().filter(|(_, piece)| piece.letter() == 'q'));
    let mut found: Vec<String> = queens.map(|(square, _)| square.to_string()).collect();
    let mut expected: Vec<&str> = "d5 d4 e5 e4 e6 d6 d7 d8 c6 c5 c4 b5 a5 g5 f5 h5".split(' ').collect();
    found.sort();
    found.dedup();
    expected.sort();
    assert!(belief.is_exact());
    assert_eq!(found, expected);
}

#[test]
fn one_rejection_leaves_white_three_moves() {
    assert_eq!(Belief::new(&sample_game(9).view(Black), 1000).spellings(), ["Bf1-b5", "Nc3-b5", "Nc3-d5"]);
}

#[test]
fn pieces_that_may_be_gone_are_named() {
    let view = sample_game(6).view(White);
    let endangered: Vec<String> = Belief::new(&view, 1000).endangered(&view).iter().map(ToString::to_string).collect();
    assert_eq!(endangered, ["a2", "d2", "g2"]);
}

#[test]
fn a_belief_too_large_is_a_bounded_sample_and_says_so() {
    let mut game = game("lag infinity");
    play(&mut game, "a3 a6 b3 b6 c3 c6");
    let belief = Belief::new(&game.view(White), 300);
    assert!(!belief.is_exact() && (1..=100).contains(&belief.count()));
}

#[test]
fn the_computer_puts_a_speculative_capture_first() {
    // Black's queen may have come to c5 or e5, where only the pawn's capture would be legal.
    let mut game = game_from("chess", "6k1/2q2ppp/8/8/3P4/8/5PPP/3R2K1 b - - 0 1");
    play(&mut game, "h6");
    let tries: Vec<String> =
        choose_tries(&game.view(White), Level::default()).iter().map(ToString::to_string).collect();
    let played = game.play(&choose_tries(&game.view(White), Level::default())).len();
    for capture in ["d4c5", "d4e5"] {
        assert!(tries[..played - 1].contains(&capture.to_owned()), "{tries:?}");
    }
}

#[test]
fn the_computer_takes_a_draw_only_when_behind() {
    let game = game_from("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    assert_eq!((accepts_draw(&game.view(White)), accepts_draw(&game.view(Black))), (false, true));
}
