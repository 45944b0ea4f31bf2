//! The steps that could be legal, whatever is hidden.

use std::collections::BTreeSet;

use crate::board::{Board, Cell, FromTo, Kind, Move, Side, Step};
use crate::play::{Due, View};
use crate::variant::Variant;

/// Every step of the kind due that some true position could make legal.
pub(super) fn conceivable_steps(view: &View) -> BTreeSet<Step> {
    let (variant, side, board) = (&view.rules.variant, view.side, view.board());
    let mut steps = BTreeSet::new();
    match view.due {
        None => {}
        Some(Due::Promotion(_)) => steps.extend(variant.promotions(side).iter().copied().map(Step::Promote)),
        Some(Due::Push) => {
            for from in board.grid.squares(!board.grid.on_last_rank(!side)) {
                steps.extend(from.offset(0, -side.forward()).map(|to| Step::Push(FromTo::new(from, to))));
            }
        }
        Some(Due::Move { .. }) => {
            let mut moves = Vec::new();
            for from in board.side(side) {
                add_moves_from(variant, &board, side, from, &mut moves);
            }
            for piece in variant.pieces().iter().filter(|piece| board.has_hands() && !piece.is_royal) {
                moves.extend(board.grid.cells.iter().map(|to| Move::drop(piece.kind, to)));
            }
            steps.extend(moves.into_iter().map(|m| variant.step(side, m)));
            steps.extend(view.castlings().into_iter().flat_map(|castling| castling.steps));
        }
    }
    steps
}

fn add_moves_from(variant: &Variant, board: &Board, side: Side, from: Cell, moves: &mut Vec<Move>) {
    let (own, pawns) = (variant.type_of(board.kind_on(from)), variant.pawns(side));
    let mut targets = variant.reach(own.kind.of(side)).scope(from);
    for borrowed in variant.0.reaches.all().filter(|_| own.relays) {
        targets |= borrowed.scope(from);
    }
    if own.kind == Kind::PAWN {
        targets |= pawns.long_steps(from).into_iter().map(|(to, _)| to).collect();
        for to in targets & pawns.zone {
            moves.extend(pawns.promotions.iter().map(|&kind| Move { promotion: Some(kind), ..Move::plain(from, to) }));
        }
        targets &= !pawns.last_stop;
    }
    moves.extend(targets.iter().map(|to| Move::plain(from, to)));
}
