//! A principal variation search of one position, as if both sides saw it and had one move a turn.

use super::evaluate::Evaluator;
use super::history::MoveHistory;
use super::move_order::{GOOD_CAPTURE, KILLER, MoveList, priority, take_best};
use super::pruning::{LateMove, SearchNode};
use super::score::{INFINITE, MATE, MATE_BOUND, MAX_PLY, Searched, Spent, Window};
use super::transposition::{TranspositionEntry, TranspositionTable};
use crate::board::{Cells, Move};
use crate::play::PlayState;
use crate::position::Position;
use crate::variant::Variant;

/// An aspiration window reaches this far to each side of the guess, and grows by this factor each time that it fails.
const ASPIRATION_MARGIN: i32 = 30;
const ASPIRATION_GROWTH: i32 = 4;
/// A repetition is looked for among so many earlier positions.
const REPETITION_PLIES: usize = 30;
/// From this depth on, a check is searched one ply deeper.
const CHECK_EXTENSION_DEPTH: i32 = 2;
/// Internal iterative reduction: from this depth on, a position without a hash move is searched one ply less deeply.
const IIR_DEPTH: i32 = 4;

/// The quiescence search answers checks for so many plies, and ends after so many.
const QUIESCENCE_CHECK_PLIES: u32 = 4;
const QUIESCENCE_PLIES: u32 = 8;
/// In check, it tries no more evasions than this that are not good captures.
const QUIET_EVASIONS: u32 = 2;
/// Delta pruning: it skips a capture that would not reach alpha even with this much on top.
const DELTA_MARGIN: i32 = 150;

pub(super) struct Search<'a> {
    pub variant: &'a Variant,
    pub evaluator: Evaluator<'a>,
    /// How many positions it has visited.
    pub nodes: u64,
    /// Work that was done beside the search, in nodes that would take as long.
    pub overhead: u64,
    /// How many it may visit.
    pub limit: u64,
    table: TranspositionTable,
    history: MoveHistory,
    /// For each ply, one place on; `None` in check.
    static_evals: [Option<i32>; MAX_PLY + 2],
    /// The keys of the positions that led here.
    path: Vec<u64>,
    /// Lists that are kept for reuse, so that a node does not allocate.
    spare_move_lists: Vec<MoveList>,
    spare_quiet_lists: Vec<Vec<Move>>,
}

impl<'a> Search<'a> {
    /// With a transposition table fit for so many nodes, and no limit yet.
    pub fn new(variant: &'a Variant, nodes: u64) -> Search<'a> {
        Search {
            variant,
            evaluator: Evaluator::new(variant),
            nodes: 0,
            overhead: 0,
            limit: u64::MAX,
            table: TranspositionTable::for_nodes(nodes),
            history: MoveHistory::new(),
            static_evals: [None; MAX_PLY + 2],
            path: Vec::new(),
            spare_move_lists: Vec::new(),
            spare_quiet_lists: Vec::new(),
        }
    }

    /// What `work` finds, unless it takes more than so many nodes.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> Result<T, Spent>) -> Option<T> {
        let earlier_limit = std::mem::replace(&mut self.limit, self.nodes + nodes);
        let found = work(self).ok();
        self.limit = earlier_limit;
        found
    }

    pub fn visit(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.limit {
            return Err(Spent);
        }
        self.nodes += 1;
        Ok(())
    }

    /// The score for the side to move. The nearer `guess` is, the less it costs.
    pub fn value(&mut self, state: &PlayState, depth: i32, guess: Option<i32>) -> Searched {
        self.start_from(state);
        self.aspiration(&state.position, depth, guess)
    }

    /// Searches with a narrow window around `guess`, and widens it until the score lies inside.
    pub fn aspiration(&mut self, position: &Position, depth: i32, guess: Option<i32>) -> Searched {
        let mut margin = ASPIRATION_MARGIN;
        let mut window = match guess {
            Some(guess) if depth > 1 && guess.abs() < MATE_BOUND => {
                Window { alpha: guess - margin, beta: guess + margin, ply: 1 }
            }
            _ => Window::FULL,
        };
        loop {
            margin = (ASPIRATION_GROWTH * margin).min(2 * INFINITE);
            let score = self.search(position, depth, window)?;
            if score <= window.alpha {
                window.alpha = (score - margin).max(-INFINITE);
            } else if score >= window.beta {
                window.beta = (score + margin).min(INFINITE);
            } else {
                return Ok(score);
            }
        }
    }

    /// Whether the score is above `bar`, which is much cheaper to learn than the score.
    pub fn exceeds(&mut self, state: &PlayState, depth: i32, bar: i32) -> Result<bool, Spent> {
        self.start_from(state);
        Ok(self.search(&state.position, depth, Window { alpha: bar, beta: bar + 1, ply: 1 })? > bar)
    }

