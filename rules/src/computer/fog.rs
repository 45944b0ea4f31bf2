//! The positions that the computer may be in when it plays in the fog, by what an opponent is likely to have done.

use fastrand::Rng;

use super::evaluate::Evaluator;
use super::guesses::{WorldGuess, thinned};
use super::search::Search;
use crate::board::{Cells, Kind, Move, MoveKind};
use crate::play::{View, fog_filter};
use crate::position::Position;

/// The sample has so many positions for each world that is wanted.
const OVERSAMPLING: usize = 14;
/// Weighing so many moves of the sample takes as long as a node.
const MOVES_A_NODE: u64 = 6;
/// A position in which our king is attacked is this much likelier to be kept, and weighs as much less.
const PERIL_BOOST: f32 = 6.0;

/// A quiet move is e times likelier for so many centipawns that its piece stands better, and a capture for so many
/// that it takes, up to a limit.
const PLACEMENT_SOFTNESS: f32 = 28.0;
const CAPTURE_SOFTNESS: f32 = 130.0;
const MOST_PRIZE: i32 = 520;
/// How much likelier than another move each of these is.
const TAKING_THE_KING: f32 = 3000.0;
const ANY_CAPTURE: f32 = 3.0;
const CASTLING: f32 = 6.0;
const DEVELOPING: f32 = 1.8;
const CHECKING: f32 = 3.0;
const KINGS_WALK: f32 = 0.5;
const BEFORE_A_PAWN: f32 = 0.4;
const UNDERPROMOTION: f32 = 0.02;

/// At most `most` positions that fit all our sights.
pub(super) fn guesses(search: &mut Search, view: &View, most: usize, rng: &mut Rng) -> Vec<WorldGuess> {
    let evaluator = &search.evaluator;
    let policy = |position: &Position, moves: &[Move]| {
        let guarded = evaluator.variant.pawn_attacks(&position.board, view.side);
        moves.iter().map(|&m| odds_of(evaluator, position, m, guarded)).collect()
    };
    let sample = fog_filter::sample(view, OVERSAMPLING * most, &policy);
    search.overhead += sample.work / MOVES_A_NODE;
    let usual = view.rules.variant.outside_fog();
    let boost = |position: &Position| if position.in_check(usual, view.side) { PERIL_BOOST } else { 1.0 };
    let mut guesses = Vec::new();
    for (state, weight) in sample.states {
        let weight = weight * boost(&state.position);
        guesses.push(WorldGuess::new(search, state, weight));
    }
    guesses = thinned(guesses, most, rng);
    for guess in &mut guesses {
        guess.weight /= boost(&guess.state.position);
    }
    guesses
}

/// How likely the opponent is to play `m`, beside their other moves. Our pawns attack `guarded`.
fn odds_of(evaluator: &Evaluator, position: &Position, m: Move, guarded: Cells) -> f32 {
    let (board, piece) = (&position.board, position.mover(m).of(position.side));
    if board.kings(!position.side).contains(m.to) {
        return TAKING_THE_KING;
    }
    if m.promotion.is_some_and(|kind| !evaluator.is_best_promotion(kind.of(piece.side))) {
        return UNDERPROMOTION;
    }
    if let Some(gain) = evaluator.gain(position, m) {
        return ANY_CAPTURE * (gain.clamp(-MOST_PRIZE, MOST_PRIZE) as f32 / CAPTURE_SOFTNESS).exp();
    }
    let mut odds = (evaluator.placement_gain(piece, m) / PLACEMENT_SOFTNESS).clamp(-2.0, 2.0).exp();
    let is_king = piece.kind == evaluator.variant.king();
    for (holds, factor) in [
        (matches!(m.kind, MoveKind::Castling { .. }), CASTLING),
        (is_king && m.kind == MoveKind::Plain, KINGS_WALK),
        (
            !is_king && board.grid.advance(piece.side, m.from) == 0 && board.grid.advance(piece.side, m.to) > 0,
            DEVELOPING,
        ),
        (piece.kind != Kind::PAWN && guarded.contains(m.to), BEFORE_A_PAWN),
        (evaluator.may_check(position, m), CHECKING),
    ] {
        if holds {
            odds *= factor;
        }
    }
    odds
}
