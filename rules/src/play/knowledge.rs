//! What one side has been told, and what follows from it. It is kept up to date turn by turn, so that no view has to
//! play the game through again.
//!
//! Only a [`SeenTurn`] or a sight goes in, and never a true position, so equal turns give equal knowledge.

use super::{Calls, Judged, Lag, PlayState, Rules, SeenTurn, Told, Watch, lay_push, promote_pushed_pawns};
use crate::board::{Board, Kind, Side, Step};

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
    /// In the fog, this takes the place of `shown`.
    pub watch: Option<Watch>,
}

impl Knowledge {
    pub fn new(rules: &Rules, start: PlayState, side: Side) -> Knowledge {
        let watch = (rules.lag == Lag::Fog).then(|| Watch::new(&rules.variant, &start.position, side));
        let shown = start.position.board.clone();
        Knowledge { turns: Vec::new(), known_turns: 0, known: start, story: Vec::new(), shown, watch }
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
        let board = self.watch.as_ref().map_or(&self.shown, |watch| &watch.latest().board);
        match step {
            Step::Move(m) | Step::Castle(m) => board.own(m.from, side),
            Step::Drop(kind, _) => Some(kind),
            Step::Push(_) | Step::Promote(_) => None,
        }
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
            let losses = self.known.losses_by(rules, judged.step);
            // The step has fitted this board once already, in the game.
            let _ = self.known.follow(rules, side, judged.step);
            self.story.push(self.known.tell(rules, side, judged, losses));
        }
        self.shown.clone_from(&self.known.position.board);
    }
}

fn lay_turn(rules: &Rules, board: &mut Board, seen: &SeenTurn) {
    remove_called(board, &seen.calls);
    lay_steps(rules, board, seen.turn.side, &seen.turn.tries);
}

fn remove_called(board: &mut Board, calls: &Calls) {
    for &square in &calls.captures {
        board.remove_all(board.grid.bit(square));
    }
}

fn lay_steps(rules: &Rules, board: &mut Board, side: Side, tries: &[Judged]) {
    for judged in tries.iter().filter(|judged| judged.accepted) {
        lay_step(rules, board, side, judged);
    }
}

/// Shows an accepted try on a board that may not be the true one, and so asks nothing of it.
pub(super) fn lay_step(rules: &Rules, board: &mut Board, side: Side, judged: &Judged) {
    remove_called(board, &judged.calls);
    let piece = judged.piece.unwrap_or(Kind::PAWN).of(side);
    match judged.step {
        Step::Push(push) => lay_push(board, push, !side),
        Step::Promote(kind) => promote_pushed_pawns(board, kind.of(side)),
        Step::Move(_) | Step::Drop(..) | Step::Castle(_) => {
            let Some(m) = rules.variant.move_of(piece, judged.step) else { return };
            rules.variant.lay(board, piece, m);
            if rules.variant.0.goals.has_explosions && !judged.calls.captures.is_empty() {
                board.remove(m.to);
            }
        }
    }
    if let Some(kind) = judged.calls.in_hand {
        board.add_to_hand(kind.of(side));
    }
}
