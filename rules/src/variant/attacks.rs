//! What a variant's pieces do on a board, which need not be a legal position.

use super::Variant;
use super::reach::Targets;
use crate::board::{Board, Kind, Move, Piece, Side, Square, Squares};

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
        let on_file = board.occupied() & Squares::file(square.file());
        on_file.sorted().filter_map(|square| board.get(square)).filter(|piece| !self.type_of(piece.kind).relays)
    }

    /// The targets of the piece on `from`, were `occupied` the only squares in its way.
    #[inline(always)]
    pub(crate) fn targets(&self, board: &Board, piece: Piece, from: Square, occupied: Squares) -> Targets {
        match self.0.reaches.lending_to(piece.kind) {
            Some(lending) => lending.targets(board, piece, from, occupied),
            None => self.reach(piece).targets(from, occupied),
        }
    }

    /// The pieces of `by` that attack `target`.
    #[inline]
    pub(crate) fn attackers(&self, board: &Board, target: Square, by: Side, occupied: Squares) -> Squares {
        let mut attackers = self.reach(Kind::PAWN.of(by)).threats(target) & board.pawns(by)
            | self.reach(Kind::KING.of(by)).threats(target) & board.all(Kind::KING, by);
        for from in board.officers(by) & self.0.reaches.any_threats(target) {
            let piece = board.kind_on(from).of(by);
            let mut attacks = false;
            match self.0.reaches.lending_to(piece.kind) {
                Some(lending) => {
                    lending.each_table(board, piece, from, |reach| attacks |= reach.attacks(from, target, occupied))
                }
                None => attacks = self.reach(piece).attacks(from, target, occupied),
            }
            if attacks {
                attackers |= from.bit();
            }
        }
        attackers
    }

    /// The pieces that check `side`'s king.
    pub(crate) fn checkers(&self, board: &Board, side: Side) -> Squares {
        match board.king(side) {
            Some(king) => self.attackers(board, king, !side, board.occupied()),
            None => Squares::NONE,
        }
    }
}
