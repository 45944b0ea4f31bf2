//! From a step as it is tried to the move that it stands for and back, and what that move does to any board.

use super::Variant;
use crate::board::{Board, Cell, FromTo, Kind, Move, MoveKind, Piece, Side, Step};

impl Variant {
    /// How a move of `side` is tried.
    pub(crate) fn step(&self, side: Side, m: Move) -> Step {
        let grid = self.grid();
        if let MoveKind::Castling { rook } = m.kind
            && let Some(wing) = self.wing(side, m.from, rook)
            && let Some(landing) = wing.landings.iter().find(|landing| landing.king == m.to)
        {
            return landing.step(grid, m.from, rook);
        }
        match m.kind {
            MoveKind::Drop(kind) => Step::Drop(kind, grid.square(m.to)),
            _ => Step::Move(FromTo { from: grid.square(m.from), to: grid.square(m.to), promotion: m.promotion }),
        }
    }

    /// The move that a step is if `piece` makes it, legal or not. Only a position can tell that it takes en passant.
    pub(crate) fn move_of(&self, piece: Piece, step: Step) -> Option<Move> {
        let [from, to] = step.squares()?.map(|square| self.grid().cell(square));
        let (from, to) = (from?, to?);
        let castling = |to: Cell, rook: Cell| Move { kind: MoveKind::Castling { rook }, ..Move::plain(from, to) };
        let promotion = match step {
            Step::Drop(kind, _) => return self.piece(kind).map(|_| Move::drop(kind, to)),
            Step::Castle(_) => {
                let mut landings = self.wing(piece.side, from, to)?.landings.iter();
                return landings.find(|landing| !landing.is_told_by_squares).map(|landing| castling(landing.king, to));
            }
            Step::Move(FromTo { promotion, .. }) => promotion,
            Step::Push(_) | Step::Promote(_) => return None,
        };
        if promotion.is_some_and(|kind| self.piece(kind).is_none()) {
            return None;
        }
        let mut m = Move { promotion, ..Move::plain(from, to) };
        if piece.kind == Kind::PAWN {
            let is_long = self.grid().distance(from, to) > 1
                && self.pawns(piece.side).long_steps(from).iter().any(|&(landing, _)| landing == to);
            m.kind = if is_long { MoveKind::LongStep } else { MoveKind::Plain };
        } else if piece.kind == self.king()
            && let Some(wing) = self.wing(piece.side, from, to).filter(|wing| wing.king == from)
            && wing.landings.iter().any(|landing| landing.king == to && landing.is_told_by_squares)
        {
            m = Move { promotion, ..castling(to, wing.rook) };
        }
        Some(m)
    }

    /// Shows `piece` making a move on any board. What it takes is gone, but fills no hand and sets off no blast.
    pub(crate) fn lay(&self, board: &mut Board, piece: Piece, m: Move) {
        match m.kind {
            MoveKind::Drop(kind) => {
                board.take_from_hand(kind.of(piece.side));
                return board.put(m.to, kind.of(piece.side));
            }
            MoveKind::Castling { rook } => return self.castle(board, piece, m, rook),
            MoveKind::EnPassant { victim } => board.remove(victim),
            MoveKind::Plain | MoveKind::LongStep => {}
        }
        board.shift(m.from, m.to, m.promotion.unwrap_or(piece.kind).of(piece.side));
        if m.promotion.is_some() {
            board.mark_promoted(m.to);
        }
    }

    fn castle(&self, board: &mut Board, king: Piece, m: Move, rook: Cell) {
        let Some(wing) = self.wing(king.side, m.from, rook) else { return };
        // Either may land where the other stood.
        board.remove_all(m.from.bit() | rook.bit());
        for landing in wing.landings.iter().filter(|landing| landing.king == m.to) {
            board.put(landing.king, king);
            board.put(landing.rook, wing.partner.of(king.side));
        }
    }
}
