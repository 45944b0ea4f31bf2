//! The features for what a game has beyond chess: hands, counted checks, blasts, goals and kinds that must not die out.

use super::activity::{Army, MOST_DANGER_SQUARED, SAFE_CHECK_DANGER};
use super::counter::FeatureCounter;
use super::features::Feature;
use super::{Evaluator, count};
use crate::board::{Board, Cell, Cells, Kind, Side};
use crate::position::Position;

/// What a kind in hand adds to the enemy king's danger: a pawn, and any other piece.
const HELD_PAWN_DANGER: f32 = 0.5;
const HELD_PIECE_DANGER: f32 = 1.5;
const MOST_HELD: f32 = 3.0;
/// In centipawns: what the piece that sets off a blast is taken to be worth, and the most that a blast can promise.
const USUAL_TAKER: i32 = 200;
const MOST_BLAST: i32 = 900;
/// Where losing all wins: what a piece costs, and what each move is worth that a side may choose, up to a limit.
const BURDEN: i32 = 45;
const CHOICE: i32 = 8;
const MOST_CHOICES: u64 = 25;

impl Evaluator<'_> {
    /// `danger` is what the enemy king is in already.
    #[inline(never)]
    pub(super) fn goals(
        &self,
        position: &Position,
        side: Side,
        armies: &[Army; 2],
        danger: f32,
        counter: &mut impl FeatureCounter,
    ) {
        let (board, goals) = (&position.board, &self.variant.0.goals);
        // A row has the side to move first.
        let waits = usize::from(side != position.side);
        if board.has_hands() {
            let danger = danger + self.hand(board, side, armies, waits, counter);
            self.sharp_danger(board, side, danger, counter);
        }
        if let Some(needed) = board.checks_left(side) {
            let row = usize::from(needed.clamp(1, 3) - 1);
            counter.add_at(Feature::ChecksNeeded, row, 1.0);
            if armies[side].checks.iter().any(|checks| !checks.is_empty()) {
                counter.add_at(Feature::CanCheck, 2 * row + waits, 1.0);
            }
            self.sharp_danger(board, side, danger, counter);
        }
        if goals.has_explosions {
            counter.add(Feature::MovesAmongBlasts, armies[side].moves);
            counter.add(Feature::BesideKing, count(self.around(board.kings(side)) & board.side(side)));
            let targets = armies[side].guards & board.side(!side) & !self.around(board.kings(side));
            let best = targets.iter().map(|target| self.blast_value(board, target, side) - USUAL_TAKER).max();
            counter.add_at(Feature::BlastThreat, waits, best.unwrap_or(0).clamp(0, MOST_BLAST) as f32 / 100.0);
        }
        if let Some(king) = board.king(side)
            && let Some(steps) = goals.squares[side].iter().map(|goal| board.grid.distance(king, goal)).min()
        {
            counter.add_at(Feature::GoalDistance, usize::from(steps.clamp(1, 5) - 1), 1.0);
            counter.add(Feature::Race, if self.variant.has_check() { 0.0 } else { f32::from(steps) });
        }
        counter.add(Feature::LastOfItsKind, count(self.last_of_their_kinds(board, side)));
    }

    /// Returns what the hand adds to the enemy king's danger.
    fn hand(
        &self,
        board: &Board,
        side: Side,
        armies: &[Army; 2],
        waits: usize,
        counter: &mut impl FeatureCounter,
    ) -> f32 {
        let (own, enemy, free) = (&armies[side], &armies[!side], !board.occupied());
        let safe = free & (!enemy.attacks | own.attacks & !enemy.guards);
        let (mut danger, mut pieces) = (0.0, 0.0);
        for kind in self.variant.pieces().iter().map(|piece| piece.kind) {
            let held = f32::from(board.held(kind.of(side)));
            if held == 0.0 {
                continue;
            }
            self.by_value(Feature::Held, kind, held, counter);
            pieces += if kind == Kind::PAWN { 0.5 } else { held };
            danger += if kind == Kind::PAWN { HELD_PAWN_DANGER } else { HELD_PIECE_DANGER };
            // A piece checks from the squares that the same piece of the other colour attacks from the king's.
            let checks_from = |king| self.variant.reach(kind.of(!side)).targets(king, board.occupied()).captures;
            if board.king(!side).is_some_and(|king| checks_from(king).meets(safe)) {
                danger += SAFE_CHECK_DANGER;
                counter.add_at(Feature::DropChecks, waits, 1.0);
            }
        }
        let holes = self.around(board.kings(!side)) & free & !enemy.guards;
        counter.add(Feature::Holes, count(holes) * f32::min(pieces, MOST_HELD));
        danger
    }

    fn sharp_danger(&self, board: &Board, side: Side, danger: f32, counter: &mut impl FeatureCounter) {
        counter.add(Feature::SharpDanger, (danger * danger).min(MOST_DANGER_SQUARED));
        let Some(king) = board.king(side) else { return };
        let lines = self.variant.reach(self.best_promotion(!side).of(side)).targets(king, board.occupied()).captures;
        counter.add_at(Feature::KingExposure, 0, f32::from(board.grid.advance(side, king)));
        counter.add_at(Feature::KingExposure, 1, count(lines & !board.occupied()));
    }

    /// For a feature whose row is a piece's value, that it is no pawn, and that it is one.
    pub(super) fn by_value(&self, feature: Feature, kind: Kind, pieces: f32, counter: &mut impl FeatureCounter) {
        counter.add_at(feature, 0, pieces * self.value(kind) as f32 / 100.0);
        counter.add_at(feature, if kind == Kind::PAWN { 2 } else { 1 }, pieces);
    }

    /// What `side` gains by a capture on `centre`, but for the loss of the piece that makes it.
    pub fn blast_value(&self, board: &Board, centre: Cell, side: Side) -> i32 {
        let mut gain = 0;
        for cell in self.surroundings[centre.index()] & board.occupied() & (!board.all_pawns() | centre.bit()) {
            let value = if board.kind_on(cell) == self.variant.king() {
                super::DECISIVE
            } else {
                self.value(board.kind_on(cell))
            };
            gain += if board.side(side).contains(cell) { -value } else { value };
        }
        gain
    }

    /// The pieces of `side` whose capture would end the game.
    pub fn last_of_their_kinds(&self, board: &Board, side: Side) -> Cells {
        let mut last = Cells::NONE;
        for &kind in &self.variant.0.goals.vital[side] {
            let all = board.all(kind, side);
            if !all.has_several() {
                last |= all;
            }
        }
        last
    }

    /// For the side to move, where it wins by losing all. Few pieces are good, and so is not being forced to take.
    pub(super) fn score_of_a_losing_game(&self, position: &Position) -> i32 {
        let of_the_mover = |position: &Position| {
            let choices = position.count_moves(self.variant).min(MOST_CHOICES) as i32;
            CHOICE * choices - BURDEN * position.board.side(position.side).len() as i32
        };
        of_the_mover(position) - of_the_mover(&position.passed())
    }
}
