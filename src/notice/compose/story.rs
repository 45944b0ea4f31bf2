//! What a player knows of the moves so far: the news of a turn, the material, and the table of moves.

use std::collections::BTreeMap;

use lagmail_rules::{Lag, SeenTurn, Side, Step, Told, View};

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
        say!(
            recipient,
            id,
            side = self.view.side,
            number = self.view.turns()[index].turn.number,
            moves = recipient.list(self.steps(index)),
            takes = !taken.is_empty(),
            pieces = recipient.list(&taken),
            checks = steps.last().is_some_and(|step| step.gives_check),
        )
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

    fn taken_by(&self, side: Side) -> String {
        let mut counts = BTreeMap::<String, usize>::new();
        for (_, steps) in self.view.turns().iter().zip(&self.known).filter(|(seen, _)| seen.turn.side == side) {
            for kind in steps.iter().filter_map(|step| step.taken) {
                *counts.entry(self.recipient.piece_name(&self.view.rules.variant, kind)).or_default() += 1;
            }
        }
        self.recipient.list(
            counts.iter().map(|(piece, count)| say!(self.recipient, "material-pieces", piece = piece, count = count)),
        )
    }

    /// The captures that the player knows of.
    pub fn material(&self) -> Option<Block> {
        let mut sentences = Vec::new();
        for (side, id) in [(self.view.side, "material-taken"), (!self.view.side, "material-lost")] {
            let pieces = self.taken_by(side);
            if !pieces.is_empty() {
                sentences.push(say!(self.recipient, id, pieces = pieces));
            }
        }
        (!sentences.is_empty()).then(|| Block::Text(sentences.join(" ")))
    }

    pub fn table(&self) -> Option<Block> {
        let recipient = self.recipient;
        let hidden = say!(recipient, "moves-hidden");
        let turns = self.view.turns().iter().enumerate().map(|(index, seen)| {
            let mut parts = self.steps(index);
            if seen.hidden {
                parts.insert(0, hidden.clone());
            }
            if !seen.calls.is_empty() {
                parts.push(recipient.calls(&seen.calls));
            }
            (seen.turn.side, seen.turn.number, recipient.list(parts))
        });
        recipient.move_table(say!(recipient, "moves-title"), turns)
    }
}
