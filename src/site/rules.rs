//! The list of all games and ways to play, and each variant's rules with pictures.

use std::collections::BTreeMap;

use anyhow::Result;
use lagmail_rules::{Group, PieceType, Side, Variant};
use maud::{Markup, html};

use super::layout::{Layout, variant_path};
use super::{Press, Site, ways};
use crate::views::{RULES_WORDS, svg};
use crate::words::say;

/// Those of the config, each army against the orthodox one, and any other that a game on the site was played in.
fn variants(site: &Site) -> BTreeMap<String, Variant> {
    let (catalog, mut variants) = (&site.config.catalog, BTreeMap::new());
    let armies = catalog.army_names().filter(|&army| army != "fide").map(|army| format!("{army}-vs-fide"));
    for name in catalog.variant_names().map(String::from).chain(armies) {
        variants.extend(catalog.variant(&name).map(|variant| (name, variant)));
    }
    for card in site.public.finished.iter().chain(&site.public.running) {
        let variant = &card.rules.variant;
        if !variants.contains_key(variant.name()) {
            variants.insert(variant.name().to_owned(), variant.outside_fog().clone());
        }
    }
    variants
}

pub(super) fn pages(site: &Site, press: &mut Press) -> Result<()> {
    let variants = variants(site);
    for (name, variant) in &variants {
        let path = variant_path(name);
        press.text(&path, page(&site.layout(&path), variant))?;
    }
    press.text("rules.html", index(site, &variants))
}

fn index(site: &Site, variants: &BTreeMap<String, Variant>) -> String {
    let (layout, words, title) = (site.layout("rules.html"), site.words, say!(site.words, "site-rules"));
    let meanings = html! {
        @for (word, meaning) in RULES_WORDS { tr { th.wraps scope="row" { (word) } td.wraps { (say!(words, meaning)) } } }
    };
    let mut groups: BTreeMap<Group, Vec<&Variant>> = BTreeMap::new();
    for (name, variant) in variants {
        let unlisted = if name.contains("-vs-") { Group::Inventors } else { Group::Own };
        groups.entry(site.config.catalog.group(name).unwrap_or(unlisted)).or_default().push(variant);
    }
    let main = html! {
        h1 { (title) }
        p.lead { (say!(words, "site-about")) }
        p { a.button href=(ways::LAG_CHESS) { (say!(words, "site-learn")) } }
        p { (say!(words, "site-phrase")) }
        (ways::list(&layout))
        @for (group, variants) in groups {
            h2 { (say!(words, "variants-group", group = group)) }
            ul.games {
                @for variant in variants {
                    li { a href=(variant_path(variant.name())) {
                        span { (words.title(variant)) } " " b { (variant.start().files()) "×" (variant.start().ranks()) } " "
                        small { (variant.name()) @if let Some(inventor) = variant.inventor() { " · " (inventor) } }
                    } }
                }
            }
        }
        h2 { (say!(words, "words-title")) }
        (layout.table(&say!(words, "words-title"), &["words-column-word", "words-column-meaning"], meanings))
    };
    layout.page(&title, main)
}

fn page(layout: &Layout, variant: &Variant) -> String {
    let (site, words, start) = (layout.site, &layout.site.words.about(variant), variant.start());
    let main = html! {
        (svg::definitions(variant))
        h1 { (words.title(variant)) }
        p.lead { (words.variant(variant)) }
        figure.start.wide[start.files() > 10] {
            (svg::board(start, &svg::Marks::default(), &words.board(start, Side::White)))
            figcaption { (say!(words, "rules-caption")) }
        }
        p { a.button href=(site.mailto(&format!("challenge computer {}", variant.name()))) { (say!(words, "site-play")) } }
        @let differences = [words.game_rules(variant), words.rulings_under_lag(variant)].concat();
        @if !differences.is_empty() {
            h2 { (say!(words, "rules-differences-title")) }
            ul { @for sentence in differences { li { (sentence) } } }
        }
        h2 { (say!(words, "rules-pieces-title")) }
        .pieces.wide[start.files() > 10] { @for piece in variant.pieces() { (moves(layout, variant, piece)) } }
        h2 { (say!(words, "rules-special-title")) }
        ul { @for sentence in words.special_moves(variant) { li { (sentence) } } }
        (ways::list(layout))
    };
    layout.page(&words.title(variant), main)
}

fn moves(layout: &Layout, variant: &Variant, piece: &PieceType) -> Markup {
    let words = layout.site.words.about(variant);
    let (board, reached) = variant.showcase(piece.kind);
    let name = words.piece_name(variant, piece.kind);
    let label = say!(
        words,
        "site-reach",
        board = words.board(&board, Side::White),
        piece = name,
        squares = words.list(&reached)
    );
    html! {
        figure.card {
            (svg::board(&board, &svg::Marks::of_move(reached), &label))
            figcaption { (words.piece(piece)) @if board.pieces().count() > 1 { " " (say!(words, "site-example")) } }
        }
    }
}
