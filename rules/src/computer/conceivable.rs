//! The steps that could be legal, whatever is hidden.

use std::collections::BTreeSet;

use crate::board::{Kind, Move, Squares, Step};
use crate::play::{Due, View};

/// Every step of the kind due that some true position could make legal.
pub(super) fn conceivable_steps(view: &View) -> BTreeSet<Step> {
    let (variant, side, board) = (&view.rules.variant, view.side, view.board());
    let promotions = variant.promotions();
    let mut steps = BTreeSet::new();
    match view.due {
        None => {}
        Some(Due::Promotion(_)) => steps.extend(promotions.iter().copied().map(Step::Promote)),
        Some(Due::Push) => {
            let pushes =
                variant.0.squares.iter().filter_map(|from| Some(Move::new(from, from.offset(0, -side.forward())?)));
            steps.extend(pushes.filter(|push| board.holds(push.to)).map(Step::Push));
        }
        Some(Due::Move { .. }) => {
            for from in board.side(side) {
                let own = variant.type_of(board.kind_on(from));
                let mut targets = variant.reach(own.kind.of(side)).targets(from, Squares::NONE).all();
                if own.relays {
                    for borrowed in variant.0.reaches.all() {
                        targets |= borrowed.targets(from, Squares::NONE).all();
                    }
                }
                if own.kind == Kind::PAWN {
                    targets |=
                        from.offset(0, 2 * side.forward()).map_or(Squares::NONE, |to| to.bit() & variant.0.squares);
                } else if own.kind == Kind::KING {
                    for castling in variant.castlings(side) {
                        targets |= castling.landings.iter().copied().collect();
                    }
                }
                for to in targets {
                    if own.kind == Kind::PAWN && to.rank() == board.first_rank(!side) {
                        steps.extend(
                            promotions.iter().map(|&kind| Step::Move(Move { from, to, promotion: Some(kind) })),
                        );
                    } else {
                        steps.insert(Step::Move(Move::new(from, to)));
                    }
                }
            }
        }
    }
    steps
}
