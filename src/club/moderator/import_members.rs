//! Making members: of a list's rows, of the config's addresses, or of one person.

use super::named::{Refusable, Refusal};
use super::player_orders::give_full_name;
use crate::club::context::{Context, Failure, Stored};
use crate::club::records::{games, journal, naming, players, ratings};
use crate::club::tables::{TAKEN_IN, WELCOMED};
use crate::club::{outbox, publicity};
use crate::model::{
    Address, Deed, Effect, Language, LeftAsIs, MemberRow, MembersTaken, Player, RowFaults, digest, zone_named,
};

/// Notes that a list has the address. Returns whether none had before.
fn is_new_on_a_list(cx: &mut Context, address: &Address) -> Stored<bool> {
    let key = digest([address.as_str()]);
    let is_new = !cx.db.has(TAKEN_IN, &key)?;
    if is_new {
        cx.db.put(TAKEN_IN, key, &())?;
    }
    Ok(is_new)
}

/// Gives each address of `club.members` a record, once, so that orders can name it.
pub(in crate::club) fn enrol_listed_members(cx: &mut Context) -> Stored {
    for address in cx.config.club.members.iter().filter(|&address| *address != cx.config.address) {
        if is_new_on_a_list(cx, address)? {
            players::enrol(cx, address)?;
        }
    }
    Ok(())
}

pub(super) fn admit(cx: &mut Context, address: Address) -> Refusable<Effect> {
    if address == cx.config.address {
        return Err(Refusal::OwnAddress(address).into());
    }
    let mut player = players::enrol(cx, &address)?;
    if cx.config.bans_player(&player) {
        return Err(Refusal::Banned(player.name).into());
    }
    if player.established && cx.config.admits_player(&player) {
        return Err(Refusal::AlreadyAdmitted(address).into());
    }
    (player.established, player.is_admitted) = (true, true);
    players::save(&mut cx.db, &player)?;
    welcome(cx, &player)?;
    journal::record(cx, None, Deed::Admitted(player.id))?;
    Ok(Effect::Admitted(address))
}

fn welcome(cx: &mut Context, player: &Player) -> Stored {
    // The daemon may never have run, and the welcome must tell of the site.
    if cx.config.site.is_some() {
        publicity::note_site(&mut cx.db)?;
    }
    cx.db.put(WELCOMED, player.id, &())?;
    outbox::send_welcome(cx, player)
}

pub(super) fn import(cx: &mut Context, rows: &[MemberRow], welcomes: bool, is_dry_run: bool) -> Refusable<Effect> {
    let take_all = |cx: &mut Context| take_all(cx, rows, welcomes);
    let (taken, faults) = if is_dry_run { cx.rehearse(take_all)? } else { take_all(cx)? };
    if !faults.0.is_empty() {
        return Err(Refusal::BadRows(faults).into());
    }
    Ok(Effect::MembersImported(MembersTaken { is_dry_run, ..taken }))
}

fn take_all(cx: &mut Context, rows: &[MemberRow], welcomes: bool) -> Stored<(MembersTaken, RowFaults)> {
    let (mut taken, mut faults) = (MembersTaken::default(), RowFaults::default());
    for row in rows {
        match take(cx, row, &mut taken) {
            Ok(Some(player)) if welcomes && !cx.db.has(WELCOMED, player.id)? => {
                welcome(cx, &player)?;
                taken.welcomed += 1;
            }
            Ok(_) => {}
            Err(Failure::Refused(fault)) => faults.0.push((row.row, fault.to_string())),
            Err(Failure::Store(error)) => return Err(error),
        }
    }
    if taken.added + taken.welcomed > 0 {
        journal::record(cx, None, Deed::ImportedMembers)?;
    }
    Ok((taken, faults))
}

/// A row fills in what the club does not know, and changes nothing that it does.
fn take(cx: &mut Context, row: &MemberRow, taken: &mut MembersTaken) -> Refusable<Option<Player>> {
    let (language, zone) = (language(cx, row)?, zone(row)?);
    if row.address == cx.config.address {
        return Err(Refusal::OwnAddress(row.address.clone()).into());
    }
    let mut leave = |what| taken.left_as_is.push((row.row, what));
    if players::is_banned(cx, &row.address)? {
        leave(LeftAsIs::Banned);
        return Ok(None);
    }
    if !is_new_on_a_list(cx, &row.address)? && players::at(&cx.db, &row.address)?.is_none() {
        leave(LeftAsIs::Gone);
        return Ok(None);
    }
    let mut player = players::enrol(cx, &row.address)?;
    let is_new = !player.established;
    match (&row.name, &player.full_name) {
        // One who was taken in before and has none may have taken it away.
        (Some(name), None) if !(player.is_admitted && naming::has_been_told(&cx.db, player.id)?) => {
            give_full_name(cx, &mut player, Some(name.clone()))?;
            naming::leave_to_next_mail(&mut cx.db, player.id)?;
        }
        (Some(name), own) if Some(name) != own.as_ref() => leave(LeftAsIs::Name(player.name.clone())),
        _ => {}
    }
    if is_new {
        players::shorten_full_name(cx, &mut player)?;
        naming::leave_to_next_mail(&mut cx.db, player.id)?;
    }
    // A language brings its own piece letters, which must not change under a player's hands.
    let may_set_language = player.style.language.is_none() && games::ids_of_player(&cx.db, player.id)?.is_empty();
    if may_set_language {
        player.style.language = language;
    } else if language.is_some_and(|language| language != *cx.config.words(&player.style).language()) {
        leave(LeftAsIs::Language(player.name.clone()));
    }
    if player.style.zone.is_none() && player.desk_hour.is_none() {
        player.style.zone = zone;
    } else if zone.is_some() && zone != player.style.zone {
        leave(LeftAsIs::Zone(player.name.clone()));
    }
    if let Some(rating) = row.rating
        && !ratings::seed(&mut cx.db, player.id, rating)?
    {
        leave(LeftAsIs::Rating(player.name.clone()));
    }
    (player.established, player.is_admitted) = (true, true);
    players::save(&mut cx.db, &player)?;
    *(if is_new { &mut taken.added } else { &mut taken.known }) += 1;
    Ok(Some(player))
}

fn language(cx: &Context, row: &MemberRow) -> Result<Option<Language>, Refusal> {
    let Some(typed) = &row.language else { return Ok(None) };
    match cx.config.languages.named(typed) {
        Some(words) => Ok(Some(words.language().clone())),
        None => Err(Refusal::UnknownLanguage(typed.clone(), cx.config.languages.choices().join(", "))),
    }
}

fn zone(row: &MemberRow) -> Result<Option<String>, Refusal> {
    let Some(typed) = &row.zone else { return Ok(None) };
    zone_named(typed).map(|(_, name)| Some(name)).ok_or_else(|| Refusal::UnknownZone(typed.clone()))
}
