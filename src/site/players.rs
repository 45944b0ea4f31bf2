//! The rating lists, and each player's results and rating curve.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use jiff::civil::Date;
use lagmail_rules::Side;
use maud::{Markup, html};

use super::folder::FileContent;
use super::layout::{Layout, member_path, name_path};
use super::{Press, Site, games};
use crate::club::{Card, CardState, Member};
use crate::model::{PlayerId, Pool, Rating, RatingRow, digest, natural_key};
use crate::views::Ranking;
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
        let about = format!("{} {:?} {}", member.name, member.unlisted, member.takes_challenges);
        let sources = digest([about, ratings_stamp(member), games::stamp(cards.iter().copied())]);
        press.stamped(&path, &sources, || Ok(FileContent::Text(page(&site.layout(&path), member, &cards))))?;
    }
    let mut taken: HashSet<String> = site.public.members.values().map(member_path).collect();
    for member in site.public.members.values() {
        for path in member.former_names.iter().map(name_path) {
            if taken.insert(path.clone()) {
                press.text(&path, forwarding(&site.layout(&path), member))?;
            }
        }
    }
    press.text("players.html", index(site))
}

/// What stands at the address that a member's page had under another name.
fn forwarding(layout: &Layout, member: &Member) -> String {
    let main = html! {
        meta http-equiv="refresh" content={ "0;url=" (layout.href(&member_path(member))) };
        h1 { (layout.player(member.id)) }
    };
    layout.page(member.name.as_str(), main)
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
    let (layout, words, title) = (site.layout("players.html"), site.words, say!(site.words, "site-players"));
    let mut members: Vec<&Member> = site.public.members.values().collect();
    members.sort_by_cached_key(|member| natural_key(member.name.as_str()));
    let main = html! {
        h1 { (title) }
        @if members.iter().any(|member| !member.ratings.is_empty()) { p.quiet { (say!(words, "ratings-advice")) } }
        .columns { @for pool in Pool::BOTH { div { (rating_list(&layout, pool, &members)) } } }
        @if members.is_empty() {
            p.quiet { (say!(words, "site-no-players")) }
        } @else {
            h2 { (say!(words, "site-all-players")) }
            ul.chips { @for member in members { li { (layout.player(member.id)) } } }
        }
    };
    layout.page(&title, main)
}

fn rating_list(layout: &Layout, pool: Pool, members: &[&Member]) -> Markup {
    let in_pool = members.iter().flat_map(|member| &member.ratings).filter(|rated| rated.0 == pool);
    let mut ratings: Vec<Rating> = in_pool.map(|rated| rated.1).collect();
    ratings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    let list: Vec<RatingRow> = (1..).zip(ratings).map(|(place, rating)| RatingRow { place, rating }).collect();
    layout.ranking(&say!(layout.site.words, "ratings-title", pool = pool), &Ranking::of_ratings(&list), &HashSet::new())
}

fn page(layout: &Layout, member: &Member, cards: &[&Card]) -> String {
    let words = layout.site.words;
    let (mut running, mut finished, mut results) = (Vec::new(), Vec::new(), Vec::new());
    for &card in cards {
        match card.state {
            CardState::Running { .. } => running.push(card),
            CardState::Over { ending, .. } => {
                finished.push(card);
                results.push((if card.players[Side::White] == member.id { Side::White } else { Side::Black }, ending));
            }
        }
    }
    let challenge = layout.site.mailto(&format!("challenge {}", member.short_name));
    let main = html! {
        h1 { (member.name) }
        p { (words.record(results, member.unlisted)) }
        @if member.takes_challenges { p { a.button href=(challenge) { (say!(words, "site-challenge", name = member.name)) } } }
        .columns {
            @for (pool, rating) in &member.ratings {
                @let caption = say!(words, "profile-rating", pool = pool, rating = rating.rounded(), games = rating.games);
                figure.card {
                    figcaption { (caption) }
                    @if let Some(points) = member.curves.get(pool) { (curve(layout, member.first_rating[pool], points)) }
                }
            }
        }
        (layout.games(&say!(words, "site-running"), running))
        (layout.games(&say!(words, "site-results"), finished))
    };
    layout.page(member.name.as_str(), main)
}

/// The rating after each game, from the one that the player started with.
fn curve(layout: &Layout, start: i32, points: &[(Date, i32)]) -> Markup {
    const LEFT: i32 = 42;
    const WIDTH: i32 = 310;
    const TOP: i32 = 10;
    const HEIGHT: i32 = 130;
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return html! {} };
    let ratings: Vec<i32> = [start].into_iter().chain(points.iter().map(|point| point.1)).collect();
    let (least, most) =
        ratings.iter().fold((start, start), |(least, most), &rating| (least.min(rating), most.max(rating)));
    let (floor, ceiling) = (least.div_euclid(100) * 100, most.div_euclid(100) * 100 + 100);
    let y = |rating: i32| TOP + HEIGHT * (ceiling - rating) / (ceiling - floor);
    let x = |index: usize| LEFT as f32 + (WIDTH as usize * index) as f32 / points.len() as f32;
    let line: Vec<String> =
        ratings.iter().enumerate().map(|(index, &rating)| format!("{:.1},{}", x(index), y(rating))).collect();
    let label = say!(layout.site.words, "site-curve", least = least, most = most, rating = last.1);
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
