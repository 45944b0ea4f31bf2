//! How hard the computer thinks, and how boldly it plays.

use crate::board::MAX_FILES;
use crate::play::{Lag, Rules, Series};

/// With nothing known, more thought brings little.
const MOST_NODES_IN_THE_DARK: u64 = 200_000;
/// The longer the lag, the less it knows of what the opponent has seen.
const GUILE_AT_LONG_LAGS: f32 = 0.85;
const MOST_WORLDS: usize = 600;
const MOVES_A_FILE: u64 = 4;

#[derive(Clone, Copy)]
pub(super) struct SearchBudget {
    pub nodes: u64,
    /// In plies, after the step itself.
    pub depth: i32,
    /// How much worse than the best a step may be and still be chosen, in [`super::worth::worth`].
    pub whim: f32,
    /// How far it counts on the opponent's being blind, from 0 to 1.
    pub guile: f32,
    /// It plays as if it led by so many centipawns more, since the better player should shun an even gamble.
    pub confidence: i32,
}

impl SearchBudget {
    pub const FOR_A_BEGINNER: SearchBudget =
        SearchBudget { nodes: 15_000, depth: 0, whim: 0.2, guile: 0.0, confidence: 0 };
    pub const FOR_A_CLUB_PLAYER: SearchBudget =
        SearchBudget { nodes: 60_000, depth: 2, whim: 0.06, guile: 0.4, confidence: 0 };
    pub const STRONGEST: SearchBudget =
        SearchBudget { nodes: 450_000, depth: 40, whim: 0.01, guile: 0.82, confidence: 250 };

    pub fn fitted_to(mut self, rules: &Rules) -> SearchBudget {
        if rules.lag == Lag::OPEN {
            self.confidence = 0;
        }
        if rules.lag != Lag::Turns(1) {
            self.guile *= GUILE_AT_LONG_LAGS;
        }
        if rules.series == Series::Progressive && rules.lag != Lag::OPEN {
            // A hidden series can end in far more positions than a move. A wide board gets fewer extra nodes, since
            // each is slower.
            let files = rules.variant.start().files().max(MAX_FILES / 2);
            self.nodes = self.nodes * u64::from(MAX_FILES) / u64::from(files);
        }
        if rules.lag == Lag::Infinity {
            self.nodes = self.nodes.min(MOST_NODES_IN_THE_DARK);
        }
        self
    }

    /// How many worlds can be scanned.
    pub fn worlds(self, rules: &Rules) -> usize {
        let moves = usual_moves(rules);
        let (nodes_a_move, fewest) = match (rules.series, rules.lag) {
            // One hidden move is always followed in full.
            (Series::Single, Lag::Turns(1)) => (90, 100),
            (Series::Single, Lag::Infinity) => (60, 12),
            (Series::Single, _) => (5 * moves, 12),
            (Series::Doublemove, _) => (150, 4),
            (Series::Progressive, _) => (500, 3),
        };
        ((self.nodes / (moves * nodes_a_move)) as usize).clamp(fewest, MOST_WORLDS)
    }
}

/// About how many moves a position has.
pub(super) fn usual_moves(rules: &Rules) -> u64 {
    u64::from(rules.variant.start().files()) * MOVES_A_FILE
}
