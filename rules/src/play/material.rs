//! Whether the pieces on the board could still give mate.

use crate::board::{Board, Kind, Side};
use crate::variant::Variant;

/// Neither side can mate, whatever is played.
pub(crate) fn is_dead(variant: &Variant, board: &Board) -> bool {
    let harmless = |kind| kind == Kind::KING || variant.type_of(kind).cannot_mate;
    if board.occupied().len() <= 3 {
        return board.pieces().all(|(_, piece)| harmless(piece.kind));
    }
    let is_king_or_bishop = |kind| kind == Kind::KING || is_orthodox(variant, kind, 'B');
    board.pieces().all(|(_, piece)| is_king_or_bishop(piece.kind)) && bishops_share_a_colour(board)
}

/// `side` cannot mate even with the other's help. Among unorthodox pieces, only a bare king is known not to.
pub(super) fn cannot_mate(variant: &Variant, board: &Board, side: Side) -> bool {
    let army = |side: Side| -> String {
        let pieces = board.pieces().filter(|(_, piece)| piece.side == side && piece.kind != Kind::KING);
        pieces.map(|(_, piece)| piece.kind.letter()).collect()
    };
    let (own, other) = (army(side), army(!side));
    if own.is_empty() {
        return true;
    }
    if !board.pieces().all(|(_, piece)| variant.type_of(piece.kind).orthodox) {
        return false;
    }
    if own == "N" {
        // A knight mates a king that its own pieces hem in, but a queen next to it could always take the knight.
        return other.chars().all(|letter| letter == 'Q');
    }
    own.chars().all(|letter| letter == 'B') && bishops_share_a_colour(board) && !other.contains(['P', 'N'])
}

fn is_orthodox(variant: &Variant, kind: Kind, letter: char) -> bool {
    kind.letter() == letter && variant.type_of(kind).orthodox
}

fn bishops_share_a_colour(board: &Board) -> bool {
    let bishops = board.pieces().filter(|(_, piece)| piece.kind.letter() == 'B');
    let mut colours = bishops.map(|(square, _)| (square.file() + square.rank()) % 2);
    let first = colours.next();
    colours.all(|colour| Some(colour) == first)
}
