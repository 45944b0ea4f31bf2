//! Why one list was worse than another, in terms that a player can check on the board.

use super::analysis::Analysis;
use super::list::BestList;
use super::score::{MATE_BOUND, Spent, Window};
use super::search::Search;
use super::worlds::World;
use crate::board::{Cells, Kind, Move, Square, Step};
use crate::position::Position;

/// For all the searches of one explanation.
const NODES: u64 = 80_000;
const REPLY_DEPTH: i32 = 2;
const MATE_DEPTH: i32 = 4;
/// In centipawns: a capture or a threat that wins less is not the point of a move.
const LEAST_GAIN: i32 = 60;
const LEAST_THREAT: i32 = 150;
/// The true position is the one explained, if it shows this share of the loss.
const TRUE_ENOUGH: f32 = 0.5;
/// A player is expected to reckon with what is at least this likely.
const WORTH_RECKONING: f32 = 0.25;

/// What a move achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// It ends the game.
    Wins,
    /// It wins against any defence.
    ForcesWin,
    /// It takes such a piece, at a profit.
    Takes(Kind),
    /// This move would end the game next.
    ThreatensWin(String),
    /// This move would take such a piece next.
    Threatens(Kind, String),
    /// None of those.
    Quiet,
}

/// A move that decides the matter.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stroke {
    /// What is played.
    pub step: Step,
    /// The same from-to, with its piece.
    pub spelt: String,
    /// What it achieves.
    pub point: Point,
    /// By what the player knew, the chance that it could be played so.
    pub chance: f32,
    /// The piece that makes it, if the player's board did not show that on its square.
    pub unseen_piece: Option<Kind>,
}

/// What was missed with a list, in the position where that matters most.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Explanation {
    /// That position is the true one, and not just one that the player had to reckon with.
    pub is_true: bool,
    /// The try of the player's list that is played there.
    pub played: Option<Step>,
    /// The opponent's best answer to it, if that has a point.
    pub punishment: Option<Stroke>,
    /// The opponent had that answer in hand before the player moved.
    pub was_threatened: bool,
    /// The try of the better list that is played there.
    pub better: Option<Stroke>,
    /// The chance that the player was in a check which their board did not show, if it was worth reckoning with.
    pub unseen_check: Option<f32>,
    /// Likewise the piece on their board that was likeliest to be gone, with that chance.
    pub unseen_loss: Option<(Square, f32)>,
}

impl Analysis<'_> {
    /// `outcomes` is what `tries` are worth in each world. The last world is the true position.
    pub fn explain(&mut self, tries: &[Step], outcomes: &[f32], best: &BestList) -> Explanation {
        let shortfall = |world: usize| best.outcomes[world] - outcomes[world];
        let (truth, loss) = (self.worlds.len() - 1, self.expected(&best.outcomes) - self.expected(outcomes));
        let costliest =
            (0..truth).max_by(|&a, &b| (self.weights[a] * shortfall(a)).total_cmp(&(self.weights[b] * shortfall(b))));
        let world = costliest.filter(|_| shortfall(truth) < TRUE_ENOUGH * loss).unwrap_or(truth);
        let mut explanation = Explanation {
            is_true: self.worlds[world].state.position.board == self.worlds[truth].state.position.board,
            unseen_check: self.unseen_check(),
            unseen_loss: self.unseen_loss(),
            ..Explanation::default()
        };
        self.judge.search.limit = self.judge.search.nodes + NODES;
        self.judge.search.recall(&[]);
        let better: Vec<Step> = best.places.iter().map(|&place| self.candidates[place].step).collect();
        // What has been found when the nodes run out still holds.
        let _ = self.find_strokes(world, tries, &better, &mut explanation);
        explanation
    }

    fn find_strokes(
        &mut self,
        world: usize,
        tries: &[Step],
        better: &[Step],
        explanation: &mut Explanation,
    ) -> Result<(), Spent> {
        let (rules, state) = (&self.view.rules, self.worlds[world].state.clone());
        let first_legal = |list: &[Step]| list.iter().copied().find(|&step| state.is_legal(rules, step));
        explanation.played = first_legal(tries);
        if let Some(m) = first_legal(better).and_then(|step| state.position.read(&rules.variant, step)) {
            let point = self.judge.search.point_of(&state.position, m)?;
            explanation.better =
                Some(self.stroke(&state.position, m, point, |world| Some(world.state.position.clone())));
        }
        let Some(played) = explanation.played else { return Ok(()) };
        let answered = |world: &World| {
            let mut after = world.state.clone();
            after.is_legal(rules, played).then(|| after.apply(rules, played))?;
            // Within a series the opponent cannot answer yet.
            let goes_on = after.mover() == world.state.mover() && !rules.avalanche;
            let position = if after.mover() == world.state.mover() { after.position.passed() } else { after.position };
            (after.ending.is_none() && !goes_on).then_some(position)
        };
        let Some(after) = answered(&self.worlds[world]) else { return Ok(()) };
        let Some(reply) = self.judge.search.best_move(&after)? else { return Ok(()) };
        let point = self.judge.search.point_of(&after, reply)?;
        if point == Point::Quiet {
            return Ok(());
        }
        explanation.punishment = Some(self.stroke(&after, reply, point.clone(), answered));
        let (if_passed, variant) = (state.position.passed(), self.judge.search.variant);
        if !state.position.in_check(variant, state.mover())
            && let Some(m) = if_passed.find(variant, reply)
        {
            explanation.was_threatened = self.judge.search.point_of(&if_passed, m)? == point;
        }
        Ok(())
    }

    /// `m` is played in `position`. `position_in` gives the like of that in any world.
    fn stroke(
        &self,
        position: &Position,
        m: Move,
        point: Point,
        position_in: impl Fn(&World) -> Option<Position>,
    ) -> Stroke {
        let (variant, piece) = (&self.view.rules.variant, position.mover(m).of(position.side));
        let (mut possible, mut all) = (0.0, f32::MIN_POSITIVE);
        for world in &self.worlds {
            let Some(other) = position_in(world) else { continue };
            let is_alike = other.find(variant, m).is_some_and(|found| {
                other.mover(found) == piece.kind && other.board.at(m.to) == position.board.at(m.to)
            });
            all += world.weight;
            possible += if is_alike { world.weight } else { 0.0 };
        }
        let is_shown = m.from == m.to || self.view.board().at(m.from) == Some(piece);
        let step = variant.step(position.side, m);
        Stroke {
            step,
            spelt: step.spell(Some(piece.kind)),
            point,
            chance: possible / all,
            unseen_piece: (!is_shown).then_some(piece.kind),
        }
    }

    fn chance_that(&self, holds: impl Fn(&Position) -> bool) -> f32 {
        self.worlds.iter().filter(|world| holds(&world.state.position)).map(|world| world.weight).sum()
    }

    fn unseen_check(&self) -> Option<f32> {
        let (variant, us) = (self.view.rules.variant.outside_fog(), self.view.side);
        let is_known = self.view.rules.umpire && self.view.sight().is_none() || self.judge.shown.in_check(variant, us);
        let chance = self.chance_that(|position| position.in_check(variant, us));
        (!is_known && chance >= WORTH_RECKONING).then_some(chance)
    }

    fn unseen_loss(&self) -> Option<(Square, f32)> {
        let (board, us) = (&self.judge.shown.board, self.view.side);
        let chances = board
            .side(us)
            .iter()
            .map(|cell| (cell, self.chance_that(|position| !position.board.side(us).contains(cell))));
        let (cell, chance) = chances.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (chance >= WORTH_RECKONING).then_some((board.grid.square(cell), chance))
    }
}

