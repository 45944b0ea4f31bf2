//! The TOML file. All of it is checked when it is loaded; an error names the file, the key and the fix.

mod catalog;
mod club;
mod limits;
mod mail;
mod secret;
mod site;
#[cfg(test)]
mod tests;
mod tournament;

use std::collections::HashSet;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use lagmail_rules::Catalog;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::model::{Address, Pairing};
use crate::text_file;
use crate::words::Languages;
pub use catalog::{definitions, load_catalog};
pub use club::ClubSettings;
pub use limits::{COURTESY_SHARE, Limits};
pub use mail::{InboxSettings, Route, Security, Server, Transport};
pub use secret::Credential;
pub use site::SiteSettings;
pub use tournament::{Forecast, TYPICAL_MOVES, TournamentEntry};

/// The commented config that `lagmail init` writes.
pub const TEMPLATE: &str = include_str!("../../config/lagmail.toml");

const DEFAULT_STATE_DIR: &str = "state";

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", file.display())]
pub struct ConfigError {
    file: PathBuf,
    problem: String,
}

/// What is wrong with one key's value, and how to mend it.
#[derive(Debug, thiserror::Error)]
#[error("{key}: {problem}")]
pub struct EntryError {
    key: String,
    problem: String,
}

impl EntryError {
    fn new(key: &str, problem: impl ToString) -> EntryError {
        EntryError { key: key.to_owned(), problem: problem.to_string() }
    }

    fn under(self, table: &str) -> EntryError {
        EntryError { key: format!("{table}.{}", self.key), ..self }
    }
}

#[derive(Debug)]
pub struct Config {
    pub file: PathBuf,
    pub included: Vec<PathBuf>,
    pub address: Address,
    pub state_dir: PathBuf,
    pub moderators: Vec<Address>,
    pub metrics: Option<SocketAddr>,
    pub transport: Transport,
    pub inbox: InboxSettings,
    pub club: ClubSettings,
    pub site: Option<SiteSettings>,
    pub limits: Limits,
    pub catalog: Catalog,
    pub languages: Languages,
    pub games: Vec<Pairing>,
    pub tournaments: Vec<TournamentEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    address: Address,
    state_dir: Option<PathBuf>,
    moderator: Option<Address>,
    #[serde(default)]
    moderators: Vec<Address>,
    metrics: Option<SocketAddr>,
    imap: Option<mail::ServerTable>,
    smtp: Option<mail::ServerTable>,
    maildir: Option<mail::MaildirTable>,
    #[serde(default)]
    inbox: InboxSettings,
    #[serde(default)]
    club: ClubSettings,
    site: Option<SiteSettings>,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    include: Vec<PathBuf>,
    #[serde(default)]
    variants: catalog::Variants,
    #[serde(default)]
    armies: catalog::Armies,
    #[serde(default)]
    games: Vec<Pairing>,
    #[serde(default)]
    tournaments: Vec<TournamentEntry>,
}

impl Config {
    pub fn load(path: &Path) -> Result<Config, ConfigError> {
        Config::parse(&read(path)?, path)
    }

    pub fn parse(text: &str, path: &Path) -> Result<Config, ConfigError> {
        let mut file: File = from_toml(text, path)?;
        let folder = folder_of(path);
        let fail = |problem| ConfigError::new(path, problem);
        let mut moderators = Vec::new();
        for address in file.moderator.into_iter().chain(file.moderators) {
            if !moderators.contains(&address) {
                moderators.push(address);
            }
        }
        let config = Config {
            file: path.to_owned(),
            included: file.include.iter().map(|file| folder.join(file)).collect(),
            transport: Transport::new(file.imap, file.smtp, file.maildir, &file.address, folder).map_err(fail)?,
            catalog: catalog::build(path, &file.include, file.variants, file.armies)?,
            languages: file.club.load_languages(folder).map_err(fail)?,
            state_dir: folder.join(file.state_dir.unwrap_or_else(|| DEFAULT_STATE_DIR.into())),
            address: file.address,
            moderators,
            metrics: file.metrics,
            inbox: file.inbox,
            club: file.club,
            site: file.site.map(|site| site.below(folder)),
            limits: file.limits,
            games: file.games,
            tournaments: file.tournaments,
        };
        config.check().map_err(fail)?;
        Ok(config)
    }

