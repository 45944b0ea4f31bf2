//! Moves as people write them. A word is parsed without a board, and resolved on a view in a second step.

mod agreement;
mod doubt;
mod foreign;
mod letters;
mod resolve;
mod san;
mod written;

pub use doubt::{Unclear, Unreadable, Why};
pub use letters::Letters;
pub use resolve::Foresight;
pub use written::Written;
