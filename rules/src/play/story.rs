//! What each step took and whether it gave check, as far as a reader may know it.

use std::fmt;

use super::{Judged, PlayState, Rules, Turn};
use crate::board::{Kind, Reason, Side, Step};

/// A step that was played in a position that the reader knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Told {
    /// What was played.
    pub step: Step,
    /// The piece that moved.
    pub piece: Option<Kind>,
    /// The piece that it took.
    pub taken: Option<Kind>,
    /// The other side was in check after it.
    pub gives_check: bool,
    /// That check was mate.
    pub mates: bool,
}

/// From-to, with `x`, `+` and `#`.
impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.step.write(f, self.piece, if self.taken.is_some() { 'x' } else { '-' })?;
        match (self.mates, self.gives_check) {
            (true, _) => f.write_str("#"),
            (false, true) => f.write_str("+"),
            (false, false) => Ok(()),
        }
    }
}

/// Deals `story` out to the turns whose steps it tells.
pub(super) fn by_turn<'a>(mut story: &'a [Told], turns: impl ExactSizeIterator<Item = &'a Turn>) -> Vec<&'a [Told]> {
    let mut parts = Vec::with_capacity(turns.len());
    for turn in turns {
        let (part, rest) = story.split_at(turn.accepted().count());
        parts.push(part);
        story = rest;
    }
    parts
}

impl PlayState {
    /// The piece that `step` is about to take.
    pub(super) fn taken_by(&self, step: Step) -> Option<Kind> {
        let Step::Move(m) = step else { return None };
        self.position.victim(m).map(|square| self.position.board.kind_on(square))
    }

    /// Tells of the step that `side` has just played.
    pub(super) fn tell(&self, rules: &Rules, side: Side, judged: &Judged, taken: Option<Kind>) -> Told {
        let gives_check = self.position.in_check(&rules.variant, !side);
        let mates = gives_check && self.ending.is_some_and(|ending| ending.reason == Reason::Checkmate);
        Told { step: judged.step, piece: judged.piece, taken, gives_check, mates }
    }
}
