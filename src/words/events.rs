//! Tournaments in words.

use super::{Words, say};
use crate::model::{EntryLimits, PlayerId, Stage, Standings, System, TournamentRow, Winners};

impl Words {
    pub fn system(&self, system: System) -> String {
        match system {
            System::RoundRobin => say!(self, "system-round-robin"),
            System::Swiss { rounds } => say!(self, "system-swiss", rounds = rounds),
            System::Sections { size } => say!(self, "system-sections", size = size),
            System::Knockout { match_games, .. } => say!(self, "system-knockout", games = match_games),
            System::Teams { board_games } => say!(self, "system-teams", games = board_games),
        }
    }

    pub fn rating_range(&self, min: Option<u16>, max: Option<u16>) -> String {
        match (min, max) {
            (Some(min), Some(max)) => say!(self, "ratings-between", min = min, max = max),
            (None, Some(max)) => say!(self, "ratings-up-to", max = max),
            (min, None) => say!(self, "ratings-from", min = min.unwrap_or_default()),
        }
    }

    /// What an entrant should know of an event, in sentences.
    pub fn conditions(&self, row: &TournamentRow) -> String {
        let (system, terms) = (self.system(row.system), self.terms(&row.terms));
        let mut sentences = vec![say!(self, "event-terms", system = system, terms = terms)];
        if let System::Knockout { extra_pairs, .. } = row.system {
            sentences.push(say!(self, "event-extra-pairs", pairs = extra_pairs));
        }
        if let Some(days) = row.round_days {
            sentences.push(say!(self, "event-round-days", days = days));
        }
        if row.half_point_byes > 0 && !matches!(row.stage, Stage::Over | Stage::Aborted) {
            sentences.push(say!(self, "event-byes", count = row.half_point_byes));
        }
        let EntryLimits { min_rating, max_rating, max_players } = row.limits;
        if min_rating.or(max_rating).is_some() {
            sentences.push(say!(self, "event-ratings", range = self.rating_range(min_rating, max_rating)));
        }
        if let (Some(limit), Stage::Entries) = (max_players, row.stage) {
            sentences.push(say!(self, "event-most-players", limit = limit));
        }
        sentences.join(" ")
    }

    /// `None` while nobody has won.
    pub fn winners(&self, standings: &Standings, name: impl Fn(PlayerId) -> String) -> Option<String> {
        let names: Vec<String> = match standings.winners() {
            Winners::Players(players) => players.into_iter().map(name).collect(),
            Winners::Teams(teams) => teams.iter().map(ToString::to_string).collect(),
        };
        match &names[..] {
            [] => None,
            [name] => Some(say!(self, "final-winner", name = name)),
            _ => Some(say!(self, "final-winners", names = self.list(names))),
        }
    }
}
