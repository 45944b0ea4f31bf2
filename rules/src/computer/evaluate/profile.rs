//! What a piece's definition says about its use.

use crate::board::{Kind, Square};
use crate::variant::{PieceType, Variant};

/// The chance that a square on a rider's way is empty.
const OPENNESS: f32 = 0.7;
/// A relay piece is classed as if it had this many moves.
const RELAY_MOVES: f32 = 6.5;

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
    /// A rough worth in hundredths of a pawn, for ordering captures.
    pub value: i32,
}

impl PieceProfile {
    pub fn of(variant: &Variant, piece: &PieceType) -> PieceProfile {
        let moves = average_moves(variant, piece);
        let reach = moves + if piece.relays { RELAY_MOVES } else { 0.0 };
        let class = match reach {
            ..7.0 if piece.strides.iter().any(|stride| stride.range > 1) => Class::Rider,
            ..7.0 => Class::Leaper,
            ..10.5 => Class::Medium,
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
                _ => (reach * (50.0 + 1.3 * reach)) as i32,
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
