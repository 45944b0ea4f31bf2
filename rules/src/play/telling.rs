//! Writing down what has happened in a game, and telling each side its share of it.

use std::sync::Arc;

use super::story::Losses;
use super::{Game, Judged, Lag, Overheard, SeenTurn, Sight, Turn};
use crate::board::{Side, Step};

impl Game {
    /// Whether the last turn's final step has been played and no turn has begun since, as after a mate.
    pub(super) fn is_last_turn_complete(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.side != self.state.mover())
    }

    pub(super) fn open_turn(&mut self) {
        let turn = Turn { side: self.state.mover(), number: self.state.ply / 2 + 1, tries: Arc::default() };
        Arc::make_mut(&mut self.knowledge[turn.side]).add_turn(&self.rules, SeenTurn::own(&turn));
        Arc::make_mut(&mut self.turns).push(turn);
        self.ask_any();
    }

    /// Notes what the step did that `side` has just played.
    pub(super) fn note_step(&mut self, side: Side, judged: &Judged, losses: Losses) {
        Arc::make_mut(&mut self.story).push(self.state.tell(&self.rules, side, judged, losses));
        if let Some(watch) = &mut Arc::make_mut(&mut self.knowledge[side]).watch {
            let sight = Sight::of(&self.rules.variant, &self.state.position, side);
            watch.see_own_step(&self.rules, self.turns.len() - 1, judged, sight);
        }
        // An owed promotion comes before the turn's moves, and so before the question.
        if matches!(judged.step, Step::Promote(_)) {
            self.ask_any();
        }
    }

    /// Kriegspiel's "are there any?", whose answer the opponent hears when the turn is complete.
    fn ask_any(&mut self) {
        self.had_pawn_capture = self.rules.kriegspiel && self.state.has_pawn_captures(&self.rules);
    }

    /// Adds tries to the last turn, once the state has followed them.
    pub(super) fn add_tries(&mut self, tries: &[Judged]) {
        let Some(turn) = Arc::make_mut(&mut self.turns).last_mut() else { return };
        turn.tries = turn.tries.iter().chain(tries).cloned().collect();
        Arc::make_mut(&mut self.knowledge[turn.side]).extend_turn(&self.rules, SeenTurn::own(turn));
        // The opponent hears nothing of a turn in progress, not even how many tries it has had.
        if self.is_last_turn_complete() {
            self.tell_opponent();
        }
    }

    fn tell_opponent(&mut self) {
        let Some(turn) = self.turns.last() else { return };
        let (rules, knowledge) = (&self.rules, Arc::make_mut(&mut self.knowledge[!turn.side]));
        let seen = SeenTurn::opposing(turn, rules.lag != Lag::OPEN, rules);
        if let Some(watch) = &mut knowledge.watch {
            let sight = Sight::of(&rules.variant, &self.state.position, !turn.side);
            watch.see_opposing_turn(rules, self.turns.len() - 1, &seen, sight);
        }
        knowledge.add_turn(rules, seen);
        if let Lag::Turns(lag) = rules.lag
            && knowledge.hidden_turns().count() > lag as usize
        {
            let oldest = &self.turns[knowledge.known_turns];
            knowledge.release(rules, SeenTurn::opposing(oldest, false, rules));
        }
        if rules.kriegspiel {
            self.overheard[!turn.side] = Some(Overheard::new(&rules.variant, turn, self.had_pawn_capture));
        }
    }

    /// Replaces the tries of the turn at that place by others that have the same accepted steps.
    pub(super) fn replace_tries(&mut self, place: usize, tries: Vec<Judged>) {
        let turn = &mut Arc::make_mut(&mut self.turns)[place];
        turn.tries = tries.into();
        Arc::make_mut(&mut self.knowledge[turn.side]).turns[place] = SeenTurn::own(turn);

        let opponents = &mut Arc::make_mut(&mut self.knowledge[!turn.side]).turns;
        let Some(seen) = opponents.get_mut(place) else { return };
        *seen = SeenTurn::opposing(turn, seen.hidden, &self.rules);
        // Sides take turns, so only the opponent's own can follow the latest that they have heard of.
        let is_latest = place + 2 >= opponents.len();
        if is_latest && let Some(overheard) = &mut self.overheard[!turn.side] {
            *overheard = Overheard::new(&self.rules.variant, turn, overheard.had_pawn_capture);
        }
    }
}
