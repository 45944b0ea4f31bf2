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

#![warn(missing_docs)]

// Each folder builds on those before it: board, variant, position, play, then notation, catalog and computer.
mod board;
mod catalog;
mod computer;
#[doc(hidden)]
pub mod internal;
mod notation;
mod play;
mod position;
mod variant;

pub use board::{BadStep, Board, Ending, FenError, Kind, Move, Piece, Reason, Side, Square, Step};
pub use catalog::{Catalog, PhraseError};
pub use computer::{Level, accepts_draw, choose_tries};
pub use notation::{Unreadable, Written};
pub use play::{Belief, Calls, Check, Due, Game, Judged, Lag, Rules, SeenTurn, Series, Turn, View};
pub use position::Position;
pub use variant::{ArmyDef, DefinitionError, PieceType, Variant, VariantDef};
