//! The games' records. Only this module writes them, and so it alone keeps their indexes true.

mod changing;
mod history;
mod stopped;

use lagmail_rules::{Rules, Side};

use crate::club::context::Stored;
use crate::club::tables::{HEADS, PLAYED, PLAYING, PRIVATE, RULES, RUNNING};
use crate::model::{GameHead, GameId, PlayerId, Private, Seat, Terms, digest};
use crate::store::{Draft, Reader, StoreError, Table};
pub use changing::{OpenGame, change, change_each, list_as_running, reseat};
pub use history::{append, history, log, moves, recall, recall_at, sealed};
pub use stopped::{end_stopped, restart, stop, stopped, stopped_running};

/// Puts a fault in one of a game's records down to that game, so that it stops alone.
fn blame<T>(id: &GameId, read: Stored<T>) -> Stored<T> {
    read.map_err(|error| if error.is_local() { StoreError::Game(id.clone()) } else { error })
}

pub fn exists(db: &Draft, id: &GameId) -> Stored<bool> {
    db.has(HEADS, id)
}

/// Fails for a game that has been stopped.
pub fn get(db: &Draft, id: &GameId) -> Stored<GameHead> {
    if stopped(db, id)?.is_some() {
        return Err(StoreError::Game(id.clone()));
    }
    blame(id, db.need(HEADS, id))
}

/// `None` for a game that has been stopped.
pub fn unless_stopped(db: &Draft, id: &GameId) -> Stored<Option<GameHead>> {
    if stopped(db, id)?.is_some() { Ok(None) } else { blame(id, db.need(HEADS, id)).map(Some) }
}

pub fn is_running(db: &Draft, id: &GameId) -> Stored<bool> {
    db.has(RUNNING, id)
}

/// The ids in a table that is keyed by game, whether or not their records can be read.
pub fn ids<V: serde::de::DeserializeOwned>(store: &Reader, table: Table<V>) -> Stored<Vec<GameId>> {
    let mut ids = Vec::new();
    for entry in store.entries(table) {
        ids.extend(entry?.0.parse::<GameId>().ok());
    }
    Ok(ids)
}

pub fn ids_of_player(db: &Draft, player: PlayerId) -> Stored<Vec<GameId>> {
    db.starting_with(PLAYING, format!("{player}/"))
}

/// A player's running games, but for any that are stopped.
pub fn of_player(db: &Draft, player: PlayerId) -> Stored<Vec<GameHead>> {
    let mut heads = Vec::new();
    for id in ids_of_player(db, player)? {
        heads.extend(unless_stopped(db, &id)?);
    }
    Ok(heads)
}

/// Those with the player on turn come first, by deadline.
pub fn by_urgency(db: &Draft, player: PlayerId) -> Stored<Vec<GameHead>> {
    let mut heads = of_player(db, player)?;
    heads.sort_by_key(|head| match head.seat_of(player) {
        Some(seat) => (!seat.is_on_turn(), seat.deadline().is_none(), seat.deadline()),
        None => (true, true, None),
    });
    Ok(heads)
}

pub fn rules(db: &Draft, head: &GameHead) -> Stored<Rules> {
    blame(&head.id, db.need(RULES, &head.rules))
}

pub fn terms(db: &Draft, head: &GameHead) -> Stored<Terms> {
    Ok(Terms { rules: rules(db, head)?, clock: head.clock.control, rated: head.rated })
}

/// Returns the key that a head names them by.
pub fn keep_rules(db: &mut Draft, rules: &Rules) -> Stored<String> {
    let key = digest([serde_json::to_vec(rules).map_err(|_| RULES.unreadable())?]);
    if !db.has(RULES, &key)? {
        db.put(RULES, &key, rules)?;
    }
    Ok(key)
}

fn close(db: &mut Draft, id: &GameId, players: [PlayerId; 2]) {
    // An imported game never ran here.
    if !db.has(RUNNING, id).unwrap_or(true) {
        return;
    }
    db.delete(RUNNING, id);
    for side in Side::BOTH {
        db.delete(PLAYING, format!("{}/{id}", players[side]));
    }
}

/// A player's finished games, newest first, but for any that cannot be read.
pub fn finished_by(db: &Draft, player: PlayerId) -> Stored<Vec<GameHead>> {
    let ids = db.starting_with(PLAYED, format!("{player}/"))?;
    let mut heads: Vec<GameHead> = ids.iter().filter_map(|id| get(db, id).ok()).collect();
    heads.sort_by_key(|head| std::cmp::Reverse(head.ended));
    Ok(heads)
}

fn private_key(seat: Seat) -> String {
    format!("{}#{}", seat.game().id, seat.side())
}

pub fn private(db: &Draft, seat: Seat) -> Stored<Private> {
    Ok(blame(&seat.game().id, db.get(PRIVATE, private_key(seat)))?.unwrap_or_default())
}

/// Keeps the opponent's message for the seat's desk. Older ones make way.
pub fn add_heard(db: &mut Draft, seat: Seat, message: &str) -> Stored {
    const MOST_HEARD: usize = 3;
    let mut private = private(db, seat)?;
    if private.heard.len() >= MOST_HEARD {
        private.heard.remove(0);
    }
    private.heard.push(message.to_owned());
    keep_private(db, seat, &private)
}

pub fn clear_heard(db: &mut Draft, seat: Seat) -> Stored {
    let private = private(db, seat)?;
    if private.heard.is_empty() { Ok(()) } else { keep_private(db, seat, &Private { heard: Vec::new(), ..private }) }
}

pub fn keep_private(db: &mut Draft, seat: Seat, private: &Private) -> Stored {
    if *private != Private::default() {
        return db.put(PRIVATE, private_key(seat), private);
    }
    if db.has(PRIVATE, private_key(seat))? {
        db.delete(PRIVATE, private_key(seat));
    }
    Ok(())
}
