//! A game's moves and history: one key each, and never rewritten.

use lagmail_rules::Ending;

use super::{OpenGame, blame, rules};
use crate::club::context::{Context, Stored};
use crate::club::game_cache::GameCache;
use crate::club::tables::{HISTORY, MOVES};
use crate::model::{GameHead, GameId, Happening, LogEntry, MoveEvent, SealedGame};
use crate::store::{Draft, StoreError};

/// `#` sorts before all that an id can hold, so games lie in the same order as their heads.
fn key(game: &GameId, number: u32) -> String {
    format!("{game}#{number:06}")
}

pub fn moves(db: &Draft, head: &GameHead) -> Stored<Vec<MoveEvent>> {
    moves_between(db, head, 0, head.moves)
}

fn moves_between(db: &Draft, head: &GameHead, start: u32, end: u32) -> Stored<Vec<MoveEvent>> {
    let events = blame(&head.id, db.between(MOVES, &key(&head.id, start), &key(&head.id, end)))?;
    if events.len() == (end - start) as usize { Ok(events) } else { Err(StoreError::Game(head.id.clone())) }
}

pub fn history(db: &Draft, head: &GameHead) -> Stored<Vec<LogEntry>> {
    db.between(HISTORY, &key(&head.id, 0), &key(&head.id, head.happenings))
}

/// The game as it stands, from all its records.
pub fn sealed(db: &Draft, head: &GameHead) -> Stored<SealedGame> {
    recall(&GameCache::default(), db, head)
}

/// The same, reading only the moves that the cache does not have.
pub fn recall(cache: &GameCache, db: &Draft, head: &GameHead) -> Stored<SealedGame> {
    let game = recall_at(cache, db, head, head.moves, head.ending())?;
    if game.progress() == head.progress { Ok(game) } else { Err(StoreError::Game(head.id.clone())) }
}

/// The game as it stood after that many move events.
pub fn recall_at(
    cache: &GameCache,
    db: &Draft,
    head: &GameHead,
    count: u32,
    ending: Option<Ending>,
) -> Stored<SealedGame> {
    let damaged = || StoreError::Game(head.id.clone());
    let follow = |game: &mut SealedGame, had| {
        for event in moves_between(db, head, had, count)? {
            game.follow(&event).map_err(|_| damaged())?;
        }
        Ok(())
    };
    // A draft's moves may yet be taken back, and so may its new game, whose id is then given out again.
    let is_committed = count > 0 && !db.changes().touches(MOVES);
    if is_committed {
        cache.catch_up(&head.id, count, follow)?;
    }
    let (had, mut game) = match cache.up_to(&head.id, count) {
        Some(kept) => kept,
        None => (0, SealedGame::resume(rules(db, head)?, &head.start).map_err(|_| damaged())?),
    };
    follow(&mut game, had)?;
    if is_committed {
        cache.keep(&head.id, count, &game);
    }
    if let Some(ending) = ending {
        game.end(ending);
    }
    Ok(game)
}

pub fn append(db: &mut Draft, head: &mut OpenGame, event: &MoveEvent) -> Stored {
    db.put(MOVES, key(&head.id, head.moves), event)?;
    head.moves += 1;
    Ok(())
}

pub fn log(cx: &mut Context, head: &mut OpenGame, what: Happening) -> Stored {
    let reason = if matches!(what, Happening::Moderator(_)) { cx.reason.clone() } else { None };
    let entry = LogEntry { at: cx.calendar.arrived, moves: head.moves, what, reason };
    cx.db.put(HISTORY, key(&head.id, head.happenings), &entry)?;
    head.happenings += 1;
    Ok(())
}
