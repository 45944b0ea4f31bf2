//! The frame around every page, and the links and tables that many pages share.

use std::collections::HashSet;

use lagmail_rules::{Catalog, Kind, Side};
use maud::{DOCTYPE, Markup, html};

use super::Site;
use crate::club::{Card, CardState, Member};
use crate::model::{GameId, Name, PlayerId};
use crate::views::{Column, Ranking, RankingCell, mailto, meta, svg};
use crate::words::say;

const SECTIONS: [(&str, &str); 5] = [
    ("index.html", "site-home"),
    ("games.html", "site-games"),
    ("events.html", "site-events"),
    ("players.html", "site-players"),
    ("rules.html", "site-rules"),
];

/// Ids and the keys of names hold only letters, digits, `.`, `_` and `-`, so they are safe in a path and in a URL.
pub(super) fn game_path(id: &GameId, extension: &str) -> String {
    format!("games/{id}.{extension}")
}

pub(super) fn event_path(id: &GameId, extension: &str) -> String {
    format!("events/{id}.{extension}")
}

pub(super) fn member_path(member: &Member) -> String {
    name_path(&member.short_name)
}

pub(super) fn name_path(name: &Name) -> String {
    format!("players/{}.html", name.key())
}

pub(super) fn variant_path(name: &str) -> String {
    format!("rules/{name}.html")
}

pub(super) fn icon(catalog: &Catalog) -> String {
    let knight = Kind::from_letter('N').unwrap_or(Kind::KING).of(Side::White);
    catalog.variant("chess").map(|chess| svg::figure(&chess, knight).into_string()).unwrap_or_default()
}

/// One page that is being made. All its links are relative, so that the site works from any folder.
pub(super) struct Layout<'a> {
    pub site: &'a Site<'a>,
    path: &'a str,
}

impl Site<'_> {
    pub fn layout<'a>(&'a self, path: &'a str) -> Layout<'a> {
        Layout { site: self, path }
    }

    pub fn name(&self, player: PlayerId) -> String {
        self.public.name(player).map_or_else(|| say!(self.words, "site-unnamed"), String::from)
    }

    /// A link that begins a mail to the club with that command.
    pub fn mailto(&self, command: &str) -> String {
        mailto(&self.config.address, command, command)
    }
}

