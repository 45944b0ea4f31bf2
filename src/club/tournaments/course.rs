//! What a tournament does next, from its entries to its final table, and how it stands.

use super::fixtures;
use super::news::send_list_to_all;
use super::systems::{Outlook, procedure};
use crate::club::context::{Context, Stored};
use crate::club::records::{events, players, ratings};
use crate::model::{List, PlayerId, Pool, Setup, Stage, Standings, Tournament, TournamentRow};
use crate::store::Draft;

/// Lets each tournament that the input has touched go on as far as it can.
pub(in crate::club) fn advance(cx: &mut Context) -> Stored {
    // The moderator's reason goes with the order's own mails, and not with those of a next round.
    cx.reason = None;
    while let Some(id) = cx.tournaments_to_advance.pop_first() {
        // A refused order may name a tournament that was never stored.
        let Some(tournament) = events::find(&cx.db, &id)? else { continue };
        match tournament.stage {
            _ if tournament.paused => {}
            Stage::Entries if events::awaits_date(&cx.db, &id)? => {}
            Stage::Entries => begin(cx, tournament)?,
            Stage::Running => go_on(cx, tournament)?,
            Stage::Over | Stage::Aborted => {}
        }
    }
    Ok(())
}

fn begin(cx: &mut Context, mut tournament: Tournament) -> Stored {
    let setup = events::setup(&cx.db, &tournament.id)?;
    // An entrant may have been banned since they entered.
    for id in std::mem::take(&mut tournament.players) {
        if !cx.config.bans_player(&players::get(&cx.db, id)?) {
            tournament.players.push(id);
        }
    }
    procedure(setup.system).begin(cx, &mut tournament, &setup)?;
    if tournament.stage != Stage::Running {
        return events::save(&mut cx.db, &tournament);
    }
    let players = tournament.players.clone();
    note_ratings(&cx.db, &mut tournament, &setup, &players)?;
    go_on(cx, tournament)
}

fn go_on(cx: &mut Context, mut tournament: Tournament) -> Stored {
    let setup = events::setup(&cx.db, &tournament.id)?;
    let outlook = procedure(setup.system).go_on(cx, &mut tournament, &setup)?;
    if tournament.unfinished == 0 && outlook == Outlook::EndsWithItsGames {
        return finish(cx, tournament);
    }
    events::save(&mut cx.db, &tournament)?;
    if tournament.unstarted > 0 { fixtures::start_games(cx, &tournament.id, &setup) } else { Ok(()) }
}

fn finish(cx: &mut Context, mut tournament: Tournament) -> Stored {
    tracing::info!(tournament = %tournament.id, "tournament over");
    tournament.stage = Stage::Over;
    tournament.is_fully_paired = true;
    events::save(&mut cx.db, &tournament)?;
    send_list_to_all(cx, &tournament, List::FinalTable(tournament.id.clone()))
}

/// Keeps the rating of each player who has none on the tournament's record yet.
pub(super) fn note_ratings(db: &Draft, tournament: &mut Tournament, setup: &Setup, players: &[PlayerId]) -> Stored {
    for &player in players {
        let rating = ratings::current(db, Pool::of(&setup.terms.rules), player)?;
        tournament.ratings.entry(player).or_insert(rating.rounded());
    }
    Ok(())
}

pub(in crate::club) fn standings(db: &Draft, tournament: &Tournament) -> Stored<Standings> {
    let setup = events::setup(db, &tournament.id)?;
    procedure(setup.system).standings(db, tournament, &setup)
}

pub(in crate::club) fn row(db: &Draft, tournament: &Tournament) -> Stored<TournamentRow> {
    let Setup { system, terms, starts, title, limits, round_days, half_point_byes, .. } =
        events::setup(db, &tournament.id)?;
    Ok(TournamentRow {
        id: tournament.id.clone(),
        title,
        limits,
        round_days,
        half_point_byes,
        system,
        outline: procedure(system).outline(),
        terms: terms.summary(),
        stage: tournament.stage,
        starts,
        players: tournament.active_players(),
    })
}
