//! The club as a whole.

use serde_json::json;

use super::{Inspector, Report, filter, stamp};
use crate::club::{Stored, challenges, games, journal, outbox, players, verify};
use crate::model::{GameId, Player, PlayerState, Table};
use crate::words::Words;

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

    fn state_of(&self, player: &Player) -> PlayerState {
        let is_banned = self.config.as_ref().map_or(player.banned, |config| config.bans_player(player));
        match player.leave_until {
            _ if is_banned => PlayerState::Banned,
            _ if player.is_bouncing => PlayerState::Bouncing,
            Some(until) if until > self.calendar.now() => PlayerState::OnLeave,
            _ if player.established => PlayerState::Member,
            _ => PlayerState::Stranger,
        }
    }

    pub(super) fn players(
        &self,
        tournament: Option<&GameId>,
        who: Option<&str>,
        state: Option<PlayerState>,
    ) -> Stored<Report> {
        let mut chosen = players::all(&self.db)?;
        match tournament.map(|id| filter::family(&self.db, id)).transpose()? {
            Some(Ok(family)) => chosen.retain(|player| family.iter().any(|tournament| tournament.has(player.id))),
            Some(Err(refusal)) => return Ok(refusal.into()),
            None => {}
        }
        match who.map(|who| filter::player(&self.db, who)).transpose()? {
            Some(Ok(id)) => chosen.retain(|player| player.id == id),
            Some(Err(refusal)) => return Ok(refusal.into()),
            None => {}
        }
        chosen.retain(|player| state.is_none_or(|state| state == self.state_of(player)));
        let mut table = Table::new("players", &["name", "address", "aliases", "games", "state"]);
        for player in chosen {
            let state = match self.state_of(&player) {
                PlayerState::Member => "member",
                PlayerState::OnLeave => "on leave",
                PlayerState::Bouncing => "bouncing",
                PlayerState::Banned => "banned",
                PlayerState::Stranger => "has not answered",
            };
            let aliases: Vec<&str> = player.aliases.iter().map(|alias| alias.as_str()).collect();
            let running = games::ids_of_player(&self.db, player.id)?.len();
            table.push(json!([player.name, player.address, aliases.join(" "), running, state]));
        }
        Ok(table.into())
    }

    pub(super) fn journal(&self) -> Stored<Table> {
        let mut table = Table::new("log", &["time", "about", "order", "reason"]);
        for entry in self.db.committed.readable(journal::JOURNAL) {
            let (_, entry) = entry?;
            let reason = entry.reason.map(|reason| reason.replace(char::is_control, " "));
            table.push(json!([stamp(entry.at), entry.about, Words::english().deed(&entry.deed, &self.names), reason]));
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
