//! What mail, the site and the listings share: boards, the replay, tables and PGN. None of it knows who reads it.

mod board_link;
mod diagram;
pub mod dossier;
mod effects;
mod matches;
mod move_list;
pub mod pgn;
pub mod picture;
mod ranking;
pub mod replay;
mod table;
mod variants;

use std::borrow::Cow;

use maud::{Markup, html};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::model::Address;

pub use board_link::{BOARD_PAGE, BoardLink, HINTS_LISTED};
pub use diagram::{Diagram, squares_of};
pub use effects::describe;
pub use matches::in_halves;
pub use picture::svg;
pub use ranking::{Column, Ranking, RankingCell, score_sign};
pub use table::{TextTable, cell_text};
pub use variants::{RULES_WORDS, rules_words_table, variants_table, variants_tables};

/// Fits a page to a phone's width and to its light or dark theme.
pub fn meta() -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width,initial-scale=1";
        meta name="color-scheme" content="light dark";
    }
}

/// Keeps any text to one line, so that it cannot start a header or pass for a line of ours.
pub fn one_line(text: &str) -> Cow<'_, str> {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    if text.contains(breaks) { text.replace(breaks, " ").into() } else { text.into() }
}

/// A link that begins a mail.
pub fn mailto(to: &Address, subject: &str, body: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'@').remove(b'.').remove(b'-').remove(b'_');
    let body = body.replace('\n', "\r\n");
    let [to, subject, body] = [to.as_str(), subject, &body].map(|text| utf8_percent_encode(text, ESCAPED));
    format!("mailto:{to}?subject={subject}&body={body}")
}
