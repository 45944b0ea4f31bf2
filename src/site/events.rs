//! Each tournament's table, crosstable and games.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use maud::{Markup, html};

use super::folder::FileContent;
use super::layout::{Layout, event_path, game_path};
use super::{Press, Site, games, rounds};
use crate::club::{Card, CardState, PublicEvent};
use crate::model::{Contest, Duel, GameId, Stage, Standings, System, digest};
use crate::views::{Column, Ranking, in_halves};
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
        let sources = digest([head(&layout, event).0, table_stamp(site, event), games::stamp(cards)]);
        press.stamped(&path, &sources, || Ok(FileContent::Text(page(&layout, event, &running, &finished))))?;
    }
    press.text("events.html", index(site))
}

fn table_stamp(site: &Site, PublicEvent { standings, ratings, .. }: &PublicEvent) -> String {
    let mut parts = vec![format!("{standings:?} {ratings:?}")];
    for row in &standings.rows {
        let names = site.public.members.get(&row.player).map(|member| (&member.name, &member.short_name));
        parts.push(format!("{names:?}"));
    }
    digest(parts)
}

fn index(site: &Site) -> String {
    let (layout, words, title) = (site.layout("events.html"), site.words, say!(site.words, "site-events"));
    let (past, open): (Vec<&PublicEvent>, Vec<&PublicEvent>) =
        site.public.events.iter().partition(|event| matches!(event.row.stage, Stage::Over | Stage::Aborted));
    let main = html! {
        h1 { (title) }
        @if site.public.events.is_empty() { p.quiet { (say!(words, "site-no-events")) } }
        (list(&layout, &say!(words, "site-open-events"), open))
        (list(&layout, &say!(words, "site-past-events"), past))
    };
    layout.page(&title, main)
}

pub(super) fn list<'a>(layout: &Layout, heading: &str, events: impl IntoIterator<Item = &'a PublicEvent>) -> Markup {
    let events: Vec<&PublicEvent> = events.into_iter().collect();
    html! {
        @if !events.is_empty() {
            h2 { (heading) }
            .columns { @for event in events {
                article.card {
                    h3 { a href=(layout.href(&event_path(&event.row.id, "html"))) { (event.row.name()) } }
                    (summary(layout.site, event))
                }
            } }
        }
    }
}

/// The round that is being played, and how many there are, if they are played one after the other.
fn present_round(standings: &Standings) -> Option<(usize, usize)> {
    match &standings.contest {
        Contest::Bracket(rounds) => {
            let is_being_played = |duel: &Duel| duel.winner.is_none() && duel.players.iter().all(Option::is_some);
            let earliest = rounds.iter().position(|duels| duels.iter().any(is_being_played))?;
            Some((earliest + 1, rounds.len()))
        }
        _ => Some((standings.rounds as usize, standings.outline.planned_rounds? as usize)),
    }
}

fn summary(site: &Site, PublicEvent { row, standings, is_paused, .. }: &PublicEvent) -> Markup {
    let (words, count) = (site.words, row.players.len());
    let mut headline = vec![match (row.stage, present_round(standings)) {
        (Stage::Entries, _) if row.outline.has_sections => say!(words, "event-waiting", count = count),
        (Stage::Entries, _) if matches!(row.system, System::Teams { .. }) => String::new(),
        (Stage::Entries, _) => say!(words, "event-entries", count = count),
        (Stage::Running, Some((round, rounds))) => say!(words, "site-event-round", round = round, rounds = rounds),
        (Stage::Running, None) if *is_paused => String::new(),
        (Stage::Running, None) => {
            say!(words, "site-event-running", finished = standings.finished, games = standings.games)
        }
        (Stage::Over, _) => {
            words.winners(standings, |player| site.name(player)).unwrap_or_else(|| say!(words, "site-event-over"))
        }
        (Stage::Aborted, _) => say!(words, "site-event-aborted"),
    }];
    if *is_paused && matches!(row.stage, Stage::Entries | Stage::Running) {
        headline.push(say!(words, "site-event-paused"));
    }
    if let (Stage::Entries, Some(starts)) = (row.stage, row.starts) {
        headline.push(say!(words, "event-starts", date = words.date(starts, &site.config.club.zone())));
    }
    html! {
        p { b { (headline.join(" ")) } }
        p.quiet { (words.conditions(row)) }
        @if row.can_be_joined() {
            p { a.button href=(site.mailto(&format!("join {}", row.id))) { (say!(words, "site-enter", tournament = row.name())) } }
        }
    }
}

