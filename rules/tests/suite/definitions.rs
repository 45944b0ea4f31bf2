//! A moderator's own variants and armies.

use lagmail_rules::{Catalog, FenError, Game, Kind, Position, Reason, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SMALL: &str = r#"
files = 6
ranks = 6
start = "a1k2a/pppppp/6/6/PPPPPP/A1K2A"
double_step = false
castling = [{ rook = "f", king_to = ["e"] }]
pieces.A = { name = "archer", moves = "mWcF2" }
"#;

fn with_variant(name: &str, definition: &str) -> Result<Catalog, String> {
    let mut catalog = Catalog::built_in();
    catalog.add_variant(name, toml::from_str(definition).unwrap()).map_err(|error| error.to_string())?;
    Ok(catalog)
}

#[test]
fn a_small_board_plays_by_its_definition() {
    let variant = with_variant("small", SMALL).unwrap().variant("small").unwrap();
    let moves = Position::start(&variant).legal_steps(&variant);
    let mut moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
    moves.sort();
    assert_eq!(moves.join(" "), "a1b1 a2a3 b2b3 c1b1 c1d1 c1e1 c2c3 d2d3 e2e3 f1e1 f2f3");
    let ways = variant.piece(Kind::from_letter('A').unwrap()).unwrap().ways();
    let ways: Vec<_> = ways.iter().map(|way| (way.long, way.short, way.range, way.moves, way.captures)).collect();
    assert_eq!(ways, [(1, 0, Some(1), true, false), (1, 1, Some(2), false, true)]);
}

#[test]
fn a_bad_definition_names_its_key_and_characters() {
    for (from, to, error) in [
        ("mWcF2", "mRzB", "variants.small.pieces.A.moves: in \"mRzB\", \"z\" (a crooked path) is not supported"),
        ("mWcF2", "", "variants.small.pieces.A.moves: a piece needs moves"),
        ("pieces.A", "pieces.X", "variants.small.pieces.X: a piece's key is one capital"),
        ("files = 6", "files = 17", "variants.small.files: 17 is out of range"),
        ("A1K2A", "A1K2Z", "variants.small.start: 'Z' is not a piece"),
        ("[\"e\"]", "[\"b\"]", "variants.small.castling: king_to = ['b'] must lie between"),
        ("ranks = 6", "ranks = 22", "variants.small.ranks: 6 by 22 is 132 squares"),
        ("\"mWcF2\"", "\"R\", cannot_mate = true", "variants.small.pieces.A.cannot_mate: that is false"),
        ("double_step = false", "royal = \"Q\"", "variants.small.royal: give the letter"),
        ("double_step = false", "extinction = \"K\"", "variants.small.extinction: a royal piece is never taken"),
        ("double_step = false", "goal = \"rank 7\"", "variants.small.goal: \"rank 7\" is not like"),
        ("double_step = false", "drops = true\nexplosions = true", "variants.small.explosions: what a blast"),
        (
            "double_step = false",
            "pieces.P = { name = \"p\", moves = \"fR\" }",
            "variants.small.pieces.P.moves: a pawn only",
        ),
        ("rook = \"f\"", "rook = \"e\"", "variants.small.castling: White has no piece on e1"),
        ("double_step = false", "promotion = \"AQ\"", "variants.small.promotion: 'Q' in \"AQ\""),
    ] {
        let found = with_variant("small", &SMALL.replace(from, to)).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
    for (name, cause) in [
        ("chess", "is taken"),
        ("fide", "is taken"),
        ("my-lag", "\"lag\" has a meaning"),
        ("Small", "this has 'S'"),
        ("3d", "starts with a letter"),
        ("a--b", "both sides of each hyphen"),
    ] {
        let error = with_variant(name, SMALL).unwrap_err();
        assert!(error.starts_with(&format!("variants.{name}: ")) && error.contains(cause), "{error}");
    }
}

#[test]
fn two_armies_may_use_one_letter_for_different_pieces_unless_they_meet() {
    let army = toml::from_str("rank = \"DDDDKDDD\"\npieces.D = { name = \"dabbaba\", moves = \"D\" }").unwrap();
    let mut catalog = Catalog::built_in();
    catalog.add_army("dabbabas", army).unwrap();
    assert!(Rules::from_phrase("dabbabas vs fide", &catalog).is_ok());
    let error = Rules::from_phrase("clobberers vs dabbabas", &catalog).unwrap_err().to_string();
    assert!(error.ends_with("each has another piece under D"), "{error}");
}

#[test]
fn whether_a_lone_piece_can_mate_follows_from_its_moves() {
    for (name, harmless) in [
        ("third-runner-16", "BCMNST"),
        ("lines-of-relay", "BN"),
        ("clobberers-vs-nutters", "ADW"),
        ("rookies-vs-rookies", ""),
        ("atomic", "BNR"),
    ] {
        let rules = crate::rules(name);
        let is_dead = |letter: &char| {
            let (files, rank) = (rules.variant.start().files(), |text: &str, used: u8| {
                format!("{text}{}", rules.variant.start().files() - used)
            });
            let fen = format!(
                "{}/{}{} b - - 0 1",
                rank("3k", 4),
                format!("{files}/").repeat(6),
                rank(&format!("K{letter}"), 2)
            );
            matches!(Game::new(rules.clone(), Some(&fen)), Err(FenError::Over(Reason::DeadPosition)))
        };
        let letters = rules.variant.pieces()[2..].iter().map(|piece| piece.kind.letter());
        assert_eq!(letters.filter(is_dead).collect::<String>(), harmless, "{name}");
    }
}

#[test]
fn a_shuffled_variant_has_each_start_that_its_rules_allow() {
    let variant = crate::rules("Fischer Random").variant;
    let starts: std::collections::HashSet<String> = (0..12_000).map(|seed| variant.draw_start(seed)).collect();
    assert_eq!(starts.len(), 960);
}

#[test]
fn wildebeest_has_long_steps_and_a_castling_of_one_square() {
    let mut game = crate::game_from("wildebeest open", "5k5/11/11/11/11/11/1p9/11/P10/R4K4R w KQ - 0 1");
    crate::play(&mut game, "a2-a5 bxa3 Kf1-k1");
    assert_eq!(game.true_board().to_string(), "5k5/11/11/11/11/11/11/p10/11/R4RK4");
    assert_eq!(game.san(), ["a5", "bxa3", "Kf1-k1+"]);
}

#[test]
fn a_way_lists_its_directions_unless_it_has_all() {
    let variant = Catalog::built_in().variant("nutters-vs-fide").unwrap();
    let headings = |letter, leap| -> Vec<(i8, Option<i8>, i8)> {
        let ways = variant.piece(Kind::from_letter(letter).unwrap()).unwrap().ways();
        let way = ways.iter().find(|way| (way.long, way.short, way.range) == leap).unwrap();
        way.headings.iter().map(|heading| (heading.forward, heading.ranks, heading.right)).collect()
    };
    assert_eq!(headings('G', (1, 0, None)), [(1, None, 0), (0, None, 0)]);
    assert_eq!(headings('I', (2, 1, Some(1))), [(1, Some(2), 0), (-1, Some(2), 0)]);
    assert_eq!(headings('H', (2, 1, Some(1))), [(1, None, 0)]);
    assert_eq!(headings('N', (2, 1, Some(1))), []);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_notation_is_refused_by_key_or_counts_as_it_lists(moves in "([fbsvhlrmcpgn]{0,3}([WFDNAHCZGKRBQé]|\\([0-3],[0-9]\\)){1,2}[0-4]?){1,3}") {
        match with_variant("small", &SMALL.replace("mWcF2", &moves)) {
            Err(error) => prop_assert!(error.starts_with("variants.small.pieces.A.moves") || error.starts_with("variants.small.start")),
            Ok(catalog) => {
                let variant = catalog.variant("small").unwrap();
                let start = Position::start(&variant);
                prop_assert_eq!(start.perft(&variant, 1), start.legal_steps(&variant).len() as u64);
            }
        }
    }
}
