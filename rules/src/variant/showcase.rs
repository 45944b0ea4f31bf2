//! A small position that shows how one piece moves.

use super::Variant;
use crate::board::{Board, Kind, Side, Square};

impl Variant {
    /// White's piece near the centre, and the squares that it can go to. A piece that captures otherwise than it moves
    /// gets pawns to take, and a relay piece one piece to borrow from.
    pub fn showcase(&self, kind: Kind) -> (Board, Vec<Square>) {
        let (files, ranks, piece) = (self.start().files(), self.start().ranks(), kind.of(Side::White));
        let (mut board, from) = (Board::empty(files, ranks), Square::at((files - 1) / 2, (ranks - 1) / 2));
        board.put(from, piece);
        let lenders = self.pieces().iter().filter(|lender| !lender.relays && lender.kind != Kind::PAWN);
        if self.type_of(kind).relays
            && let Some(lender) = lenders.max_by_key(|lender| lender.kind.letter() == 'N')
        {
            board.put(Square::at(from.file(), 0), lender.kind.of(Side::White));
        }
        let targets = self.targets(&board, piece, from, board.occupied());
        let reached = targets.all() & !board.occupied();
        for square in reached & !targets.quiet {
            board.put(square, Kind::PAWN.of(Side::Black));
        }
        (board, reached.sorted().collect())
    }
}
