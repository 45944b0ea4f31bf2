//! `[[tournaments]]`.

mod forecast;
mod setup;

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Deserializer};

use crate::model::{Address, GameId, Tiebreak, Title};
pub use forecast::{Forecast, TYPICAL_MOVES};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SystemName {
    #[default]
    RoundRobin,
    Swiss,
    Sections,
    Knockout,
    Teams,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentEntry {
    pub id: GameId,
    title: Option<Title>,
    #[serde(default)]
    system: SystemName,
    #[serde(default)]
    players: Vec<Address>,
    #[serde(default)]
    pub teams: BTreeMap<Title, Vec<Address>>,
    /// They may give orders about it by mail.
    pub director: Option<Address>,
    #[serde(default)]
    rules: String,
    fen: Option<String>,
    #[serde(default, deserialize_with = "date")]
    starts: Option<Date>,
    min_rating: Option<u16>,
    max_rating: Option<u16>,
    max_players: Option<usize>,
    tie_breaks: Option<Vec<Tiebreak>>,
    rounds: Option<u32>,
    round_days: Option<u16>,
    half_point_byes: Option<usize>,
    size: Option<usize>,
    #[serde(default)]
    double: bool,
    games_at_once: Option<usize>,
    match_games: Option<usize>,
    extra_pairs: Option<usize>,
    board_games: Option<usize>,
}

/// Takes a TOML date, and the same in quotes.
fn date<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Date>, D::Error> {
    let text = match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    };
    Date::strptime("%Y-%m-%d", &text).map(Some).map_err(|_| serde::de::Error::custom("write a date like 2027-03-01"))
}

fn setting(name: &str, value: Option<impl std::fmt::Display>) -> Option<String> {
    Some(format!("{name} {}", value?))
}

impl TournamentEntry {
    /// Its players, or those of all its teams.
    pub fn addresses(&self) -> Vec<Address> {
        self.players.iter().chain(self.teams.values().flatten()).cloned().collect()
    }

    /// All that it says but its players. Stores hold a hash of this, so a key that is not set must add nothing.
    pub fn settings(&self) -> Vec<String> {
        let mut settings = vec![self.rules.clone(), (if self.double { "double" } else { "single" }).to_owned()];
        let optional = [
            setting("rounds", self.rounds),
            setting("size", self.size),
            setting("at once", self.games_at_once),
            setting("fen", self.fen.as_ref()),
            setting("starts", self.starts),
            setting("title", self.title.as_ref()),
            setting("min rating", self.min_rating),
            setting("max rating", self.max_rating),
            setting("max players", self.max_players),
            setting("round days", self.round_days),
            setting("byes", self.half_point_byes),
            setting("match games", self.match_games),
            setting("extra pairs", self.extra_pairs),
            setting("board games", self.board_games),
            (self.system == SystemName::Knockout).then(|| "knockout".to_owned()),
            self.tie_breaks.as_ref().map(|_| "tie-breaks".to_owned()),
        ];
        settings.extend(optional.into_iter().flatten());
        settings.extend(self.tie_breaks.iter().flatten().map(Tiebreak::to_string));
        settings.extend(self.teams.keys().map(|name| format!("team {name}")));
        settings
    }

    /// The ids that its first games will have, where they are known beforehand.
    pub(super) fn game_ids(&self) -> impl Iterator<Item = String> {
        let is_known = matches!(self.system, SystemName::RoundRobin | SystemName::Knockout | SystemName::Teams);
        let games = if is_known { self.first_games(self.addresses().len()) } else { 0 };
        (1..=games).map(|number| format!("{}-{number}", self.id))
    }
}
