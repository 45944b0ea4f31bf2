//! The index of reminders, flags and expiries by club time, so that no tick scans all games.

use jiff::Timestamp;

use crate::club::context::Stored;
use crate::club::tables::{WAKES, WALL_WAKES};
use crate::model::{ClubTime, Wake};
use crate::store::Draft;

/// A wake-up whose time has come.
#[derive(Clone)]
pub struct DueWake {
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

pub fn set(db: &mut Draft, wake: &Wake, time: ClubTime) -> Stored {
    db.put(WAKES, key(wake, time), wake)
}

pub fn clear(db: &mut Draft, wake: &Wake, time: ClubTime) {
    db.delete(WAKES, key(wake, time));
}

pub fn before(db: &Draft, time: ClubTime, read_to: Timestamp) -> Stored<Vec<DueWake>> {
    let (end, mut due) = (bound(time), Vec::new());
    for entry in db.committed.readable(WAKES) {
        let (key, wake) = entry?;
        if key >= end {
            break;
        }
        due.push(DueWake { key, wake, read_to });
    }
    Ok(due)
}

/// Takes a wake-up out of the index. Returns `false` if an earlier input has done so already.
pub fn take(db: &mut Draft, due: &DueWake) -> Stored<bool> {
    let is_set = db.has(WAKES, &due.key)?;
    db.delete(WAKES, &due.key);
    Ok(is_set)
}

pub fn set_by_wall(db: &mut Draft, wake: &Wake, time: Timestamp) -> Stored {
    db.put(WALL_WAKES, key(wake, ClubTime(time.as_second())), wake)
}

pub fn clear_by_wall(db: &mut Draft, wake: &Wake, time: Timestamp) {
    db.delete(WALL_WAKES, key(wake, ClubTime(time.as_second())));
}

/// The wake-ups by the wall clock that have come.
pub fn take_by_wall(db: &mut Draft, read_to: Timestamp) -> Stored<Vec<DueWake>> {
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
pub fn at_once(db: &mut Draft, wake: Wake, read_to: Timestamp) -> Stored<DueWake> {
    set(db, &wake, ClubTime::default())?;
    Ok(DueWake { key: key(&wake, ClubTime::default()), wake, read_to })
}
