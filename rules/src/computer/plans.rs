//! What a step is worth in a turn of several moves under lag.
//!
//! The rest of the turn must be chosen without knowing the world. So a few likely worlds each propose how to go on,
//! every proposal is played out in all of them, and the step is worth what the best proposal gets.

use super::beam::{Aim, Beam};
use super::judge::{Assessment, Judge, Stepped};
use super::score::{MATE, Spent};
use super::series::RestOfTurn;
use super::worlds::World;
use crate::board::{Cells, Move, Step};
use crate::play::{Lag, Rules, Series};
use crate::position::Position;

/// The verdicts on our tries reveal something, so in this share of the cases we find the proposal that suits the world.
const HINDSIGHT: f32 = 0.2;
/// The weight of the position right after the step. Without it, a capture could always be put off to a later move.
const IMMEDIATE_SHARE: f32 = 0.1;
/// How often a blind opponent finds the best raid on the squares where they expect our pieces.
const GUESSED: f32 = 0.4;
/// So many of one world's best lines are answered, and so many of those proposed.
const LINES_ANSWERED: usize = 10;
const LINES_PROPOSED: usize = 2;
/// Doublemove's lines are short, so this many times as many can be answered.
const DOUBLEMOVE_FACTOR: usize = 4;
/// At the least effort. It doubles with each step of effort.
const BEAM_WIDTH: usize = 3;
const MATES_SOUGHT: usize = 4;

/// Whether steps are judged here, and not one world at a time.
pub(super) fn is_planned(rules: &Rules) -> bool {
    rules.series != Series::Single && rules.lag != Lag::OPEN
}

/// A world in which the game goes on after the step.
struct PlanCase<'a> {
    /// Its place among the assessments.
    place: usize,
    world: &'a World,
    rest: RestOfTurn,
}

