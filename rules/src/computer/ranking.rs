//! In which order a search tries its moves.

use super::search::{MOST_PLIES, Search};
use crate::board::{Kind, Move, Squares};
use crate::position::Position;

/// The ranks of moves. From the top: the table's move, captures that gain, the quiet move that last refuted at this
/// ply, other quiet moves by their record, and captures that lose.
pub(super) const GAINING: i32 = 200_000;
pub(super) const KILLER: i32 = 100_000;
pub(super) const LOSING: i32 = -100_000;
/// No record goes beyond this, either way.
const BEST_RECORD: i32 = 8192;
const SEQUELS: usize = 1 << 16;

/// How well quiet moves have done lately.
pub(super) struct Records {
    /// By the piece and its landing square.
    alone: Vec<i16>,
    /// By a hash of that and of one of the two moves before.
    in_sequence: Vec<i16>,
    killers: [Option<Move>; MOST_PLIES + 1],
    /// The move that is being searched at each ply.
    played: [usize; MOST_PLIES + 2],
}

fn number_of(position: &Position, m: Move) -> usize {
    (position.board.kind_on(m.from).index() * 2 + position.side as usize) * 128 + m.to.index()
}

impl Records {
    pub fn new() -> Records {
        Records {
            alone: vec![0; Kind::COUNT * 2 * 128],
            in_sequence: vec![0; SEQUELS],
            killers: [None; MOST_PLIES + 1],
            played: [0; MOST_PLIES + 2],
        }
    }

    /// `None` is a pass.
    pub fn play(&mut self, position: &Position, m: Option<Move>, ply: usize) {
        self.played[ply + 1] = m.map_or(0, |m| number_of(position, m));
    }

    fn sequels(&self, number: usize, ply: usize) -> [usize; 2] {
        [self.played[ply], self.played[ply - 1]].map(|earlier| (earlier * 40_503 + number) % SEQUELS)
    }

    fn record(&self, position: &Position, m: Move, ply: usize) -> i32 {
        let number = number_of(position, m);
        let [after_theirs, after_ours] = self.sequels(number, ply).map(|sequel| i32::from(self.in_sequence[sequel]));
        i32::from(self.alone[number]) + after_theirs + after_ours
    }

    /// A quiet move has refuted the opponent's, after the quiet moves `failed` did not.
    pub fn reward(&mut self, position: &Position, m: Move, failed: &[Move], depth: i32, ply: usize) {
        self.killers[ply] = Some(m);
        let bonus = (150 * depth).min(1200);
        self.adjust(number_of(position, m), bonus, ply);
        for &other in failed {
            self.adjust(number_of(position, other), -bonus, ply);
        }
    }

    fn adjust(&mut self, number: usize, change: i32, ply: usize) {
        let adjusted = |record: i16| record + (change - i32::from(record) * change.abs() / BEST_RECORD) as i16;
        self.alone[number] = adjusted(self.alone[number]);
        for sequel in self.sequels(number, ply) {
            self.in_sequence[sequel] = adjusted(self.in_sequence[sequel]);
        }
    }
}

impl Search<'_> {
    /// The list should go back to `spare_lists`.
    pub fn ranked(&mut self, position: &Position, wanted: Squares, hint: Option<Move>, ply: usize) -> Vec<(i32, Move)> {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        let ply = ply.min(MOST_PLIES);
        position.each_move(self.variant, wanted, |m| {
            let rank = match self.gain(position, m) {
                _ if Some(m) == hint => i32::MAX,
                Some(gain) if gain >= 0 => GAINING + gain,
                Some(loss) => LOSING + loss,
                None if Some(m) == self.records.killers[ply] => KILLER,
                None => self.records.record(position, m, ply),
            };
            moves.push((rank, m));
        });
        moves
    }
}

pub(super) fn take_best(moves: &mut Vec<(i32, Move)>) -> Option<(i32, Move)> {
    let (mut best, mut best_rank) = (0, moves.first()?.0);
    for (index, &(rank, _)) in moves.iter().enumerate() {
        if rank > best_rank {
            (best, best_rank) = (index, rank);
        }
    }
    Some(moves.swap_remove(best))
}
