//! Each tournament's table, crosstable and games.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use maud::{Markup, html};

use super::folder::Content;
use super::layout::{Sheet, event_path, game_path};
use super::public::{Card, Event, State};
use super::{Press, Site, games};
use crate::model::{GameId, Stage, Standing, Standings, System, digest};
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
            cards.iter().partition(|card| matches!(card.state, State::Running { .. }));
        let results = games::stamp(finished.iter().copied());
        press.stamped(&event_path(id, "pgn"), &results, || Ok(games::joined_pgn(finished.iter().copied())))?;
        let path = event_path(id, "html");
        let sheet = site.sheet(&path);
        let sources = digest([head(&sheet, event).0, table_stamp(site, &event.standings), games::stamp(cards)]);
        press.stamped(&path, &sources, || Ok(Content::Text(page(&sheet, event, &running, &finished))))?;
    }
    press.text("events.html", index(site))
}

fn table_stamp(site: &Site, standings: &Standings) -> String {
    let mut parts = vec![format!("{} {} {}", standings.rounds, standings.finished, standings.games)];
    for Standing { player, points, has_withdrawn, meetings, bye_rounds, .. } in &standings.rows {
        parts.push(format!("{:?} {points} {has_withdrawn} {bye_rounds:?}", site.public.name(*player)));
        parts.extend(meetings.iter().map(|meeting| format!("{} {} {:?}", meeting.game, meeting.round, meeting.score)));
    }
    digest(parts)
}

fn index(site: &Site) -> String {
    let (sheet, words, title) = (site.sheet("events.html"), site.words, say!(site.words, "site-events"));
    let (past, open): (Vec<&Event>, Vec<&Event>) =
        site.public.events.iter().partition(|event| matches!(event.row.stage, Stage::Over | Stage::Aborted));
    let main = html! {
        h1 { (title) }
        .columns {
            div { (list(&sheet, &say!(words, "site-open-events"), open)) }
            div { (list(&sheet, &say!(words, "site-past-events"), past)) }
        }
    };
    sheet.page(&title, main)
}

pub(super) fn list<'a>(sheet: &Sheet, heading: &str, events: impl IntoIterator<Item = &'a Event>) -> Markup {
    let events: Vec<&Event> = events.into_iter().collect();
    html! {
        h2 { (heading) }
        @if events.is_empty() { p.quiet { (say!(sheet.site.words, "table-empty")) } }
        @for event in events {
            article.card {
                h3 { a href=(sheet.href(&event_path(&event.row.id, "html"))) { (event.row.id) } }
                (summary(sheet.site, event))
            }
        }
    }
}

fn summary(site: &Site, Event { row, standings, .. }: &Event) -> Markup {
    let (words, count) = (site.words, row.players.len());
    let mut sentences = vec![match (row.stage, row.system) {
        (Stage::Entries, System::Sections { .. }) => say!(words, "event-waiting", count = count),
        (Stage::Entries, _) => say!(words, "event-entries", count = count),
        (Stage::Running, _) => {
            say!(words, "site-event-running", finished = standings.finished, games = standings.games)
        }
        (Stage::Over, _) => say!(words, "site-event-over"),
        (Stage::Aborted, _) => say!(words, "site-event-aborted"),
    }];
    if let Some(starts) = row.starts.filter(|_| row.stage == Stage::Entries) {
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

fn head(sheet: &Sheet, event: &Event) -> Markup {
    let (site, id) = (sheet.site, &event.row.id);
    let sections = site.public.events.iter().filter(|section| section.parent.as_ref() == Some(id));
    html! {
        h1 { (say!(site.words, "site-in-event", tournament = id, round = 0_u32)) }
        (summary(site, event))
        @if matches!(event.row.system, System::Sections { .. }) { (list(sheet, &say!(site.words, "site-sections"), sections)) }
    }
}

fn page(sheet: &Sheet, event: &Event, running: &[&Card], finished: &[&Card]) -> String {
    let (words, id) = (sheet.site.words, &event.row.id);
    let shown: HashSet<&GameId> = running.iter().chain(finished).map(|card| &card.id).collect();
    let main = html! {
        (head(sheet, event))
        @if event.standings.games == 0 {
            h2 { (say!(words, "site-players")) }
            @if event.row.players.is_empty() { p.quiet { (say!(words, "table-empty")) } }
            @else { ul.chips { @for &player in &event.row.players { li { (sheet.player(player)) } } } }
        } @else {
            (standings(sheet, &event.standings))
            (crosstable(sheet, &event.standings, &shown))
            @if !running.is_empty() { (sheet.games(&say!(words, "site-running"), running.iter().copied())) }
            (sheet.games(&say!(words, "site-results"), finished.iter().rev().copied()))
            p { a href=(sheet.href(&event_path(id, "pgn"))) download { (say!(words, "site-pgn")) } }
        }
    };
    sheet.page(id.as_str(), main)
}

fn standings(sheet: &Sheet, standings: &Standings) -> Markup {
    let (words, title) = (sheet.site.words, say!(sheet.site.words, "site-standings"));
    let mut columns = vec!["column-place", "column-player", "standings-column-points", "column-games"];
    columns.extend(standings.is_swiss().then_some("standings-column-buchholz"));
    columns.push("standings-column-sonneborn-berger");
    let rows = html! {
        @for row in &standings.rows {
            tr {
                td { (row.place) }
                th scope="row" { (sheet.player(row.player)) (say!(words, "standings-player", name = "", withdrawn = row.has_withdrawn)) }
                td { b { (row.points) } }
                td { (row.games) }
                @if let Some(buchholz) = row.buchholz { td { (buchholz) } }
                td { (row.sonneborn_berger) }
            }
        }
    };
    html! { h2 { (title) } (sheet.table(&title, &columns, rows)) }
}

fn crosstable(sheet: &Sheet, standings: &Standings, shown: &HashSet<&GameId>) -> Markup {
    let (words, title) = (sheet.site.words, say!(sheet.site.words, "crosstable-title"));
    let heads = html! {
        th scope="col" { (say!(words, "crosstable-column-row")) }
        th scope="col" { (say!(words, "column-player")) }
        @for column in standings.cross_columns() { th.cell scope="col" { (column) } }
    };
    let rows = html! {
        @for (number, row) in (1..).zip(&standings.rows) {
            tr {
                td { (number) }
                th scope="row" { (sheet.player(row.player)) }
                @for cell in standings.cross_cells(row) {
                    td.cell { @for (text, game) in cell.signs {
                        @match game.filter(|game| shown.contains(game)) {
                            Some(game) => a href=(sheet.href(&game_path(&game, "html"))) { (text) },
                            None => (text),
                        }
                    } }
                }
            }
            "\n"
        }
    };
    html! {
        h2 { (title) }
        (sheet.table_with_heads(&title, heads, rows))
        p.quiet { (say!(words, "crosstable-key", swiss = standings.is_swiss())) }
    }
}
