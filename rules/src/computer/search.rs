//! An alpha-beta search of one position, as if both sides saw it and had one move a turn.

use super::evaluate::Evaluator;
use super::ranking::{GAINING, KILLER, LOSING, Records, take_best};
use super::table::{Bound, Entry, Table};
use crate::board::{Move, Squares};
use crate::play::State;
use crate::position::Position;
use crate::variant::Variant;

/// Less one for each move until it.
pub(super) const MATE: i32 = 30_000;
pub(super) const MATE_BOUND: i32 = MATE - 200;
pub(super) const INFINITE: i32 = 32_000;
pub(super) const MOST_PLIES: usize = 60;
/// What a quiet move is taken to gain at most, for each move of depth.
const MARGIN: i32 = 80;

/// The budget ran out.
pub(super) struct Spent;

pub(super) type Searched = Result<i32, Spent>;

pub(super) struct Search<'a> {
    pub variant: &'a Variant,
    pub evaluator: Evaluator<'a>,
    /// How many it has visited, and may visit.
    pub nodes: u64,
    pub limit: u64,
    table: Table,
    pub records: Records,
    /// The score without a search at each ply, where there was no check.
    standings: [Option<i32>; MOST_PLIES + 2],
    /// The keys of the positions that led here.
    path: Vec<u64>,
    /// Lists of moves with their rank, kept so as not to allocate.
    pub spare_lists: Vec<Vec<(i32, Move)>>,
    spare_failures: Vec<Vec<Move>>,
}

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    /// Its score without a search, unless the king is in check.
    standing: Option<i32>,
    /// That is better than it was a move ago.
    is_improving: bool,
    /// Its exact score is wanted, and not just a bound.
    is_principal: bool,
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

    fn next(self) -> Window {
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
            table: Table::for_nodes(nodes),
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
    pub fn value(&mut self, state: &State, depth: i32, guess: Option<i32>) -> Searched {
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
    pub fn exceeds(&mut self, state: &State, depth: i32, bar: i32) -> Result<bool, Spent> {
        self.start_from(state);
        Ok(self.search(&state.position, depth, Window { alpha: bar, beta: bar + 1, ply: 1 })? > bar)
    }

    /// To repeat one of these positions counts as a draw.
    pub fn recall(&mut self, seen: &[u64]) {
        self.path.clear();
        self.path.extend_from_slice(seen);
    }

    fn start_from(&mut self, state: &State) {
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
            _ if score >= window.beta => Bound::AtLeast,
            _ if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let from_here = if score.abs() > MATE_BOUND { score + score.signum() * window.ply as i32 } else { score };
        self.table.put(Entry { key, best, score: from_here as i16, depth: depth as i8, bound });
        Ok(score)
    }

    fn expand(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
        known: Option<Entry>,
    ) -> Result<(i32, Option<Move>), Spent> {
        let (in_check, hint) = (position.in_check(self.variant, position.side), known.and_then(|entry| entry.best));
        let standing = (!in_check).then(|| self.evaluator.score(position));
        let is_improving = standing.is_some() && standing > self.standings[window.ply - 1];
        self.standings[window.ply + 1] = standing;
        let mut node = Node { depth, standing, is_improving, is_principal: window.beta > window.alpha + 1 };
        if let Some(standing) = standing.filter(|_| !node.is_principal && window.beta.abs() < MATE_BOUND) {
            let estimate = known.map_or(standing, |entry| entry.corrected(standing));
            if let Some(enough) = self.holds_without_moving(position, node, window, estimate)? {
                return Ok((enough, hint));
            }
            if depth <= 2 && estimate + 3 * MARGIN * depth < window.alpha {
                let score = self.exchanges(position, window, 0)?;
                if score <= window.alpha {
                    return Ok((score, hint));
                }
            }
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

    /// Whether a move that ranks low, and is the `count`th of its position, need not be searched.
    fn is_hopeless(&self, position: &Position, m: Move, rank: i32, count: i32, node: Node, window: Window) -> bool {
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
    fn reduction(&self, after: &Position, rank: i32, count: i32, node: Node) -> i32 {
        if node.depth < 3 || count < 3 {
            return 0;
        }
        let usual = 0.8 + (node.depth as f32).ln() * (count as f32).ln() / 2.3;
        let by_record = if rank <= LOSING { 1.0 } else { rank as f32 / 5000.0 };
        let gives_check = after.in_check(self.variant, after.side);
        let spared = i32::from(node.is_principal) + i32::from(gives_check) - i32::from(!node.is_improving);
        ((usual - by_record - 0.3) as i32 - spared).clamp(0, node.depth - 2)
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
    fn exchanges(&mut self, position: &Position, mut window: Window, length: u32) -> Searched {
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
fn settles(entry: Entry, depth: i32, window: Window) -> Option<i32> {
    let stored = i32::from(entry.score);
    let score = if stored.abs() > MATE_BOUND { stored - stored.signum() * window.ply as i32 } else { stored };
    let is_enough = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => score >= window.beta,
        Bound::AtMost => score <= window.alpha,
    };
    (i32::from(entry.depth) >= depth && is_enough).then_some(score)
}
