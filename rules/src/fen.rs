//! Reading positions in Forsyth-Edwards Notation, and refusing those that cannot arise.

use crate::{Board, Kind, Piece, PieceType, Position, Side, Square, Variant};

/// Keeps the length of a progressive turn, and all arithmetic on the counters, in bounds.
const MAX_COUNTER: u32 = 9999;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("a FEN has 4 to 6 fields (board, side, castling, en passant, two counters), but this has {0}")]
    Fields(usize),
    #[error("the board has {found} ranks, but the variant has {expected}")]
    Ranks { found: usize, expected: u8 },
    #[error("the rank {text:?} does not have the variant's {expected} files")]
    Files { text: String, expected: u8 },
    #[error("{0:?} is not a piece of this variant")]
    Piece(char),
    #[error("the side to move is \"w\" or \"b\", not {0:?}")]
    Side(String),
    #[error("{side} needs exactly one king, but has {count}")]
    Kings { side: Side, count: u32 },
    #[error("the pawn on {0} stands on a first or last rank")]
    Pawn(Square),
    #[error("the castling right {0:?} is false: the king and its partner must stand on their first squares")]
    Castling(char),
    #[error("the en passant square {0:?} is false: no pawn can just have crossed it")]
    EnPassant(String),
    #[error("{0} is in check but is not the side to move")]
    Check(Side),
    #[error("the counter {0:?} is not a number up to {MAX_COUNTER}")]
    Counter(String),
    #[error("the game is already over in this position: {0}")]
    Over(crate::Reason),
}

pub(crate) struct Fen {
    pub position: Position,
    pub quiet_turns: u32,
    pub move_number: u32,
}

impl Position {
    pub fn from_fen(variant: &Variant, text: &str) -> Result<Position, FenError> {
        Ok(parse(variant, text)?.position)
    }

    fn validate(&self, variant: &Variant) -> Result<(), FenError> {
        let board = &self.board;
        for side in Side::BOTH {
            let count = board.all(Kind::KING, side).count_ones();
            if count != 1 {
                return Err(FenError::Kings { side, count });
            }
        }
        let on_edge = |square: Square| square.rank() == 0 || square.rank() == board.ranks() - 1;
        if let Some((square, _)) = board.pieces().find(|&(square, piece)| piece.kind == Kind::PAWN && on_edge(square)) {
            return Err(FenError::Pawn(square));
        }
        if self.in_check(variant, !self.side) {
            return Err(FenError::Check(!self.side));
        }
        Ok(())
    }
}

/// The FEN of a variant's start.
pub(crate) fn start(variant: &Variant) -> String {
    let rights: String = castling_rights(variant).map(|(letter, ..)| letter).collect();
    format!("{} w {} - 0 1", variant.start(), if rights.is_empty() { "-" } else { &rights })
}

fn castling_rights(variant: &Variant) -> impl Iterator<Item = (char, Side, &crate::variant::Castling)> {
    Side::BOTH.into_iter().flat_map(|side| {
        let letter = move |short| [['Q', 'q'], ['K', 'k']][usize::from(short)][side];
        variant.0.castlings[side].iter().map(move |castling| (letter(castling.is_short()), side, castling))
    })
}

pub(crate) fn parse(variant: &Variant, text: &str) -> Result<Fen, FenError> {
    let fields: Vec<&str> = text.split_whitespace().collect();
    let &[board, side, rights, en_passant, ref counters @ ..] = &fields[..] else {
        return Err(FenError::Fields(fields.len()));
    };
    if counters.len() > 2 {
        return Err(FenError::Fields(fields.len()));
    }
    let board = placement(board, variant.start().files(), variant.start().ranks(), variant.pieces())?;
    let side = match side {
        "w" => Side::White,
        "b" => Side::Black,
        other => return Err(FenError::Side(other.to_owned())),
    };
    let mut position = Position { board, side, castling: 0, en_passant: 0 };
    position.validate(variant)?;
    for letter in rights.chars().filter(|_| rights != "-") {
        let stands = |square, kind: Kind, side| position.board.get(square) == Some(kind.of(side));
        let right = castling_rights(variant).find(|&(right, side, castling)| {
            right == letter && stands(castling.king, Kind::KING, side) && stands(castling.rook, castling.partner, side)
        });
        position.castling |= right.ok_or(FenError::Castling(letter))?.2.rook.bit();
    }
    if en_passant != "-" {
        let square = Square::try_from(en_passant.to_owned()).ok().filter(|&s| was_just_crossed(variant, &position, s));
        position.en_passant = square.ok_or_else(|| FenError::EnPassant(en_passant.to_owned()))?.bit();
    }
    let counter = |index: usize, default| match counters.get(index) {
        None => Ok(default),
        Some(&text) => {
            text.parse().ok().filter(|&n| n <= MAX_COUNTER).ok_or_else(|| FenError::Counter(text.to_owned()))
        }
    };
    Ok(Fen { position, quiet_turns: counter(0, 0)?, move_number: counter(1, 1)?.max(1) })
}

fn was_just_crossed(variant: &Variant, position: &Position, square: Square) -> bool {
    let (board, mover) = (&position.board, !position.side);
    let along = |steps: i8| square.offset(0, steps * mover.forward()).map(|square| board.get(square));
    variant.0.definition.double_step
        && square.rank().abs_diff(board.first_rank(mover)) == 2
        && [along(-1), along(0), along(1)] == [Some(None), Some(None), Some(Some(Kind::PAWN.of(mover)))]
}

pub(crate) fn placement(text: &str, files: u8, ranks: u8, pieces: &[PieceType]) -> Result<Board, FenError> {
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
            let piece = Piece::from_letter(c).filter(|piece| pieces.iter().any(|known| known.kind == piece.kind));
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
