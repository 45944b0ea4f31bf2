//! Games as they were last loaded, so that a mail does not play its game through from the start.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::context::Stored;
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

    /// Has `follow` bring a kept game on from the number of move events that it has had, to `count` committed ones.
    /// That is done in place, since changing a copy costs as much as the game is long.
    pub(super) fn catch_up(
        &self,
        id: &GameId,
        count: u32,
        follow: impl FnOnce(&mut SealedGame, u32) -> Stored,
    ) -> Stored {
        let mut kept = self.kept();
        if kept.games.get(id).is_some_and(|(had, _)| *had < count)
            && let Some((had, mut game)) = kept.games.remove(id)
        {
            follow(&mut game, had)?;
            kept.insert(id, count, game, count - had);
        }
        Ok(())
    }

    /// Keeps a game that is not kept yet. All its `count` events must have been committed.
    pub(super) fn keep(&self, id: &GameId, count: u32, game: &SealedGame) {
        let mut kept = self.kept();
        if !kept.games.contains_key(id) {
            kept.insert(id, count, game.clone(), count + EVENTS_FOR_A_GAME);
        }
    }
}

impl Kept {
    fn insert(&mut self, id: &GameId, count: u32, game: SealedGame, new_events: u32) {
        self.events += new_events;
        if self.events > MOST_EVENTS {
            *self = Kept { games: HashMap::new(), events: count + EVENTS_FOR_A_GAME };
        }
        self.games.insert(id.clone(), (count, game));
    }
}