    /// The score by the quiescence search, unless there is a win in one.
    pub fn mate_or_quiescence(&mut self, position: &Position) -> Searched {
        self.visit()?;
        if self.evaluator.has_win_in_one(position) { Ok(MATE - 2) } else { self.search(position, 0, Window::FULL) }
    }

    /// From now on, to repeat one of these positions counts as a draw.
    pub fn recall(&mut self, seen: &[u64]) {
        self.path.clear();
        self.path.extend_from_slice(seen);
    }

    fn start_from(&mut self, state: &PlayState) {
        self.recall(&state.seen);
        self.path.pop_if(|latest| *latest == state.position.repetition_key(self.variant));
    }

    pub fn search(&mut self, position: &Position, depth: i32, window: Window) -> Searched {
        let key = position.key();
        if self.path.iter().rev().take(REPETITION_PLIES).any(|&earlier| earlier == key) {
            return Ok(0);
        }
        if depth <= 0 || window.ply >= MAX_PLY {
            return self.quiescence(position, window, 0);
        }
        self.visit()?;
        if let Some(ending) = position.goal_ending(self.variant) {
            return Ok(window.ended(ending, position.side));
        }
        let entry = self.table.probe(key);
        if let Some(score) = entry.and_then(|entry| entry.cutoff(depth, window)) {
            return Ok(score);
        }
        self.path.push(key);
        let searched = self.expand(position, depth, window, entry);
        self.path.pop();
        let (score, best_move) = searched?;
        self.table.store(key, depth, window, score, best_move);
        Ok(score)
    }

    /// Returns the score, and the move to try first next time.
    fn expand(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
        entry: Option<TranspositionEntry>,
    ) -> Result<(i32, Option<Move>), Spent> {
        let in_check = self.evaluator.is_threatened(position);
        let hash_move = entry.and_then(|entry| entry.best_move);
        let static_eval = if in_check { None } else { Some(self.evaluator.score(position)) };
        let is_improving = static_eval.is_some() && static_eval > self.static_evals[window.ply - 1];
        self.static_evals[window.ply + 1] = static_eval;
        let mut node =
            SearchNode { depth, static_eval, is_improving, is_pv: window.beta > window.alpha + 1, swing: self.swing() };
        if let Some(score) = self.prune_node(position, node, window, entry)? {
            return Ok((score, hash_move));
        }
        if in_check && depth >= CHECK_EXTENSION_DEPTH {
            node.depth += 1;
        }
        if hash_move.is_none() && depth >= IIR_DEPTH {
            node.depth -= 1;
        }
        let mut moves = self.list_moves(position, Cells::ALL, hash_move, window.ply);
        let searched = if moves.is_empty() {
            Ok((window.ended(position.final_ending(self.variant), position.side), None))
        } else {
            self.search_moves(position, &mut moves, node, window)
        };
        self.spare_move_lists.push(moves);
        let (score, best_move) = searched?;
        Ok((score, if score > window.alpha { best_move } else { hash_move }))
    }

    /// The score, if razoring, reverse futility or the null move settles it before any move is tried.
    fn prune_node(
        &mut self,
        position: &Position,
        node: SearchNode,
        window: Window,
        entry: Option<TranspositionEntry>,
    ) -> Result<Option<i32>, Spent> {
        let Some(static_eval) = node.static_eval else { return Ok(None) };
        // Where captures are forced, neither the static score nor a pass says much.
        if node.is_pv || window.beta.abs() >= MATE_BOUND || self.variant.0.goals.must_capture {
            return Ok(None);
        }
        let eval = entry.map_or(static_eval, |entry| entry.corrected(static_eval));
        if node.is_razored(eval, window.alpha) {
            let score = self.quiescence(position, window, 0)?;
            return Ok((score <= window.alpha).then_some(score));
        }
        // With only a king and pawns, zugzwang is too likely.
        if eval < window.beta || position.board.officers(position.side).is_empty() {
            return Ok(None);
        }
        if node.is_reverse_futile(eval, window.beta) {
            return Ok(Some(eval));
        }
        let Some(reduction) = node.null_move_reduction(eval, window.beta) else { return Ok(None) };
        self.history.play(position, None, window.ply);
        let score = -self.search(&position.passed(), node.depth - reduction, window.next())?;
        // A mate that follows a null move is not proven.
        Ok((score >= window.beta).then_some(score.min(MATE_BOUND - 1)))
    }

