//! What one step is worth in one possible position.
//!
//! A search assumes that the opponent sees the step. Under lag they do not, so its score is blended with that of an
//! opponent who answers blind.

use super::score::{INFINITE, LONGEST_MATE, MATE, MATE_BOUND, Searched, Spent};
use super::search::Search;
use super::series::RestOfTurn;
use super::worlds::World;
use super::worth::worth;
use crate::board::{Cells, Move, Side, Step};
use crate::play::{Due, Lag, PlayState, Rules, Series};
use crate::position::Position;

/// What a mate is worth beyond the material, in centipawns. In a guessed position, one that is some moves off is far
/// from sure.
const MATE_NOW: i32 = 3000;
const MATE_LATER: i32 = 1500;
/// Added for each ply by which the mate is nearer.
const MATE_LATER_A_PLY: i32 = 2;
/// The same three in open play, where a mate is sure and the nearest is best whatever it costs.
const OPEN_MATE_NOW: i32 = 100_000;
const OPEN_MATE_LATER: i32 = 20_000;
const OPEN_MATE_LATER_A_PLY: i32 = 200;
/// Far ahead, a mate only brings forward a win that would come anyway, but a stalemate throws it away. So a draw costs
/// this many times the amount by which the lead's worth exceeds `CLEAR_LEAD`.
const CONTEMPT: f32 = 5.0;
const CLEAR_LEAD: f32 = 0.5;
/// The share of its worth that a lead has lost when the game is about to be drawn for want of progress.
const NO_PROGRESS_DISCOUNT: f32 = 0.3;

/// When nothing is released, the score in the dark has this weight, and the score with all seen has the rest, since
/// pieces are also found by luck and by inference.
const DARK_SHARE: f32 = 0.75;
/// The chance that a piece which can move in a guessed position cannot in truth.
const STUCK: f32 = 0.25;

/// A step's worth, and its score if both sides saw everything.
#[derive(Clone, Copy)]
pub(super) struct Assessment {
    pub worth: f32,
    pub score: Option<i32>,
}

#[expect(clippy::large_enum_variant, reason = "it is taken apart at once, and a box would cost an allocation a step")]
pub(super) enum Stepped {
    /// With this worth.
    Ended(f32),
    Goes(PlayState),
}

pub(super) struct Judge<'a> {
    pub rules: &'a Rules,
    pub us: Side,
    pub search: Search<'a>,
    /// How far it counts on the opponent's being blind, from 0 to 1.
    pub guile: f32,
    /// It plays as if it led by so much more, in centipawns.
    pub confidence: i32,
    /// The position as our view shows it.
    pub shown: Position,
    /// Our latest step. While a push is due, that is this turn's move.
    pub own_move: Option<Step>,
    /// Series that mate in one of the worlds.
    pub mates: Vec<Vec<Move>>,
}

