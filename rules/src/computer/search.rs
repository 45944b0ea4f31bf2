//! An alpha-beta search of one position, as if both sides saw it and had one move a turn.

use super::evaluate::Evaluator;
use super::pruning::Node;
use super::ranking::{GAINING, KILLER, Records, take_best};
use super::table::{ScoreBound, TranspositionEntry, TranspositionTable};
use crate::board::{Move, Squares};
use crate::play::PlayState;
use crate::position::Position;
use crate::variant::Variant;

/// Less one for each move until it.
pub(super) const MATE: i32 = 30_000;
pub(super) const MATE_BOUND: i32 = MATE - 200;
pub(super) const INFINITE: i32 = 32_000;
pub(super) const MOST_PLIES: usize = 60;

/// The budget ran out.
pub(super) struct Spent;

pub(super) type Searched = Result<i32, Spent>;

pub(super) struct Search<'a> {
    pub variant: &'a Variant,
    pub evaluator: Evaluator<'a>,
    /// How many it has visited, and may visit.
    pub nodes: u64,
    pub limit: u64,
    table: TranspositionTable,
    pub records: Records,
    /// The score without a search at each ply, where there was no check.
    standings: [Option<i32>; MOST_PLIES + 2],
    /// The keys of the positions that led here.
    path: Vec<u64>,
    /// Lists of moves with their rank, kept so as not to allocate.
    pub spare_lists: Vec<Vec<(i32, Move)>>,
    spare_failures: Vec<Vec<Move>>,
}

/// The window, and how far the search is from its root.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
    pub ply: usize,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITE, beta: INFINITE, ply: 1 };

    pub fn next(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha, ply: self.ply + 1 }
    }

    /// Only asks whether alpha is beaten.
    fn narrowed(self) -> Window {
        Window { beta: self.alpha + 1, ..self }
    }
}

