//! The moderator's listings. The moderator may be a player too, so of a running game they give only what both sides
//! know. They are read from a snapshot, away from the writer; their titles and columns are the keys of `--json`.

mod by_mail;
mod events;
mod filter;
mod games;
mod mail;
mod totals;
mod trf;

use std::io::Write;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::club::{Asker, Calendar, Lookup, Refusable, Stored};
use crate::command_line::{Export, GameFilter, GameState, Inquiry, PlayerState};
use crate::config::Config;
use crate::model::{FullName, Names, PlayerId, Truth};
use crate::views::{TextTable, dossier};
pub use by_mail::mailing;

/// What a command prints, and why it fails if it does.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub tables: Vec<TextTable>,
    pub failure: Option<String>,
}

impl Report {
    pub fn failed(why: impl ToString) -> Report {
        Report { tables: Vec::new(), failure: Some(why.to_string()) }
    }
}

impl From<TextTable> for Report {
    fn from(table: TextTable) -> Report {
        Report { tables: vec![table], failure: None }
    }
}

pub struct Inspector {
    club: Lookup,
    calendar: Calendar,
    names: Names,
    /// A command can look at the store even while the config has a fault.
    config: Option<Arc<Config>>,
}

fn stamp(time: Timestamp) -> String {
    format!("{time:.0}")
}

pub fn export(club: &Lookup, export: &Export, out: &mut dyn Write) -> anyhow::Result<()> {
    match export {
        Export::Pgn(filter) => games::export_pgn(club, filter, out),
        Export::Trf(id) => trf::export_trf(club, id, out),
        Export::Player(who) => {
            let records = club.dossier(&club.player(who)?, Asker::Moderator)?;
            Ok(out.write_all(dossier::write(&records, &club.names()).as_bytes())?)
        }
    }
}

impl Inspector {
    /// What commands call a player: their short name, if they have one.
    fn name(&self, player: PlayerId) -> FullName {
        match self.club.record(player) {
            Some(record) if !record.is_name_only => record.name.into(),
            _ => (self.names)(player),
        }
    }

    fn full_name(&self, player: PlayerId) -> Option<FullName> {
        self.club.record(player)?.full_name
    }

    pub fn new(club: Lookup, config: Option<Arc<Config>>, now: Timestamp) -> Stored<Inspector> {
        Ok(Inspector { calendar: club.calendar(now)?, names: club.names(), club, config })
    }

    /// Where the inquiry asks to reveal, the caller has had that put on record; for one running game, that gave `truth`.
    pub fn answer(&self, inquiry: &Inquiry, truth: Option<Truth>) -> Refusable<Report> {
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
            Inquiry::Outbox { reveal } => Ok(self.waiting_mail(*reveal)?.into()),
            Inquiry::Verify => Ok(self.verify()?),
        }
    }
}
