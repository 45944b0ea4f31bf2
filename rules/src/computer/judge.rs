//! What one step is worth in one possible position.
//!
//! A search assumes that the opponent sees the step. Under lag they do not, so its score is blended with that of an
//! opponent who answers blind: one who takes what is put in their way, but parries no new threat.

use super::search::{INFINITE, MATE_BOUND, Search, Searched, Spent, Window};
use super::series::moves_left;
use crate::board::{Move, Side, Step};
use crate::play::{Due, Lag, Rules, Series, State};
use crate::position::Position;

/// How far the blind opponent's score counts.
const BLIND_SHARE: f32 = 0.6;
/// So many of the moves that the opponent would like best are taken to head their list.
const INTENTIONS: usize = 6;
/// What a mate is worth beyond the material, in hundredths of a pawn. In a guessed position, one that is some moves
/// off is far from sure.
const MATE_NOW: i32 = 3000;
const MATE_LATER: i32 = 1500;
/// What a move is worth that a check gives up, and how far a gain later in the same series counts.
const MOVE_IN_A_SERIES: i32 = 110;
const LATER_SHARE: f32 = 0.55;

/// A lead of so many hundredths of a pawn is worth three quarters of a win.
pub(super) const PAWNS_SCALE: f32 = 600.0;

/// From about -1 for a loss to 1 for a win. A large lead still counts for a little, so that it is pressed home.
pub(super) fn worth(score: i32) -> f32 {
    (score as f32 / PAWNS_SCALE).tanh() + score as f32 / 12_000.0
}

/// One possible position, with the computer to move.
pub(super) struct World {
    pub state: State,
    pub weight: f32,
    /// Its score without a search.
    lead: i32,
    /// The opponent's likeliest answers, best first, and all that they could play if the computer passed.
    intentions: Option<(Vec<Move>, Vec<Move>)>,
}

/// A step's worth, and its score if both sides saw everything.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub worth: f32,
    pub score: Option<i32>,
}

pub(super) struct Judge<'a> {
    pub rules: &'a Rules,
    pub search: Search<'a>,
}

