//! A forfeit that neither player had claimed becomes a result of its own, and ratings learn the time of their last game.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{record, remove};
use crate::store::{Reader, Result, Table};

#[derive(Default)]
pub(super) struct Results {
    /// The games that a table counted as 0-0, and the game itself as won.
    unclaimed: HashSet<String>,
    /// By tournament and player: their games that were played, less those that were not.
    played_surplus: HashMap<(String, u64), i64>,
    /// By `pool/player`.
    last_rated: HashMap<String, Timestamp>,
}

fn double_forfeit() -> Value {
    json!({ "winner": null, "reason": "double_forfeit" })
}

fn was_played(ending: &Value) -> bool {
    ending["reason"].as_str().is_some_and(|reason| !["forfeit", "aborted"].contains(&reason))
}

impl Results {
    pub fn read(old: &Reader) -> Result<Results> {
        let mut results = Results::default();
        for entry in old.readable(Table::<Value>::new("fixture")) {
            let (key, fixture) = entry?;
            if fixture["is_unclaimed"] == true && fixture["is_unstarted"] != true {
                results.unclaimed.extend(fixture["game"].as_str().map(str::to_owned));
            }
            let tournament = key.split('#').next().unwrap_or_default();
            for player in fixture["players"].as_array().into_iter().flatten().filter_map(Value::as_u64) {
                let surplus = results.played_surplus.entry((tournament.to_owned(), player)).or_default();
                *surplus += if was_played(&fixture["ending"]) { 1 } else { -1 };
            }
        }
        for entry in old.readable(Table::<Value>::new("rated")) {
            let (_, game) = entry?;
            let Some(at) = game["at"].as_i64().and_then(|at| Timestamp::from_second(at).ok()) else { continue };
            if was_played(&game["ending"]) {
                let pool = game["pool"].as_str().unwrap_or_default();
                results.last_rated.extend([0, 1].map(|side| (format!("{pool}/{}", game["players"][side]), at)));
            }
        }
        Ok(results)
    }

    pub fn convert(&self, old: &Reader, table: &str, key: &str, value: &mut Value) {
        match table {
            "fixture" if remove(value, "is_unclaimed") == Some(json!(true)) => value["ending"] = double_forfeit(),
            "game" if self.unclaimed.contains(key) && value["progress"].is_object() => {
                value["progress"]["ending"] = double_forfeit();
            }
            "rating" => value["last_game"] = json!(self.last_rated.get(key)),
            "tournament" if value["stage"] == "over" || value["stage"] == "aborted" => {
                value["has_raw_tiebreaks"] = json!(true);
                value["is_fully_paired"] = json!(true);
            }
            "tournament" if record(old, "setup", key)["system"] == "round_robin" => {
                let withdrawn = value["withdrawn"].as_array().into_iter().flatten().filter_map(Value::as_u64);
                let left_early =
                    |&player: &u64| self.played_surplus.get(&(key.to_owned(), player)).is_some_and(|&n| n < 0);
                value["annulled"] = withdrawn.filter(left_early).collect();
            }
            _ => {}
        }
    }
}
