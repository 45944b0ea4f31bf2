//! Tables for people, or as JSON for programs.

use std::io::Write;

use anyhow::{Result, bail};
use serde_json::{Map, Value, json};

use crate::daemon::control::Obeyed;
use crate::report::Report;
use crate::views::{TextTable, describe};

/// The config is named, since an order to the wrong club would otherwise look like a success.
pub(super) fn print_effect(Obeyed { effect, config }: Obeyed, json: bool, out: &mut dyn Write) -> Result<()> {
    if json {
        return print(result_table(&describe(&effect), &config).into(), json, out);
    }
    Ok(writeln!(out, "{} (config: {config})", describe(&effect))?)
}

pub(super) fn result_table(done: &str, config: &str) -> TextTable {
    let mut table = TextTable::new("result", &["done", "config"]);
    table.push(json!([done, config]));
    table
}

/// A report that fails may have tables too, which come first.
pub(super) fn print(report: Report, json: bool, out: &mut dyn Write) -> Result<()> {
    if !report.tables.is_empty() {
        print_tables(&report.tables, json, out)?;
    }
    if let Some(failure) = report.failure {
        bail!(failure);
    }
    Ok(())
}

/// The JSON is an object with a list of rows under each table's title.
fn print_tables(tables: &[TextTable], json: bool, out: &mut dyn Write) -> Result<()> {
    if json {
        let rows = |table: &TextTable| {
            let keys = || table.columns.iter().map(|column| column.to_lowercase());
            table.rows.iter().map(|row| Value::Object(keys().zip(row.iter().cloned()).collect())).collect()
        };
        let report: Map<String, Value> = tables.iter().map(|table| (table.title.to_lowercase(), rows(table))).collect();
        return Ok(writeln!(out, "{:#}", Value::Object(report))?);
    }
    Ok(writeln!(out, "{}", tables.iter().map(text).collect::<Vec<_>>().join("\n\n"))?)
}

fn text(table: &TextTable) -> String {
    match table.aligned("  ").split_first() {
        Some((_, [only])) if table.columns.len() == 1 => only.clone(),
        Some((heads, rows @ [_, ..])) => format!("{}\n{}", heads.to_uppercase(), rows.join("\n")),
        _ => format!("{}: none", table.title),
    }
}
