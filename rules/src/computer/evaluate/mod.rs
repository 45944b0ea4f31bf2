//! The static evaluation: a position's score without a search, in centipawns.

mod activity;
mod counter;
mod ending;
mod features;
mod goals;
mod profile;
mod structure;
#[cfg(test)]
mod tuning;
mod weights;

use std::cell;

use crate::board::{Cell, Cells, Kind, Move, Piece, Side, scramble};
use crate::position::Position;
use crate::variant::{Stalemate, Variant};
use activity::Army;
use counter::FeatureCounter;
use features::Feature;
use profile::{Class, PieceProfile};
use structure::Structure;
use weights::Sums;

/// The caches of pawn structures and of whole scores have two to the power of so many slots.
const PAWN_CACHE_BITS: u32 = 12;
const SCORE_CACHE_BITS: u32 = 16;
/// A variant whose pieces have fewer moves than this in all starts nearer to the ending.
const LEAST_FULL_REACH: f32 = 100.0;

/// In ordering captures, what a piece is worth whose loss ends the game.
pub(super) const DECISIVE: i32 = 5000;

/// Remembers the latest value for each of a few keys.
struct Memo<V>(Vec<cell::Cell<(u64, V)>>);

impl<V: Copy + Default> Memo<V> {
    fn new(bits: u32) -> Memo<V> {
        Memo(vec![cell::Cell::default(); 1 << bits])
    }

    #[inline(always)]
    fn get(&self, key: u64, work_out: impl FnOnce() -> V) -> V {
        let slot = &self.0[key as usize & (self.0.len() - 1)];
        if slot.get().0 != key {
            slot.set((key, work_out()));
        }
        slot.get().1
    }
}

pub(super) struct Evaluator<'a> {
    pub variant: &'a Variant,
    /// A side wins by losing all its pieces.
    pub is_losing_game: bool,
    /// One check or capture changes the score far more than in chess.
    pub is_sharp: bool,
    profiles: [PieceProfile; Kind::COUNT],
    best_promotions: [Kind; 2],
    /// Each square with those that touch it.
    surroundings: [Cells; 128],
    /// For each side and square, the squares ahead on its file and those beside it.
    spans: [[Cells; 128]; 2],
    /// The dark squares, and the light ones.
    colours: [Cells; 2],
    /// The moves of all pieces at the start.
    full_reach: f32,
    /// By kind, side and square: what a piece is worth wherever the others stand.
    placements: Vec<[[Sums; 128]; 2]>,
    /// By where the pawns and kings stand.
    structures: Memo<Structure>,
    scores: Memo<i32>,
}

#[inline(always)]
fn count(squares: Cells) -> f32 {
    squares.len() as f32
}

