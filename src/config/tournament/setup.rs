//! Checking an entry, and making a tournament's setup of it.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use jiff::Timestamp;
use jiff::civil::Date;
use lagmail_rules::Game;

use super::SystemName::{self, Knockout, RoundRobin, Sections, Swiss, Teams};
use super::TournamentEntry;
use crate::config::{Config, EntryError};
use crate::model::{EntryLimits, GameId, Setup, System, Tiebreak};

/// Leaves room in an id for the numbers of a section and a game.
const LONGEST_ID: usize = 50;
/// FIDE's report has no room for more.
const MOST_ROUNDS: u32 = 99;
const MOST_GAMES_OF_A_PAIR: usize = 12;

impl SystemName {
    fn key(self) -> &'static str {
        match self {
            RoundRobin => "round-robin",
            Swiss => "swiss",
            Sections => "sections",
            Knockout => "knockout",
            Teams => "teams",
        }
    }
}

fn within(key: &str, value: Option<usize>, range: RangeInclusive<usize>) -> Result<(), EntryError> {
    match value {
        Some(value) if value < *range.start() => Err(EntryError::new(key, format!("use {} or more", range.start()))),
        Some(value) if value > *range.end() => Err(EntryError::new(key, format!("use {} or less", range.end()))),
        _ => Ok(()),
    }
}

impl TournamentEntry {
    pub(super) fn games_of_a_pair(&self) -> usize {
        match self.system {
            Knockout => self.match_games.unwrap_or(2),
            Teams => self.board_games.unwrap_or(2),
            RoundRobin | Swiss | Sections => 1 + usize::from(self.double),
        }
    }

    pub(super) fn system(&self) -> Result<System, EntryError> {
        match (self.system, self.rounds, self.size) {
            (RoundRobin, ..) => Ok(System::RoundRobin),
            (Swiss, Some(rounds @ 1..=MOST_ROUNDS), _) => Ok(System::Swiss { rounds }),
            (Swiss, ..) => {
                Err(EntryError::new("rounds", format!("say how many rounds the Swiss has, from 1 to {MOST_ROUNDS}")))
            }
            (Sections, _, Some(size @ 2..)) => Ok(System::Sections { size }),
            (Sections, ..) => Err(EntryError::new("size", "say how many players make a section, 2 or more")),
            (Knockout, ..) => {
                Ok(System::Knockout { match_games: self.games_of_a_pair(), extra_pairs: self.extra_pairs.unwrap_or(1) })
            }
            (Teams, ..) => Ok(System::Teams { board_games: self.games_of_a_pair() }),
        }
    }

    fn check_keys_fit_the_system(&self) -> Result<(), EntryError> {
        const SINGLES: &[SystemName] = &[RoundRobin, Swiss, Sections, Knockout];
        let keys: [(&str, bool, &[SystemName]); 15] = [
            ("teams", !self.teams.is_empty(), &[Teams]),
            ("rounds", self.rounds.is_some(), &[Swiss]),
            ("round_days", self.round_days.is_some(), &[Swiss]),
            ("half_point_byes", self.half_point_byes.is_some(), &[Swiss]),
            ("size", self.size.is_some(), &[Sections]),
            ("match_games", self.match_games.is_some(), &[Knockout]),
            ("extra_pairs", self.extra_pairs.is_some(), &[Knockout]),
            ("board_games", self.board_games.is_some(), &[Teams]),
            ("double", self.double, &[RoundRobin, Sections]),
            ("games_at_once", self.games_at_once.is_some(), &[RoundRobin, Sections, Knockout, Teams]),
            ("tie_breaks", self.tie_breaks.is_some(), &[RoundRobin, Swiss, Sections]),
            ("players", !self.players.is_empty(), SINGLES),
            ("min_rating", self.min_rating.is_some(), SINGLES),
            ("max_rating", self.max_rating.is_some(), SINGLES),
            ("max_players", self.max_players.is_some(), &[RoundRobin, Swiss, Knockout]),
        ];
        for (key, is_set, systems) in keys {
            if is_set && !systems.contains(&self.system) {
                let names: Vec<String> = systems.iter().map(|system| format!("{:?}", system.key())).collect();
                let (own, others) = (self.system.key(), names.join(" or "));
                return Err(EntryError::new(key, format!("this goes with system = {others}, and not with {own:?}")));
            }
        }
        Ok(())
    }

