//! The tables, and the legal moves that rest on them, against a plain walk along each stride.

use fastrand::Rng;

use super::betza::Stride;
use super::{Gait, Variant};
use crate::board::{Board, Cell, Kind, Move, Side};
use crate::position::Position;

/// Riders, hoppers and lame leapers of every shape, and more ways of moving than one row of a relay piece's tables holds.
const MENAGERIE: &str = r#"
A = { name = "a", moves = "NN" }
B = { name = "b", moves = "mRcB" }
C = { name = "c", moves = "fsRbF" }
D = { name = "d", moves = "RDD" }
E = { name = "e", moves = "R3fB" }
F = { name = "f", moves = "fhNbW" }
G = { name = "g", moves = "rRCC" }
H = { name = "h", moves = "AAcbR" }
I = { name = "i", moves = "KZ" }
J = { name = "j", moves = "mRcpR" }
L = { name = "l", relay = "file" }
M = { name = "m", moves = "fN", relay = "file" }
N = { name = "n", moves = "nNnA" }
O = { name = "o", moves = "gQ" }
Q = { name = "q", moves = "Q" }
S = { name = "s", moves = "pB4pNNnZ" }
"#;

fn menagerie(files: usize, ranks: usize, keys: &str) -> Variant {
    let start = format!("kq{}/{}KQ{}", files - 2, format!("{files}/").repeat(ranks - 2), files - 2);
    let text = format!("files = {files}\nranks = {ranks}\nstart = {start:?}\n{keys}\n[pieces]{MENAGERIE}");
    Variant::new("menagerie".into(), toml::from_str(&text).unwrap()).unwrap()
}

fn random_position(variant: &Variant, rng: &mut Rng) -> Position {
    let mut board = variant.0.empty.clone();
    let mut cells: Vec<Cell> = variant.grid().cells.iter().collect();
    rng.shuffle(&mut cells);
    let others: Vec<Kind> = variant
        .pieces()
        .iter()
        .map(|piece| piece.kind)
        .filter(|&kind| kind != variant.king() && kind != Kind::PAWN)
        .collect();
    for (place, &cell) in cells.iter().take(rng.usize(4..30)).enumerate() {
        let kind = if place < 2 { variant.king() } else { *rng.choice(&others).unwrap() };
        board.put(cell, kind.of(Side::BOTH[place % 2]));
    }
    board.add_to_hand(rng.choice(&others).unwrap().of(Side::White));
    Position::without_rights(board, Side::White)
}

/// Whether the `count`th landing of a stride is open to it.
fn is_open(board: &Board, from: Cell, stride: Stride, count: usize) -> bool {
    let (grid, Stride { right, forward, .. }) = (board.grid, stride);
    let crossed: Vec<bool> = grid.line(from, right, forward).take(count).map(|cell| board.at(cell).is_some()).collect();
    let hurdles = crossed.iter().filter(|&&is_hurdle| is_hurdle).count();
    match stride.gait {
        Gait::Plain => hurdles == 0,
        Gait::Cannon => hurdles == 1,
        Gait::Grasshopper => hurdles == 1 && crossed.last() == Some(&true),
        Gait::Lame => {
            let (mut left, mut cell, mut is_free) = ([right, forward], from, true);
            while left[0].abs() > 1 || left[1].abs() > 1 {
                let longest = left[0].abs().max(left[1].abs());
                let step = left.map(|leg| if leg.abs() == longest { leg.signum() } else { 0 });
                (cell, left) = (grid.offset(cell, step[0], step[1]).unwrap(), [left[0] - step[0], left[1] - step[1]]);
                is_free &= board.at(cell).is_none();
            }
            is_free
        }
    }
}

fn walked_moves(variant: &Variant, board: &Board, side: Side) -> Vec<Move> {
    let mut moves = Vec::new();
    for from in board.side(side) {
        let mut movers = vec![board.kind_on(from).of(side)];
        if variant.type_of(board.kind_on(from)).relays {
            movers.extend(variant.lenders(board, board.grid.square(from)));
        }
        for mover in movers {
            for stride in variant.type_of(mover.kind).strides.iter().map(|stride| stride.made_by(mover.side)) {
                for (count, to) in
                    board.grid.line(from, stride.right, stride.forward).take(stride.range.into()).enumerate()
                {
                    let may_land = board.at(to).map_or(stride.moves, |other| stride.captures && other.side != side);
                    if may_land && is_open(board, from, stride, count) {
                        moves.push(Move::plain(from, to));
                    }
                }
            }
        }
    }
    for (kind, _) in board.hand(side) {
        moves.extend((board.grid.cells & !board.occupied()).iter().map(|to| Move::drop(kind, to)));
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
    for variant in [
        menagerie(13, 8, ""),
        menagerie(11, 11, "drops = true"),
        menagerie(8, 16, "royal = \"Q\""),
        menagerie(7, 6, "forbid_checks = true"),
    ] {
        let (mut rng, mut compared, forbids_checks) = (Rng::with_seed(1), 0, variant.0.goals.forbids_checks);
        while compared < 700 {
            let position = random_position(&variant, &mut rng);
            let board = &position.board;
            let is_illegal = can_take_the_king(&variant, board, Side::White);
            assert_eq!(position.in_check(&variant, Side::Black), is_illegal, "{board}");
            if is_illegal {
                continue;
            }
            let mut expected = walked_moves(&variant, board, Side::White);
            expected.retain(|&m| {
                let after = position.after(&variant, m).board;
                let gives_forbidden_check = forbids_checks && can_take_the_king(&variant, &after, Side::White);
                !gives_forbidden_check && !can_take_the_king(&variant, &after, Side::Black)
            });
            let mut found = position.legal_moves(&variant);
            found.sort();
            assert_eq!(found, expected, "{board}");
            assert_eq!(position.count_moves(&variant), expected.len() as u64, "{board}");
            compared += 1;
        }
    }
}
