//! Tables for people, or as JSON for programs.

use std::io::Write;

use anyhow::Result;
use serde_json::{Map, Value};

use crate::model::Table;

/// The JSON is an object with a list of rows under each table's title.
pub(super) fn print(tables: &[Table], json: bool, out: &mut dyn Write) -> Result<()> {
    if json {
        let rows = |table: &Table| {
            let keys = || table.columns.iter().map(|column| column.to_lowercase());
            table.rows.iter().map(|row| Value::Object(keys().zip(row.iter().cloned()).collect())).collect()
        };
        let report: Map<String, Value> = tables.iter().map(|table| (table.title.to_lowercase(), rows(table))).collect();
        return Ok(writeln!(out, "{:#}", Value::Object(report))?);
    }
    let text = |table: &Table| match table.aligned("  ").split_first() {
        Some((_, [only])) if table.columns.len() == 1 => only.clone(),
        Some((heads, rows @ [_, ..])) => format!("{}\n{}", heads.to_uppercase(), rows.join("\n")),
        _ => format!("{}: none", table.title),
    };
    Ok(writeln!(out, "{}", tables.iter().map(text).collect::<Vec<_>>().join("\n\n"))?)
}
