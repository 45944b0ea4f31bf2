//! Time controls, and a game's clock. Clocks count turns, never steps.

use std::fmt;

use lagmail_rules::Side;
use serde::{Deserialize, Serialize};

use crate::model::{ClubTime, DAY, HOUR, OutboxId, Seconds, count, is_default};

const LEAST_AFTER_REOPENING: Seconds = 3 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    None,
    PerMove(Seconds),
    Bank {
        start: Seconds,
        increment: Seconds,
    },
    /// Each `moves` turns add `time`, and what is saved carries over.
    Periods {
        moves: usize,
        time: Seconds,
    },
}

/// Writes the words of a rules phrase that read back as the same control.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let span = |time: Seconds| if time % DAY == 0 { count(time / DAY, "day") } else { count(time / HOUR, "hour") };
        match *self {
            TimeControl::None => f.write_str("no clock"),
            TimeControl::PerMove(time) => write!(f, "{} per move", span(time)),
            TimeControl::Bank { start, increment } => write!(f, "{} + {}", span(start), span(increment)),
            TimeControl::Periods { moves, time } => write!(f, "{} in {}", count(moves, "move"), span(time)),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub control: TimeControl,
    left: [Seconds; 2],
    /// The mover's time is charged from here on; leave and grace put it in the future.
    runs_from: ClubTime,
    /// The latest unsent mail that the mover needs in order to act. Until it has gone, nothing is charged.
    #[serde(default, skip_serializing_if = "is_default")]
    awaiting: Option<OutboxId>,
    /// That mail answers one of the mover's, so nobody else may learn that the clock stands.
    #[serde(default, skip_serializing_if = "is_default")]
    awaits_answer: bool,
    /// Up to here, time has been accounted for. A mail that arrived earlier cannot have it counted twice.
    #[serde(default, skip_serializing_if = "is_default")]
    settled: ClubTime,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// The moderator has stopped all clocks of the player on turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_mover_paused: bool,
    /// Set at most once a turn, when the turn notice bounces.
    #[serde(default, skip_serializing_if = "is_default")]
    pub grace_until: Option<ClubTime>,
    /// How long before the deadline this turn's reminder goes, until it has gone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reminder: Option<Seconds>,
    #[serde(default)]
    pub turn_began: ClubTime,
    /// The time that the mover has been given in this turn while answers to their mail waited.
    #[serde(default, skip_serializing_if = "is_default")]
    excused: Seconds,
    /// What each side has saved in that way in earlier turns, where time carries over.
    #[serde(default, skip_serializing_if = "is_default")]
    excused_before: [Seconds; 2],
    /// In how many turns each side's notice has bounced.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bounces: [u32; 2],
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        let start = match control {
            TimeControl::None => 0,
            TimeControl::PerMove(time) | TimeControl::Bank { start: time, .. } | TimeControl::Periods { time, .. } => {
                time
            }
        };
        Clock {
            control,
            left: [start; 2],
            runs_from: ClubTime::default(),
            awaiting: None,
            awaits_answer: false,
            settled: ClubTime::default(),
            paused: false,
            is_mover_paused: false,
            grace_until: None,
            reminder: None,
            turn_began: ClubTime::default(),
            excused: 0,
            excused_before: [0; 2],
            bounces: [0; 2],
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.paused || self.is_mover_paused
    }

    pub fn is_running(&self) -> bool {
        self.control != TimeControl::None && !self.is_stopped() && self.awaiting.is_none()
    }

    pub fn awaited(&self) -> Option<OutboxId> {
        self.awaiting
    }

    pub fn await_turn_notice(&mut self, notice: OutboxId) {
        (self.awaiting, self.awaits_answer) = (Some(notice), false);
    }

    /// A wait for the turn notice goes first, since everybody may know how long that takes.
    pub fn await_answer(&mut self, answer: OutboxId) {
        if self.awaiting.is_none() || self.awaits_answer {
            (self.awaiting, self.awaits_answer) = (Some(answer), true);
        }
    }

    pub fn release(&mut self) {
        (self.awaiting, self.awaits_answer) = (None, false);
    }

    pub fn excused(&self) -> Seconds {
        self.excused
    }

    pub fn begin_turn(&mut self, mover: Side, now: ClubTime, leave_until: Option<ClubTime>) {
        self.grace_until = None;
        self.turn_began = now;
        self.settled = now;
        self.excused = 0;
        self.reminder = Some(DAY.min(self.left[mover] / 2));
        self.runs_from = now.max(leave_until.unwrap_or(now));
    }

    /// Charges the mover up to `at`, makes a change, and sets the clock going again when leave and grace allow.
    pub fn adjust(
        &mut self,
        mover: Side,
        at: ClubTime,
        leave_until: Option<ClubTime>,
        change: impl FnOnce(&mut Clock),
    ) {
        let at = at.max(self.settled);
        self.settled = at;
        self.charge(mover, at);
        change(self);
        self.runs_from = at.max(leave_until.max(self.grace_until).unwrap_or(at));
    }

    fn charge(&mut self, mover: Side, at: ClubTime) {
        let elapsed = (at - self.runs_from).max(0);
        if self.is_running() {
            self.left[mover] -= elapsed;
        } else if self.awaits_answer && !self.is_stopped() {
            self.excused += elapsed;
        }
    }

    /// Stops the clock at the arrival of the reply that completed the mover's turn number `completed`.
    pub fn end_turn(&mut self, mover: Side, at: ClubTime, completed: usize) {
        self.charge(mover, at);
        self.release();
        let excused = std::mem::take(&mut self.excused);
        if matches!(self.control, TimeControl::Bank { .. } | TimeControl::Periods { .. }) {
            self.excused_before[mover] += excused;
        }
        let left = &mut self.left[mover];
        match self.control {
            TimeControl::None => {}
            TimeControl::PerMove(time) => *left = time,
            TimeControl::Bank { increment, .. } => *left += increment,
            TimeControl::Periods { moves, time } => *left += if completed.is_multiple_of(moves) { time } else { 0 },
        }
    }

    /// The public deadline that a side would have if its turn began at `start`.
    pub fn deadline_from(&self, side: Side, start: ClubTime) -> Option<ClubTime> {
        let left = self.left[side] - self.excused_before[side];
        (self.control != TimeControl::None && !self.paused).then(|| start + left)
    }

    pub fn extend(&mut self, side: Side, time: Seconds) {
        self.left[side] += time;
    }

    /// Sets a new reminder, by the time that the mover has left now.
    pub fn remind_again(&mut self, mover: Side, now: ClubTime) {
        let left = self.left[mover] + (self.runs_from - now).max(0);
        self.reminder = Some((left / 2).clamp(0, DAY));
    }

    /// Gives the mover of a reopened game what they had when it ended, or a fresh start if that is more.
    pub fn refill(&mut self, mover: Side) {
        let least = match self.control {
            TimeControl::PerMove(time) => time,
            _ => LEAST_AFTER_REOPENING.min(Clock::new(self.control).left[mover]),
        };
        self.left[mover] = self.left[mover].max(least);
        self.release();
    }

    /// Keeps what the mover has left when the game ends.
    pub fn stop(&mut self, mover: Side, at: ClubTime) {
        self.charge(mover, at);
        self.runs_from = at;
    }

    /// When the mover's flag falls, if the clock runs from now on.
    pub fn deadline(&self, mover: Side) -> Option<ClubTime> {
        let left = self.left[mover];
        // Leave that is taken after the time has run out does not put the flag off.
        let deadline = if left < 0 { ClubTime::default() } else { self.runs_from + left };
        (self.control != TimeControl::None && !self.is_stopped()).then_some(deadline)
    }

    /// The deadline as anyone but the mover may know it: it does not move when the mover writes in mid-turn.
    pub fn public_deadline(&self, mover: Side) -> Option<ClubTime> {
        Some(self.deadline(mover)? + -(self.excused + self.excused_before[mover]))
    }

    /// The same, as it would be if a turn notice that is still unsent went out `now`.
    pub fn public_deadline_at(&self, mover: Side, now: ClubTime) -> Option<ClubTime> {
        let awaits_turn_notice = self.awaiting.is_some() && !self.awaits_answer;
        let held_for = if awaits_turn_notice { (now - self.runs_from).max(0) } else { 0 };
        Some(self.public_deadline(mover)? + held_for)
    }

    /// Whether a turn is too short to wait for a daily desk: it must leave a day after the latest that can come.
    pub fn is_too_fast_for_a_desk(&self, mover: Side) -> bool {
        self.public_deadline(mover).is_some_and(|deadline| deadline - self.turn_began < 2 * DAY)
    }

    /// When the clock next needs attention: for the reminder, or for the flag.
    pub fn wake(&self, mover: Side) -> Option<ClubTime> {
        if !self.is_running() {
            return None;
        }
        Some(self.deadline(mover)? + -self.reminder.unwrap_or(0))
    }
}
