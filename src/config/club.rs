//! The moderator's part: `[club]`, `[[games]]` and `[[tournaments]]`.

use std::collections::HashSet;

use lagmail_rules::Game;
use serde::{Deserialize, Deserializer};

use super::Config;
use crate::model::{Address, DAY, GameId, Pairing, Terms, TimeControl};

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClubSettings {
    /// The display name on our mails.
    pub name: String,
    #[serde(deserialize_with = "clock_phrase")]
    pub clock: TimeControl,
    pub timezone: String,
    pub leave_days: u32,
    pub invitation_days: u16,
    pub grace_days: u16,
    domains: Vec<String>,
    members: Vec<Address>,
    banned: Vec<String>,
}

impl Default for ClubSettings {
    fn default() -> ClubSettings {
        ClubSettings {
            name: "lagmail".into(),
            clock: TimeControl::PerMove(7 * DAY),
            timezone: "UTC".into(),
            leave_days: 30,
            invitation_days: 14,
            grace_days: 3,
            domains: Vec::new(),
            members: Vec::new(),
            banned: Vec::new(),
        }
    }
}

fn clock_phrase<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TimeControl, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

fn names_domain(entry: &str, address: &Address) -> bool {
    entry.trim_start_matches('@').eq_ignore_ascii_case(address.domain())
}

impl ClubSettings {
    pub fn bans(&self, address: &Address) -> bool {
        self.banned.iter().any(|entry| entry.eq_ignore_ascii_case(address.as_str()) || names_domain(entry, address))
    }

    pub fn admits(&self, address: &Address) -> bool {
        let open = self.domains.is_empty() && self.members.is_empty();
        let listed = self.members.contains(address) || self.domains.iter().any(|entry| names_domain(entry, address));
        (open || listed) && !self.bans(address)
    }

    pub(super) fn check(&self) -> Result<(), String> {
        // lettre panics on a line break in a display name.
        if self.name.trim().is_empty() || self.name.contains(char::is_control) {
            return Err("club.name: write a name on one line".into());
        }
        if jiff::tz::TimeZone::get(&self.timezone).is_err() {
            return Err(format!("club.timezone: {:?} is not a zone; write it like \"Europe/Berlin\"", self.timezone));
        }
        if self.invitation_days == 0 {
            return Err("club.invitation_days: use 1 or more".into());
        }
        let is_domain = |entry: &str| format!("x@{}", entry.trim_start_matches('@')).parse::<Address>().is_ok();
        if let Some(entry) = self.domains.iter().find(|entry| !is_domain(entry)) {
            return Err(format!("club.domains: {entry:?} is not a domain like \"example.org\""));
        }
        match self.banned.iter().find(|entry| !is_domain(entry) && entry.parse::<Address>().is_err()) {
            Some(entry) => Err(format!("club.banned: {entry:?} is neither an address nor a domain")),
            None => Ok(()),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentEntry {
    pub id: GameId,
    pub players: Vec<Address>,
    #[serde(default)]
    pub rules: String,
    /// Each pair meets twice, once with each colour.
    #[serde(default)]
    pub double: bool,
}

impl TournamentEntry {
    /// The games, each with White's and Black's place in `players`. Nobody's colours differ by more than one.
    pub fn schedule(&self) -> Result<Vec<(GameId, [usize; 2])>, String> {
        let count = self.players.len();
        let pairs =
            (0..count).flat_map(|a| (a + 1..count).map(move |b| if (a + b) % 2 == 1 { [a, b] } else { [b, a] }));
        let returns = pairs.clone().filter(|_| self.double).map(|[white, black]| [black, white]);
        (1..).zip(pairs.chain(returns)).map(|(n, pair)| Ok((format!("{}-{n}", self.id).parse()?, pair))).collect()
    }
}

impl Config {
    /// The game that a pairing asks for. An error starts with the key at fault.
    pub fn game_for(&self, pairing: &Pairing) -> Result<(Terms, Game), String> {
        if pairing.white == pairing.black {
            return Err("black: this is White's address too; a game needs two players".into());
        }
        if let Some((key, _)) =
            [("white", &pairing.white), ("black", &pairing.black)].iter().find(|(_, a)| **a == self.address)
        {
            return Err(format!("{key}: this is the service's own address; name a player"));
        }
        let mut terms = self.terms(&pairing.rules)?;
        terms.rated &= pairing.fen.is_none();
        let game = Game::new(terms.rules.clone(), pairing.fen.as_deref()).map_err(|error| format!("fen: {error}"))?;
        Ok((terms, game))
    }

    pub fn tournament_terms(&self, entry: &TournamentEntry) -> Result<Terms, String> {
        let distinct: HashSet<&Address> = entry.players.iter().filter(|&player| *player != self.address).collect();
        if distinct.len() < 2 || distinct.len() < entry.players.len() {
            return Err("players: list two or more addresses, each once, and not the service's own".into());
        }
        self.terms(&entry.rules)
    }

    fn terms(&self, phrase: &str) -> Result<Terms, String> {
        Terms::parse(phrase, &self.catalog, self.club.clock).map_err(|problem| format!("rules: {problem}"))
    }
}