impl Layout<'_> {
    pub fn href(&self, path: &str) -> String {
        if self.path.contains('/') { format!("../{path}") } else { path.to_owned() }
    }

    pub fn page(&self, title: &str, main: Markup) -> String {
        let (words, club) = (self.site.words, &self.site.config.club.name);
        let section = match self.path.split(['/', '.']).next().unwrap_or_default() {
            "archive" | "results" => "games",
            "ways" => "rules",
            section => section,
        };
        let page = html! {
            (DOCTYPE)
            html lang=(words.language()) {
                head {
                    (meta())
                    title { (title) @if title != club { " · " (club) } }
                    link rel="stylesheet" href=(self.href("style.css"));
                    link rel="icon" href=(self.href("icon.svg"));
                    link rel="alternate" type="application/atom+xml" href=(self.href("feed.xml")) title=(say!(words, "site-feed"));
                }
                body {
                    a.skip href="#main" { (say!(words, "site-skip")) }
                    header.top {
                        a.club href=(self.href("index.html")) { img src=(self.href("icon.svg")) alt="" width="32" height="32"; (club) }
                        nav aria-label=(say!(words, "site-navigation")) {
                            @for (path, id) in SECTIONS {
                                a href=(self.href(path)) aria-current=[path.starts_with(section).then_some("true")] { (say!(words, id)) }
                            }
                        }
                    }
                    main #main { (main) }
                    footer {
                        a href=(self.href("feed.xml")) { (say!(words, "site-feed")) }
                        a href=(self.href("archive.html")) { (say!(words, "site-archive")) }
                        span { (say!(words, "site-made-by")) }
                    }
                }
            }
        };
        page.into_string() + "\n"
    }

    pub fn player(&self, player: PlayerId) -> Markup {
        html! {
            @match self.site.public.members.get(&player) {
                Some(member) => a href=(self.href(&member_path(member))) { (member.name) },
                None => i { (self.site.name(player)) },
            }
        }
    }

    /// A table that scrolls sideways where it must, by keyboard too. `columns` are messages.
    pub fn table(&self, label: &str, columns: &[&str], rows: Markup) -> Markup {
        let heads = html! { @for id in columns { th scope="col" { (say!(self.site.words, id)) } } };
        self.table_with_heads(label, heads, rows)
    }

    fn table_with_heads(&self, label: &str, heads: Markup, rows: Markup) -> Markup {
        html! { .scroll role="region" aria-label=(label) tabindex="0" { table { thead { tr { (heads) } } tbody { (rows) } } } }
    }

    /// A result links to its game if that is among those `shown`. An empty table is left out.
    pub fn ranking(&self, title: &str, ranking: &Ranking, shown: &HashSet<&GameId>) -> Markup {
        let is_crosstable = ranking.columns.contains(&Column::Row);
        let heads = html! {
            @for column in &ranking.columns {
                @let class = matches!(column, Column::Numbered(_)).then_some("cell");
                @let class = class.or((*column == Column::Player).then_some("name"));
                th class=[class] scope="col" { (column.heading(self.site.words)) }
            }
        };
        let rows = html! {
            @for row in &ranking.rows {
                tr { @for (&column, cell) in ranking.columns.iter().zip(row) { (self.cell(column, cell, shown)) } }
                @if is_crosstable { "\n" }
            }
        };
        html! { @if !ranking.rows.is_empty() { h2 { (title) } (self.table_with_heads(title, heads, rows)) } }
    }

    fn cell(&self, column: Column, cell: &RankingCell, shown: &HashSet<&GameId>) -> Markup {
        let figure = |text: String| {
            html! { td { @if matches!(column, Column::Points | Column::Rating | Column::MatchPoints) { b { (text) } } @else { (text) } } }
        };
        match cell {
            RankingCell::Empty => figure(String::new()),
            RankingCell::Number(number) => figure(number.to_string()),
            RankingCell::Points(points) => figure(points.to_string()),
            RankingCell::Text(text) => figure(text.clone()),
            RankingCell::Player { id, has_withdrawn } => {
                let remark = say!(self.site.words, "standings-player", name = "", withdrawn = has_withdrawn);
                match column {
                    Column::Player => html! { th.name scope="row" { (self.player(*id)) (remark) } },
                    _ => html! { td { (self.player(*id)) } },
                }
            }
            RankingCell::Results(results) => html! {
                td.cell { @for (sign, game) in results {
                    @match game.as_ref().filter(|game| shown.contains(game)) {
                        Some(game) => a href=(self.href(&game_path(game, "html"))) { (sign) },
                        None => (sign),
                    }
                } }
            },
        }
    }

    /// A heading, and a card for each game that links to it. Nothing, if there is no game.
    pub fn games<'a>(&self, heading: &str, cards: impl IntoIterator<Item = &'a Card>) -> Markup {
        let lines: Vec<Markup> = cards.into_iter().map(|card| self.game(card)).collect();
        html! { @if !lines.is_empty() { h2 { (heading) } ul.games { @for line in lines { (line) "\n" } } } }
    }

    fn game(&self, card: &Card) -> Markup {
        let words = self.site.words;
        let (state, winner, day) = match card.state {
            CardState::Running { number, .. } => (say!(words, "site-turn", number = number), None, None),
            CardState::Over { ending, day } => (words.result(ending).replace("1/2", "½"), ending.winner, Some(day)),
        };
        let [white, black] = card.players.map(|player| self.site.name(player));
        html! {
            li { a.game href=(self.href(&game_path(&card.id, "html"))) {
                img src=(self.href(&game_path(&card.id, "svg"))) alt="" width="84" height="84" loading="lazy";
                span { (white) " – " (black) } " "
                b {
                    (state)
                    @if let Some(side) = winner { " · " (say!(words, "site-won", name = self.site.name(card.players[side]))) }
                }
                " "
                small {
                    @if let Some(entrance) = &card.tournament { (entrance.event_name()) " · " }
                    (card.rules)
                    @if let Some(day) = day { " · " time { (day) } }
                }
            } }
        }
    }
}
