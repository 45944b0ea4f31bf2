//! The systems of play, each in a file of its own.

mod knockout;
mod round_robin;
mod sections;
mod swiss;
mod teams;

use std::cmp::Reverse;

use super::standings;
use crate::club::context::{Context, Stored};
use crate::club::records::ratings;
use crate::model::{Fixture, Outline, PlayerId, Pool, Setup, Standings, System, Tournament};
use crate::store::Draft;

/// How a system runs a tournament. The caller saves the tournament, and starts the games of any new fixtures.
pub(super) trait Procedure {
    fn outline(&self) -> Outline;

    /// The tournament takes entries, and waits for no date. Begins it if it has players enough.
    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored;

    /// Something has happened in the running tournament. Adds the fixtures that are now due.
    fn go_on(&self, _cx: &mut Context, _tournament: &mut Tournament, _setup: &Setup) -> Stored<Outlook> {
        Ok(Outlook::EndsWithItsGames)
    }

    fn standings(&self, db: &Draft, tournament: &Tournament, setup: &Setup) -> Stored<Standings> {
        standings::by_points(db, tournament, setup, self.outline())
    }

    /// The moderator has entered a player after the start.
    fn add_late_entrant(
        &self,
        _db: &mut Draft,
        _tournament: &mut Tournament,
        _setup: &Setup,
        _late: PlayerId,
    ) -> Stored {
        Ok(())
    }

    /// Whether a player who withdraws now drops out of the table, with all results against them.
    fn annuls_results_of(&self, _leaver: PlayerId, _fixtures: &[Fixture]) -> bool {
        false
    }

    /// How many more entrants it takes until play begins, if that is what decides it.
    fn missing_entrants(&self, _tournament: &Tournament) -> Option<usize> {
        None
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outlook {
    /// It is over if no game is unfinished.
    EndsWithItsGames,
    /// A round waits for players to answer.
    Waits,
}

pub(super) fn procedure(system: System) -> Box<dyn Procedure> {
    match system {
        System::RoundRobin => Box::new(round_robin::RoundRobin),
        System::Swiss { rounds } => Box::new(swiss::Swiss { rounds }),
        System::Sections { size } => Box::new(sections::Sections { size }),
        System::Knockout { match_games, extra_pairs } => Box::new(knockout::Knockout { match_games, extra_pairs }),
        System::Teams { board_games } => Box::new(teams::Teams { board_games }),
    }
}

/// Equal ratings keep the order of entry.
fn seed_by_rating(db: &Draft, tournament: &mut Tournament, setup: &Setup) -> Stored {
    let mut rated = Vec::new();
    for &player in &tournament.players {
        rated.push(ratings::current(db, Pool::of(&setup.terms.rules), player)?);
    }
    rated.sort_by_key(|rating| Reverse(rating.rounded()));
    tournament.players = rated.into_iter().map(|rating| rating.player).collect();
    Ok(())
}
