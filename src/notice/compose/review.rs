//! The computer's review of a finished game, which tells a blunder from bad luck.

use lagmail_rules::{Lag, Reviewed, Side};

use super::finished::replay_file;
use super::recipient::Recipient;
use crate::model::Transcript;
use crate::notice::document::{Block, Document};
use crate::views::Diagram;
use crate::words::review::{LUCK, percent};
use crate::words::say;

pub(super) fn document(recipient: &Recipient, transcript: &Transcript, reader: Side) -> Document {
    let steps = transcript.game().review();
    let is_open_play = transcript.game().rules().lag == Lag::OPEN;
    let mut blocks =
        vec![Block::Text(say!(recipient, if is_open_play { "review-intro-open" } else { "review-intro" }))];
    let all_steps: usize = transcript.game().turns().iter().map(|turn| turn.accepted().count()).sum();
    if steps.len() < all_steps
        && let Some(last) = steps.last()
    {
        blocks.push(Block::Text(say!(recipient, "review-cut-short", number = last.number)));
    }
    for side in [reader, !reader] {
        let own: Vec<&Reviewed> = steps.iter().filter(|step| step.side == side).collect();
        let name = recipient.name(transcript.players[side]);
        blocks.push(Block::Section(say!(recipient, "review-side", side = side, name = name)));
        let mut worst: Vec<&Reviewed> = own.iter().copied().filter(|step| step.lesson.is_some()).collect();
        worst.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        if worst.is_empty() {
            blocks.push(Block::Text(say!(recipient, "review-no-mistake")));
        }
        for step in worst {
            blocks.extend(lesson(recipient, step));
        }
        blocks.extend(worst_luck(recipient, &own).filter(|_| !is_open_play).map(Block::Text));
    }
    blocks.push(Block::Prompt(say!(recipient, "review-attached")));
    let news = say!(recipient, "review-headline");
    let document = recipient.game_document(&transcript.id, transcript.players[!reader], &news, blocks);
    document.with(replay_file(recipient, transcript, &steps))
}

/// The verdict, the board as its player saw it, and the reasons.
fn lesson(recipient: &Recipient, step: &Reviewed) -> Vec<Block> {
    let mut blocks: Vec<Block> = recipient.lesson(step).into_iter().map(Block::Text).collect();
    if let Some(lesson) = &step.lesson {
        let caption = say!(recipient, "review-caption", side = step.side, number = step.number);
        blocks.insert(1, Block::Board(Box::new(Diagram::of_view(&lesson.view, &caption))));
    }
    blocks
}

fn worst_luck(recipient: &Recipient, steps: &[&Reviewed]) -> Option<String> {
    let unlucky = steps.iter().filter(|step| step.luck <= -LUCK && step.loss < -step.luck / 2.0);
    let step = unlucky.min_by(|a, b| a.luck.total_cmp(&b.luck))?;
    Some(say!(
        recipient,
        "review-bad-luck",
        number = step.number,
        tries = recipient.reviewed_tries(step),
        percent = percent(step.luck)
    ))
}
