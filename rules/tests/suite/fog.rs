//! Fog of War: what is seen, what is remembered, and what may be played.

use fastrand::Rng;
use lagmail_rules::{Belief, Catalog, Game, Obstacle, PhraseError, Reason, Rules, Sequel, Shorthand, Side, Step, View};

use crate::{game, rules};

fn play(game: &mut Game, steps: &str) {
    for step in steps.split(' ') {
        assert!(game.play(&[step.parse().unwrap()])[0].accepted, "{step}");
    }
}

fn sight(game: &Game, side: Side) -> String {
    game.view(side).sight().unwrap().to_string()
}

#[test]
fn a_pawn_shows_neither_its_blocker_nor_an_empty_diagonal_but_a_pawn_that_it_could_take_en_passant() {
    let mut game = Game::new(rules("fog"), Some("7k/3p4/4p3/4P3/8/8/8/K7 b - - 0 1")).unwrap();
    assert_eq!(sight(&game, Side::White), "********/********/********/****P***/********/********/2******/K1******");
    play(&mut game, "d7d5");
    assert!(sight(&game, Side::White).starts_with("********/********/***1****/***pP***/"));
    assert!(game.view(Side::White).likely_steps().contains(&"e5d6".parse().unwrap()));
    play(&mut game, "e5d6");
    assert_eq!(game.view(Side::White).casualties()[0].square.to_string(), "d5");
    assert_eq!(game.view(Side::Black).latest_losses().count(), 1);
}

#[test]
fn a_king_may_castle_through_an_attack_and_taking_it_wins() {
    let mut game = Game::new(rules("Fog of War"), Some("4krr1/8/8/8/8/8/8/4K2R w K - 0 1")).unwrap();
    play(&mut game, "e1g1 g8g1");
    assert_eq!(
        game.ending().map(|ending| (ending.winner, ending.reason)),
        Some((Some(Side::Black), Reason::KingTaken))
    );
}

#[test]
fn what_was_last_seen_stays_until_its_square_is_seen_again() {
    let mut game = Game::new(rules("dark chess"), Some("n6k/8/8/8/8/8/8/1R5K b - - 0 1")).unwrap();
    let last_seen =
        |game: &Game| game.view(Side::White).last_seen().iter().map(|seen| seen.0.to_string()).collect::<Vec<_>>();
    play(&mut game, "a8c7");
    assert_eq!(last_seen(&game), ["a8", "h8"]);
    play(&mut game, "b1a1");
    assert_eq!(last_seen(&game), ["h8"]);
}

#[test]
fn recaptures_are_on_the_squares_where_a_piece_has_just_been_lost() {
    let mut game = game("fog");
    play(&mut game, "e2e4 d7d5 e4d5");
    assert_eq!(game.view(Side::Black).expand(Shorthand::Recaptures), ["d8d5".parse().unwrap()]);
}

#[test]
fn a_game_that_is_not_won_by_mate_or_counts_checks_has_no_fog() {
    for (name, expected) in
        [("antichess", Obstacle::NoMate), ("racing kings", Obstacle::NoMate), ("3check", Obstacle::Checks)]
    {
        let refusal = Rules::from_phrase(&format!("{name} fog"), &Catalog::built_in()).unwrap_err();
        assert!(matches!(refusal, PhraseError::NoRuling { obstacle, .. } if obstacle == expected), "{refusal}");
    }
    assert!(matches!(Rules::from_phrase("fog lag 2", &Catalog::built_in()), Err(PhraseError::Conflict(..))));
    let armies = rules("nutters-vs-fide fog");
    assert_eq!(armies.with_armies_swapped(&Catalog::built_in()), rules("fide-vs-nutters fog"));
    assert_eq!(rules(&armies.to_string()), armies);
}

const PHRASES: [&str; 10] = [
    "fog",
    "lines-of-relay fog",
    "crazyhouse fog",
    "atomic fog",
    "horde fog umpire",
    "grasshopper fog",
    "grand fog",
    "chess960 fog doublemove",
    "fog progressive",
    "fog avalanche",
];

fn each_stage(mut check: impl FnMut(&str, &Game, View)) {
    for (seed, phrase) in (0..).zip(PHRASES) {
        let (mut game, mut rng) = (game(phrase), Rng::with_seed(seed));
        while let Some(mover) = game.mover().filter(|_| game.turns().len() < 70) {
            check(phrase, &game, game.view(mover));
            game.play(&Vec::from_iter(rng.choice(game.legal_steps())));
        }
    }
}

#[test]
fn a_stored_game_and_a_view_as_json_come_back_with_their_sights() {
    each_stage(|phrase, game, view| {
        if game.turns().len() % 9 != 0 {
            return;
        }
        assert_eq!(serde_json::from_str::<View>(&serde_json::to_string(&view).unwrap()).unwrap(), view, "{phrase}");
        let mut loaded = Game::resume(game.rules().clone(), game.start_fen().to_owned()).unwrap();
        let (latest, earlier) = game.turns().split_last().unwrap();
        for turn in earlier {
            loaded.follow(&turn.tries, Sequel::NextTurn).unwrap();
        }
        loaded.follow(&latest.tries, Sequel::SameTurn).unwrap();
        assert_eq!(loaded.view(view.side), view, "{phrase}");
    });
}

#[test]
fn with_orthodox_pieces_the_likely_moves_are_the_legal_ones() {
    each_stage(|phrase, game, view| {
        let sorted = |mut steps: Vec<Step>| {
            steps.sort();
            steps
        };
        if ["fog", "atomic fog", "grand fog"].contains(&phrase) {
            assert_eq!(sorted(view.likely_steps()), sorted(game.legal_steps()), "{phrase}: {}", game.true_board());
        }
    });
}

#[test]
fn each_possibility_shows_what_is_seen_and_an_exact_belief_holds_the_truth() {
    let mut exact = 0;
    each_stage(|phrase, game, view| {
        let (belief, truth) = (Belief::new(&view, 2000), game.true_board());
        assert!(belief.count() > 0, "{phrase}");
        for board in belief.boards() {
            assert!(view.board().pieces().all(|(square, piece)| board.get(square) == Some(piece)), "{phrase}: {board}");
            assert!(phrase != "fog" || board.pieces().count() == truth.pieces().count(), "{board} for {truth}");
        }
        exact += usize::from(belief.is_exact());
        assert!(!belief.is_exact() || belief.boards().any(|board| board == truth), "{phrase}: {truth}");
    });
    assert!(exact > 10, "{exact}");
}
