//! Club time, reminders and flags. Our faults never cost a game.

use jiff::{SignedDuration, Timestamp};
use lagmail_rules::{Ending, Reason, Side};

use super::{Club, Stored};
use crate::model::{
    Bookmark, Clock, ClubTime, DAY, GameRecord, HOUR, Happening, Notice, Occasion, Seconds, Topic, Wake, local_time,
};
use crate::store::tables::{BOOKMARKS, BUDGETS, GAMES, RUNNING, SENT, WAKES};

/// A longer gap between complete reads of the inbox is an outage, and all of it is given back.
const OUTAGE: Seconds = HOUR;

fn shifted(time: Timestamp, by: Seconds) -> Timestamp {
    time.checked_add(SignedDuration::from_secs(by)).unwrap_or(time)
}

impl Club<'_> {
    /// Club time stands still during an outage, and when the system clock has been set back.
    pub(super) fn now(&self) -> ClubTime {
        let last_read = self.meta.last_read.as_second();
        let since = self.wall.as_second() - last_read;
        ClubTime(last_read - self.meta.offset + if (0..=OUTAGE).contains(&since) { since } else { 0 })
    }

    /// When the mail in hand reached the server.
    pub(super) fn arrival(&self) -> ClubTime {
        ClubTime(self.arrived.as_second() - self.meta.offset).min(self.now())
    }

    pub(super) fn wall_time(&self, time: ClubTime) -> Timestamp {
        shifted(self.wall, (time - self.now()).max(0))
    }

    pub(super) fn absorb_jump(&mut self, by: Seconds) {
        tracing::warn!(seconds = by, "the system clock jumped; deadlines move with it");
        self.meta.offset += by;
        self.meta.last_read = shifted(self.meta.last_read, by);
    }

    fn note_read(&mut self, up_to: Timestamp, longest_gap: Seconds) {
        let gap = up_to.as_second() - self.meta.last_read.as_second();
        if !(0..=longest_gap).contains(&gap) {
            tracing::warn!(seconds = gap, "the time since the inbox was last read is given back");
            self.meta.offset += gap;
        }
        self.meta.last_read = up_to;
    }

    pub(super) fn tick(&mut self, up_to: Timestamp, bookmarks: &[(String, Bookmark)]) -> Stored<()> {
        for (folder, bookmark) in bookmarks {
            if self.db.get(BOOKMARKS, folder)? != Some(*bookmark) {
                self.db.put(BOOKMARKS, folder, bookmark)?;
            }
        }
        self.note_read(up_to, OUTAGE);
        self.arrived = up_to;
        let read_to = self.arrival();
        for wake in self.db.between(WAKES, "", Wake::bound(read_to))? {
            match wake {
                Wake::Game(id) => self.attend(self.db.need(GAMES, id)?)?,
                Wake::Challenge(id) => self.expire(id)?,
            }
        }
        if read_to - self.meta.last_sweep >= DAY {
            self.meta.last_sweep = read_to;
            self.sweep()?;
        }
        Ok(())
    }

    fn attend(&mut self, mut record: GameRecord) -> Stored<()> {
        let Some(mover) = record.game.mover() else { return Ok(()) };
        if self.is_overdue(&record) {
            return self.drop_flag(record);
        }
        if record.clock.reminder.take().is_some() {
            let notice = Notice::Turn { sheet: self.sheet(&record, mover)?, occasion: Occasion::Reminder, said: None };
            self.tell_about(&record, &self.player(record.players[mover])?, notice)?;
        }
        self.save_game(&mut record)
    }

    pub(super) fn is_overdue(&self, record: &GameRecord) -> bool {
        let deadline = record.game.mover().and_then(|mover| record.clock.deadline(mover));
        record.clock.is_running() && deadline.is_some_and(|deadline| deadline < self.arrival())
    }

    pub(super) fn drop_flag(&mut self, record: GameRecord) -> Stored<()> {
        let Some(late) = record.game.mover() else { return Ok(()) };
        let ending = match (record.game.steps_made(late), &record.tournament) {
            (0, None) => Ending::without_winner(Reason::Aborted),
            (0, Some(_)) => Ending::win(!late, Reason::Forfeit),
            _ => record.game.flag_ending(late),
        };
        self.end_game(record, ending)
    }

    /// Changes a running game's clock, having charged the mover up to the input's arrival.
    pub(super) fn adjust_clock(&self, record: &mut GameRecord, change: impl FnOnce(&mut Clock)) -> Stored<()> {
        if let Some(mover) = record.game.mover() {
            record.clock.adjust(mover, self.arrival(), self.player(record.players[mover])?.leave_until, change);
        }
        Ok(())
    }

    /// Forgets allowances that have started afresh, and mails that no longer count against the quota.
    fn sweep(&mut self) -> Stored<()> {
        for entry in self.db.store.iter(BUDGETS) {
            let (key, budget) = entry?;
            if budget.renews <= self.now() {
                self.db.delete(BUDGETS, key);
            }
        }
        for entry in self.db.store.iter(SENT) {
            let (key, sent) = entry?;
            if self.wall.as_second() - sent.at.as_second() > DAY {
                self.db.delete(SENT, key);
            }
        }
        Ok(())
    }

    pub(super) fn resume_from_backup(&mut self, taken: Timestamp) -> Stored<()> {
        self.note_read(self.wall, 0);
        let grace = self.now() + i64::from(self.config.club.grace_days.max(1)) * DAY;
        for entry in self.db.store.iter(RUNNING) {
            let mut record = self.db.need(GAMES, entry?.1)?;
            self.adjust_clock(&mut record, |clock| clock.grace_until = Some(grace))?;
            self.log(&mut record, Happening::Public(format!("restored from the backup of {taken:.0}")));
            for side in Side::BOTH {
                let player = self.player(record.players[side])?;
                let date = local_time(taken, player.zone.as_ref().unwrap_or(&self.config.club.timezone));
                self.send_news(
                    &record,
                    side,
                    Topic::Moderator,
                    &format!("restored from a backup, play went back to {date}"),
                    None,
                )?;
                if record.game.mover() == Some(side) {
                    self.send_standing(&record, &player)?;
                }
            }
            self.save_game(&mut record)?;
        }
        Ok(())
    }
}
