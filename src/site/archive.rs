//! All finished games, by month, and as PGN.

use anyhow::Result;
use jiff::civil::Date;
use maud::{Markup, html};

use super::folder::FileContent;
use super::layout::Layout;
use super::{Press, Site, games};
use crate::club::{Card, CardState};
use crate::model::digest;
use crate::views::pgn;
use crate::words::say;

/// The archive is cut into volumes of so many games, so that a new result changes only the last.
const VOLUME: usize = 200;
/// The games that any chess program can load, and all of them.
const STANDARD_PGN: &str = "club.pgn";
const WHOLE_PGN: &str = "all-games.pgn";

fn volume_path(number: usize, ending: &str) -> String {
    format!("results/{number}{ending}")
}

pub(super) fn pages(site: &Site, press: &mut Press) -> Result<()> {
    let volumes: Vec<&[Card]> = site.public.finished.chunks(VOLUME).collect();
    let (mut stamps, mut standard_files, mut whole_files) = (Vec::new(), Vec::new(), Vec::new());
    for (number, &cards) in (1..).zip(&volumes) {
        let is_last = number == volumes.len();
        let sources = format!("{} {is_last}", games::stamp(cards));
        let [page, standard, whole] = [".html", "-chess.pgn", ".pgn"].map(|ending| volume_path(number, ending));
        let standard_games = cards.iter().filter(|card| pgn::is_standard(&card.rules));
        press.stamped(&standard, &sources, || Ok(games::joined_pgn(standard_games)))?;
        press.stamped(&whole, &sources, || Ok(games::joined_pgn(cards)))?;
        press
            .stamped(&page, &sources, || Ok(FileContent::Text(volume(&site.layout(&page), number, is_last, cards))))?;
        stamps.push(sources);
        standard_files.push(standard);
        whole_files.push(whole);
    }
    let sources = digest(stamps);
    press.stamped(STANDARD_PGN, &sources, || Ok(FileContent::Joined(standard_files)))?;
    press.stamped(WHOLE_PGN, &sources, || Ok(FileContent::Joined(whole_files)))?;
    press.stamped("archive.html", &sources, || Ok(FileContent::Text(index(site))))
}

/// The first day of the month in which a game ended.
fn month_of(card: &Card) -> Date {
    match card.state {
        CardState::Over { day, .. } => day.first_of_month(),
        CardState::Running { .. } => Date::MAX.first_of_month(),
    }
}

fn by_month(cards: &[Card]) -> impl DoubleEndedIterator<Item = &[Card]> {
    cards.chunk_by(|a, b| month_of(a) == month_of(b))
}

fn anchor(month: Date) -> String {
    month.strftime("%Y-%m").to_string()
}

fn month_name(site: &Site, month: Date) -> String {
    say!(site.words, "site-month", month = month.month(), year = month.year().to_string())
}

struct Month {
    first_day: Date,
    games: usize,
    /// The one with its latest game.
    volume: usize,
}

fn index(site: &Site) -> String {
    let (layout, words, title) = (site.layout("archive.html"), site.words, say!(site.words, "site-archive"));
    let (mut months, mut games_so_far) = (Vec::new(), 0);
    for cards in by_month(&site.public.finished) {
        games_so_far += cards.len();
        months.push(Month {
            first_day: month_of(&cards[0]),
            games: cards.len(),
            volume: games_so_far.div_ceil(VOLUME),
        });
    }
    let main = html! {
        h1 { (title) }
        @if months.is_empty() {
            p.quiet { (say!(words, "site-no-results")) }
        } @else {
            (downloads(&layout, STANDARD_PGN, WHOLE_PGN))
        }
        @for year in months.chunk_by(|a, b| a.first_day.year() == b.first_day.year()).rev() {
            h2 { (year[0].first_day.year()) }
            ul.chips { @for month in year.iter().rev() {
                li {
                    a href={ (volume_path(month.volume, ".html#")) (anchor(month.first_day)) } { (month_name(site, month.first_day)) }
                    " " small { "(" (month.games) ")" }
                }
            } }
        }
    };
    layout.page(&title, main)
}

fn downloads(layout: &Layout, standard: &str, whole: &str) -> Markup {
    let words = layout.site.words;
    html! {
        ul.facts {
            li { a href=(layout.href(standard)) download { (say!(words, "site-standard-pgn")) } }
            li { a href=(layout.href(whole)) download { (say!(words, "site-club-pgn")) } }
        }
    }
}

fn volume(layout: &Layout, number: usize, is_last: bool, cards: &[Card]) -> String {
    let (site, words, before) = (layout.site, layout.site.words, (number - 1) * VOLUME);
    let title = say!(words, "site-volume", first = before + 1, last = before + cards.len());
    let neighbour = |number: usize, id: &str| {
        html! { p { a.button.plain href=(layout.href(&volume_path(number, ".html"))) { (say!(words, id)) } } }
    };
    let main = html! {
        h1 { (title) }
        (downloads(layout, &volume_path(number, "-chess.pgn"), &volume_path(number, ".pgn")))
        @if !is_last { (neighbour(number + 1, "site-later-games")) }
        @for cards in by_month(cards).rev() {
            @let month = month_of(&cards[0]);
            section id=(anchor(month)) { (layout.games(&month_name(site, month), cards.iter().rev())) }
        }
        @if number > 1 { (neighbour(number - 1, "site-earlier-games")) }
    };
    layout.page(&title, main)
}
