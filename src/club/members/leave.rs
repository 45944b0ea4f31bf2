//! Leave, which stops all of a player's clocks and draws on a yearly allowance.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::records::{budgets, games, players, wakes};
use crate::club::{outbox, play};
use crate::model::{
    BookedLeave, ClubNotice, DAY, Done, LeaveTaken, News, Period, Player, PlayerId, Problem, SeatNotice, Seconds, Wake,
    later_by,
};

const FURTHEST_AHEAD: Seconds = 366 * DAY;
/// Leave that is taken and ended again costs nothing, so this bounds the mail that it makes to opponents.
const TOLD_PER_DAY: u32 = 3;

fn year_of(time: Timestamp) -> i16 {
    time.to_zoned_datetime(TimeZone::UTC).year()
}

fn days_taken(player: &Player, time: Timestamp) -> u32 {
    if player.leave_taken.year == year_of(time) { player.leave_taken.days } else { 0 }
}

fn days_left(cx: &Context, player: &Player, time: Timestamp) -> u32 {
    cx.config.club.leave_days.saturating_sub(days_taken(player, time))
}

/// What is left of that year's allowance, less the days that are booked in it.
fn days_free(cx: &Context, player: &Player, time: Timestamp) -> u32 {
    let in_that_year = player.booked_leave.iter().filter(|booked| year_of(booked.from) == year_of(time));
    days_left(cx, player, time).saturating_sub(in_that_year.map(|booked| booked.days).sum())
}

fn bookings(player: &Player) -> Vec<Period> {
    let period = |&BookedLeave { from, days }| Period { from, until: later_by(from, i64::from(days) * DAY) };
    player.booked_leave.iter().map(period).collect()
}

fn tell_opponents(cx: &mut Context, player: PlayerId, from: Option<Timestamp>, until: Timestamp) -> Stored {
    if !budgets::spend_daily(cx, format!("leave/{player}"), TOLD_PER_DAY)? {
        return Ok(());
    }
    let running = games::of_player(&cx.db, player)?;
    games::change_each(cx, running, |cx, head| {
        let Some(opponent) = head.seat_of(player).map(|seat| !seat.side()) else { return Ok(()) };
        play::notify(cx, head, opponent, SeatNotice::News(News::OpponentsLeave { from, until }))
    })
}

pub(super) fn take(cx: &mut Context, player: &mut Player, days: u32) -> Acted<Done> {
    take_for(cx, player, i64::from(days) * DAY)
}

pub(super) fn take_until(cx: &mut Context, player: &mut Player, last_day: Date) -> Acted<Done> {
    let until = end_of(cx, player, last_day)?;
    take_for(cx, player, until.as_second() - cx.calendar.wall.as_second())
}

/// A day that is begun counts as a whole one.
fn days_in(length: Seconds) -> u32 {
    u32::try_from((length + DAY - 1) / DAY).unwrap_or(u32::MAX)
}

fn take_for(cx: &mut Context, player: &mut Player, length: Seconds) -> Acted<Done> {
    require(player.leave_until.is_none_or(|until| until <= cx.now()), Problem::OnLeave)?;
    let free = days_free(cx, player, cx.calendar.wall);
    require((1..=free).contains(&days_in(length)), Problem::LeaveAllowance(free))?;
    Ok(begin(cx, player, length)?)
}

/// Leave that is still running is lengthened.
fn begin(cx: &mut Context, player: &mut Player, length: Seconds) -> Stored<Done> {
    let (wall, days) = (cx.calendar.wall, days_in(length));
    let until = player.leave_until.unwrap_or_default().max(cx.now()) + length;
    player.leave_until = Some(until);
    player.leave_taken = LeaveTaken { year: year_of(wall), days: days_taken(player, wall) + days };
    players::save(&mut cx.db, player)?;
    play::follow_leave(cx, player.id)?;
    let until = cx.calendar.wall_time(until);
    tell_opponents(cx, player.id, None, until)?;
    Ok(Done::OnLeave { until, days_left: days_free(cx, player, wall) })
}

/// The beginning of that day for the player, if it is today or within a year.
pub(super) fn start_of(cx: &Context, player: &Player, date: Date) -> Acted<Timestamp> {
    let start = date.to_zoned_datetime(cx.zone_of(player)).map_err(|_| Problem::LeaveDate)?.timestamp();
    require((-DAY..FURTHEST_AHEAD).contains(&start.duration_since(cx.calendar.wall).as_secs()), Problem::LeaveDate)?;
    Ok(start)
}

