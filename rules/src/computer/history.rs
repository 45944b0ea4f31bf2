//! Killers and history: which quiet moves have caused cutoffs lately.

use super::score::MAX_PLY;
use crate::board::{Kind, Move};
use crate::position::Position;

/// No history score goes beyond this, either way.
const MAX_HISTORY: i32 = 8192;
const BONUS_A_PLY: i32 = 150;
const MAX_BONUS: i32 = 1200;
/// A table for every pair of moves would be too large with 26 kinds and 128 squares, so pairs are hashed.
const CONTINUATION_SLOTS: usize = 1 << 16;
const CONTINUATION_MULTIPLIER: usize = 40_503;

pub(super) struct MoveHistory {
    /// By the piece and its landing square.
    piece_to: Vec<i16>,
    /// Continuation history: by a hash of that and of one of the two moves before.
    continuation: Vec<i16>,
    killers: [Option<Move>; MAX_PLY + 1],
    /// The piece and landing square of the move that led to each ply.
    played: [usize; MAX_PLY + 2],
}

fn piece_to_index(position: &Position, m: Move) -> usize {
    (position.mover(m).index() * 2 + position.side as usize) * 128 + m.to.index()
}

impl MoveHistory {
    pub fn new() -> MoveHistory {
        MoveHistory {
            piece_to: vec![0; Kind::COUNT * 2 * 128],
            continuation: vec![0; CONTINUATION_SLOTS],
            killers: [None; MAX_PLY + 1],
            played: [0; MAX_PLY + 2],
        }
    }

    /// Notes the move that is about to be searched. `None` is the null move.
    pub fn play(&mut self, position: &Position, m: Option<Move>, ply: usize) {
        self.played[ply + 1] = m.map_or(0, |m| piece_to_index(position, m));
    }

    pub fn is_killer(&self, m: Move, ply: usize) -> bool {
        self.killers[ply] == Some(m)
    }

    pub fn score(&self, position: &Position, m: Move, ply: usize) -> i32 {
        let index = piece_to_index(position, m);
        let [counter, follow_up] = self.continuations(index, ply).map(|slot| i32::from(self.continuation[slot]));
        i32::from(self.piece_to[index]) + counter + follow_up
    }

    /// The quiet move `m` has caused a cutoff, after the quiet moves `tried` did not.
    pub fn reward(&mut self, position: &Position, m: Move, tried: &[Move], depth: i32, ply: usize) {
        self.killers[ply] = Some(m);
        let bonus = (BONUS_A_PLY * depth).min(MAX_BONUS);
        self.update(piece_to_index(position, m), bonus, ply);
        for &other in tried {
            self.update(piece_to_index(position, other), -bonus, ply);
        }
    }

    fn continuations(&self, index: usize, ply: usize) -> [usize; 2] {
        let earlier_moves = [self.played[ply], self.played[ply - 1]];
        earlier_moves.map(|earlier| (earlier * CONTINUATION_MULTIPLIER + index) % CONTINUATION_SLOTS)
    }

    fn update(&mut self, index: usize, bonus: i32, ply: usize) {
        self.piece_to[index] = with_gravity(self.piece_to[index], bonus);
        for slot in self.continuations(index, ply) {
            self.continuation[slot] = with_gravity(self.continuation[slot], bonus);
        }
    }
}

/// The nearer a score is to its limit, the less a bonus adds.
fn with_gravity(score: i16, bonus: i32) -> i16 {
    score + (bonus - i32::from(score) * bonus.abs() / MAX_HISTORY) as i16
}