impl Judge<'_> {
    /// Looks for mates in one world. From then on, each is proposed when its first step is judged.
    pub fn seek_mates(&mut self, world: &World, width: usize) -> Result<(), Spent> {
        let rest = RestOfTurn::of(self.rules, &world.state, world.state.mover());
        let beam = Beam { aim: Aim::Mate, width, most: MATES_SOUGHT };
        for line in self.search.best_lines(&rest.position, rest.moves, beam)? {
            if line.score == MATE && !self.mates.contains(&line.moves) {
                self.mates.push(line.moves);
            }
        }
        Ok(())
    }

    /// An assessment for each of `worlds`, in all of which the step is legal.
    pub fn planned(&mut self, worlds: &[&World], step: Step, effort: i32) -> Result<Vec<Assessment>, Spent> {
        let (mut assessments, mut cases) = (Vec::new(), Vec::new());
        for (place, &world) in worlds.iter().enumerate() {
            match self.make(world, step)? {
                Stepped::Ended(worth) => assessments.push(Assessment { worth, score: None }),
                Stepped::Goes(after) => {
                    assessments.push(Assessment { worth: 0.0, score: None });
                    cases.push(PlanCase {
                        place,
                        world,
                        rest: RestOfTurn::of(self.rules, &after, world.state.mover()),
                    });
                }
            }
        }
        let (mut best_plan, mut best_total) = (Vec::new(), f32::MIN);
        let mut best_by_case = vec![f32::MIN; cases.len()];
        for plan in self.proposals(&cases, step, effort)? {
            let (mut worths, mut total) = (Vec::new(), 0.0);
            for (case, best) in cases.iter().zip(&mut best_by_case) {
                let worth = self.worth_of_plan(case, &plan)?;
                *best = best.max(worth);
                total += case.world.weight * worth;
                worths.push(worth);
            }
            if total > best_total {
                (best_plan, best_total) = (worths, total);
            }
        }
        for ((case, planned), best) in cases.iter().zip(best_plan).zip(best_by_case) {
            let worth = planned + HINDSIGHT * (best - planned);
            let now = self.worth_in(case.world, self.search.evaluator.score(&case.rest.position));
            assessments[case.place].worth = worth + IMMEDIATE_SHARE * (now - worth);
        }
        Ok(assessments)
    }

    /// Ways to go on after the step; at least one.
    fn proposals(&mut self, cases: &[PlanCase], step: Step, effort: i32) -> Result<Vec<Vec<Move>>, Spent> {
        let mut plans: Vec<Vec<Move>> = Vec::new();
        for mate in &self.mates {
            if mate.first().is_some_and(|&first| self.search.variant.step(self.us, first) == step)
                && plans.len() < 2 + 2 * effort as usize
            {
                plans.push(mate[1..].to_vec());
            }
        }
        let going_on: Vec<&PlanCase> = cases.iter().filter(|case| case.rest.moves > 0).collect();
        let proposers = 1 + 2 * effort as usize;
        // The likeliest, and others from the likelier half.
        for case in going_on.iter().step_by((going_on.len() / (2 * proposers)).max(1)).take(proposers) {
            for plan in self.best_plans(case, effort)? {
                if !plans.contains(&plan) {
                    plans.push(plan);
                }
            }
        }
        if plans.is_empty() {
            plans.push(Vec::new());
        }
        Ok(plans)
    }

    fn best_plans(&mut self, case: &PlanCase, effort: i32) -> Result<Vec<Vec<Move>>, Spent> {
        let (position, picture) = (&case.rest.position, &case.world.picture);
        let them = !position.side;
        let unsafe_squares = picture.board.side(them) | self.search.variant.pawn_attacks(&position.board, them);
        let most = if self.rules.series == Series::Doublemove && effort > 0 {
            DOUBLEMOVE_FACTOR * LINES_ANSWERED
        } else {
            LINES_ANSWERED
        };
        let beam = Beam { aim: Aim::Gain { unsafe_squares }, width: BEAM_WIDTH << effort, most };
        let mut ranked = Vec::new();
        for line in self.search.best_lines(position, case.rest.moves, beam)? {
            ranked.push((self.worth_of_turn(case, &line.position.passed())?, line.moves));
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(ranked.into_iter().take(LINES_PROPOSED).map(|(_, moves)| moves).collect())
    }

    fn worth_of_plan(&mut self, case: &PlanCase, plan: &[Move]) -> Result<f32, Spent> {
        let end = self.search.play_out(&case.rest.position, &self.shown, plan, case.rest.moves)?;
        self.worth_of_turn(case, &end)
    }

    /// Our turn has ended in `end`, and the opponent answers it blind.
    fn worth_of_turn(&mut self, case: &PlanCase, end: &Position) -> Result<f32, Spent> {
        let (variant, world, length) = (self.search.variant, case.world, case.rest.answer);
        if !end.has_moves(variant) {
            return Ok(self.worth_of_ending(world, end.final_ending(variant).winner));
        }
        // They expect our pieces where they stood, and where they could take.
        let expected = world.picture.board.occupied();
        let guessed = self.search.raid(end, expected).map(|raid| raid.moves);
        let seen = self.search.raid(end, Cells::ALL).map(|raid| raid.moves);
        let mut worth_against = |plan: &[Move]| {
            let score = self.search.score_after(end, &world.picture, plan, length)?;
            Ok(self.worth_in(world, score))
        };
        let if_guessed = worth_against(guessed.as_ref().map_or(&[], |moves| moves))?;
        let if_seen = match seen {
            Some(moves) if seen != guessed => worth_against(&moves)?,
            _ => if_guessed,
        };
        let mut if_blind = if world.intents.is_empty() { if_guessed } else { 0.0 };
        for intent in &world.intents {
            if_blind += intent.chance * worth_against(&intent.moves)?;
        }
        let unseen = if_blind + GUESSED * (if_guessed - if_blind).min(0.0);
        let worth = unseen + (1.0 - self.guile) * (if_seen - unseen).min(0.0);
        if self.rules.series != Series::Progressive {
            return Ok(worth);
        }
        let if_mated = self.worth_in(world, -MATE);
        Ok(worth + self.search.risk_of_ambush(end, length) * (if_mated - worth))
    }
}
