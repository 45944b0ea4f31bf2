//! Games and tournaments that the moderator sets up. Each entry of the config is started once.

use serde::{Deserialize, Serialize};

use super::games::NewGame;
use super::{Club, Failure, Stored};
use crate::config::{Config, TournamentEntry};
use crate::model::{Address, GameId, Pairing, PlayerId, Tournament, digest};
use crate::store::tables::{ENTRIES, GAMES, TOURNAMENTS};
use crate::store::{Draft, Store};

/// An entry of the config, in just enough detail to tell whether it is what was started.
#[derive(Serialize, Deserialize)]
pub struct Fingerprint {
    id: GameId,
    hash: String,
    games: Vec<GameId>,
}

enum Entry<'a> {
    Game(&'a Pairing),
    Tournament(&'a TournamentEntry),
}

fn entries(config: &Config) -> impl Iterator<Item = (Fingerprint, Entry<'_>)> {
    let games = config.games.iter().map(|pairing| {
        let said = [
            pairing.white.as_str(),
            pairing.black.as_str(),
            &pairing.rules,
            pairing.fen.as_deref().unwrap_or_default(),
        ];
        (
            Fingerprint { id: pairing.id.clone(), hash: digest(said), games: vec![pairing.id.clone()] },
            Entry::Game(pairing),
        )
    });
    games.chain(config.tournaments.iter().map(|entry| {
        let said = entry
            .players
            .iter()
            .map(Address::as_str)
            .chain([entry.rules.as_str(), if entry.double { "double" } else { "single" }]);
        let games = entry.schedule().unwrap_or_default().into_iter().map(|(id, _)| id).collect();
        (Fingerprint { id: entry.id.clone(), hash: digest(said), games }, Entry::Tournament(entry))
    }))
}

pub fn fingerprints(config: &Config) -> impl Iterator<Item = Fingerprint> {
    entries(config).map(|(fingerprint, _)| fingerprint)
}

/// A sentence for each entry that is not what was started under its id.
pub fn edited_entries(store: &Store, entries: impl IntoIterator<Item = Fingerprint>) -> Stored<Vec<String>> {
    let (db, mut edited) = (Draft::new(store), Vec::new());
    for Fingerprint { id, hash, games } in entries {
        let entry = format!("[[{}]] \"{id}\"", if games.contains(&id) { "games" } else { "tournaments" });
        match store.get(ENTRIES, &id)? {
            Some(started) if started != hash => {
                edited.push(format!(
                    "{entry} was edited after it started, which changes nothing; undo the edit, or use a new id"
                ));
            }
            None if any_exists(&db, &games)? => {
                edited.push(format!("{entry} cannot start, since another game has its id; use a new one"))
            }
            _ => {}
        }
    }
    Ok(edited)
}

fn any_exists(db: &Draft, games: &[GameId]) -> Stored<bool> {
    games.iter().try_fold(false, |found, id| Ok(found || db.has(GAMES, id)?))
}

impl Club<'_> {
    pub(super) fn start_new_entries(&mut self) -> Stored<()> {
        for (Fingerprint { id, hash, games }, entry) in entries(self.config) {
            if self.db.has(ENTRIES, &id)? || any_exists(&self.db, &games)? {
                continue;
            }
            let started = match entry {
                Entry::Game(pairing) => self.start_pairing(pairing),
                Entry::Tournament(tournament) => self.start_tournament(tournament),
            };
            match started {
                Ok(()) => self.db.put(ENTRIES, id, &hash)?,
                Err(Failure::Refused(cause)) => tracing::error!(%id, cause, "an entry of the config cannot start"),
                Err(Failure::Store(error)) => return Err(error),
            }
        }
        Ok(())
    }

    pub(super) fn start_pairing(&mut self, pairing: &Pairing) -> Result<(), Failure<String>> {
        let (terms, game) = self.config.game_for(pairing).map_err(Failure::Refused)?;
        let players = self.seat_all([&pairing.white, &pairing.black])?;
        Ok(self.start_game(NewGame { game, ..NewGame::new(pairing.id.clone(), [players[0], players[1]], terms) })?)
    }

    fn start_tournament(&mut self, entry: &TournamentEntry) -> Result<(), Failure<String>> {
        let terms = self.config.tournament_terms(entry).map_err(Failure::Refused)?;
        let schedule = entry.schedule().map_err(Failure::Refused)?;
        let mut tournament =
            Tournament { id: entry.id.clone(), players: self.seat_all(&entry.players)?, games: Vec::new() };
        for (id, seats) in schedule {
            let players = seats.map(|seat| tournament.players[seat]);
            tournament.games.push((id.clone(), players, None));
            self.start_game(NewGame {
                tournament: Some(entry.id.clone()),
                ..NewGame::new(id, players, terms.clone())
            })?;
        }
        Ok(self.db.put(TOURNAMENTS, &entry.id, &tournament)?)
    }

    /// The players at these addresses, whom the moderator vouches for.
    fn seat_all<'a>(
        &mut self,
        addresses: impl IntoIterator<Item = &'a Address>,
    ) -> Result<Vec<PlayerId>, Failure<String>> {
        let mut players = Vec::new();
        for address in addresses {
            let player = self.enrol(address)?;
            if players.contains(&player.id) {
                return Err(Failure::Refused(format!(
                    "{address} is a second address of a player who is already named"
                )));
            }
            players.push(self.establish(player)?);
        }
        Ok(players)
    }
}
