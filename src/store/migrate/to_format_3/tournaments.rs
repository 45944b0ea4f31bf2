//! A round robin that began in format 1 had no rounds, and no record of its setup.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::record;
use crate::store::builder::Builder;
use crate::store::{Reader, Result, Table};

/// By the key of each fixture that had none: the first round in which both its players are free.
pub(super) struct Rounds(HashMap<String, u64>);

fn fixture_key(tournament: &Value, number: u64) -> String {
    format!("{}#{number:06}", tournament.as_str().unwrap_or_default())
}

impl Rounds {
    pub fn read(old: &Reader) -> Result<Rounds> {
        let mut without_round = Vec::new();
        // Each is a tournament, a player and a round.
        let mut busy = HashSet::new();
        for entry in old.readable(Table::<Value>::new("fixture")) {
            let (key, fixture) = entry?;
            let tournament = key.split('#').next().unwrap_or_default().to_owned();
            let seats = [0, 1].map(|side| (tournament.clone(), fixture["players"][side].as_u64()));
            match fixture["round"].as_u64() {
                None | Some(0) => without_round.push((key, seats)),
                Some(round) => busy.extend(seats.map(|seat| (seat, round))),
            }
        }
        let mut rounds = HashMap::new();
        for (key, seats) in without_round {
            let mut round = 1;
            while seats.iter().any(|seat| busy.contains(&(seat.clone(), round))) {
                round += 1;
            }
            busy.extend(seats.map(|seat| (seat, round)));
            rounds.insert(key, round);
        }
        Ok(Rounds(rounds))
    }

    pub fn give_to(&self, table: &str, key: &str, record: &mut Value) {
        if table == "fixture"
            && let Some(round) = self.0.get(key)
        {
            record["round"] = json!(round);
        } else if let Some(entrance) = record.get_mut("tournament")
            && let Some(number) = entrance["fixture"].as_u64()
            && entrance["round"].as_u64().unwrap_or(0) == 0
        {
            let round = self.0.get(&fixture_key(&entrance["tournament"], number));
            entrance["round"] = json!(round.unwrap_or(&1));
        }
    }
}

/// The terms are those of any of its games that can be read.
pub(super) fn add_setups(old: &Reader, new: &mut Builder) -> Result<()> {
    for entry in old.readable(Table::<Value>::new("tournament")) {
        let (id, tournament) = entry?;
        if old.json(&format!("setup/{id}"))?.is_some() {
            continue;
        }
        let fixtures = tournament["fixtures"].as_u64().unwrap_or(0);
        let players = tournament["players"].as_array().map_or(0, Vec::len) as u64;
        let Some(terms) = (0..fixtures).find_map(|number| terms_of(old, &fixture_key(&tournament["id"], number)))
        else {
            continue;
        };
        let double = fixtures > players * players.saturating_sub(1) / 2;
        new.put(Table::new("setup"), id, &json!({ "system": "round_robin", "terms": terms, "double": double }))?;
    }
    Ok(())
}

fn terms_of(old: &Reader, fixture: &str) -> Option<Value> {
    let head = record(old, "game", record(old, "fixture", fixture)["game"].as_str()?);
    let rules = record(old, "rules", head["rules"].as_str()?);
    rules.is_object().then(|| json!({ "rules": rules, "clock": head["clock"]["control"], "rated": head["rated"] }))
}
