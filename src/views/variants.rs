//! The games that can be played, and the words that name their rules.

use lagmail_rules::{Catalog, Group};
use serde_json::json;

use super::TextTable;
use crate::words::{Words, say};

/// The words of a rules phrase, each with the message that explains it.
pub const RULES_WORDS: [(&str, &str); 11] = [
    ("lag 1, lag 2, ...", "words-lag"),
    ("lag infinity", "words-infinity"),
    ("umpire", "words-umpire"),
    ("kriegspiel", "words-kriegspiel"),
    ("fog", "words-fog"),
    ("doublemove", "words-doublemove"),
    ("progressive", "words-progressive"),
    ("avalanche", "words-avalanche"),
    ("hints", "words-hints"),
    ("3 days per move", "words-clock"),
    ("unrated", "words-unrated"),
];

const COLUMNS: [&str; 3] = ["variants-column-name", "column-game", "variants-column-board"];

/// All groups in one.
pub fn variants_table(words: &Words, catalog: &Catalog) -> TextTable {
    let rows = variants_tables(words, catalog).into_iter().flat_map(|table| table.rows).collect();
    TextTable { rows, ..words.table(say!(words, "variants-title"), &COLUMNS) }
}

/// One for each group of games.
pub fn variants_tables(words: &Words, catalog: &Catalog) -> Vec<TextTable> {
    let mut tables = Vec::new();
    for (group, variants) in catalog.groups() {
        let mut table = words.table(say!(words, "variants-group", group = group), &COLUMNS);
        for variant in variants {
            let game = match variant.inventor() {
                Some(inventor) => say!(words, "variants-by", title = words.title(&variant), inventor = inventor),
                None => words.title(&variant),
            };
            table.push(json!([
                variant.name(),
                game,
                format!("{}x{}", variant.start().files(), variant.start().ranks())
            ]));
        }
        if group == Group::Inventors {
            let armies = say!(words, "variants-armies", armies = words.list(catalog.army_names()));
            table.push(json!(["ARMY-vs-ARMY", armies, "8x8"]));
        }
        tables.push(table);
    }
    tables
}

pub fn rules_words_table(words: &Words) -> TextTable {
    let mut others = words.table(say!(words, "words-title"), &["words-column-word", "words-column-meaning"]);
    for (phrase, meaning) in RULES_WORDS {
        others.push(json!([phrase, say!(words, meaning)]));
    }
    others
}
