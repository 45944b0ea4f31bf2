//! Orders about a player's record.

use super::named::{self, Refusable, Refusal};
use super::pairings;
use crate::club::context::{Context, Failure, Stored};
use crate::club::members::{erasure, merging};
use crate::club::records::{challenges, full_names, games, journal, naming, outsiders, players};
use crate::club::{outbox, play};
use crate::model::{
    Address, ClubNotice, Complaint, Deed, Effect, FullName, Happening, Name, NewFullName, News, Player, Problem,
    SeatNotice, Urgency,
};

pub(super) fn ban(cx: &mut Context, who: &str) -> Refusable<Effect> {
    let mut player = match who.parse() {
        Ok(address) => players::enrol(cx, &address)?,
        Err(_) => named::player(&cx.db, who)?,
    };
    player.banned = true;
    record_ban(cx, &player, Deed::Banned(Some(player.id)))?;
    if player.established {
        return Ok(Effect::Banned(player.name));
    }
    Ok(Effect::StrangerBanned(player.address.as_ref().map_or(who, Address::as_str).to_owned()))
}

pub(super) fn lift_ban(cx: &mut Context, who: &str) -> Refusable<Effect> {
    let player = Player { banned: false, ..named::player(&cx.db, who)? };
    if cx.config.bans_player(&player) {
        return Err(Refusal::BannedInConfig(player.name).into());
    }
    record_ban(cx, &player, Deed::Unbanned(Some(player.id)))?;
    Ok(Effect::BanLifted(player.name))
}

fn record_ban(cx: &mut Context, player: &Player, deed: Deed) -> Stored {
    players::save(&mut cx.db, player)?;
    challenges::close_all_of(&mut cx.db, player.id)?;
    let running = games::of_player(&cx.db, player.id)?;
    games::change_each(cx, running, |cx, head| play::announce(cx, head, deed.clone()))?;
    journal::record(cx, None, deed)?;
    if player.established {
        outbox::send(cx, player, ClubNotice::Banned(player.banned))?;
    }
    Ok(())
}

pub(super) fn set(
    cx: &mut Context,
    who: &str,
    address: Option<Address>,
    name: Option<Name>,
    full_name: Option<NewFullName>,
) -> Refusable<Effect> {
    let mut player = named::player(&cx.db, who)?;
    let new_address = address.filter(|address| player.address.as_ref() != Some(address));
    let new_name = name.filter(|name| *name != player.name);
    let full_name = match full_name {
        Some(NewFullName::To(name)) => Some(name),
        Some(NewFullName::Off) => None,
        None => player.full_name.clone(),
    };
    let is_renamed = new_name.is_some() || full_name != player.full_name;
    if new_address.is_none() && !is_renamed {
        return Err(Refusal::NoChange(player.name).into());
    }
    if full_name != player.full_name {
        give_full_name(cx, &mut player, full_name)?;
    }
    if let Some(name) = new_name
        && cx.attempt(|cx| players::rename(cx, &mut player, name.clone()))?.is_err()
    {
        return Err(Refusal::NameTaken(name).into());
    }
    if is_renamed {
        players::save(&mut cx.db, &player)?;
        naming::reset(&mut cx.db, player.id);
        journal::record(cx, None, Deed::Renamed(player.id))?;
    }
    match new_address {
        Some(address) => move_to(cx, &mut player, address)?,
        None => tell_those_concerned(cx, &player, Deed::Renamed(player.id), false)?,
    }
    Ok(Effect::PlayerSet { player: player.name, address: player.address, full_name: player.full_name })
}

/// With it come the games that were imported under that name. The caller saves the player.
pub(super) fn give_full_name(cx: &mut Context, player: &mut Player, name: Option<FullName>) -> Refusable<()> {
    if let Some(name) = &name
        && let Some(other) = full_names::lookalike(&cx.db, name, player.id)?
        && let Some(address) = players::get(&cx.db, other)?.address
    {
        return Err(Refusal::FullNameLike(name.to_string(), address).into());
    }
    match players::set_full_name(cx, player, name.clone()) {
        Ok(()) => {}
        Err(Failure::Store(error)) => return Err(error.into()),
        Err(Failure::Refused(Complaint { problem, quote, .. })) => {
            let refusal = if problem == Problem::NameTaken { Refusal::FullNameTaken } else { Refusal::OddFullName };
            return Err(refusal(quote.unwrap_or_default()).into());
        }
    }
    if let Some(name) = &name
        && let Some(outsider) = outsiders::find(&cx.db, name)?.filter(|found| found.is_name_only)
    {
        merging::adopt(cx, &outsider, player)?;
    }
    Ok(())
}

