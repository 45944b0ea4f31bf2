//! Why one list was worse than another, in terms that a player can check on the board.

use super::analysis::Analysis;
use super::list::BestList;
use super::point::Point;
use super::score::Spent;
use super::worlds::World;
use crate::board::{Kind, Move, Piece, Square, Step};
use crate::position::Position;

/// For all the searches of one explanation.
const NODES: u64 = 80_000;
/// The true position is the one explained, if it shows this share of the loss.
const TRUE_ENOUGH: f32 = 0.5;
/// A player is expected to reckon with what is at least this likely.
const WORTH_RECKONING: f32 = 0.25;
/// A move that was less likely than this explains no verdict.
const TOO_UNLIKELY: f32 = 0.08;
/// So many worlds are looked through for a move that was worth reckoning with.
const WORLDS_TRIED: usize = 4;

/// Which of the opponent's moves may serve as the punishment.
#[derive(Clone, Copy, PartialEq)]
enum Answers {
    Any,
    InPlainView,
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
    /// `None` if that position is the true one. Or else the player had to reckon with it, and these are the opposing
    /// pieces that stand elsewhere in it than where the player had last known them.
    pub supposed: Option<Vec<(Square, Piece)>>,
    /// In the fog: in the true position, the list left the king to be taken.
    pub left_the_king: bool,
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

impl Explanation {
    /// The better move, if it has a point of its own.
    pub fn missed_chance(&self) -> Option<&Stroke> {
        self.better.as_ref().filter(|stroke| stroke.point != Point::Quiet && Some(stroke.step) != self.played)
    }

    /// The move on which the explanation rests.
    pub fn main_stroke(&self) -> Option<&Stroke> {
        self.punishment.as_ref().or(self.missed_chance())
    }

    fn chance(&self) -> f32 {
        self.main_stroke().map_or(0.0, |stroke| stroke.chance)
    }
}

impl Analysis<'_> {
    /// `outcomes` is what `tries` are worth in each world. The last world is the true position.
    pub fn explain(&mut self, tries: &[Step], outcomes: &[f32], best: &BestList) -> Explanation {
        self.judge.search.limit = self.judge.search.nodes + NODES;
        self.judge.search.recall(&[]);
        let better: Vec<Step> = best.places.iter().map(|&place| self.candidates[place].step).collect();
        let mut likeliest = Explanation::default();
        'worlds: for world in self.telling_worlds(outcomes, best) {
            // The best answer may come from a hidden piece, where one in plain view would have done.
            for answers in [Answers::Any, Answers::InPlainView] {
                let mut explanation = Explanation { supposed: self.supposed(world), ..Explanation::default() };
                let found = self.find_strokes(world, tries, &better, answers, &mut explanation);
                // What has been found when the nodes run out still holds.
                if explanation.chance() > likeliest.chance().max(TOO_UNLIKELY) {
                    likeliest = explanation;
                }
                if found.is_err() || likeliest.chance() >= WORTH_RECKONING {
                    break 'worlds;
                }
            }
        }
        Explanation {
            left_the_king: self.left_the_king(tries),
            unseen_check: self.unseen_check(),
            unseen_loss: self.unseen_loss(),
            ..likeliest
        }
    }

    /// Those in which the list loses most, by their weight. The truth is first if it shows enough of the loss.
    fn telling_worlds(&self, outcomes: &[f32], best: &BestList) -> Vec<usize> {
        let shortfall = |world: usize| best.outcomes[world] - outcomes[world];
        let cost = |world: usize| self.weights[world] * shortfall(world);
        let (truth, loss) = (self.worlds.len() - 1, self.expected(&best.outcomes) - self.expected(outcomes));
        let mut worlds: Vec<usize> = (0..truth).filter(|&world| cost(world) > 0.0).collect();
        worlds.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        if worlds.is_empty() || shortfall(truth) >= TRUE_ENOUGH * loss {
            worlds.insert(0, truth);
        }
        worlds.truncate(WORLDS_TRIED);
        worlds
    }

    fn supposed(&self, world: usize) -> Option<Vec<(Square, Piece)>> {
        let board = &self.worlds[world].state.position.board;
        if *board == self.worlds.last()?.state.position.board {
            return None;
        }
        let (shown, last_seen) = (self.view.board(), self.view.last_seen());
        let is_news = |&(square, piece): &(Square, Piece)| {
            piece.side != self.view.side && shown.get(square) != Some(piece) && !last_seen.contains(&(square, piece))
        };
        Some(board.pieces().filter(is_news).collect())
    }

    fn left_the_king(&self, tries: &[Step]) -> bool {
        let (rules, Some(truth)) = (&self.view.rules, self.worlds.last()) else { return false };
        let Some(&played) = tries.iter().find(|&&step| truth.state.is_legal(rules, step)) else { return false };
        let mut after = truth.state.clone();
        after.apply(rules, played);
        let has_passed = after.ending.is_none() && after.mover() != self.view.side;
        has_passed
            && self.view.sight().is_some()
            && after.position.in_check(rules.variant.outside_fog(), self.view.side)
    }

    fn find_strokes(
        &mut self,
        world: usize,
        tries: &[Step],
        better: &[Step],
        answers: Answers,
        explanation: &mut Explanation,
    ) -> Result<(), Spent> {
        let (rules, state) = (&self.view.rules, self.worlds[world].state.clone());
        let first_legal = |list: &[Step]| list.iter().copied().find(|&step| state.is_legal(rules, step));
        explanation.played = first_legal(tries);
        let better = first_legal(better).and_then(|step| state.position.read(&rules.variant, step));
        if let Some(m) = better {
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
        let shown = &self.judge.shown.board;
        let may_answer = |m: Move| answers == Answers::Any || shown.at(m.from) == after.board.at(m.from);
        let Some(reply) = self.judge.search.best_move(&after, may_answer)? else { return Ok(()) };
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
        // Where the game is at stake, the better move matters only as a win or as a defence.
        if let Some(m) = better
            && point.is_a_win()
            && let Some(mut stroke) = explanation.better.take()
        {
            if !stroke.point.is_a_win() {
                let is_saved = !self.judge.search.has_a_win(&state.position.after(variant, m))?;
                stroke.point = if is_saved { Point::Saves } else { Point::Quiet };
            }
            explanation.better = Some(stroke);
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
