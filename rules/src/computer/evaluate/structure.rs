//! The features for pawns, and for the shelter that they give a king.

use super::Evaluator;
use super::activity::Army;
use super::counter::FeatureCounter;
use super::features::Feature;
use super::weights::Sums;
use crate::board::{Board, Cell, Cells, Kind, Side};
use crate::position::Position;

/// A king's distance from a passed pawn counts from the usual one, and up to a limit.
const USUAL_DISTANCE: f32 = 3.0;
const MOST_DISTANCE: f32 = 6.0;

/// What follows from the pawns and kings alone.
#[derive(Clone, Copy, Default)]
pub(super) struct Structure {
    pub sums: [Sums; 2],
    pub passed: Cells,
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
    fn pawn_rank(&self, side: Side, square: Cell) -> usize {
        self.standardised(side, square).0.clamp(1, 6) - 1
    }

    /// Returns the passed pawns.
    pub(super) fn pawns_and_king(&self, board: &Board, side: Side, counter: &mut impl FeatureCounter) -> Cells {
        let (grid, pawns, theirs) = (board.grid, board.pawns(side), board.pawns(!side));
        let (supported, beside) = (self.variant.pawn_attacks(board, side), grid.beside(pawns));
        let held_back = grid.ahead(self.variant.pawn_attacks(board, !side), !side);
        let mut passed = Cells::NONE;
        for square in pawns {
            let (file, span) = (grid.on_file(grid.file(square)), self.spans[side][square.index()]);
            let (rank, is_open) = (self.pawn_rank(side, square), usize::from(!(span & file).meets(theirs)));
            self.place(Kind::PAWN.of(side), square, counter);
            let neighbours = grid.beside(file) & pawns;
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

    fn king(&self, board: &Board, side: Side, king: Cell, counter: &mut impl FeatureCounter) {
        self.place(self.variant.king().of(side), king, counter);
        let nearest_pawn = board.all_pawns().iter().map(|pawn| self.distance(pawn, king)).reduce(f32::min);
        counter.add(Feature::KingFromPawns, nearest_pawn.unwrap_or(0.0));
        let (grid, own_file, own_rank) = (board.grid, board.grid.file(king), board.grid.rank(king));
        let ahead = !self.spans[!side][king.index()] & (grid.on_rank(own_rank) | self.spans[side][king.index()]);
        for file in own_file.saturating_sub(1)..(own_file + 2).min(board.files()) {
            let nearest = |pawns: Cells| {
                let ranks_ahead =
                    (pawns & ahead & grid.on_file(file)).iter().map(|pawn| grid.rank(pawn).abs_diff(own_rank));
                ranks_ahead.min().map(|ranks| usize::from(ranks.max(1) - 1))
            };
            let row = if file == own_file { 0 } else { 4 };
            counter.add_at(Feature::Shelter, row + nearest(board.pawns(side)).map_or(3, |place| place.min(2)), 1.0);
            counter.add_at(Feature::Storm, nearest(board.pawns(!side)).map_or(4, |place| place.min(3)), 1.0);
        }
    }

    pub(super) fn passed_pawn(
        &self,
        position: &Position,
        side: Side,
        square: Cell,
        enemy: &Army,
        counter: &mut impl FeatureCounter,
    ) {
        let (board, rank) = (&position.board, self.pawn_rank(side, square));
        counter.add_at(Feature::Passed, rank, 1.0);
        let (Some(stop), Some(king), Some(theirs)) =
            (board.grid.offset(square, 0, side.forward()), board.king(side), board.king(!side))
        else {
            return;
        };
        let way = self.spans[side][square.index()] & board.grid.on_file(board.grid.file(square));
        if board.occupied().contains(stop) {
            counter.add_at(Feature::PassedBlocked, rank, 1.0);
        } else if !way.meets(enemy.attacks | board.side(!side)) {
            counter.add_at(Feature::PassedFree, rank, 1.0);
        }
        counter
            .add(Feature::PassedOwnKing, (self.distance(king, stop).min(MOST_DISTANCE) - USUAL_DISTANCE) * rank as f32);
        counter.add(
            Feature::PassedOtherKing,
            (self.distance(theirs, stop).min(MOST_DISTANCE) - USUAL_DISTANCE) * rank as f32,
        );
        if board.officers(!side).is_empty() && !way.meets(board.occupied()) {
            let goal = board.grid.at(board.grid.file(square), board.grid.first_rank(!side));
            let head_start = f32::from(position.side != side);
            if self.distance(theirs, goal) - head_start > self.distance(square, goal) {
                counter.add(Feature::Unstoppable, 1.0);
            }
        }
    }
}
