//! The club as a whole.

use serde_json::json;

use super::{Inspector, Report, stamp};
use crate::club::{Stored, challenges, games, outbox, players, verify};
use crate::model::Table;

impl Inspector {
    pub(super) fn totals(&self) -> Stored<Table> {
        let store = &self.db.committed;
        let mut table = Table::new("club", &["players", "running_games", "open_challenges", "outbox", "inbox_read"]);
        table.push(json!([
            store.count(players::PLAYERS)?,
            store.count(games::RUNNING)?,
            store.count(challenges::CHALLENGES)?,
            store.count(outbox::OUTBOX)?,
            stamp(self.calendar.last_read()),
        ]));
        Ok(table)
    }

    pub(super) fn players(&self) -> Stored<Table> {
        let mut table = Table::new("players", &["name", "address", "aliases", "games", "state"]);
        for entry in self.db.committed.readable(players::PLAYERS) {
            let (_, player) = entry?;
            let state = match player.leave_until {
                _ if player.address.is_none() => continue,
                _ if player.banned => "banned",
                Some(until) if until > self.calendar.now() => "on leave",
                _ if player.established => "member",
                _ => "has not answered",
            };
            let aliases: Vec<&str> = player.aliases.iter().map(|alias| alias.as_str()).collect();
            let running = games::ids_of_player(&self.db, player.id)?.len();
            table.push(json!([player.name, player.address, aliases.join(" "), running, state]));
        }
        Ok(table)
    }

    pub(super) fn verify(&self) -> Stored<Report> {
        let verdict = verify::everything(&self.db.committed)?;
        let mut table = Table::new("verified", &["records", "games", "faults"]);
        table.push(json!([verdict.records, verdict.games, verdict.faults.len()]));
        let faults: Vec<String> = verdict.faults.iter().map(ToString::to_string).collect();
        let advice = "A running game can be ended by `lagmail abort`; `lagmail restore` goes back to a backup";
        let failure = (!faults.is_empty()).then(|| format!("the store is damaged: {}. {advice}", faults.join("; ")));
        Ok(Report { tables: vec![table], failure })
    }
}
