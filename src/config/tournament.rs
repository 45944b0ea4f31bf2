//! `[[tournaments]]`.

use std::collections::HashSet;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use lagmail_rules::Game;
use serde::{Deserialize, Deserializer};

use super::{Config, EntryError};
use crate::model::{Address, GameId, Setup, System};

/// Leaves room in an id for the numbers of a section and a game.
const LONGEST_ID: usize = 50;
/// FIDE's report has no room for more.
const MOST_ROUNDS: u32 = 99;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SystemName {
    #[default]
    RoundRobin,
    Swiss,
    Sections,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentEntry {
    pub id: GameId,
    #[serde(default)]
    system: SystemName,
    rounds: Option<u32>,
    size: Option<usize>,
    #[serde(default)]
    pub players: Vec<Address>,
    /// They may give orders about it by mail.
    pub director: Option<Address>,
    #[serde(default)]
    rules: String,
    #[serde(default)]
    double: bool,
    games_at_once: Option<usize>,
    fen: Option<String>,
    #[serde(default, deserialize_with = "date")]
    starts: Option<Date>,
}

/// Takes a TOML date, and the same in quotes.
fn date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Date>, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    Date::strptime("%Y-%m-%d", &text).map(Some).map_err(|_| serde::de::Error::custom("write a date like 2027-03-01"))
}

impl TournamentEntry {
    /// All that it says but its players. Stores hold a hash of this, so a key that is not set must add nothing.
    pub fn settings(&self) -> Vec<String> {
        let mut settings = vec![self.rules.clone(), (if self.double { "double" } else { "single" }).to_owned()];
        settings.extend(self.rounds.map(|rounds| format!("rounds {rounds}")));
        settings.extend(self.size.map(|size| format!("size {size}")));
        settings.extend(self.games_at_once.map(|most| format!("at once {most}")));
        settings.extend(self.fen.as_ref().map(|fen| format!("fen {fen}")));
        settings.extend(self.starts.map(|date| format!("starts {date}")));
        settings
    }

    fn system(&self) -> Result<System, EntryError> {
        if self.rounds.is_some() && self.system != SystemName::Swiss {
            return Err(EntryError::new("rounds", "only a Swiss takes this; add system = \"swiss\""));
        }
        if self.size.is_some() && self.system != SystemName::Sections {
            return Err(EntryError::new("size", "only sections take this; add system = \"sections\""));
        }
        match (self.system, self.rounds, self.size) {
            (SystemName::RoundRobin, ..) => Ok(System::RoundRobin),
            (SystemName::Swiss, ..) if self.double => {
                Err(EntryError::new("double", "in a Swiss no two players meet twice; leave this out"))
            }
            (SystemName::Swiss, ..) if self.games_at_once.is_some() => {
                Err(EntryError::new("games_at_once", "in a Swiss each player has one game at a time; leave this out"))
            }
            (SystemName::Swiss, Some(rounds @ 1..=MOST_ROUNDS), _) => Ok(System::Swiss { rounds }),
            (SystemName::Swiss, ..) => {
                Err(EntryError::new("rounds", format!("say how many rounds the Swiss has, from 1 to {MOST_ROUNDS}")))
            }
            (SystemName::Sections, _, Some(size @ 2..)) => Ok(System::Sections { size }),
            (SystemName::Sections, ..) => {
                Err(EntryError::new("size", "say how many players make a section, 2 or more"))
            }
        }
    }

    /// The ids that its first games will have, where they are known beforehand.
    pub(super) fn game_ids(&self) -> impl Iterator<Item = String> {
        let games = if self.system == SystemName::RoundRobin { self.first_games(self.players.len()) } else { 0 };
        (1..=games).map(|number| format!("{}-{number}", self.id))
    }

    /// Two for each game, and the pairings for each player where those are sent.
    pub fn first_mails(&self, players: usize) -> usize {
        let is_plain = self.system == SystemName::RoundRobin && self.starts.is_none() && self.games_at_once.is_none();
        let paired = if players < 2 || is_plain { 0 } else { players - self.size.map_or(0, |size| players % size) };
        2 * self.first_games(players) + paired
    }

    /// How many games it starts with, at the most.
    pub fn first_games(&self, players: usize) -> usize {
        let round_robin = |players: usize| {
            let opponents = players.saturating_sub(1) * if self.double { 2 } else { 1 };
            players * opponents.min(self.games_at_once.unwrap_or(usize::MAX)) / 2
        };
        match self.size {
            _ if self.system == SystemName::Swiss => players / 2,
            Some(size) => players / size * round_robin(size),
            None => round_robin(players),
        }
    }
}

impl Config {
    pub fn setup_for(&self, entry: &TournamentEntry) -> Result<Setup, EntryError> {
        let system = entry.system()?;
        let distinct: HashSet<&Address> = entry.players.iter().filter(|&player| *player != self.address).collect();
        if distinct.len() < entry.players.len() {
            return Err(EntryError::new("players", "list each address once, and not the service's own"));
        }
        if distinct.len() < 2 && entry.starts.is_none() && entry.system != SystemName::Sections {
            return Err(EntryError::new(
                "players",
                "list two or more addresses, or set `starts` to take entries until then",
            ));
        }
        if entry.director.as_ref() == Some(&self.address) {
            return Err(EntryError::new("director", "use a person's address, not the service's own"));
        }
        if entry.games_at_once == Some(0) {
            return Err(EntryError::new("games_at_once", "use 1 or more"));
        }
        // A round robin's games are known, so it may have any id that leaves room for their numbers.
        let room = if system == System::RoundRobin {
            format!("{}-{}", entry.id, entry.first_games(entry.players.len())).parse::<GameId>().is_ok()
        } else {
            entry.id.as_str().len() <= LONGEST_ID
        };
        if !room {
            return Err(EntryError::new(
                "id",
                format!("use at most {LONGEST_ID} characters, since its games add numbers"),
            ));
        }
        let mut terms = self.terms(&entry.rules)?;
        terms.rated &= entry.fen.is_none();
        Game::new(terms.rules.clone(), entry.fen.as_deref()).map_err(|error| EntryError::new("fen", error))?;
        let starts = entry.starts.map(|date| self.start_of_day(date)).transpose()?;
        Ok(Setup {
            system,
            terms,
            fen: entry.fen.clone(),
            double: entry.double,
            games_at_once: entry.games_at_once,
            starts,
        })
    }

    fn start_of_day(&self, date: Date) -> Result<Timestamp, EntryError> {
        let zone = TimeZone::get(&self.club.timezone).unwrap_or(TimeZone::UTC);
        Ok(date.to_zoned_datetime(zone).map_err(|error| EntryError::new("starts", error))?.timestamp())
    }
}
