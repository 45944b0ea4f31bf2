//! Format 1 stored sentences, which format 2 kept in six shapes. Each becomes `verbatim`, in the English of its day.

use serde_json::{Value, json};

use super::{record, rename};
use crate::model::Tries;
use crate::store::Reader;

fn verbatim(kind: &str, headline: &str, quote: &Value, paragraphs: Vec<String>) -> Value {
    json!({ "verbatim": { "kind": kind, "headline": headline, "quote": quote, "paragraphs": paragraphs } })
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn texts(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().map(|item| text(item).to_owned()).collect()
}

/// The sentences in a list of notes or of requests.
fn recorded_in(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().filter_map(|item| item["recorded"].as_str()).map(String::from).collect()
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

pub(super) fn convert_history(entry: &mut Value) {
    let (what, refused) = (&entry["what"], &entry["what"]["refused"]);
    if let Some(sentence) = what["recorded"].as_str() {
        entry["what"] = verbatim("moderator", sentence, &Value::Null, Vec::new());
    } else if let Some(cause) = refused["problem"]["recorded"]["cause"].as_str() {
        let sentence = format!("{}'s mail did nothing: {cause}", capitalised(text(&refused["side"])));
        entry["what"] = verbatim("problem", &sentence, &Value::Null, Vec::new());
    }
}

pub(super) fn convert_mail(old: &Reader, outgoing: &mut Value) {
    let Some(notice) = outgoing.get_mut("notice") else { return };
    rename(notice, "bundle", "desk");
    if let Some(converted) = of_seat(&notice["seat"]["notice"]) {
        notice["seat"]["notice"] = converted;
    } else if let Some(converted) = of_club(&notice["club"]) {
        *notice = converted;
    } else if let Some(finished @ Value::Object(_)) = notice.get_mut("finished")
        && finished["at"]["ending"].is_null()
    {
        // Nor did format 1 say where a finished game had ended.
        let head = record(old, "game", text(&finished["game"]));
        finished["at"] = json!({ "moves": head["moves"].as_u64().unwrap_or(0), "ending": head["progress"]["ending"] });
    }
}

fn of_seat(notice: &Value) -> Option<Value> {
    if let Some(news) = notice["news"].get("recorded") {
        return Some(verbatim(text(&news["kind"]), text(&news["headline"]), &Value::Null, Vec::new()));
    }
    let notes = recorded_in(&notice["receipt"]["notes"]);
    if notes.is_empty() {
        return of_problem(&notice["problem"], None);
    }
    let Tries(tries) = serde_json::from_value(notice["receipt"]["judged"].clone()).ok()?;
    let mut paragraphs = Vec::new();
    for judged in tries {
        paragraphs.push(format!("{judged} {}", if judged.accepted { "accepted" } else { "rejected" }));
    }
    paragraphs.extend(notes);
    Some(verbatim("receipt", "your tries were judged", &Value::Null, paragraphs))
}

fn of_problem(complaint: &Value, prompt: Option<&str>) -> Option<Value> {
    let problem = complaint["problem"].get("recorded")?;
    let mut paragraphs = vec![text(&problem["cause"]).to_owned()];
    let spellings = texts(&problem["spellings"]);
    if !spellings.is_empty() {
        paragraphs.push(format!("You may mean {}.", spellings.join(" or ")));
    }
    paragraphs.extend(prompt.map(String::from));
    Some(verbatim("problem", "that was not done", &complaint["quote"], paragraphs))
}

/// Returns the whole notice, since a list is no notice of the club's.
fn of_club(notice: &Value) -> Option<Value> {
    let asked = recorded_in(&notice["confirm"]);
    if !asked.is_empty() {
        let mut paragraphs = vec!["This was asked in your name:".to_owned()];
        paragraphs.extend(asked.iter().map(|request| format!("* {request}")));
        paragraphs.push("To carry it out, reply \"confirm\" within a week.".to_owned());
        paragraphs.push("If it was not you, ignore this mail and nothing will happen.".to_owned());
        return Some(json!({ "club": verbatim("confirm", "please confirm a request", &Value::Null, paragraphs) }));
    }
    let Some(info) = notice.get("recorded") else {
        let prompt = "Reply to this mail to try again, or reply \"help\" to see what you can send.";
        return Some(json!({ "club": of_problem(&notice["problem"], Some(prompt))? }));
    };
    // Those that held tables are made anew when they are sent.
    Some(match text(&info["kind"]) {
        list @ ("games" | "seeks" | "ratings") => json!({ "list": list }),
        "standings" => json!({ "list": { "standings": null } }),
        "rules" => json!({ "club": "variants" }),
        kind => {
            let paragraphs = texts(&info["paragraphs"]).iter().map(|paragraph| capitalised(paragraph)).collect();
            json!({ "club": verbatim(kind, text(&info["headline"]), &Value::Null, paragraphs) })
        }
    })
}
