//! The rating lists, and each player's results and rating curve.

use std::collections::HashMap;

use anyhow::Result;
use jiff::civil::Date;
use lagmail_rules::Side;
use maud::{Markup, html};

use super::folder::Content;
use super::layout::{Sheet, member_path};
use super::public::{Card, Member, State};
use super::{Press, Site, games};
use crate::club::players::ratings;
use crate::model::{PlayerId, Pool, Rating, digest, natural_key};
use crate::words::say;

pub(super) fn pages(site: &Site, press: &mut Press) -> Result<()> {
    let mut by_player: HashMap<PlayerId, Vec<&Card>> = HashMap::new();
    for card in site.public.finished.iter().rev().chain(&site.public.running) {
        for player in card.players {
            by_player.entry(player).or_default().push(card);
        }
    }
    for member in site.public.members.values() {
        let (path, cards) = (member_path(member), by_player.remove(&member.id).unwrap_or_default());
        let sources = digest([member.name.to_string(), ratings_stamp(member), games::stamp(cards.iter().copied())]);
        press.stamped(&path, &sources, || Ok(Content::Text(page(&site.sheet(&path), member, &cards))))?;
    }
    press.text("players.html", index(site))
}

fn ratings_stamp(member: &Member) -> String {
    let mut figures = Vec::new();
    for (pool, rating) in &member.ratings {
        figures.extend([*pool as i32, rating.rounded(), rating.games as i32]);
        figures.extend(member.curves.get(pool).into_iter().flatten().map(|point| point.1));
    }
    digest(figures.into_iter().map(i32::to_le_bytes))
}

fn index(site: &Site) -> String {
    let (sheet, words, title) = (site.sheet("players.html"), site.words, say!(site.words, "site-players"));
    let mut members: Vec<&Member> = site.public.members.values().collect();
    members.sort_by_cached_key(|member| natural_key(member.name.as_str()));
    let main = html! {
        h1 { (title) }
        p.quiet { (say!(words, "ratings-advice")) }
        .columns { @for pool in Pool::BOTH { div { (rating_list(&sheet, pool, &members)) } } }
        h2 { (say!(words, "site-all-players")) }
        @if members.is_empty() { p.quiet { (say!(words, "table-empty")) } }
        @else { ul.chips { @for member in members { li { (sheet.player(member.id)) } } } }
    };
    sheet.page(&title, main)
}

fn rating_list(sheet: &Sheet, pool: Pool, members: &[&Member]) -> Markup {
    let in_pool = members.iter().flat_map(|member| &member.ratings).filter(|rated| rated.0 == pool);
    let mut ratings: Vec<Rating> = in_pool.map(|rated| rated.1).collect();
    ratings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    let title = say!(sheet.site.words, "ratings-title", pool = pool);
    let columns =
        ["column-place", "column-player", "ratings-column-rating", "ratings-column-deviation", "column-games"];
    let rows = html! {
        @for (place, rating) in (1..).zip(ratings) {
            tr {
                td { (place) }
                th scope="row" { (sheet.player(rating.player)) }
                td { b { (rating.rounded()) } }
                td { (rating.deviation.round()) }
                td { (rating.games) }
            }
        }
    };
    html! { h2 { (title) } (sheet.table(&title, &columns, rows)) }
}

fn page(sheet: &Sheet, member: &Member, cards: &[&Card]) -> String {
    let words = sheet.site.words;
    let (mut won, mut drawn, mut lost) = (0_usize, 0_usize, 0_usize);
    let (mut running, mut finished) = (Vec::new(), Vec::new());
    for &card in cards {
        let State::Over { ending, .. } = card.state else {
            running.push(card);
            continue;
        };
        finished.push(card);
        match ending.winner.map(|side: Side| card.players[side]) {
            Some(winner) if winner == member.id => won += 1,
            Some(_) => lost += 1,
            None => drawn += 1,
        }
    }
    let main = html! {
        h1 { (member.name) }
        p { (say!(words, "profile-record", won = won, drawn = drawn, lost = lost)) }
        p { a.button href=(sheet.site.mailto(&format!("challenge {}", member.name))) { (say!(words, "site-challenge", name = member.name)) } }
        .columns {
            @for (pool, rating) in &member.ratings {
                @let caption = say!(words, "profile-rating", pool = pool, rating = rating.rounded(), games = rating.games);
                figure.card {
                    figcaption { (caption) }
                    @if let Some(points) = member.curves.get(pool) { (curve(sheet, points)) }
                }
            }
        }
        @if !running.is_empty() { (sheet.games(&say!(words, "site-running"), running)) }
        (sheet.games(&say!(words, "site-results"), finished))
    };
    sheet.page(member.name.as_str(), main)
}

/// The rating after each game, from the one that everybody starts with.
fn curve(sheet: &Sheet, points: &[(Date, i32)]) -> Markup {
    const LEFT: i32 = 42;
    const WIDTH: i32 = 310;
    const TOP: i32 = 10;
    const HEIGHT: i32 = 130;
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return html! {} };
    let start = ratings::starting();
    let ratings: Vec<i32> = [start].into_iter().chain(points.iter().map(|point| point.1)).collect();
    let (least, most) =
        ratings.iter().fold((start, start), |(least, most), &rating| (least.min(rating), most.max(rating)));
    let (floor, ceiling) = (least.div_euclid(100) * 100, most.div_euclid(100) * 100 + 100);
    let y = |rating: i32| TOP + HEIGHT * (ceiling - rating) / (ceiling - floor);
    let x = |index: usize| LEFT as f32 + (WIDTH as usize * index) as f32 / points.len() as f32;
    let line: Vec<String> =
        ratings.iter().enumerate().map(|(index, &rating)| format!("{:.1},{}", x(index), y(rating))).collect();
    let label = say!(sheet.site.words, "site-curve", least = least, most = most, rating = last.1);
    html! {
        svg.curve viewBox="0 0 360 166" role="img" aria-label=(label) {
            @for rating in [floor, (floor + ceiling) / 2, ceiling] {
                line x1=(LEFT) x2=(LEFT + WIDTH) y1=(y(rating)) y2=(y(rating)) {}
                text x=(LEFT - 6) y=(y(rating) + 4) text-anchor="end" { (rating) }
            }
            polyline points=(line.join(" ")) {}
            circle cx=(LEFT + WIDTH) cy=(y(last.1)) r="4" {}
            text x=(LEFT) y="160" { (first.0) }
            text x=(LEFT + WIDTH) y="160" text-anchor="end" { (last.0) }
        }
    }
}
