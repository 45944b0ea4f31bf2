//! Each game's page and PGN, and the lists of all games.

use anyhow::Result;
use lagmail_rules::{Lag, Side};
use maud::{Markup, html};

use super::folder::Content;
use super::layout::{Sheet, event_path, game_path, variant_path};
use super::public::{Card, State};
use super::{Press, Site};
use crate::model::digest;
use crate::notice::{pgn, replay};
use crate::words::say;

/// The archive is cut into volumes of so many games, so that a new result changes only the last.
const VOLUME: usize = 200;
const LATEST: usize = 30;
/// PGN's name for a player who is not known.
const UNKNOWN: &str = "?";

pub(super) fn stamp<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    digest(cards.into_iter().map(|card| &card.stamp))
}

pub(super) fn joined_pgn<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Content {
    Content::Joined(cards.into_iter().map(|card| game_path(&card.id, "pgn")).collect())
}

fn volume_path(number: usize, extension: &str) -> String {
    format!("results/{number}.{extension}")
}

pub(super) fn pages(site: &Site, press: &mut Press) -> Result<()> {
    let public = site.public;
    for card in &public.finished {
        press.stamped(&game_path(&card.id, "pgn"), &card.stamp, || {
            let text = public.transcript(card)?.map(|game| pgn::write(&game, &public.names(card.players, UNKNOWN)));
            Ok(Content::Text(text.unwrap_or_default()))
        })?;
    }
    for card in public.finished.iter().chain(&public.running) {
        let path = game_path(&card.id, "html");
        press.stamped(&path, &card.stamp, || Ok(Content::Text(game(&site.sheet(&path), card)?)))?;
    }
    let (mut stamps, mut pgn_files) = (Vec::new(), Vec::new());
    for (number, cards) in (1..).zip(public.finished.chunks(VOLUME)) {
        let (sources, path) = (stamp(cards), volume_path(number, "html"));
        press.stamped(&volume_path(number, "pgn"), &sources, || Ok(joined_pgn(cards)))?;
        press.stamped(&path, &sources, || Ok(Content::Text(volume(&site.sheet(&path), number, cards))))?;
        stamps.push(sources);
        pgn_files.push(volume_path(number, "pgn"));
    }
    let sources = digest(stamps);
    press.stamped("club.pgn", &sources, || Ok(Content::Joined(pgn_files)))?;
    press.stamped("games.html", &digest([sources, stamp(&public.running)]), || Ok(Content::Text(index(site))))
}

fn index(site: &Site) -> String {
    let (sheet, words, public) = (site.sheet("games.html"), site.words, site.public);
    let title = say!(words, "site-games");
    let main = html! {
        h1 { (title) }
        .columns {
            div { (sheet.games(&say!(words, "site-running"), &public.running)) }
            div { (sheet.games(&say!(words, "site-latest"), public.finished.iter().rev().take(LATEST))) }
        }
        @if !public.finished.is_empty() {
            h2 { (say!(words, "site-archive")) }
            ul.chips {
                @for (number, cards) in (1..).zip(public.finished.chunks(VOLUME)) {
                    li { a href=(volume_path(number, "html")) { (volume_title(site, number, cards)) } }
                }
            }
        }
    };
    sheet.page(&title, main)
}

fn volume_title(site: &Site, number: usize, cards: &[Card]) -> String {
    let before = (number - 1) * VOLUME;
    say!(site.words, "site-volume", first = before + 1, last = before + cards.len())
}

fn volume(sheet: &Sheet, number: usize, cards: &[Card]) -> String {
    let (words, title) = (sheet.site.words, say!(sheet.site.words, "site-archive"));
    let main = html! {
        h1 { (title) }
        p { a href=(sheet.href(&volume_path(number, "pgn"))) download { (say!(words, "site-pgn")) } }
        (sheet.games(&volume_title(sheet.site, number, cards), cards.iter().rev()))
    };
    sheet.page(&title, main)
}

fn game(sheet: &Sheet, card: &Card) -> Result<String> {
    let (site, words) = (sheet.site, &sheet.site.words.about(&card.rules.variant));
    let [white, black] = card.players.map(|player| site.name(player));
    let course = match card.state {
        State::Running { .. } if card.rules.lag == Lag::Infinity => {
            Some(html! { p { (say!(words, "site-nothing-known")) } })
        }
        State::Running { .. } => site.public.broadcast(card)?.map(|broadcast| {
            html! { p.quiet { (say!(words, "site-known-to-both")) } (replay::of_broadcast(words, &broadcast)) }
        }),
        State::Over { .. } => site.public.transcript(card)?.map(|transcript| {
            replay::of_transcript(words, &transcript, &site.public.names(card.players, &say!(words, "site-unnamed")))
        }),
    };
    let main = html! {
        h1 { (sheet.player(card.players[Side::White])) " – " (sheet.player(card.players[Side::Black])) }
        (particulars(sheet, card))
        (course.unwrap_or_else(|| html! { p { (say!(words, "stopped-ended")) } }))
    };
    Ok(sheet.page(&say!(words, "replay-title", game = card.id, white = white, black = black), main))
}

fn particulars(sheet: &Sheet, card: &Card) -> Markup {
    let words = sheet.site.words;
    html! {
        ul.facts {
            @match card.state {
                State::Running { number, mover } => li { b { (say!(words, "site-on-turn", side = mover, number = number)) } },
                State::Over { ending, day } => {
                    li { b { (ending.score()) } " (" (say!(words, "reason", reason = ending.reason)) ")" }
                    li { time { (day) } }
                    li { a href=(sheet.href(&game_path(&card.id, "pgn"))) download { (say!(words, "site-pgn")) } }
                }
            }
            li { a href=(sheet.href(&variant_path(card.rules.variant.name()))) { (card.rules) } }
            @if let Some(entrance) = &card.tournament {
                li { a href=(sheet.href(&event_path(&entrance.tournament, "html"))) {
                    (say!(words, "site-in-event", tournament = entrance.tournament, round = entrance.round))
                } }
            }
        }
    }
}
