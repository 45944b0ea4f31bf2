//! The moderator's part: `[club]` and `[[games]]`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use lagmail_rules::Game;
use serde::{Deserialize, Deserializer};

use super::{Config, EntryError};
use crate::command::phrase;
use crate::model::{Address, Complaint, DAY, GameId, Language, Pairing, Player, Proposal, Style, Terms, TimeControl};
use crate::words::{Languages, Words};

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ClubSettings {
    /// The display name on our mails.
    pub name: String,
    #[serde(deserialize_with = "clock_phrase")]
    pub clock: TimeControl,
    pub timezone: String,
    /// For players who have none of their own, for the moderator, and for the site.
    pub language: Language,
    /// A folder of message files, which override the built-in ones or add to them.
    pub messages: Option<PathBuf>,
    pub leave_days: u32,
    pub invitation_days: u16,
    pub grace_days: u16,
    domains: Vec<String>,
    pub members: BTreeSet<Address>,
    banned: Vec<String>,
}

impl Default for ClubSettings {
    fn default() -> ClubSettings {
        ClubSettings {
            name: "lagmail".into(),
            clock: TimeControl::PerMove(7 * DAY),
            timezone: "UTC".into(),
            language: Language::english(),
            messages: None,
            leave_days: 30,
            invitation_days: 14,
            grace_days: 3,
            domains: Vec::new(),
            members: BTreeSet::new(),
            banned: Vec::new(),
        }
    }
}

fn clock_phrase<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TimeControl, D::Error> {
    phrase::clock(&String::deserialize(deserializer)?)
        .map_err(|problem| serde::de::Error::custom(Words::english().problem(&problem)))
}

/// An entry such as `example.org` or `@example.org`, in the form that addresses have it.
fn domain(entry: &str) -> Option<String> {
    Some(format!("x@{}", entry.trim_start_matches('@')).parse::<Address>().ok()?.domain().to_owned())
}

fn names_domain(entry: &str, address: &Address) -> bool {
    domain(entry).as_deref() == Some(address.domain())
}

impl ClubSettings {
    pub fn zone(&self) -> TimeZone {
        TimeZone::get(&self.timezone).unwrap_or(TimeZone::UTC)
    }

    fn bans(&self, address: &Address) -> bool {
        self.banned.iter().any(|entry| entry.parse().as_ref() == Ok(address) || names_domain(entry, address))
    }

    /// Anybody who writes may play.
    pub fn is_open(&self) -> bool {
        self.domains.is_empty() && self.members.is_empty()
    }

    fn admits(&self, address: &Address) -> bool {
        let listed = self.members.contains(address) || self.has_domain_of(address);
        (self.is_open() || listed) && !self.bans(address)
    }

    fn has_domain_of(&self, address: &Address) -> bool {
        self.domains.iter().any(|entry| names_domain(entry, address))
    }

    /// Also makes `messages` start at the config's folder.
    pub(super) fn load_languages(&mut self, config_folder: &Path) -> Result<Languages, EntryError> {
        self.messages = self.messages.take().map(|folder| config_folder.join(folder));
        let languages = match &self.messages {
            Some(folder) => Languages::with_folder(folder).map_err(|error| EntryError::new("club.messages", error))?,
            None => Languages::built_in().clone(),
        };
        let Some(words) = languages.named(self.language.as_str()) else {
            return Err(EntryError::new("club.language", format!("choose one of {}", languages.choices().join(", "))));
        };
        self.language = words.language().clone();
        Ok(languages)
    }

