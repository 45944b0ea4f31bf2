//! Whether the pieces on the board could still win the game.

use super::Position;
use crate::board::{Board, Cell, Cells, Kind, Side};
use crate::variant::{Stalemate, Variant};

/// Neither side can win, whatever is played.
pub(crate) fn is_dead(variant: &Variant, board: &Board) -> bool {
    if !board.all_pawns().is_empty() || board.has_hands() {
        return false;
    }
    if !variant.0.goals.are_those_of_chess() {
        return Side::BOTH.into_iter().all(|side| cannot_win(variant, board, side));
    }
    let officers = board.officers(Side::White) | board.officers(Side::Black);
    if !officers.has_several() {
        return officers.iter().all(|cell| !mates_alone(variant, board.kind_on(cell)));
    }
    is_orthodox(variant, board)
        && letters(board, officers).chars().all(|letter| letter == 'B')
        && share_a_colour(board, officers)
}

/// `side` cannot win even with the other's help, as far as that is known.
pub(crate) fn cannot_win(variant: &Variant, board: &Board, side: Side) -> bool {
    let goals = &variant.0.goals;
    let [own, others] = [side, !side].map(|side| board.side(side) & !board.kings(side));
    if !goals.squares[side].is_empty() || board.has_hands() {
        return false;
    }
    if !goals.is_royal[!side] {
        return goals.stalemate != Stalemate::Loss && can_never_meet(variant, board);
    }
    if goals.stalemate != Stalemate::Draw && !goals.bare_king_loses {
        return (own | others).is_empty();
    }
    if own.is_empty() {
        return goals.vital[!side].is_empty();
    }
    if goals.counts_checks || goals.bare_king_loses || !goals.vital[!side].is_empty() || own.meets(board.all_pawns()) {
        return false;
    }
    if others.is_empty() && !own.has_several() {
        return own.iter().all(|cell| !mates_alone(variant, board.kind_on(cell)));
    }
    if !is_orthodox(variant, board) {
        return false;
    }
    let (own_letters, other_letters) = (letters(board, own), letters(board, others));
    let are_bishops = |letters: &str| letters.chars().all(|letter| letter == 'B');
    if goals.has_explosions {
        // Any piece that can be taken beside its king may blow it up.
        let bishops_never_meet =
            are_bishops(&own_letters) && are_bishops(&other_letters) && are_apart(board, own, others);
        return if others.is_empty() { own_letters == "NN" } else { bishops_never_meet };
    }
    if own_letters == "N" {
        // A knight mates a king that its own pieces hem in, but a queen next to it could always take the knight.
        return other_letters.chars().all(|letter| letter == 'Q');
    }
    let bishops = (own | others).iter().filter(|&cell| board.kind_on(cell).letter() == 'B').collect();
    are_bishops(&own_letters) && share_a_colour(board, bishops) && !other_letters.contains(['P', 'N'])
}

fn letters(board: &Board, cells: Cells) -> String {
    cells.iter().map(|cell| board.kind_on(cell).letter()).collect()
}

fn is_orthodox(variant: &Variant, board: &Board) -> bool {
    variant.king() == Kind::KING && board.occupied().iter().all(|cell| variant.type_of(board.kind_on(cell)).orthodox)
}

fn share_a_colour(board: &Board, cells: Cells) -> bool {
    let first = cells.first().map(|cell| board.grid.colour(cell));
    cells.iter().all(|cell| Some(board.grid.colour(cell)) == first)
}

/// One set stands on light squares, and the other on dark ones.
fn are_apart(board: &Board, one: Cells, other: Cells) -> bool {
    share_a_colour(board, one) && share_a_colour(board, other) && !share_a_colour(board, one | other)
}

fn can_never_meet(variant: &Variant, board: &Board) -> bool {
    let is_bound =
        |cell: Cell| board.kind_on(cell) != Kind::PAWN && variant.type_of(board.kind_on(cell)).is_colour_bound();
    board.occupied().iter().all(is_bound) && are_apart(board, board.side(Side::White), board.side(Side::Black))
}

/// Whether there is a position in which that piece and its king have mated a bare king.
pub(crate) fn mates_alone(variant: &Variant, kind: Kind) -> bool {
    *variant.type_of(kind).mates_alone.get_or_init(|| {
        let winner = if variant.0.goals.is_royal[Side::Black] { Side::White } else { Side::Black };
        variant.grid().cells.iter().any(|prey| mates_on(variant, kind, winner, prey))
    })
}

fn mates_on(variant: &Variant, kind: Kind, winner: Side, prey: Cell) -> bool {
    let reach = variant.reach(kind.of(winner));
    let checks = if variant.type_of(kind).relays { variant.0.reaches.any_threats(prey) } else { reach.threats(prey) };
    for checker in checks {
        let mut position = Position::without_rights(Board::empty(variant.grid(), variant.king()), !winner);
        position.board.put(prey, variant.king().of(!winner));
        position.board.put(checker, kind.of(winner));
        if !variant.0.goals.is_royal[winner] {
            if is_mate(variant, &position) {
                return true;
            }
            continue;
        }
        for helper in variant.grid().cells & !position.board.occupied() {
            position.board.put(helper, variant.king().of(winner));
            if is_mate(variant, &position) && !position.in_check(variant, winner) {
                return true;
            }
            position.board.remove(helper);
        }
    }
    false
}

fn is_mate(variant: &Variant, position: &Position) -> bool {
    let mut escapes = 0;
    position.safe_moves(variant, Cells::ALL, &mut escapes);
    escapes == 0 && position.in_check(variant, position.side)
}
