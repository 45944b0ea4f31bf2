//! Seeded random games of every variant, lag and turn order.

use fastrand::Rng;
use lagmail_rules::{Belief, Catalog, Game, Level, PhraseError, Rules, Side, Step, View, choose_tries};

use crate::records::reloaded;

const LAGS: [&str; 6] = ["lag 0", "lag 1", "lag 2", "lag 1 umpire", "lag infinity", "kriegspiel"];
const ORDERS: [&str; 6] =
    ["", "doublemove", "progressive", "avalanche", "doublemove avalanche", "progressive avalanche"];

fn phrases(variants: &[String]) -> Vec<String> {
    let with_lag = variants.iter().flat_map(|variant| LAGS.map(|lag| format!("{variant} {lag}")));
    let has_ruling = |phrase: &String| {
        !matches!(Rules::from_phrase(phrase, &Catalog::built_in()), Err(PhraseError::NoRuling { .. }))
    };
    with_lag.flat_map(|phrase| ORDERS.map(|order| format!("{phrase} {order}"))).filter(has_ruling).collect()
}

fn few_variants() -> Vec<String> {
    let names = "chess lines-of-relay third-runner clobberers-vs-nutters chess960 crazyhouse atomic antichess horde \
        racing-kings three-check extinction berolina grand shako wildebeest";
    names.split_whitespace().map(String::from).collect()
}

fn game(phrase: &str, seed: u64) -> Game {
    let rules = crate::rules(phrase);
    let start = rules.variant.draw_start(seed);
    Game::new(rules, Some(&start)).unwrap()
}

/// Plays a random legal step, after a try that is legal for the other side at best.
fn step(game: &mut Game, rng: &mut Rng) {
    let legal = rng.choice(game.legal_steps()).expect("a running game has a legal step");
    let wild: Step = match legal {
        Step::Move(_) => format!("{}2{}4", rng.char('a'..='h'), rng.char('a'..='h')).parse().unwrap(),
        other => other,
    };
    assert!(game.play(&[wild, legal]).last().unwrap().accepted);
}

#[test]
fn every_combination_runs_to_an_ending_and_survives_storage() {
    let catalog = Catalog::built_in();
    let pairs =
        catalog.army_names().flat_map(|white| catalog.army_names().map(move |black| format!("{white}-vs-{black}")));
    let variants: Vec<String> = catalog.variant_names().map(String::from).chain(pairs).collect();
    for (seed, phrase) in (0..).zip(phrases(&variants)) {
        let (mut game, mut rng) = (game(&phrase, seed), Rng::with_seed(seed));
        for _ in 0..5000 {
            if game.ending().is_none() {
                step(&mut game, &mut rng);
            }
        }
        assert!(game.ending().is_some(), "{phrase}");
        let stored = reloaded(&game);
        assert_eq!((stored.true_board(), stored.ending()), (game.true_board(), game.ending()), "{phrase}");
        assert_eq!(stored.story(), game.story(), "{phrase}");
        for side in Side::BOTH {
            assert_eq!(stored.view(side), game.view(side), "{phrase}");
        }
        assert_eq!(game.san().len(), game.steps_made(Side::White) + game.steps_made(Side::Black));
    }
}

#[test]
fn every_exact_belief_holds_the_truth_and_every_view_its_own_pieces() {
    let mut exact = 0;
    for (seed, phrase) in (0..).zip(phrases(&few_variants())) {
        let (mut game, mut rng) = (game(&phrase, seed), Rng::with_seed(seed));
        for _ in 0..40 {
            let Some(mover) = game.mover() else { break };
            let view = game.view(mover);
            let (belief, shown) = (Belief::new(&view, 200), view.board());
            let own: Vec<_> = game.true_board().pieces().filter(|(_, piece)| piece.side == mover).collect();
            assert!(own.into_iter().all(|(square, piece)| shown.get(square) == Some(piece)), "{phrase}");
            assert!(!belief.is_exact() || belief.boards().any(|board| board == game.true_board()), "{phrase}");
            assert!(
                belief.is_exact() || !phrase.contains("lag 1") || phrase.contains("double") || phrase.contains("prog")
            );
            exact += usize::from(belief.is_exact());
            step(&mut game, &mut rng);
        }
    }
    assert!(exact > 1500, "{exact}");
}

/// The JSON holds the turns as they were told, and no position.
#[test]
fn a_view_holds_only_what_follows_from_the_turns_that_it_shows() {
    for (seed, phrase) in (0..).zip(phrases(&few_variants())) {
        let (mut game, mut rng) = (game(&phrase, seed), Rng::with_seed(seed));
        for _ in 0..40 {
            if game.ending().is_some() {
                break;
            }
            step(&mut game, &mut rng);
            for view in Side::BOTH.map(|side| game.view(side)) {
                let read: View = serde_json::from_str(&serde_json::to_string(&view).unwrap()).unwrap();
                assert_eq!(read, view, "{phrase}");
            }
        }
    }
}

#[test]
fn the_computer_always_has_a_legal_try() {
    for (seed, phrase) in (0..).zip(phrases(&few_variants())).step_by(7) {
        let (mut game, mut rng) = (game(&phrase, seed), Rng::with_seed(seed));
        for _ in 0..50 {
            match game.mover() {
                Some(Side::White) => {
                    let tries = choose_tries(&game.view(Side::White), Level::try_from(1).unwrap());
                    assert!(game.play(&tries).last().unwrap().accepted, "{phrase}");
                }
                Some(Side::Black) => step(&mut game, &mut rng),
                None => break,
            }
        }
    }
}
