//! A game as the club holds it, with its secrets behind types.
//!
//! The truth lies in a [`SealedGame`], which shows a [`Seat`] its view and nothing else. Each example below that does
//! not compile is one line away from this one, which does:
//!
//! ```
//! # use lagmail::proofs::*;
//! fn mail(game: &SealedGame, head: &GameHead, outgoing: Outgoing, names: Names, player: PlayerId) -> Option<Mailing> {
//!     let seat: Seat = head.seat_of(player)?;
//!     let _ = game.view(seat).board().to_string();
//!     let transcript: Transcript = game.clone().transcript(head)?;
//!     let _ = transcript.game().true_board().to_string();
//!     Mailing::about_game(outgoing, names, head, game.clone())
//! }
//! ```
//!
//! A running game does not give up its true board:
//!
//! ```compile_fail,E0599
//! # use lagmail::proofs::*;
//! fn leak(game: &SealedGame) -> String { game.true_board().to_string() }
//! ```
//! ```compile_fail,E0616
//! # use lagmail::proofs::*;
//! fn leak(game: &SealedGame) -> String { game.game.true_board().to_string() }
//! ```
//! ```compile_fail,E0277
//! # use lagmail::proofs::*;
//! fn leak(game: &SealedGame) -> String { format!("{game:?}") }
//! ```
//!
//! No transcript can be made up:
//!
//! ```compile_fail,E0451
//! # use lagmail::proofs::*;
//! fn leak(running: lagmail_rules::Game, other: Transcript) -> Transcript { Transcript { game: running, ..other } }
//! ```
//!
//! Nor can a seat:
//!
//! ```compile_fail,E0451
//! # use lagmail::proofs::*;
//! fn seat(white: Seat) -> Seat { Seat { side: lagmail_rules::Side::Black, ..white } }
//! ```
//!
//! A mail's view is chosen by its recipient, and neither can be changed afterwards:
//!
//! ```compile_fail,E0616
//! # use lagmail::proofs::*;
//! fn misdeliver(mut to_black: Mailing, to_white: Mailing) { to_black.content = to_white.content; }
//! ```
//! ```compile_fail,E0616
//! # use lagmail::proofs::*;
//! fn misdeliver(mut to_white: Mailing, to_black: Outgoing) { to_white.outgoing = to_black; }
//! ```

mod clock;
mod head;
mod history;
mod private;
mod sealed;
mod tries;

pub use clock::{Clock, TimeControl};
pub use head::{Entrance, GameHead, Held, Offer, Progress, Seat};
pub use history::{Deed, Happening, LogEntry};
pub use private::{Foreseen, MOST_PLAN_LINES, PlanLine, PlanOutcome, Private, Untold, check_plan_length};
pub use sealed::{Broadcast, Judging, MOST_REJECTIONS_IN_A_STEP, MoveEvent, SealedGame, Transcript, Truth};
pub use tries::Tries;
