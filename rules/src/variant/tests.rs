//! The tables, and the legal moves that rest on them, against a plain walk along each stride.

use fastrand::Rng;

use super::Variant;
use crate::board::{Board, Kind, Move, Side, Square, Squares};
use crate::position::Position;

/// Riders of every shape, and more ways of moving than one row of a relay piece's tables holds.
const MENAGERIE: &str = r#"
files = 13
ranks = 8
start = "abcdefkghilmq/13/13/13/13/13/13/ABCDEFKGHILMQ"
[pieces]
A = { name = "a", moves = "NN" }
B = { name = "b", moves = "mRcB" }
C = { name = "c", moves = "fsRbF" }
D = { name = "d", moves = "RDD" }
E = { name = "e", moves = "R3fB" }
F = { name = "f", moves = "fhNbW" }
G = { name = "g", moves = "rRCC" }
H = { name = "h", moves = "AAcbR" }
I = { name = "i", moves = "KZ" }
L = { name = "l", relay = "file" }
M = { name = "m", moves = "fN", relay = "file" }
Q = { name = "q", moves = "Q" }
"#;

fn random_position(variant: &Variant, rng: &mut Rng) -> Position {
    let mut board = Board::empty(13, 8);
    let mut squares: Vec<Square> = variant.0.squares.iter().collect();
    rng.shuffle(&mut squares);
    for (place, &square) in squares.iter().take(rng.usize(6..30)).enumerate() {
        let drawn = rng.choice(&variant.pieces()[2..]).unwrap().kind;
        let relay = Kind::from_letter('L').unwrap();
        let kind = [Kind::KING, relay].get(place / 2).copied().unwrap_or(drawn);
        board.put(square, kind.of(Side::BOTH[place % 2]));
    }
    Position { board, side: Side::White, castling: Squares::NONE, en_passant: Squares::NONE }
}

fn walked_moves(variant: &Variant, board: &Board, side: Side) -> Vec<Move> {
    let mut moves = Vec::new();
    for (from, piece) in board.pieces().filter(|(_, piece)| piece.side == side) {
        let mut movers = vec![piece];
        if variant.type_of(piece.kind).relays {
            movers.extend(variant.lenders(board, from));
        }
        for mover in movers {
            for stride in variant.type_of(mover.kind).strides.iter().map(|stride| stride.made_by(mover.side)) {
                let next = |square: &Square| square.offset(stride.right, stride.forward).filter(|&to| board.holds(to));
                for to in std::iter::successors(next(&from), next).take(stride.range.into()) {
                    let blocker = board.get(to);
                    if blocker.map_or(stride.moves, |blocker| stride.captures && blocker.side != side) {
                        moves.push(Move::new(from, to));
                    }
                    if blocker.is_some() {
                        break;
                    }
                }
            }
        }
    }
    moves.sort();
    moves.dedup();
    moves
}

fn can_take_the_king(variant: &Variant, board: &Board, side: Side) -> bool {
    walked_moves(variant, board, side).iter().any(|m| Some(m.to) == board.king(!side))
}

#[test]
fn the_legal_moves_are_those_of_a_plain_walk() {
    let variant = Variant::new("menagerie".into(), toml::from_str(MENAGERIE).unwrap()).unwrap();
    let (mut rng, mut compared) = (Rng::with_seed(1), 0);
    while compared < 1500 {
        let position = random_position(&variant, &mut rng);
        let board = &position.board;
        assert_eq!(
            position.in_check(&variant, Side::Black),
            can_take_the_king(&variant, board, Side::White),
            "{board}"
        );
        if position.in_check(&variant, Side::Black) {
            continue;
        }
        let mut expected = walked_moves(&variant, board, Side::White);
        expected.retain(|&m| !can_take_the_king(&variant, &position.after(&variant, m).board, Side::Black));
        let mut found = position.legal_moves(&variant);
        found.sort();
        assert_eq!(found, expected, "{board}");
        assert_eq!(position.count_moves(&variant), expected.len() as u64, "{board}");
        compared += 1;
    }
}