impl Judge<'_> {
    pub fn world(&self, state: State, weight: f32) -> World {
        World { lead: self.search.evaluator.score(&state.position), state, weight, intentions: None }
    }

    fn worth_in(&self, world: &World, score: i32) -> f32 {
        if score.abs() < MATE_BOUND {
            return worth(score);
        }
        let (sign, haste) = (score.signum(), score.abs() - MATE_BOUND);
        // In open play a mate is sure, and the nearest is best whatever it costs.
        let mate = if self.rules.lag == Lag::OPEN {
            20_000 + 200 * haste
        } else {
            (sign * world.lead).max(0) + MATE_LATER + 2 * haste
        };
        worth(sign * mate)
    }

    /// The greater the effort, the deeper the search, or in turns of several moves the wider.
    pub fn step(&mut self, world: &mut World, step: Step, effort: i32, guess: Option<i32>) -> Result<Verdict, Spent> {
        self.search.visit()?;
        let (us, mut after) = (world.state.mover(), world.state.clone());
        after.apply(self.rules, step);
        if after.ending.is_none() && matches!(after.due, Due::Promotion(_)) {
            after = self.after_best_promotion(&after);
        }
        if let Some(ending) = after.ending {
            let sign = ending.winner.map_or(0, |winner| if winner == us { 1 } else { -1 });
            let mate = if self.rules.lag == Lag::OPEN { 100_000 } else { (sign * world.lead).max(0) + MATE_NOW };
            return Ok(Verdict { worth: worth(sign * mate), score: None });
        }
        let (score, blind) = match self.rules.series {
            Series::Single => self.single(world, step, &after, effort, guess)?,
            Series::Progressive if self.rules.lag != Lag::OPEN => {
                (self.blind_series(world, step, &after, effort)?, None)
            }
            _ => self.series(us, &after, effort)?,
        };
        let mut worth = self.worth_in(world, score);
        if let Some(blind) = blind.filter(|_| self.rules.lag != Lag::OPEN) {
            worth += BLIND_SHARE * (self.worth_in(world, blind) - worth);
        }
        // The nearer a draw for want of progress, the less a lead is worth.
        let patience = if self.rules.series == Series::Progressive { 10.0 } else { 100.0 };
        let idleness = after.quiet_turns() as f32 / patience;
        Ok(Verdict { worth: worth * (1.0 - 0.3 * idleness * idleness), score: Some(score) })
    }

    /// A pawn that is pushed to the last rank becomes its owner's best piece, and wins if it can give check.
    fn after_best_promotion(&self, state: &State) -> State {
        let mut best = (-INFINITE, state.clone());
        for promotion in state.legal_steps(self.rules) {
            let mut after = state.clone();
            after.apply(self.rules, promotion);
            let score = match after.ending.map(|ending| ending.winner) {
                Some(Some(winner)) if winner == state.mover() => MATE_BOUND,
                Some(Some(_)) => -MATE_BOUND,
                Some(None) => 0,
                None => self.search.evaluator.score(&after.position),
            };
            if score > best.0 {
                best = (score, after);
            }
        }
        best.1
    }

    /// In open play: whether a step is sure to score less than `bar`.
    pub fn falls_short(&mut self, world: &World, step: Step, depth: i32, bar: i32) -> Result<bool, Spent> {
        let mut after = world.state.clone();
        after.apply(self.rules, step);
        let is_plain =
            after.ending.is_none() && after.mover() != world.state.mover() && matches!(after.due, Due::Move { .. });
        Ok(is_plain && self.search.exceeds(&after, depth, -bar)?)
    }

    fn series(&mut self, us: Side, after: &State, effort: i32) -> Result<(i32, Option<i32>), Spent> {
        let position = if after.mover() == us { after.position.clone() } else { after.position.passed() };
        let (left, ply) = (moves_left(after.due, after.mover(), us), after.ply - u32::from(after.mover() != us));
        if effort == 0 && self.rules.series == Series::Doublemove {
            let score = match left {
                0 => -self.search.search(&position.passed(), 0, Window::FULL)?,
                _ => self.search.search(&position, 0, Window::FULL)?,
            };
            return Ok((score, None));
        }
        let width = 1 << (effort - i32::from(self.rules.series == Series::Doublemove));
        let prospect = self.search.series(self.rules, &position, left, ply, width)?;
        Ok((prospect.answered, Some(prospect.answered_blind.max(prospect.answered))))
    }

    /// A long series in a guessed position. With all of it planned out, every capture could wait, and none would be made.
    fn blind_series(&mut self, world: &World, step: Step, after: &State, effort: i32) -> Searched {
        let us = world.state.mover();
        let position = if after.mover() == us { after.position.clone() } else { after.position.passed() };
        let left = moves_left(after.due, after.mover(), us);
        if left == 0 {
            let forfeited = moves_left(world.state.due, us, us).saturating_sub(1).min(5) as i32;
            let score = -self.search.search(&position.passed(), effort.min(1), Window::FULL)?;
            return Ok(if score.abs() > MATE_BOUND { score } else { score - forfeited * MOVE_IN_A_SERIES });
        }
        let now = self.search.evaluator.score(&position);
        let gain = match step {
            Step::Move(m) if effort == 0 => self.search.promise(&position, m, left),
            _ => self.search.best_reachable(&position, left.min(effort.max(1) as u32))? - now,
        };
        Ok(now + (LATER_SHARE * gain.min(MATE_LATER) as f32) as i32)
    }

    fn single(
        &mut self,
        world: &mut World,
        step: Step,
        after: &State,
        depth: i32,
        guess: Option<i32>,
    ) -> Result<(i32, Option<i32>), Spent> {
        let score = self.open_play(world.state.mover(), after, depth, guess)?;
        let (Step::Move(m), Due::Move { .. }) = (step, after.due) else { return Ok((score, None)) };
        let (variant, position) = (self.search.variant, &after.position);
        let blind = match self.rules.lag {
            _ if position.in_check(variant, position.side) || self.rules.avalanche => None,
            Lag::OPEN => None,
            Lag::Turns(_) => self.blind_answer(world, m, position, depth, score)?,
            // A capture gives itself away, and every pawn's capture is tried.
            _ if world.state.position.victim(m).is_some() => None,
            _ if position.board.pawns(position.side).pawn_attacks(position.side.forward()).contains(m.to) => None,
            _ => Some(score.max(-self.search.evaluator.score(position))),
        };
        Ok((score, blind))
    }

    /// For `us`, through whatever steps of a turn are not its move.
    fn open_play(&mut self, us: Side, state: &State, depth: i32, guess: Option<i32>) -> Searched {
        let sign = if state.mover() == us { 1 } else { -1 };
        if let Some(ending) = state.ending {
            return Ok(ending
                .winner
                .map_or(0, |winner| if winner == us { MATE_BOUND + 199 } else { -MATE_BOUND - 199 }));
        }
        if matches!(state.due, Due::Move { .. }) {
            return Ok(sign * self.search.value(state, depth, guess.map(|guess| sign * guess))?);
        }
        let mut best = -INFINITE;
        for step in state.legal_steps(self.rules) {
            let mut after = state.clone();
            after.apply(self.rules, step);
            best = best.max(sign * self.open_play(us, &after, depth - 1, None)?);
        }
        Ok(sign * best)
    }

    /// The score if the opponent plays what they meant to, unless `m` has given them a better capture.
    fn blind_answer(
        &mut self,
        world: &mut World,
        m: Move,
        after: &Position,
        depth: i32,
        seen: i32,
    ) -> Result<Option<i32>, Spent> {
        if world.intentions.is_none() {
            world.intentions = Some(self.intentions(&world.state.position)?);
        }
        let Some((intended, expected)) = &world.intentions else { return Ok(None) };
        let (variant, answers) = (self.search.variant, after.legal_moves(self.search.variant));
        let mut captured = INFINITE;
        let is_new_capture =
            |answer: &&Move| after.victim(**answer).is_some() && (answer.to == m.to || !expected.contains(answer));
        for &capture in answers.iter().filter(is_new_capture) {
            let window = Window { beta: captured, ..Window::FULL };
            captured = captured.min(self.search.search(&after.after(variant, capture), depth - 1, window)?);
        }
        if captured <= seen {
            return Ok(None);
        }
        let mut scores = Vec::new();
        for &answer in intended.iter().filter(|answer| answers.contains(answer)).take(2) {
            let window = Window { alpha: seen - 1, beta: captured, ply: 1 };
            scores.push(
                self.search.search(&after.after(variant, answer), (depth - 1).min(3), window)?.clamp(seen, captured),
            );
        }
        // A mate would swamp the mean.
        let bounded = |score: &i32| (*score).min(seen + 1200);
        Ok((!scores.is_empty() && seen.abs() < MATE_BOUND)
            .then(|| scores.iter().map(bounded).sum::<i32>() / scores.len() as i32))
    }

    fn intentions(&mut self, before: &Position) -> Result<(Vec<Move>, Vec<Move>), Spent> {
        let (variant, passed) = (self.search.variant, before.passed());
        if before.in_check(variant, before.side) {
            return Ok((Vec::new(), Vec::new()));
        }
        let (expected, mut ranked) = (passed.legal_moves(variant), Vec::new());
        for &answer in &expected {
            ranked.push((self.search.search(&passed.after(variant, answer), 0, Window::FULL)?, answer));
        }
        ranked.sort_unstable();
        Ok((ranked.into_iter().take(INTENTIONS).map(|(_, answer)| answer).collect(), expected))
    }
}
