//! What a player knows of the moves so far: the news of a turn, the material, and the table of moves.

use std::collections::BTreeMap;

use lagmail_rules::{Casualty, Kind, Lag, Piece, SeenTurn, Side, Step, Told, View};

use super::recipient::Recipient;
use crate::notice::document::Block;
use crate::words::say;

pub(super) struct Story<'a> {
    recipient: &'a Recipient<'a>,
    view: &'a View,
    /// For each turn before the first hidden one.
    known: Vec<&'a [Told]>,
}

impl<'a> Story<'a> {
    pub fn new(recipient: &'a Recipient<'a>, view: &'a View) -> Story<'a> {
        Story { recipient, view, known: view.story() }
    }

    /// A turn's steps, with their captures and checks if the player knows them.
    fn steps(&self, index: usize) -> Vec<String> {
        let mut steps = Vec::new();
        for (position, judged) in self.view.turns()[index].turn.accepted().enumerate() {
            let told = self.known.get(index).and_then(|turn| turn.get(position));
            let step = match told {
                Some(told) => self.recipient.step(told),
                None => self.recipient.step(judged),
            };
            let is_push = matches!(judged.step, Step::Push(_));
            steps.push(if is_push { say!(self.recipient, "step-push", step = step) } else { step });
        }
        steps
    }

    fn tell_turn(&self, index: usize, id: &str) -> String {
        let (recipient, steps) = (self.recipient, &self.known[index]);
        let taken = steps.iter().filter_map(|step| step.taken);
        let taken: Vec<String> = taken.map(|kind| recipient.piece_name(&self.view.rules.variant, kind)).collect();
        let told = say!(
            recipient,
            id,
            side = self.view.side,
            number = self.view.turns()[index].turn.number,
            moves = recipient.list(self.steps(index)),
            takes = !taken.is_empty(),
            pieces = recipient.list(&taken),
            checks = steps.last().is_some_and(|step| step.gives_check),
        );
        let blown_up: Vec<Piece> = steps.iter().flat_map(|step| step.blown_up.iter().copied()).collect();
        let mut sentences = vec![told];
        for (side, id) in [(self.view.side, "released-blast-own"), (!self.view.side, "released-blast-theirs")] {
            let pieces = self.counted(blown_up.iter().filter(|piece| piece.side == side).map(|piece| piece.kind));
            sentences.extend((!pieces.is_empty()).then(|| say!(recipient, id, pieces = pieces)));
        }
        sentences.join(" ")
    }

    /// What the opponent's latest turn has brought to light.
    pub fn news(&self) -> Option<Block> {
        let (recipient, view, mut facts) = (self.recipient, self.view, Vec::new());
        let is_opponents = |seen: &SeenTurn| seen.turn.side != view.side;
        if let Some(released) = view.turns()[..self.known.len()].iter().rposition(is_opponents) {
            facts.push(self.tell_turn(released, "released"));
            let own_answer = self.known.get(released + 1).copied().unwrap_or_default();
            if view.rules.lag != Lag::OPEN && own_answer.iter().any(|step| step.taken.is_some() || step.gives_check) {
                facts.push(self.tell_turn(released + 1, "released-own"));
            }
        }
        if let Some(index) = view.turns().iter().rposition(is_opponents) {
            let latest = &view.turns()[index];
            if latest.hidden && latest.push().is_some() {
                facts.push(say!(
                    recipient,
                    "released-push",
                    side = view.side,
                    push = recipient.list(self.steps(index))
                ));
            }
            if !latest.calls.is_empty() {
                facts.push(say!(recipient, "released-calls", side = view.side, calls = recipient.calls(&latest.calls)));
            }
        }
        if view.sight().is_some() && view.last_opposing().is_some() {
            facts.insert(0, self.losses_in_fog());
        }
        if let Some(overheard) = view.overheard() {
            facts.push(say!(
                recipient,
                "released-rejections",
                side = view.side,
                any = overheard.had_pawn_capture,
                captures = overheard.vain_pawn_captures,
                others = overheard.other_rejections,
            ));
        }
        (!facts.is_empty()).then(|| Block::Text(facts.join(" ")))
    }

    fn losses_in_fog(&self) -> String {
        let (recipient, side) = (self.recipient, self.view.side);
        let losses = recipient.list(self.view.latest_losses().map(|lost| self.casualty(lost)));
        if losses.is_empty() {
            say!(recipient, "fog-no-loss", side = side)
        } else {
            say!(recipient, "fog-losses", side = side, pieces = losses)
        }
    }

    fn casualty(&self, lost: &Casualty) -> String {
        let piece = self.recipient.piece_name(&self.view.rules.variant, lost.piece.kind);
        say!(self.recipient, "fog-casualty", piece = piece, square = lost.square)
    }

    fn taken_by(&self, side: Side) -> String {
        if self.view.sight().is_some() {
            let taken = self.view.casualties().iter().filter(|lost| lost.piece.side != side);
            return self.counted(taken.map(|lost| lost.piece.kind));
        }
        let mut kinds = Vec::new();
        for (seen, steps) in self.view.turns().iter().zip(&self.known) {
            for step in *steps {
                kinds.extend(step.taken.filter(|_| seen.turn.side == side));
                kinds.extend(step.blown_up.iter().filter(|piece| piece.side != side).map(|piece| piece.kind));
            }
        }
        self.counted(kinds)
    }

    fn counted(&self, kinds: impl IntoIterator<Item = Kind>) -> String {
        let mut counts = BTreeMap::<String, usize>::new();
        for kind in kinds {
            *counts.entry(self.recipient.piece_name(&self.view.rules.variant, kind)).or_default() += 1;
        }
        self.recipient.list(
            counts.iter().map(|(piece, count)| say!(self.recipient, "material-pieces", piece = piece, count = count)),
        )
    }

    /// The captures that the player knows of.
    pub fn material(&self) -> Option<Block> {
        // What is taken comes back, and the hands show what matters.
        if self.view.rules.variant.start().has_hands() {
            return None;
        }
        let mut sentences = Vec::new();
        for (side, id) in [(self.view.side, "material-taken"), (!self.view.side, "material-lost")] {
            let pieces = self.taken_by(side);
            if !pieces.is_empty() {
                sentences.push(say!(self.recipient, id, pieces = pieces));
            }
        }
        (!sentences.is_empty()).then(|| Block::Text(sentences.join(" ")))
    }

    /// A turn as far as the player knows it. Empty if it has no step yet.
    fn entry(&self, index: usize, hidden: &str) -> String {
        let (seen, mut parts) = (&self.view.turns()[index], self.steps(index));
        if seen.hidden {
            parts.insert(0, hidden.to_owned());
        }
        if !seen.calls.is_empty() {
            parts.push(self.recipient.calls(&seen.calls));
        }
        for lost in self.view.casualties().iter().filter(|lost| lost.turn == index) {
            parts.push(say!(self.recipient, "fog-taken", piece = self.casualty(lost)));
        }
        self.recipient.list(parts)
    }

    fn numbered(&self, index: usize) -> Option<String> {
        let (turn, entry) = (&self.view.turns()[index].turn, self.entry(index, &say!(self.recipient, "moves-hidden")));
        (!entry.is_empty()).then(|| format!("{}{} {entry}", turn.number, [".", "..."][turn.side]))
    }

    /// The last few turns, in one line.
    pub fn latest(&self) -> Option<String> {
        const TURNS: usize = 4;
        let count = self.view.turns().len();
        let turns: Vec<String> =
            (count.saturating_sub(TURNS)..count).filter_map(|index| self.numbered(index)).collect();
        (!turns.is_empty()).then(|| self.recipient.list(turns))
    }

    /// The opponent's latest turn of which the player knows anything.
    pub fn last_known(&self) -> Option<String> {
        let is_news = |seen: &SeenTurn| seen.turn.side != self.view.side && (!seen.hidden || !seen.calls.is_empty());
        let latest_loss = self.view.latest_losses().next().map(|lost| lost.turn);
        self.numbered(latest_loss.or(self.view.turns().iter().rposition(is_news))?)
    }

    pub fn table(&self) -> Option<Block> {
        let hidden = say!(self.recipient, "moves-hidden");
        let turns = self.view.turns().iter().enumerate();
        let entries = turns.map(|(index, seen)| (seen.turn.side, seen.turn.number, self.entry(index, &hidden)));
        self.recipient.move_table(say!(self.recipient, "moves-title"), entries)
    }
}
