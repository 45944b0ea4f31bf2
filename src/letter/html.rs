//! HTML to plain text: blocks end lines, a quote becomes a `>` line, and what a reader would not see is dropped.
//!
//! This follows html5ever's tokens instead of building a tree, which keeps time and memory linear.

use std::cell::RefCell;

use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};

use super::text::{BLOCK_END, PICTURE, is_blank};
use crate::model::{Bound, Problem};

const BLOCKS: &[&str] = &[
    "address",
    "article",
    "blockquote",
    "center",
    "dd",
    "div",
    "dl",
    "dt",
    "footer",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "header",
    "hr",
    "li",
    "ol",
    "p",
    "pre",
    "section",
    "table",
    "tr",
    "ul",
];
const VOID: &[&str] = &["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"];
/// Elements whose end tag may be left out.
const SELF_ENDING: &[&str] = &["p", "li", "dd", "dt", "td", "th", "tr"];

/// html5ever compares each attribute with all before it, so a huge tag is slow. This still allows an inline picture.
const MOST_WORDS_IN_TAG: usize = 40_000;

#[derive(Clone, Copy)]
pub(super) struct Options {
    pub most_depth: usize,
    /// Some clients put the cursor inside the signature.
    pub keeps_signature: bool,
}

pub(super) fn to_text(markup: &str, Options { most_depth, keeps_signature }: Options) -> Result<String, Problem> {
    let writer = TextWriter { keeps_signature, ..TextWriter::default() };
    let tokenizer = Tokenizer::new(TextSink(RefCell::new(writer)), Default::default());
    let input = BufferQueue::default();
    for piece in markup.split_inclusive([' ', '\t', '\n', '\r', '\x0c', '/', '"', '\'']) {
        input.push_back(piece.into());
        // The sink never asks for a pause, so one call takes all that is queued.
        let _ = tokenizer.feed(&input);
        let mut writer = tokenizer.sink.0.borrow_mut();
        writer.words_in_tag += 1;
        if writer.words_in_tag > MOST_WORDS_IN_TAG {
            return Err(Problem::OverLimit(MOST_WORDS_IN_TAG, Bound::WordsInTag));
        }
    }
    tokenizer.end();
    let writer = tokenizer.sink.0.into_inner();
    if writer.deepest > most_depth { Err(Problem::OverLimit(most_depth, Bound::HtmlLevels)) } else { Ok(writer.text) }
}

struct TextSink(RefCell<TextWriter>);

impl TokenSink for TextSink {
    type Handle = ();

    fn process_token(&self, token: Token, _line: u64) -> TokenSinkResult<()> {
        if !matches!(token, Token::ParseError(_)) {
            self.0.borrow_mut().words_in_tag = 0;
        }
        match token {
            Token::CharacterTokens(text) => self.0.borrow_mut().characters(&text),
            Token::TagToken(tag) => {
                self.0.borrow_mut().tag(&tag);
                if tag.kind == TagKind::StartTag
                    && !tag.self_closing
                    && matches!(&*tag.name, "style" | "script" | "title")
                {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
            }
            _ => {}
        }
        TokenSinkResult::Continue
    }
}

#[derive(Default)]
struct TextWriter {
    text: String,
    /// The element that is being dropped, and how many of its name are open.
    dropping: Option<(String, usize)>,
    /// The depth at which line breaks in the source began to count.
    preformatted: Option<usize>,
    keeps_signature: bool,
    cell_start: usize,
    words_in_tag: usize,
    depth: usize,
    deepest: usize,
}

impl TextWriter {
    fn characters(&mut self, text: &str) {
        if self.dropping.is_some() {
            return;
        }
        let keeps_breaks = self.preformatted.is_some();
        // A browser shows no indent of the markup itself.
        let starts_line = !keeps_breaks && (self.text.is_empty() || self.text.ends_with('\n'));
        let text = if starts_line { text.trim_ascii_start() } else { text };
        for c in text.chars() {
            let is_kept = !c.is_ascii_whitespace() || (keeps_breaks && c == '\n');
            self.text.push(if is_kept { c } else { ' ' });
        }
    }

    fn end_block(&mut self, leaves_room: bool) {
        let line = self.text.rsplit('\n').next().unwrap_or_default();
        let is_blank_line = is_blank(line) && line.contains('\u{a0}');
        self.text.extend([BLOCK_END, '\n']);
        if leaves_room || is_blank_line {
            self.text.push('\n');
        }
    }

    /// A row of several cells gets a bar in front, as in our own text tables, so that it is never read as moves.
    fn begin_cell(&mut self) {
        let previous = self.text.get(self.cell_start..).unwrap_or_default();
        if !is_blank(previous) && !previous.contains('\n') {
            self.text.insert_str(self.cell_start, "| ");
            self.text.push(' ');
        }
        self.cell_start = self.text.len();
    }

    fn tag(&mut self, tag: &Tag) {
        let (name, opens) = (&*tag.name, tag.kind == TagKind::StartTag);
        let has_content = !VOID.contains(&name) && !tag.self_closing;
        if let Some((dropped, open)) = &mut self.dropping {
            if dropped == name && has_content {
                *open = if opens && !SELF_ENDING.contains(&name) { *open + 1 } else { *open - 1 };
            }
            if *open > 0 {
                return;
            }
            self.dropping = None;
            if !opens {
                return;
            }
        }
        let attribute = |wanted: &str| {
            let found = tag.attrs.iter().find(|attribute| &*attribute.name.local == wanted);
            found.map(|attribute| attribute.value.to_ascii_lowercase().replace(' ', "")).unwrap_or_default()
        };
        let (style, marks) = (attribute("style"), ["class", "id", "data-smartmail"].map(attribute).join(" "));
        if name == "br" {
            self.text.push('\n');
        } else if BLOCKS.contains(&name) {
            // Word makes a paragraph of each line, with no room between them.
            self.end_block(opens && name == "p" && !marks.contains("mso"));
        } else if opens && matches!(name, "td" | "th") {
            self.begin_cell();
        } else if opens && name == "img" {
            self.text.push(PICTURE);
        }
        if marks.contains("divrplyfwdmsg") {
            // Outlook's header block: all that follows is the old mail.
            self.text.push_str("\n--\n");
        }
        let is_quote = name == "blockquote" || marks.contains("yahoo_quoted");
        let is_unseen = matches!(name, "s" | "strike" | "del" | "style" | "script" | "title" | "xml")
            || (marks.contains("signature") && !self.keeps_signature)
            || style.contains("line-through")
            || style.contains("display:none");
        if opens && has_content && (is_quote || is_unseen) {
            if is_quote {
                self.text.push_str(">\n");
            }
            self.dropping = Some((name.to_owned(), 1));
        } else if has_content && !SELF_ENDING.contains(&name) {
            self.depth = if opens { self.depth + 1 } else { self.depth.saturating_sub(1) };
            self.deepest = self.deepest.max(self.depth);
            if self.preformatted.is_some_and(|since| since > self.depth) {
                self.preformatted = None;
            }
            if opens && (name == "pre" || style.contains("white-space:pre")) {
                self.preformatted.get_or_insert(self.depth);
            }
        }
    }
}
