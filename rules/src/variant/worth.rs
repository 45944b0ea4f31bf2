//! What a piece's definition says about its worth.

use super::betza::{Gait, Stride};
use super::{PieceType, Variant};
use crate::board::Kind;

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
    /// In centipawns. A king that cannot be spared has none.
    pub value: i32,
}

impl Variant {
    pub(crate) fn worth(&self, piece: &PieceType) -> PieceWorth {
        let moves = self.average_moves(piece);
        let reach = moves + if piece.relays { RELAY_MOVES } else { 0.0 };
        let value = match piece.kind {
            Kind::PAWN => 100,
            kind if kind == self.king() && self.0.goals.is_king_vital => 0,
            _ => (reach * (VALUE_A_MOVE + VALUE_A_MOVE_SQUARED * reach)) as i32,
        };
        PieceWorth { moves, reach, value }
    }

    fn average_moves(&self, piece: &PieceType) -> f32 {
        let (grid, mut moves) = (self.grid(), 0.0);
        for from in grid.cells {
            for stride in &piece.strides {
                let landings = grid.line(from, stride.right, stride.forward).take(stride.range.into()).count();
                let usefulness = f32::from(u8::from(stride.moves) + 2 * u8::from(stride.captures)) / 3.0;
                moves += usefulness * open_landings(stride, landings as i32);
            }
        }
        moves / grid.cells.len() as f32
    }
}

/// How many of a stride's first `landings` are open to it, on average.
fn open_landings(stride: &Stride, landings: i32) -> f32 {
    let one_hurdle = |crossed: i32| (1.0 - OPENNESS) * OPENNESS.powi(crossed - 1);
    match stride.gait {
        Gait::Plain => (1.0 - OPENNESS.powi(landings)) / (1.0 - OPENNESS),
        Gait::Cannon => (1..landings).map(|crossed| crossed as f32 * one_hurdle(crossed)).sum(),
        Gait::Grasshopper => (1..landings).map(one_hurdle).sum(),
        Gait::Lame => landings as f32 * OPENNESS.powi(i32::from(stride.right.abs().max(stride.forward.abs())) - 1),
    }
}
