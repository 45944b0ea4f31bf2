//! The latest results as an Atom feed.

use jiff::civil::Date;
use maud::{Markup, PreEscaped, html};

use super::Site;
use super::layout::game_path;
use crate::club::{Card, CardState};
use crate::model::digest;
use crate::words::say;

const ENTRIES: usize = 50;

/// A name that stays the same wherever the site is served.
fn id(site: &Site, what: &str) -> String {
    let mut hex = digest([site.config.address.as_str(), what]);
    for position in [8, 13, 18, 23] {
        hex.insert(position, '-');
    }
    format!("urn:uuid:{hex}")
}

/// The hour at which somebody plays is their own affair.
fn time(day: Date) -> String {
    format!("{day}T00:00:00Z")
}

pub(super) fn atom(site: &Site) -> String {
    let url =
        |path: &str| site.config.site.as_ref().and_then(|site| site.link(path)).unwrap_or_else(|| path.to_owned());
    let (latest, club) = (site.public.finished.iter().rev().take(ENTRIES), &site.config.club.name);
    let updated = match site.public.finished.last().map(|card| card.state) {
        Some(CardState::Over { day, .. }) => day,
        _ => Date::constant(1970, 1, 1),
    };
    let feed = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"))
        feed xmlns="http://www.w3.org/2005/Atom" xml:lang=(site.words.language()) {
            id { (id(site, "")) }
            title { (club) " · " (say!(site.words, "site-results")) }
            author { name { (club) } }
            updated { (time(updated)) }
            link href=(url("index.html")) {}
            link rel="self" href=(url("feed.xml")) {}
            @for card in latest { "\n" (entry(site, card, &url(&game_path(&card.id, "html")))) }
        }
    };
    feed.into_string() + "\n"
}

fn entry(site: &Site, card: &Card, url: &str) -> Markup {
    let CardState::Over { ending, day } = card.state else { return html! {} };
    let [white, black] = card.players.map(|player| site.name(player));
    html! {
        entry {
            id { (id(site, card.id.as_str())) }
            title { (white) " – " (black) " " (site.words.result(ending)) }
            updated { (time(day)) }
            link href=(url) {}
            summary { (card.id) " · " (card.rules) " · " (say!(site.words, "reason", reason = ending.reason)) }
        }
    }
}