/// The opponents' clocks run on. It holds for games that begin later, too.
pub(super) fn set_paused(cx: &mut Context, who: &str, is_paused: bool) -> Refusable<Effect> {
    let player = named::player(&cx.db, who)?;
    if player.is_paused == is_paused {
        let refusal = if is_paused { Refusal::PlayerPaused } else { Refusal::PlayerNotPaused };
        return Err(refusal(player.name).into());
    }
    let player = Player { is_paused, ..player };
    players::save(&mut cx.db, &player)?;
    play::follow_leave(cx, player.id)?;
    let deed = if is_paused { Deed::PausedPlayer(player.id) } else { Deed::ResumedPlayer(player.id) };
    journal::record(cx, None, deed.clone())?;
    tell_those_concerned(cx, &player, deed, !is_paused)?;
    Ok(if is_paused { Effect::PlayerPaused(player.name) } else { Effect::PlayerResumed(player.name) })
}

pub(super) fn forget(cx: &mut Context, who: &str) -> Refusable<Effect> {
    let player = named::person(&cx.db, who)?;
    erasure::forget(cx, &player)?;
    journal::record(cx, None, Deed::Forgot)?;
    Ok(Effect::Forgotten { player: player.shown_name(), address: player.address })
}

fn move_to(cx: &mut Context, player: &mut Player, new: Address) -> Refusable<()> {
    if new == cx.config.address {
        return Err(Refusal::OwnAddress(new).into());
    }
    pairings::note_listed_players(cx)?;
    if let Some(other) = players::at(&cx.db, &new)?.filter(|other| other.id != player.id) {
        if other.established || cx.config.bans_player(&other) {
            return Err(Refusal::AddressTaken(new, other.name).into());
        }
        erasure::remove_from_club(cx, &other)?;
    }
    let old = player.address.clone();
    // A closed club may list only the old address.
    player.is_admitted |= cx.config.admits_player(player) && !cx.config.admits(&new);
    players::add_address(&mut cx.db, player, new, true)?;
    (player.is_bouncing, player.established) = (false, true);
    let deed = Deed::ChangedAddress(player.id);
    if let Some(old) = old {
        // A mistyped address may be a stranger's.
        players::drop_alias(&mut cx.db, player, &old);
        outbox::redirect(&mut cx.db, player.id, &old, player)?;
        // A moderator must not be able to turn a player's mail elsewhere without their knowing.
        outbox::send_to_address(cx, &old, Urgency::Ordinary, ClubNotice::Deed(deed.clone()))?;
    }
    players::save(&mut cx.db, player)?;
    journal::record(cx, None, deed.clone())?;
    Ok(tell_those_concerned(cx, player, deed, true)?)
}

/// Tells the player and each opponent. With `resend`, the player gets each game as it stands.
fn tell_those_concerned(cx: &mut Context, player: &Player, deed: Deed, resend: bool) -> Stored {
    outbox::send(cx, player, ClubNotice::Deed(deed.clone()))?;
    let running = games::by_urgency(&cx.db, player.id)?;
    games::change_each(cx, running, |cx, head| {
        let Some(side) = head.seat_of(player.id).map(|seat| seat.side()) else { return Ok(()) };
        games::log(cx, head, Happening::Moderator(deed.clone()))?;
        play::notify(cx, head, !side, SeatNotice::News(News::Moderator(deed.clone())))?;
        if resend { play::notify_standing(cx, head, side) } else { Ok(()) }
    })
}

pub(super) fn merge(cx: &mut Context, who: &str, into: &str) -> Refusable<Effect> {
    let (leaving, mut staying) = (named::person(&cx.db, who)?, named::player(&cx.db, into)?);
    if leaving.id == staying.id {
        return Err(Refusal::SamePlayer(staying.name).into());
    }
    if leaving.is_name_only {
        merging::adopt(cx, &leaving, &mut staying)?;
        journal::record(cx, None, Deed::Merged(staying.id))?;
        return Ok(Effect::Merged { player: leaving.shown_name(), into: staying.name });
    }
    if let Some(event) = merging::shared_event(&cx.db, leaving.id, staying.id)? {
        return Err(Refusal::BothTakePart(event).into());
    }
    pairings::note_listed_players(cx)?;
    let staying = merging::merge(cx, &leaving, staying)?;
    let deed = Deed::Merged(staying.id);
    if let Some(old) = &leaving.address {
        outbox::send_to_address(cx, old, Urgency::Ordinary, ClubNotice::Deed(deed.clone()))?;
    }
    journal::record(cx, None, deed.clone())?;
    tell_those_concerned(cx, &staying, deed, true)?;
    Ok(Effect::Merged { player: leaving.name.into(), into: staying.name })
}
