//! Intervening in games and in the outbox.

use lagmail_rules::{Ending, Side};

use super::named::{self, Refusable, Refusal};
use crate::club::context::{Context, Stored};
use crate::club::records::games::OpenGame;
use crate::club::records::{games, journal, players};
use crate::club::{outbox, play};
use crate::model::{Address, DAY, Deed, Delivery, Effect, GameId, Happening, TimeControl};

pub(super) fn pause(cx: &mut Context, id: &GameId) -> Refusable<Effect> {
    let head = named::running_game(&cx.db, id)?;
    if head.clock.paused {
        return Err(Refusal::AlreadyPaused(id.clone()).into());
    }
    games::change(cx, head, |cx, head| {
        play::adjust_clock(cx, head, |clock| clock.paused = true)?;
        play::announce(cx, head, Deed::Paused)
    })?;
    journal::record(cx, Some(id), Deed::Paused)?;
    Ok(Effect::GamePaused)
}

/// This also restarts a game that was stopped, if its records can now be read.
pub(super) fn resume(cx: &mut Context, id: &GameId) -> Refusable<Effect> {
    let was_stopped = games::stopped(&cx.db, id)?.is_some() && games::is_running(&cx.db, id)?;
    if was_stopped {
        games::restart(&mut cx.db, id);
        if games::get(&cx.db, id).and_then(|head| games::sealed(&cx.db, &head)).is_err() {
            return Err(Refusal::GameStopped(id.clone()).into());
        }
    }
    let head = named::running_game(&cx.db, id)?;
    if !head.clock.paused && !was_stopped {
        return Err(Refusal::NotPaused(id.clone()).into());
    }
    games::change(cx, head, |cx, head| {
        play::adjust_clock(cx, head, |clock| clock.paused = false)?;
        if was_stopped {
            resend_to_both(cx, head)?;
        }
        play::announce(cx, head, Deed::Resumed)
    })?;
    journal::record(cx, Some(id), Deed::Resumed)?;
    Ok(Effect::GameResumed)
}

pub(super) fn extend(cx: &mut Context, id: &GameId, days: u16, who: Option<&str>) -> Refusable<Effect> {
    let head = named::running_game(&cx.db, id)?;
    let player = match who {
        Some(who) => named::player(&cx.db, who)?,
        None => players::get(&cx.db, head.players[head.progress.side])?,
    };
    let side = head.seat_of(player.id).ok_or_else(|| Refusal::NotPlaying(player.name.clone(), id.clone()))?.side();
    if head.clock.control == TimeControl::None {
        return Err(Refusal::NoClock(id.clone()).into());
    }
    let deed = Deed::Extended { player: Some(player.id), days };
    journal::record(cx, Some(id), deed.clone())?;
    games::change(cx, head, |cx, head| {
        head.clock.extend(side, i64::from(days) * DAY);
        if head.mover() == Some(side) {
            play::adjust_clock(cx, head, |_| ())?;
            head.clock.remind_again(side, cx.now());
        }
        play::announce(cx, head, deed)
    })?;
    Ok(Effect::Extended { player: player.name, days })
}

pub(super) fn decide(cx: &mut Context, id: &GameId, ending: Ending) -> Refusable<Effect> {
    if games::stopped(&cx.db, id)?.is_some() {
        if !play::end_stopped(cx, id, ending)? {
            return Err(Refusal::GameOver(id.clone()).into());
        }
    } else {
        let head = named::running_game(&cx.db, id)?;
        // The result mails will need the moves. If they cannot be read, it is better found now.
        games::sealed(&cx.db, &head)?;
        games::change(cx, head, |cx, head| {
            games::log(cx, head, Happening::Moderator(Deed::EndedGame))?;
            play::end_game(cx, head, ending)
        })?;
    }
    journal::record(cx, Some(id), Deed::EndedGame)?;
    Ok(Effect::Ended { game: id.clone(), ending })
}

fn resend_to_both(cx: &mut Context, head: &mut OpenGame) -> Stored {
    for side in Side::BOTH {
        play::notify_standing(cx, head, side)?;
    }
    Ok(())
}

pub(super) fn resend(cx: &mut Context, id: &GameId) -> Refusable<Effect> {
    let head = named::game(&cx.db, id)?;
    games::change(cx, head, |cx, head| {
        games::log(cx, head, Happening::Moderator(Deed::Resent))?;
        resend_to_both(cx, head)
    })?;
    journal::record(cx, Some(id), Deed::Resent)?;
    Ok(Effect::Resent(id.clone()))
}

/// Dropping by address is logged in all of that player's games, and no count is reported: which games had mail
/// waiting could tell that the player wrote in mid-turn.
pub(super) fn drop_mail(cx: &mut Context, which: &str) -> Refusable<Effect> {
    let address = which.parse::<Address>().ok();
    let mut concerned = Vec::new();
    if let Some(address) = &address
        && let Some(player) = players::at(&cx.db, address)?
    {
        concerned.extend(games::ids_of_player(&cx.db, player.id)?.into_iter().map(|game| (game, player.id)));
    }
    let mut is_found = address.is_some();
    for (id, outgoing) in outbox::waiting(&cx.db)? {
        if outgoing.public_id() == which {
            is_found = true;
            concerned.extend(outgoing.notice.game().cloned().zip(outgoing.player));
        } else if Some(&outgoing.to) != address.as_ref() {
            continue;
        }
        play::delivered(cx, id, Delivery::Dropped)?;
    }
    if !is_found {
        return Err(Refusal::NoMail(which.to_owned()).into());
    }
    journal::record(cx, None, Deed::DroppedSomeMail)?;
    for (game, player) in concerned {
        if games::exists(&cx.db, &game)?
            && let Some(head) = games::unless_stopped(&cx.db, &game)?
        {
            games::change(cx, head, |cx, head| games::log(cx, head, Happening::Moderator(Deed::DroppedMail(player))))?;
        }
    }
    Ok(Effect::MailDropped(which.to_owned()))
}