impl<'a> Search<'a> {
    /// With a table fit for so many nodes, and no limit yet.
    pub fn new(variant: &'a Variant, nodes: u64) -> Search<'a> {
        Search {
            variant,
            evaluator: Evaluator::new(variant),
            nodes: 0,
            limit: u64::MAX,
            table: TranspositionTable::for_nodes(nodes),
            records: Records::new(),
            standings: [None; MOST_PLIES + 2],
            path: Vec::new(),
            spare_lists: Vec::new(),
            spare_failures: Vec::new(),
        }
    }

    pub fn visit(&mut self) -> Result<(), Spent> {
        if self.nodes >= self.limit {
            return Err(Spent);
        }
        self.nodes += 1;
        Ok(())
    }

    /// For the side to move. The nearer `guess` is, the less it costs.
    pub fn value(&mut self, state: &PlayState, depth: i32, guess: Option<i32>) -> Searched {
        self.start_from(state);
        self.value_near(&state.position, depth, guess)
    }

    /// The same, after the positions that were last recalled.
    pub fn value_near(&mut self, position: &Position, depth: i32, guess: Option<i32>) -> Searched {
        let mut margin = 30;
        let mut window = match guess.filter(|guess| depth > 1 && guess.abs() < MATE_BOUND) {
            Some(guess) => Window { alpha: guess - margin, beta: guess + margin, ply: 1 },
            None => Window::FULL,
        };
        loop {
            margin = (4 * margin).min(2 * INFINITE);
            match self.search(position, depth, window)? {
                score if score <= window.alpha => window.alpha = (score - margin).max(-INFINITE),
                score if score >= window.beta => window.beta = (score + margin).min(INFINITE),
                score => return Ok(score),
            }
        }
    }

    /// Whether the value is above `bar`, which is much cheaper to learn than the value.
    pub fn exceeds(&mut self, state: &PlayState, depth: i32, bar: i32) -> Result<bool, Spent> {
        self.start_from(state);
        Ok(self.search(&state.position, depth, Window { alpha: bar, beta: bar + 1, ply: 1 })? > bar)
    }

    /// To repeat one of these positions counts as a draw.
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
        if self.path.iter().rev().take(30).any(|&earlier| earlier == key) {
            return Ok(0);
        }
        if depth <= 0 || window.ply >= MOST_PLIES {
            return self.exchanges(position, window, 0);
        }
        self.visit()?;
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| settles(entry, depth, window)) {
            return Ok(score);
        }
        self.path.push(key);
        let searched = self.expand(position, depth, window, known);
        self.path.pop();
        let (score, best) = searched?;
        let bound = match score {
            _ if score >= window.beta => ScoreBound::AtLeast,
            _ if score <= window.alpha => ScoreBound::AtMost,
            _ => ScoreBound::Exact,
        };
        let from_here = if score.abs() > MATE_BOUND { score + score.signum() * window.ply as i32 } else { score };
        self.table.put(TranspositionEntry { key, best, score: from_here as i16, depth: depth as i8, bound });
        Ok(score)
    }

    fn expand(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
        known: Option<TranspositionEntry>,
    ) -> Result<(i32, Option<Move>), Spent> {
        let (in_check, hint) = (position.in_check(self.variant, position.side), known.and_then(|entry| entry.best));
        let standing = (!in_check).then(|| self.evaluator.score(position));
        let is_improving = standing.is_some() && standing > self.standings[window.ply - 1];
        self.standings[window.ply + 1] = standing;
        let mut node = Node { depth, standing, is_improving, is_principal: window.beta > window.alpha + 1 };
        if let Some(score) = self.settled_early(position, node, window, known)? {
            return Ok((score, hint));
        }
        node.depth += i32::from(in_check && depth > 1) - i32::from(hint.is_none() && depth > 3);
        let mut moves = self.ranked(position, Squares::ALL, hint, window.ply);
        let searched = match moves.is_empty() {
            true => Ok((if in_check { window.ply as i32 - MATE } else { 0 }, None)),
            false => self.try_moves(position, &mut moves, node, window),
        };
        self.spare_lists.push(moves);
        let (score, best) = searched?;
        Ok((score, if score > window.alpha { best } else { hint }))
    }

    fn try_moves(
        &mut self,
        position: &Position,
        moves: &mut Vec<(i32, Move)>,
        node: Node,
        mut window: Window,
    ) -> Result<(i32, Option<Move>), Spent> {
        let (mut best, mut best_move, mut count) = (-INFINITE, None, 0);
        let mut failed = self.spare_failures.pop().unwrap_or_default();
        failed.clear();
        while let Some((rank, m)) = take_best(moves) {
            count += 1;
            let is_late = rank < KILLER && best > -MATE_BOUND && node.standing.is_some();
            if is_late && self.is_hopeless(position, m, rank, count, node, window) {
                continue;
            }
            let after = position.after(self.variant, m);
            self.records.play(position, Some(m), window.ply);
            let score = if count == 1 {
                -self.search(&after, node.depth - 1, window.next())?
            } else {
                let reduction = if is_late { self.reduction(&after, rank, count, node) } else { 0 };
                self.scout(&after, node.depth - 1, reduction, window)?
            };
            if score > best {
                (best, best_move) = (score, Some(m));
                window.alpha = window.alpha.max(score);
            }
            let is_quiet = position.victim(m).is_none();
            if score >= window.beta {
                if is_quiet {
                    self.records.reward(position, m, &failed, node.depth, window.ply);
                }
                break;
            }
            failed.extend(is_quiet.then_some(m));
        }
        self.spare_failures.push(failed);
        Ok((best, best_move))
    }

    /// Searches a later move cheaply, and in full only if it seems to be the best so far.
    fn scout(&mut self, after: &Position, depth: i32, reduction: i32, window: Window) -> Searched {
        let mut score = -self.search(after, depth - reduction, window.narrowed().next())?;
        if score > window.alpha && reduction > 0 {
            score = -self.search(after, depth, window.narrowed().next())?;
        }
        if score > window.alpha && score < window.beta {
            score = -self.search(after, depth, window.next())?;
        }
        Ok(score)
    }

    /// Plays out the captures and promotions that gain, and answers checks.
    pub fn exchanges(&mut self, position: &Position, mut window: Window, length: u32) -> Searched {
        self.visit()?;
        let (board, us) = (&position.board, position.side);
        let in_check = length < 4 && position.in_check(self.variant, us);
        let standing = if in_check { window.ply as i32 - MATE } else { self.evaluator.score(position) };
        if standing >= window.beta || length > 8 {
            return Ok(standing);
        }
        let is_near_promotion = board.pawns(us).meets(Squares::rank(board.first_rank(!us).abs_diff(1)));
        let last_rank = if is_near_promotion { Squares::rank(board.first_rank(!us)) } else { Squares::NONE };
        let mut moves =
            self.ranked(position, if in_check { Squares::ALL } else { board.side(!us) | last_rank }, None, window.ply);
        let (mut best, mut quiet_parries) = (standing, 0);
        while let Some((rank, m)) = take_best(&mut moves) {
            window.alpha = window.alpha.max(best);
            quiet_parries += i32::from(rank < GAINING);
            if best >= window.beta || quiet_parries > if in_check { 2 } else { 0 } && best > -MATE_BOUND {
                break;
            }
            if in_check
                || m.promotion.is_some()
                || standing + self.evaluator.value(board.kind_on(m.to)) + 150 > window.alpha
            {
                best = best.max(-self.exchanges(&position.after(self.variant, m), window.next(), length + 1)?);
            }
        }
        self.spare_lists.push(moves);
        Ok(best)
    }
}

/// The score, if an entry makes a search needless.
fn settles(entry: TranspositionEntry, depth: i32, window: Window) -> Option<i32> {
    let stored = i32::from(entry.score);
    let score = if stored.abs() > MATE_BOUND { stored - stored.signum() * window.ply as i32 } else { stored };
    let is_enough = match entry.bound {
        ScoreBound::Exact => true,
        ScoreBound::AtLeast => score >= window.beta,
        ScoreBound::AtMost => score <= window.alpha,
    };
    (i32::from(entry.depth) >= depth && is_enough).then_some(score)
}
