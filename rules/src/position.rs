//! A board with the side to move and its rights, and what a move does to it.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::square::{FILE_A, Squares, each};
use crate::{Board, Kind, Move, Piece, Side, Square, Variant};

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
    pub fn start(variant: &Variant) -> Position {
        let castling = variant.0.castlings.iter().flatten().fold(0, |set, castling| set | castling.rook.bit());
        Position { board: variant.start().clone(), side: Side::White, castling, en_passant: 0 }
    }

    /// The square of the piece that a legal move takes.
    pub(crate) fn victim(&self, m: Move) -> Option<Square> {
        if self.board.occupied() & m.to.bit() != 0 {
            Some(m.to)
        } else if self.board.kind_on(m.from) == Kind::PAWN && m.from.file() != m.to.file() {
            Some(Square::at(m.to.file(), m.from.rank()))
        } else {
            None
        }
    }

    /// The position after a legal move, with the other side to move.
    pub(crate) fn after(&self, variant: &Variant, m: Move) -> Position {
        let mut next = self.clone();
        let kind = self.board.kind_on(m.from);
        next.side = !self.side;
        next.en_passant = 0;
        next.castling &= !(m.from.bit() | m.to.bit());
        if kind == Kind::PAWN {
            if let Some(victim) = self.victim(m) {
                next.board.remove(victim);
            } else if m.from.rank().abs_diff(m.to.rank()) == 2 {
                next.en_passant = Square::at(m.from.file(), (m.from.rank() + m.to.rank()) / 2).bit();
            }
        } else if kind == Kind::KING {
            next.castling &= !self.board.side(self.side);
        }
        variant.lay(&mut next.board, kind.of(self.side), m);
        next
    }

    pub(crate) fn in_check(&self, variant: &Variant, side: Side) -> bool {
        variant.checkers(&self.board, side) != 0
    }

    /// Equal for positions that count as a repetition: en passant matters only where it can be played.
    pub(crate) fn repetition_key(&self, variant: &Variant) -> u64 {
        let mut hasher = DefaultHasher::new();
        for piece in variant.pieces() {
            Side::BOTH.map(|side| self.board.all(piece.kind, side)).hash(&mut hasher);
        }
        let playable = self.en_passant_captures(variant).fold(0, |set, m| set | m.to.bit());
        (self.side, self.castling, playable).hash(&mut hasher);
        hasher.finish()
    }
}

impl Variant {
    /// Moves `piece` on any board, and with a castling king its partner.
    pub(crate) fn lay(&self, board: &mut Board, piece: Piece, m: Move) {
        board.shift(m.from, m.to, m.promotion.unwrap_or(piece.kind).of(piece.side));
        if piece.kind == Kind::KING
            && let Some(castling) = self.castling(piece.side, m.from, m.to)
        {
            board.shift(castling.rook, castling.rook_landing(m.to), castling.partner.of(piece.side));
        }
    }

    /// The pieces whose moves a relay piece on `square` borrows.
    pub fn lenders(&self, board: &Board, square: Square) -> impl Iterator<Item = Piece> {
        let on_file = each(board.occupied() & FILE_A << square.file()).filter_map(|square| board.get(square));
        on_file.filter(|piece| !self.type_of(piece.kind).relays)
    }

    /// Where the piece on `from` could move and where it could capture, were `occupied` the only squares in its way.
    #[inline]
    pub(crate) fn targets(&self, board: &Board, piece: Piece, from: Square, occupied: Squares) -> (Squares, Squares) {
        let piece_type = self.type_of(piece.kind);
        let own = piece_type.reach[piece.side].targets(from, occupied);
        if !piece_type.relays {
            return own;
        }
        let lent = self.lenders(board, from).map(|lender| self.reach(lender).targets(from, occupied));
        lent.fold(own, |all, lent| (all.0 | lent.0, all.1 | lent.1))
    }

    /// The pieces of `by` that attack `target`.
    pub(crate) fn attackers(&self, board: &Board, target: Square, by: Side, occupied: Squares) -> Squares {
        let mut attackers = 0;
        for piece_type in self.pieces() {
            let (reach, pieces) = (&piece_type.reach[by], board.all(piece_type.kind, by));
            if piece_type.relays {
                let attacks =
                    |&from: &Square| self.targets(board, piece_type.kind.of(by), from, occupied).1 & target.bit() != 0;
                each(pieces).filter(attacks).for_each(|from| attackers |= from.bit());
            } else {
                let attacks = |&from: &Square| reach.attacks(from, target, occupied);
                each(pieces & reach.threats(target)).filter(attacks).for_each(|from| attackers |= from.bit());
            }
        }
        attackers
    }

    /// The pieces that check `side`'s king.
    pub(crate) fn checkers(&self, board: &Board, side: Side) -> Squares {
        board.king(side).map_or(0, |king| self.attackers(board, king, !side, board.occupied()))
    }
}