    pub(super) fn check(&self) -> Result<(), EntryError> {
        if self.name.trim().is_empty() || self.name.contains(char::is_control) {
            return Err(EntryError::new("club.name", "write a name on one line"));
        }
        if TimeZone::get(&self.timezone).is_err() {
            return Err(EntryError::new(
                "club.timezone",
                format!("{:?} is not a zone; write it like \"Europe/Berlin\"", self.timezone),
            ));
        }
        if self.invitation_days == 0 {
            return Err(EntryError::new("club.invitation_days", "use 1 or more"));
        }
        let is_domain = |entry: &str| domain(entry).is_some();
        if let Some(entry) = self.domains.iter().find(|entry| !is_domain(entry)) {
            return Err(EntryError::new("club.domains", format!("{entry:?} is not a domain like \"example.org\"")));
        }
        match self.banned.iter().find(|entry| !is_domain(entry) && entry.parse::<Address>().is_err()) {
            Some(entry) => Err(EntryError::new("club.banned", format!("{entry:?} is neither an address nor a domain"))),
            None => Ok(()),
        }
    }
}

impl Config {
    pub fn words(&self, style: &Style) -> Words {
        self.languages.words(style, &self.club.language)
    }

    /// Reads a player's phrase with this club's variants and clock.
    pub fn proposal(&self, phrase: &str) -> Result<Proposal, Complaint> {
        phrase::proposal(phrase, &self.catalog, self.club.clock)
    }

    /// The game that a pairing asks for.
    pub fn game_for(&self, pairing: &Pairing) -> Result<(Terms, Game), EntryError> {
        if pairing.white == pairing.black {
            return Err(EntryError::new("black", "this is White's address too; a game needs two players"));
        }
        for (key, address) in [("white", &pairing.white), ("black", &pairing.black)] {
            if *address == self.address {
                return Err(EntryError::new(key, "this is the service's own address; name a player"));
            }
        }
        let mut terms = self.terms(&pairing.rules)?;
        terms.rated &= pairing.fen.is_none();
        let game =
            Game::new(terms.rules.clone(), pairing.fen.as_deref()).map_err(|error| EntryError::new("fen", error))?;
        Ok((terms, game))
    }

    /// Whether an address is that of a moderator, or of some event's director.
    pub fn is_official(&self, address: &Address) -> bool {
        self.moderators.contains(address) || !self.events_directed_by(address).is_empty()
    }

    pub fn events_directed_by(&self, address: &Address) -> Vec<&GameId> {
        let directed = self.tournaments.iter().filter(|entry| entry.director.as_ref() == Some(address));
        directed.map(|entry| &entry.id).collect()
    }

    pub fn director_of(&self, event: &GameId) -> Option<&Address> {
        self.tournaments.iter().find(|entry| entry.id == *event)?.director.as_ref()
    }

    /// Moderators and directors are always admitted.
    pub fn admits(&self, address: &Address) -> bool {
        self.is_official(address) || self.club.admits(address)
    }

    /// Whether a player may begin games and enter events.
    pub fn admits_player(&self, player: &Player) -> bool {
        player.address.as_ref().is_some_and(|address| player.is_admitted || self.admits(address))
    }

    /// Whether a player gets the club's announcements.
    pub fn has_member(&self, player: &Player) -> bool {
        let is_listed = player.addresses().any(|address| self.club.members.contains(address));
        let is_of_our_domain = player.addresses().any(|address| self.club.has_domain_of(address));
        let is_guest = player.is_guest && !player.is_admitted && !is_of_our_domain;
        (player.established && !is_guest || is_listed) && !self.bans_player(player)
    }

    pub fn bans(&self, address: &Address) -> bool {
        !self.moderators.contains(address) && self.club.bans(address)
    }

    /// Whether a player is banned, by an order or by `club.banned`. Nothing else decides that.
    pub fn bans_player(&self, player: &Player) -> bool {
        player.banned || player.addresses().any(|address| self.bans(address))
    }

    pub fn terms(&self, phrase: &str) -> Result<Terms, EntryError> {
        let refusal = |complaint| EntryError::new("rules", Words::english().complaint_in_one_line(&complaint));
        phrase::terms(phrase, &self.catalog, self.club.clock).map_err(refusal)
    }
}
