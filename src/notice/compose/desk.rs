//! The mails about several games at once.

use jiff::Timestamp;

use super::recipient::Recipient;
use super::running;
use super::sheet::GamePage;
use crate::model::{DAY, DeskMail, HOUR, Purpose, SeatNotice, Seconds, Sheet};
use crate::notice::document::{Block, Button, Document};
use crate::words::{capitalised, say};

pub(super) fn document(
    recipient: &Recipient,
    desk: &DeskMail,
    sheets: &[(Sheet, SeatNotice)],
    waited: Seconds,
    now: Timestamp,
) -> Document {
    let mut open: Vec<&Sheet> = Vec::new();
    for (sheet, _) in sheets {
        open.retain(|earlier| earlier.game != sheet.game);
        if sheet.view.due.is_some() {
            open.push(sheet);
        }
    }
    let mut blocks: Vec<Block> = desk.complaints.iter().flat_map(|complaint| recipient.complaint(complaint)).collect();
    if desk.purpose == Purpose::Desk && !open.is_empty() {
        blocks.push(Block::Index(open.iter().map(|sheet| index_line(recipient, sheet, waited, now)).collect()));
    }
    let waiting = &desk.still_waiting;
    if let Some(first) = open.first() {
        let reply = open.iter().map(|sheet| &sheet.game).chain(waiting).map(|game| format!("{game}: \n")).collect();
        let button = Button { text: say!(recipient, "desk-button"), reply };
        blocks.extend([prompt(recipient, first), Block::Buttons(vec![button])]);
    }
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
            &GamePage::new(sheet, &recipient.on_desk(&sheet.game, &sheet.view.rules.variant), waited).brief(),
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

/// The game and its opponent; and its rules, its news and the time that is left.
fn index_line(recipient: &Recipient, sheet: &Sheet, waited: Seconds, now: Timestamp) -> (String, String) {
    let recipient = &recipient.about(&sheet.view.rules.variant);
    let page = GamePage::new(sheet, recipient, waited);
    let mut facts = vec![sheet.view.rules.to_string()];
    if sheet.view.last_own().is_none() {
        facts.push(say!(recipient, "desk-first-move"));
    }
    facts.extend(page.story.last_known().map(|moves| say!(recipient, "desk-last-known", moves = moves)));
    if page.is_offered_draw() {
        facts.push(say!(recipient, "desk-offer"));
    }
    if !sheet.at.private.heard.is_empty() {
        facts.push(say!(recipient, "desk-message"));
    }
    if let Some(deadline) = page.deadline {
        let time = match deadline.duration_since(now).as_secs() {
            ..HOUR => say!(recipient, "desk-under-an-hour"),
            left if left < 2 * DAY => say!(recipient, "hours", hours = left / HOUR),
            left => say!(recipient, "days", days = left / DAY),
        };
        facts.push(say!(recipient, "desk-time-left", time = time));
    }
    (format!("{} · {}", sheet.game, recipient.name(sheet.opponent)), facts.join(" · "))
}

fn prompt(recipient: &Recipient, sheet: &Sheet) -> Block {
    Block::Prompt(say!(
        recipient,
        "desk-prompt",
        game = sheet.game,
        example = recipient.about(&sheet.view.rules.variant).step(sheet.view.example().as_deref().unwrap_or("e2-e4"))
    ))
}
