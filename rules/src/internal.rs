//! What only the lagmail daemon needs. Unlike the rest of this crate, it may change in any release.

#![allow(missing_docs)]

pub use crate::computer::{Reviewed, review};
pub use crate::notation::{Foresight, Letters, Unclear, Why};
pub use crate::play::{ComingTurn, Overheard, Sequel, Told, Unplayable};
pub use crate::variant::{Castling, Heading, Way};
use crate::{
    Board, Calls, FenError, Game, Judged, Kind, Level, PieceType, Reason, Rules, Side, Square, Step, Variant, View,
    Written,
};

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

/// Whether `written` is a way to write a step that was played.
pub fn names(written: &Written, played: &Judged) -> bool {
    written.names(played)
}

/// Like [`names`], with only the likeliest reading of `written`.
pub fn names_strictly(written: &Written, played: &Judged, variant: &Variant) -> bool {
    written.names_strictly(played, variant)
}

/// How much `written` says of a move, for choosing among conditions that fit.
pub fn exactness(written: &Written, variant: &Variant) -> u32 {
    written.exactness(variant)
}

pub fn foresight(view: &View) -> Foresight {
    Foresight::new(view)
}

pub fn coming_turn(view: &View) -> ComingTurn {
    view.coming_turn()
}

/// Reads a step as this crate spells it.
pub fn spelt(word: &str) -> Option<Written> {
    Written::spelt(word)
}

/// Undoes [`Written::spaced_from`].
pub fn stand_alone(written: &mut Written) {
    written.spaced_to = None;
}

/// Whether `written` could name a step of either of two pieces.
pub fn has_two_pieces(written: &Written, variant: &Variant) -> bool {
    written.has_two_pieces(variant)
}

/// Whether `written` is from-to, from a square on which the view shows a piece of the player's.
pub fn moves_own_piece(view: &View, written: &Written) -> bool {
    written.moves_own_piece(view)
}

/// For each of the view's turns before the first hidden one, what its steps did.
pub fn known_story(view: &View) -> Vec<Vec<Told>> {
    view.story()
}

/// For each of the game's turns, what its steps did.
pub fn whole_story(game: &Game) -> Vec<Vec<Told>> {
    game.story()
}

/// Under Kriegspiel, what the umpire tells of the opponent's latest turn.
pub fn overheard(view: &View) -> Option<Overheard> {
    view.overheard
}

/// A step from square to square, with the letter of the player's piece that the view shows there.
pub fn spell(view: &View, step: Step) -> String {
    let piece = if let Step::Move(m) = step { view.board().get(m.from) } else { None };
    step.spell(piece.filter(|piece| piece.side == view.side).map(|piece| piece.kind))
}

/// How many true positions agree with a view, if about `budget` positions suffice to count them.
pub fn count_possible(view: &View, budget: usize) -> Option<usize> {
    crate::Belief::exact_count(view, budget)
}

pub fn ways(piece: &PieceType) -> Vec<Way> {
    piece.ways()
}

/// A position that shows how a piece moves, and the squares that it reaches there.
pub fn showcase(variant: &Variant, kind: Kind) -> (Board, Vec<Square>) {
    variant.showcase(kind)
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

/// Like [`crate::choose_tries`], with a secret that picks among lists which are nearly as good.
pub fn choose_with_secret(view: &View, level: Level, secret: u64) -> Vec<Step> {
    crate::computer::choose_with_secret(view, level, secret)
}

/// The highest level with another budget, for benchmarks. Returns the list, and how many nodes it took.
pub fn choose_within(view: &View, nodes: u64, secret: u64) -> (Vec<Step>, u64) {
    crate::computer::choose_within(view, nodes, secret)
}
