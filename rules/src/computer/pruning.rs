//! Where a search cuts corners: positions that need no moves tried, and moves that need no search or a shorter one.

use super::ranking::LOSING;
use super::search::{MATE_BOUND, Search, Spent, Window};
use super::table::TranspositionEntry;
use crate::board::Move;
use crate::position::Position;

/// What a quiet move is taken to gain at most, for each move of depth.
const MARGIN: i32 = 80;

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub depth: i32,
    /// Its score without a search, unless the king is in check.
    pub standing: Option<i32>,
    /// That is better than it was a move ago.
    pub is_improving: bool,
    /// Its exact score is wanted, and not just a bound.
    pub is_principal: bool,
}

impl Search<'_> {
    /// The score, if the position is so far outside the window that no quiet move would change that.
    pub fn settled_early(
        &mut self,
        position: &Position,
        node: Node,
        window: Window,
        known: Option<TranspositionEntry>,
    ) -> Result<Option<i32>, Spent> {
        let Some(standing) = node.standing.filter(|_| !node.is_principal && window.beta.abs() < MATE_BOUND) else {
            return Ok(None);
        };
        let estimate = known.map_or(standing, |entry| entry.corrected(standing));
        if node.depth <= 2 && estimate + 3 * MARGIN * node.depth < window.alpha {
            let score = self.exchanges(position, window, 0)?;
            return Ok((score <= window.alpha).then_some(score));
        }
        self.holds_without_moving(position, node, window, estimate)
    }

    /// A score of at least beta, if the side to move is so far ahead that it could even pass.
    fn holds_without_moving(
        &mut self,
        position: &Position,
        node: Node,
        window: Window,
        estimate: i32,
    ) -> Result<Option<i32>, Spent> {
        if estimate < window.beta || position.board.officers(position.side).is_empty() {
            return Ok(None);
        }
        if node.depth <= 7
            && estimate - MARGIN * node.depth + i32::from(node.is_improving) * MARGIN * 2 / 3 >= window.beta
        {
            return Ok(Some(estimate));
        }
        if node.depth < 3 {
            return Ok(None);
        }
        let reduction = 4 + node.depth / 4 + ((estimate - window.beta) / 200).min(2);
        self.records.play(position, None, window.ply);
        let score = -self.search(&position.passed(), node.depth - reduction, window.next())?;
        Ok((score >= window.beta).then_some(score.min(MATE_BOUND - 1)))
    }

    /// Whether a move that ranks low, and is the `count`th of its position, need not be searched.
    pub fn is_hopeless(&self, position: &Position, m: Move, rank: i32, count: i32, node: Node, window: Window) -> bool {
        let Node { depth, standing, is_improving, is_principal } = node;
        if depth > 7 || is_principal && depth > 3 {
            return false;
        }
        if rank <= LOSING {
            return LOSING - rank > 100 * depth && !self.may_check(position, m);
        }
        let is_too_late = count > (4 + depth * depth) * if is_improving || is_principal { 2 } else { 1 };
        let is_futile = standing.is_some_and(|score| score + MARGIN * (depth + 1) <= window.alpha);
        if is_too_late || is_futile {
            return !self.may_check(position, m) || self.loss_on_landing(position, m) > 0;
        }
        depth <= 4 && self.loss_on_landing(position, m) > 60 * depth
    }

    /// By how many plies less a move that ranks low is searched at first.
    pub fn reduction(&self, after: &Position, rank: i32, count: i32, node: Node) -> i32 {
        if node.depth < 3 || count < 3 {
            return 0;
        }
        let usual = 0.8 + (node.depth as f32).ln() * (count as f32).ln() / 2.3;
        let by_record = if rank <= LOSING { 1.0 } else { rank as f32 / 5000.0 };
        let gives_check = after.in_check(self.variant, after.side);
        let spared = i32::from(node.is_principal) + i32::from(gives_check) - i32::from(!node.is_improving);
        ((usual - by_record - 0.3) as i32 - spared).clamp(0, node.depth - 2)
    }
}
