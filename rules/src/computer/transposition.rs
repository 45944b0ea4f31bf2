//! The transposition table: what the search has found out about positions, by their hash.

use super::score::{MATE_BOUND, Window};
use crate::board::Move;

const NODES_A_SLOT: usize = 4;
const FEWEST_SLOTS: usize = 1 << 10;
const MOST_SLOTS: usize = 1 << 19;
/// An entry replaces that of another position unless it is shallower by more than this.
const REPLACEMENT_MARGIN: i8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ScoreBound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
pub(super) struct TranspositionEntry {
    key: u64,
    pub best_move: Option<Move>,
    /// A mate is counted from this position and not from the root, so that it holds at any ply.
    score: i16,
    depth: i8,
    bound: ScoreBound,
}

impl TranspositionEntry {
    /// The score, if this entry makes a search to that depth needless.
    pub fn cutoff(self, depth: i32, window: Window) -> Option<i32> {
        let mut score = i32::from(self.score);
        if score.abs() > MATE_BOUND {
            score -= score.signum() * window.ply as i32;
        }
        let decides = match self.bound {
            ScoreBound::Exact => true,
            ScoreBound::Lower => score >= window.beta,
            ScoreBound::Upper => score <= window.alpha,
        };
        (i32::from(self.depth) >= depth && decides).then_some(score)
    }

    /// The static evaluation, corrected by what the search has found.
    pub fn corrected(self, static_eval: i32) -> i32 {
        let score = i32::from(self.score);
        if score.abs() > MATE_BOUND {
            return static_eval;
        }
        match self.bound {
            ScoreBound::Exact => score,
            ScoreBound::Lower => static_eval.max(score),
            ScoreBound::Upper => static_eval.min(score),
        }
    }
}

pub(super) struct TranspositionTable(Vec<TranspositionEntry>);

impl TranspositionTable {
    pub fn for_nodes(nodes: u64) -> TranspositionTable {
        let slots = (nodes as usize / NODES_A_SLOT).clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two();
        let empty = TranspositionEntry { key: 0, best_move: None, score: 0, depth: -1, bound: ScoreBound::Exact };
        TranspositionTable(vec![empty; slots])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn probe(&self, key: u64) -> Option<TranspositionEntry> {
        let entry = self.0[self.slot(key)];
        (entry.key == key).then_some(entry)
    }

    /// Stores what a search through `window` has found.
    pub fn store(&mut self, key: u64, depth: i32, window: Window, mut score: i32, best_move: Option<Move>) {
        let bound = if score >= window.beta {
            ScoreBound::Lower
        } else if score <= window.alpha {
            ScoreBound::Upper
        } else {
            ScoreBound::Exact
        };
        if score.abs() > MATE_BOUND {
            score += score.signum() * window.ply as i32;
        }
        let entry = TranspositionEntry { key, best_move, score: score as i16, depth: depth as i8, bound };
        let slot = self.slot(key);
        if self.0[slot].key == key || entry.depth + REPLACEMENT_MARGIN >= self.0[slot].depth {
            self.0[slot] = entry;
        }
    }
}
