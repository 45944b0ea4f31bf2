//! Zobrist keys: a random number for each piece on each square, which add up to a hash of a board.

use super::{Kind, Piece, Square};

static KEYS: [[[u64; 128]; 2]; Kind::COUNT] = {
    let (mut keys, mut index) = ([[[0; 128]; 2]; Kind::COUNT], 0);
    while index < Kind::COUNT * 256 {
        keys[index / 256][index / 128 % 2][index % 128] = scramble(index as u64 + 1);
        index += 1;
    }
    keys
};

/// Spreads a number over all 64 bits.
pub(crate) const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

pub(super) fn key(piece: Piece, square: Square) -> u64 {
    KEYS[piece.kind.index()][piece.side][square.index()]
}
