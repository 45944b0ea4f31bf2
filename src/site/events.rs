//! Each tournament's table, crosstable and games.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use maud::{Markup, html};

use super::folder::FileContent;
use super::layout::{Layout, event_path};
use super::{Press, Site, games};
use crate::club::{Card, CardState, PublicEvent};
use crate::model::{GameId, Stage, Standing, Standings, digest};
use crate::views::{Column, Ranking};
use crate::words::say;

pub(super) fn pages(site: &Site, press: &mut Press) -> Result<()> {
    let mut by_event: HashMap<&GameId, Vec<&Card>> = HashMap::new();
    for card in site.public.finished.iter().chain(&site.public.running) {
        if let Some(entrance) = &card.tournament {
            by_event.entry(&entrance.tournament).or_default().push(card);
        }
    }
    for event in &site.public.events {
        let (id, cards) = (&event.row.id, by_event.remove(&event.row.id).unwrap_or_default());
        let (running, finished): (Vec<&Card>, Vec<&Card>) =
            cards.iter().partition(|card| matches!(card.state, CardState::Running { .. }));
        let results = games::stamp(finished.iter().copied());
        press.stamped(&event_path(id, "pgn"), &results, || Ok(games::joined_pgn(finished.iter().copied())))?;
        let path = event_path(id, "html");
        let layout = site.layout(&path);
        let sources = digest([head(&layout, event).0, table_stamp(site, &event.standings), games::stamp(cards)]);
        press.stamped(&path, &sources, || Ok(FileContent::Text(page(&layout, event, &running, &finished))))?;
    }
    press.text("events.html", index(site))
}

fn table_stamp(site: &Site, standings: &Standings) -> String {
    let mut parts = vec![format!("{} {} {}", standings.rounds, standings.finished, standings.games)];
    for Standing { player, points, has_withdrawn, meetings, bye_rounds, .. } in &standings.rows {
        let names = site.public.members.get(player).map(|member| (&member.name, &member.short_name));
        parts.push(format!("{names:?} {points} {has_withdrawn} {bye_rounds:?}"));
        parts.extend(meetings.iter().map(|meeting| format!("{} {} {:?}", meeting.game, meeting.round, meeting.score)));
    }
    digest(parts)
}

fn index(site: &Site) -> String {
    let (layout, words, title) = (site.layout("events.html"), site.words, say!(site.words, "site-events"));
    let (past, open): (Vec<&PublicEvent>, Vec<&PublicEvent>) =
        site.public.events.iter().partition(|event| matches!(event.row.stage, Stage::Over | Stage::Aborted));
    let main = html! {
        h1 { (title) }
        .columns {
            div { (list(&layout, &say!(words, "site-open-events"), open)) }
            div { (list(&layout, &say!(words, "site-past-events"), past)) }
        }
    };
    layout.page(&title, main)
}

pub(super) fn list<'a>(layout: &Layout, heading: &str, events: impl IntoIterator<Item = &'a PublicEvent>) -> Markup {
    let events: Vec<&PublicEvent> = events.into_iter().collect();
    html! {
        h2 { (heading) }
        @if events.is_empty() { p.quiet { (say!(layout.site.words, "table-empty")) } }
        @for event in events {
            article.card {
                h3 { a href=(layout.href(&event_path(&event.row.id, "html"))) { (event.row.id) } }
                (summary(layout.site, event))
            }
        }
    }
}

fn summary(site: &Site, PublicEvent { row, standings, .. }: &PublicEvent) -> Markup {
    let (words, count) = (site.words, row.players.len());
    let mut sentences = vec![match row.stage {
        Stage::Entries if row.outline.has_sections => say!(words, "event-waiting", count = count),
        Stage::Entries => say!(words, "event-entries", count = count),
        Stage::Running => {
            say!(words, "site-event-running", finished = standings.finished, games = standings.games)
        }
        Stage::Over => say!(words, "site-event-over"),
        Stage::Aborted => say!(words, "site-event-aborted"),
    }];
    if let (Stage::Entries, Some(starts)) = (row.stage, row.starts) {
        sentences.push(say!(words, "event-starts", date = words.date(starts, &site.config.club.zone())));
    }
    html! {
        p.quiet { (say!(words, "event-terms", system = words.system(row.system), terms = words.terms(&row.terms))) }
        p { (sentences.join(" ")) }
        @if row.stage == Stage::Entries {
            p { a.button href=(site.mailto(&format!("join {}", row.id))) { (say!(words, "site-enter", tournament = row.id)) } }
        }
    }
}

fn head(layout: &Layout, event: &PublicEvent) -> Markup {
    let (site, id) = (layout.site, &event.row.id);
    let sections = site.public.events.iter().filter(|section| section.parent.as_ref() == Some(id));
    html! {
        h1 { (say!(site.words, "site-in-event", tournament = id, round = 0_u32)) }
        (summary(site, event))
        @if event.row.outline.has_sections { (list(layout, &say!(site.words, "site-sections"), sections)) }
    }
}

fn page(layout: &Layout, event: &PublicEvent, running: &[&Card], finished: &[&Card]) -> String {
    let (words, id) = (layout.site.words, &event.row.id);
    let shown: HashSet<&GameId> = running.iter().chain(finished).map(|card| &card.id).collect();
    let main = html! {
        (head(layout, event))
        @if event.standings.games == 0 {
            h2 { (say!(words, "site-players")) }
            @if event.row.players.is_empty() { p.quiet { (say!(words, "table-empty")) } }
            @else { ul.chips { @for &player in &event.row.players { li { (layout.player(player)) } } } }
        } @else {
            (tables(layout, &event.standings, &shown))
            @if !running.is_empty() { (layout.games(&say!(words, "site-running"), running.iter().copied())) }
            (layout.games(&say!(words, "site-results"), finished.iter().rev().copied()))
            p { a href=(layout.href(&event_path(id, "pgn"))) download { (say!(words, "site-pgn")) } }
        }
    };
    layout.page(id.as_str(), main)
}

fn tables(layout: &Layout, standings: &Standings, shown: &HashSet<&GameId>) -> Markup {
    let words = layout.site.words;
    let table = Ranking::of_standings(standings, [Column::Points, Column::Games], standings.outline.tiebreaks);
    html! {
        (layout.ranking(&say!(words, "site-standings"), &table, shown))
        (layout.ranking(&say!(words, "crosstable-title"), &Ranking::crosstable(standings), shown))
        p.quiet { (say!(words, "crosstable-key", swiss = standings.is_by_rounds())) }
    }
}
