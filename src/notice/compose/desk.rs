//! The mails about several games at once.

use super::running;
use super::sheet::Page;
use super::voice::Voice;
use crate::model::{Bundle, Purpose, SeatNotice, Seconds, Sheet};
use crate::notice::document::{Block, Document};
use crate::words::{capitalised, say};

pub(super) fn document(voice: &Voice, bundle: &Bundle, sheets: &[(Sheet, SeatNotice)], waited: Seconds) -> Document {
    let mut open: Vec<&Sheet> = Vec::new();
    for (sheet, _) in sheets {
        open.retain(|earlier| earlier.game != sheet.game);
        open.extend(sheet.view.due.map(|_| sheet));
    }
    let mut blocks: Vec<Block> = bundle.complaints.iter().flat_map(|complaint| voice.complaint(complaint)).collect();
    blocks.extend(open.first().map(|first| prompt(voice, first)));
    let waiting = &bundle.still_waiting;
    if !waiting.is_empty() {
        blocks.push(Block::Text(say!(voice, "desk-still-waiting", count = waiting.len(), games = voice.list(waiting))));
    }
    for (sheet, notice) in sheets {
        let part =
            running::document(&Page::new(sheet, &voice.about(&sheet.view.rules.variant), waited).brief(), notice);
        blocks.push(Block::Section(capitalised(&part.headline)));
        blocks.extend(part.blocks);
    }
    if bundle.goes_on {
        blocks.push(Block::Prompt(say!(voice, "desk-goes-on")));
    }
    if blocks.is_empty() {
        blocks.push(Block::Text(say!(voice, "done-nothing-more")));
    }
    let count = open.len() + waiting.len();
    let headline = match bundle.purpose {
        Purpose::Desk => say!(voice, "desk-headline", count = count),
        Purpose::Answer if sheets.is_empty() => say!(voice, "problem-headline"),
        Purpose::Answer => say!(voice, "desk-answer-headline", count = count),
    };
    let is_split = bundle.goes_on || bundle.page > 1;
    Document::new(
        if is_split { say!(voice, "desk-page-headline", headline = headline, page = bundle.page) } else { headline },
        blocks,
    )
}

fn prompt(voice: &Voice, sheet: &Sheet) -> Block {
    Block::Prompt(say!(
        voice,
        "desk-prompt",
        game = sheet.game,
        example = voice.about(&sheet.view.rules.variant).step(sheet.view.example().as_deref().unwrap_or("e2-e4"))
    ))
}
