//! Zobrist keys: a random number for each piece on each square, which add up to a hash of a board.

use super::{CELLS, Cell, Kind, Piece, Side};

const ON_THE_BOARD: usize = Kind::COUNT * 2 * CELLS;

static KEYS: [[[u64; CELLS]; 2]; Kind::COUNT] = {
    let (mut keys, mut index) = ([[[0; CELLS]; 2]; Kind::COUNT], 0);
    while index < ON_THE_BOARD {
        keys[index / CELLS / 2][index / CELLS % 2][index % CELLS] = scramble(index as u64 + 1);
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

pub(super) fn piece(piece: Piece, cell: Cell) -> u64 {
    KEYS[piece.kind.index()][piece.side][cell.index()]
}

pub(super) fn promoted(cell: Cell) -> u64 {
    scramble(1 << 20 | cell.index() as u64)
}

/// For the first such piece in a hand, the second, and so on.
pub(super) fn held(piece: Piece, number: u8) -> u64 {
    scramble(2 << 20 | (piece.kind.index() as u64) << 9 | (piece.side as u64) << 8 | u64::from(number))
}

pub(super) fn checks_left(side: Side, number: u8) -> u64 {
    scramble(3 << 20 | (side as u64) << 8 | u64::from(number))
}
