//! What a piece's definition says about its use.

use crate::variant::{PieceType, PieceWorth, Variant};

/// From so many moves on, a piece is of the medium class, and of the heavy one.
const MEDIUM_MOVES: f32 = 7.0;
const HEAVY_MOVES: f32 = 10.5;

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
        let PieceWorth { moves, reach, value } = variant.worth(piece);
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
            is_colour_bound: piece.is_colour_bound(),
            rides_files: piece.strides.iter().any(|stride| stride.right == 0 && stride.forward > 0 && stride.range > 3),
            value,
        }
    }
}
