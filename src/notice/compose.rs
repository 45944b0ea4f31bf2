//! The words of each kind of notice.

use std::collections::BTreeMap;

use jiff::Timestamp;
use lagmail_rules::{Judged, Side};
use serde_json::json;

use super::document::{Block, Document, capitalised};
use super::sheet::Page;
use super::{lessons, pgn, reveal};
use crate::model::{GameId, Info, Name, Notice, Occasion, Outgoing, Sheet, Table, Topic, local_time};

pub(super) fn document(outgoing: &Outgoing, now: Timestamp) -> Document {
    let zone = &outgoing.zone;
    let page = |sheet| Page::new(sheet, zone);
    match &outgoing.notice {
        Notice::Turn { sheet, occasion, said } => {
            let mut page = page(sheet);
            if *occasion == Occasion::New {
                // The clock gets back the time that this notice waited.
                let waited = now.duration_since(outgoing.queued).max(jiff::SignedDuration::ZERO);
                page.deadline = page.deadline.and_then(|deadline| deadline.checked_add(waited).ok());
            }
            turn(&page, *occasion, said.as_deref())
        }
        Notice::Waiting { sheet, first } => waiting(&page(sheet), *first),
        Notice::Receipt { sheet, judged, notes } => receipt(&page(sheet), judged, notes),
        Notice::News { sheet, topic, headline, said } => news(&page(sheet), *topic, headline, said.as_deref()),
        Notice::Problem { sheet, cause, quote, spellings } => {
            let mut blocks: Vec<Block> = quote.iter().cloned().map(Block::Quote).collect();
            blocks.push(Block::Text(cause.clone()));
            blocks.extend(spellings.first().map(|_| Block::Text(format!("You may mean {}.", spellings.join(" or ")))));
            problem(sheet.as_ref().map(page), blocks)
        }
        Notice::Result { transcript, side, rating, said } => {
            reveal::result(transcript, *side, *rating, said.as_deref())
        }
        Notice::Replay { transcript } => reveal::replay(transcript),
        Notice::Confirm { asked } => Document::new(
            "please confirm a request",
            vec![
                Block::Text("This was asked in your name:".into()),
                Block::List(asked.clone()),
                Block::Prompt("To carry it out, reply \"confirm\" within a week.".into()),
                Block::Small("If it was not you, ignore this mail and nothing will happen.".into()),
            ],
        ),
        Notice::Invitation { from, address, terms, side, expires } => {
            let address = address.as_ref().map(|address| format!(" ({address})")).unwrap_or_default();
            let title = terms.rules.variant.title();
            let mut blocks = vec![
                Block::Text(format!(
                    "{from}{address} invites you to a game of {title} by mail. You would play {side}."
                )),
                Block::Text(format!("The terms are {terms}.")),
                Block::Prompt(format!("Reply \"accept\" or \"decline\" by {}.", local_time(*expires, zone))),
            ];
            blocks.extend(lessons::how_to_play(&terms.rules));
            blocks.push(Block::Small("To get no more invitations, reply \"stop\".".into()));
            Document::new(format!("{from} challenges you; accept or decline"), blocks)
        }
        Notice::Help => lessons::help(outgoing.name.as_ref()),
        Notice::Rules(variant) => lessons::variant(variant),
        Notice::Info(info) => plain_info(info),
    }
}

fn chat(sheet: &Sheet, said: Option<&str>) -> Vec<Block> {
    said.map(|said| vec![Block::Text(format!("{} says:", sheet.opponent)), Block::Quote(said.to_owned())])
        .unwrap_or_default()
}

fn turn(page: &Page, occasion: Occasion, said: Option<&str>) -> Document {
    let view = &page.sheet.view;
    let first = view.last_own().is_none();
    let mut blocks: Vec<Block> = first.then(|| page.introduction()).into_iter().collect();
    blocks.extend(page.opponents_turn());
    blocks.extend(chat(page.sheet, said));
    blocks.extend(page.standing());
    if first {
        blocks.extend(lessons::how_to_play(&view.rules));
    }
    blocks.extend(page.record());
    let reminder = if occasion == Occasion::Reminder { "reminder, time is short for " } else { "" };
    page.document(&format!("{reminder}your turn {} as {}", view.turn_number().unwrap_or(1), view.side), blocks)
}

