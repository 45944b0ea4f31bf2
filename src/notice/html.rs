//! The HTML part. Styles are inline, as many clients drop the rest, and set no colour that a dark theme would fight.

use maud::{DOCTYPE, Markup, html};
use serde_json::Value;

use super::document::{Block, Button, Document};
use super::text;
use crate::model::{Address, OPENING};
use crate::views::{Diagram, TextTable, cell_text, mailto, meta, one_line, picture};
use crate::words::{Words, say};

const BODY: &str = "max-width:640px;margin:0 auto;padding:12px 8px;font:16px/1.45 -apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;overflow-wrap:break-word";
const PARAGRAPH: &str = "margin:0 0 12px";
const SMALL: &str = "margin:0 0 12px;font-size:13px;opacity:.75";
const HEADING: &str = "margin:20px 0 6px;font-size:16px";
const BUTTON: &str = "display:inline-block;margin:0 6px 6px 0;padding:11px 16px;border-radius:6px;background:#1f5c9e;color:#fff;text-decoration:none";
const ROW: &str = "border-bottom:1px solid rgba(128,128,128,.3)";

/// Gmail clips a mail at 102 kB of HTML. A mail has at most two tables of moves, and this is the room for each.
const MOVES_BYTES: usize = 25_000;
/// What a row's tags take.
const ROW_BYTES: usize = 110;

/// What a mail's HTML needs to know of the mail around it.
pub(super) struct Envelope<'a> {
    pub footer: &'a str,
    /// Where a reply goes, and its subject, which has the token.
    pub reply_to: &'a Address,
    pub reply_subject: String,
}

/// `picture_ids` has the Content-ID of each board's picture.
pub(super) fn render(words: &Words, document: &Document, envelope: &Envelope, picture_ids: &[String]) -> String {
    let mut picture_ids = picture_ids.iter();
    let page = html! {
        (DOCTYPE)
        html lang=(words.language()) {
            head { (meta()) }
            body {
                div style=(BODY) {
                    h1 style="margin:0 0 14px;font-size:19px;line-height:1.3" {
                        span style="font-weight:400;opacity:.65" { (OPENING) } " " (document.headline)
                    }
                    @for part in &document.blocks { (block(words, part, envelope, &mut picture_ids)) "\n" }
                    p style={ (SMALL) ";margin-top:20px" } { (envelope.footer) }
                }
            }
        }
    };
    let page = page.into_string();
    let mut text = String::with_capacity(page.len() + 1);
    for line in page.lines() {
        text.push_str(&one_line(line));
        text.push('\n');
    }
    text
}

fn block(words: &Words, block: &Block, envelope: &Envelope, picture_ids: &mut std::slice::Iter<String>) -> Markup {
    html! {
        @match block {
            Block::Heading(text) => h2 style=(HEADING) { (text) },
            Block::Section(text) => h2 style="margin:22px 0 8px;padding-top:14px;font-size:17px;border-top:2px solid #8886" { (text) },
            Block::Text(text) => p style=(PARAGRAPH) { (text) },
            Block::Prompt(text) => p style={ (PARAGRAPH) ";padding:8px 12px;border-radius:6px;background:rgba(70,130,200,.16)" } { (text) },
            Block::Small(text) => p style=(SMALL) { (text) },
            Block::Link { text, url } => p style=(PARAGRAPH) { (text) " " a href=(url) { (url) } },
            Block::LinkButton { text, url } => p style="margin:0 0 6px" { a href=(url) style=(BUTTON) { (text) } },
            Block::Buttons(buttons) => p style="margin:0 0 6px" {
                @for Button { text, reply } in buttons {
                    a href=(mailto(envelope.reply_to, &envelope.reply_subject, reply)) style=(BUTTON) { (text) } " "
                }
            },
            Block::Index(games) => div style=(PARAGRAPH) {
                @for (name, news) in games { div style={ "padding:4px 0;font-size:14px;" (ROW) } { b { (name) } ": " (news) } }
            },
            Block::ManyVerdicts(verdicts) => (many_verdicts(verdicts)),
            Block::Quote(words) => blockquote style={ (PARAGRAPH) ";padding:2px 12px;border-left:3px solid #999" } {
                @for (index, line) in words.split('\n').enumerate() { @if index > 0 { br; } (line) }
            },
            Block::Verdicts(verdicts) => div style={ (PARAGRAPH) ";font-family:Menlo,Consolas,monospace" } {
                @for (line, accepted) in verdicts {
                    @let look = if *accepted { "#3a9a5c;font-weight:700" } else { "#c8553d" };
                    div style={ "margin:2px 0;padding-left:10px;border-left:4px solid " (look) } { (line) }
                }
            },
            Block::List(items) => ul style={ (PARAGRAPH) ";padding-left:20px" } { @for item in items { li { (item) } } },
            Block::Board(diagram) => (board(words, diagram, picture_ids.next().map_or("", String::as_str))),
            Block::Table(rows) => (table(words, rows, &rows.rows)),
            Block::Moves(rows) => (latest_moves(words, rows)),
        }
    }
}

