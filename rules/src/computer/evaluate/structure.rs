//! The features for pawns, and for the shelter that they give a king.

use super::activity::Army;
use super::counter::FeatureCounter;
use super::features::Feature;
use super::weights::Sums;
use super::{Evaluator, distance};
use crate::board::{Board, Direction, Kind, Side, Square, Squares};
use crate::position::Position;

/// A king's distance from a passed pawn counts from the usual one, and up to a limit.
const USUAL_DISTANCE: f32 = 3.0;
const MOST_DISTANCE: f32 = 6.0;

/// What follows from the pawns and kings alone.
#[derive(Clone, Copy, Default)]
pub(super) struct Structure {
    pub sums: [Sums; 2],
    pub passed: Squares,
}

impl Evaluator<'_> {
    pub(super) fn structure(&self, board: &Board) -> Structure {
        let mut structure = Structure::default();
        for side in Side::BOTH {
            structure.passed |= self.pawns_and_king(board, side, &mut structure.sums[side]);
        }
        structure
    }

    /// A pawn's place in a row of weights by rank.
    fn pawn_rank(&self, side: Side, square: Square) -> usize {
        self.standardised(side, square).0.clamp(1, 6) - 1
    }

    /// Returns the passed pawns.
    pub(super) fn pawns_and_king(&self, board: &Board, side: Side, counter: &mut impl FeatureCounter) -> Squares {
        let (pawns, theirs, forward) = (board.pawns(side), board.pawns(!side), side.forward());
        let (supported, beside) = (pawns.pawn_attacks(forward), pawns.pawn_attacks(0));
        let held_back = theirs.pawn_attacks(-forward).shift(Direction { files: 0, ranks: -forward });
        let mut passed = Squares::NONE;
        for square in pawns {
            let (file, span) = (Squares::file(square.file()), self.spans[side][square.index()]);
            let (rank, is_open) = (self.pawn_rank(side, square), usize::from(!(span & file).meets(theirs)));
            self.place(Kind::PAWN.of(side), square, counter);
            let neighbours = file.pawn_attacks(0) & pawns;
            if neighbours.is_empty() {
                counter.add_at(Feature::Isolated, is_open, 1.0);
            } else if (neighbours & !span).is_empty() && held_back.contains(square) {
                counter.add_at(Feature::Backward, is_open, 1.0);
            }
            if supported.contains(square) {
                counter.add_at(Feature::Supported, rank, 1.0);
            }
            if beside.contains(square) {
                counter.add_at(Feature::Abreast, rank, 1.0);
            }
            if (span & file).meets(pawns) {
                counter.add(Feature::Doubled, 1.0);
            } else if !span.meets(theirs) {
                passed |= square.bit();
            }
        }
        if let Some(king) = board.king(side) {
            self.king(board, side, king, counter);
        }
        passed
    }

    fn king(&self, board: &Board, side: Side, king: Square, counter: &mut impl FeatureCounter) {
        self.place(Kind::KING.of(side), king, counter);
        let nearest_pawn = board.all_pawns().iter().map(|pawn| distance(pawn, king)).reduce(f32::min);
        counter.add(Feature::KingFromPawns, nearest_pawn.unwrap_or(0.0));
        let ahead = !self.spans[!side][king.index()] & (Squares::rank(king.rank()) | self.spans[side][king.index()]);
        for file in king.file().saturating_sub(1)..(king.file() + 2).min(board.files()) {
            let nearest = |pawns: Squares| {
                let ranks_ahead =
                    (pawns & ahead & Squares::file(file)).iter().map(|pawn| pawn.rank().abs_diff(king.rank()));
                ranks_ahead.min().map(|ranks| usize::from(ranks.max(1) - 1))
            };
            let row = if file == king.file() { 0 } else { 4 };
            counter.add_at(Feature::Shelter, row + nearest(board.pawns(side)).map_or(3, |place| place.min(2)), 1.0);
            counter.add_at(Feature::Storm, nearest(board.pawns(!side)).map_or(4, |place| place.min(3)), 1.0);
        }
    }

    pub(super) fn passed_pawn(
        &self,
        position: &Position,
        side: Side,
        square: Square,
        enemy: &Army,
        counter: &mut impl FeatureCounter,
    ) {
        let (board, rank) = (&position.board, self.pawn_rank(side, square));
        counter.add_at(Feature::Passed, rank, 1.0);
        let (Some(stop), Some(king), Some(theirs)) =
            (square.offset(0, side.forward()), board.king(side), board.king(!side))
        else {
            return;
        };
        let way = self.spans[side][square.index()] & Squares::file(square.file());
        if board.occupied().contains(stop) {
            counter.add_at(Feature::PassedBlocked, rank, 1.0);
        } else if !way.meets(enemy.attacks | board.side(!side)) {
            counter.add_at(Feature::PassedFree, rank, 1.0);
        }
        counter.add(Feature::PassedOwnKing, (distance(king, stop).min(MOST_DISTANCE) - USUAL_DISTANCE) * rank as f32);
        counter
            .add(Feature::PassedOtherKing, (distance(theirs, stop).min(MOST_DISTANCE) - USUAL_DISTANCE) * rank as f32);
        if board.officers(!side).is_empty() && !way.meets(board.occupied()) {
            let goal = Square::at(square.file(), board.first_rank(!side));
            let head_start = f32::from(position.side != side);
            if distance(theirs, goal) - head_start > distance(square, goal) {
                counter.add(Feature::Unstoppable, 1.0);
            }
        }
    }
}
