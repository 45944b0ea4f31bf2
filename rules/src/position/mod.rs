//! A board with the side to move and its rights, and what a move does to it.

pub(crate) mod fen;
mod movegen;

use crate::board::{Board, Kind, Move, Side, Square, Squares, scramble};
use crate::variant::Variant;

/// A board with the side to move, and its rights to castle and to take en passant.
///
/// ```
/// use lagmail_rules::{Catalog, Position};
///
/// let chess = Catalog::built_in().variant("chess").unwrap();
/// assert_eq!(Position::start(&chess).perft(&chess, 3), 8902);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) side: Side,
    /// The squares of the pieces that may still castle with their king.
    pub(crate) castling: Squares,
    /// The squares on which `side` may take en passant; after a turn of several moves there can be several.
    pub(crate) en_passant: Squares,
}

impl Position {
    /// The variant's start, with White to move.
    pub fn start(variant: &Variant) -> Position {
        let castling = variant.0.castlings.iter().flatten().map(|castling| castling.rook).collect();
        Position { board: variant.start().clone(), side: Side::White, castling, en_passant: Squares::NONE }
    }

    /// The square of the piece that a legal move takes.
    pub(crate) fn victim(&self, m: Move) -> Option<Square> {
        if self.board.occupied().contains(m.to) {
            Some(m.to)
        } else if self.board.kind_on(m.from) == Kind::PAWN && m.from.file() != m.to.file() {
            Some(Square::at(m.to.file(), m.from.rank()))
        } else {
            None
        }
    }

    /// The position after a legal move, with the other side to move.
    #[inline]
    pub(crate) fn after(&self, variant: &Variant, m: Move) -> Position {
        let (mut next, us) = (self.clone(), self.side);
        let piece = self.board.kind_on(m.from).of(us);
        next.side = !us;
        next.en_passant = Squares::NONE;
        next.castling &= !(m.from.bit() | m.to.bit());
        if piece.kind == Kind::KING {
            next.castling &= !self.board.side(us);
            variant.lay(&mut next.board, piece, m);
            return next;
        }
        if piece.kind == Kind::PAWN {
            if m.from.rank().abs_diff(m.to.rank()) == 2 {
                next.en_passant = Square::at(m.from.file(), (m.from.rank() + m.to.rank()) / 2).bit();
            } else if m.from.file() != m.to.file() && !self.board.occupied().contains(m.to) {
                next.board.remove(Square::at(m.to.file(), m.from.rank()));
            }
        }
        next.board.lift(m.from, piece);
        next.board.put(m.to, m.promotion.unwrap_or(piece.kind).of(us));
        next
    }

    /// The same board with the other side to move.
    pub(crate) fn passed(&self) -> Position {
        Position { side: !self.side, en_passant: Squares::NONE, ..self.clone() }
    }

    pub(crate) fn in_check(&self, variant: &Variant, side: Side) -> bool {
        !variant.checkers(&self.board, side).is_empty()
    }

    /// Equal for positions that count as a repetition: en passant matters only where it can be played.
    pub(crate) fn repetition_key(&self, variant: &Variant) -> u64 {
        let playable: Squares = self.en_passant_captures(variant).iter().map(|m| m.to).collect();
        self.key_with(playable)
    }

    /// A hash that is quick to get. It is the repetition key, unless a pawn has just made a double step.
    pub(crate) fn key(&self) -> u64 {
        self.key_with(self.en_passant)
    }

    fn key_with(&self, en_passant: Squares) -> u64 {
        self.board.key() ^ scramble((self.castling | en_passant).folded() ^ 1 << 63) ^ [0, u64::MAX][self.side]
    }
}
