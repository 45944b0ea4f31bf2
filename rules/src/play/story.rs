//! What each step took and whether it gave check, as far as a reader may know it.

use std::fmt;

use super::{Game, Judged, Rules, State, Turn, View};
use crate::board::{Kind, Reason, Side, Step};

/// A step that was played in a position that the reader knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "for the daemon alone")]
pub struct Told {
    pub judged: Judged,
    pub taken: Option<Kind>,
    pub gives_check: bool,
    pub mates: bool,
}

/// From-to, with `x`, `+` and `#`.
impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plain = self.judged.to_string();
        f.write_str(&if self.taken.is_some() { plain.replace('-', "x") } else { plain })?;
        match (self.mates, self.gives_check) {
            (true, _) => f.write_str("#"),
            (false, true) => f.write_str("+"),
            (false, false) => Ok(()),
        }
    }
}

impl View {
    /// The steps of each turn before the first hidden one.
    pub(crate) fn story(&self) -> Vec<Vec<Told>> {
        let open = self.turns.iter().take_while(|seen| !seen.hidden);
        tell(&self.rules, &self.start, open.map(|seen| &seen.turn))
    }
}

impl Game {
    /// The steps of every turn.
    pub(crate) fn story(&self) -> Vec<Vec<Told>> {
        tell(&self.rules, &self.start, self.turns.iter())
    }
}

fn tell<'a>(rules: &Rules, start: &str, turns: impl Iterator<Item = &'a Turn>) -> Vec<Vec<Told>> {
    let Ok(mut state) = State::new(rules, start) else { return Vec::new() };
    let mut story = Vec::new();
    for turn in turns {
        story.push(turn.accepted().map(|judged| state.follow_and_tell(rules, turn.side, judged)).collect());
    }
    story
}

impl State {
    fn follow_and_tell(&mut self, rules: &Rules, side: Side, judged: &Judged) -> Told {
        self.hand_to(rules, side);
        let victim = if let Step::Move(m) = judged.step { self.position.victim(m) } else { None };
        let taken = victim.map(|square| self.position.board.kind_on(square));
        // Each step of a game has fitted the board once already.
        let _ = self.follow(rules, side, judged.step);
        let gives_check = self.position.in_check(&rules.variant, !side);
        let mates = gives_check && self.ending.is_some_and(|ending| ending.reason == Reason::Checkmate);
        Told { judged: judged.clone(), taken, gives_check, mates }
    }
}
