//! Moves as people write them. A word is parsed without a board, and resolved on a view in a second step.

mod agreement;
mod foreign;
mod letters;
mod origins;
mod resolve;
mod san;
mod score;
mod shorthand;
mod unclear;
mod written;

pub use letters::Letters;
pub use resolve::Foresight;
pub use score::ScoreError;
pub use shorthand::Shorthand;
pub use unclear::{Unclear, Why};
pub use written::Written;
