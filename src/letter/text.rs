//! A mail's text, in lines.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfkc_quick};

/// Stands where a picture was. Apple's clients write this character into the text themselves.
pub const PICTURE: char = '\u{fffc}';
/// Stands before the line break at the end of an HTML block. Unicode keeps this code for a program's own use.
pub(super) const BLOCK_END: char = '\u{fdd0}';

/// Normalised, with single spaces between words, and with quotes marked by `>` where the client has marked them at all.
#[derive(Clone, Debug)]
pub struct Text(String);

#[derive(Clone, Copy, Debug)]
pub struct Line<'t> {
    /// Empty for a blank line.
    pub text: &'t str,
    /// Its writer has ended it, so the next line is not its wrapped tail.
    pub is_ended: bool,
    /// How many spaces or tabs stood before it.
    pub indent: usize,
}

impl Line<'_> {
    pub const BLANK: Line<'static> = Line { text: "", is_ended: true, indent: 0 };
}

/// Undoes what keyboards and word processors do to text.
pub(super) fn normalise(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2028}' | '\u{2029}' | '\n' => Some('\n'),
        '“' | '”' | '„' => Some('"'),
        '、' => Some(','),
        _ if c.is_control() || c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Most text is in normal form already, and the quick check is far cheaper than normalising.
    if is_nfkc_quick(text.chars()) == IsNormalized::Yes {
        text.chars().filter_map(plain).collect()
    } else {
        text.nfkc().filter_map(plain).collect()
    }
}

/// Whether a reader would see no word in it.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || c == PICTURE || c == BLOCK_END)
}

fn push_line(text: &mut String, line: &str) {
    for (index, word) in line.split_whitespace().enumerate() {
        if index > 0 {
            text.push(' ');
        }
        text.push_str(word);
    }
    text.push('\n');
}

impl Text {
    pub(super) fn new(text: &str) -> Text {
        let mut tidy = String::with_capacity(text.len());
        for line in normalise(text).lines() {
            let (indent, words) = line.split_at(line.len() - line.trim_start().len());
            tidy.push_str(indent);
            push_line(&mut tidy, words);
        }
        Text(tidy)
    }

    /// Without pictures or indents, and with a blank line at each block's end.
    pub fn flattened(&self) -> Text {
        let mut flat = String::with_capacity(self.0.len());
        for line in self.0.replace(PICTURE, "").replace(BLOCK_END, "\n").lines() {
            push_line(&mut flat, line);
        }
        Text(flat)
    }

    pub(super) fn lines(&self) -> Vec<Line<'_>> {
        let mut lines: Vec<Line> = Vec::new();
        for line in self.0.lines() {
            let is_ended = line.ends_with(BLOCK_END);
            let indent = line.len() - line.trim_start().len();
            let text = if is_blank(line) { "" } else { line.trim_start().trim_end_matches([BLOCK_END, ' ']) };
            match lines.last_mut() {
                // The end of a block whose last line has ended already makes no blank line.
                Some(last) if is_ended && text.is_empty() => last.is_ended = true,
                _ => lines.push(Line { text, is_ended, indent }),
            }
        }
        lines
    }
}
