//! That the computer plays sensibly. `benches/strength/` measures how well.

use fastrand::Rng;

use super::*;
use crate::play::particles;
use crate::{Catalog, Game, Rules, Side};

fn game(phrase: &str, fen: Option<&str>) -> Game {
    Game::new(Rules::from_phrase(phrase, &Catalog::built_in()).unwrap(), fen).unwrap()
}

fn play(game: &mut Game, steps: &str) {
    for step in steps.split(' ') {
        assert!(game.play(&[step.parse().unwrap()])[0].accepted, "{step}");
    }
}

fn random_step(game: &mut Game, rng: &mut Rng) {
    let mut tries: Vec<Step> = conceivable_steps(&game.view(game.mover().unwrap())).into_iter().collect();
    rng.shuffle(&mut tries);
    game.play(&tries);
}

fn computers_step(game: &mut Game, level: u8) {
    let tries = choose_tries(&game.view(game.mover().unwrap()), Level(level));
    assert!(game.play(&tries).last().unwrap().accepted);
}

fn computers_turn(game: &mut Game, side: Side) {
    while game.mover() == Some(side) {
        computers_step(game, 3);
    }
}

/// The winners of the games that were not drawn. The computer is White.
fn winners_against_random_tries(phrase: &str, games: u64) -> Vec<Side> {
    let mut winners = Vec::new();
    for seed in 0..games {
        let (mut game, mut rng) = (game(phrase, None), Rng::with_seed(seed));
        while let Some(mover) = game.mover() {
            if mover == Side::White { computers_step(&mut game, 1) } else { random_step(&mut game, &mut rng) }
        }
        winners.extend(game.ending().unwrap().winner);
    }
    winners
}

#[test]
fn beats_random_tries_in_every_kind_of_game() {
    for phrase in ["open", "lag 1", "lines-of-relay lag 2", "third-runner", "doublemove", "avalanche"] {
        let winners = winners_against_random_tries(phrase, 3);
        // A blind player may stalemate now and then.
        assert!(winners.len() >= 2 && !winners.contains(&Side::Black), "{phrase}: {winners:?}");
    }
    // Even a random series of a dozen moves sometimes mates.
    let winners = winners_against_random_tries("progressive avalanche", 8);
    assert!(winners.iter().filter(|&&winner| winner == Side::White).count() >= 6, "{winners:?}");
}

#[test]
fn does_not_push_a_pawn_that_would_promote() {
    for phrase in ["open avalanche", "open progressive avalanche", "progressive avalanche"] {
        for pawn in ["p7", "6p1"] {
            let mut game = game(phrase, Some(&format!("k7/7p/8/8/8/3P4/{pawn}/4K3 w - - 0 1")));
            play(&mut game, "d3d4");
            computers_step(&mut game, 1);
            assert_eq!(game.true_board().to_string().split('/').nth(2), Some("7p"), "{phrase}");
        }
    }
}

#[test]
fn the_belief_lives_through_a_long_game_with_the_right_number_of_pieces() {
    let phrases =
        ["kriegspiel", "lag infinity", "kriegspiel doublemove", "lag infinity umpire", "kriegspiel avalanche"];
    for (seed, phrase) in (0..15).zip(phrases.into_iter().cycle()) {
        let (mut game, mut rng) = (game(phrase, None), Rng::with_seed(seed));
        // The turn that ends a game may never be told.
        let mut next = game.clone();
        while next.turns().len() < 102 && next.mover().is_some() {
            if next.turns().len() > game.turns().len() {
                game = next.clone();
            }
            random_step(&mut next, &mut rng);
        }
        let sample = particles::sample(&game.view(Side::White), 200);
        assert!(sample.len() >= 8, "{phrase}");
        let truth = game.true_board();
        let is_right = |state: &crate::play::PlayState| {
            let board = &state.position.board;
            board.side(Side::White) == truth.side(Side::White)
                && board.side(Side::Black).len() == truth.side(Side::Black).len()
        };
        let wrong = sample.iter().find(|state| game.rules().umpire && !is_right(state));
        assert_eq!(wrong.map(|state| state.position.board.to_string()), None, "{phrase}, seed {seed}: {truth}");
    }
}

#[test]
fn it_sees_the_opponents_series_coming() {
    let mut game = game("open progressive", None);
    play(&mut game, "e2e4");
    computers_turn(&mut game, Side::Black);
    computers_turn(&mut game, Side::White);
    assert!(game.ending().is_none());
}

#[test]
fn it_finds_a_mate_at_the_end_of_a_series() {
    let mut game = game("open progressive", None);
    play(&mut game, "e2e4 a7a6 a6a5");
    computers_turn(&mut game, Side::White);
    assert_eq!(game.ending().and_then(|ending| ending.winner), Some(Side::White));
}