impl Search<'_> {
    fn wins_at_once(&self, position: &Position, m: Move) -> bool {
        let after = position.after(self.variant, m);
        let takes_the_king = self.variant.0.goals.is_king_vital && position.board.kings(!position.side).contains(m.to);
        takes_the_king || self.evaluator.winner(&after, after.in_check(self.variant, after.side)) == Some(position.side)
    }

    fn best_move(&mut self, position: &Position) -> Result<Option<Move>, Spent> {
        let moves = self.evaluator.sensible_moves(position, Cells::ALL);
        if let Some(&winning) = moves.iter().find(|&&m| self.wins_at_once(position, m)) {
            return Ok(Some(winning));
        }
        let (mut best, mut window) = (None, Window::FULL);
        for m in moves {
            let score = -self.search(&position.after(self.variant, m), REPLY_DEPTH, window.next())?;
            if score > window.alpha {
                (best, window.alpha) = (Some(m), score);
            }
        }
        Ok(best)
    }

    fn point_of(&mut self, position: &Position, m: Move) -> Result<Point, Spent> {
        if self.wins_at_once(position, m) {
            return Ok(Point::Wins);
        }
        let (variant, after) = (self.variant, position.after(self.variant, m));
        // In the fog, a king may have been left attacked.
        if after.in_check(variant, position.side) {
            return Ok(Point::Quiet);
        }
        let only_a_mate = Window { alpha: MATE_BOUND, ..Window::FULL }.null();
        if -self.search(&after, MATE_DEPTH, only_a_mate.next())? > MATE_BOUND {
            return Ok(Point::ForcesWin);
        }
        let again = after.passed();
        let sequels = if after.in_check(variant, after.side) {
            Vec::new()
        } else {
            self.evaluator.sensible_moves(&again, Cells::ALL)
        };
        let spell = |sequel: Move| variant.step(again.side, sequel).spell(Some(again.mover(sequel)));
        let gain = self.evaluator.gain(position, m).unwrap_or(0);
        let taken = position.victim(m).filter(|_| gain >= LEAST_GAIN).map(|cell| position.board.kind_on(cell));
        if taken.is_none_or(|kind| kind == Kind::PAWN)
            && let Some(&winning) = sequels.iter().find(|&&sequel| self.wins_at_once(&again, sequel))
        {
            return Ok(Point::ThreatensWin(spell(winning)));
        }
        if let Some(kind) = taken {
            return Ok(Point::Takes(kind));
        }
        let mut threats = self.evaluator.sensible_moves(&again, again.board.officers(after.side));
        threats.retain(|&sequel| position.find(variant, sequel).is_none());
        let profit =
            |&sequel: &Move| self.evaluator.prize(&again, sequel) - self.evaluator.exchange_loss(&again, sequel);
        Ok(match threats.into_iter().max_by_key(profit) {
            Some(sequel) if profit(&sequel) >= LEAST_THREAT && !self.evaluator.is_losing_game => {
                Point::Threatens(again.board.kind_on(sequel.to), spell(sequel))
            }
            _ => Point::Quiet,
        })
    }
}
