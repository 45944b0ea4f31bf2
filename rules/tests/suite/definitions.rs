//! A moderator's own variants and armies.

use lagmail_rules::{Catalog, Kind, Position};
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
    let moves = Position::start(&variant).legal_moves(&variant);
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
        (
            "mWcF2",
            "mRcpR",
            "variants.small.pieces.A.moves: in \"mRcpR\", \"p\" (hopping like a cannon) is not supported",
        ),
        ("mWcF2", "", "variants.small.pieces.A.moves: a piece needs moves"),
        ("pieces.A", "pieces.K", "variants.small.pieces.K: a piece's key is one capital"),
        ("files = 6", "files = 17", "variants.small.files: 17 is out of range"),
        ("A1K2A", "A1K2Z", "variants.small.start: 'Z' is not a piece"),
        ("[\"e\"]", "[\"d\"]", "variants.small.castling: king_to = ['d'] must lie between"),
        ("rook = \"f\"", "rook = \"e\"", "variants.small.castling: White has no piece on e1"),
        ("double_step = false", "promotion = \"AQ\"", "variants.small.promotion: 'Q' in \"AQ\""),
    ] {
        let found = with_variant("small", &SMALL.replace(from, to)).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
    for name in ["chess", "fide", "my-lag", "Small", "a-vs-b"] {
        assert!(with_variant(name, SMALL).unwrap_err().starts_with(&format!("variants.{name}: ")));
    }
}

#[test]
fn an_army_may_not_reuse_another_armys_letter() {
    let army = toml::from_str("rank = \"DDDDKDDD\"\npieces.D = { name = \"dabbaba\", moves = \"D\" }").unwrap();
    let error = Catalog::built_in().add_army("dabbabas", army).unwrap_err().to_string();
    assert!(error.starts_with("armies.dabbabas.pieces.D: the army clobberers has another piece"), "{error}");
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
    fn any_notation_is_refused_by_key_or_counts_as_it_lists(moves in "([fbsvhlrmcp]{0,3}([WFDNAHCZGKRBQé]|\\([0-3],[0-9]\\)){1,2}[0-4]?){1,3}") {
        match with_variant("small", &SMALL.replace("mWcF2", &moves)) {
            Err(error) => prop_assert!(error.starts_with("variants.small.pieces.A.moves") || error.starts_with("variants.small.start")),
            Ok(catalog) => {
                let variant = catalog.variant("small").unwrap();
                let start = Position::start(&variant);
                prop_assert_eq!(start.perft(&variant, 1), start.legal_moves(&variant).len() as u64);
            }
        }
    }
}
