//! Following steps that were once judged. They are not judged again, so that correcting a rule spoils no old game.

use serde::{Deserialize, Serialize};

use super::{Due, Game, Judged, Rules, State};
use crate::board::{FenError, Kind, Side, Step};

/// How a game went on after some tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "for the daemon alone")]
pub enum Sequel {
    SameTurn,
    NextTurn,
    GameOver,
}

/// A recorded step that no rules could have allowed, such as one from an empty square.
#[derive(Debug, thiserror::Error)]
#[error("a recorded step does not fit the board")]
pub struct Unplayable;

impl State {
    /// Plays a recorded step of `side`, whatever today's rules would say of it or of the steps before it.
    pub(crate) fn follow(&mut self, rules: &Rules, side: Side, step: Step) -> Result<(), Unplayable> {
        self.hand_to(rules, side);
        let board = &self.position.board;
        let is_known = |kind: Kind| rules.variant.piece(kind).is_some();
        let takes_king = |to| board.get(to).is_some_and(|piece| piece.kind == Kind::KING);
        let fits = match step {
            Step::Move(m) => {
                let lands = board.holds(m.to) && !board.side(side).contains(m.to) && !takes_king(m.to);
                board.side(side).contains(m.from) && lands && m.promotion.is_none_or(is_known)
            }
            Step::Push(m) => board.pawns(!side).contains(m.from) && board.holds(m.to) && !takes_king(m.to),
            Step::Promote(kind) => matches!(self.due, Due::Promotion(_)) && is_known(kind),
        };
        if !fits {
            return Err(Unplayable);
        }
        match (step, self.due) {
            (Step::Move(_), Due::Push | Due::Promotion(_)) => self.due = Due::Move { number: 1, of: 1 },
            (Step::Push(_), _) => self.due = Due::Push,
            _ => {}
        }
        self.apply(rules, step);
        Ok(())
    }

    /// Lets play go on with `side`, as the record says that it did.
    pub(crate) fn hand_to(&mut self, rules: &Rules, side: Side) {
        if self.mover() != side {
            self.end_turn(rules);
        }
        self.ending = None;
    }
}

impl Game {
    /// A game at its recorded start.
    pub(crate) fn resume(rules: Rules, start: String) -> Result<Game, FenError> {
        let mut state = State::new(&rules, &start)?;
        state.ending = None;
        let mut game = Game { rules, start, turns: Vec::new(), ending: None, state };
        game.open_turn();
        Ok(game)
    }

    /// Adds recorded tries to the turn in progress. After [`Sequel::GameOver`] the caller supplies the ending.
    pub(crate) fn follow(&mut self, tries: &[Judged], sequel: Sequel) -> Result<(), Unplayable> {
        let turn = self.turns.last_mut().ok_or(Unplayable)?;
        let side = turn.side;
        for judged in tries.iter().filter(|judged| judged.accepted) {
            self.state.follow(&self.rules, side, judged.step)?;
        }
        turn.tries.extend_from_slice(tries);
        match sequel {
            Sequel::SameTurn => self.state.hand_to(&self.rules, side),
            Sequel::NextTurn => {
                self.state.hand_to(&self.rules, !side);
                self.open_turn();
            }
            Sequel::GameOver => {}
        }
        Ok(())
    }

    /// The game as it stood at its start, and after each accepted step.
    pub fn stages(&self) -> impl Iterator<Item = Game> {
        let mut lists = Vec::new();
        for (index, turn) in self.turns.iter().enumerate() {
            let is_last_turn = index + 1 == self.turns.len();
            let mut steps_left = turn.accepted().count();
            for list in turn.tries.split_inclusive(|judged| judged.accepted).take(steps_left) {
                steps_left -= 1;
                let sequel = match steps_left {
                    0 if !is_last_turn => Sequel::NextTurn,
                    0 if self.ending.is_some_and(|ending| ending.reason.is_on_the_board()) => Sequel::GameOver,
                    _ => Sequel::SameTurn,
                };
                lists.push((list, sequel));
            }
        }
        let mut lists = lists.into_iter();
        std::iter::successors(Game::resume(self.rules.clone(), self.start.clone()).ok(), move |before| {
            let (list, sequel) = lists.next()?;
            let mut game = before.clone();
            game.follow(list, sequel).ok()?;
            if sequel == Sequel::GameOver {
                game.ending = self.ending;
            }
            Some(game)
        })
    }
}
