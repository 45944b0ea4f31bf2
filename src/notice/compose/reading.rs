//! How a mail was read: the question about it, its best reading, and its plan.

use lagmail_rules::Written;

use super::recipient::Recipient;
use crate::command::Word;
use crate::model::{Command, Complaint, Lists, PlanLine, Problem, Question};
use crate::notice::document::Block;
use crate::words::say;

impl Recipient<'_> {
    pub fn complaint(&self, complaint: &Complaint) -> Vec<Block> {
        let mut blocks = Vec::from_iter(complaint.quote.clone().map(Block::Quote));
        blocks.push(Block::Text(self.problem(&complaint.problem)));
        if let Problem::Unreadable { spellings, .. } = &complaint.problem {
            blocks.extend(self.may_mean(spellings).map(Block::Text));
        }
        if let Some(question) = complaint.question.as_deref().filter(|question| question.has_reading()) {
            blocks.extend(self.offer_reading(question));
        }
        if complaint.is_last {
            blocks.push(Block::Text(say!(self, "problem-last")));
        }
        blocks
    }

    fn offer_reading(&self, question: &Question) -> Vec<Block> {
        let mut blocks = self.commands_as_read(&question.commands);
        let prompt = if !question.tries.is_empty() {
            let tries = say!(self, "reading-tries", tries = self.reading(&question.tries));
            format!("{tries} {}", say!(self, "reading-confirm"))
        } else if blocks.is_empty() {
            say!(self, "reading-commands")
        } else {
            say!(self, "reading-confirm")
        };
        blocks.push(Block::Prompt(prompt));
        blocks.extend(self.button_to_confirm(question));
        blocks
    }

    /// What may end a game must be typed.
    pub fn button_to_confirm(&self, question: &Question) -> Option<Block> {
        (!question.commands.iter().any(Command::may_end_a_game)).then(|| self.buttons(&[Word::Confirm]))
    }

    /// What cannot be undone, and each message, note and plan.
    pub fn commands_as_read(&self, commands: &[Command]) -> Vec<Block> {
        let mut blocks = Vec::new();
        for command in commands {
            match command {
                Command::Resign => blocks.push(Block::Text(say!(self, "reading-resign"))),
                Command::Draw => blocks.push(Block::Text(say!(self, "reading-draw"))),
                Command::Decline => blocks.push(Block::Text(say!(self, "reading-decline"))),
                Command::Say(text) => {
                    blocks.extend([Block::Text(say!(self, "reading-say")), Block::Quote(text.clone())])
                }
                Command::Moderator(text) => blocks.extend(self.own_message(text)),
                Command::Note(Some(text)) => {
                    blocks.extend([Block::Text(say!(self, "reading-note")), Block::Quote(text.clone())])
                }
                Command::Plan(lines) if !lines.is_empty() => {
                    blocks.extend([Block::Text(say!(self, "reading-plan")), self.plan(lines)])
                }
                _ => {}
            }
        }
        blocks
    }

    pub fn own_message(&self, text: &str) -> Vec<Block> {
        if text.is_empty() {
            return Vec::new();
        }
        vec![Block::Text(say!(self, "your-message")), Block::Quote(text.to_owned())]
    }

    pub fn unused(&self, lines: &[String]) -> Vec<Block> {
        if lines.is_empty() {
            return Vec::new();
        }
        vec![Block::Text(say!(self, "unused-lines")), Block::Quote(lines.join("\n"))]
    }

    pub fn plan(&self, lines: &[PlanLine]) -> Block {
        Block::List(lines.iter().map(|line| self.plan_line(line)).collect())
    }

    fn plan_line(&self, line: &PlanLine) -> String {
        let tries = self.steps_in_turn(line.tries.iter().map(|list| as_typed(list)));
        if line.is_unconditional() {
            return say!(self, "plan-next", tries = tries);
        }
        let mut steps = Vec::new();
        for foreseen in &line.condition {
            steps.push(
                foreseen.step.as_ref().map_or_else(|| say!(self, "plan-any-move"), |step| step.text().to_owned()),
            );
        }
        say!(self, "plan-if", count = steps.len(), moves = self.list(&steps), tries = tries)
    }

    /// Of these lists, the first is as we spell it, and later ones are as they were typed.
    pub fn reading(&self, lists: &Lists) -> String {
        let Some((first, later)) = lists.split_first() else { return String::new() };
        let spell = |written: &Written| {
            if written.is_shorthand() { written.text().to_owned() } else { self.step(written.text()) }
        };
        let first = first.iter().map(spell).collect::<Vec<_>>().join(", ");
        self.steps_in_turn([first].into_iter().chain(later.iter().map(|list| as_typed(list))))
    }

    fn steps_in_turn(&self, lists: impl Iterator<Item = String>) -> String {
        lists.collect::<Vec<_>>().join(&format!(" {} ", self.word(Word::Then)))
    }

    pub fn may_mean(&self, spellings: &[String]) -> Option<String> {
        (!spellings.is_empty()).then(|| {
            say!(self, "problem-may-mean", spellings = self.alternatives(spellings.iter().map(|step| self.step(step))))
        })
    }
}

fn as_typed(list: &[Written]) -> String {
    list.iter().map(Written::text).collect::<Vec<_>>().join(", ")
}