    fn check_numbers(&self) -> Result<(), EntryError> {
        within("games_at_once", self.games_at_once, 1..=usize::MAX)?;
        within("round_days", self.round_days.map(usize::from), 1..=usize::MAX)?;
        within("match_games", self.match_games, 1..=MOST_GAMES_OF_A_PAIR)?;
        within("board_games", self.board_games, 1..=MOST_GAMES_OF_A_PAIR)?;
        within("extra_pairs", self.extra_pairs, 0..=MOST_GAMES_OF_A_PAIR)?;
        within("max_players", self.max_players, self.players.len().max(2)..=usize::MAX)?;
        within("max_rating", self.max_rating.map(usize::from), self.min_rating.unwrap_or(0).into()..=usize::MAX)
    }

    fn check_tiebreaks(&self) -> Result<(), EntryError> {
        let chosen = self.tie_breaks.as_deref().unwrap_or_default();
        for (index, tiebreak) in chosen.iter().enumerate() {
            let fault = match tiebreak {
                _ if chosen[..index].contains(tiebreak) => "stands twice",
                Tiebreak::Buchholz | Tiebreak::BuchholzCut1 | Tiebreak::Progressive if self.system != Swiss => {
                    "is only for a Swiss"
                }
                Tiebreak::Koya if self.system == Swiss => "is only for a round robin",
                _ => continue,
            };
            return Err(EntryError::new("tie_breaks", format!("\"{tiebreak}\" {fault}")));
        }
        Ok(())
    }

    fn check_teams(&self) -> Result<(), EntryError> {
        let sizes: HashSet<usize> = self.teams.values().map(Vec::len).collect();
        if self.teams.len() < 2 || sizes.contains(&0) {
            return Err(EntryError::new(
                "teams",
                "list two or more teams with their players under [tournaments.teams]",
            ));
        }
        if sizes.len() > 1 {
            let sizes: Vec<String> =
                self.teams.iter().map(|(name, team)| format!("{name} has {}", team.len())).collect();
            return Err(EntryError::new("teams", format!("give each as many players; {}", sizes.join(", "))));
        }
        Ok(())
    }
}

impl Config {
    fn check_people(&self, entry: &TournamentEntry) -> Result<(), EntryError> {
        let key = if entry.system == Teams { "teams" } else { "players" };
        let mut listed = HashSet::new();
        for address in entry.addresses() {
            if address == self.address || !listed.insert(address.clone()) {
                let problem = format!("{address}: list each address once, and not the service's own");
                return Err(EntryError::new(key, problem));
            }
        }
        if entry.system == Teams {
            entry.check_teams()?;
        } else if listed.len() < 2 && entry.starts.is_none() && entry.system != Sections {
            return Err(EntryError::new(key, "list two or more addresses, or set `starts` to take entries until then"));
        }
        if entry.director.as_ref() == Some(&self.address) {
            return Err(EntryError::new("director", "use a person's address, not the service's own"));
        }
        Ok(())
    }

    pub fn setup_for(&self, entry: &TournamentEntry) -> Result<Setup, EntryError> {
        entry.check_keys_fit_the_system()?;
        let system = entry.system()?;
        entry.check_numbers()?;
        entry.check_tiebreaks()?;
        self.check_people(entry)?;
        // A round robin's games are known, so it may have any id that leaves room for their numbers.
        let has_room = if system == System::RoundRobin {
            format!("{}-{}", entry.id, entry.first_games(entry.players.len())).parse::<GameId>().is_ok()
        } else {
            entry.id.as_str().len() <= LONGEST_ID
        };
        if !has_room {
            let problem = format!("use at most {LONGEST_ID} characters, since its games add numbers");
            return Err(EntryError::new("id", problem));
        }
        let mut terms = self.terms(&entry.rules)?;
        terms.rated &= entry.fen.is_none();
        Game::new(terms.rules.clone(), entry.fen.as_deref()).map_err(|error| EntryError::new("fen", error))?;
        let TournamentEntry { min_rating, max_rating, max_players, double, games_at_once, round_days, .. } = *entry;
        Ok(Setup {
            system,
            terms,
            fen: entry.fen.clone(),
            double,
            games_at_once,
            starts: entry.starts.map(|date| self.start_of_day(date)).transpose()?,
            title: entry.title.clone(),
            tiebreaks: entry.tie_breaks.clone(),
            round_days,
            half_point_byes: entry.half_point_byes.unwrap_or(usize::from(entry.system == Swiss)),
            limits: EntryLimits { min_rating, max_rating, max_players },
            zone: Some(self.club.timezone.clone()),
        })
    }

    fn start_of_day(&self, date: Date) -> Result<Timestamp, EntryError> {
        Ok(date.to_zoned_datetime(self.club.zone()).map_err(|error| EntryError::new("starts", error))?.timestamp())
    }
}