impl Judge<'_> {
    pub fn worth_in(&self, world: &World, score: i32) -> f32 {
        if score.abs() < MATE_BOUND {
            // One long series can undo a large lead.
            return worth(if self.rules.series == Series::Progressive { score / 2 } else { score + self.confidence });
        }
        let (sign, nearness) = (score.signum(), (score.abs() - MATE_BOUND).min(LONGEST_MATE));
        let mate = if self.rules.lag == Lag::OPEN {
            OPEN_MATE_LATER + OPEN_MATE_LATER_A_PLY * nearness
        } else {
            (sign * world.lead).max(0) + MATE_LATER + MATE_LATER_A_PLY * nearness
        };
        worth(sign * mate)
    }

    pub fn worth_of_ending(&self, world: &World, winner: Option<Side>) -> f32 {
        let Some(winner) = winner else { return -CONTEMPT * (worth(world.lead) - CLEAR_LEAD).max(0.0) };
        let sign = if winner == world.state.mover() { 1 } else { -1 };
        let mate = if self.rules.lag == Lag::OPEN { OPEN_MATE_NOW } else { (sign * world.lead).max(0) + MATE_NOW };
        worth(sign * mate)
    }

    pub fn make(&mut self, world: &World, step: Step) -> Result<Stepped, Spent> {
        self.search.visit()?;
        let mut after = world.state.clone();
        after.apply(self.rules, step);
        if after.ending.is_none() && matches!(after.due, Due::Promotion(_)) {
            after = self.after_best_promotion(&after);
        }
        Ok(match after.ending {
            Some(ending) => Stepped::Ended(self.worth_of_ending(world, ending.winner)),
            None => Stepped::Goes(after),
        })
    }

    /// The greater the effort, the deeper the search, or in turns of several moves the wider.
    pub fn step(&mut self, world: &World, step: Step, effort: i32, guess: Option<i32>) -> Result<Assessment, Spent> {
        let after = match self.make(world, step)? {
            Stepped::Ended(worth) => return Ok(Assessment { worth, score: None }),
            Stepped::Goes(after) => after,
        };
        let played = world.state.position.read(self.search.variant, step);
        let replies = played.and_then(|m| world.forecast.as_ref()?.get(&m)).filter(|replies| !replies.is_empty());
        let (score, worth) = if let Some(replies) = replies {
            self.against_replies(world, &after, replies, effort)?
        } else if let Some(replies) = self.replies_after_a_push(world, &after)? {
            self.against_replies(world, &after, &replies, effort)?
        } else if self.rules.lag == Lag::Fog && self.rules.series == Series::Single && !matches!(step, Step::Promote(_))
        {
            if after.position.in_check(self.search.variant, self.us) {
                return Ok(Assessment { worth: self.worth_of_ending(world, Some(!self.us)), score: None });
            }
            self.in_the_fog(world, played, &for_the_opponent(&after, self.us), effort, guess)?
        } else if self.rules.series == Series::Single {
            let score = self.open_play(world.state.mover(), &after, effort, guess)?;
            let if_seen = self.worth_in(world, score);
            match played {
                Some(m) if self.rules.lag == Lag::Infinity => {
                    (score, self.worth_in_the_dark(world, m, &for_the_opponent(&after, self.us), if_seen)?)
                }
                _ => (score, if_seen),
            }
        } else {
            let rest = RestOfTurn::of(self.rules, &after, world.state.mover());
            let score = self.search.open_series(&rest, 1 << effort)?;
            (score, self.worth_in(world, score))
        };
        // The nearer a draw for want of progress, the less a lead is worth.
        let idleness = self.rules.no_progress_limit().map_or(0.0, |limit| after.quiet_turns() as f32 / limit as f32);
        Ok(Assessment { worth: worth * (1.0 - NO_PROGRESS_DISCOUNT * idleness * idleness), score: Some(score) })
    }

    /// A pawn that is pushed to the last rank becomes its owner's best piece, and wins if it can give check.
    fn after_best_promotion(&self, state: &PlayState) -> PlayState {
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

    /// `m` has led to `after`, where it would be worth `if_seen` in open play.
    fn worth_in_the_dark(&mut self, world: &World, m: Move, after: &Position, if_seen: f32) -> Result<f32, Spent> {
        let score = -self.search.score_in_the_dark(&world.state.position, m, after)?;
        Ok(if_seen + DARK_SHARE * (self.worth_in(world, score) - if_seen) + self.risk_of_stalemate(world, after))
    }

    /// If their king cannot move, the last few pieces that can in this world may be stuck or gone in the true one.
    fn risk_of_stalemate(&self, world: &World, after: &Position) -> f32 {
        let (variant, draw) = (self.search.variant, self.worth_of_ending(world, None));
        if draw == 0.0 || after.in_check(variant, after.side) {
            return 0.0;
        }
        let mut movers = Cells::NONE;
        after.each_move(variant, Cells::ALL, |m| movers |= m.from.bit());
        match after.board.king(after.side) {
            Some(king) if !movers.contains(king) => draw * STUCK.powi(movers.len() as i32),
            _ => 0.0,
        }
    }

    /// The score for `us` if both sides saw everything. A push or an owed promotion is tried in every way first.
    fn open_play(&mut self, us: Side, state: &PlayState, depth: i32, guess: Option<i32>) -> Searched {
        let sign = if state.mover() == us { 1 } else { -1 };
        if let Some(ending) = state.ending {
            return Ok(match ending.winner {
                Some(winner) if winner == us => MATE - 1,
                Some(_) => 1 - MATE,
                None => 0,
            });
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
}

/// The position with the opponent to move, though a push of ours may still be due.
pub(super) fn for_the_opponent(after: &PlayState, us: Side) -> Position {
    if after.mover() == us { after.position.passed() } else { after.position.clone() }
}