/// In small columns, from which the accepted tries stand out.
fn many_verdicts(verdicts: &[(String, bool)]) -> Markup {
    html! {
        div style={ (PARAGRAPH) ";font:13px/1.5 Menlo,Consolas,monospace;column-width:150px" } {
            @for (line, accepted) in verdicts {
                @let look = accepted.then_some("padding-left:6px;border-left:4px solid #3a9a5c;font-weight:700");
                div style=[look] { (line) }
            }
        }
    }
}

fn board(words: &Words, diagram: &Diagram, picture_id: &str) -> Markup {
    // Shown smaller than it is drawn, which keeps it sharp on a phone.
    let width = (picture::size(&diagram.board).0 * 5 / 6).min(640);
    let keys = [
        (
            &diagram.released,
            picture::RELEASED_KEY,
            if diagram.fog.is_empty() { "board-key-released" } else { "board-key-lost" },
        ),
        (&diagram.own, picture::OWN_KEY, "board-key-own"),
        (&diagram.endangered, picture::DANGER_KEY, "board-key-endangered"),
        (&diagram.fog, picture::FOG_KEY, "board-key-fog"),
    ];
    let mut description = vec![words.board_hiding(&diagram.board, diagram.side, diagram.hidden_hand)];
    description.extend(words.last_seen(&diagram.last_seen));
    html! {
        img src={ "cid:" (picture_id) } alt=(description.join(" ")) width=(width)
            style={ "display:block;width:100%;max-width:" (width) "px;height:auto;margin:0 0 6px;border-radius:4px" };
        // A client that shows HTML without pictures follows no styles either, so it alone shows this.
        pre style="display:none;mso-hide:all" { (text::squares(words, diagram).join("\n")) }
        p style=(SMALL) {
            @for (_, rgb, meaning) in keys.iter().filter(|key| !key.0.is_empty()) {
                span style="white-space:nowrap" { span style={ "color:" (picture::colour(*rgb)) } { "■" } " " (say!(words, meaning)) } "\u{2003} "
            }
            @if keys.iter().any(|key| !key.0.is_empty()) { br; }
            (diagram.caption)
            @if !diagram.last_seen.is_empty() { " " (say!(words, "board-key-last-seen")) }
            @for sentence in words.about(&diagram.variant).holdings(&diagram.board, diagram.hidden_hand) { br; (sentence) }
        }
    }
}

fn latest_moves(words: &Words, moves: &TextTable) -> Markup {
    let (mut left_out, mut bytes) = (moves.rows.len(), 0);
    for row in moves.rows.iter().rev() {
        bytes += ROW_BYTES + row.iter().map(|cell| cell_text(cell).len()).sum::<usize>();
        if bytes > MOVES_BYTES {
            break;
        }
        left_out -= 1;
    }
    html! {
        (table(words, moves, &moves.rows[left_out..]))
        @if left_out > 0 { p style=(SMALL) { (say!(words, "moves-left-out", count = left_out)) } }
    }
}

fn table(words: &Words, table: &TextTable, rows: &[Vec<Value>]) -> Markup {
    html! {
        h2 style=(HEADING) { (table.title) }
        @if table.rows.is_empty() {
            p style=(PARAGRAPH) { (say!(words, "table-empty")) }
        } @else {
            div style="overflow-x:auto" { table cellpadding="5" style={ (PARAGRAPH) ";border-collapse:collapse;font-size:14px" } {
                tr style=(ROW) { @for column in &table.columns { th align="left" { (column) } } }
                @for row in rows { tr valign="top" style=(ROW) { @for cell in row { td { (cell_text(cell)) } } } "\n" }
            } }
        }
    }
}
