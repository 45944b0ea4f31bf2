//! When a search may skip a position or a move, or search it less deeply.
//!
//! Margins are in centipawns for each ply of depth.

use super::evaluate::Evaluator;
use super::move_order::BAD_CAPTURE;
use crate::board::Move;
use crate::position::Position;

const RAZORING_DEPTH: i32 = 2;
const RAZORING_MARGIN: i32 = 240;

const REVERSE_FUTILITY_DEPTH: i32 = 7;
const REVERSE_FUTILITY_MARGIN: i32 = 80;
/// The whole margin is less by this where the static evaluation is improving.
const IMPROVING_MARGIN: i32 = 53;

const NULL_MOVE_DEPTH: i32 = 3;
const NULL_MOVE_REDUCTION: i32 = 4;
/// The reduction grows by one for so many plies of depth, and for so much above beta, the latter up to a limit.
const NULL_MOVE_DEPTH_DIVISOR: i32 = 4;
const NULL_MOVE_EVAL_DIVISOR: i32 = 200;
const NULL_MOVE_EVAL_LIMIT: i32 = 2;

/// No move is pruned above these depths.
const MOVE_PRUNING_DEPTH: i32 = 7;
const PV_MOVE_PRUNING_DEPTH: i32 = 3;
const FUTILITY_MARGIN: i32 = 80;
/// Late move pruning keeps this many moves, plus the square of the depth.
const LATE_MOVE_BASE: i32 = 4;
/// What a move may lose by static exchange evaluation.
const SEE_CAPTURE_MARGIN: i32 = 100;
const SEE_QUIET_MARGIN: i32 = 60;
const SEE_QUIET_DEPTH: i32 = 4;

/// Late move reductions begin at this depth, and with this move.
const LMR_DEPTH: i32 = 3;
const LMR_MOVE: i32 = 3;
const LMR_BASE: f32 = 0.8;
const LMR_DIVISOR: f32 = 2.3;
/// A history score of this much saves one ply of reduction.
const LMR_HISTORY_DIVISOR: f32 = 5000.0;
/// Taken off before the reduction is rounded towards zero.
const LMR_OFFSET: f32 = 0.3;

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct SearchNode {
    pub depth: i32,
    /// `None` in check.
    pub static_eval: Option<i32>,
    /// The static evaluation is better than it was two plies ago.
    pub is_improving: bool,
    /// It is on the principal variation: its exact score is wanted, and not just a bound.
    pub is_pv: bool,
    /// The margins for the static evaluation are multiplied by this.
    pub swing: i32,
}

/// A move that comes after the good captures and the killer.
#[derive(Clone, Copy)]
pub(super) struct LateMove {
    pub m: Move,
    pub priority: i32,
    /// Its place among the position's moves, counted from one.
    pub number: i32,
}

impl SearchNode {
    /// Razoring: the position is so far below alpha that only a capture could help.
    pub fn is_razored(self, eval: i32, alpha: i32) -> bool {
        self.depth <= RAZORING_DEPTH && eval + RAZORING_MARGIN * self.swing * self.depth < alpha
    }

    /// Reverse futility pruning: the position is so far above beta that no reply should bring it back.
    pub fn is_reverse_futile(self, eval: i32, beta: i32) -> bool {
        let mut margin = REVERSE_FUTILITY_MARGIN * self.swing * self.depth;
        if self.is_improving {
            margin -= IMPROVING_MARGIN;
        }
        self.depth <= REVERSE_FUTILITY_DEPTH && eval - margin >= beta
    }

    /// By how much less deeply the null move is searched, if it is tried at this depth.
    pub fn null_move_reduction(self, eval: i32, beta: i32) -> Option<i32> {
        if self.depth < NULL_MOVE_DEPTH {
            return None;
        }
        let for_the_lead = ((eval - beta) / NULL_MOVE_EVAL_DIVISOR).min(NULL_MOVE_EVAL_LIMIT);
        Some(NULL_MOVE_REDUCTION + self.depth / NULL_MOVE_DEPTH_DIVISOR + for_the_lead)
    }

    /// Whether late move pruning, futility pruning or a static exchange says that the move need not be searched.
    pub fn prunes(self, evaluator: &Evaluator, position: &Position, late: LateMove, alpha: i32) -> bool {
        let (depth, m) = (self.depth, late.m);
        let deepest = if self.is_pv { PV_MOVE_PRUNING_DEPTH } else { MOVE_PRUNING_DEPTH };
        // In a sharp game, even a check that loses its piece is often the best move.
        if depth > deepest || evaluator.is_losing_game || evaluator.is_sharp && evaluator.may_check(position, m) {
            return false;
        }
        if late.priority <= BAD_CAPTURE {
            let loss = BAD_CAPTURE - late.priority;
            return loss > SEE_CAPTURE_MARGIN * depth && !evaluator.may_check(position, m);
        }
        let mut moves_kept = LATE_MOVE_BASE + depth * depth;
        if self.is_improving || self.is_pv {
            moves_kept *= 2;
        }
        let is_futile = self.static_eval.is_some_and(|eval| eval + FUTILITY_MARGIN * self.swing * (depth + 1) <= alpha);
        if late.number > moves_kept || is_futile {
            let is_safe_check = evaluator.may_check(position, m) && evaluator.exchange_loss(position, m) == 0;
            return !is_safe_check;
        }
        depth <= SEE_QUIET_DEPTH && evaluator.exchange_loss(position, m) > SEE_QUIET_MARGIN * depth
    }

    /// By how many plies less the move, which leads to `after`, is searched at first.
    pub fn late_move_reduction(self, evaluator: &Evaluator, after: &Position, late: LateMove) -> i32 {
        if self.depth < LMR_DEPTH || late.number < LMR_MOVE {
            return 0;
        }
        let usual = LMR_BASE + (self.depth as f32).ln() * (late.number as f32).ln() / LMR_DIVISOR;
        let by_history = if late.priority <= BAD_CAPTURE { 1.0 } else { late.priority as f32 / LMR_HISTORY_DIVISOR };
        let mut reduction = (usual - by_history - LMR_OFFSET) as i32;
        if self.is_pv {
            reduction -= 1;
        }
        if after.in_check(evaluator.variant, after.side) {
            reduction -= 1;
        }
        if !self.is_improving {
            reduction += 1;
        }
        reduction.clamp(0, self.depth - 2)
    }
}
