//! A table, for a mail or a moderator's terminal.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    pub fn new(title: impl Into<String>, columns: &[impl ToString]) -> Table {
        Table { title: title.into(), columns: columns.iter().map(ToString::to_string).collect(), rows: Vec::new() }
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
        let width =
            |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
        let widths: Vec<usize> = (0..self.columns.len()).map(|column| width(column).unwrap_or(0).min(WIDEST)).collect();
        let line = |row: &Vec<String>| {
            let cells: Vec<String> = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
            cells.join(gap).trim_end().to_owned()
        };
        rows.iter().map(line).collect()
    }
}
