//! How hard the computer thinks, and how boldly it plays.

use crate::board::Side;
use crate::play::{Lag, Rules, Series, View};
use crate::variant::Variant;

/// With nothing known, more thought brings little.
const MOST_NODES_IN_THE_DARK: u64 = 200_000;
/// The longer the lag, the less it knows of what the opponent has seen.
const GUILE_AT_LONG_LAGS: f32 = 0.85;
/// In open play and in the fog, all the work is search, whose nodes cost least.
const MORE_WITHOUT_A_FORECAST: u64 = 2;
/// In chess.
pub(crate) const USUAL_NODE_COST: u64 = 64;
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

    /// A level's budget, made to take about as long in any game.
    pub fn for_a_step_in(mut self, rules: &Rules) -> SearchBudget {
        self.nodes = self.nodes * USUAL_NODE_COST / node_cost(&rules.variant);
        match (rules.series, rules.lag) {
            (_, Lag::Infinity) => self.nodes = self.nodes.min(MOST_NODES_IN_THE_DARK),
            (Series::Single, Lag::OPEN | Lag::Fog) => self.nodes *= MORE_WITHOUT_A_FORECAST,
            (_, Lag::OPEN) | (Series::Single | Series::Doublemove, _) => {}
            // A hidden series can end in far more positions than a move.
            (Series::Progressive, _) => self.nodes *= 2,
        }
        self
    }

    /// As bold as the lag allows.
    pub fn fitted_to(mut self, rules: &Rules) -> SearchBudget {
        if rules.lag == Lag::OPEN {
            self.confidence = 0;
        }
        if rules.lag != Lag::Turns(1) {
            self.guile *= GUILE_AT_LONG_LAGS;
        }
        self
    }

    /// How many worlds can be scanned.
    pub fn worlds(self, view: &View) -> usize {
        let (rules, moves) = (&view.rules, usual_moves(view));
        let (nodes_a_move, fewest) = match (rules.series, rules.lag) {
            // One hidden move is always followed in full.
            (Series::Single, Lag::Turns(1)) => (90, 100),
            (Series::Single, Lag::Infinity) => (60, 12),
            (Series::Single, Lag::Fog) => (110, 12),
            (Series::Single, _) => (5 * moves, 12),
            (Series::Doublemove, _) => (150, 4),
            (Series::Progressive, _) => (500, 3),
        };
        ((self.nodes / (moves * nodes_a_move)) as usize).clamp(fewest, MOST_WORLDS)
    }
}

/// About how many moves a position has.
pub(super) fn usual_moves(view: &View) -> u64 {
    let board = view.board();
    let held: u64 = Side::BOTH.into_iter().map(|side| board.hand(side).count() as u64).max().unwrap_or(0);
    u64::from(board.files()) * MOVES_A_FILE + held * u64::from((board.grid.cells & !board.occupied()).len())
}

/// How long a node takes, beside [`USUAL_NODE_COST`]. It grows with the pieces, and where a move does more than shift them.
pub(crate) fn node_cost(variant: &Variant) -> u64 {
    let start = variant.start();
    let officers = (start.occupied() & !start.all_pawns()).len();
    let by_pieces = USUAL_NODE_COST / 2 + 2 * u64::from(officers.max(16));
    if variant.0.has_side_effects { by_pieces * 5 / 4 } else { by_pieces }
}

/// The variant whose rules a search follows. In the fog, a king that is left attacked is seen and taken, so with one
/// move a turn the rules of check come to the same, and are searched far faster.
pub(super) fn searched_variant(rules: &Rules) -> &Variant {
    if rules.series == Series::Single { rules.variant.outside_fog() } else { &rules.variant }
}
