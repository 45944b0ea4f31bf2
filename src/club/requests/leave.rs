//! Leave, which stops all of a player's clocks and draws on a yearly allowance.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::{budgets, games, outbox, play, players, wakes};
use crate::model::{
    BookedLeave, ClubNotice, DAY, Done, LeaveTaken, News, Player, PlayerId, Problem, SeatNotice, Seconds, Wake,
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

fn tell_opponents(cx: &mut Context, player: PlayerId, from: Option<Timestamp>, until: Timestamp) -> Stored {
    if !budgets::spend_daily(cx, format!("leave/{player}"), TOLD_PER_DAY)? {
        return Ok(());
    }
    for mut head in games::of_player(&cx.db, player)? {
        let Some(opponent) = head.seat_of(player).map(|seat| !seat.side()) else { continue };
        play::notify(cx, &mut head, opponent, SeatNotice::News(News::OpponentsLeave { from, until }))?;
        games::save(&mut cx.db, &mut head)?;
    }
    Ok(())
}

pub(super) fn take(cx: &mut Context, player: &mut Player, days: u32) -> Acted<Done> {
    require(player.leave_until.is_none_or(|until| until <= cx.now()), Problem::OnLeave)?;
    let left = days_left(cx, player, cx.calendar.wall);
    require((1..=left).contains(&days), Problem::LeaveAllowance(left))?;
    Ok(begin(cx, player, days)?)
}

/// Leave that is still running is lengthened.
fn begin(cx: &mut Context, player: &mut Player, days: u32) -> Stored<Done> {
    let wall = cx.calendar.wall;
    let until = player.leave_until.unwrap_or_default().max(cx.now()) + i64::from(days) * DAY;
    player.leave_until = Some(until);
    player.leave_taken = LeaveTaken { year: year_of(wall), days: days_taken(player, wall) + days };
    players::save(&mut cx.db, player)?;
    play::follow_leave(cx, player.id)?;
    let until = cx.calendar.wall_time(until);
    tell_opponents(cx, player.id, None, until)?;
    Ok(Done::OnLeave { until, days_left: days_left(cx, player, wall) })
}

/// The beginning of that day for the player, if it is today or within a year.
pub(super) fn start_of(cx: &Context, player: &Player, date: Date) -> Acted<Timestamp> {
    let start = date.to_zoned_datetime(cx.zone_of(player)).map_err(|_| Problem::LeaveDate)?.timestamp();
    require((-DAY..FURTHEST_AHEAD).contains(&start.duration_since(cx.calendar.wall).as_secs()), Problem::LeaveDate)?;
    Ok(start)
}

/// A player has one booking, which a new one replaces. The caller saves the player.
pub(super) fn book(cx: &mut Context, player: &mut Player, days: u32, date: Date) -> Acted<Done> {
    let from = start_of(cx, player, date)?;
    if from <= cx.calendar.wall {
        return take(cx, player, days);
    }
    let left = days_left(cx, player, from);
    require((1..=left).contains(&days), Problem::LeaveAllowance(left))?;
    cancel_booking(cx, player);
    let booked = player.booked_leave.insert(BookedLeave { from: cx.calendar.club_time_of(from), days });
    wakes::set(&mut cx.db, &Wake::Leave(player.id), booked.from)?;
    let until = later_by(from, i64::from(days) * DAY);
    tell_opponents(cx, player.id, Some(from), until)?;
    Ok(Done::LeaveBooked { from, until })
}

/// Returns whether there was one.
fn cancel_booking(cx: &mut Context, player: &mut Player) -> bool {
    let Some(booked) = player.booked_leave.take() else { return false };
    wakes::clear(&mut cx.db, &Wake::Leave(player.id), booked.from);
    true
}

pub(in crate::club) fn begin_booked_leave(cx: &mut Context, id: PlayerId) -> Stored {
    let mut player = players::get(&cx.db, id)?;
    let Some(booked) = player.booked_leave.take() else { return Ok(()) };
    let notice = match booked.days.min(days_left(cx, &player, cx.calendar.wall)) {
        0 => ClubNotice::Problem(Problem::LeaveAllowance(0).into()),
        days => ClubNotice::Done(begin(cx, &mut player, days)?),
    };
    players::save(&mut cx.db, &player)?;
    outbox::send(cx, &player, notice)
}

/// Ends the leave that runs, or else cancels the one that is booked.
pub(super) fn end(cx: &mut Context, player: &mut Player) -> Acted<Done> {
    let Some(until) = player.leave_until.take().filter(|&until| until > cx.now()) else {
        require(cancel_booking(cx, player), Problem::NotOnLeave)?;
        return Ok(Done::LeaveCancelled);
    };
    let unused_days = u32::try_from((until - cx.now()) / DAY).unwrap_or(0);
    player.leave_taken.days = player.leave_taken.days.saturating_sub(unused_days);
    players::save(&mut cx.db, player)?;
    play::follow_leave(cx, player.id)?;
    Ok(Done::Back { unused_days })
}
