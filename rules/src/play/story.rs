//! What each step took and whether it gave check, as far as a reader may know it.

use std::fmt;

use super::{Judged, PlayState, Rules, Turn};
use crate::board::{Kind, Piece, Reason, Side, Step};

/// A step that was played in a position that the reader knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Told {
    /// What was played.
    pub step: Step,
    /// The piece that moved.
    pub piece: Option<Kind>,
    /// The piece that it took.
    pub taken: Option<Kind>,
    /// What its blast blew up besides, the piece that moved first.
    pub blown_up: Vec<Piece>,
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
            (true, _) => f.write_str("#")?,
            (false, true) => f.write_str("+")?,
            (false, false) => {}
        }
        // The king does not land on the second square.
        match self.step {
            Step::Castle(m) => f.write_str(if m.to.file() > m.from.file() { " (O-O)" } else { " (O-O-O)" }),
            _ => Ok(()),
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

/// What leaves the board with a step.
#[derive(Default)]
pub(super) struct Losses {
    taken: Option<Kind>,
    blown_up: Vec<Piece>,
}

impl PlayState {
    /// What `step` is about to take.
    pub(super) fn losses_by(&self, rules: &Rules, step: Step) -> Losses {
        let (position, board) = (&self.position, &self.position.board);
        let Some(m) = position.read(&rules.variant, step) else { return Losses::default() };
        let mut losses = Losses { taken: position.victim(m).map(|cell| board.kind_on(cell)), blown_up: Vec::new() };
        if losses.taken.is_some() && rules.variant.0.goals.has_explosions {
            let blast = board.grid.sorted(position.blast(&rules.variant, m));
            losses.blown_up.extend([m.from].into_iter().chain(blast).filter_map(|cell| board.at(cell)));
        }
        losses
    }

    /// Tells of the step that `side` has just played.
    pub(super) fn tell(&self, rules: &Rules, side: Side, judged: &Judged, losses: Losses) -> Told {
        let gives_check = self.position.in_check(&rules.variant, !side);
        let mates = gives_check && self.ending.is_some_and(|ending| ending.reason == Reason::Checkmate);
        Told {
            step: judged.step,
            piece: judged.piece,
            taken: losses.taken,
            blown_up: losses.blown_up,
            gives_check,
            mates,
        }
    }
}