#[test]
fn it_takes_no_draw_with_a_mate_in_hand_and_takes_one_when_lost_in_kriegspiel() {
    let behind_but_mating = game("open", Some("6k1/1q3ppp/8/8/8/8/5PPP/4R1K1 w - - 0 1"));
    assert!(!accepts_draw(&behind_but_mating.view(Side::White)));
    let mut lost = game("kriegspiel", Some("3qk3/8/8/8/8/8/8/3QK3 b - - 0 1"));
    play(&mut lost, "d8d1 e1f2 d1d7");
    assert!(accepts_draw(&lost.view(Side::White)));
}

/// The first of the computer's tries that is legal.
fn computers_move(game: &Game, level: u8) -> String {
    let mut game = game.clone();
    let tries = choose_tries(&game.view(game.mover().unwrap()), Level(level));
    game.play(&tries).last().unwrap().step.to_string()
}

/// The chance that the forecast gives to `reply` after `own`.
fn chance_of_reply(fen: &str, own: &str, reply: &str) -> f32 {
    let game = game("lag 1", Some(fen));
    let mut search = Search::new(&game.rules().variant, 100_000);
    let forecast = forecast::forecast(&mut search, &game.state().position).ok().unwrap();
    let (variant, us) = (&game.rules().variant, game.state().mover());
    let (_, replies) = forecast.iter().find(|&(&m, _)| variant.step(us, m).to_string() == own).unwrap();
    replies.iter().find(|found| variant.step(!us, found.answer).to_string() == reply).unwrap().chance
}

#[test]
fn a_blind_opponent_is_expected_to_take_only_where_the_try_costs_nothing() {
    let fen = "rnbqkb1r/ppp2ppp/5n2/3pp3/8/3P1N2/PPP1PPPP/RNBQKB1R w KQkq - 0 4";
    let by_a_pawn = chance_of_reply(fen, "c1f4", "e5f4");
    let on_an_empty_square = chance_of_reply(fen, "b2b4", "f8b4");
    let retaking = chance_of_reply("rnbqk2r/ppp2ppp/3b1n2/3pp3/8/3P1N2/PPP1PPPP/RNBQKB1R w KQkq - 0 4", "f3e5", "d6e5");
    assert!(by_a_pawn > 0.8 && retaking > 0.8, "{by_a_pawn} {retaking}");
    assert!(on_an_empty_square < 0.3, "{on_an_empty_square}");
}

#[test]
fn it_attacks_a_queen_with_a_piece_that_only_a_sighted_opponent_would_take() {
    // On g5 the bishop stands unguarded on the queen's diagonal.
    let fen = "3q2k1/ppp2ppp/3p4/8/8/8/PPP2PPP/2B3K1 w - - 0 1";
    assert_eq!(computers_move(&game("lag 1", Some(fen)), 3), "c1g5");
    assert_ne!(computers_move(&game("open", Some(fen)), 3), "c1g5");
}

#[test]
fn a_king_with_room_runs_less_risk_from_a_long_series() {
    let risk = |fen: &str| {
        let game = game("progressive", Some(fen));
        Search::new(&game.rules().variant, 100).risk_of_ambush(&game.state().position, 5)
    };
    let on_a_bare_back_rank = risk("6k1/5ppp/8/8/8/8/8/Q3K3 w - - 0 1");
    let behind_its_pieces = risk("rnbqkbnr/pppppppp/8/8/8/8/8/Q3K3 w - - 0 1");
    let in_the_open = risk("8/8/8/3k4/8/8/8/Q3K3 w - - 0 1");
    assert!(on_a_bare_back_rank > behind_its_pieces && behind_its_pieces > in_the_open);
}

#[test]
fn in_doublemove_it_saves_a_queen_that_is_two_moves_from_being_taken() {
    let mut game = game("doublemove lag 1", Some("rnbqkbnr/pppp1ppp/8/4p3/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 2"));
    computers_turn(&mut game, Side::Black);
    for raid in ["c1g5", "g5d8"] {
        game.play(&[raid.parse().unwrap()]);
    }
    assert!(game.true_board().to_string().contains('q'), "{}", game.true_board());
}

#[test]
fn it_mates_a_bare_king_in_the_dark() {
    for seed in 0..2 {
        let (mut game, mut rng) = (game("kriegspiel", Some("8/8/8/4k3/8/8/8/3QK3 w - - 0 1")), Rng::with_seed(seed));
        while let Some(mover) = game.mover() {
            if mover == Side::White { computers_step(&mut game, 3) } else { random_step(&mut game, &mut rng) }
        }
        assert_eq!(game.ending().unwrap().winner, Some(Side::White), "seed {seed}");
    }
}

