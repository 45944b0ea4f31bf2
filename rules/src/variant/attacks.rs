//! What a variant's pieces attack on a board, which need not be a legal position.

use super::Variant;
use super::reach::Targets;
use crate::board::{Board, Cell, Cells, Kind, Piece, Side, Square};

impl Variant {
    /// The pieces whose moves a relay piece on `square` borrows.
    pub fn lenders(&self, board: &Board, square: Square) -> impl Iterator<Item = Piece> {
        let on_file = board.occupied() & board.grid.on_file(square.file());
        on_file.iter().filter_map(|cell| board.at(cell)).filter(|piece| !self.type_of(piece.kind).relays)
    }

    /// The targets of the piece on `from`, were `occupied` the only squares in its way.
    #[inline(always)]
    pub(crate) fn targets(&self, board: &Board, piece: Piece, from: Cell, occupied: Cells) -> Targets {
        match self.0.reaches.lending_to(piece.kind) {
            Some(lending) => lending.targets(board, piece, from, occupied),
            None => self.reach(piece).targets(from, occupied),
        }
    }

    /// The squares that `side`'s pawns attack.
    #[inline(always)]
    pub(crate) fn pawn_attacks(&self, board: &Board, side: Side) -> Cells {
        self.pawns(side).attacks(board.pawns(side))
    }

    /// The pieces of `by` that attack `target`.
    #[inline]
    pub(crate) fn attackers(&self, board: &Board, target: Cell, by: Side, occupied: Cells) -> Cells {
        let mut attackers = self.reach(Kind::PAWN.of(by)).threats(target) & board.pawns(by);
        for from in board.side(by) & !board.all_pawns() & self.0.reaches.any_threats(target) {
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

    /// `side`'s king, if it is royal.
    #[inline(always)]
    pub(crate) fn royal(&self, board: &Board, side: Side) -> Option<Cell> {
        if self.0.goals.is_royal[side] { board.king(side) } else { None }
    }

    /// The pieces that check `side`'s king.
    pub(crate) fn checkers(&self, board: &Board, side: Side) -> Cells {
        match self.royal(board, side) {
            Some(king) if !self.is_shielded(board, king, side) => self.attackers(board, king, !side, board.occupied()),
            _ => Cells::NONE,
        }
    }

    /// With explosions, nobody can take a king that stands beside their own, nor play on without their own.
    #[inline(always)]
    pub(crate) fn is_shielded(&self, board: &Board, king: Cell, side: Side) -> bool {
        let goals = &self.0.goals;
        goals.has_explosions
            && goals.is_royal[!side]
            && board.king(!side).is_none_or(|other| board.grid.distance(king, other) == 1)
    }

    /// What a capture on `centre` blows up besides the two pieces that meet.
    pub(crate) fn blast(&self, board: &Board, centre: Cell) -> Cells {
        if !self.0.goals.has_explosions {
            return Cells::NONE;
        }
        board.grid.with_neighbours(centre.bit()) & board.occupied() & !board.all_pawns() & !centre.bit()
    }
}
