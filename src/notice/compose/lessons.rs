//! Teaching: how a game works, and how its pieces move.

use lagmail_rules::{Catalog, Kind, Lag, Rules, Series, Side, Variant};

use crate::notice::document::{Block, Document};
use crate::views::{Diagram, rules_words_table, variants_tables};
use crate::words::{Words, say};

/// `example` is a step that the reader could try now.
pub(super) fn how_to_play(words: &Words, rules: &Rules, example: Option<&str>) -> Vec<Block> {
    let mut points = vec![match rules.lag {
        Lag::OPEN => say!(words, "lesson-open"),
        Lag::Turns(turns) if rules.variant.has_check() => say!(words, "lesson-lag", turns = turns),
        Lag::Turns(turns) => say!(words, "lesson-lag-no-check", turns = turns),
        Lag::Infinity => say!(words, "lesson-infinity"),
        Lag::Fog => say!(words, "lesson-fog"),
    }];
    let is_lagged = ![Lag::OPEN, Lag::Fog].contains(&rules.lag);
    if rules.lag == Lag::Fog {
        points.extend(words.rulings_in_fog(&rules.variant));
    } else if is_lagged {
        points.extend([
            say!(words, "lesson-tries"),
            say!(words, "lesson-order-of-tries"),
            words.shorthand_lesson(example),
        ]);
    }
    for (applies, id) in [
        (rules.umpire, "lesson-umpire"),
        (rules.kriegspiel, "lesson-kriegspiel"),
        (rules.series == Series::Doublemove, "lesson-doublemove"),
        (rules.series == Series::Progressive, "lesson-progressive"),
        (rules.series != Series::Single && rules.variant.has_check(), "lesson-series"),
        (rules.avalanche, "lesson-avalanche"),
    ] {
        if applies {
            points.push(say!(words, id));
        }
    }
    let variant = &rules.variant;
    points.extend(words.game_rules(variant));
    if is_lagged {
        points.extend(words.rulings_under_lag(variant));
    }
    if !variant.has_pawns_of_chess() {
        points.extend(words.pawn_rules(variant));
    }
    points.push(say!(words, if variant.has_check() { "lesson-mate" } else { "lesson-end" }));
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
    let mut blocks = vec![Block::Text(words.variant(variant)), Block::Board(Box::new(diagram))];
    let differences = [words.game_rules(variant), words.rulings_under_lag(variant)].concat();
    if !differences.is_empty() {
        blocks.extend([Block::Heading(say!(words, "rules-differences-title")), Block::List(differences)]);
    }
    blocks.extend([
        Block::Heading(say!(words, "rules-pieces-title")),
        Block::List(variant.pieces().iter().map(|piece| words.piece(piece)).collect()),
        Block::Heading(say!(words, "rules-special-title")),
        Block::List(words.special_moves(variant)),
        Block::Prompt(say!(words, "rules-prompt", variant = variant.name())),
        Block::Small(say!(words, "rules-start", board = start)),
    ]);
    Document::new(say!(words, "rules-headline", title = title), blocks)
}

pub(super) fn way_to_play(words: &Words, rules: &Rules) -> Document {
    let mut blocks = how_to_play(words, rules, None);
    blocks.extend(legend(words, &rules.variant));
    blocks.push(Block::Prompt(say!(words, "rules-try-it", rules = rules)));
    Document::new(say!(words, "rules-headline", title = rules), blocks)
}

pub(super) fn piece(words: &Words, variant: &Variant, kind: Kind) -> Document {
    let mut blocks = Vec::from_iter(variant.piece(kind).map(|piece| Block::Text(words.piece(piece))));
    blocks.push(Block::Prompt(say!(words, "rules-piece-home", title = words.title(variant), variant = variant.name())));
    Document::new(say!(words, "rules-piece-headline", piece = words.piece_name(variant, kind)), blocks)
}

pub(super) fn variants(words: &Words, catalog: &Catalog) -> Document {
    let mut blocks = vec![Block::Text(say!(words, "variants-intro"))];
    blocks.extend(variants_tables(words, catalog).into_iter().chain([rules_words_table(words)]).map(Block::Table));
    Document::new(say!(words, "variants-headline"), blocks)
}
