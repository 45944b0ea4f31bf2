//! Games as they were last loaded, so that a mail does not play its game through from the start.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::model::{GameId, SealedGame};

/// With more move events than this in all its games, the cache starts afresh.
const MOST_EVENTS: u32 = 50_000;
/// A game without a move takes as much room as so many events.
const EVENTS_FOR_A_GAME: u32 = 20;

/// Its clones share their games. Move events are never rewritten, so what it holds stays true for one store.
#[derive(Clone, Default)]
pub struct GameCache(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    /// Each with the number of move events that it has followed.
    games: HashMap<GameId, (u32, SealedGame)>,
    events: u32,
}

impl GameCache {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The game after no more than `count` move events, with how many it has had.
    pub(super) fn up_to(&self, id: &GameId, count: u32) -> Option<(u32, SealedGame)> {
        self.kept().games.get(id).filter(|(had, _)| *had <= count).cloned()
    }

    /// All `count` events must have been committed.
    pub(super) fn keep(&self, id: &GameId, count: u32, game: &SealedGame) {
        let mut kept = self.kept();
        let added = match kept.games.get(id) {
            Some((had, _)) if *had >= count => return,
            Some((had, _)) => count - had,
            None => count + EVENTS_FOR_A_GAME,
        };
        kept.events += added;
        if kept.events > MOST_EVENTS {
            *kept = Kept { games: HashMap::new(), events: count + EVENTS_FOR_A_GAME };
        }
        kept.games.insert(id.clone(), (count, game.clone()));
    }
}
