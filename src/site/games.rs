//! Each game's page and PGN, and the lists of all games.

use anyhow::Result;
use lagmail_rules::Side;
use maud::{Markup, html};

use super::folder::FileContent;
use super::layout::{Layout, event_path, game_path, variant_path};
use super::{Press, Site};
use crate::club::{Card, CardState};
use crate::model::digest;
use crate::views::{pgn, replay};
use crate::words::say;

/// The archive is cut into volumes of so many games, so that a new result changes only the last.
const VOLUME: usize = 200;
const LATEST: usize = 30;
/// PGN's name for a player who is not known.
const UNKNOWN: &str = "?";

pub(super) fn stamp<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    digest(cards.into_iter().map(|card| &card.stamp))
}

pub(super) fn joined_pgn<'a>(cards: impl IntoIterator<Item = &'a Card>) -> FileContent {
    FileContent::Joined(cards.into_iter().map(|card| game_path(&card.id, "pgn")).collect())
}

fn volume_path(number: usize, extension: &str) -> String {
    format!("results/{number}.{extension}")
}

pub(super) fn pages(site: &Site, press: &mut Press) -> Result<()> {
    let public = site.public;
    for card in &public.finished {
        press.stamped(&game_path(&card.id, "pgn"), &card.stamp, || {
            let text = public.transcript(card)?.map(|game| pgn::write(&game, &public.names(card.players, UNKNOWN)));
            Ok(FileContent::Text(text.unwrap_or_default()))
        })?;
    }
    for card in public.finished.iter().chain(&public.running) {
        let path = game_path(&card.id, "html");
        press.stamped(&path, &card.stamp, || Ok(FileContent::Text(game(&site.layout(&path), card)?)))?;
    }
    let (mut stamps, mut pgn_files) = (Vec::new(), Vec::new());
    for (number, cards) in (1..).zip(public.finished.chunks(VOLUME)) {
        let (sources, path) = (stamp(cards), volume_path(number, "html"));
        press.stamped(&volume_path(number, "pgn"), &sources, || Ok(joined_pgn(cards)))?;
        press.stamped(&path, &sources, || Ok(FileContent::Text(volume(&site.layout(&path), number, cards))))?;
        stamps.push(sources);
        pgn_files.push(volume_path(number, "pgn"));
    }
    let sources = digest(stamps);
    press.stamped("club.pgn", &sources, || Ok(FileContent::Joined(pgn_files)))?;
    press.stamped("games.html", &digest([sources, stamp(&public.running)]), || Ok(FileContent::Text(index(site))))
}

fn index(site: &Site) -> String {
    let (layout, words, public) = (site.layout("games.html"), site.words, site.public);
    let title = say!(words, "site-games");
    let main = html! {
        h1 { (title) }
        .columns {
            div { (layout.games(&say!(words, "site-running"), &public.running)) }
            div { (layout.games(&say!(words, "site-latest"), public.finished.iter().rev().take(LATEST))) }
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
    layout.page(&title, main)
}

fn volume_title(site: &Site, number: usize, cards: &[Card]) -> String {
    let before = (number - 1) * VOLUME;
    say!(site.words, "site-volume", first = before + 1, last = before + cards.len())
}

fn volume(layout: &Layout, number: usize, cards: &[Card]) -> String {
    let (words, title) = (layout.site.words, say!(layout.site.words, "site-archive"));
    let main = html! {
        h1 { (title) }
        p { a href=(layout.href(&volume_path(number, "pgn"))) download { (say!(words, "site-pgn")) } }
        (layout.games(&volume_title(layout.site, number, cards), cards.iter().rev()))
    };
    layout.page(&title, main)
}

fn game(layout: &Layout, card: &Card) -> Result<String> {
    let (site, words) = (layout.site, &layout.site.words.about(&card.rules.variant));
    let [white, black] = card.players.map(|player| site.name(player));
    let course = match card.state {
        CardState::Running { .. } if !card.rules.lag.releases_turns() => {
            Some(html! { p { (say!(words, "site-nothing-known")) } })
        }
        CardState::Running { .. } => site.public.broadcast(card)?.map(|broadcast| {
            html! { p.quiet { (say!(words, "site-known-to-both")) } (replay::of_broadcast(words, &broadcast)) }
        }),
        CardState::Over { .. } => site.public.transcript(card)?.map(|transcript| {
            replay::of_transcript(
                words,
                &transcript,
                &site.public.names(card.players, &say!(words, "site-unnamed")),
                &[],
            )
        }),
    };
    let main = html! {
        h1 { (layout.player(card.players[Side::White])) " – " (layout.player(card.players[Side::Black])) }
        (particulars(layout, card))
        (course.unwrap_or_else(|| html! { p { (say!(words, "stopped-ended")) } }))
    };
    Ok(layout.page(&say!(words, "replay-title", game = card.id, white = white, black = black), main))
}

fn particulars(layout: &Layout, card: &Card) -> Markup {
    let words = layout.site.words;
    html! {
        ul.facts {
            @match card.state {
                CardState::Running { number, mover } => li { b { (say!(words, "site-on-turn", side = mover, number = number)) } },
                CardState::Over { ending, day } => {
                    li { b { (ending.score()) } " (" (say!(words, "reason", reason = ending.reason)) ")" }
                    li { time { (day) } }
                    li { a href=(layout.href(&game_path(&card.id, "pgn"))) download { (say!(words, "site-pgn")) } }
                }
            }
            li { a href=(layout.href(&variant_path(card.rules.variant.name()))) { (card.rules) } }
            @if let Some(entrance) = &card.tournament {
                li { a href=(layout.href(&event_path(&entrance.tournament, "html"))) {
                    (say!(words, "site-in-event", tournament = entrance.event_name(), round = entrance.round))
                } }
            }
        }
    }
}
