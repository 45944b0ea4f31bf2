//! What one side has been told, and what follows from it. It is kept up to date turn by turn, so that no view has to
//! play the game through again.
//!
//! Only a [`SeenTurn`] goes in, and never a true position, so equal turns give equal knowledge.

use super::{Judged, PlayState, Rules, SeenTurn, Told};
use crate::board::{Board, Kind, Side, Squares, Step};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Knowledge {
    pub turns: Vec<SeenTurn>,
    /// How many of `turns` come before the first hidden one.
    pub known_turns: usize,
    /// The true state after those turns.
    pub known: PlayState,
    /// What each step of those turns did.
    pub story: Vec<Told>,
    /// The known board with the later turns laid over it.
    pub shown: Board,
}

impl Knowledge {
    pub fn new(start: PlayState) -> Knowledge {
        let shown = start.position.board.clone();
        Knowledge { turns: Vec::new(), known_turns: 0, known: start, story: Vec::new(), shown }
    }

    /// The first hidden turn and all after it.
    pub fn later_turns(&self) -> &[SeenTurn] {
        &self.turns[self.known_turns..]
    }

    pub fn hidden_turns(&self) -> impl Iterator<Item = &SeenTurn> {
        self.later_turns().iter().filter(|seen| seen.hidden)
    }

    /// The piece of `side`'s that is shown where a move starts.
    pub fn piece_moved_by(&self, side: Side, step: Step) -> Option<Kind> {
        let Step::Move(m) = step else { return None };
        let piece = self.shown.get(m.from)?;
        (piece.side == side).then_some(piece.kind)
    }

    pub fn add_turn(&mut self, rules: &Rules, seen: SeenTurn) {
        if self.later_turns().is_empty() && !seen.hidden {
            self.follow(rules, seen.turn.side, &seen.turn.tries);
            self.known_turns += 1;
        } else {
            lay_turn(rules, &mut self.shown, &seen);
        }
        self.turns.push(seen);
    }

    /// Replaces the last turn, which is the side's own, by one that has more tries.
    pub fn extend_turn(&mut self, rules: &Rules, longer: SeenTurn) {
        let Some(shorter) = self.turns.pop() else { return };
        let (side, new_tries) = (longer.turn.side, &longer.turn.tries[shorter.turn.tries.len()..]);
        if self.known_turns > self.turns.len() {
            self.follow(rules, side, new_tries);
        } else {
            lay_steps(rules, &mut self.shown, side, new_tries);
        }
        self.turns.push(longer);
    }

    /// Puts `released` in place of the first hidden turn. The side's own turn after it then becomes known too.
    pub fn release(&mut self, rules: &Rules, released: SeenTurn) {
        let later = self.turns.split_off(self.known_turns);
        self.add_turn(rules, released);
        for seen in later.into_iter().skip(1) {
            self.add_turn(rules, seen);
        }
    }

    fn follow(&mut self, rules: &Rules, side: Side, tries: &[Judged]) {
        for judged in tries.iter().filter(|judged| judged.accepted) {
            let taken = self.known.taken_by(judged.step);
            // The step has fitted this board once already, in the game.
            let _ = self.known.follow(rules, side, judged.step);
            self.story.push(self.known.tell(rules, side, judged, taken));
        }
        self.shown.clone_from(&self.known.position.board);
    }
}

fn lay_turn(rules: &Rules, board: &mut Board, seen: &SeenTurn) {
    for &square in &seen.calls.captures {
        board.remove(square);
    }
    lay_steps(rules, board, seen.turn.side, &seen.turn.tries);
}

/// Shows the accepted tries on a board that may not be the true one, and so asks nothing of it.
fn lay_steps(rules: &Rules, board: &mut Board, side: Side, tries: &[Judged]) {
    for judged in tries.iter().filter(|judged| judged.accepted) {
        for &square in &judged.calls.captures {
            board.remove(square);
        }
        match judged.step {
            Step::Move(m) => rules.variant.lay(board, judged.piece.unwrap_or(Kind::PAWN).of(side), m),
            Step::Push(push) => board.shift(push.from, push.to, Kind::PAWN.of(!side)),
            Step::Promote(kind) => {
                for pawn in board.pawns(side) & Squares::rank(board.first_rank(!side)) {
                    board.put(pawn, kind.of(side));
                }
            }
        }
    }
}
