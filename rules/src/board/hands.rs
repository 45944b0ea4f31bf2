//! The pieces that each side has taken, and may drop.

use super::{Board, Cell, Kind, Piece, Side, keys};

impl Board {
    /// Whether its game has drops.
    pub fn has_hands(&self) -> bool {
        self.hands.is_some()
    }

    /// Each kind that `side` holds, with its number, in the order of their letters.
    pub fn hand(&self, side: Side) -> impl Iterator<Item = (Kind, u8)> {
        Kind::all().map(move |kind| (kind, self.held(kind.of(side)))).filter(|&(_, count)| count > 0)
    }

    pub(crate) fn give_hands(&mut self) {
        self.hands.get_or_insert([[0; Kind::COUNT]; 2]);
    }

    pub(crate) fn held(&self, piece: Piece) -> u8 {
        self.hands.as_ref().map_or(0, |hands| hands[piece.side][piece.kind.index()])
    }

    /// Does nothing on a board without hands.
    pub(crate) fn add_to_hand(&mut self, piece: Piece) {
        let Some(hands) = &mut self.hands else { return };
        let count = &mut hands[piece.side][piece.kind.index()];
        if let Some(more) = count.checked_add(1) {
            *count = more;
            self.key ^= keys::held(piece, more);
        }
    }

    /// A player may drop a piece that their view does not show in their hand.
    pub(crate) fn take_from_hand(&mut self, piece: Piece) {
        let count = self.held(piece);
        if let Some(hands) = &mut self.hands
            && count > 0
        {
            hands[piece.side][piece.kind.index()] -= 1;
            self.key ^= keys::held(piece, count);
        }
    }

    /// What the piece on `cell` is in its captor's hand.
    pub(crate) fn captured_as(&self, cell: Cell) -> Kind {
        if self.is_promoted(cell) { Kind::PAWN } else { self.kind_on(cell) }
    }

    pub(crate) fn is_promoted(&self, cell: Cell) -> bool {
        self.occupants[cell.index()].is_promoted()
    }

    /// Only a board with hands needs to know which pieces were pawns.
    pub(crate) fn mark_promoted(&mut self, cell: Cell) {
        if self.has_hands() && !self.is_promoted(cell) {
            self.occupants[cell.index()] = self.occupants[cell.index()].promoted();
            self.key ^= keys::promoted(cell);
        }
    }
}
