//! The moderator's listings. The moderator may be a player too, so of a running game they give only what both sides
//! know. They are read from a snapshot, away from the writer; their titles and columns are the keys of `--json`.

mod events;
mod filter;
mod games;
mod mail;
mod totals;
mod trf;

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::club::calendar::Calendar;
use crate::club::moderator::Refusal;
use crate::club::{Stored, players};
use crate::config::Config;
use crate::model::{Inquiry, Names, Table, Truth};
use crate::store::{Draft, Reader};
pub use games::export_pgn;
pub use trf::export_trf;

/// What a command prints, and why it fails if it does.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub tables: Vec<Table>,
    pub failure: Option<String>,
}

impl Report {
    pub fn failed(why: impl ToString) -> Report {
        Report { tables: Vec::new(), failure: Some(why.to_string()) }
    }
}

impl From<Table> for Report {
    fn from(table: Table) -> Report {
        Report { tables: vec![table], failure: None }
    }
}

impl From<Refusal> for Report {
    fn from(refusal: Refusal) -> Report {
        Report::failed(refusal)
    }
}

pub struct Inspector {
    db: Draft,
    calendar: Calendar,
    names: Names,
    /// A command can look at the store even while the config has a fault.
    config: Option<Arc<Config>>,
}

fn stamp(time: Timestamp) -> String {
    format!("{time:.0}")
}

impl Inspector {
    pub fn new(store: &Reader, config: Option<Arc<Config>>, now: Timestamp) -> Stored<Inspector> {
        let db = Draft::new(store);
        Ok(Inspector { calendar: Calendar::read(&db, now)?, names: players::names(store), db, config })
    }

    /// Where the inquiry asks to reveal, the caller has had that put on record; for one running game, that gave `truth`.
    pub fn answer(&self, inquiry: &Inquiry, truth: Option<Truth>) -> Stored<Report> {
        match inquiry {
            Inquiry::Status { .. } => Ok(self.totals()?.into()),
            Inquiry::Games { all, filter } => self.games(*all, filter),
            Inquiry::Players { tournament, player, state } => {
                self.players(tournament.as_ref(), player.as_deref(), *state)
            }
            Inquiry::Tournaments => Ok(self.tournaments()?.into()),
            Inquiry::Standings { tournament } => self.standings(tournament),
            Inquiry::Ratings => Ok(self.ratings()?.into()),
            Inquiry::Log => Ok(self.journal()?.into()),
            Inquiry::Show { game, .. } => self.show(game, truth),
            Inquiry::Trace { game, player, reveal } => self.trace(game.as_ref(), player.as_deref(), *reveal),
            Inquiry::Verify => self.verify(),
        }
    }
}
