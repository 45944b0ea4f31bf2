//! Entering a tournament, and leaving it.

use lagmail_rules::{Ending, Reason};

use super::course::note_ratings;
use super::fixtures::end_fixture;
use super::news::{notice, send_news};
use super::systems::procedure;
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox;
use crate::club::records::{events, games, players, ratings};
use crate::model::{EntryLimits, Notice, Player, PlayerId, Pool, Problem, Stage, Tournament, TournamentNews};

/// A player's own entry, which is taken only before the start.
pub(in crate::club) fn join(cx: &mut Context, player: &Player, tournament: Tournament) -> Acted {
    require(cx.config.admits_player(player), Problem::NotAdmitted)?;
    require(!tournament.has(player.id), Problem::AlreadyEntered)?;
    require(tournament.stage == Stage::Entries, Problem::EntriesClosed)?;
    require(tournament.teams.is_empty(), Problem::EntriesClosed)?;
    let id = tournament.id.clone();
    let setup = events::setup(&cx.db, &id)?;
    let EntryLimits { min_rating: min, max_rating: max, max_players } = setup.limits;
    if let Some(most) = max_players {
        require(tournament.players.len() < most, Problem::TournamentFull(most))?;
    }
    let rating = ratings::current(&cx.db, Pool::of(&setup.terms.rules), player.id)?.rounded();
    let range = min.map_or(i32::MIN, i32::from)..=max.map_or(i32::MAX, i32::from);
    require(range.contains(&rating), Problem::OutsideRatings { rating, min, max })?;
    enter(cx, player.id, tournament)?;
    Ok(events::note_presence(cx, &id, player.id)?)
}

/// The player is not in the tournament, which has not ended. One who comes back keeps the results so far.
pub(in crate::club) fn enter(cx: &mut Context, player: PlayerId, mut tournament: Tournament) -> Stored {
    let (id, setup) = (tournament.id.clone(), events::setup(&cx.db, &tournament.id)?);
    let procedure = procedure(setup.system);
    let is_new = !tournament.players.contains(&player);
    if is_new {
        tournament.players.push(player);
    }
    tournament.withdrawn.retain(|&other| other != player);
    tournament.annulled.retain(|&other| other != player);
    tournament.absent.retain(|absence| absence.player != player);
    if tournament.teams.is_empty() {
        players::end_visit(&mut cx.db, player)?;
    }
    let starts = setup.starts.filter(|&starts| starts > cx.calendar.wall);
    let news = match (tournament.stage, procedure.missing_entrants(&tournament)) {
        (Stage::Entries, Some(missing)) if starts.is_none() => TournamentNews::Waiting { missing },
        (Stage::Entries, _) => TournamentNews::Entered { starts },
        _ => TournamentNews::EnteredLate,
    };
    send_news(cx, player, &id, news)?;
    if is_new && tournament.stage == Stage::Running {
        note_ratings(&cx.db, &mut tournament, &setup, &[player])?;
        procedure.add_late_entrant(&mut cx.db, &mut tournament, &setup, player)?;
    }
    cx.tournaments_to_advance.insert(id);
    events::save(&mut cx.db, &tournament)
}

/// Of a standing event, one who waits for a section only stops waiting. Returns `false` if there was nothing to leave.
pub(in crate::club) fn withdraw(cx: &mut Context, player: PlayerId, tournament: Tournament) -> Stored<bool> {
    let mut entered = if tournament.has(player) { vec![tournament] } else { events::family(&cx.db, tournament)? };
    entered.retain(|tournament| tournament.has(player) && !tournament.has_ended());
    for tournament in &entered {
        let news =
            if is_annulled(cx, player, tournament)? { TournamentNews::Annulled } else { TournamentNews::Withdrawn };
        send_news(cx, player, &tournament.id, news)?;
        leave(cx, player, tournament.clone())?;
    }
    Ok(!entered.is_empty())
}

pub(in crate::club) fn withdraw_everywhere(cx: &mut Context, player: PlayerId) -> Stored {
    for tournament in events::all(&cx.db)? {
        if tournament.has(player) && !tournament.has_ended() {
            leave(cx, player, tournament)?;
        }
    }
    Ok(())
}

/// Whether a player who withdraws now drops out of the table.
fn is_annulled(cx: &Context, player: PlayerId, tournament: &Tournament) -> Stored<bool> {
    let system = events::setup(&cx.db, &tournament.id)?.system;
    Ok(procedure(system).annuls_results_of(player, &events::fixtures(&cx.db, &tournament.id)?))
}

fn leave(cx: &mut Context, player: PlayerId, mut tournament: Tournament) -> Stored {
    let id = tournament.id.clone();
    tournament.byes.retain(|bye| bye.player != player || bye.round <= tournament.rounds);
    if tournament.stage == Stage::Entries {
        tournament.players.retain(|&other| other != player);
        return events::save(&mut cx.db, &tournament);
    }
    if is_annulled(cx, player, &tournament)? {
        tournament.annulled.push(player);
    }
    tournament.withdrawn.push(player);
    events::save(&mut cx.db, &tournament)?;
    cx.tournaments_to_advance.insert(id.clone());
    if cx.answering.is_some() {
        let notice = Notice::Club(notice(cx, &id, TournamentNews::PlayerWithdrew(player))?);
        outbox::send_to_officials(cx, outbox::officials_of(cx, Some(&id))?, &notice)?;
    }
    let fixtures = events::fixtures(&cx.db, &id)?;
    for (number, fixture) in (0..).zip(&fixtures) {
        let (Some(side), None) = (fixture.side_of(player), fixture.ending) else { continue };
        let was_played =
            fixture.is_running() && games::unless_stopped(&cx.db, &fixture.game)?.is_some_and(|head| head.was_played());
        let reason = if was_played { Reason::Resignation } else { Reason::Forfeit };
        end_fixture(cx, &id, number, fixture, Ending::win(!side, reason))?;
    }
    Ok(())
}
