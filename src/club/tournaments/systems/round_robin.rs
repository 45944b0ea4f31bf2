//! A round robin: everybody meets everybody, and all fixtures are known from the start.

use super::Procedure;
use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::records::events;
use crate::club::tournaments::fixtures;
use crate::club::tournaments::news::send_list_to_all;
use crate::club::tournaments::schedule::schedule;
use crate::model::{Fixture, List, Notice, Outline, PlayerId, Score, Setup, Stage, Tiebreak, Tournament};
use crate::store::Draft;

pub(super) struct RoundRobin;

impl Procedure for RoundRobin {
    fn outline(&self) -> Outline {
        Outline {
            planned_rounds: None,
            usual_tiebreaks: &[Tiebreak::SonnebornBerger],
            has_sections: false,
            takes_late_entrants: true,
            fide_name: "Individual: Round Robin",
        }
    }

    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored {
        if tournament.players.len() < 2 {
            return Ok(());
        }
        tournament.stage = Stage::Running;
        for game in schedule(tournament.players.len(), setup.double) {
            let players = game.places.map(|place| tournament.players[place]);
            fixtures::add(&mut cx.db, tournament, players, game.round)?;
        }
        let pairings = List::Pairings { tournament: tournament.id.clone(), round: None };
        // Where all games start the moment that they are set up, their own notices tell the players everything.
        if setup.starts.is_none() && setup.games_at_once.is_none() && tournament.parent.is_none() {
            outbox::send_to_officials(cx, outbox::officials_of(cx, Some(&tournament.id))?, &Notice::List(pairings))
        } else {
            send_list_to_all(cx, tournament, pairings)
        }
    }

    /// They get a game against everyone, with alternating colours, and like the others a point from whoever has left.
    fn add_late_entrant(&self, db: &mut Draft, tournament: &mut Tournament, setup: &Setup, late: PlayerId) -> Stored {
        let mut all = events::fixtures(db, &tournament.id)?;
        let opponents = tournament.players.clone().into_iter().filter(|&opponent| opponent != late);
        for (index, opponent) in opponents.enumerate() {
            let mut pairs = [[opponent, late], [late, opponent]];
            pairs.rotate_left(index % 2);
            for players in pairs.into_iter().take(if setup.double { 2 } else { 1 }) {
                let round = first_free_round(&all, players);
                all.push(fixtures::add(db, tournament, players, round)?);
            }
        }
        Ok(())
    }

    /// With under half their games played, as FIDE's competition rules have it.
    fn annuls_results_of(&self, leaver: PlayerId, fixtures: &[Fixture]) -> bool {
        let scores: Vec<Score> = fixtures.iter().filter_map(|fixture| fixture.score_of(leaver)).collect();
        2 * scores.iter().filter(|score| score.is_played()).count() < scores.len()
    }
}

/// The first round in which neither of two players has a game.
fn first_free_round(fixtures: &[Fixture], players: [PlayerId; 2]) -> u32 {
    let involves_them = |fixture: &&Fixture| players.iter().any(|player| fixture.players.contains(player));
    let taken: Vec<u32> = fixtures.iter().filter(involves_them).map(|fixture| fixture.round).collect();
    (1..).find(|round| !taken.contains(round)).unwrap_or(1)
}
