//! The systems of play, each in a file of its own.

mod round_robin;
mod sections;
mod swiss;

use crate::club::context::{Context, Stored};
use crate::model::{Outline, PlayerId, Setup, System, Tournament};
use crate::store::Draft;

/// How a system runs a tournament. The caller saves the tournament, and starts the games of any new fixtures.
pub(super) trait Procedure {
    fn outline(&self) -> Outline;

    /// The tournament takes entries, and waits for no date. Begins it if it has players enough.
    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, setup: &Setup) -> Stored;

    /// All games so far have a result. Returns whether it has added more; if not, the tournament is over.
    fn add_round(&self, _cx: &mut Context, _tournament: &mut Tournament) -> Stored<bool> {
        Ok(false)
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

    /// How many more entrants it takes until play begins, if that is what decides it.
    fn missing_entrants(&self, _tournament: &Tournament) -> Option<usize> {
        None
    }
}

pub(super) fn procedure(system: System) -> Box<dyn Procedure> {
    match system {
        System::RoundRobin => Box::new(round_robin::RoundRobin),
        System::Swiss { rounds } => Box::new(swiss::Swiss { rounds }),
        System::Sections { size } => Box::new(sections::Sections { size }),
    }
}
