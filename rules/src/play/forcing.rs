//! Making a guessed position follow what is known to have happened, although no legal move does that in it.

use fastrand::Rng;

use super::knowledge::lay_step;
use super::{Judged, PlayState, Rules, SeenTurn, lay_push};
use crate::board::{Board, Cell, Cells, Grid, Kind, MoveKind, Side, Step};
use crate::variant::Variant;

/// Does what the umpire called, with any pieces and whether or not they can.
pub(super) fn force_turn(rules: &Rules, before: &PlayState, seen: &SeenTurn, rng: &mut Rng) -> PlayState {
    let (mut state, them, variant) = (before.clone(), seen.turn.side, &rules.variant);
    let (board, grid) = (&mut state.position.board, variant.grid());
    let mut blast = Cells::NONE;
    for cell in seen.calls.captures.iter().filter_map(|&square| grid.cell(square)) {
        if is_indispensable(variant, board, cell) {
            continue;
        }
        if blast.contains(cell) {
            board.remove(cell);
            continue;
        }
        let may_take = |from: &Cell| match board.kind_on(*from) {
            Kind::PAWN => is_pawn_rank(grid, cell) && grid.file(*from).abs_diff(grid.file(cell)) <= 1,
            _ => !variant.0.goals.has_explosions || !is_indispensable(variant, board, *from),
        };
        let takers: Vec<Cell> = board.side(them).iter().filter(may_take).collect();
        board.add_to_hand(board.captured_as(cell).of(them));
        match rng.choice(takers) {
            Some(from) => board.shift(from, cell, board.kind_on(from).of(them)),
            None => board.remove(cell),
        }
        if variant.0.goals.has_explosions {
            board.remove(cell);
            blast = grid.with_neighbours(cell.bit());
        }
    }
    if let Some(Step::Push(push)) = seen.push() {
        make_room(board, grid.bit(push.to), them);
        lay_push(board, push, !them);
    }
    end_turn_of(rules, &mut state, them);
    state
}

/// The piece on `cell` is a king without which the game would be over.
pub(super) fn is_indispensable(variant: &Variant, board: &Board, cell: Cell) -> bool {
    variant.0.goals.is_king_vital && board.at(cell).is_some_and(|piece| piece.kind == variant.king())
}

pub(super) fn end_turn_of(rules: &Rules, state: &mut PlayState, side: Side) {
    drop_lost_castlings(rules, state);
    if state.mover() == side {
        state.end_turn(rules);
    }
    state.restart(state.due);
}

pub(super) fn drop_lost_castlings(rules: &Rules, state: &mut PlayState) {
    let (board, mut in_place) = (&state.position.board, Cells::NONE);
    for side in Side::BOTH {
        for wing in rules.variant.0.wings[side].iter().flatten() {
            let rank = board.grid.on_rank(board.grid.rank(wing.king));
            let [king, rook] =
                [wing.king, wing.rook].map(|cell| if rules.variant.is_shuffled() { rank } else { cell.bit() });
            in_place |= king & board.kings(side) | rook & board.all(wing.partner, side);
        }
    }
    state.position.forfeit_castlings(!in_place);
}

/// Does what the player did, whatever stands in the way. With an umpire, it takes as many pieces as were called.
pub(super) fn force_step(rules: &Rules, state: &mut PlayState, us: Side, judged: &Judged) {
    let (variant, board, grid) = (&rules.variant, &mut state.position.board, rules.variant.grid());
    if let Step::Push(push) = judged.step {
        if let (Some(from), Some(to)) = (grid.cell(push.from), grid.cell(push.to))
            && let Some(pawn) = board.pawns(!us).iter().min_by_key(|&pawn| steps_between(grid, pawn, from))
            && !board.side(us).contains(to)
        {
            board.remove(pawn);
            make_room(board, to.bit(), !us);
            board.put(to, Kind::PAWN.of(!us));
        }
    } else {
        if let Some(m) = variant.move_of(judged.piece.unwrap_or(Kind::PAWN).of(us), judged.step) {
            let called: Cells = judged.calls.captures.iter().filter_map(|&square| grid.cell(square)).collect();
            for cell in called & !board.side(us) {
                take_nearest(variant, board, cell, !us);
            }
            let mut trodden = m.from.bit() | called;
            if rules.umpire || is_indispensable(variant, board, m.to) {
                trodden |= m.to.bit();
            }
            if matches!(m.kind, MoveKind::Castling { .. }) {
                trodden |= m.to.bit() | grid.beside(m.to.bit());
            }
            make_room(board, trodden, !us);
        }
        lay_step(rules, board, us, judged);
    }
    state.position.castling = Cells::NONE;
    state.position.en_passant = Cells::NONE;
}

pub(super) fn is_pawn_rank(grid: &Grid, cell: Cell) -> bool {
    (1..grid.ranks - 1).contains(&grid.rank(cell))
}

/// Files count more than ranks, since a pawn seldom leaves its own.
fn steps_between(grid: &Grid, a: Cell, b: Cell) -> u8 {
    3 * grid.file(a).abs_diff(grid.file(b)) + grid.rank(a).abs_diff(grid.rank(b))
}

/// Moves each piece of `owner`'s on `cells` to the nearest other free square on which a pawn could stand.
fn make_room(board: &mut Board, cells: Cells, owner: Side) {
    let grid = board.grid;
    for from in cells & board.side(owner) {
        let free = (grid.cells & !board.occupied() & !cells).iter().filter(|&to| is_pawn_rank(grid, to));
        if let Some(to) = free.min_by_key(|&to| steps_between(grid, from, to)) {
            board.shift(from, to, board.kind_on(from).of(owner));
        }
    }
}

fn take_nearest(variant: &Variant, board: &mut Board, cell: Cell, owner: Side) {
    let men = board.side(owner).iter().filter(|&man| !is_indispensable(variant, board, man));
    if let Some(victim) = men.min_by_key(|&man| steps_between(board.grid, cell, man)) {
        board.remove(victim);
    }
}
