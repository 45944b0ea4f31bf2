//! What a piece's definition says about its use.

use crate::board::{Kind, Square};
use crate::variant::{PieceType, Variant};

/// The chance that a square on a rider's way is empty.
const OPENNESS: f32 = 0.7;
/// A relay piece is classed as if it had this many moves.
const RELAY_MOVES: f32 = 6.5;
/// From so many moves on, a piece is of the medium class, and of the heavy one.
const MEDIUM_MOVES: f32 = 7.0;
const HEAVY_MOVES: f32 = 10.5;
/// A piece's rough value, in centipawns for each move and for the square of its moves.
const VALUE_A_MOVE: f32 = 50.0;
const VALUE_A_MOVE_SQUARED: f32 = 1.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Class {
    /// A light piece that only leaps.
    #[default]
    Leaper,
    /// A light piece that rides.
    Rider,
    Medium,
    Heavy,
}

impl Class {
    pub const COUNT: usize = 4;

    pub fn is_light(self) -> bool {
        matches!(self, Class::Leaper | Class::Rider)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PieceProfile {
    /// Its average number of moves.
    pub moves: f32,
    /// The same with what it borrows.
    pub reach: f32,
    pub reach_root: f32,
    pub class: Class,
    pub relays: bool,
    pub is_colour_bound: bool,
    pub rides_files: bool,
    /// A rough worth in centipawns, for ordering captures.
    pub value: i32,
}

impl PieceProfile {
    pub fn of(variant: &Variant, piece: &PieceType) -> PieceProfile {
        let moves = average_moves(variant, piece);
        let reach = moves + if piece.relays { RELAY_MOVES } else { 0.0 };
        let class = match reach {
            ..MEDIUM_MOVES if piece.strides.iter().any(|stride| stride.range > 1) => Class::Rider,
            ..MEDIUM_MOVES => Class::Leaper,
            ..HEAVY_MOVES => Class::Medium,
            _ => Class::Heavy,
        };
        PieceProfile {
            moves,
            reach,
            reach_root: reach.sqrt(),
            class,
            relays: piece.relays,
            is_colour_bound: !piece.relays
                && piece.strides.iter().all(|stride| (stride.right + stride.forward) % 2 == 0),
            rides_files: piece.strides.iter().any(|stride| stride.right == 0 && stride.forward > 0 && stride.range > 3),
            value: match piece.kind {
                Kind::PAWN => 100,
                Kind::KING => 0,
                _ => (reach * (VALUE_A_MOVE + VALUE_A_MOVE_SQUARED * reach)) as i32,
            },
        }
    }
}

fn average_moves(variant: &Variant, piece: &PieceType) -> f32 {
    let mut moves = 0.0;
    for from in variant.0.squares {
        for stride in &piece.strides {
            let next =
                |square: &Square| square.offset(stride.right, stride.forward).filter(|&to| variant.start().holds(to));
            let landings = std::iter::successors(next(&from), next).take(stride.range.into()).count();
            let usefulness = f32::from(u8::from(stride.moves) + 2 * u8::from(stride.captures)) / 3.0;
            moves += usefulness * (1.0 - OPENNESS.powi(landings as i32)) / (1.0 - OPENNESS);
        }
    }
    moves / variant.0.squares.len() as f32
}
