//! Move generation against the tables in `tests/cases`, and FENs that must be refused.

use lagmail_rules::{Catalog, Game, Position};

use crate::{rows, rules};

#[test]
fn perft_counts_hold() {
    let catalog = Catalog::built_in();
    for row in rows(include_str!("../cases/perft.tsv")).chain(rows(include_str!("../cases/more-games.tsv"))) {
        let variant = catalog.variant(row[0]).unwrap();
        let position = Position::from_fen(&variant, row[1]).unwrap();
        for (depth, count) in (1..).zip(row[2].split(' ')) {
            assert_eq!(position.perft(&variant, depth).to_string(), count, "{} at depth {depth}", row[1]);
        }
    }
}

#[test]
fn each_variant_starts_as_its_first_row() {
    let mut seen = std::collections::HashSet::new();
    for row in rows(include_str!("../cases/perft.tsv")).filter(|row| seen.insert(row[0])) {
        assert_eq!(crate::game(row[0]).start_fen(), row[1]);
    }
    assert_eq!(seen.len(), 5 + 16);
    for row in rows(include_str!("../cases/more-games.tsv")).filter(|row| row[3] == "start" && !row[0].ends_with("960"))
    {
        assert_eq!(crate::game(row[0]).start_fen(), row[1]);
    }
}

#[test]
fn positions_have_exactly_their_moves() {
    for row in rows(include_str!("../cases/positions.tsv")) {
        let variant = rules(row[0]).variant;
        let moves = Position::from_fen(&variant, row[1]).unwrap().legal_steps(&variant);
        let mut moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
        moves.sort();
        assert_eq!(moves.join(" "), row[3].trim_matches('-'), "{}", row[2]);
    }
}

#[test]
fn impossible_fens_are_refused_with_their_cause() {
    for (fen, cause) in [
        ("8/8/8/8/8/8/P7/4K3 w - - 0 1", "Black needs exactly one king"),
        ("4k3/8/8/8/8/8/P7/3KK3 w - - 0 1", "White needs exactly one king, but has 2"),
        ("4k3/8/8/8/8/8/P7/4K3 w K - 0 1", "castling right 'K' is false"),
        ("4k3/8/8/8/8/8/P7/3K3R w K - 0 1", "castling right 'K' is false"),
        ("4k3/8/8/8/8/8/P7/4K3 w - e6 0 1", "en passant square \"e6\" is false"),
        ("4k3/4R3/8/8/8/8/8/4K3 w - - 0 1", "Black is in check but is not the side to move"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawn on a8"),
        ("4k3/8/8/8/8/8/L7/4K3 w - - 0 1", "'L' is not a piece"),
        ("4k3/8/8/8/8/8/9/4K3 w - - 0 1", "\"9\" does not have the variant's 8 files"),
        ("4k3/8/8/8/8/P7/4K3 w - - 0 1", "7 ranks"),
        ("4k3/8/8/8/8/8/P7/4K3 x - - 0 1", "not \"x\""),
        ("4k3/8/8/8/8/8/P7/4K3 w - - 0 -1", "counter \"-1\""),
        ("4k3/8/8/8/8/8/P7/4K3", "this has 1"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1", "already over"),
    ] {
        let error = Game::new(rules("chess"), Some(fen)).unwrap_err().to_string();
        assert!(error.contains(cause), "{fen}: {error}");
    }
}
