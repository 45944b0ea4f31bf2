//! A table, for a mail or a moderator's terminal.

use lagmail_rules::Catalog;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub title: String,
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    pub fn new(title: impl Into<String>, columns: &[&str]) -> Table {
        Table { title: title.into(), columns: columns.iter().map(ToString::to_string).collect(), rows: Vec::new() }
    }

    pub fn of_variants(catalog: &Catalog) -> Table {
        let mut table = Table::new("Variants", &["Name", "Game", "Board"]);
        for variant in catalog.variant_names().filter_map(|name| catalog.variant(name)) {
            let by = variant.inventor().map(|inventor| format!(", by {inventor}")).unwrap_or_default();
            let size = format!("{}x{}", variant.start().files(), variant.start().ranks());
            table.push(json!([variant.name(), format!("{}{by}", variant.title()), size]));
        }
        let armies = catalog.army_names().collect::<Vec<_>>().join(", ");
        table.push(json!(["ARMY-vs-ARMY", format!("Different Armies, by Ralph Betza: any two of {armies}"), "8x8"]));
        table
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
