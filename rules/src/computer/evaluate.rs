//! A position's worth, in hundredths of a pawn, from piece values that follow from the variant's definition.

use crate::board::{Kind, Side, Square};
use crate::position::Position;
use crate::variant::{PieceType, Variant};

/// The chance that a square on a rider's way is empty.
const OPENNESS: f64 = 0.7;
/// Makes the orthodox knight worth about three pawns.
const VALUE_PER_MOVE: f64 = 58.0;
const RELAY_VALUE: i32 = 380;
/// With this lead, the task is to hunt the king.
const WINNING_LEAD: i32 = 400;

pub(super) struct Evaluator {
    values: [i32; Kind::COUNT],
    /// A piece's value on each square, for each side.
    placed: Vec<[[i32; 128]; 2]>,
    /// How far each square is from the edges.
    centrality: [i32; 128],
}

impl Evaluator {
    pub fn new(variant: &Variant) -> Evaluator {
        let board = variant.start();
        let mut evaluator =
            Evaluator { values: [0; Kind::COUNT], placed: vec![[[0; 128]; 2]; Kind::COUNT], centrality: [0; 128] };
        for square in variant.0.squares {
            let inward = |at: u8, size: u8| i32::from(at.min(size - 1 - at)) * 8 / i32::from(size);
            evaluator.centrality[square.index()] =
                inward(square.file(), board.files()) + inward(square.rank(), board.ranks());
        }
        for piece in variant.pieces() {
            let value = value(variant, piece);
            evaluator.values[piece.kind.index()] = value;
            for (side, square) in
                Side::BOTH.into_iter().flat_map(|side| variant.0.squares.iter().map(move |s| (side, s)))
            {
                let advance = i32::from(square.rank().abs_diff(board.first_rank(side)));
                let centre = evaluator.centrality[square.index()];
                evaluator.placed[piece.kind.index()][side][square.index()] = value
                    + match piece.kind {
                        Kind::PAWN => 2 * advance * advance + centre,
                        Kind::KING => -6 * advance.min(2),
                        _ => 4 * centre + 6 * advance.min(1),
                    };
            }
        }
        evaluator
    }

    pub fn value(&self, kind: Kind) -> i32 {
        self.values[kind.index()]
    }

    /// For the side to move.
    pub fn score(&self, position: &Position) -> i32 {
        let (board, us) = (&position.board, position.side);
        let total =
            |side| board.side(side).iter().map(|s| self.placed[board.kind_on(s).index()][side][s.index()]).sum::<i32>();
        match total(us) - total(!us) {
            lead if lead >= WINNING_LEAD => lead + self.hunt(position, us),
            lead if lead <= -WINNING_LEAD => lead - self.hunt(position, !us),
            lead => lead,
        }
    }

    /// Rewards driving a thinly guarded king to the edge and closing in on it.
    fn hunt(&self, position: &Position, hunter: Side) -> i32 {
        let board = &position.board;
        let guards = (board.side(!hunter) & !board.all(Kind::PAWN, !hunter)).len();
        let Some(prey) = board.king(!hunter).filter(|_| guards <= 3) else { return 0 };
        let nearness =
            |s: Square| 22 - i32::from(s.file().abs_diff(prey.file()) + s.rank().abs_diff(prey.rank())).max(3);
        let pack = (board.side(hunter) & !board.all(Kind::PAWN, hunter)).iter();
        let closing: i32 = pack.map(|s| nearness(s) * if board.kind_on(s) == Kind::KING { 10 } else { 3 }).sum();
        closing - 12 * self.centrality[prey.index()]
    }
}

/// A piece is worth its average number of moves on a partly filled board.
fn value(variant: &Variant, piece: &PieceType) -> i32 {
    match piece.kind {
        Kind::PAWN => return 100,
        Kind::KING => return 0,
        _ => {}
    }
    let mut moves = 0.0;
    for (from, stride) in
        variant.0.squares.iter().flat_map(|from| piece.strides.iter().map(move |stride| (from, stride)))
    {
        let next =
            |square: &Square| square.offset(stride.right, stride.forward).filter(|&to| variant.start().holds(to));
        let landings = std::iter::successors(next(&from), next).take(stride.range.into()).count();
        let usefulness = f64::from(u8::from(stride.moves) + 2 * u8::from(stride.captures)) / 3.0;
        moves += usefulness * (1.0 - OPENNESS.powi(landings as i32)) / (1.0 - OPENNESS);
    }
    let own = moves / f64::from(variant.0.squares.len()) * VALUE_PER_MOVE;
    own as i32 + if piece.relays { RELAY_VALUE } else { 0 }
}
