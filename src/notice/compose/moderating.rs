//! The mails for moderators. What the command line would print is in English, as it is there.

use super::recipient::Recipient;
use crate::command::Word;
use crate::model::{Address, Alert, MailedOrder, OrderOutcome, Printout, ServicePart};
use crate::notice::document::{Attachment, Block, Document};
use crate::views::{TextTable, describe};
use crate::words::{capitalised, say};

/// In all of a mail's tables. With more, Gmail would clip it.
const MOST_ROWS: usize = 250;
/// In the file of a longer table.
const MOST_FILED_ROWS: usize = 20_000;

fn as_typed(recipient: &Recipient, line: &str) -> String {
    format!("{}: {line}", recipient.word(Word::Order))
}

/// A refusal may name a command to run.
fn for_mail(recipient: &Recipient, printed: &str) -> String {
    printed.replace("`lagmail ", &format!("`{}", as_typed(recipient, "")))
}

pub(super) fn question(recipient: &Recipient, asked: &[MailedOrder], refused: &[OrderOutcome]) -> Document {
    let mut blocks = vec![Block::Text(say!(recipient, "confirm-asked"))];
    for MailedOrder { line, foreseen, .. } in asked {
        blocks.push(Block::Quote(as_typed(recipient, line)));
        blocks.push(Block::Text(say!(recipient, "order-foreseen", effect = describe(foreseen))));
    }
    blocks.push(Block::Prompt(say!(recipient, "orders-prompt")));
    if !asked.iter().any(MailedOrder::may_end_a_game) {
        blocks.push(recipient.buttons(&[Word::Confirm]));
    }
    blocks.push(Block::Small(say!(recipient, "confirm-ignore")));
    blocks.extend(outcomes(recipient, refused));
    Document::new(say!(recipient, "orders-confirm-headline", count = asked.len()), blocks)
}

pub(super) fn answer(recipient: &Recipient, all: &[OrderOutcome]) -> Document {
    let done = all.iter().filter(|order| order.outcome.is_ok()).count();
    let headline = match done {
        0 => say!(recipient, "problem-headline"),
        _ => say!(recipient, "orders-done-headline", done = done, count = all.len()),
    };
    Document::new(headline, outcomes(recipient, all))
}

fn outcomes(recipient: &Recipient, all: &[OrderOutcome]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for OrderOutcome { line, outcome } in all {
        blocks.push(Block::Quote(as_typed(recipient, line)));
        match outcome {
            Ok(effect) => blocks.push(Block::Text(say!(recipient, "order-done", effect = describe(effect)))),
            Err(refusal) => blocks.extend(failure(recipient, refusal)),
        }
    }
    blocks
}

fn failure(recipient: &Recipient, printed: &str) -> Vec<Block> {
    let printed = for_mail(recipient, printed);
    let (cause, usage) = printed.split_once('\n').unwrap_or((&printed, ""));
    let mut blocks = vec![Block::Text(say!(recipient, "order-refused", cause = cause))];
    if !usage.trim().is_empty() {
        blocks.push(Block::Quote(usage.trim().to_owned()));
    }
    blocks
}

pub(super) fn reports(recipient: &Recipient, printouts: &[Printout]) -> Document {
    let mut document = Document::new(say!(recipient, "reports-headline"), Vec::new());
    let (mut room, mut room_in_files) = (MOST_ROWS, MOST_FILED_ROWS);
    for Printout { line, tables, file, failure: why } in printouts {
        document.blocks.push(Block::Quote(as_typed(recipient, line)));
        for table in tables {
            let shown = latest_rows(table, &mut room);
            let is_cut = shown.rows.len() < table.rows.len();
            document.blocks.push(Block::Table(shown));
            if is_cut {
                let filed = latest_rows(table, &mut room_in_files);
                let (count, filed_count) = (table.rows.len(), filed.rows.len());
                let name = attach(&mut document, "txt", filed.aligned("  ").join("\n") + "\n");
                let note = say!(recipient, "report-cut", count = count, filed = filed_count, file = name);
                document.blocks.push(Block::Small(note));
            }
        }
        if let Some((extension, content)) = file {
            let name = attach(&mut document, extension, content.clone());
            document.blocks.push(Block::Text(say!(recipient, "report-attached", file = name)));
        }
        document.blocks.extend(why.iter().flat_map(|why| failure(recipient, why)));
    }
    document
}

fn latest_rows(table: &TextTable, room: &mut usize) -> TextTable {
    let count = table.rows.len().min(*room);
    *room -= count;
    let rows = table.rows[table.rows.len() - count..].to_vec();
    TextTable { title: table.title.clone(), columns: table.columns.clone(), rows }
}

/// Returns the file's name.
fn attach(document: &mut Document, extension: &str, content: String) -> String {
    let file = Attachment::text(&format!("report-{}", document.attachments.len() + 1), extension, content);
    let name = file.name.clone();
    document.attachments.push(file);
    name
}

pub(super) fn application(recipient: &Recipient, address: &Address, text: &str) -> Document {
    let blocks = vec![
        Block::Text(say!(recipient, "application", address = address)),
        Block::Quote(text.to_owned()),
        Block::Prompt(say!(recipient, "application-prompt")),
        recipient.buttons(&[Word::Accept]),
        Block::Small(say!(recipient, "application-unproven")),
    ];
    Document::new(say!(recipient, "application-headline", address = address), blocks)
}

pub(super) fn alert(recipient: &Recipient, alert: &Alert) -> Document {
    let (headline, mut blocks, order) = match alert {
        Alert::Bounce { game, player, address, held_days } => {
            let (id, verb) =
                if held_days.is_some() { ("alert-bounce", "resend") } else { ("alert-bounce-again", "pause") };
            let name = recipient.name(*player);
            let mut blocks =
                vec![Block::Text(say!(recipient, id, name = name, address = address, days = held_days, game = game))];
            if let Some(address) = address {
                let order = as_typed(recipient, &format!("player set {address} --address"));
                blocks.push(Block::Text(say!(recipient, "alert-new-address", order = order)));
            }
            (recipient.headline_about("alert-bounce-headline", game), blocks, format!("{verb} {game}"))
        }
        Alert::Trouble { part, cause } => {
            let blocks = vec![Block::Text(capitalised(cause)), Block::Text(say!(recipient, "alert-trouble-advice"))];
            let order = match part {
                ServicePart::Outbox => "outbox retry",
                ServicePart::Quota => "outbox list",
                ServicePart::Games => "games",
                _ => "status",
            };
            (say!(recipient, "alert-trouble-headline", part = part), blocks, order.to_owned())
        }
        Alert::GameStopped(game) => (
            recipient.headline_about("alert-stopped-headline", game),
            vec![Block::Text(say!(recipient, "alert-stopped", game = game))],
            format!("abort {game}"),
        ),
    };
    // An order that acts is asked about first, so this ends no game in one tap.
    let order = as_typed(recipient, &order);
    blocks.push(Block::Prompt(say!(recipient, "alert-order", order = order)));
    blocks.push(Block::Buttons(vec![recipient.button(&order)]));
    Document::new(headline, blocks)
}
