//! Making a guessed position follow what is known to have happened, although no legal move does that in it.

use fastrand::Rng;

use super::{Judged, PlayState, Rules, SeenTurn};
use crate::board::{Board, Kind, Side, Square, Squares, Step};
use crate::variant::Castling;

/// Does what the umpire called, with any pieces and whether or not they can.
pub(super) fn force_turn(rules: &Rules, before: &PlayState, seen: &SeenTurn, rng: &mut Rng) -> PlayState {
    let (mut state, them) = (before.clone(), seen.turn.side);
    for &square in &seen.calls.captures {
        let board = &mut state.position.board;
        if board.king(!them) == Some(square) {
            continue;
        }
        let may_take = |from: &Square| {
            board.kind_on(*from) != Kind::PAWN
                || is_pawn_rank(board.ranks(), square) && from.file().abs_diff(square.file()) <= 1
        };
        let takers: Vec<Square> = board.side(them).iter().filter(may_take).collect();
        match rng.choice(takers) {
            Some(from) => board.shift(from, square, board.kind_on(from).of(them)),
            None => board.remove(square),
        }
    }
    if let Some(Step::Push(push)) = seen.push() {
        make_room(&mut state.position.board, push.to, them);
        state.position.board.shift(push.from, push.to, Kind::PAWN.of(!them));
    }
    end_turn_of(rules, &mut state, them);
    state
}

pub(super) fn end_turn_of(rules: &Rules, state: &mut PlayState, side: Side) {
    drop_lost_castlings(rules, state);
    if state.mover() == side {
        state.end_turn(rules);
    }
    state.restart(state.due);
}

pub(super) fn drop_lost_castlings(rules: &Rules, state: &mut PlayState) {
    let position = &mut state.position;
    position.castling = position.castling.iter().filter(|&rook| may_castle(rules, &position.board, rook)).collect();
}

fn may_castle(rules: &Rules, board: &Board, rook: Square) -> bool {
    let is_in_place = |side: Side, castling: &Castling| {
        castling.rook == rook
            && board.king(side) == Some(castling.king)
            && board.get(rook) == Some(castling.partner.of(side))
    };
    Side::BOTH.into_iter().any(|side| rules.variant.castlings(side).iter().any(|castling| is_in_place(side, castling)))
}

/// Does what the player did, whatever stands in the way. With an umpire, it takes as many pieces as were called.
pub(super) fn force_step(rules: &Rules, state: &mut PlayState, us: Side, judged: &Judged) {
    let board = &mut state.position.board;
    match judged.step {
        Step::Move(m) => {
            for &called in &judged.calls.captures {
                take_nearest(board, called, !us);
            }
            if rules.umpire || board.king(!us) == Some(m.to) {
                make_room(board, m.to, !us);
            }
            make_room(board, m.from, !us);
            if judged.piece == Some(Kind::KING)
                && let Some(castling) = rules.variant.castling(us, m.from, m.to)
            {
                make_room(board, castling.rook_landing(m.to), !us);
            }
            rules.variant.lay(board, judged.piece.unwrap_or(Kind::PAWN).of(us), m);
        }
        Step::Push(push) => {
            let nearest = board.pawns(!us).iter().min_by_key(|&pawn| steps_between(pawn, push.from));
            if let Some(pawn) = nearest
                && !board.side(us).contains(push.to)
            {
                board.remove(pawn);
                make_room(board, push.to, !us);
                board.put(push.to, Kind::PAWN.of(!us));
            }
        }
        Step::Promote(kind) => {
            for pawn in board.pawns(us) & Squares::rank(board.first_rank(!us)) {
                board.put(pawn, kind.of(us));
            }
        }
    }
    state.position.castling = Squares::NONE;
    state.position.en_passant = Squares::NONE;
}

pub(super) fn is_pawn_rank(ranks: u8, square: Square) -> bool {
    (1..ranks - 1).contains(&square.rank())
}

/// Files count more than ranks, since a pawn seldom leaves its own.
fn steps_between(a: Square, b: Square) -> u8 {
    3 * a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank())
}

/// Moves a piece of `owner`'s from `square` to the nearest free one on which a pawn could stand.
fn make_room(board: &mut Board, square: Square, owner: Side) {
    let Some(piece) = board.get(square).filter(|piece| piece.side == owner) else { return };
    let is_free = |to: &Square| board.holds(*to) && is_pawn_rank(board.ranks(), *to);
    if let Some(to) = (!board.occupied()).iter().filter(is_free).min_by_key(|&to| steps_between(square, to)) {
        board.shift(square, to, piece);
    }
}

fn take_nearest(board: &mut Board, square: Square, owner: Side) {
    let men = board.pawns(owner) | board.officers(owner);
    if let Some(victim) = men.iter().min_by_key(|&man| steps_between(square, man)) {
        board.remove(victim);
    }
}
