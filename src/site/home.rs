//! The front page: what the club is, how to join, and what is going on.

use lagmail_rules::Side;
use maud::{Markup, html};

use super::layout::Layout;
use super::{Site, events};
use crate::model::Stage;
use crate::views::svg;
use crate::words::say;

const GAMES_SHOWN: usize = 8;

pub(super) fn page(site: &Site) -> String {
    let (layout, words, public) = (site.layout("index.html"), site.words, site.public);
    let is_open = |stage| matches!(stage, Stage::Entries | Stage::Running);
    let open_events = public.events.iter().filter(|event| is_open(event.row.stage));
    let main = html! {
        (welcome(site))
        .columns {
            div {
                (layout.games(&say!(words, "site-running"), public.running.iter().take(GAMES_SHOWN)))
                (layout.games(&say!(words, "site-latest"), public.finished.iter().rev().take(GAMES_SHOWN)))
                p { a href="games.html" { (say!(words, "site-all-games")) } }
            }
            div {
                (events::list(&layout, &say!(words, "site-open-events"), open_events))
                (seeks(&layout))
            }
        }
    };
    layout.page(&site.config.club.name, main)
}

fn welcome(site: &Site) -> Markup {
    let (words, config) = (site.words, site.config);
    let about = config.site.as_ref().and_then(|settings| settings.about.clone());
    html! {
        .welcome {
            div {
                h1 { (config.club.name) }
                @for paragraph in about.unwrap_or_else(|| say!(words, "site-about")).split("\n\n") { p.lead { (paragraph) } }
                p {
                    a.button href=(site.mailto("challenge computer")) { (say!(words, "site-play")) } " "
                    a.button.plain href=(site.mailto("help")) { (say!(words, "site-help")) }
                }
                p.quiet { (say!(words, "site-join", address = config.address)) }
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
    html! { h2 { (title) } (layout.table(&title, &["column-player", "seeks-column-command"], rows)) }
}
