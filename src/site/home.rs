//! The front page: what the club is, how to join, and what is going on.

use lagmail_rules::Side;
use maud::{Markup, html};

use super::layout::Layout;
use super::{Site, events, ways};
use crate::command::Word;
use crate::model::Stage;
use crate::views::{mailto, svg};
use crate::words::say;

const GAMES_SHOWN: usize = 6;

pub(super) fn page(site: &Site) -> String {
    let (layout, words, public) = (site.layout("index.html"), site.words, site.public);
    let is_open = |stage| matches!(stage, Stage::Entries | Stage::Running);
    let open_events = public.events.iter().filter(|event| is_open(event.row.stage));
    let main = html! {
        (welcome(site))
        (events::list(&layout, &say!(words, "site-open-events"), open_events))
        (seeks(&layout))
        (layout.games(&say!(words, "site-running"), public.running.iter().take(GAMES_SHOWN)))
        (layout.games(&say!(words, "site-latest"), public.finished.iter().rev().take(GAMES_SHOWN)))
        @if public.running.is_empty() && public.finished.is_empty() {
            p.lead { (say!(words, "site-no-games")) }
        } @else {
            p {
                a.button.plain href="games.html" { (say!(words, "site-all-games")) } " "
                @if !public.finished.is_empty() { a.button.plain href="archive.html" { (say!(words, "site-to-archive")) } }
            }
        }
    };
    layout.page(&site.config.club.name, main)
}

fn welcome(site: &Site) -> Markup {
    let (words, config) = (site.words, site.config);
    let about = config.site.as_ref().and_then(|settings| settings.about.clone());
    let is_open = config.club.is_open();
    let request = format!("{}: {} ", words.word(Word::Moderator), say!(words, "site-apply-text"));
    let application = mailto(&config.address, &say!(words, "site-apply"), &request);
    html! {
        .welcome {
            div {
                h1 { (config.club.name) }
                @for paragraph in about.unwrap_or_else(|| say!(words, "site-about")).split("\n\n") { p.lead { (paragraph) } }
                p {
                    @if is_open {
                        a.button href=(site.mailto("challenge computer")) { (say!(words, "site-play")) } " "
                    } @else {
                        a.button href=(application) { (say!(words, "site-apply")) } " "
                    }
                    a.button.plain href=(ways::LAG_CHESS) { (say!(words, "site-learn")) } " "
                    @if is_open { a.button.plain href=(site.mailto("help")) { (say!(words, "site-help")) } }
                }
                p.quiet { (say!(words, if is_open { "site-join" } else { "site-closed" }, address = config.address)) }
            }
            @if let Some(chess) = config.catalog.variant("chess") {
                (svg::definitions(&chess))
                figure { (svg::board(chess.start(), &svg::Marks::default(), &words.board(chess.start(), Side::White))) }
            }
        }
    }
}

fn seeks(layout: &Layout) -> Markup {
    let (site, title) = (layout.site, say!(layout.site.words, "seeks-title"));
    let rows = html! {
        @for seek in &site.public.seeks {
            tr { td { (layout.player(seek.from)) } td.wraps { a href=(site.mailto(&seek.command)) { (seek.command) } } }
        }
    };
    html! {
        @if !site.public.seeks.is_empty() {
            h2 { (title) }
            (layout.table(&title, &["column-player", "seeks-column-command"], rows))
        }
    }
}
