//! What only the lagmail daemon needs. Unlike the rest of this crate, it may change in any release.

#![allow(missing_docs)]

pub use crate::notation::{Unclear, Why};
pub use crate::play::{Sequel, Unplayable};
pub use crate::variant::{Castling, Heading, Way};
use crate::{Calls, FenError, Game, Judged, Kind, PieceType, Reason, Rules, Side, Step, Variant, View, Written};

/// A game at its recorded start, to which [`follow`] adds the recorded tries.
pub fn resume(rules: Rules, start: String) -> Result<Game, FenError> {
    Game::resume(rules, start)
}

/// Adds tries as they were once judged, without judging them again.
pub fn follow(game: &mut Game, tries: &[Judged], sequel: Sequel) -> Result<(), Unplayable> {
    game.follow(tries, sequel)
}

/// Drops from the turn in progress the rejected tries that repeat one of the same step, and those past `most` in
/// one step. Returns whether any was past it. The first `kept` tries of that turn are left as they are.
pub fn prune_rejections(game: &mut Game, turn: usize, kept: usize, most: usize) -> bool {
    game.prune_rejections(turn, kept, most)
}

pub fn judged(step: Step, piece: Option<Kind>, accepted: bool, calls: Calls) -> Judged {
    Judged { step, piece, accepted, calls }
}

/// The piece that the mover's view showed on the try's first square.
pub fn piece_tried(judged: &Judged) -> Option<Kind> {
    judged.piece
}

pub fn is_on_the_board(reason: Reason) -> bool {
    reason.is_on_the_board()
}

/// Like [`View::resolve`], with the cause of a doubt as a value.
pub fn resolve(view: &View, list: &[Written]) -> Result<Vec<Step>, Unclear> {
    view.read_list(list)
}

/// Like [`View::check_spelling`], with the cause of a doubt as a value.
pub fn check_spelling(view: &View, list: &[Written]) -> Result<(), Unclear> {
    view.check_list(list)
}

pub fn ways(piece: &PieceType) -> Vec<Way> {
    piece.ways()
}

pub fn promotions(variant: &Variant) -> &[Kind] {
    &variant.0.promotions
}

pub fn has_double_step(variant: &Variant) -> bool {
    variant.0.definition.double_step
}

pub fn castlings(variant: &Variant, side: Side) -> &[Castling] {
    &variant.0.castlings[side]
}
