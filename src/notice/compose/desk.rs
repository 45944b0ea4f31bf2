//! The mails about several games at once.

use super::recipient::Recipient;
use super::running;
use super::sheet::GamePage;
use crate::model::{DeskMail, Purpose, SeatNotice, Seconds, Sheet};
use crate::notice::document::{Block, Document};
use crate::words::{capitalised, say};

pub(super) fn document(
    recipient: &Recipient,
    desk: &DeskMail,
    sheets: &[(Sheet, SeatNotice)],
    waited: Seconds,
) -> Document {
    let mut open: Vec<&Sheet> = Vec::new();
    for (sheet, _) in sheets {
        open.retain(|earlier| earlier.game != sheet.game);
        if sheet.view.due.is_some() {
            open.push(sheet);
        }
    }
    let mut blocks: Vec<Block> = desk.complaints.iter().flat_map(|complaint| recipient.complaint(complaint)).collect();
    blocks.extend(open.first().map(|first| prompt(recipient, first)));
    let waiting = &desk.still_waiting;
    if !waiting.is_empty() {
        blocks.push(Block::Text(say!(
            recipient,
            "desk-still-waiting",
            count = waiting.len(),
            games = recipient.list(waiting)
        )));
    }
    for (sheet, notice) in sheets {
        let part = running::document(
            &GamePage::new(sheet, &recipient.about(&sheet.view.rules.variant), waited).brief(),
            notice,
        );
        blocks.push(Block::Section(capitalised(&part.headline)));
        blocks.extend(part.blocks);
    }
    if desk.goes_on {
        blocks.push(Block::Prompt(say!(recipient, "desk-goes-on")));
    }
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(recipient, "done-nothing-more")));
    }
    let count = open.len() + waiting.len();
    let headline = match desk.purpose {
        Purpose::Desk => say!(recipient, "desk-headline", count = count),
        Purpose::Answer if sheets.is_empty() => say!(recipient, "problem-headline"),
        Purpose::Answer => say!(recipient, "desk-answer-headline", count = count),
    };
    let is_split = desk.goes_on || desk.page > 1;
    Document::new(
        if is_split { say!(recipient, "desk-page-headline", headline = headline, page = desk.page) } else { headline },
        blocks,
    )
}

fn prompt(recipient: &Recipient, sheet: &Sheet) -> Block {
    Block::Prompt(say!(
        recipient,
        "desk-prompt",
        game = sheet.game,
        example = recipient.about(&sheet.view.rules.variant).step(sheet.view.example().as_deref().unwrap_or("e2-e4"))
    ))
}
