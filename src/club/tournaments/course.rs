//! What a tournament does next, from its entries to its final table, and how it stands.

use super::fixtures;
use super::news::send_list_to_all;
use super::standings::compute;
use super::systems::procedure;
use crate::club::context::{Context, Stored};
use crate::club::records::{events, players};
use crate::model::{List, Setup, Stage, Standings, Tournament, TournamentRow};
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
    events::save(&mut cx.db, &tournament)?;
    if tournament.stage == Stage::Running { go_on(cx, tournament) } else { Ok(()) }
}

fn go_on(cx: &mut Context, mut tournament: Tournament) -> Stored {
    if tournament.unfinished > 0 && tournament.unstarted == 0 {
        return Ok(());
    }
    let setup = events::setup(&cx.db, &tournament.id)?;
    if tournament.unfinished > 0 || procedure(setup.system).add_round(cx, &mut tournament)? {
        events::save(&mut cx.db, &tournament)?;
        return fixtures::start_games(cx, &tournament.id, &setup);
    }
    tracing::info!(tournament = %tournament.id, "tournament over");
    tournament.stage = Stage::Over;
    events::save(&mut cx.db, &tournament)?;
    send_list_to_all(cx, &tournament, List::FinalTable(tournament.id.clone()))
}

pub(in crate::club) fn standings(db: &Draft, tournament: &Tournament) -> Stored<Standings> {
    let system = events::setup(db, &tournament.id)?.system;
    compute(db, tournament, procedure(system).outline())
}

pub(in crate::club) fn row(db: &Draft, tournament: &Tournament) -> Stored<TournamentRow> {
    let Setup { system, terms, starts, .. } = events::setup(db, &tournament.id)?;
    Ok(TournamentRow {
        id: tournament.id.clone(),
        system,
        outline: procedure(system).outline(),
        terms: terms.summary(),
        stage: tournament.stage,
        starts,
        players: tournament.active_players(),
    })
}
