//! Entering a tournament, and leaving it.

use lagmail_rules::{Ending, Reason};

use super::fixtures::end_fixture;
use super::news::send_news;
use super::systems::procedure;
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox;
use crate::club::records::{events, games};
use crate::model::{ClubNotice, Fixture, Notice, Player, PlayerId, Problem, Score, Stage, Tournament, TournamentNews};

/// A player's own entry, which is taken only before the start.
pub(in crate::club) fn join(cx: &mut Context, player: &Player, tournament: Tournament) -> Acted {
    require(cx.config.admits_player(player), Problem::NotAdmitted)?;
    require(!tournament.has(player.id), Problem::AlreadyEntered)?;
    require(tournament.stage == Stage::Entries, Problem::EntriesClosed)?;
    let id = tournament.id.clone();
    enter(cx, player.id, tournament)?;
    Ok(events::note_presence(&mut cx.db, &id, player.id)?)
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
    let starts = setup.starts.filter(|&starts| starts > cx.calendar.wall);
    let news = match (tournament.stage, procedure.missing_entrants(&tournament)) {
        (Stage::Entries, Some(missing)) if starts.is_none() => TournamentNews::Waiting { missing },
        (Stage::Entries, _) => TournamentNews::Entered { starts },
        _ => TournamentNews::EnteredLate,
    };
    send_news(cx, player, &id, news)?;
    if is_new && tournament.stage == Stage::Running {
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
        send_news(cx, player, &tournament.id, TournamentNews::Withdrawn)?;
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

fn leave(cx: &mut Context, player: PlayerId, mut tournament: Tournament) -> Stored {
    let id = tournament.id.clone();
    if tournament.stage == Stage::Entries {
        tournament.players.retain(|&other| other != player);
        return events::save(&mut cx.db, &tournament);
    }
    tournament.withdrawn.push(player);
    events::save(&mut cx.db, &tournament)?;
    if cx.answering.is_some() {
        let news = TournamentNews::PlayerWithdrew(player);
        let notice = Notice::Club(ClubNotice::Tournament { id: id.clone(), news });
        outbox::send_to_officials(cx, outbox::officials_of(cx, Some(&id))?, &notice)?;
    }
    let fixtures = events::fixtures(&cx.db, &id)?;
    let has_played = |fixture: &Fixture| {
        fixture.side_of(player).is_some_and(|side| matches!(fixture.score(side), Score::Played { .. }))
    };
    if !tournament.present.contains(&player) && !fixtures.iter().any(has_played) {
        events::set_unclaimed(&mut cx.db, &id, player, true)?;
    }
    for (number, fixture) in (0..).zip(&fixtures) {
        let (Some(side), None) = (fixture.side_of(player), fixture.ending) else { continue };
        let was_played =
            fixture.is_running() && games::unless_stopped(&cx.db, &fixture.game)?.is_some_and(|head| head.was_played());
        let reason = if was_played { Reason::Resignation } else { Reason::Forfeit };
        end_fixture(cx, &id, number, fixture, Ending::win(!side, reason))?;
    }
    Ok(())
}
