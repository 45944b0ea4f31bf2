//! The games that lagmail moderates: boards, pieces, notation, turn orders and lag.
//!
//! A [`Game`] knows the truth. All that a player may be shown, and all that is needed to read their words, is in
//! their [`View`], which holds no hidden move and cannot reach the game.
//!
//! ```
//! use lagmail_rules::{Catalog, Game, Rules, Side};
//!
//! let mut game = Game::new(Rules::from_phrase("Lag Chess", &Catalog::built_in())?, None)?;
//! game.play(&["e2e4".parse()?]);
//! // Black must answer without knowing White's move.
//! assert_eq!(game.view(Side::Black).board().to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The names that the examples in these pages show will keep working. Any other may change in a release, and the
//! changelog then gives the upgrade step.
//!
//! The crate gives facts and leaves their wording to its caller. An enum that a caller must match to word it, such as
//! [`Why`], [`PhraseError`] or [`Due`], is exhaustive, so that a new case is a compile error and not a missing
//! sentence.

#![warn(missing_docs)]

// Each module builds on those before it: board, variant, position, play, then notation, catalog, computer and review.
mod board;
mod catalog;
pub mod computer;
mod notation;
mod play;
mod position;
mod review;
mod variant;

pub use board::{BadStep, Board, Ending, FenError, FromTo, Kind, Piece, Reason, Side, Square, Step};
pub use catalog::{Catalog, Group, PhraseError};
pub use computer::{Explanation, Level, Point, Stroke, choose_tries};
pub use notation::{Foresight, Letters, ScoreError, Shorthand, Unclear, Why, Written};
pub use play::{
    Belief, Calls, Casualty, Check, ComingTurn, Due, Game, Judged, Lag, Obstacle, Overheard, Rules, SeenTurn, Sequel,
    Series, Sight, Told, Turn, Unplayable, View,
};
pub use position::Position;
pub use review::{Lesson, Reviewed};
pub use variant::{
    ArmyDef, Castling, DefinitionError, Gait, Heading, PieceType, SpecialRule, Variant, VariantDef, Way,
};
