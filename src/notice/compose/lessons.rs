//! Teaching: how a game works, and how its pieces move.

use lagmail_rules::{Catalog, Kind, Lag, Rules, Series, Side, Variant};
use serde_json::json;

use crate::model::Table;
use crate::notice::document::{Block, Diagram, Document};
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

pub(super) fn how_to_play(words: &Words, rules: &Rules) -> Vec<Block> {
    let mut points = vec![match rules.lag {
        Lag::OPEN => say!(words, "lesson-open"),
        Lag::Turns(turns) => say!(words, "lesson-lag", turns = turns),
        Lag::Infinity => say!(words, "lesson-infinity"),
    }];
    for (applies, id) in [
        (rules.lag != Lag::OPEN, "lesson-tries"),
        (rules.lag != Lag::OPEN, "lesson-order-of-tries"),
        (rules.umpire, "lesson-umpire"),
        (rules.kriegspiel, "lesson-kriegspiel"),
        (rules.series == Series::Doublemove, "lesson-doublemove"),
        (rules.series == Series::Progressive, "lesson-progressive"),
        (rules.series != Series::Single, "lesson-series"),
        (rules.avalanche, "lesson-avalanche"),
        (true, "lesson-mate"),
    ] {
        if applies {
            points.push(say!(words, id));
        }
    }
    vec![Block::Heading(say!(words, "lesson-title")), Block::List(points)]
}

pub(super) fn legend(words: &Words, variant: &Variant) -> Vec<Block> {
    let unorthodox = variant.pieces().iter().filter(|piece| !piece.orthodox);
    let lines: Vec<String> = unorthodox.map(|piece| words.piece(piece)).collect();
    if lines.is_empty() {
        return Vec::new();
    }
    vec![Block::Heading(say!(words, "rules-unorthodox-title")), Block::List(lines)]
}

pub(super) fn variant(words: &Words, variant: &Variant) -> Document {
    let (start, title) = (variant.start(), words.title(variant));
    let diagram = Diagram::unmarked(variant, start.clone(), Side::White, &say!(words, "rules-caption"));
    let blocks = vec![
        Block::Text(words.variant(variant)),
        Block::Board(Box::new(diagram)),
        Block::Heading(say!(words, "rules-pieces-title")),
        Block::List(variant.pieces().iter().map(|piece| words.piece(piece)).collect()),
        Block::Heading(say!(words, "rules-special-title")),
        Block::List(words.special_moves(variant)),
        Block::Prompt(say!(words, "rules-prompt", variant = variant.name())),
        Block::Small(say!(words, "rules-start", board = start)),
    ];
    Document::new(say!(words, "rules-headline", title = title), blocks)
}

pub(super) fn way_to_play(words: &Words, rules: &Rules) -> Document {
    let mut blocks = how_to_play(words, rules);
    blocks.extend(legend(words, &rules.variant));
    blocks.push(Block::Prompt(say!(words, "rules-try-it", rules = rules)));
    Document::new(say!(words, "rules-headline", title = rules), blocks)
}

pub(super) fn piece(words: &Words, variant: &Variant, kind: Kind) -> Document {
    let mut blocks = Vec::from_iter(variant.piece(kind).map(|piece| Block::Text(words.piece(piece))));
    blocks.push(Block::Prompt(say!(words, "rules-piece-home", title = words.title(variant), variant = variant.name())));
    Document::new(say!(words, "rules-piece-headline", piece = words.piece_name(variant, kind)), blocks)
}

pub fn variants_table(words: &Words, catalog: &Catalog) -> Table {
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

pub(super) fn other_words(words: &Words) -> Table {
    let mut others = words.table(say!(words, "words-title"), &["words-column-word", "words-column-meaning"]);
    for (phrase, meaning) in RULES_WORDS {
        others.push(json!([phrase, say!(words, meaning)]));
    }
    others
}

pub(super) fn variants(words: &Words, catalog: &Catalog) -> Document {
    let intro = Block::Text(say!(words, "variants-intro"));
    let blocks = vec![intro, Block::Table(variants_table(words, catalog)), Block::Table(other_words(words))];
    Document::new(say!(words, "variants-headline"), blocks)
}
