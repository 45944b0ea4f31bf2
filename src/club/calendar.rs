//! Club time: wall time less all outages, so that our faults never cost a game.

use jiff::Timestamp;

use crate::club::tables::TIMEKEEPING;
use crate::model::{ClubTime, DAY, HOUR, Seconds, Timekeeping, later_by};
use crate::store::{Draft, Result};

/// A longer gap between complete reads of the inbox is an outage, and all of it is given back.
const OUTAGE: Seconds = HOUR;

pub struct Calendar {
    pub wall: Timestamp,
    /// When the mail in hand reached the server; for other inputs, now.
    pub arrived: Timestamp,
    kept: Timekeeping,
}

impl Calendar {
    pub fn read(db: &Draft, wall: Timestamp) -> Result<Calendar> {
        let fresh = Timekeeping { created: wall, last_read: wall, offset: 0, last_sweep: ClubTime(wall.as_second()) };
        Ok(Calendar { wall, arrived: wall, kept: db.get(TIMEKEEPING, "")?.unwrap_or(fresh) })
    }

    /// Like [`Calendar::read`], and in a new store starts the timekeeping.
    pub(super) fn begin(db: &mut Draft, wall: Timestamp) -> Result<Calendar> {
        let calendar = Calendar::read(db, wall)?;
        if calendar.kept.created == wall {
            calendar.save(db)?;
        }
        Ok(calendar)
    }

    fn save(&self, db: &mut Draft) -> Result<()> {
        db.put(TIMEKEEPING, "", &self.kept)
    }

    pub fn created(&self) -> Timestamp {
        self.kept.created
    }

    pub fn last_read(&self) -> Timestamp {
        self.kept.last_read
    }

    /// Club time stands still during an outage, and when the system clock has been set back.
    pub fn now(&self) -> ClubTime {
        let last_read = self.kept.last_read.as_second();
        let since = self.wall.as_second() - last_read;
        let counted = if (0..=OUTAGE).contains(&since) { since } else { 0 };
        ClubTime(last_read - self.kept.offset + counted)
    }

    pub fn in_days(&self, days: impl Into<i64>) -> ClubTime {
        self.now() + days.into() * DAY
    }

    pub fn club_time(&self, time: Timestamp) -> ClubTime {
        ClubTime(time.as_second() - self.kept.offset).min(self.now())
    }

    /// When a time that is still ahead will come, if there is no outage until then.
    pub fn club_time_of(&self, future: Timestamp) -> ClubTime {
        self.now() + (future.as_second() - self.wall.as_second())
    }

    /// When the mail in hand reached the server.
    pub fn arrival(&self) -> ClubTime {
        self.club_time(self.arrived)
    }

    /// When a club time will come, if there is no outage until then.
    pub fn wall_time(&self, time: ClubTime) -> Timestamp {
        later_by(self.wall, (time - self.now()).max(0))
    }

    pub(super) fn absorb_jump(&mut self, db: &mut Draft, by: Seconds) -> Result<()> {
        tracing::warn!(seconds = by, "the system clock jumped; deadlines move with it");
        self.kept.offset += by;
        self.kept.last_read = later_by(self.kept.last_read, by);
        self.save(db)
    }

    pub(super) fn note_read(&mut self, db: &mut Draft, up_to: Timestamp) -> Result<()> {
        if !(0..=OUTAGE).contains(&(up_to.as_second() - self.kept.last_read.as_second())) {
            return self.give_back_until(db, up_to);
        }
        self.kept.last_read = up_to;
        self.save(db)
    }

    /// Lets no club time have passed since the inbox was last read.
    pub(super) fn give_back_until(&mut self, db: &mut Draft, time: Timestamp) -> Result<()> {
        let gap = time.as_second() - self.kept.last_read.as_second();
        tracing::warn!(seconds = gap, "the time since the inbox was last read is given back");
        self.kept.offset += gap;
        self.kept.last_read = time;
        self.save(db)
    }

    /// Says yes once a day.
    pub(super) fn take_sweep(&mut self, db: &mut Draft) -> Result<bool> {
        if self.now() - self.kept.last_sweep < DAY {
            return Ok(false);
        }
        self.kept.last_sweep = self.now();
        self.save(db)?;
        Ok(true)
    }
}
