//! Format 2 left the moderator's reasons and former addresses in place when a player was forgotten.

use std::collections::HashSet;

use serde_json::Value;

use crate::store::{Reader, Result, Table};

pub(super) struct Forgotten {
    players: HashSet<u64>,
    games: HashSet<String>,
}

impl Forgotten {
    pub fn read(old: &Reader) -> Result<Forgotten> {
        let mut players = HashSet::new();
        for entry in old.readable(Table::<Value>::new("player")) {
            let (_, player) = entry?;
            if player["address"].is_null() && player["merged_into"].is_null() {
                players.extend(player["id"].as_u64());
            }
        }
        let mut games = HashSet::new();
        for entry in old.readable(Table::<String>::new("played")) {
            let (key, game) = entry?;
            let player = key.split('/').next().and_then(|number| number.parse().ok());
            if player.is_some_and(|player| players.contains(&player)) {
                games.insert(game);
            }
        }
        Ok(Forgotten { players, games })
    }

    /// `key` is the record's key within its table.
    pub fn erase_from(&self, table: &str, key: &str, record: &mut Value) {
        let field = match table {
            "journal" if self.has_game(record["about"].as_str()) || self.is_object_of(&record["deed"]) => "reason",
            "history" if self.has_game(key.split('#').next()) => "reason",
            "trace" if self.has_player(&record["player"]) => "address",
            _ => return,
        };
        if let Value::Object(fields) = record {
            fields.remove(field);
        }
    }

    fn has_game(&self, game: Option<&str>) -> bool {
        game.is_some_and(|game| self.games.contains(game))
    }

    fn has_player(&self, id: &Value) -> bool {
        id.as_u64().is_some_and(|id| self.players.contains(&id))
    }

    /// A deed is `{"banned": 3}`, or has more to it, as in `{"extended": {"player": 3, "days": 1}}`.
    fn is_object_of(&self, deed: &Value) -> bool {
        let Value::Object(fields) = deed else { return false };
        fields.values().any(|what| self.has_player(what) || self.has_player(&what["player"]))
    }
}
