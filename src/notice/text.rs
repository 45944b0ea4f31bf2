//! The text part. Paragraphs are not wrapped, since a wrap could leave a move or a command alone on a line.

use lagmail_rules::{Letters, Piece, Side};

use super::document::{Block, Document};
use crate::model::OPENING;
use crate::views::{Diagram, one_line};
use crate::words::{Words, say};

pub(super) fn render(words: &Words, document: &Document, footer: &str) -> String {
    let mut text = format!("{OPENING} {}.\n\n", one_line(&document.headline));
    for block in document.blocks.iter().filter(|block| !matches!(block, Block::Buttons(_))) {
        for line in lines(words, block) {
            text.push_str(&one_line(&line));
            text.push('\n');
        }
        text.push('\n');
    }
    text + "-- \n" + &one_line(footer) + "\n"
}

fn lines(words: &Words, block: &Block) -> Vec<String> {
    match block {
        Block::Heading(text) | Block::Section(text) => vec![format!("== {text} ==")],
        Block::Text(text) | Block::Prompt(text) | Block::Small(text) => vec![text.clone()],
        Block::Link { text, url } => vec![format!("{text} {url}")],
        Block::LinkButton { text, url } => vec![format!("{text}: {url}")],
        Block::Buttons(_) => Vec::new(),
        Block::Index(games) => games.iter().map(|(name, news)| format!("* {name}: {news}")).collect(),
        Block::Quote(words) => words.split('\n').map(|line| format!("> {line}")).collect(),
        Block::Verdicts(verdicts) | Block::ManyVerdicts(verdicts) => {
            verdicts.iter().map(|(line, _)| line.clone()).collect()
        }
        Block::List(items) => items.iter().map(|item| format!("* {item}")).collect(),
        Block::Board(diagram) => board(words, diagram),
        Block::Table(table) | Block::Moves(table) if table.rows.is_empty() => {
            vec![format!("== {} ==", table.title), say!(words, "table-empty")]
        }
        Block::Table(table) | Block::Moves(table) => {
            let mut lines = vec![format!("== {} ==", table.title)];
            for mut row in table.aligned(" | ") {
                row.insert_str(0, "| ");
                lines.push(row);
            }
            lines
        }
    }
}

fn board(words: &Words, diagram: &Diagram) -> Vec<String> {
    let mut lines = squares(words, diagram);
    lines.extend([String::new(), format!("{} {}", diagram.caption, say!(words, "board-capitals"))]);
    lines.extend((!diagram.fog.is_empty()).then(|| say!(words, "board-fog-sign")));
    lines.extend(words.last_seen(&diagram.last_seen));
    lines.extend(words.about(&diagram.variant).holdings(&diagram.board, diagram.hidden_hand));
    lines
}

pub(super) fn squares(words: &Words, diagram: &Diagram) -> Vec<String> {
    let own_letters = words.letters.in_variant(&diagram.variant);
    let letters = if own_letters.suit_a_board() { own_letters } else { Letters::default() };
    let letter = |piece: Piece| {
        let capital = letters.of(piece.kind.letter());
        if piece.side == Side::White { capital } else { capital.to_lowercase() }
    };
    let sign = |square| match diagram.board.get(square) {
        Some(piece) => letter(piece),
        None if diagram.fog.contains(&square) => "*".to_owned(),
        None => ".".to_owned(),
    };
    let rows = diagram.board.rows(diagram.side);
    let files: String = rows[0].iter().map(|square| format!(" {}", square.file_letter())).collect();
    let width = diagram.board.ranks().to_string().len();
    let edge = format!("{:width$} +{}-+", "", "-".repeat(files.len()));
    let mut lines = vec![edge.clone()];
    for row in &rows {
        let pieces: String = row.iter().map(|&square| format!(" {}", sign(square))).collect();
        lines.push(format!("{:width$} |{pieces} |", row[0].rank() + 1));
    }
    lines.extend([edge, format!("{:width$}  {files}", "")]);
    lines
}
