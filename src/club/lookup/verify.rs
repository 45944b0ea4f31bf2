//! Reading every record, following every game, and checking that the indexes agree with them.

use std::collections::BTreeMap;

use crate::club::context::Stored;
use crate::club::records::{games, players};
use crate::club::tables::{HEADS, HISTORY, MOVES, PLAYING, RUNNING, is_record_of};
use crate::model::{GameId, PlayerId};
use crate::store::Draft;

#[derive(Default)]
pub struct Checkup {
    pub records: usize,
    pub games: usize,
    pub faults: Vec<Fault>,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// Keys are left out, since they can be tokens.
    #[error("{count} of the records in the table {table:?} cannot be read")]
    Records { table: String, count: usize },
    #[error("the records of game {0} cannot be read")]
    Game(GameId),
    #[error("game {0} disagrees with the index of running games")]
    Index(GameId),
}

pub(super) fn everything(db: &Draft) -> Stored<Checkup> {
    let (store, mut checkup) = (&db.committed, Checkup::default());
    // A fault in one of these is reported below, with its game.
    let of_games = [HEADS.name(), MOVES.name(), HISTORY.name()];
    let mut unreadable = BTreeMap::<String, usize>::new();
    for record in store.everything() {
        let (key, json) = record?;
        let table = key.split('/').next().unwrap_or_default();
        checkup.records += 1;
        if !of_games.contains(&table) && !is_record_of(table, &json) {
            *unreadable.entry(table.to_owned()).or_default() += 1;
        }
    }
    checkup.faults.extend(unreadable.into_iter().map(|(table, count)| Fault::Records { table, count }));

    let mut ids = games::ids(store, HEADS)?;
    ids.extend(games::ids(store, RUNNING)?);
    ids.sort();
    ids.dedup();
    for id in ids {
        checkup.games += 1;
        match agrees_with_indexes(db, &id) {
            Ok(true) => {}
            Ok(false) => checkup.faults.push(Fault::Index(id)),
            Err(error) if error.is_local() => checkup.faults.push(Fault::Game(id)),
            Err(error) => return Err(error),
        }
    }
    Ok(checkup)
}

fn agrees_with_indexes(db: &Draft, id: &GameId) -> Stored<bool> {
    // The moderator has dealt with it.
    if games::stopped(db, id)?.is_some_and(|stopped| stopped.ending.is_some()) {
        return Ok(true);
    }
    let head = games::get(db, id)?;
    games::sealed(db, &head)?;
    let is_running = head.ending().is_none();
    let mut agrees = games::history(db, &head)?.len() == head.happenings as usize;
    agrees &= games::is_running(db, id)? == is_running;
    for player in head.players.into_iter().filter(|&player| player != PlayerId::COMPUTER) {
        players::get(db, player)?;
        agrees &= db.has(PLAYING, format!("{player}/{id}"))? == is_running;
    }
    Ok(agrees)
}
