//! Scores, in centipawns for the side to move, and the window that a search looks through.

use crate::board::{Ending, Side};

/// A mate scores this, less one for each ply until it.
pub(super) const MATE: i32 = 30_000;
/// A score beyond this is a mate.
pub(super) const MATE_BOUND: i32 = MATE - LONGEST_MATE;
/// In plies.
pub(super) const LONGEST_MATE: i32 = 200;
pub(super) const INFINITE: i32 = 32_000;
pub(super) const MAX_PLY: usize = 60;

/// The search has used all its nodes.
pub(super) struct Spent;

pub(super) type Searched = Result<i32, Spent>;

/// Alpha and beta, and how far the search is from its root.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
    pub ply: usize,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITE, beta: INFINITE, ply: 1 };

    /// The window of the other side, one ply on.
    pub fn next(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1 }
    }

    /// The null window, which only asks whether alpha is beaten.
    pub fn null(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }

    /// The score of the side to move, in a game that ends at this ply.
    pub fn ended(self, ending: Ending, mover: Side) -> i32 {
        match ending.winner {
            Some(winner) if winner == mover => -self.mated(),
            Some(_) => self.mated(),
            None => 0,
        }
    }

    /// The score of a side that is mated at this ply.
    pub fn mated(self) -> i32 {
        self.ply as i32 - MATE
    }
}
