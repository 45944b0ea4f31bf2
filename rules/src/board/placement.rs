//! Reading the first field of a FEN, and what can be wrong with any of its fields.

use super::{Board, Kind, Piece, Reason, Side, Square};

/// Keeps the length of a progressive turn, and all arithmetic on the counters, in bounds.
pub(crate) const MAX_COUNTER: u32 = 9999;

/// Why a FEN is refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It has this many fields, and not 4 to 6.
    #[error("a FEN has 4 to 6 fields (board, side, castling, en passant, two counters), but this has {0}")]
    Fields(usize),
    /// Its board has the wrong number of ranks.
    #[error("the board has {found} ranks, but the variant has {expected}")]
    Ranks {
        /// How many it has.
        found: usize,
        /// How many the variant has.
        expected: u8,
    },
    /// One rank has the wrong number of files.
    #[error("the rank {text:?} does not have the variant's {expected} files")]
    Files {
        /// That rank.
        text: String,
        /// How many files the variant has.
        expected: u8,
    },
    /// The variant has no piece with this letter.
    #[error("{0:?} is not a piece of this variant")]
    Piece(char),
    /// The second field names no side.
    #[error("the side to move is \"w\" or \"b\", not {0:?}")]
    Side(String),
    /// A side has no king, or several.
    #[error("{side} needs exactly one king, but has {count}")]
    Kings {
        /// That side.
        side: Side,
        /// How many it has.
        count: u32,
    },
    /// A pawn stands on a first or last rank.
    #[error("the pawn on {0} stands on a first or last rank")]
    Pawn(Square),
    /// This right to castle does not fit the board.
    #[error("the castling right {0:?} is false: the king and its partner must stand on their first squares")]
    Castling(char),
    /// No pawn can just have crossed this square.
    #[error("the en passant square {0:?} is false: no pawn can just have crossed it")]
    EnPassant(String),
    /// This side is in check, but not on turn.
    #[error("{0} is in check but is not the side to move")]
    Check(Side),
    /// A counter is no number, or too large.
    #[error("the counter {0:?} is not a number up to {MAX_COUNTER}")]
    Counter(String),
    /// No game can start here, since it would be over.
    #[error("the game is already over in this position: {0}")]
    Over(Reason),
}

pub(crate) fn placement(text: &str, files: u8, ranks: u8, is_known: impl Fn(Kind) -> bool) -> Result<Board, FenError> {
    let found = text.split('/').count();
    if found != usize::from(ranks) {
        return Err(FenError::Ranks { found, expected: ranks });
    }
    let mut board = Board::empty(files, ranks);
    for (rank, row) in (0..ranks).rev().zip(text.split('/')) {
        let misfit = || FenError::Files { text: row.to_owned(), expected: files };
        let (mut file, mut gap) = (0u8, 0u8);
        for c in row.chars() {
            if let Some(digit) = c.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit as u8);
                continue;
            }
            let piece = Piece::from_letter(c).filter(|piece| is_known(piece.kind));
            file = file.saturating_add(std::mem::take(&mut gap));
            if file >= files {
                return Err(misfit());
            }
            board.put(Square::at(file, rank), piece.ok_or(FenError::Piece(c))?);
            file += 1;
        }
        if file.saturating_add(gap) != files {
            return Err(misfit());
        }
    }
    Ok(board)
}