/// The end of that day for the player, if it is today or within a year.
pub(super) fn end_of(cx: &Context, player: &Player, date: Date) -> Acted<Timestamp> {
    let end = start_of(cx, player, date.tomorrow().map_err(|_| Problem::LeaveDate)?)?;
    require(end.as_second() > cx.calendar.wall.as_second(), Problem::LeaveDate)?;
    Ok(end)
}

/// A booking replaces one from the same day, and stands beside any others. The caller saves the player.
pub(super) fn book(cx: &mut Context, player: &mut Player, days: u32, date: Date) -> Acted<Done> {
    let from = start_of(cx, player, date)?;
    if from <= cx.calendar.wall {
        return take(cx, player, days);
    }
    let day_of = |time: Timestamp| time.to_zoned_datetime(cx.zone_of(player)).date();
    let until = later_by(from, i64::from(days) * DAY);
    let mut replaced = None;
    for (index, other) in bookings(player).into_iter().enumerate() {
        // An hour may be lost or gained between two days, so they are compared at noon.
        let (first, last) = (day_of(later_by(other.from, DAY / 2)), day_of(later_by(other.until, -DAY / 2)));
        if first == date {
            replaced = Some(index);
        } else if date <= last && first <= day_of(later_by(until, -DAY / 2)) {
            return Err(Problem::LeaveOverlaps { from: first, until: last }.into());
        }
    }
    if let Some(index) = replaced {
        cancel_booking(cx, player, index);
    }
    let free = days_free(cx, player, from);
    require((1..=free).contains(&days), Problem::LeaveAllowance(free))?;
    player.booked_leave.push(BookedLeave { from, days });
    player.booked_leave.sort_by_key(|booked| booked.from);
    wakes::set_by_wall(&mut cx.db, &Wake::Leave(player.id), from)?;
    tell_opponents(cx, player.id, Some(from), until)?;
    Ok(Done::LeaveBooked { from, until, all: bookings(player) })
}

fn cancel_booking(cx: &mut Context, player: &mut Player, index: usize) -> BookedLeave {
    let booked = player.booked_leave.remove(index);
    wakes::clear_by_wall(&mut cx.db, &Wake::Leave(player.id), booked.from);
    booked
}

/// Begins the booked leave whose day had come when the input arrived.
pub(in crate::club) fn begin_booked_leave(cx: &mut Context, id: PlayerId) -> Stored {
    let (mut player, arrived) = (players::get(&cx.db, id)?, cx.calendar.arrived);
    while player.booked_leave.first().is_some_and(|booked| booked.from <= arrived) {
        let booked = cancel_booking(cx, &mut player, 0);
        let days = booked.days.min(days_left(cx, &player, cx.calendar.wall));
        let remaining = i64::from(days) * DAY - cx.calendar.wall.duration_since(booked.from).as_secs();
        if days == 0 {
            outbox::send(cx, &player, ClubNotice::Problem(Problem::LeaveAllowance(0).into()))?;
        } else if remaining > 0 {
            // The clocks stop as of its start, however late that is noticed.
            cx.calendar.arrived = booked.from;
            let done = begin(cx, &mut player, remaining)?;
            cx.calendar.arrived = arrived;
            outbox::send(cx, &player, ClubNotice::Done(vec![done]))?;
        }
        players::save(&mut cx.db, &player)?;
    }
    Ok(())
}

/// Ends the leave that runs, or else cancels the next that is booked.
pub(super) fn end(cx: &mut Context, player: &mut Player) -> Acted<Done> {
    let Some(until) = player.leave_until.take().filter(|&until| until > cx.now()) else {
        require(!player.booked_leave.is_empty(), Problem::NotOnLeave)?;
        cancel_booking(cx, player, 0);
        return Ok(Done::LeaveCancelled(bookings(player)));
    };
    let unused_days = u32::try_from((until - cx.now()) / DAY).unwrap_or(0);
    player.leave_taken.days = player.leave_taken.days.saturating_sub(unused_days);
    players::save(&mut cx.db, player)?;
    play::follow_leave(cx, player.id)?;
    Ok(Done::Back { unused_days })
}