fn head(layout: &Layout, event: &PublicEvent) -> Markup {
    let (site, id) = (layout.site, &event.row.id);
    let sections = site.public.events.iter().filter(|section| section.parent.as_ref() == Some(id));
    html! {
        @match &event.row.title {
            Some(title) => h1 { (title) },
            None => h1 { (say!(site.words, "site-in-event", tournament = id, round = 0_u32)) },
        }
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
            @if !event.row.players.is_empty() {
                h2 { (say!(words, "site-players")) }
                ul.chips { @for &player in &event.row.players { li { (layout.player(player)) } } }
            }
        } @else {
            (tables(layout, event, &shown))
            (layout.games(&say!(words, "site-running"), running.iter().copied()))
            @if !matches!(event.standings.contest, Contest::Points) {
                (layout.games(&say!(words, "site-results"), finished.iter().rev().copied()))
            }
            p { a href=(layout.href(&event_path(id, "pgn"))) download { (say!(words, "site-pgn")) } }
        }
    };
    layout.page(&event.row.name(), main)
}

fn tables(layout: &Layout, PublicEvent { standings, ratings, .. }: &PublicEvent, shown: &HashSet<&GameId>) -> Markup {
    let words = layout.site.words;
    let players = Ranking::of_standings(standings, [Column::Points, Column::Games], &standings.tiebreaks);
    match &standings.contest {
        Contest::Points => html! {
            (layout.ranking(&say!(words, "site-standings"), &players, shown))
            (rounds::list(layout, standings, shown))
            (layout.ranking(&say!(words, "crosstable-title"), &Ranking::full_crosstable(standings, ratings), shown))
            p.quiet { (say!(words, "crosstable-key", swiss = standings.is_by_rounds())) }
        },
        Contest::Bracket(rounds) => bracket(layout, rounds, shown),
        Contest::Teams { table, matches } => html! {
            (layout.ranking(&say!(words, "site-standings"), &Ranking::of_teams(table), shown))
            (layout.ranking(&say!(words, "matches-title"), &Ranking::of_team_matches(matches), shown))
            .columns { @for played in matches {
                @let title = say!(words, "match-title", team = played.teams[0], opponent = played.teams[1]);
                div { (layout.ranking(&title, &Ranking::of_boards(played), shown)) }
            } }
            (layout.ranking(&say!(words, "site-players"), &players, shown))
        },
    }
}

fn bracket(layout: &Layout, rounds: &[Vec<Duel>], shown: &HashSet<&GameId>) -> Markup {
    let (words, title) = (layout.site.words, say!(layout.site.words, "bracket-title"));
    html! {
        h2 { (title) }
        .bracket role="region" aria-label=(title) tabindex="0" {
            @for (number, duels) in (1_u32..).zip(rounds) {
                section {
                    h3 { (say!(words, "bracket-round", round = number, matches = duels.len())) }
                    ol { @for duel in duels { li { (match_card(layout, duel, shown)) } } }
                }
            }
        }
        p.quiet { (say!(words, "bracket-key")) }
    }
}

fn match_card(layout: &Layout, duel: &Duel, shown: &HashSet<&GameId>) -> Markup {
    html! {
        .card {
            @for (seat, points) in duel.players.into_iter().zip(duel.points) {
                p.won[seat.is_some() && seat == duel.winner] {
                    @match seat {
                        Some(player) => span { (layout.player(player)) },
                        None if duel.winner.is_some() => span.quiet { (say!(layout.site.words, "bracket-bye")) },
                        None => span.quiet { "…" },
                    }
                    @if !duel.games.is_empty() { span { (in_halves(points)) } }
                }
            }
            @for (number, meeting) in (1_u32..).zip(&duel.games).filter(|(_, meeting)| shown.contains(&meeting.game)) {
                small { a href=(layout.href(&game_path(&meeting.game, "html"))) { (say!(layout.site.words, "site-game-number", number = number)) } } " "
            }
        }
    }
}
