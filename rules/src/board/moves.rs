//! A move as the engine knows it. A player only names its squares: that is a [`Step`](super::Step).

use super::{Cell, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    /// Of a drop, the same as `to`.
    pub from: Cell,
    /// In castling, where the king lands.
    pub to: Cell,
    pub promotion: Option<Kind>,
    pub kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum MoveKind {
    /// It takes whatever stands where it lands.
    Plain,
    /// A pawn's double step, or a longer one.
    LongStep,
    EnPassant {
        victim: Cell,
    },
    Castling {
        rook: Cell,
    },
    Drop(Kind),
}

impl Move {
    pub fn plain(from: Cell, to: Cell) -> Move {
        Move { from, to, promotion: None, kind: MoveKind::Plain }
    }

    pub fn drop(kind: Kind, to: Cell) -> Move {
        Move { from: to, to, promotion: None, kind: MoveKind::Drop(kind) }
    }

    /// The same try may take en passant in one position and plainly in another. This is equal for the two.
    pub fn as_tried(self) -> Move {
        match self.kind {
            MoveKind::LongStep | MoveKind::EnPassant { .. } => Move { kind: MoveKind::Plain, ..self },
            MoveKind::Plain | MoveKind::Castling { .. } | MoveKind::Drop(_) => self,
        }
    }
}
