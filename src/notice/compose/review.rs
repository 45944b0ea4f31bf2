//! The computer's review of a finished game, which tells a blunder from bad luck.

use lagmail_rules::{Lag, Reviewed, Side};

use super::recipient::Recipient;
use crate::model::Transcript;
use crate::notice::document::{Block, Document};
use crate::words::say;

const TURNS_SHOWN: usize = 3;
/// In expected points. Less than this is within the computer's own error.
const LEAST_LOSS: f32 = 0.02;
const BLUNDER: f32 = 0.15;
/// A list that turned out so much worse or better than it promised met with luck.
const LUCK: f32 = 0.1;
/// Of a longer list only the first tries and the accepted one are shown.
const TRIES_SHOWN: usize = 8;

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
        blocks.push(Block::Heading(say!(recipient, "review-side", side = side, name = name)));
        let points: Vec<String> = worst_turns(&own).into_iter().map(|step| mistake(recipient, step)).collect();
        blocks.push(if points.is_empty() {
            Block::Text(say!(recipient, "review-no-mistake"))
        } else {
            Block::List(points)
        });
        blocks.extend(worst_luck(recipient, &own).map(Block::Text));
    }
    let news = say!(recipient, "review-headline");
    recipient.game_document(&transcript.id, transcript.players[!reader], &news, blocks)
}

/// The worst step of each of the worst turns, worst first.
fn worst_turns<'a>(steps: &[&'a Reviewed]) -> Vec<&'a Reviewed> {
    let mut by_loss: Vec<&Reviewed> = steps.iter().copied().filter(|step| step.loss >= LEAST_LOSS).collect();
    by_loss.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mut worst: Vec<&Reviewed> = Vec::new();
    for step in by_loss {
        if worst.len() < TURNS_SHOWN && worst.iter().all(|other| other.number != step.number) {
            worst.push(step);
        }
    }
    worst
}

fn percent(points: f32) -> i32 {
    (points.abs() * 100.0).round() as i32
}

fn tries(recipient: &Recipient, step: &Reviewed) -> String {
    let mut shown: Vec<String> = step.tries.iter().map(ToString::to_string).collect();
    if shown.len() > TRIES_SHOWN {
        shown.splice(TRIES_SHOWN - 2..shown.len() - 1, ["…".to_owned()]);
    }
    recipient.steps(shown)
}

fn mistake(recipient: &Recipient, step: &Reviewed) -> String {
    let id = if step.loss >= BLUNDER { "review-blunder" } else { "review-inaccuracy" };
    let mut sentences = vec![
        say!(recipient, id, number = step.number, tries = tries(recipient, step), percent = percent(step.loss)),
        say!(recipient, "review-better", tries = recipient.steps(&step.better)),
    ];
    if step.luck.abs() >= LUCK {
        sentences.push(say!(recipient, if step.luck > 0.0 { "review-got-away" } else { "review-made-worse" }));
    }
    sentences.join(" ")
}

fn worst_luck(recipient: &Recipient, steps: &[&Reviewed]) -> Option<String> {
    let unlucky = steps.iter().filter(|step| step.luck <= -LUCK && step.loss < -step.luck / 2.0);
    let step = unlucky.min_by(|a, b| a.luck.total_cmp(&b.luck))?;
    Some(say!(
        recipient,
        "review-bad-luck",
        number = step.number,
        tries = tries(recipient, step),
        percent = percent(step.luck)
    ))
}