#[test]
fn it_counts_an_exchange_to_its_end() {
    // Each side has a second rook behind the first.
    for (black, loses_a_rook) in [("3r2k1/3r4", true), ("6k1/3r4", false)] {
        let game = game("open", Some(&format!("{black}/8/3p4/8/8/3R4/3R2K1 w - - 0 1")));
        let capture = game.state().position.read(&game.rules().variant, "d2d5".parse().unwrap()).unwrap();
        let gain = Search::new(&game.rules().variant, 0).evaluator.gain(&game.state().position, capture).unwrap();
        assert_eq!(gain < 0, loses_a_rook, "{black}: {gain}");
    }
}

#[test]
fn it_plays_on_the_smallest_and_the_widest_board_in_every_turn_order() {
    let mut catalog = Catalog::built_in();
    let tiny = "files = 5\nranks = 5\nstart = 'rlqkl/ppppp/5/PPPPP/RLQKL'\n[pieces]\nR = { name = 'rook', moves = 'mRcB' }\n\
        Q = { name = 'queen', moves = 'fQNN' }\nL = { name = 'lore', moves = 'W', relay = 'file' }";
    catalog.add_variant("tiny", toml::from_str(tiny).unwrap()).unwrap();
    for variant in ["tiny", "third-runner-16"] {
        for order in ["open", "lag 1", "lag 2 avalanche", "lag 2 doublemove", "kriegspiel progressive avalanche"] {
            let mut game = Game::from_start(Rules::from_phrase(&format!("{variant} {order}"), &catalog).unwrap());
            while game.mover().is_some() && game.turns().len() < 6 {
                computers_step(&mut game, 2);
            }
        }
    }
}

#[test]
fn the_secret_varies_the_opening() {
    let view = game("open", None).view(Side::White);
    let openings: std::collections::BTreeSet<Step> =
        (0..12).map(|secret| choose_tries(&view, Engine::new(Level(2), secret))[0]).collect();
    assert!(openings.len() >= 3, "{openings:?}");
}

#[test]
fn a_review_tells_a_blunder_from_bad_luck() {
    // White's queen goes where a pawn that is known to be there takes it.
    let mut blunder = game("lag 1", None);
    play(&mut blunder, "e2e4 g7g6 a2a3 a7a6 d1h5 g6h5");
    let step = &blunder.review()[4];
    assert!(step.loss > 0.25 && step.luck.abs() < 0.1, "{step:?}");
    // Here only one odd hidden move in twenty makes the same square unsafe.
    let mut unlucky = game("lag 1", None);
    play(&mut unlucky, "e2e3 g7g6 d1h5 g6h5");
    let step = &unlucky.review()[2];
    assert!(step.loss < 0.15 && step.luck < -0.25, "{step:?}");
}

#[test]
fn it_beats_random_tries_at_what_each_game_is_won_by() {
    for phrase in ["antichess", "racing-kings", "atomic", "extinction", "3check", "crazyhouse", "fog", "fog doublemove"]
    {
        let winners = winners_against_random_tries(phrase, 3);
        assert!(winners.iter().filter(|&&winner| winner == Side::White).count() >= 2, "{phrase}: {winners:?}");
    }
}

#[test]
fn it_sees_each_kind_of_win_coming() {
    for (phrase, fen, best) in [
        // The knight threatens to blow up f7, and the king with it.
        ("atomic open", "rnbqkbnr/pppppppp/8/6N1/8/8/PPPPPPPP/RNBQKB1R b KQkq - 0 1", &["f7f6", "f7f5"][..]),
        ("extinction open", "4k3/p7/2b2n1r/8/q7/8/P7/RNB1KQ2 w - - 0 1", &["f1f6"]),
        ("koth open", "k7/8/8/8/8/8/1r1K4/8 w - - 0 1", &["d2c3", "d2d3", "d2e3"]),
    ] {
        assert!(best.contains(&computers_move(&game(phrase, Some(fen)), 3).as_str()), "{phrase}");
    }
}

#[test]
fn in_the_fog_it_keeps_its_king_off_a_line_that_it_remembers_to_be_held() {
    let game = game("fog", Some("k2r1r2/8/8/8/8/8/8/4K3 w - - 0 1"));
    assert_eq!(computers_move(&game, 2), "e1e2");
}

#[test]
fn in_avalanche_too_it_counts_on_a_blind_opponent() {
    let fen = "3q2k1/ppp2p1p/3p4/8/8/8/PPP2PPP/2B3K1 w - - 0 1";
    assert_eq!(computers_move(&game("lag 1 avalanche", Some(fen)), 3), "c1g5");
}