impl<'a> Evaluator<'a> {
    pub fn new(variant: &'a Variant) -> Evaluator<'a> {
        let mut profiles = [PieceProfile::default(); Kind::COUNT];
        for piece in variant.pieces() {
            profiles[piece.kind.index()] = PieceProfile::of(variant, piece);
        }
        let (grid, mut spans, mut colours) = (variant.grid(), [[Cells::NONE; 128]; 2], [Cells::NONE; 2]);
        for square in grid.cells {
            colours[grid.colour(square)] |= square.bit();
            let files = grid.with_neighbours(grid.on_file(grid.file(square)));
            for side in Side::BOTH {
                let is_ahead = |&other: &Cell| grid.advance(side, other) > grid.advance(side, square);
                spans[side][square.index()] = files.iter().filter(is_ahead).collect();
            }
        }
        let start = variant.start();
        let officers = start.officers(Side::White) | start.officers(Side::Black);
        let reach: f32 = officers.iter().map(|square| profiles[start.kind_on(square).index()].reach).sum();
        let best_promotion =
            |side| variant.promotions(side).iter().copied().max_by_key(|kind| profiles[kind.index()].value);
        let mut evaluator = Evaluator {
            variant,
            is_losing_game: variant.0.goals.must_capture && variant.0.goals.stalemate == Stalemate::Win,
            is_sharp: variant.0.has_side_effects,
            profiles,
            best_promotions: Side::BOTH.map(|side| best_promotion(side).unwrap_or(Kind::PAWN)),
            surroundings: std::array::from_fn(|index| {
                grid.with_neighbours(grid.cells.iter().filter(|cell| cell.index() == index).collect())
            }),
            spans,
            colours,
            full_reach: reach.max(LEAST_FULL_REACH),
            placements: Vec::new(),
            structures: Memo::new(PAWN_CACHE_BITS),
            scores: Memo::new(SCORE_CACHE_BITS),
        };
        let mut placements = vec![[[Sums::default(); 128]; 2]; Kind::COUNT];
        for piece in variant.pieces().iter().flat_map(|piece| Side::BOTH.map(|side| piece.kind.of(side))) {
            for square in variant.grid().cells {
                evaluator.placement(piece, square, &mut placements[piece.kind.index()][piece.side][square.index()]);
            }
        }
        evaluator.placements = placements;
        evaluator
    }

    pub fn value(&self, kind: Kind) -> i32 {
        self.profiles[kind.index()].value
    }

    pub fn best_promotion(&self, side: Side) -> Kind {
        self.best_promotions[side]
    }

    fn distance(&self, a: Cell, b: Cell) -> f32 {
        f32::from(self.variant.grid().distance(a, b))
    }

    /// The first of these kings, and the squares that touch it.
    #[inline(always)]
    fn around(&self, kings: Cells) -> Cells {
        kings.first().map_or(Cells::NONE, |king| self.surroundings[king.index()])
    }

    /// For the side to move.
    pub fn score(&self, position: &Position) -> i32 {
        self.scores.get(position.key(), || self.work_out(position))
    }

    fn work_out(&self, position: &Position) -> i32 {
        if self.is_losing_game {
            return self.score_of_a_losing_game(position);
        }
        let (mut sums, us) = ([Sums::default(); 2], position.side);
        let armies = self.count_features(position, &mut sums);
        let phase = self.phase(&armies);
        let blend = |[opening, ending]: Sums| opening * phase + ending * (1.0 - phase);
        let lead = (blend(sums[us]) - blend(sums[!us])) as i32;
        let leader = if lead >= 0 { us } else { !us };
        lead.signum() * self.scale_for_ending(&position.board, leader, &armies, lead.abs())
    }

    /// The game phase: how full the board is, from 0 to 1.
    fn phase(&self, armies: &[Army; 2]) -> f32 {
        // With drops, nothing ever leaves the game.
        if self.variant.start().has_hands() {
            return 1.0;
        }
        ((armies[0].reach + armies[1].reach) / self.full_reach).min(1.0)
    }

    /// Counts all features.
    #[inline(always)]
    fn count_features(&self, position: &Position, counters: &mut [impl FeatureCounter; 2]) -> [Army; 2] {
        let board = &position.board;
        let [white, black] = Side::BOTH.map(|side| (board.side(side) & !board.officers(side)).folded());
        let key = scramble(scramble(scramble(white) ^ black) ^ board.all_pawns().folded());
        let structure = self.structures.get(key, || self.structure(board));
        let armies = [self.army(board, Side::White, &mut counters[0]), self.army(board, Side::Black, &mut counters[1])];
        for side in Side::BOTH {
            let counter = &mut counters[side];
            counter.add_known(structure.sums[side], |counter| _ = self.pawns_and_king(board, side, counter));
            for square in structure.passed & board.side(side) {
                self.passed_pawn(position, side, square, &armies[!side], counter);
            }
            self.threats_to(position, side, &armies, counter);
            let danger = self.attack_by(board, side, &armies, counter);
            if self.is_sharp || self.variant.0.goals.can_end_early {
                self.goals(position, side, &armies, danger, counter);
            }
            if position.castling.meets(board.side(side)) {
                counter.add(Feature::MayCastle, 1.0);
            }
        }
        counters[position.side].add(Feature::Tempo, 1.0);
        armies
    }

    /// A square's rank from `side`'s own, and its file from the nearer edge, as they would be on a board of 8 by 8.
    fn standardised(&self, side: Side, square: Cell) -> (usize, usize) {
        let grid = self.variant.grid();
        let (advance, last_rank) = (usize::from(grid.advance(side, square)), usize::from(grid.ranks - 1));
        let rank = if 2 * advance < last_rank { advance.min(3) } else { 7 - (last_rank - advance).min(3) };
        let inward = grid.file(square).min(grid.files - 1 - grid.file(square));
        (rank, usize::from(inward * 8 / grid.files).min(3))
    }

    fn placement(&self, piece: Piece, square: Cell, counter: &mut impl FeatureCounter) {
        let (profile, (rank, file)) = (&self.profiles[piece.kind.index()], self.standardised(piece.side, square));
        if piece.kind != self.variant.king() {
            if self.variant.start().has_hands() {
                self.by_value(Feature::WithDrops, piece.kind, 1.0, counter);
            } else if self.variant.0.goals.has_explosions {
                self.by_value(Feature::WithBlasts, piece.kind, 1.0, counter);
            }
        }
        let (by_rank, by_file) = match (piece.kind, profile.class) {
            (Kind::PAWN, _) => return counter.add_at(Feature::Pawn, 4 * (rank.clamp(1, 6) - 1) + file, 1.0),
            (kind, _) if kind == self.variant.king() => (Feature::KingRank, Feature::KingFile),
            (_, Class::Leaper) => (Feature::LeaperRank, Feature::LeaperFile),
            (_, Class::Rider) => (Feature::RiderRank, Feature::RiderFile),
            (_, Class::Medium) => (Feature::MediumRank, Feature::MediumFile),
            (_, Class::Heavy) => (Feature::HeavyRank, Feature::HeavyFile),
        };
        counter.add_at(by_rank, rank, 1.0);
        counter.add_at(by_file, file, 1.0);
        if piece.kind != self.variant.king() || !self.variant.0.goals.is_king_vital {
            counter.add(Feature::Moves, profile.moves);
            counter.add(Feature::MovesSquared, profile.moves * profile.moves / 10.0);
            counter.add(Feature::Relay, f32::from(profile.relays));
            counter.add(Feature::ColourBound, f32::from(profile.is_colour_bound));
        }
    }

    /// How much better the piece stands after its move, with a full board and wherever the others stand.
    pub fn placement_gain(&self, piece: Piece, m: Move) -> f32 {
        let by_square = &self.placements[piece.kind.index()][piece.side];
        by_square[m.to.index()][0] - by_square[m.from.index()][0]
    }

    #[inline(always)]
    fn place(&self, piece: Piece, square: Cell, counter: &mut impl FeatureCounter) {
        let known = self.placements[piece.kind.index()][piece.side][square.index()];
        counter.add_known(known, |counter| self.placement(piece, square, counter));
    }
}
