//! An alpha-beta search of one position, as if both sides saw it and had one move a turn.

use super::evaluate::Evaluator;
use super::table::{Bound, Entry, Table};
use crate::board::{Kind, Move, Squares};
use crate::play::State;
use crate::position::Position;
use crate::variant::Variant;

/// Less one for each move until it.
pub(super) const MATE: i32 = 30_000;
pub(super) const MATE_BOUND: i32 = MATE - 200;
pub(super) const INFINITE: i32 = 32_000;
const MOST_PLIES: usize = 48;
/// What a quiet move is taken to gain at most, for each move of depth.
const MARGIN: i32 = 90;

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
    /// How often each piece's move to each square has refuted something lately.
    history: Vec<[[i32; 128]; 2]>,
    killers: [Option<Move>; MOST_PLIES],
    /// The keys of the positions that led here.
    path: Vec<u64>,
    /// Lists of moves with their rank, kept so as not to allocate.
    spare_lists: Vec<Vec<(i32, Move)>>,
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
            nodes: 0, limit: u64::MAX,
            table: Table::for_nodes(nodes),
            history: vec![[[0; 128]; 2]; Kind::COUNT],
            killers: [None; MOST_PLIES],
            path: Vec::new(),
            spare_lists: Vec::new(),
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
        if self.path.iter().rev().take(40).any(|&earlier| earlier == key) {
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
        let searched = self.expand(position, depth, window, known.and_then(|entry| entry.best));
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
        mut depth: i32,
        window: Window,
        hint: Option<Move>,
    ) -> Result<(i32, Option<Move>), Spent> {
        let in_check = position.in_check(self.variant, position.side);
        let mut standing = None;
        if !in_check && window.beta == window.alpha + 1 && window.beta.abs() < MATE_BOUND {
            let score = *standing.insert(self.evaluator.score(position));
            if let Some(enough) = self.holds_without_moving(position, depth, window, score)? {
                return Ok((enough, hint));
            }
        }
        depth += i32::from(in_check && depth > 1) - i32::from(hint.is_none() && depth > 4);
        let mut moves = self.ranked(position, Squares::ALL, hint, window.ply);
        let searched = match moves.is_empty() {
            true => Ok((if in_check { window.ply as i32 - MATE } else { 0 }, None)),
            false => self.try_moves(position, &mut moves, depth, window, standing, in_check),
        };
        self.spare_lists.push(moves);
        searched
    }

    /// A score of at least beta, if the side to move is so far ahead that it could even pass.
    fn holds_without_moving(
        &mut self,
        position: &Position,
        depth: i32,
        window: Window,
        standing: i32,
    ) -> Result<Option<i32>, Spent> {
        let (board, us) = (&position.board, position.side);
        let has_officers = !board.officers(us).is_empty();
        if standing < window.beta || !has_officers {
            return Ok(None);
        }
        if depth <= 5 && standing - MARGIN * depth >= window.beta {
            return Ok(Some(standing));
        }
        if depth < 2 {
            return Ok(None);
        }
        let score = -self.search(&position.passed(), depth - 4 - depth / 4, window.next())?;
        Ok((score >= window.beta).then_some(score.min(MATE_BOUND - 1)))
    }

    fn try_moves(
        &mut self,
        position: &Position,
        moves: &mut Vec<(i32, Move)>,
        depth: i32,
        mut window: Window,
        standing: Option<i32>,
        in_check: bool,
    ) -> Result<(i32, Option<Move>), Spent> {
        let (mut best, mut best_move, mut tried) = (-INFINITE, None, 0);
        while let Some((rank, m)) = take_best(moves) {
            let after = position.after(self.variant, m);
            let is_dull = rank < KILLER
                && !in_check
                && tried > 0
                && best > -MATE_BOUND
                && !after.in_check(self.variant, after.side);
            let is_futile = standing
                .is_some_and(|score| score + MARGIN * (depth + 1) <= window.alpha || tried > 4 + 2 * depth * depth);
            if is_dull && depth <= 4 && is_futile {
                continue;
            }
            let reduction = if is_dull && depth > 2 && tried > 2 {
                1 + (depth * tried).ilog2() as i32 / 3 - i32::from(standing.is_none())
            } else {
                0
            };
            let score = if tried == 0 {
                -self.search(&after, depth - 1, window.next())?
            } else {
                self.scout(&after, depth - 1, reduction, window)?
            };
            tried += 1;
            if score > best {
                (best, best_move) = (score, Some(m));
                window.alpha = window.alpha.max(score);
            }
            if position.victim(m).is_none() {
                self.remember(position, m, depth, score >= window.beta, window.ply);
            }
            if score >= window.beta {
                break;
            }
        }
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

    fn remember(&mut self, position: &Position, m: Move, depth: i32, has_refuted: bool, ply: usize) {
        let merit = &mut self.history[position.board.kind_on(m.from).index()][position.side][m.to.index()];
        let change = (16 * depth * depth).min(1200);
        *merit += if has_refuted { change } else { -change / 2 } - *merit * change / 8192;
        if has_refuted {
            self.killers[ply] = Some(m);
        }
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
            self.ranked(position, if in_check { Squares::ALL } else { board.side(!us) | last_rank }, None, MOST_PLIES);
        let mut best = standing;
        while let Some((rank, m)) = take_best(&mut moves) {
            window.alpha = window.alpha.max(best);
            if best >= window.beta || rank < GAINING && best > -MATE_BOUND {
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

    fn ranked(&mut self, position: &Position, wanted: Squares, hint: Option<Move>, ply: usize) -> Vec<(i32, Move)> {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        moves.clear();
        let killer = self.killers.get(ply).copied().flatten();
        position.each_move(self.variant, wanted, |m| {
            let rank = match self.gain(position, m) {
                _ if Some(m) == hint => i32::MAX,
                Some(gain) if gain >= 0 => GAINING + gain,
                Some(loss) => loss,
                None if Some(m) == killer => KILLER,
                None => self.history[position.board.kind_on(m.from).index()][position.side][m.to.index()],
            };
            moves.push((rank, m));
        });
        moves
    }

    }

/// The ranks of moves: above these come the quiet move that last refuted at this ply, and the captures that gain.
const KILLER: i32 = 100_000;
const GAINING: i32 = 200_000;

fn take_best(moves: &mut Vec<(i32, Move)>) -> Option<(i32, Move)> {
    let best = (0..moves.len()).max_by_key(|&index| moves[index].0)?;
    Some(moves.swap_remove(best))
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
