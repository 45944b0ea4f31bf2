//! Scoring each legal step of each possible position, as deeply as a budget of nodes allows.

use super::evaluate::Evaluator;
use crate::board::{Move, Step};
use crate::play::{Due, Rules, State};
use crate::position::Position;

/// Not far above any material gain: a mate in one unlikely world must not outweigh all the others.
const MATE: i32 = 6000;
const INFINITE: i32 = 1_000_000;
const MAX_DEPTH: u32 = 8;
/// How many captures in a row are followed past the search's depth.
const EXCHANGES: u32 = 4;

/// One possible position: how likely it is, and what each of its legal steps is worth.
pub(super) struct Outlook {
    pub weight: i64,
    pub scores: Vec<(Step, i32)>,
}

pub(super) struct Search<'a> {
    rules: &'a Rules,
    evaluator: &'a Evaluator,
    nodes_left: u64,
}

/// The budget ran out.
struct Spent;

impl<'a> Search<'a> {
    pub fn new(rules: &'a Rules, evaluator: &'a Evaluator, nodes: u64) -> Search<'a> {
        Search { rules, evaluator, nodes_left: nodes }
    }

    /// Deepens all worlds together, and keeps the scores of the last pass that the budget covered.
    pub fn outlooks(mut self, worlds: &[State]) -> Vec<Outlook> {
        let standing: Vec<i32> = worlds.iter().map(|world| self.evaluator.score(&world.position)).collect();
        let best_case = standing.iter().copied().max().unwrap_or(0);
        let mut outlooks = Vec::new();
        let mut open = Vec::new();
        for (index, world) in worlds.iter().enumerate() {
            let mut scores = Vec::new();
            for step in world.legal_steps(self.rules) {
                let mut after = world.clone();
                after.apply(self.rules, step);
                self.nodes_left = self.nodes_left.saturating_sub(1);
                let lead = standing[index];
                let score = match after.ending.map(|ending| ending.winner) {
                    Some(Some(winner)) if winner == world.mover() => lead.max(0) + MATE,
                    Some(Some(_)) => lead.min(0) - MATE,
                    Some(None) => 0,
                    None => {
                        // A push that is still owed is left out of the reckoning.
                        if after.due == Due::Push {
                            after.position.side = !world.mover();
                        }
                        let sign = if after.position.side == world.mover() { 1 } else { -1 };
                        let score = sign * self.glance(&after.position, step);
                        open.push((index, scores.len(), sign, after.position));
                        score
                    }
                };
                scores.push((step, score));
            }
            // An opponent is likelier to have played a move that gained them something.
            outlooks.push(Outlook { weight: 30 + i64::from((best_case - standing[index]).min(400)), scores });
        }
        for depth in 0..MAX_DEPTH {
            let pass = open.iter().map(|(.., position)| self.negamax(position, depth, -INFINITE, INFINITE));
            let Ok(scores) = pass.collect::<Result<Vec<i32>, Spent>>() else { break };
            for (&(world, step, sign, _), score) in open.iter().zip(scores) {
                outlooks[world].scores[step].1 = sign * score;
            }
        }
        outlooks
    }

    /// A score without a search, which sees only whether the piece that just moved can be taken at a profit.
    fn glance(&self, position: &Position, step: Step) -> i32 {
        let (board, variant) = (&position.board, &self.rules.variant);
        let gain = step.squares().filter(|[_, to]| board.side(!position.side).contains(*to)).and_then(|[_, to]| {
            let attackers = |side| variant.attackers(board, to, side, board.occupied());
            let cheapest = attackers(position.side).iter().map(|s| self.evaluator.value(board.kind_on(s))).min()?;
            let retaken = if attackers(!position.side).is_empty() { 0 } else { cheapest };
            Some((self.evaluator.value(board.kind_on(to)) - retaken).max(0))
        });
        self.evaluator.score(position) + gain.unwrap_or(0)
    }

    fn negamax(&mut self, position: &Position, depth: u32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        if depth == 0 {
            return self.exchanges(position, EXCHANGES, alpha, beta);
        }
        self.visit()?;
        let variant = &self.rules.variant;
        let moves = self.ordered(position, position.legal_moves(variant));
        if moves.is_empty() {
            let mated = self.evaluator.score(position).min(0) - MATE / 2 - 50 * depth as i32;
            return Ok(if position.in_check(variant, position.side) { mated } else { 0 });
        }
        let mut best = -INFINITE;
        for m in moves {
            best = best.max(-self.negamax(&position.after(variant, m), depth - 1, -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn exchanges(&mut self, position: &Position, left: u32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.visit()?;
        let (variant, board) = (&self.rules.variant, &position.board);
        let standing = self.evaluator.score(position);
        let mut best = standing;
        if left == 0 || best >= beta {
            return Ok(best);
        }
        for m in self.ordered(position, position.moves_onto(variant, board.side(!position.side))) {
            let (prize, stake) =
                (self.evaluator.value(board.kind_on(m.to)), self.evaluator.value(board.kind_on(m.from)));
            let futile = m.promotion.is_none() && standing + prize + 60 <= alpha.max(best);
            if futile
                || stake > prize + 60 && !variant.attackers(board, m.to, !position.side, board.occupied()).is_empty()
            {
                continue;
            }
            best = best.max(-self.exchanges(&position.after(variant, m), left - 1, -beta, -alpha.max(best))?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The richest captures first, by the cheapest pieces.
    fn ordered(&self, position: &Position, mut moves: Vec<Move>) -> Vec<Move> {
        let value = |square| self.evaluator.value(position.board.kind_on(square));
        moves.sort_by_key(|&m| position.victim(m).map_or(0, |victim| value(m.from) - 32 * value(victim)));
        moves
    }

    fn visit(&mut self) -> Result<(), Spent> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Spent)?;
        Ok(())
    }
}
