//! Reading and writing the first field of a FEN, and what can be wrong with any of its fields.

use std::fmt;

use super::{Board, CELLS, Cells, Kind, Piece, Reason, Side, Square};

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
    /// A side that starts without a king has one.
    #[error("{0} has no king in this variant")]
    Kingless(Side),
    /// A pawn stands where none can be.
    #[error("the pawn on {0} stands on a rank where no pawn can be")]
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
    /// This side is in check, and the variant allows none.
    #[error("{0} is in check, which this variant forbids")]
    ForbiddenCheck(Side),
    /// These pieces in hand do not fit the variant.
    #[error("the variant cannot have the pieces in hand {0:?}")]
    Hand(String),
    /// This count of checks does not fit the variant.
    #[error("the variant cannot have {0:?} checks left")]
    Checks(String),
    /// A counter is no number, or too large.
    #[error("the counter {0:?} is not a number up to {MAX_COUNTER}")]
    Counter(String),
    /// No game can start here, since it would be over.
    #[error("the game is already over in this position: {0}")]
    Over(Reason),
}

impl Board {
    /// Fills this empty board from the first field of a FEN.
    pub(crate) fn filled(mut self, text: &str, is_known: impl Fn(Kind) -> bool) -> Result<Board, FenError> {
        let (rows, hands) = match text.strip_suffix(']').and_then(|text| text.split_once('[')) {
            Some(parts) => parts,
            // Lichess writes the hands as one more rank.
            None if self.has_hands() && text.split('/').count() > usize::from(self.ranks()) => {
                text.rsplit_once('/').unwrap_or_default()
            }
            None => (text, ""),
        };
        let found = rows.split('/').count();
        if found != usize::from(self.ranks()) {
            return Err(FenError::Ranks { found, expected: self.ranks() });
        }
        for (rank, row) in (0..self.ranks()).rev().zip(rows.split('/')) {
            self.fill_rank(rank, row, &is_known)?;
        }
        for letter in hands.trim_matches('-').chars() {
            let may_be_held = |piece: &Piece| is_known(piece.kind) && piece.kind != self.king;
            let piece = Piece::from_letter(letter).filter(may_be_held);
            let piece = piece.filter(|_| self.has_hands() && hands.len() <= CELLS);
            self.add_to_hand(piece.ok_or_else(|| FenError::Hand(hands.to_owned()))?);
        }
        Ok(self)
    }

    fn fill_rank(&mut self, rank: u8, row: &str, is_known: impl Fn(Kind) -> bool) -> Result<(), FenError> {
        let files = self.files();
        let misfit = || FenError::Files { text: row.to_owned(), expected: files };
        let (mut file, mut gap, mut chars) = (0u8, 0u8, row.chars().peekable());
        while let Some(c) = chars.next() {
            if let Some(digit) = c.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit as u8);
                continue;
            }
            let piece = Piece::from_letter(c).filter(|piece| is_known(piece.kind));
            file = file.saturating_add(std::mem::take(&mut gap));
            if file >= files {
                return Err(misfit());
            }
            let cell = self.grid.at(file, rank);
            self.put(cell, piece.ok_or(FenError::Piece(c))?);
            if chars.next_if_eq(&'~').is_some() {
                self.mark_promoted(cell);
            }
            file += 1;
        }
        if file.saturating_add(gap) == files { Ok(()) } else { Err(misfit()) }
    }
}

/// Writes the first field of a FEN. In a game with drops, `~` marks a promoted piece and the hands follow in brackets.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, Cells::NONE)
    }
}

impl Board {
    /// As it displays, but with `*` for each square of `fog`.
    pub(crate) fn write(&self, f: &mut fmt::Formatter, fog: Cells) -> fmt::Result {
        let is_foggy = |square| fog.meets(self.grid.bit(square));
        let is_seen_empty = |square| self.get(square).is_none() && !is_foggy(square);
        for (index, row) in self.rows(Side::White).iter().enumerate() {
            if index > 0 {
                f.write_str("/")?;
            }
            for run in row.chunk_by(|&a, &b| is_seen_empty(a) && is_seen_empty(b)) {
                let is_promoted = self.grid.cell(run[0]).is_some_and(|cell| self.is_promoted(cell));
                match self.get(run[0]) {
                    Some(piece) => write!(f, "{}{}", piece.letter(), if is_promoted { "~" } else { "" })?,
                    None if is_foggy(run[0]) => f.write_str("*")?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        if !self.has_hands() {
            return Ok(());
        }
        let mut held = String::new();
        for side in Side::BOTH {
            for (kind, count) in self.hand(side) {
                held.extend(std::iter::repeat_n(kind.of(side).letter(), count.into()));
            }
        }
        write!(f, "[{held}]")
    }
}
