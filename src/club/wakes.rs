//! The index of reminders, flags and expiries by club time, so that no tick scans all games.

use jiff::Timestamp;

use crate::club::context::Stored;
use crate::model::{ClubTime, Wake};
use crate::store::{Draft, Table};

pub(super) const WAKES: Table<Wake> = Table::new("wake");
/// Those that go by the wall clock, until their time has come.
pub(super) const WALL_WAKES: Table<Wake> = Table::new("wall-wake");

/// A wake-up whose time has come.
#[derive(Clone)]
pub struct Due {
    key: String,
    pub wake: Wake,
    /// How far the inbox had been read.
    pub read_to: Timestamp,
}

/// Sorts after the keys of all that is due before `time`.
fn bound(time: ClubTime) -> String {
    format!("{:012}", time.0.max(0))
}

fn key(wake: &Wake, time: ClubTime) -> String {
    match wake {
        Wake::Game(id) => format!("{}/game/{id}", bound(time)),
        Wake::Challenge(id) => format!("{}/challenge/{id}", bound(time)),
        Wake::Desk(player) => format!("{}/desk/{player}", bound(time)),
        Wake::Leave(player) => format!("{}/leave/{player}", bound(time)),
        Wake::Site(player) => format!("{}/site/{player}", bound(time)),
        Wake::Tournament(id) => format!("{}/tournament/{id}", bound(time)),
    }
}

pub(super) fn set(db: &mut Draft, wake: &Wake, time: ClubTime) -> Stored {
    db.put(WAKES, key(wake, time), wake)
}

pub(super) fn clear(db: &mut Draft, wake: &Wake, time: ClubTime) {
    db.delete(WAKES, key(wake, time));
}

pub(super) fn before(db: &Draft, time: ClubTime, read_to: Timestamp) -> Stored<Vec<Due>> {
    let (end, mut due) = (bound(time), Vec::new());
    for entry in db.committed.readable(WAKES) {
        let (key, wake) = entry?;
        if key >= end {
            break;
        }
        due.push(Due { key, wake, read_to });
    }
    Ok(due)
}

/// Takes a wake-up out of the index. Returns `false` if an earlier input has done so already.
pub(super) fn take(db: &mut Draft, due: &Due) -> Stored<bool> {
    let is_set = db.has(WAKES, &due.key)?;
    db.delete(WAKES, &due.key);
    Ok(is_set)
}

pub(super) fn set_by_wall(db: &mut Draft, wake: &Wake, time: Timestamp) -> Stored {
    db.put(WALL_WAKES, key(wake, ClubTime(time.as_second())), wake)
}

pub(super) fn clear_by_wall(db: &mut Draft, wake: &Wake, time: Timestamp) {
    db.delete(WALL_WAKES, key(wake, ClubTime(time.as_second())));
}

/// The wake-ups by the wall clock that have come.
pub(super) fn take_by_wall(db: &mut Draft, read_to: Timestamp) -> Stored<Vec<Due>> {
    let (end, mut due) = (bound(ClubTime(read_to.as_second() + 1)), Vec::new());
    for entry in db.committed.readable(WALL_WAKES) {
        let (key, wake) = entry?;
        if key >= end {
            break;
        }
        db.delete(WALL_WAKES, key);
        due.push(at_once(db, wake, read_to)?);
    }
    Ok(due)
}

/// A wake-up for something that goes by the wall clock, and has come.
pub(super) fn at_once(db: &mut Draft, wake: Wake, read_to: Timestamp) -> Stored<Due> {
    set(db, &wake, ClubTime::default())?;
    Ok(Due { key: key(&wake, ClubTime::default()), wake, read_to })
}
