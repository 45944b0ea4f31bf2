//! A small position that shows how one piece moves.

use super::{Gait, Variant};
use crate::board::{Board, Kind, Side, Square};

impl Variant {
    /// White's piece near the centre, and the squares that it can go to. A piece that captures otherwise than it moves
    /// gets pawns to take, a relay piece one piece to borrow from, and a hopper or lame leaper some in its way.
    pub fn showcase(&self, kind: Kind) -> (Board, Vec<Square>) {
        let (grid, piece) = (self.grid(), kind.of(Side::White));
        let (mut board, from) = (Board::empty(grid, self.king()), grid.at((grid.files - 1) / 2, (grid.ranks - 1) / 2));
        board.put(from, piece);
        let lenders = self.pieces().iter().filter(|lender| !lender.relays && lender.kind != Kind::PAWN);
        if self.type_of(kind).relays
            && let Some(lender) = lenders.max_by_key(|lender| lender.kind.letter() == 'N')
        {
            board.put(grid.at(grid.file(from), 0), lender.kind.of(Side::White));
        }
        for stride in self.type_of(kind).strides.iter().filter(|stride| stride.forward > 0) {
            let hurdle = match stride.gait {
                Gait::Plain => None,
                Gait::Cannon | Gait::Grasshopper => grid.line(from, stride.right, stride.forward).nth(1),
                Gait::Lame => grid.offset(from, 0, 1),
            };
            if let Some(hurdle) = hurdle {
                board.put(hurdle, Kind::PAWN.of(Side::White));
            }
        }
        let targets = self.targets(&board, piece, from, board.occupied());
        for prey in grid.sorted(targets.captures & !targets.quiet & !board.occupied()) {
            if self.targets(&board, piece, from, board.occupied()).captures.contains(prey) {
                board.put(prey, Kind::PAWN.of(Side::Black));
            }
        }
        let targets = self.targets(&board, piece, from, board.occupied());
        let reached = targets.quiet & !board.occupied() | targets.captures & board.side(Side::Black);
        (board, grid.squares(reached))
    }
}
