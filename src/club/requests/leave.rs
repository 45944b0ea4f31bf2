//! Leave, which stops all of a player's clocks and draws on a yearly allowance.

use jiff::tz::TimeZone;

use crate::club::context::{Acted, Context, require};
use crate::club::{play, players};
use crate::model::{DAY, Done, LeaveTaken, Player, Problem};

pub(super) fn take(cx: &mut Context, player: &mut Player, days: u32) -> Acted<Done> {
    require(player.leave_until.is_none_or(|until| until <= cx.now()), Problem::OnLeave)?;
    let year = cx.calendar.wall.to_zoned_datetime(TimeZone::UTC).year();
    let taken = if player.leave_taken.year == year { player.leave_taken.days } else { 0 };
    let left = cx.config.club.leave_days.saturating_sub(taken);
    require((1..=left).contains(&days), Problem::LeaveAllowance(left))?;
    let until = cx.calendar.in_days(days);
    player.leave_until = Some(until);
    player.leave_taken = LeaveTaken { year, days: taken + days };
    players::save(&mut cx.db, player)?;
    play::follow_leave(cx, player.id)?;
    Ok(Done::OnLeave { until: cx.calendar.wall_time(until), days_left: left - days })
}

pub(super) fn end(cx: &mut Context, player: &mut Player) -> Acted<Done> {
    let until = player.leave_until.take().filter(|&until| until > cx.now()).ok_or(Problem::NotOnLeave)?;
    let unused_days = u32::try_from((until - cx.now()) / DAY).unwrap_or(0);
    player.leave_taken.days = player.leave_taken.days.saturating_sub(unused_days);
    players::save(&mut cx.db, player)?;
    play::follow_leave(cx, player.id)?;
    Ok(Done::Back { unused_days })
}
