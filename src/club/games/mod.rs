//! The games' records. Only this module writes them, and so it alone keeps their indexes true.

mod events;
mod stopped;

use lagmail_rules::{Rules, Side};

use crate::club::context::Stored;
use crate::club::wakes;
use crate::model::{GameHead, GameId, PlayerId, Private, Running, Seat, Terms, Wake, digest};
use crate::store::{Draft, Reader, StoreError, Table};
pub(super) use events::{HISTORY, MOVES, append, log};
pub use events::{history, moves, sealed, sealed_at};
pub use stopped::{STOPPED, stopped, stopped_running};
pub(super) use stopped::{end_stopped, restart, stop};

pub const HEADS: Table<GameHead> = Table::new("game");
/// By their hash. A game keeps the copy that it began with, so editing a variant cannot change it.
pub(super) const RULES: Table<Rules> = Table::new("rules");
pub const RUNNING: Table<Running> = Table::new("running");
/// By `player/game`: each player's running games.
pub(super) const PLAYING: Table<GameId> = Table::new("playing");
/// By `player/game`: each player's finished games.
pub(super) const PLAYED: Table<GameId> = Table::new("played");
/// By `game#side`, while the game runs.
pub(super) const PRIVATE: Table<Private> = Table::new("private");
/// The games in which the computer is on turn.
pub(super) const THINKING: Table<GameId> = Table::new("thinking");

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
pub(super) fn keep_rules(db: &mut Draft, rules: &Rules) -> Stored<String> {
    let key = digest([serde_json::to_vec(rules).map_err(|_| RULES.unreadable())?]);
    if !db.has(RULES, &key)? {
        db.put(RULES, &key, rules)?;
    }
    Ok(key)
}

/// Enters a game in the indexes of running games. [`save`] takes it out when it has ended.
pub(super) fn open(db: &mut Draft, head: &GameHead) -> Stored {
    db.put(RUNNING, &head.id, &Running { players: head.players, tournament: head.tournament.clone() })?;
    for player in head.players.into_iter().filter(|&player| player != PlayerId::COMPUTER) {
        db.put(PLAYING, format!("{player}/{}", head.id), &head.id)?;
        if head.ended.is_some() {
            db.delete(PLAYED, format!("{player}/{}", head.id));
        }
    }
    Ok(())
}

fn close(db: &mut Draft, id: &GameId, players: [PlayerId; 2]) {
    db.delete(RUNNING, id);
    for side in Side::BOTH {
        db.delete(PLAYING, format!("{}/{id}", players[side]));
    }
}

fn file_as_finished(db: &mut Draft, head: &GameHead) -> Stored {
    close(db, &head.id, head.players);
    for seat in head.seats() {
        keep_private(db, seat, &Private::default())?;
        if seat.player() != PlayerId::COMPUTER {
            db.put(PLAYED, format!("{}/{}", seat.player(), head.id), &head.id)?;
        }
    }
    Ok(())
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

pub(super) fn private(db: &Draft, seat: Seat) -> Stored<Private> {
    Ok(blame(&seat.game().id, db.get(PRIVATE, private_key(seat)))?.unwrap_or_default())
}

pub(super) fn keep_private(db: &mut Draft, seat: Seat, private: &Private) -> Stored {
    if *private != Private::default() {
        return db.put(PRIVATE, private_key(seat), private);
    }
    if db.has(PRIVATE, private_key(seat))? {
        db.delete(PRIVATE, private_key(seat));
    }
    Ok(())
}

pub(super) fn save(db: &mut Draft, head: &mut GameHead) -> Stored {
    let is_computers_turn = head.seat_on_turn().is_some_and(|seat| seat.player() == PlayerId::COMPUTER);
    if is_computers_turn {
        db.put(THINKING, &head.id, &head.id)?;
    } else if head.level.is_some() {
        db.delete(THINKING, &head.id);
    }
    let wake = Wake::Game(head.id.clone());
    if let Some(old) = head.wake.take() {
        wakes::clear(db, &wake, old);
    }
    match head.mover() {
        Some(mover) if !is_computers_turn => head.wake = head.clock.wake(mover),
        Some(_) => {}
        None => file_as_finished(db, head)?,
    }
    if let Some(new) = head.wake {
        wakes::set(db, &wake, new)?;
    }
    db.put(HEADS, &head.id, head)
}

/// Gives a player's seat to another, who has none in that game.
pub(super) fn reseat(db: &mut Draft, head: &mut GameHead, from: PlayerId, to: PlayerId) -> Stored {
    close(db, &head.id, head.players);
    db.delete(PLAYED, format!("{from}/{}", head.id));
    head.players = head.players.map(|player| if player == from { to } else { player });
    if head.ending().is_none() {
        open(db, head)?;
    }
    save(db, head)
}
