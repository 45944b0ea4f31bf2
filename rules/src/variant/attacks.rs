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
        on_file.iter().filter_map(|square| board.get(square)).filter(|piece| !self.type_of(piece.kind).relays)
    }

    /// The targets of the piece on `from`, were `occupied` the only squares in its way.
    #[inline(always)]
    pub(crate) fn targets(&self, board: &Board, piece: Piece, from: Square, occupied: Squares) -> Targets {
        let piece_type = self.type_of(piece.kind);
        let own = piece_type.reach[piece.side].targets(from, occupied);
        if piece_type.relays { self.with_borrowed(own, board, from, occupied) } else { own }
    }

    fn with_borrowed(&self, mut targets: Targets, board: &Board, from: Square, occupied: Squares) -> Targets {
        let mut lenders = board.occupied() & Squares::file(from.file());
        for &relay in &self.0.relays {
            lenders &= !(board.all(relay, Side::White) | board.all(relay, Side::Black));
        }
        for side in Side::BOTH {
            for square in lenders & board.side(side) {
                let lent = self.type_of(board.kind_on(square)).reach[side].targets(from, occupied);
                targets.quiet |= lent.quiet;
                targets.captures |= lent.captures;
            }
        }
        targets
    }

    /// The pieces of `by` that attack `target`.
    pub(crate) fn attackers(&self, board: &Board, target: Square, by: Side, occupied: Squares) -> Squares {
        let mut attackers = Squares::NONE;
        for piece_type in self.pieces() {
            let (reach, pieces) = (&piece_type.reach[by], board.all(piece_type.kind, by));
            if piece_type.relays {
                for from in pieces & self.0.any_threats[target.index()] {
                    if self.targets(board, piece_type.kind.of(by), from, occupied).captures.contains(target) {
                        attackers |= from.bit();
                    }
                }
            } else {
                for from in pieces & reach.threats(target) {
                    if reach.attacks(from, target, occupied) {
                        attackers |= from.bit();
                    }
                }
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
