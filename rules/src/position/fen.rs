//! Reading positions in Forsyth-Edwards Notation, and refusing those that cannot arise.

use super::Position;
use crate::board::{FenError, Kind, MAX_COUNTER, Side, Square, Squares, placement};
use crate::variant::{Castling, Variant};

pub(crate) struct Fen {
    pub position: Position,
    pub quiet_turns: u32,
    pub move_number: u32,
}

impl Position {
    /// Reads a FEN of 4 to 6 fields, in which runs of empty squares may have two digits.
    pub fn from_fen(variant: &Variant, text: &str) -> Result<Position, FenError> {
        Ok(parse(variant, text)?.position)
    }

    fn validate(&self, variant: &Variant) -> Result<(), FenError> {
        let board = &self.board;
        for side in Side::BOTH {
            let count = board.all(Kind::KING, side).len();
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

fn castling_rights(variant: &Variant) -> impl Iterator<Item = (char, Side, &Castling)> {
    Side::BOTH.into_iter().flat_map(|side| {
        let letter = move |short| [['Q', 'q'], ['K', 'k']][usize::from(short)][side];
        variant.castlings(side).iter().map(move |castling| (letter(castling.is_short()), side, castling))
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
    let board =
        placement(board, variant.start().files(), variant.start().ranks(), |kind| variant.piece(kind).is_some())?;
    let side = match side {
        "w" => Side::White,
        "b" => Side::Black,
        other => return Err(FenError::Side(other.to_owned())),
    };
    let mut position = Position { board, side, castling: Squares::NONE, en_passant: Squares::NONE };
    position.validate(variant)?;
    let rights = if rights == "-" { "" } else { rights };
    for letter in rights.chars() {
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
    variant.has_double_step()
        && square.rank().abs_diff(board.first_rank(mover)) == 2
        && [along(-1), along(0), along(1)] == [Some(None), Some(None), Some(Some(Kind::PAWN.of(mover)))]
}
