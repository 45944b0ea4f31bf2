//! The games that lagmail moderates: boards, pieces, notation, turn orders and lag.
//!
//! A [`Game`] knows the truth. All that a player may be shown, and all that is needed to read his words, is in
//! his [`View`], which holds no hidden move and cannot reach the game.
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

mod belief;
mod betza;
mod board;
mod catalog;
mod computer;
mod definition;
mod describe;
mod ending;
mod fen;
mod game;
mod movegen;
mod notation;
mod piece;
mod position;
mod reach;
mod resolve;
mod rules;
mod san;
mod square;
mod state;
mod step;
mod umpire;
mod variant;
mod view;

pub use belief::Belief;
pub use board::Board;
pub use catalog::Catalog;
pub use computer::{Level, accepts_draw, choose_tries};
pub use definition::{ArmyDef, DefinitionError, VariantDef};
pub use ending::{Ending, Reason};
pub use fen::FenError;
pub use game::{Game, Judged, Turn};
pub use notation::Written;
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use resolve::Unreadable;
pub use rules::{Lag, PhraseError, Rules, Series};
pub use square::Square;
pub use state::Due;
pub use step::{BadStep, Move, Step};
pub use umpire::{Calls, Check};
pub use variant::{PieceType, Variant};
pub use view::{SeenTurn, View};
