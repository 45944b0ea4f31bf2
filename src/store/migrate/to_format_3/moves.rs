//! Plans and questions held their moves as text, and a mail answered one request.

use lagmail_rules::{Letters, Written};
use serde_json::{Value, json};

use super::{items, record};
use crate::store::Reader;

/// The letters of the languages that format 2 had built in.
const LETTERS: [(&str, &str); 4] =
    [("de", "K D T L S"), ("es", "R D T A C"), ("fr", "R D T F C"), ("ru", "Кр Ф Л С К")];

pub(super) fn convert_record(old: &Reader, value: &mut Value) {
    let letters = value.get("player").and_then(|owner| letters_of(&record(old, "player", owner)));
    convert(value, &letters.unwrap_or_default());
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
    if let Some(mut written) = word.as_str().and_then(Written::spelt) {
        letters.read(&mut written);
        *word = json!(written);
    }
}
