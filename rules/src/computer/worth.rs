//! From scores, in centipawns, to chances.

/// A lead of so many centipawns is worth three quarters of a win.
pub(super) const PAWNS_SCALE: f32 = 600.0;
/// Beside that, so many centipawns add one more, however large the lead is already.
const LINEAR_SCALE: f32 = 12_000.0;
/// Keeps the exponential finite.
const MAX_EXPONENT: f32 = 30.0;

/// From about -1 for a loss to 1 for a win. A large lead still counts for a little, so that it is pressed home.
pub(super) fn worth(score: i32) -> f32 {
    // This is the hyperbolic tangent, which the library works out more slowly.
    let growth = (2.0 * score as f32 / PAWNS_SCALE).min(MAX_EXPONENT).exp();
    (growth - 1.0) / (growth + 1.0) + score as f32 / LINEAR_SCALE
}

/// How likely a choice is, relative to the best one. Each `softness` that it falls short makes it e times rarer.
pub(super) fn softened(shortfall: i32, softness: f32) -> f32 {
    (-shortfall as f32 / softness).exp()
}

/// A softmax: the chance of each of some choices with these scores.
pub(super) fn chances(scores: &[i32], softness: f32) -> Vec<f32> {
    let best = scores.iter().copied().max().unwrap_or(0);
    let odds: Vec<f32> = scores.iter().map(|score| softened(best - score, softness)).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|odds| odds / total).collect()
}
