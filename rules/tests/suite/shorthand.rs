//! Words that stand for several tries.

use lagmail_rules::{Catalog, Game, Rules, Shorthand, Side, Square, Step, View, Why, Written};

fn game(phrase: &str, fen: Option<&str>) -> Game {
    Game::new(Rules::from_phrase(phrase, &Catalog::built_in()).unwrap(), fen).unwrap()
}

fn spelt(view: &View, steps: &[Step]) -> String {
    steps.iter().map(|&step| view.spell(step)).collect::<Vec<_>>().join(" ")
}

fn expanded(fen: &str, shorthand: Shorthand) -> String {
    let game = game("chess lag 1", Some(fen));
    let view = game.view(game.mover().unwrap());
    spelt(&view, &view.expand(shorthand))
}

fn square(name: &str) -> Square {
    Written::parse(name, false).unwrap().bare_square().unwrap()
}

fn word(shorthand: Shorthand) -> Written {
    Written::of_shorthand(shorthand, "word")
}

#[test]
fn recaptures_begin_with_the_dearest_square_and_its_cheapest_taker() {
    let fen = "6k1/8/8/8/3Q4/2P1KN2/8/3R4 w - - 0 1";
    assert_eq!(expanded(fen, Shorthand::Recaptures), "c3-d4 Nf3-d4 Rd1-d4 Ke3-d4 Qd4-d1 Ke3-f3 Qd4-c3");
    assert_eq!(expanded(fen, Shorthand::Recapture(square("f3"))), "Ke3-f3");
}

#[test]
fn pawn_captures_begin_with_the_dearest_prey_and_promote_to_the_dearest_piece() {
    let fen = "2n4k/1P6/8/5r2/4P3/8/7P/K7 w - - 0 1";
    assert_eq!(expanded(fen, Shorthand::PawnCaptures), "e4-f5 b7-c8=Q b7-a8=Q e4-d5 h2-g3");
}

#[test]
fn king_moves_begin_with_empty_squares_near_home_and_never_castle() {
    assert_eq!(expanded("4k2r/3p4/8/8/8/8/8/K7 b k - 0 1", Shorthand::KingMoves), "Ke8-d8 Ke8-f8 Ke8-e7 Ke8-f7 Ke8-d7");
}

#[test]
fn no_try_is_made_twice_in_a_step() {
    let mut game = game("chess lag 1", Some("7k/8/8/8/8/1P6/P7/K7 w - - 0 1"));
    let view = game.view(Side::White);
    let typed = |text| Written::parse(text, false).unwrap();
    let list = [typed("b3-c4"), word(Shorthand::Recaptures), word(Shorthand::PawnCaptures), typed("a2-b3")];
    let steps = view.resolve(&list).unwrap();
    assert_eq!(spelt(&view, &steps), "b3-c4 Ka1-a2 a2-b3 b3-a4");
    game.play(&steps);
    let again = game.view(Side::White).resolve(&[word(Shorthand::PawnCaptures)]);
    assert_eq!(again.unwrap_err().why, Why::NoTries);
}

#[test]
fn a_recapture_needs_a_piece_of_the_players_own() {
    let view = game("chess lag 1", None).view(Side::White);
    for square in ["e4", "e7", "e1"].map(square) {
        assert_eq!(
            view.resolve(&[word(Shorthand::Recapture(square))]).unwrap_err().why,
            Why::NothingToRecapture(square)
        );
    }
}

/// With one hidden move, a square of the player's can only be entered by taking what has come there.
#[test]
fn at_lag_1_the_free_tries_only_ever_capture_and_no_step_of_the_king_is_missed() {
    let (mut rng, mut captures) = (fastrand::Rng::with_seed(5), 0);
    for phrase in ["lag 1", "lines-of-relay lag 1", "third-runner lag 1", "nutters-vs-rookies lag 1"] {
        let mut game = game(phrase, None);
        for _ in 0..200 {
            let (Some(side), legal) = (game.mover(), game.legal_steps()) else { break };
            let (view, truth) = (game.view(side), game.true_board().clone());
            for step in [view.expand(Shorthand::Recaptures), view.expand(Shorthand::PawnCaptures)].concat() {
                let mut tried = game.clone();
                if tried.play(&[step])[0].accepted {
                    assert!(tried.true_board().pieces().count() < truth.pieces().count(), "{phrase}: {step}");
                    captures += 1;
                }
            }
            let king_moves = view.expand(Shorthand::KingMoves);
            for &step in &legal {
                let [from, to] = step.squares().unwrap();
                let is_kings = truth.get(from).is_some_and(|piece| piece.kind.letter() == 'K');
                assert!(!is_kings || from.file().abs_diff(to.file()) > 1 || king_moves.contains(&step), "{step}");
            }
            game.play(&Vec::from_iter(rng.choice(legal)));
        }
    }
    assert!(captures > 100, "{captures}");
}
