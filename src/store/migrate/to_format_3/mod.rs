//! From format 2 to format 3. It changes JSON, so that it does not follow the model.

mod erasures;
mod moves;
mod naming;
mod players;
mod results;
mod sentences;
mod tournaments;

use serde_json::Value;

use crate::store::builder::Builder;
use crate::store::{FORMAT_RECORD, Reader, Result, Table};
use erasures::Forgotten;
use naming::Naming;
use results::Results;
use tournaments::Rounds;

/// The tables whose records may change.
const CHANGING: [&str; 12] = [
    "fixture",
    "game",
    "history",
    "journal",
    "outbox",
    "player",
    "private",
    "rating",
    "running",
    "token",
    "tournament",
    "trace",
];

pub(super) fn run(old: &Reader, new: &mut Builder) -> Result<()> {
    let offset = record(old, "time", "")["offset"].as_i64().unwrap_or(0);
    let (forgotten, rounds, results) = (Forgotten::read(old)?, Rounds::read(old)?, Results::read(old)?);
    let mut naming = Naming::default();
    for entry in old.everything() {
        let (full_key, json) = entry?;
        let (table, key) = full_key.split_once('/').unwrap_or_default();
        // Booked leave now wakes by the wall clock.
        if table == "wake" && key.contains("/leave/") {
            continue;
        }
        let parsed = if CHANGING.contains(&table) { serde_json::from_str(&json).ok() } else { None };
        // A record that cannot be read is carried over as it is, for `lagmail verify` to report.
        let Some(mut value @ Value::Object(_)) = parsed else {
            new.put_json(&full_key, &json)?;
            continue;
        };
        if ["outbox", "private", "token"].contains(&table) {
            moves::convert_record(old, &mut value);
        }
        naming.note(table, &mut value);
        forgotten.erase_from(table, key, &mut value);
        rounds.give_to(table, key, &mut value);
        results.convert(old, table, key, &mut value);
        players::rename_requests(&mut value);
        match table {
            "history" => sentences::convert_history(&mut value),
            "outbox" => sentences::convert_mail(old, &mut value),
            "player" => players::convert(&mut value, offset, new)?,
            _ => {}
        }
        new.put_json(&full_key, &value.to_string())?;
    }
    new.put(FORMAT_RECORD, "", &3)?;
    tournaments::add_setups(old, new)?;
    if old.json("site/")?.is_some() { naming.write(new) } else { Ok(()) }
}

/// Null if it is missing or cannot be read.
fn record(old: &Reader, table: &'static str, key: impl std::fmt::Display) -> Value {
    old.get(Table::new(table), key).unwrap_or_default().unwrap_or_default()
}

fn items<'a>(value: &'a mut Value, name: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten()
}

fn remove(value: &mut Value, name: &str) -> Option<Value> {
    value.as_object_mut()?.remove(name)
}

fn rename(value: &mut Value, old: &str, new: &str) {
    if let Some(field) = remove(value, old) {
        value[new] = field;
    }
}
