//! Drawing a start at random, as in Chess960.

use fastrand::Rng;

use super::{DefinitionError, Variant};
use crate::board::{Board, Cell, Cells, Kind, Side};

/// White's pieces on its king's rank.
fn shuffled_cells(start: &Board) -> Cells {
    let rank = start.king(Side::White).map_or(Cells::NONE, |king| start.grid.on_rank(start.grid.rank(king)));
    rank & start.side(Side::White) & !start.all_pawns()
}

fn mirrored(board: &Board, cell: Cell) -> Cell {
    board.grid.at(board.grid.file(cell), board.grid.advance(Side::Black, cell))
}

pub(super) fn check(start: &Board) -> Result<(), DefinitionError> {
    let cells = shuffled_cells(start);
    let faces_its_like = |cell| start.at(mirrored(start, cell)) == Some(start.kind_on(cell).of(Side::Black));
    if cells.is_empty() || !cells.iter().all(faces_its_like) {
        return Err(DefinitionError::new("shuffle", "each piece on the king's rank must face its like in the start"));
    }
    Ok(())
}

impl Variant {
    /// Whether each game has a start of its own.
    pub fn is_shuffled(&self) -> bool {
        self.0.definition.shuffle
    }

    /// The start with the king's rank in a random order, and Black's opposite. `None` if that order is not allowed:
    /// pieces that are bound to a colour must stand on both as before, and the king between its partners.
    pub(crate) fn shuffle(&self, rng: &mut Rng) -> Option<Board> {
        let (start, cells) = (self.start(), shuffled_cells(self.start()));
        let mut kinds: Vec<Kind> = cells.iter().map(|cell| start.kind_on(cell)).collect();
        rng.shuffle(&mut kinds);
        let mut board = start.clone();
        for (cell, &kind) in cells.iter().zip(&kinds) {
            board.put(cell, kind.of(Side::White));
            board.put(mirrored(start, cell), kind.of(Side::Black));
        }
        let on_light = |board: &Board, kind| {
            (board.all(kind, Side::White) & cells).iter().filter(|&cell| board.grid.colour(cell) == 1).count()
        };
        let is_pair =
            |kind| self.type_of(kind).is_colour_bound() && (start.all(kind, Side::White) & cells).has_several();
        let keeps_colours = kinds.iter().all(|&kind| !is_pair(kind) || on_light(&board, kind) == on_light(start, kind));
        let can_castle = Side::BOTH.into_iter().all(|side| {
            let is_missing = |is_short| {
                self.0.wings[side][usize::from(is_short)].is_some()
                    && self.outer_partner(&board, side, is_short).is_none()
            };
            !is_missing(false) && !is_missing(true)
        });
        (keeps_colours && can_castle).then_some(board)
    }

    /// The partner that FEN's `K` or `Q` means: in a shuffled game, the outermost on that side of the king.
    pub(crate) fn outer_partner(&self, board: &Board, side: Side, is_short: bool) -> Option<Cell> {
        let wing = self.0.wings[side][usize::from(is_short)].as_ref()?;
        let partners = board.all(wing.partner, side);
        if !self.is_shuffled() {
            return (board.kings(side).contains(wing.king) && partners.contains(wing.rook)).then_some(wing.rook);
        }
        let rank = board.grid.on_rank(board.grid.rank(wing.king));
        let king = (board.kings(side) & rank).first()?;
        let on_that_side = (partners & rank).iter().filter(|&rook| (rook > king) == is_short);
        if is_short { on_that_side.max() } else { on_that_side.min() }
    }
}
