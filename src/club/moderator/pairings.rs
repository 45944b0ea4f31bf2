//! Games and tournaments that the moderator sets up. Each entry of the config is started once.

use super::config_entries::{ConfigEntry, config_entries};
use super::named::{Refusable, Refusal};
use crate::club::context::{Context, Failure, Stored};
use crate::club::play::NewGame;
use crate::club::records::{events, games, journal, players};
use crate::club::tables::{ENTRIES, LISTED};
use crate::club::{play, tournaments};
use crate::config::TournamentEntry;
use crate::model::{Address, Deed, Effect, Pairing, Player, PlayerId, SealedGame, Stage, Team, Tournament};

pub(in crate::club) fn start_new_entries(cx: &mut Context) -> Stored {
    for pairing in &cx.config.games {
        start_once(cx, &ConfigEntry::of_game(pairing), |cx| start_pairing(cx, pairing))?;
    }
    for entry in &cx.config.tournaments {
        let config_entry = ConfigEntry::of_tournament(entry);
        match events::find(&cx.db, &entry.id)? {
            Some(open) if open.stage == Stage::Entries => follow_edits(cx, entry, &config_entry)?,
            _ => start_once(cx, &config_entry, |cx| open_tournament(cx, entry))?,
        }
    }
    Ok(())
}

fn start_once(cx: &mut Context, entry: &ConfigEntry, start: impl FnOnce(&mut Context) -> Refusable<()>) -> Stored {
    if cx.db.has(ENTRIES, &entry.id)? || entry.clashes(&cx.db)? {
        return Ok(());
    }
    // A start is refused before it has begun any game, so there is nothing to undo.
    match start(cx) {
        Ok(()) => entry.record(&mut cx.db)?,
        Err(Failure::Refused(cause)) => tracing::error!(id = %entry.id, %cause, "an entry of the config cannot start"),
        Err(Failure::Store(error)) => return Err(error),
    }
    Ok(())
}

/// Records whom each entry names, where that is not known yet. It must be, before any address changes hands.
pub(super) fn note_listed_players(cx: &mut Context) -> Stored {
    for entry in config_entries(cx.config) {
        if !cx.db.has(LISTED, &entry.id)? && entry.is_as_started(&cx.db)? {
            entry.record(&mut cx.db)?;
        }
    }
    Ok(())
}

pub(super) fn start_by_order(cx: &mut Context, pairing: &Pairing) -> Refusable<Effect> {
    if games::exists(&cx.db, &pairing.id)? || events::exists(&cx.db, &pairing.id)? || cx.db.has(ENTRIES, &pairing.id)? {
        return Err(Refusal::IdTaken(pairing.id.clone()).into());
    }
    start_pairing(cx, pairing)?;
    journal::record(cx, Some(&pairing.id), Deed::Started)?;
    Ok(Effect::Started(pairing.id.clone()))
}

fn start_pairing(cx: &mut Context, pairing: &Pairing) -> Refusable<()> {
    let (terms, game) = cx.config.game_for(pairing)?;
    let players = vouch_for(cx, [&pairing.white, &pairing.black])?;
    let mut new = NewGame::new(cx, pairing.id.clone(), [players[0], players[1]], terms);
    if pairing.fen.is_some() {
        new.game = SealedGame::new(game);
    }
    Ok(play::start_game(cx, new)?)
}

fn open_tournament(cx: &mut Context, entry: &TournamentEntry) -> Refusable<()> {
    let players = entrants(cx, entry, &entry.addresses())?;
    events::save(&mut cx.db, &Tournament::new(entry.id.clone(), players, Stage::Entries))?;
    set_up(cx, entry)
}

fn set_up(cx: &mut Context, entry: &TournamentEntry) -> Refusable<()> {
    let setup = cx.config.setup_for(entry)?;
    let mut teams = Vec::new();
    for (name, addresses) in &entry.teams {
        teams.push(Team { name: name.clone(), players: entrants(cx, entry, addresses)? });
    }
    let tournament = events::get(&cx.db, &entry.id)?;
    events::save(&mut cx.db, &Tournament { teams, ..tournament })?;
    cx.tournaments_to_advance.insert(entry.id.clone());
    Ok(events::save_setup(&mut cx.db, &entry.id, &setup, cx.calendar.last_read())?)
}

/// The moderator can edit a tournament until it starts.
fn follow_edits(cx: &mut Context, entry: &TournamentEntry, config_entry: &ConfigEntry) -> Stored {
    if config_entry.is_as_started(&cx.db)? {
        return Ok(());
    }
    let outcome = cx.attempt(|cx| {
        set_up(cx, entry)?;
        for player in config_entry.struck_off(&cx.db)? {
            let tournament = events::get(&cx.db, &entry.id)?;
            if tournament.has(player) {
                tournaments::withdraw(cx, player, tournament)?;
            }
        }
        for player in entrants(cx, entry, &config_entry.newcomers(&cx.db)?)? {
            let tournament = events::get(&cx.db, &entry.id)?;
            if !tournament.has(player) {
                tournaments::enter(cx, player, tournament)?;
            }
        }
        Refusable::Ok(config_entry.record(&mut cx.db)?)
    })?;
    if let Err(cause) = outcome {
        tracing::error!(id = %entry.id, %cause, "an edit of the config cannot be followed");
    }
    Ok(())
}

/// A team's player who is new to the club may be another club's member.
fn entrants(cx: &mut Context, entry: &TournamentEntry, addresses: &[Address]) -> Refusable<Vec<PlayerId>> {
    for address in addresses {
        let player = players::enrol(cx, address)?;
        if entry.teams.is_empty() {
            players::end_visit(&mut cx.db, player.id)?;
        } else if !player.established {
            players::save(&mut cx.db, &Player { is_guest: true, ..player })?;
        }
    }
    vouch_for(cx, addresses)
}

/// The players at these addresses, who are no strangers once the moderator has named them.
fn vouch_for<'a>(cx: &mut Context, addresses: impl IntoIterator<Item = &'a Address>) -> Refusable<Vec<PlayerId>> {
    let mut ids = Vec::new();
    for address in addresses {
        let player = players::enrol(cx, address)?;
        if cx.config.bans_player(&player) {
            return Err(Refusal::Banned(player.name).into());
        }
        let id = player.id;
        if ids.contains(&id) {
            return Err(Refusal::NamedTwice(address.clone()).into());
        }
        players::establish(&mut cx.db, id)?;
        ids.push(id);
    }
    Ok(ids)
}
