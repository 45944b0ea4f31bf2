//! The computer's seat. It gets a `View`, thinks elsewhere, and hands in its tries like anyone.

use lagmail_rules::{Level, Step, View, internal};

use super::tries::{Offered, take_tries};
use crate::club::context::{Context, Stored};
use crate::club::games;
use crate::model::{GameId, PlayerId};
use crate::store::{Draft, Reader};

/// A step that the computer owes.
pub struct Task {
    pub game: GameId,
    pub step: usize,
    view: View,
    level: Level,
    secret: u64,
}

impl Task {
    /// The next one after the game `previous`, going round, so that every game gets its turn.
    pub fn next(store: &Reader, previous: Option<&GameId>) -> Stored<Option<Task>> {
        let (db, waiting) = (Draft::new(store), games::ids(store, games::THINKING)?);
        let Some(id) = waiting.iter().find(|&id| Some(id) > previous).or(waiting.first()) else { return Ok(None) };
        let head = games::get(&db, id)?;
        let Some(seat) = head.seat_of(PlayerId::COMPUTER) else { return Ok(None) };
        let Some(step) = seat.due_step() else { return Ok(None) };
        let view = games::sealed(&db, &head)?.view(seat);
        Ok(Some(Task { game: id.clone(), step, view, level: head.level.unwrap_or_default(), secret: head.secret }))
    }

    pub fn think(&self) -> Vec<Step> {
        internal::choose_with_secret(&self.view, self.level, self.secret)
    }
}

/// Does nothing if the game has moved on while the computer thought.
pub(in crate::club) fn computers_tries(cx: &mut Context, game: &GameId, step: usize, tries: Vec<Step>) -> Stored {
    let Some(head) = games::unless_stopped(&cx.db, game)? else { return Ok(()) };
    let Some(seat) = head.seat_of(PlayerId::COMPUTER).filter(|seat| seat.due_step() == Some(step)) else {
        return Ok(());
    };
    let side = seat.side();
    let game = games::sealed(&cx.db, &head)?;
    games::change(cx, head, |cx, head| take_tries(cx, head, game, side, Offered::Steps(tries)).map(drop))
}
