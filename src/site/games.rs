//! Each game's page, small board and PGN, and the list of the running and the latest games.

use anyhow::Result;
use lagmail_rules::Side;
use maud::{Markup, html};

use super::folder::FileContent;
use super::layout::{Layout, event_path, game_path, variant_path};
use super::{Press, Site, ways};
use crate::club::{Card, CardState};
use crate::model::digest;
use crate::views::{pgn, replay, svg};
use crate::words::say;

const LATEST: usize = 30;
/// PGN's name for a player who is not known.
const UNKNOWN: &str = "?";

pub(super) fn stamp<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    digest(cards.into_iter().map(|card| &card.stamp))
}

pub(super) fn joined_pgn<'a>(cards: impl IntoIterator<Item = &'a Card>) -> FileContent {
    FileContent::Joined(cards.into_iter().map(|card| game_path(&card.id, "pgn")).collect())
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
        press.stamped(&game_path(&card.id, "svg"), &card.stamp, || Ok(FileContent::Text(thumbnail(site, card)?)))?;
    }
    let sources = stamp(latest(site).chain(&public.running));
    press.stamped("games.html", &sources, || Ok(FileContent::Text(index(site))))
}

fn latest<'a>(site: &Site<'a>) -> impl Iterator<Item = &'a Card> + use<'a> {
    site.public.finished.iter().rev().take(LATEST)
}

fn index(site: &Site) -> String {
    let (layout, words, public) = (site.layout("games.html"), site.words, site.public);
    let title = say!(words, "site-games");
    let main = html! {
        h1 { (title) }
        @if !public.finished.is_empty() {
            p { a.button.plain href="archive.html" { (say!(words, "site-to-archive")) } }
        } @else if public.running.is_empty() {
            p.quiet { (say!(words, "site-no-games")) }
        }
        (layout.games(&say!(words, "site-running"), &public.running))
        (layout.games(&say!(words, "site-latest"), latest(site)))
    };
    layout.page(&title, main)
}

/// The last position that may be shown.
fn thumbnail(site: &Site, card: &Card) -> Result<String> {
    let board = match card.state {
        CardState::Running { .. } => site.public.broadcast(card)?.map(|known| known.game().true_board().clone()),
        CardState::Over { .. } => site.public.transcript(card)?.map(|whole| whole.game().true_board().clone()),
    };
    let variant = &card.rules.variant;
    Ok(svg::thumbnail(variant, board.as_ref().unwrap_or(variant.start())).into_string())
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
        h1.pairing { (layout.player(card.players[Side::White])) " – " (layout.player(card.players[Side::Black])) }
        (particulars(layout, card))
        (course.unwrap_or_else(|| html! { p { (say!(words, "stopped-ended")) } }))
        script src=(layout.href("replay.js")) {}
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
            li { a href=(layout.href(&variant_path(card.rules.variant.name()))) { (words.title(&card.rules.variant)) } }
            @for link in ways::links(layout, &card.rules) { li { (link) } }
            @if let Some(entrance) = &card.tournament {
                li { a href=(layout.href(&event_path(&entrance.tournament, "html"))) {
                    (say!(words, "site-in-event", tournament = entrance.event_name(), round = entrance.round))
                } }
            }
        }
    }
}