    fn search_moves(
        &mut self,
        position: &Position,
        moves: &mut MoveList,
        node: SearchNode,
        mut window: Window,
    ) -> Result<(i32, Option<Move>), Spent> {
        let (mut best, mut best_move, mut number) = (-INFINITE, None, 0);
        let mut quiets_tried = self.spare_quiet_lists.pop().unwrap_or_default();
        quiets_tried.clear();
        while let Some((priority, m)) = take_best(moves) {
            number += 1;
            // Nothing is pruned or reduced in check, or before a move is known that escapes mate.
            let is_late = priority < KILLER && best > -MATE_BOUND && node.static_eval.is_some();
            let late = LateMove { m, priority, number };
            if is_late && node.prunes(&self.evaluator, position, late, window.alpha) {
                continue;
            }
            let after = position.after(self.variant, m);
            self.history.play(position, Some(m), window.ply);
            let score = if number == 1 {
                -self.search(&after, node.depth - 1, window.next())?
            } else {
                let reduction = if is_late { node.late_move_reduction(&self.evaluator, &after, late) } else { 0 };
                self.scout(&after, node.depth - 1, reduction, window)?
            };
            if score > best {
                (best, best_move) = (score, Some(m));
                window.alpha = window.alpha.max(score);
            }
            let is_quiet = position.victim(m).is_none();
            if score >= window.beta {
                if is_quiet {
                    self.history.reward(position, m, &quiets_tried, node.depth, window.ply);
                }
                break;
            }
            if is_quiet {
                quiets_tried.push(m);
            }
        }
        self.spare_quiet_lists.push(quiets_tried);
        Ok((best, best_move))
    }

    /// Searches a move with a null window, and again in full only if it seems to be the best so far.
    fn scout(&mut self, after: &Position, depth: i32, reduction: i32, window: Window) -> Searched {
        let mut score = -self.search(after, depth - reduction, window.null().next())?;
        if score > window.alpha && reduction > 0 {
            score = -self.search(after, depth, window.null().next())?;
        }
        if score > window.alpha && score < window.beta {
            score = -self.search(after, depth, window.next())?;
        }
        Ok(score)
    }

    /// Plays out the good captures and promotions, and answers checks. `plies` have been played so already.
    fn quiescence(&mut self, position: &Position, mut window: Window, plies: u32) -> Searched {
        self.visit()?;
        if let Some(ending) = position.goal_ending(self.variant) {
            return Ok(window.ended(ending, position.side));
        }
        if self.variant.0.goals.must_capture
            && (plies <= QUIESCENCE_PLIES && position.is_forced_to_capture(self.variant)
                || !position.has_moves(self.variant))
        {
            return self.forced_captures(position, window, plies);
        }
        let in_check = plies < QUIESCENCE_CHECK_PLIES && self.evaluator.is_threatened(position);
        let stand_pat = if in_check { window.mated() } else { self.evaluator.score(position) };
        if stand_pat >= window.beta || plies > QUIESCENCE_PLIES {
            return Ok(stand_pat);
        }
        let (wanted, quiet_limit) =
            if in_check { (Cells::ALL, QUIET_EVASIONS) } else { (noisy_targets(self.variant, position), 0) };
        let mut moves = self.list_moves(position, wanted, None, window.ply);
        let (mut best, mut quiets) = (stand_pat, 0);
        while let Some((priority, m)) = take_best(&mut moves) {
            window.alpha = window.alpha.max(best);
            if priority < GOOD_CAPTURE {
                quiets += 1;
            }
            let is_mated = best <= -MATE_BOUND;
            if best >= window.beta || (quiets > quiet_limit && !is_mated) {
                break;
            }
            let at_most = stand_pat + self.swing() * (self.evaluator.prize(position, m) + DELTA_MARGIN);
            if in_check || m.promotion.is_some() || at_most > window.alpha {
                best = best.max(-self.quiescence(&position.after(self.variant, m), window.next(), plies + 1)?);
            }
        }
        self.spare_move_lists.push(moves);
        Ok(best)
    }

    /// The side to move cannot stand pat.
    fn forced_captures(&mut self, position: &Position, mut window: Window, plies: u32) -> Searched {
        let mut best = None;
        for m in position.legal_moves(self.variant) {
            let score = -self.quiescence(&position.after(self.variant, m), window.next(), plies + 1)?;
            best = best.max(Some(score));
            window.alpha = window.alpha.max(score);
            if score >= window.beta {
                break;
            }
        }
        Ok(best.unwrap_or_else(|| window.ended(position.final_ending(self.variant), position.side)))
    }

    /// By how much the margins of pruning are multiplied.
    fn swing(&self) -> i32 {
        if self.evaluator.is_sharp { 2 } else { 1 }
    }

    /// The legal moves onto `wanted`. The list should go back to `spare_move_lists`.
    fn list_moves(&mut self, position: &Position, wanted: Cells, hash_move: Option<Move>, ply: usize) -> MoveList {
        let mut moves = self.spare_move_lists.pop().unwrap_or_default();
        moves.clear();
        let ply = ply.min(MAX_PLY);
        position.each_move(self.variant, wanted, |m| {
            moves.push((priority(&self.evaluator, &self.history, position, m, hash_move, ply), m));
        });
        moves
    }
}

/// The squares on which the side to move could capture or promote.
fn noisy_targets(variant: &Variant, position: &Position) -> Cells {
    let (board, us) = (&position.board, position.side);
    let near = board.grid.with_neighbours(board.pawns(us) & board.grid.ahead(variant.pawns(us).zone, !us));
    board.side(!us) | near & variant.pawns(us).zone
}
