//! What only one player's mails show of a game: their plan and note, and what a turn began with.

use lagmail_rules::{Lag, internal};

use super::sheet::Page;
use crate::model::PlanOutcome;
use crate::notice::document::Block;
use crate::words::say;

impl Page<'_> {
    /// What the opponent's turn released and came with, and what the plan made of it.
    pub fn turns_news(&self) -> Vec<Block> {
        let (voice, at) = (self.voice, &self.sheet.at);
        let mut blocks = Vec::new();
        if let Some(own) = self.view.last_own().filter(|_| at.recalls_own_turn && self.view.due.is_some()) {
            blocks.push(Block::Text(say!(voice, "own-turn", number = own.number, moves = voice.steps(own.accepted()))));
        }
        blocks.extend(self.story.news());
        let Some(untold) = &at.untold else { return blocks };
        blocks.extend(voice.chat(self.sheet.opponent, untold.said.as_deref()));
        if untold.gift > 0 {
            blocks.push(Block::Text(say!(
                voice,
                "gift-with-turn",
                name = voice.name(self.sheet.opponent),
                days = untold.gift
            )));
        }
        blocks.extend(untold.plan.as_ref().map(|outcome| Block::Text(self.plans_outcome(outcome))));
        blocks
    }

    fn plans_outcome(&self, outcome: &PlanOutcome) -> String {
        let voice = self.voice;
        match outcome {
            PlanOutcome::Played => say!(voice, "plan-played"),
            PlanOutcome::NoConditionFits => say!(voice, "plan-no-fit"),
            PlanOutcome::DrawOffered => say!(voice, "plan-draw-offered"),
            PlanOutcome::Unreadable(unclear) => {
                say!(voice, "plan-unreadable", word = unclear.word, why = voice.why(&unclear.why))
            }
            PlanOutcome::AllRejected(tries) => say!(voice, "plan-rejected", tries = voice.steps(&tries.0)),
        }
    }

    pub fn plan_and_note(&self) -> Vec<Block> {
        let (voice, private) = (self.voice, &self.sheet.at.private);
        let mut blocks = Vec::new();
        if !private.plan.is_empty() {
            blocks.push(Block::Text(say!(voice, "plan-title")));
            blocks.push(voice.plan(&private.plan));
        }
        if private.plan.iter().any(|line| line.condition.first().is_some_and(|first| first.step.is_some())) {
            blocks.extend(self.what_a_condition_names().map(Block::Text));
        }
        if let Some(note) = &private.note {
            blocks.extend([Block::Text(say!(voice, "your-note")), Block::Quote(note.clone())]);
        }
        blocks
    }

    /// Under lag, that is not the move which the plan answers.
    fn what_a_condition_names(&self) -> Option<String> {
        let (voice, side, coming) = (self.voice, self.view.side, internal::coming_turn(self.view));
        Some(match (self.view.rules.lag, coming.releases()) {
            (Lag::OPEN, _) => return None,
            (Lag::Infinity, _) => say!(voice, "plan-never-released"),
            (_, Some(released)) => {
                say!(voice, "plan-condition-turn", side = side, released = released, number = coming.number)
            }
            (_, None) => {
                say!(voice, "plan-nothing-released", side = side, first = coming.first_opposing, number = coming.number)
            }
        })
    }
}
