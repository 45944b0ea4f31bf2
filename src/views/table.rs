//! Filling a table, and laying it out as text.

use std::borrow::Cow;

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

pub use crate::model::TextTable;
use crate::words::{Words, say};

impl TextTable {
    pub fn new(title: impl Into<String>, columns: &[impl ToString]) -> TextTable {
        TextTable { title: title.into(), columns: columns.iter().map(ToString::to_string).collect(), rows: Vec::new() }
    }

    /// Adds a row, given as a JSON array.
    pub fn push(&mut self, row: Value) {
        self.rows.push(if let Value::Array(cells) = row { cells } else { vec![row] });
    }

    /// The heads and the rows, in aligned columns that `gap` parts.
    pub fn aligned(&self, gap: &str) -> Vec<String> {
        // One long cell must not push all other rows off the screen.
        const WIDEST: usize = 42;
        let heads: Vec<Value> = self.columns.iter().map(|head| head.as_str().into()).collect();
        let rows = || std::iter::once(&heads).chain(&self.rows);
        let mut widths = vec![0; heads.len()];
        for row in rows() {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell_text(cell).width().clamp(*width, WIDEST);
            }
        }
        let line_width = widths.iter().map(|width| width + gap.len()).sum();
        let mut lines = Vec::new();
        for row in rows() {
            let mut line = String::with_capacity(line_width);
            for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
                if column > 0 {
                    line.push_str(gap);
                }
                let text = cell_text(cell);
                line.push_str(&text);
                line.extend(std::iter::repeat_n(' ', width.saturating_sub(text.width())));
            }
            line.truncate(line.trim_end().len());
            lines.push(line);
        }
        lines
    }
}

/// A cell as people read it. Programs get the value itself.
pub fn cell_text(cell: &Value) -> Cow<'_, str> {
    match cell {
        Value::String(text) => text.into(),
        Value::Null => "".into(),
        other => other.to_string().into(),
    }
}

impl Words {
    /// A table whose columns are named by their messages.
    pub fn table(&self, title: String, columns: &[&str]) -> TextTable {
        TextTable::new(title, &columns.iter().map(|id| say!(self, id)).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn columns_line_up_whatever_the_script() {
        let mut table = super::TextTable::new("", &["name", "n"]);
        table.push(serde_json::json!(["象棋", 1]));
        table.push(serde_json::json!(["e\u{301}te\u{301}", 2]));
        assert_eq!(table.aligned("|"), ["name|n", "象棋|1", "e\u{301}te\u{301} |2"]);
    }
}
