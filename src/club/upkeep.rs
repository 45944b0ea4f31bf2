//! What time brings about: wake-ups, the daily sweep, and taking play up again after a restore.

use std::collections::BTreeMap;

use jiff::Timestamp;
use lagmail_rules::Side;

use crate::club::context::{Context, Stored, unless_damaged};
use crate::club::members::erasure;
use crate::club::records::games::OpenGame;
use crate::club::records::wakes::DueWake;
use crate::club::records::{budgets, events, games, naming, players, trace, wakes};
use crate::club::tables::{PLAYERS, RUNNING, TOLD, Telling, WAKES};
use crate::club::{members, outbox, play, publicity};
use crate::model::{
    ClubNotice, GameId, Happening, News, PlayerId, Restored, SeatNotice, Setting, Started, Urgency, Wake, Wishes,
};
use crate::store::backup::RESTORED;
use crate::store::{COUNTERS, Revised, StoreError};

/// Returns the wake-ups that are now due. Each is an input of its own, so that one that fails stops no other.
pub(super) fn inbox_read(cx: &mut Context, up_to: Timestamp) -> Stored<Vec<DueWake>> {
    cx.calendar.note_read(&mut cx.db, up_to)?;
    if cx.calendar.take_sweep(&mut cx.db)? {
        budgets::sweep(cx)?;
        outbox::sweep(cx)?;
        trace::sweep(cx)?;
    }
    // Leave begins before any flag is looked at.
    let mut due = wakes::take_by_wall(&mut cx.db, up_to)?;
    due.extend(wakes::before(&cx.db, cx.calendar.club_time(up_to), up_to)?);
    for id in events::take_starting(&mut cx.db, up_to)? {
        due.push(wakes::at_once(&mut cx.db, Wake::Tournament(id), up_to)?);
    }
    Ok(due)
}

pub(super) fn wake(cx: &mut Context, due: DueWake) -> Stored {
    if !wakes::take(&mut cx.db, &due)? {
        return Ok(());
    }
    cx.calendar.arrived = due.read_to;
    match due.wake {
        // Whichever record is at fault, the game's clock can no longer be kept.
        Wake::Game(id) => {
            play::attend(cx, &id).map_err(|error| if error.is_local() { StoreError::Game(id) } else { error })
        }
        Wake::Challenge(id) => members::expire(cx, id),
        Wake::Desk(player) => members::send_daily_desk(cx, player),
        Wake::Leave(player) => members::begin_booked_leave(cx, player),
        Wake::Site(player) => naming::end_wait(&mut cx.db, player),
        Wake::Tournament(id) => {
            cx.tournaments_to_advance.insert(id);
            Ok(())
        }
    }
}

pub(super) fn resume_after_restore(cx: &mut Context) -> Stored {
    let Some(Restored { taken, later_games, wishes }) = cx.db.get(RESTORED, "")? else { return Ok(()) };
    cx.db.delete(RESTORED, "");
    publicity::note_restore(&mut cx.db)?;
    cx.calendar.give_back_until(&mut cx.db, cx.calendar.wall)?;
    match wishes {
        Some(wishes) => grant_again(cx, &wishes)?,
        None => tell_of_site_again(cx)?,
    }
    for id in games::ids(&cx.db.committed, RUNNING)? {
        if let Some(head) = games::unless_stopped(&cx.db, &id)?.filter(|head| head.ending().is_none()) {
            games::change(cx, head, |cx, head| resume_game(cx, head, taken))?;
        }
    }
    // A game is listed twice if a crash came between its listing and its start.
    let later_games: BTreeMap<GameId, Started> =
        later_games.into_iter().map(|game| (game.game.clone(), game)).collect();
    for game in later_games.into_values() {
        if !games::exists(&cx.db, &game.game)? {
            tell_of_loss(cx, game, taken)?;
        }
    }
    Ok(())
}

/// Carries out what players have asked for since the backup was taken.
fn grant_again(cx: &mut Context, wishes: &Wishes) -> Stored {
    let (private, forgotten) = (wishes.with_predecessors(&wishes.private), wishes.with_predecessors(&wishes.forgotten));
    for &id in private.union(&forgotten) {
        let record = unless_damaged(cx.db.get(PLAYERS, id))?.flatten();
        let Some(mut player) = record.filter(|player| !player.is_forgotten()) else { continue };
        if forgotten.contains(&player.id) {
            erasure::erase(cx, &player)?;
        } else if private.contains(&player.id) && !player.wants(Setting::Private) {
            player.set(Setting::Private, true);
            players::save(&mut cx.db, &player)?;
        }
    }
    // A newcomer must not inherit the number, and with it the wishes, of one who joined after the backup.
    if let Some(&PlayerId(last)) = private.iter().chain(&forgotten).chain(wishes.merged.keys()).max()
        && Some(last) > cx.db.get(COUNTERS, "player")?
    {
        cx.db.put(COUNTERS, "player", &last)?;
    }
    Ok(())
}

/// Anybody may have asked to be private since the backup, so nobody is named until they have been told again.
fn tell_of_site_again(cx: &mut Context) -> Stored {
    cx.db.revise(TOLD, |_, telling| if *telling == Telling::ByNextMail { Revised::Same } else { Revised::Deleted })?;
    cx.db.revise(WAKES, |_, wake| if matches!(wake, Wake::Site(_)) { Revised::Deleted } else { Revised::Same })?;
    publicity::tell_members(cx, publicity::Whom::AllButImported).map(drop)
}

fn resume_game(cx: &mut Context, head: &mut OpenGame, taken: Timestamp) -> Stored {
    let grace = cx.calendar.in_days(cx.config.club.grace_days.max(1));
    play::adjust_clock(cx, head, |clock| clock.grace_until = Some(grace))?;
    games::log(cx, head, Happening::Restored(taken))?;
    for side in Side::BOTH {
        play::notify(cx, head, side, SeatNotice::News(News::Restored(taken)))?;
        if head.seat(side).is_on_turn() {
            play::notify_standing(cx, head, side)?;
        }
    }
    Ok(())
}

fn tell_of_loss(cx: &mut Context, Started { game, addresses, .. }: Started, backup: Timestamp) -> Stored {
    // Its number is not given out again, or a new game would join its thread in the players' mailboxes.
    if let Ok(number) = game.as_str().parse::<u64>()
        && Some(number) > cx.db.get(COUNTERS, "game")?
    {
        cx.db.put(COUNTERS, "game", &number)?;
    }
    for address in addresses {
        let notice = ClubNotice::GameLost { game: game.clone(), backup };
        match players::at(&cx.db, &address)? {
            Some(player) => outbox::send(cx, &player, notice)?,
            None => outbox::send_to_address(cx, &address, Urgency::Ordinary, notice)?,
        }
    }
    Ok(())
}
