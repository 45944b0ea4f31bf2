//! What a tournament does next, from its entries to its final table.

use std::cmp::Reverse;

use super::news::send_list_to_all;
use super::rounds;
use crate::club::context::{Context, Stored};
use crate::club::players::ratings;
use crate::club::{outbox, players, tournaments};
use crate::model::{List, Notice, PlayerId, Pool, Setup, Stage, System, Tournament};

/// Lets each tournament that the input has stirred go on as far as it can.
pub(in crate::club) fn advance(cx: &mut Context) -> Stored {
    // What follows from an order is not the order, and does not give its reason.
    cx.reason = None;
    while let Some(id) = cx.stirred.pop_first() {
        // An order that was refused may have stirred one that it did not leave behind.
        let Some(tournament) = cx.db.get(tournaments::TOURNAMENTS, &id)? else { continue };
        match tournament.stage {
            _ if tournament.paused => {}
            Stage::Entries if tournaments::awaits_date(&cx.db, &id)? => {}
            Stage::Entries => begin(cx, tournament)?,
            Stage::Running => go_on(cx, tournament)?,
            Stage::Over | Stage::Aborted => {}
        }
    }
    Ok(())
}

fn begin(cx: &mut Context, mut tournament: Tournament) -> Stored {
    let setup = tournaments::setup(&cx.db, &tournament)?;
    let banned = banned_among(cx, &tournament)?;
    if !banned.is_empty() {
        tournament.players.retain(|player| !banned.contains(player));
        tournaments::save(&mut cx.db, &tournament)?;
    }
    match setup.system {
        System::Sections { size } => start_sections(cx, tournament, &setup, size),
        _ if tournament.players.len() < 2 => Ok(()),
        System::Swiss { .. } => {
            seed_by_rating(cx, &mut tournament, &setup)?;
            tournament.stage = Stage::Running;
            go_on(cx, tournament)
        }
        System::RoundRobin => {
            tournament.stage = Stage::Running;
            rounds::add_round_robin(&mut cx.db, &mut tournament, &setup)?;
            tournaments::save(&mut cx.db, &tournament)?;
            let pairings = List::Pairings { tournament: tournament.id.clone(), round: None };
            // Where all games start the moment that they are set up, their own notices tell the players everything.
            if setup.starts.is_none() && setup.games_at_once.is_none() && tournament.parent.is_none() {
                outbox::send_to_moderator(cx, Notice::List(pairings))?;
            } else {
                send_list_to_all(cx, &tournament, pairings)?;
            }
            rounds::start_games(cx, &tournament.id, &setup)
        }
    }
}

fn banned_among(cx: &Context, tournament: &Tournament) -> Stored<Vec<PlayerId>> {
    let mut banned = Vec::new();
    for &id in &tournament.players {
        if cx.config.bans_player(&players::get(&cx.db, id)?) {
            banned.push(id);
        }
    }
    Ok(banned)
}

/// Equal ratings keep the order of entry.
fn seed_by_rating(cx: &Context, tournament: &mut Tournament, setup: &Setup) -> Stored {
    let mut rated = Vec::new();
    for &player in &tournament.players {
        rated.push(ratings::current(&cx.db, Pool::of(&setup.terms.rules), player)?);
    }
    rated.sort_by_key(|rating| Reverse(rating.rounded()));
    tournament.players = rated.into_iter().map(|rating| rating.player).collect();
    Ok(())
}

fn start_sections(cx: &mut Context, mut standing: Tournament, setup: &Setup, size: usize) -> Stored {
    while standing.players.len() >= size {
        standing.rounds += 1;
        let id = rounds::free_id(&cx.db, &standing.id, standing.rounds)?;
        let mut section = Tournament::new(id.clone(), standing.players.drain(..size).collect(), Stage::Entries);
        section.parent = Some(standing.id.clone());
        section.present = standing.present.extract_if(.., |player| section.players.contains(player)).collect();
        tournaments::save(&mut cx.db, &section)?;
        tournaments::save_setup(
            &mut cx.db,
            &id,
            &Setup { system: System::RoundRobin, starts: None, ..setup.clone() },
            cx.calendar.wall,
        )?;
        cx.stirred.insert(id);
    }
    tournaments::save(&mut cx.db, &standing)
}

fn go_on(cx: &mut Context, mut tournament: Tournament) -> Stored {
    let id = tournament.id.clone();
    let setup = cx.db.get(tournaments::SETUPS, &id)?;
    if tournament.unfinished > 0 {
        return match setup {
            Some(setup) if tournament.unstarted > 0 => rounds::start_games(cx, &id, &setup),
            _ => Ok(()),
        };
    }
    if let Some(setup @ Setup { system: System::Swiss { rounds }, .. }) = &setup
        && tournament.rounds < *rounds
        && let banned = banned_among(cx, &tournament)?
        && rounds::add_swiss_round(&mut cx.db, &mut tournament, &banned)?
    {
        tournaments::save(&mut cx.db, &tournament)?;
        send_list_to_all(cx, &tournament, List::Pairings { tournament: id.clone(), round: Some(tournament.rounds) })?;
        return rounds::start_games(cx, &id, setup);
    }
    tracing::info!(tournament = %id, "tournament over");
    tournament.stage = Stage::Over;
    tournaments::save(&mut cx.db, &tournament)?;
    send_list_to_all(cx, &tournament, List::FinalTable(id))
}
