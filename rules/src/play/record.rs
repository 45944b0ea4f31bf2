//! Following steps that were once judged. They are not judged again, so that correcting a rule spoils no old game.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Due, Game, Judged, PlayState, Rules};
use crate::board::{Cells, Kind, MoveKind, Side, Step};

/// How a game went on after some tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    /// The same player still owed a step.
    SameTurn,
    /// The other player's turn began.
    NextTurn,
    /// The last of the tries ended the game.
    GameOver,
}

/// A recorded step that no rules could have allowed, such as one from an empty square.
#[derive(Debug, thiserror::Error)]
#[error("a recorded step does not fit the board")]
pub struct Unplayable;

impl PlayState {
    /// Plays a recorded step of `side`, whatever today's rules would say of it or of the steps before it.
    pub(crate) fn follow(&mut self, rules: &Rules, side: Side, step: Step) -> Result<(), Unplayable> {
        self.hand_to(rules, side);
        let (variant, board) = (&rules.variant, &self.position.board);
        let royals = Side::BOTH.into_iter().filter_map(|side| variant.royal(board, side)).collect::<Cells>();
        let fits = match step {
            Step::Push(m) => board.own(m.from, !side) == Some(Kind::PAWN) && board.grid.bit(m.to).meets(!royals),
            Step::Promote(kind) => matches!(self.due, Due::Promotion(_)) && variant.piece(kind).is_some(),
            _ => self.position.read(variant, step).is_some_and(|m| {
                matches!(m.kind, MoveKind::Castling { .. }) && !(royals & board.side(!side)).contains(m.to)
                    || !(board.side(side) | royals).contains(m.to)
            }),
        };
        if !fits {
            return Err(Unplayable);
        }
        match (step, self.due) {
            (_, Due::Push | Due::Promotion(_)) if step.is_move() => self.due = Due::Move { number: 1, of: 1 },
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
    /// Adds tries to the turn in progress as they were once judged, without judging them again.
    ///
    /// After [`Sequel::GameOver`], supply the ending with [`Game::end`]. After an error, drop the game.
    ///
    /// ```
    /// use lagmail_rules::{Catalog, Game, Rules, Sequel, Side};
    ///
    /// let mut game = Game::from_start(Rules::from_phrase("lag 1", &Catalog::built_in())?);
    /// let verdicts = game.play(&["e2e5".parse()?, "e2e4".parse()?]);
    /// let mut loaded = Game::resume(game.rules().clone(), game.start_fen().to_owned())?;
    /// loaded.follow(&verdicts, Sequel::NextTurn)?;
    /// assert_eq!(loaded.view(Side::White), game.view(Side::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn follow(&mut self, tries: &[Judged], sequel: Sequel) -> Result<(), Unplayable> {
        if self.is_last_turn_complete() {
            return Err(Unplayable);
        }
        let side = self.state.mover();
        for judged in tries.iter().filter(|judged| judged.accepted) {
            let losses = self.state.losses_by(&self.rules, judged.step);
            self.state.follow(&self.rules, side, judged.step)?;
            self.note_step(side, judged, losses);
        }
        match sequel {
            Sequel::SameTurn => self.state.hand_to(&self.rules, side),
            Sequel::NextTurn => self.state.hand_to(&self.rules, !side),
            Sequel::GameOver => {}
        }
        self.add_tries(tries);
        if sequel == Sequel::NextTurn {
            self.open_turn();
        }
        Ok(())
    }

    /// Lets the game go on, though its last turn had ended it.
    pub(crate) fn begin_next_turn(&mut self) {
        let Some(side) = self.turns.last().map(|turn| turn.side) else { return };
        self.state.hand_to(&self.rules, !side);
        self.ending = None;
        self.open_turn();
    }

    /// Keeps the record of the turn at `place` within bounds. Of its tries after the first `kept`, it drops the
    /// rejected ones that repeat a try of the same step, and those past `most` in one step. Returns whether any was
    /// past `most`.
    pub fn prune_rejections(&mut self, place: usize, kept: usize, most: usize) -> bool {
        let Some(turn) = self.turns.get(place) else { return false };
        let mut tries = Vec::new();
        let mut rejected_in_step = HashSet::new();
        let mut is_past_most = false;
        for (index, judged) in turn.tries.iter().enumerate() {
            if judged.accepted {
                rejected_in_step.clear();
            } else if index >= kept && rejected_in_step.contains(&judged.step) {
                continue;
            } else if index >= kept && rejected_in_step.len() >= most {
                is_past_most = true;
                continue;
            } else {
                rejected_in_step.insert(judged.step);
            }
            tries.push(judged.clone());
        }
        if tries.len() < turn.tries.len() {
            self.replace_tries(place, tries);
        }
        is_past_most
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
        std::iter::successors(Game::resume(self.rules.clone(), self.start_fen().to_owned()).ok(), move |before| {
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
