//! A table, for a mail or a moderator's terminal.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::words::{Words, say};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextTable {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl TextTable {
    pub fn new(title: impl Into<String>, columns: &[impl ToString]) -> TextTable {
        TextTable { title: title.into(), columns: columns.iter().map(ToString::to_string).collect(), rows: Vec::new() }
    }

    /// Adds a row, given as a JSON array.
    pub fn push(&mut self, row: Value) {
        self.rows.push(if let Value::Array(cells) = row { cells } else { vec![row] });
    }

    pub fn texts(&self) -> impl Iterator<Item = Vec<String>> {
        let text = |cell: &Value| match cell {
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            other => other.to_string(),
        };
        self.rows.iter().map(move |row| row.iter().map(text).collect())
    }

    /// The heads and the rows, in aligned columns that `gap` parts.
    pub fn aligned(&self, gap: &str) -> Vec<String> {
        // One long cell must not push all other rows off the screen.
        const WIDEST: usize = 42;
        let rows: Vec<Vec<String>> = std::iter::once(self.columns.clone()).chain(self.texts()).collect();
        let mut widths = vec![0; self.columns.len()];
        for row in &rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.width().clamp(*width, WIDEST);
            }
        }
        let mut lines = Vec::new();
        for row in rows {
            let pad = |(cell, width): (String, &usize)| cell.clone() + &" ".repeat(width.saturating_sub(cell.width()));
            let cells: Vec<String> = row.into_iter().zip(&widths).map(pad).collect();
            lines.push(cells.join(gap).trim_end().to_owned());
        }
        lines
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
