//! What the search has found out about positions, by their hash.

use super::search::MATE_BOUND;
use crate::board::Move;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ScoreBound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub(super) struct TranspositionEntry {
    pub key: u64,
    pub best: Option<Move>,
    pub score: i16,
    pub depth: i8,
    pub bound: ScoreBound,
}

impl TranspositionEntry {
    /// A score without a search, moved to where this search has shown it to be.
    pub fn corrected(self, standing: i32) -> i32 {
        let score = i32::from(self.score);
        match self.bound {
            _ if score.abs() > MATE_BOUND => standing,
            ScoreBound::Exact => score,
            ScoreBound::AtLeast => standing.max(score),
            ScoreBound::AtMost => standing.min(score),
        }
    }
}

pub(super) struct TranspositionTable(Vec<TranspositionEntry>);

impl TranspositionTable {
    pub fn for_nodes(nodes: u64) -> TranspositionTable {
        let slots = (nodes as usize / 4).clamp(1 << 10, 1 << 19).next_power_of_two();
        TranspositionTable(vec![
            TranspositionEntry { key: 0, best: None, score: 0, depth: -1, bound: ScoreBound::Exact };
            slots
        ])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<TranspositionEntry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: TranspositionEntry) {
        let slot = self.slot(entry.key);
        if self.0[slot].key == entry.key || entry.depth + 3 >= self.0[slot].depth {
            self.0[slot] = entry;
        }
    }
}
