//! From format 2, where plans and questions held their moves as text, to format 3. Booked leave went by club time.
//!
//! It changes JSON, so that it does not follow the model. What has its new shape already is left as it is.

mod erasures;

use std::collections::BTreeSet;

use jiff::Timestamp;
use lagmail_rules::internal::{self, Letters};
use serde_json::{Value, json};

use crate::store::builder::Builder;
use crate::store::{Reader, Result, Table};
use erasures::Forgotten;

/// The letters of the languages that format 2 had built in.
const LETTERS: [(&str, &str); 4] =
    [("de", "K D T L S"), ("es", "R D T A C"), ("fr", "R D T F C"), ("ru", "Кр Ф Л С К")];

pub(super) fn run(old: &Reader, new: &mut Builder) -> Result<()> {
    let offset = old.get(Table::<Value>::new("time"), "").unwrap_or_default().and_then(|time| time["offset"].as_i64());
    let mut naming = Naming::default();
    let forgotten = Forgotten::read(old)?;
    for record in old.everything() {
        let (key, json) = record?;
        let (table, short_key) = key.split_once('/').unwrap_or_default();
        if table == "wake" && key.contains("/leave/") {
            continue;
        }
        // A record that cannot be read is carried over as it is, for `lagmail verify` to report.
        let changes = ["history", "journal", "outbox", "player", "private", "token", "trace"].contains(&table);
        let Some(mut value) = changes.then(|| serde_json::from_str::<Value>(&json).ok()).flatten() else {
            new.put_json(&key, &json)?;
            continue;
        };
        let owner = match value.get("player") {
            Some(id) if json.contains("\"tries\"") || json.contains("\"preview\"") => {
                old.get(Table::<Value>::new("player"), id).unwrap_or_default()
            }
            _ => None,
        };
        convert(&mut value, &owner.and_then(|player| letters_of(&player)).unwrap_or_default());
        forgotten.erase_from(table, short_key, &mut value);
        naming.note(table, &mut value);
        if table == "player" {
            book_by_wall_clock(&mut value, offset.unwrap_or(0), new)?;
        }
        new.put_json(&key, &value.to_string())?;
    }
    let has_site = old.json("site/")?.is_some();
    if has_site && old.count(Table::<Value>::new("told"))? == 0 { naming.write(new) } else { Ok(()) }
}

/// Format 2 named every member on the site who was not waiting for the news of it, even one who had had no mail.
#[derive(Default)]
struct Naming {
    named: BTreeSet<u64>,
    waiting: BTreeSet<u64>,
    written_to: BTreeSet<u64>,
}

impl Naming {
    fn note(&mut self, table: &str, record: &mut Value) {
        if table == "token" {
            self.written_to.extend(record["player"].as_u64());
        } else if table == "player" && record["established"] == true && record["is_private"] != true {
            let awaits_site = record.as_object_mut().and_then(|fields| fields.remove("awaits_site")).is_some();
            if !awaits_site {
                self.named.extend(record["id"].as_u64());
            } else if record["banned"] != true {
                self.waiting.extend(record["id"].as_u64());
            }
        }
    }

    fn write(self, new: &mut Builder) -> Result<()> {
        for id in self.named.intersection(&self.written_to) {
            new.put(Table::new("told"), id, &"done")?;
        }
        for id in self.waiting {
            new.put(Table::new("told"), id, &"under_way")?;
        }
        Ok(())
    }
}

/// `offset` is wall time less club time.
fn book_by_wall_clock(player: &mut Value, offset: i64, new: &mut Builder) -> Result<()> {
    let id = player["id"].clone();
    for booked in items(player, "booked_leave") {
        let from = booked["from"].as_i64().and_then(|club_time| Timestamp::from_second(club_time + offset).ok());
        if let Some(from) = from {
            booked["from"] = json!(from);
            let key = format!("wall-wake/{:012}/leave/{id}", from.as_second());
            new.put_json(&key, &json!({ "leave": id }).to_string())?;
        }
    }
    Ok(())
}

fn letters_of(record: &Value) -> Option<Letters> {
    if let Some(letters) = record.get("letters") {
        return serde_json::from_value(letters.clone()).ok();
    }
    let language = record.get("language").or(record.get("clients_language"))?;
    Letters::parse(LETTERS.iter().find(|(code, _)| language == code)?.1)
}

/// The shapes that change stand at many depths, each under a name of its own.
fn convert(value: &mut Value, letters: &Letters) {
    if let Value::Array(items) = value {
        items.iter_mut().for_each(|item| convert(item, letters));
    }
    let Value::Object(fields) = value else { return };
    for (name, field) in fields {
        match (name.as_str(), &mut *field) {
            ("booked_leave", Value::Object(_)) => *field = json!([field]),
            ("news", Value::String(news)) if news == "message_passed_on" => *field = json!({ "message_passed_on": "" }),
            ("done", Value::String(done)) if done == "passed_to_moderator" => {
                *field = json!([{ "passed_to_moderator": null }])
            }
            ("done", Value::String(done)) if done == "leave_cancelled" => *field = json!([{ "leave_cancelled": [] }]),
            ("done", Value::String(_) | Value::Object(_)) => *field = json!([field]),
            ("preview", Value::Array(_)) => {
                *field = json!({ "tries": field });
                question(field, letters);
            }
            ("question", Value::Object(_)) => question(field, letters),
            ("plan", Value::Array(lines)) => lines.iter_mut().for_each(|line| plan_line(line, &Letters::default())),
            _ => convert(field, letters),
        }
    }
}

fn items<'a>(value: &'a mut Value, name: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    value.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Its first list is as lagmail spells it, and all else as the player typed it.
fn question(question: &mut Value, letters: &Letters) {
    for (index, list) in items(question, "tries").enumerate() {
        parse_list(list, &if index == 0 { Letters::default() } else { letters.clone() });
    }
    if let Some(Value::Array(commands)) = question.get_mut("commands") {
        commands.retain(|command| command != "preview");
        for line in commands.iter_mut().flat_map(|command| items(command, "plan")) {
            plan_line(line, letters);
        }
    }
}

fn plan_line(line: &mut Value, letters: &Letters) {
    let letters = letters_of(line).unwrap_or_else(|| letters.clone());
    let Value::Object(fields) = line else { return };
    fields.remove("letters");
    if let Some(Value::Array(condition)) = fields.get_mut("condition") {
        for step in condition.iter_mut().filter(|step| step.is_string()) {
            parse_move(step, &letters);
            *step = json!({ "step": step });
        }
        // No condition stood for any turn.
        if condition.is_empty() {
            condition.push(json!({}));
        }
    }
    items(line, "tries").for_each(|list| parse_list(list, &letters));
}

fn parse_list(list: &mut Value, letters: &Letters) {
    list.as_array_mut().into_iter().flatten().for_each(|word| parse_move(word, letters));
}

fn parse_move(word: &mut Value, letters: &Letters) {
    if let Some(mut written) = word.as_str().and_then(internal::spelt) {
        letters.read(&mut written);
        *word = json!(written);
    }
}
