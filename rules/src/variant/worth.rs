//! What a piece's definition says about its worth.

use super::{PieceType, Variant};
use crate::board::{Kind, Square};

/// The chance that a square on a rider's way is empty.
const OPENNESS: f32 = 0.7;
/// A relay piece counts as if it had this many more moves.
const RELAY_MOVES: f32 = 6.5;
/// A piece's rough value, in centipawns for each move and for the square of its moves.
const VALUE_A_MOVE: f32 = 50.0;
const VALUE_A_MOVE_SQUARED: f32 = 1.3;

#[derive(Clone, Copy)]
pub(crate) struct PieceWorth {
    /// Its average number of moves.
    pub moves: f32,
    /// The same with what it borrows.
    pub reach: f32,
    /// In centipawns. The king has none.
    pub value: i32,
}

impl Variant {
    pub(crate) fn worth(&self, piece: &PieceType) -> PieceWorth {
        let moves = self.average_moves(piece);
        let reach = moves + if piece.relays { RELAY_MOVES } else { 0.0 };
        let value = match piece.kind {
            Kind::PAWN => 100,
            Kind::KING => 0,
            _ => (reach * (VALUE_A_MOVE + VALUE_A_MOVE_SQUARED * reach)) as i32,
        };
        PieceWorth { moves, reach, value }
    }

    fn average_moves(&self, piece: &PieceType) -> f32 {
        let mut moves = 0.0;
        for from in self.0.squares {
            for stride in &piece.strides {
                let next =
                    |square: &Square| square.offset(stride.right, stride.forward).filter(|&to| self.start().holds(to));
                let landings = std::iter::successors(next(&from), next).take(stride.range.into()).count();
                let usefulness = f32::from(u8::from(stride.moves) + 2 * u8::from(stride.captures)) / 3.0;
                moves += usefulness * (1.0 - OPENNESS.powi(landings as i32)) / (1.0 - OPENNESS);
            }
        }
        moves / self.0.squares.len() as f32
    }
}
