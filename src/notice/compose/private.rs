//! What only one player's mails show of a game: their plan and note, and what a turn began with.

use lagmail_rules::Lag;

use super::sheet::GamePage;
use crate::model::PlanOutcome;
use crate::notice::document::Block;
use crate::words::say;

impl GamePage<'_> {
    /// What the opponent's turn released and came with, and what the plan made of it.
    pub fn turns_news(&self) -> Vec<Block> {
        let (recipient, at) = (self.recipient, &self.sheet.at);
        let mut blocks = Vec::new();
        if at.recalls_own_turn
            && self.view.due.is_some()
            && let Some(own) = self.view.last_own()
        {
            blocks.push(Block::Text(say!(
                recipient,
                "own-turn",
                number = own.number,
                moves = recipient.steps(own.accepted())
            )));
        }
        blocks.extend(self.story.news());
        let Some(untold) = &at.untold else { return blocks };
        blocks.extend(recipient.chat(self.sheet.opponent, untold.said.as_deref()));
        if untold.gift > 0 {
            blocks.push(Block::Text(say!(
                recipient,
                "gift-with-turn",
                name = recipient.name(self.sheet.opponent),
                days = untold.gift
            )));
        }
        blocks.extend(untold.plan.as_ref().map(|outcome| Block::Text(self.plans_outcome(outcome))));
        blocks
    }

    /// The opponent's messages since the player's last turn, but for one that [`Self::turns_news`] has.
    pub fn earlier_messages(&self) -> Vec<Block> {
        let at = &self.sheet.at;
        let with_turn = at.untold.as_ref().and_then(|untold| untold.said.as_ref());
        let earlier = at.private.heard.iter().filter(|&said| Some(said) != with_turn);
        earlier.flat_map(|said| self.recipient.chat(self.sheet.opponent, Some(said))).collect()
    }

    fn plans_outcome(&self, outcome: &PlanOutcome) -> String {
        let recipient = self.recipient;
        match outcome {
            PlanOutcome::Played => say!(recipient, "plan-played"),
            PlanOutcome::NoConditionFits => say!(recipient, "plan-no-fit"),
            PlanOutcome::DrawOffered => say!(recipient, "plan-draw-offered"),
            PlanOutcome::Unreadable(unclear) => {
                say!(recipient, "plan-unreadable", word = unclear.word, why = recipient.why(&unclear.why))
            }
            PlanOutcome::AllRejected(tries) => say!(recipient, "plan-rejected", tries = recipient.steps(&tries.0)),
        }
    }

    pub fn plan_and_note(&self) -> Vec<Block> {
        let (recipient, private) = (self.recipient, &self.sheet.at.private);
        let mut blocks = Vec::new();
        if !private.plan.is_empty() {
            blocks.push(Block::Text(say!(recipient, "plan-title")));
            blocks.push(recipient.plan(&private.plan));
        }
        if private.plan.iter().any(|line| line.condition.first().is_some_and(|first| first.step.is_some())) {
            blocks.extend(self.what_a_condition_names().map(Block::Text));
        }
        if let Some(note) = &private.note {
            blocks.extend([Block::Text(say!(recipient, "your-note")), Block::Quote(note.clone())]);
        }
        blocks
    }

    /// Under lag, that is not the move which the plan answers.
    fn what_a_condition_names(&self) -> Option<String> {
        let (recipient, side, coming) = (self.recipient, self.view.side, self.view.coming_turn());
        Some(match (self.view.rules.lag, coming.releases()) {
            (Lag::OPEN, _) => return None,
            (Lag::Infinity | Lag::Fog, _) => say!(recipient, "plan-never-released"),
            (_, Some(released)) => {
                say!(recipient, "plan-condition-turn", side = side, released = released, number = coming.number)
            }
            (_, None) => {
                say!(
                    recipient,
                    "plan-nothing-released",
                    side = side,
                    first = coming.first_opposing,
                    number = coming.number
                )
            }
        })
    }
}
