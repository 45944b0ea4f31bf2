//! The club as a whole.

use serde_json::json;

use super::{Inspector, PlayerState, Report, stamp};
use crate::club::{Refusable, Stored};
use crate::model::{GameId, Player, PlayerId};
use crate::views::TextTable;
use crate::words::Words;

impl Inspector {
    pub(super) fn totals(&self) -> Stored<TextTable> {
        let totals = self.club.totals()?;
        let mut table =
            TextTable::new("club", &["players", "running_games", "open_challenges", "outbox", "inbox_read"]);
        table.push(json!([
            totals.players,
            totals.running_games,
            totals.open_challenges,
            totals.waiting_mails,
            stamp(self.calendar.last_read()),
        ]));
        Ok(table)
    }

    fn state_of(&self, player: &Player) -> PlayerState {
        let is_banned = self.config.as_ref().map_or(player.banned, |config| config.bans_player(player));
        match player.leave_until {
            _ if is_banned => PlayerState::Banned,
            _ if player.is_paused => PlayerState::Paused,
            _ if player.is_bouncing => PlayerState::Bouncing,
            Some(until) if until > self.calendar.now() => PlayerState::OnLeave,
            _ if player.established || self.config.as_ref().is_some_and(|config| config.has_member(player)) => {
                PlayerState::Member
            }
            _ => PlayerState::Stranger,
        }
    }

    pub(super) fn players(
        &self,
        tournament: Option<&GameId>,
        who: Option<&str>,
        state: Option<PlayerState>,
    ) -> Refusable<Report> {
        let mut chosen = self.club.players()?;
        if let Some(id) = tournament {
            let family = self.club.family(id)?;
            chosen.retain(|player| family.iter().any(|tournament| tournament.has(player.id)));
        }
        if let Some(who) = who {
            let wanted = self.club.player(who)?.id;
            chosen.retain(|player| player.id == wanted);
        }
        chosen.retain(|player| state.is_none_or(|state| state == self.state_of(player)));
        let mut table = TextTable::new("players", &["name", "address", "aliases", "games", "state", "full_name"]);
        for player in chosen {
            let state = match self.state_of(&player) {
                PlayerState::Member => "member",
                PlayerState::OnLeave => "on leave",
                PlayerState::Paused => "paused",
                PlayerState::Bouncing => "bouncing",
                PlayerState::Banned => "banned",
                PlayerState::Stranger => "has not answered",
            };
            let aliases: Vec<&str> = player.aliases.iter().map(|alias| alias.as_str()).collect();
            let running = self.club.running_games_of(player.id)?.len();
            table.push(json!([player.name, player.address, aliases.join(" "), running, state, player.full_name]));
        }
        Ok(table.into())
    }

    fn address_or_name(&self, player: PlayerId) -> String {
        match self.club.record(player).and_then(|record| record.address) {
            Some(address) => address.to_string(),
            None => self.name(player).to_string(),
        }
    }

    pub(super) fn journal(&self) -> Stored<TextTable> {
        let mut table = TextTable::new("log", &["time", "about", "order", "reason", "by"]);
        for entry in self.club.journal() {
            let entry = entry?;
            let reason = entry.reason.map(|reason| reason.replace(char::is_control, " "));
            let by = entry.by.map_or_else(|| "the shell".to_owned(), |giver| self.address_or_name(giver));
            let deed = Words::english().deed(&entry.deed, &self.names);
            table.push(json!([stamp(entry.at), entry.about, deed, reason, by]));
        }
        Ok(table)
    }

    pub(super) fn verify(&self) -> Stored<Report> {
        let checkup = self.club.verify()?;
        let mut table = TextTable::new("verified", &["records", "games", "faults"]);
        table.push(json!([checkup.records, checkup.games, checkup.faults.len()]));
        let faults: Vec<String> = checkup.faults.iter().map(ToString::to_string).collect();
        let advice = "A running game can be ended by `lagmail abort`; `lagmail restore` goes back to a backup";
        let failure = (!faults.is_empty()).then(|| format!("the store is damaged: {}. {advice}", faults.join("; ")));
        Ok(Report { tables: vec![table], failure })
    }
}
