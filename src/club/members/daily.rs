//! The daily desk.

use jiff::ToSpan;

use crate::club::context::{Context, Stored};
use crate::club::play;
use crate::club::records::{games, players, wakes};
use crate::model::{Player, PlayerId, Wake};

/// Sets the wake-up for the player's next desk, in place of any earlier one. The caller saves the player.
pub(super) fn schedule(cx: &mut Context, player: &mut Player) -> Stored {
    let wake = Wake::Desk(player.id);
    if let Some(old) = player.next_desk.take() {
        wakes::clear(&mut cx.db, &wake, old);
    }
    let Some(hour) = player.desk_hour else { return Ok(()) };
    let (now, zone) = (cx.calendar.wall, cx.zone_of(player));
    let today = now.to_zoned_datetime(zone.clone()).date();
    let at_that_hour =
        |date: jiff::civil::Date| date.at(hour.cast_signed(), 0, 0, 0).to_zoned_datetime(zone.clone()).ok();
    let mut times = today.series(1.day()).take(3).filter_map(at_that_hour).map(|time| time.timestamp());
    let Some(next) = times.find(|&time| time > now) else { return Ok(()) };
    wakes::set(&mut cx.db, &wake, *player.next_desk.insert(cx.calendar.club_time_of(next)))
}

/// Whoever turns it off is told at once of the turns that were waiting for it.
pub(super) fn set(cx: &mut Context, player: &mut Player, hour: Option<u8>) -> Stored {
    player.desk_hour = hour;
    schedule(cx, player)?;
    for head in games::by_urgency(&cx.db, player.id)? {
        let untold = head.untold.as_ref().map(|untold| untold.side);
        if let Some(side) = untold.filter(|&side| hour.is_none() && head.players[side] == player.id) {
            games::change(cx, head, |cx, head| play::notify_standing(cx, head, side))?;
        }
    }
    Ok(())
}

pub(in crate::club) fn send_daily_desk(cx: &mut Context, id: PlayerId) -> Stored {
    let mut player = players::get(&cx.db, id)?;
    if player.desk_hour.is_none() {
        return Ok(());
    }
    schedule(cx, &mut player)?;
    players::save(&mut cx.db, &player)?;
    let is_away = cx.config.bans_player(&player) || player.leave_until.is_some_and(|until| until > cx.now());
    if is_away { Ok(()) } else { play::send_desk(cx, &player, false) }
}