fn waiting(page: &Page, first: bool) -> Document {
    let mut blocks: Vec<Block> = first.then(|| page.introduction()).into_iter().collect();
    blocks.extend(page.standing());
    if first {
        blocks.extend(lessons::how_to_play(&page.sheet.view.rules));
    }
    blocks.extend(page.record());
    let begun = format!("it has begun, and you play {}; wait for your turn", page.sheet.view.side);
    page.document(if first { &begun } else { "waiting for your opponent" }, blocks)
}

fn receipt(page: &Page, judged: &[Judged], notes: &[String]) -> Document {
    let view = &page.sheet.view;
    let mut blocks = vec![Block::Verdicts(judged.iter().map(|judged| (judged.to_string(), judged.accepted)).collect())];
    let called = judged.iter().filter(|judged| !judged.calls.is_empty());
    blocks.extend(called.map(|judged| Block::Text(format!("After {judged}, the umpire calls: {}.", judged.calls))));
    blocks.extend(notes.iter().cloned().map(Block::Text));
    if view.over {
        blocks.push(Block::Text("The game is over. The result follows in a mail of its own.".into()));
    } else {
        blocks.extend(page.standing().into_iter().chain(page.record()));
    }
    let news = match view.due {
        None => "your turn is played",
        Some(_) if judged.iter().any(|judged| judged.accepted) => "your turn goes on",
        Some(_) => "nothing was legal, so try again",
    };
    page.document(news, blocks)
}

fn news(page: &Page, topic: Topic, headline: &str, said: Option<&str>) -> Document {
    let mut blocks = chat(page.sheet, said);
    if topic == Topic::Message {
        blocks.push(Block::Small("To answer, reply with a line that starts with \"say:\".".into()));
    }
    if !page.sheet.view.over {
        blocks.extend(page.standing().into_iter().chain(page.record()));
    }
    page.document(headline, blocks)
}

fn problem(page: Option<Page>, mut blocks: Vec<Block>) -> Document {
    const HEADLINE: &str = "that was not done";
    let Some(page) = page else {
        blocks
            .push(Block::Prompt("Reply to this mail to try again, or reply \"help\" to see what you can send.".into()));
        return Document::new(HEADLINE, blocks);
    };
    if !page.sheet.view.over {
        blocks.extend(page.standing().into_iter().chain(page.record()));
    }
    page.document(HEADLINE, blocks)
}

fn plain_info(info: &Info) -> Document {
    let tables = info.tables.iter().cloned().map(Block::Table);
    let mut blocks: Vec<Block> =
        info.paragraphs.iter().map(|text| Block::Text(capitalised(text))).chain(tables).collect();
    if blocks.is_empty() {
        blocks.push(Block::Text("There is nothing more to do here.".into()));
    }
    let mut document = Document::new(&info.headline, blocks);
    let name = info.games.first().and_then(|first| first.tournament.as_ref());
    document.attachment = name.map(|name| pgn::attachment(name, &info.games));
    document
}

pub(super) fn headline(game: &GameId, opponent: &Name, news: &str) -> String {
    format!("game {game} against {opponent}: {news}")
}

/// The moves in two columns, from each turn's side, number and text.
pub(super) fn move_table(title: &str, turns: impl Iterator<Item = (Side, u32, String)>) -> Option<Block> {
    let mut rows = BTreeMap::<u32, [String; 2]>::new();
    turns
        .filter(|(.., text)| !text.is_empty())
        .for_each(|(side, number, text)| rows.entry(number).or_default()[side] = text);
    let mut table = Table::new(title, &["Turn", "White", "Black"]);
    rows.into_iter().for_each(|(number, [white, black])| table.push(json!([number, white, black])));
    (!table.rows.is_empty()).then_some(Block::Table(table))
}
