//! Games whose records cannot be read. The records stay as they are, and nothing reads them any more.

use lagmail_rules::Ending;

use super::close;
use crate::club::context::Stored;
use crate::club::tables::{RUNNING, STOPPED, Stopped, THINKING};
use crate::model::{GameId, Running};
use crate::store::{Draft, Reader};

pub fn stopped(db: &Draft, id: &GameId) -> Stored<Option<Stopped>> {
    db.get(STOPPED, id)
}

/// The stopped games that wait for the moderator.
pub fn stopped_running(store: &Reader) -> Stored<Vec<GameId>> {
    let (db, mut running) = (Draft::new(store), Vec::new());
    for id in super::ids(store, STOPPED)? {
        if super::is_running(&db, &id)? {
            running.push(id);
        }
    }
    Ok(running)
}

pub fn stop(db: &mut Draft, id: &GameId) -> Stored {
    db.delete(THINKING, id);
    db.put(STOPPED, id, &Stopped { ending: None })
}

/// Lets the records be read again. The caller checks that they can be.
pub fn restart(db: &mut Draft, id: &GameId) {
    db.delete(STOPPED, id);
}

/// Returns who played, or `None` if the game was over already.
pub fn end_stopped(db: &mut Draft, id: &GameId, ending: Ending) -> Stored<Option<Running>> {
    let Some(running) = db.get(RUNNING, id)? else { return Ok(None) };
    close(db, id, running.players);
    db.put(STOPPED, id, &Stopped { ending: Some(ending) })?;
    Ok(Some(running))
}
