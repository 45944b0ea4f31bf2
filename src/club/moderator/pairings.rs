//! Games and tournaments that the moderator sets up. Each entry of the config is started once.

use serde::{Deserialize, Serialize};

use super::named::{Obeyed, Refusal};
use crate::club::context::{Context, Failure, Stored};
use crate::club::play::NewGame;
use crate::club::{games, play, players, tournaments};
use crate::config::{Config, TournamentEntry};
use crate::model::{Address, GameId, Pairing, PlayerId, SealedGame, Tournament, digest};
use crate::store::{Draft, Table};

/// By id: a hash of each `[[games]]` and `[[tournaments]]` entry as it was started.
pub(in crate::club) const ENTRIES: Table<String> = Table::new("entry");

/// An entry of the config, in just enough detail to tell whether it is what was started.
#[derive(Serialize, Deserialize)]
pub struct Fingerprint {
    id: GameId,
    hash: String,
    games: Vec<GameId>,
}

#[derive(Debug, thiserror::Error)]
pub enum EditedEntry {
    #[error("[[{table}]] \"{id}\" was edited after it started, which changes nothing; undo the edit, or use a new id")]
    Edited { table: &'static str, id: GameId },
    #[error("[[{table}]] \"{id}\" cannot start, since another game has its id; use a new one")]
    Clashes { table: &'static str, id: GameId },
}

fn of_game(pairing: &Pairing) -> Fingerprint {
    let fen = pairing.fen.as_deref().unwrap_or_default();
    let hash = digest([pairing.white.as_str(), pairing.black.as_str(), &pairing.rules, fen]);
    Fingerprint { id: pairing.id.clone(), hash, games: vec![pairing.id.clone()] }
}

fn of_tournament(entry: &TournamentEntry) -> Fingerprint {
    let mut said: Vec<&str> = entry.players.iter().map(Address::as_str).collect();
    said.extend([entry.rules.as_str(), if entry.double { "double" } else { "single" }]);
    let games = entry.schedule().unwrap_or_default().into_iter().map(|game| game.id).collect();
    Fingerprint { id: entry.id.clone(), hash: digest(said), games }
}

pub fn fingerprints(config: &Config) -> impl Iterator<Item = Fingerprint> {
    config.games.iter().map(of_game).chain(config.tournaments.iter().map(of_tournament))
}

/// The entries that are not what was started under their ids.
pub fn edited_entries(db: &Draft, entries: impl IntoIterator<Item = Fingerprint>) -> Stored<Vec<EditedEntry>> {
    let mut edited = Vec::new();
    for Fingerprint { id, hash, games } in entries {
        let table = if games.contains(&id) { "games" } else { "tournaments" };
        match db.get(ENTRIES, &id)? {
            Some(started) if started != hash => edited.push(EditedEntry::Edited { table, id }),
            None if any_exists(db, &games)? => edited.push(EditedEntry::Clashes { table, id }),
            _ => {}
        }
    }
    Ok(edited)
}

fn any_exists(db: &Draft, ids: &[GameId]) -> Stored<bool> {
    for id in ids {
        if games::exists(db, id)? {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(in crate::club) fn start_new_entries(cx: &mut Context) -> Stored {
    for pairing in &cx.config.games {
        start_once(cx, of_game(pairing), |cx| start_pairing(cx, pairing))?;
    }
    for entry in &cx.config.tournaments {
        start_once(cx, of_tournament(entry), |cx| start_tournament(cx, entry))?;
    }
    Ok(())
}

fn start_once(cx: &mut Context, entry: Fingerprint, start: impl FnOnce(&mut Context) -> Obeyed<()>) -> Stored {
    let Fingerprint { id, hash, games } = entry;
    if cx.db.has(ENTRIES, &id)? || any_exists(&cx.db, &games)? {
        return Ok(());
    }
    // A start is refused before it has begun any game, so there is nothing to undo.
    match start(cx) {
        Ok(()) => cx.db.put(ENTRIES, id, &hash)?,
        Err(Failure::Refused(cause)) => tracing::error!(%id, %cause, "an entry of the config cannot start"),
        Err(Failure::Store(error)) => return Err(error),
    }
    Ok(())
}

pub(super) fn start_by_order(cx: &mut Context, pairing: &Pairing) -> Obeyed {
    if games::exists(&cx.db, &pairing.id)? || cx.db.has(ENTRIES, &pairing.id)? {
        return Err(Refusal::IdTaken(pairing.id.clone()).into());
    }
    start_pairing(cx, pairing)?;
    Ok(format!("game {} has started", pairing.id))
}

fn start_pairing(cx: &mut Context, pairing: &Pairing) -> Obeyed<()> {
    let (terms, game) = cx.config.game_for(pairing)?;
    let players = vouch_for(cx, [&pairing.white, &pairing.black])?;
    let new = NewGame::new(pairing.id.clone(), [players[0], players[1]], terms);
    Ok(play::start_game(cx, NewGame { game: SealedGame::new(game), ..new })?)
}

fn start_tournament(cx: &mut Context, entry: &TournamentEntry) -> Obeyed<()> {
    let (terms, schedule) = (cx.config.tournament_terms(entry)?, entry.schedule()?);
    let players = vouch_for(cx, &entry.players)?;
    let mut tournament = Tournament { id: entry.id.clone(), players, fixtures: 0, unfinished: 0 };
    for game in schedule {
        let players = game.places.map(|place| tournament.players[place]);
        let entrance = tournaments::add_fixture(&mut cx.db, &mut tournament, game.id.clone(), players)?;
        play::start_game(cx, NewGame { tournament: Some(entrance), ..NewGame::new(game.id, players, terms.clone()) })?;
    }
    Ok(tournaments::save(&mut cx.db, &tournament)?)
}

/// The players at these addresses, who are no strangers once the moderator has named them.
fn vouch_for<'a>(cx: &mut Context, addresses: impl IntoIterator<Item = &'a Address>) -> Obeyed<Vec<PlayerId>> {
    let mut ids = Vec::new();
    for address in addresses {
        let id = players::enrol(cx, address)?.id;
        if ids.contains(&id) {
            return Err(Refusal::NamedTwice(address.clone()).into());
        }
        players::establish(&mut cx.db, id)?;
        ids.push(id);
    }
    Ok(ids)
}
