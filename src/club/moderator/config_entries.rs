//! Telling whether an entry of the config is what was started under its id.

use serde::{Deserialize, Serialize};

use crate::club::context::Stored;
use crate::club::records::{events, games, players};
use crate::club::tables::{ENTRIES, LISTED, Listed, ListedPlayer};
use crate::config::{Config, TournamentEntry};
use crate::model::{Address, GameId, Pairing, PlayerId, Stage, digest};
use crate::store::Draft;

/// An entry of the config, in just enough detail to compare it.
#[derive(Serialize, Deserialize)]
pub struct ConfigEntry {
    pub(super) id: GameId,
    is_tournament: bool,
    addresses: Vec<Address>,
    settings: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum EditedEntry {
    #[error("[[{table}]] \"{id}\" was edited after it started, which changes nothing; undo the edit, or use a new id")]
    Edited { table: &'static str, id: GameId },
    #[error("[[{table}]] \"{id}\" cannot start, since another game has its id; use a new one")]
    Clashes { table: &'static str, id: GameId },
}

impl ConfigEntry {
    pub(super) fn of_game(pairing: &Pairing) -> ConfigEntry {
        let addresses = vec![pairing.white.clone(), pairing.black.clone()];
        let settings = vec![pairing.rules.clone(), pairing.fen.clone().unwrap_or_default()];
        ConfigEntry { id: pairing.id.clone(), is_tournament: false, addresses, settings }
    }

    pub(super) fn of_tournament(entry: &TournamentEntry) -> ConfigEntry {
        ConfigEntry {
            id: entry.id.clone(),
            is_tournament: true,
            addresses: entry.addresses(),
            settings: entry.settings(),
        }
    }

    fn hash(&self) -> String {
        digest(self.addresses.iter().map(Address::as_str).chain(self.settings.iter().map(String::as_str)))
    }

    pub(super) fn is_as_started(&self, db: &Draft) -> Stored<bool> {
        Ok(db.get(ENTRIES, &self.id)? == Some(self.hash()))
    }

    /// Whether its id is in use, though it was never started.
    pub(super) fn clashes(&self, db: &Draft) -> Stored<bool> {
        let is_section = self.is_tournament && events::exists(db, &self.id)?;
        let first_game = if self.is_tournament { self.id.numbered(1) } else { self.id.clone() };
        Ok(is_section || games::exists(db, &first_game)?)
    }

    pub(super) fn record(&self, db: &mut Draft) -> Stored {
        let mut listed = Listed { settings: digest(&self.settings), players: Vec::new() };
        for address in &self.addresses {
            let player = players::at(db, address)?.map(|player| player.id);
            listed.players.push(ListedPlayer { address: digest([address.as_str()]), player });
        }
        db.put(LISTED, &self.id, &listed)?;
        db.put(ENTRIES, &self.id, &self.hash())
    }

    /// The addresses that name nobody whom the entry named before.
    pub(super) fn newcomers(&self, db: &Draft) -> Stored<Vec<Address>> {
        let listed = db.get(LISTED, &self.id)?.map(|listed| listed.players).unwrap_or_default();
        let mut newcomers = Vec::new();
        for address in &self.addresses {
            if !names_one_of(db, address, &listed)? {
                newcomers.push(address.clone());
            }
        }
        Ok(newcomers)
    }

    /// The players whom the entry named before, and names no more.
    pub(super) fn struck_off(&self, db: &Draft) -> Stored<Vec<PlayerId>> {
        let mut struck_off = Vec::new();
        for listed in db.get(LISTED, &self.id)?.map(|listed| listed.players).unwrap_or_default() {
            let mut is_named = false;
            for address in &self.addresses {
                is_named |= names_one_of(db, address, std::slice::from_ref(&listed))?;
            }
            if !is_named {
                struck_off.extend(listed.player);
            }
        }
        Ok(struck_off)
    }

    /// Whether it says the same of the same players, some of them by a new address.
    fn only_follows_players(&self, db: &Draft) -> Stored<bool> {
        let Some(listed) = db.get(LISTED, &self.id)? else { return Ok(false) };
        let mut is_same = listed.settings == digest(&self.settings) && listed.players.len() == self.addresses.len();
        for (address, listed) in self.addresses.iter().zip(listed.players.chunks(1)) {
            is_same &= names_one_of(db, address, listed)?;
        }
        Ok(is_same)
    }
}

fn names_one_of(db: &Draft, address: &Address, listed: &[ListedPlayer]) -> Stored<bool> {
    let (hash, owner) = (digest([address.as_str()]), players::at(db, address)?.map(|player| player.id));
    for entry in listed {
        let successor = entry.player.map(|id| players::successor(db, id)).transpose()?;
        if entry.address == hash || successor.is_some_and(|player| Some(player.id) == owner) {
            return Ok(true);
        }
    }
    Ok(false)
}

pub fn config_entries(config: &Config) -> impl Iterator<Item = ConfigEntry> {
    config.games.iter().map(ConfigEntry::of_game).chain(config.tournaments.iter().map(ConfigEntry::of_tournament))
}

/// The entries that are not what was started under their ids. One that still takes entries may be edited.
pub fn edited_entries(db: &Draft, entries: impl IntoIterator<Item = ConfigEntry>) -> Stored<Vec<EditedEntry>> {
    let mut edited = Vec::new();
    for entry in entries {
        let (table, id) = (if entry.is_tournament { "tournaments" } else { "games" }, entry.id.clone());
        if !db.has(ENTRIES, &id)? {
            if entry.clashes(db)? {
                edited.push(EditedEntry::Clashes { table, id });
            }
        } else if !entry.is_as_started(db)? && !entry.only_follows_players(db)? {
            let is_open = events::find(db, &id)?.is_some_and(|tournament| tournament.stage == Stage::Entries);
            if !is_open {
                edited.push(EditedEntry::Edited { table, id });
            }
        }
    }
    Ok(edited)
}
