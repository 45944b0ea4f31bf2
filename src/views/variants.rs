//! The games that can be played, and the words that name their rules.

use lagmail_rules::Catalog;
use serde_json::json;

use super::TextTable;
use crate::words::{Words, say};

/// The words of a rules phrase, each with the message that explains it.
pub const RULES_WORDS: [(&str, &str); 10] = [
    ("lag 1, lag 2, ...", "words-lag"),
    ("lag infinity", "words-infinity"),
    ("umpire", "words-umpire"),
    ("kriegspiel", "words-kriegspiel"),
    ("doublemove", "words-doublemove"),
    ("progressive", "words-progressive"),
    ("avalanche", "words-avalanche"),
    ("hints", "words-hints"),
    ("3 days per move", "words-clock"),
    ("unrated", "words-unrated"),
];

pub fn variants_table(words: &Words, catalog: &Catalog) -> TextTable {
    let columns = ["variants-column-name", "column-game", "variants-column-board"];
    let mut table = words.table(say!(words, "variants-title"), &columns);
    for variant in catalog.variant_names().filter_map(|name| catalog.variant(name)) {
        let game = match variant.inventor() {
            Some(inventor) => say!(words, "variants-by", title = words.title(&variant), inventor = inventor),
            None => words.title(&variant),
        };
        table.push(json!([variant.name(), game, format!("{}x{}", variant.start().files(), variant.start().ranks())]));
    }
    let armies = say!(words, "variants-armies", armies = words.list(catalog.army_names()));
    table.push(json!(["ARMY-vs-ARMY", armies, "8x8"]));
    table
}

pub fn rules_words_table(words: &Words) -> TextTable {
    let mut others = words.table(say!(words, "words-title"), &["words-column-word", "words-column-meaning"]);
    for (phrase, meaning) in RULES_WORDS {
        others.push(json!([phrase, say!(words, meaning)]));
    }
    others
}
