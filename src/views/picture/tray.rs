//! What lies beside the board: each side's hand and count of checks, in a row at its own edge.

use lagmail_rules::{Board, Piece, Side};

#[derive(Clone, Copy)]
pub(super) enum Item {
    /// So many of that piece.
    Held(Piece, u8),
    ChecksLeft(u8),
}

pub(super) fn has_trays(board: &Board) -> bool {
    board.has_hands() || board.checks_left(Side::White).is_some()
}

/// Each item with its distance from the board's left edge, in squares. A full tray overlaps them.
pub(super) fn items(board: &Board, side: Side) -> Vec<(f32, Item)> {
    let held = board.hand(side).map(|(kind, count)| Item::Held(kind.of(side), count));
    let items: Vec<Item> = board.checks_left(side).map(Item::ChecksLeft).into_iter().chain(held).collect();
    let pitch = (f32::from(board.files() - 1) / items.len().saturating_sub(1).max(1) as f32).min(1.0);
    items.into_iter().enumerate().map(|(place, item)| (pitch * place as f32, item)).collect()
}