    fn check(&self) -> Result<(), EntryError> {
        if self.metrics.is_some_and(|metrics| !metrics.ip().is_loopback()) {
            return Err(EntryError::new(
                "metrics",
                "this has no login, so use a loopback address such as \"127.0.0.1:9464\"",
            ));
        }
        if self.moderators.contains(&self.address) {
            return Err(EntryError::new("moderator", "use a person's address, not the service's own"));
        }
        self.inbox.check()?;
        self.club.check()?;
        self.check_site()?;
        let mut ids = HashSet::new();
        let mut claim = |key: &str, id: String| {
            if ids.insert(id.clone()) {
                return Ok(());
            }
            let problem = format!("{id:?} is used twice; give each game and tournament an id of its own");
            Err(EntryError::new("id", problem).under(key))
        };
        for (index, pairing) in self.games.iter().enumerate() {
            let key = format!("games[{index}]");
            claim(&key, pairing.id.to_string())?;
            self.game_for(pairing).map_err(|problem| problem.under(&key))?;
        }
        for (index, entry) in self.tournaments.iter().enumerate() {
            let key = format!("tournaments[{index}]");
            self.setup_for(entry).map_err(|problem| problem.under(&key))?;
            claim(&key, entry.id.to_string())?;
            for id in entry.game_ids() {
                claim(&key, id)?;
            }
        }
        Ok(())
    }
}

/// The state folder that a config names, whatever else is wrong with it. A backup must not depend on the rest.
pub fn state_dir(path: &Path) -> Result<PathBuf, ConfigError> {
    #[derive(Deserialize)]
    struct StateDirOnly {
        state_dir: Option<PathBuf>,
    }
    let bytes = std::fs::read(path).map_err(|error| unreadable(path, error))?;
    // A stray byte on another line must not matter either.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let named = match from_toml::<StateDirOnly>(&text, path) {
        Ok(file) => file.state_dir,
        // The file is not even TOML, so the key's own line is read alone.
        Err(error) => match text.lines().find(|line| line.trim_start().starts_with("state_dir")) {
            Some(line) => from_toml::<StateDirOnly>(line, path).map_err(|_| error)?.state_dir,
            None if folder_of(path).join(DEFAULT_STATE_DIR).exists() => None,
            None => return Err(error),
        },
    };
    Ok(folder_of(path).join(named.unwrap_or_else(|| DEFAULT_STATE_DIR.into())))
}

impl ConfigError {
    fn new(file: &Path, problem: impl ToString) -> ConfigError {
        ConfigError { file: file.to_owned(), problem: problem.to_string() }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

fn read(path: &Path) -> Result<String, ConfigError> {
    text_file::read(path).map_err(|error| unreadable(path, error))
}

fn unreadable(path: &Path, error: std::io::Error) -> ConfigError {
    match error.kind() {
        std::io::ErrorKind::NotFound => ConfigError::new(path, "there is no such file; `lagmail init` writes a config"),
        _ => ConfigError::new(path, error),
    }
}

/// The error gives the line's number but not the line, which could hold a password under a mistaken key.
fn from_toml<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, ConfigError> {
    let explain = |key: String, error: &toml::de::Error| {
        let start = error.span().map_or(0, |span| span.start);
        let line = 1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count();
        ConfigError::new(path, format!("line {line}: {key}{}", error.message().replace(" field `", " key `")))
    };
    let document = toml::Deserializer::parse(text).map_err(|error| explain(String::new(), &error))?;
    serde_path_to_error::deserialize(document).map_err(|error| {
        let is_top_level = error.path().iter().next().is_none();
        let key = if is_top_level { String::new() } else { format!("{}: ", error.path()) };
        explain(key, error.inner())
    })
}
