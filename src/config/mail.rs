//! Where mail comes from and goes to: `[imap]`, `[smtp]`, `[maildir]` and `[inbox]`.

use std::net::IpAddr;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::{Credential, EntryError};
use crate::model::Address;

#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    pub incoming: Route,
    pub outgoing: Route,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Maildir(PathBuf),
    Server(Box<Server>),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct MaildirTable {
    inbox: Option<PathBuf>,
    outbox: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Protocol {
    Imap,
    Smtp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Security {
    #[default]
    Tls,
    Starttls,
    None,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Server {
    pub host: String,
    pub port: u16,
    pub security: Security,
    pub user: String,
    pub credential: Credential,
    pub ca_file: Option<PathBuf>,
    pub timeout: Duration,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ServerTable {
    host: String,
    port: Option<NonZero<u16>>,
    #[serde(default)]
    security: Security,
    user: Option<String>,
    password_file: Option<PathBuf>,
    password_env: Option<String>,
    password_credential: Option<String>,
    oauth_command: Option<Vec<String>>,
    ca_file: Option<PathBuf>,
    timeout_seconds: Option<NonZero<u16>>,
}

impl Transport {
    pub(super) fn new(
        imap: Option<ServerTable>,
        smtp: Option<ServerTable>,
        maildir: Option<MaildirTable>,
        address: &Address,
        folder: &Path,
    ) -> Result<Transport, EntryError> {
        match (&imap, &smtp, &maildir) {
            (Some(_), _, Some(_)) => {
                return Err(EntryError::new("maildir", "use either [maildir] or [imap], not both"));
            }
            (Some(_), None, None) => {
                return Err(EntryError::new("smtp", "this table is missing; [imap] needs an [smtp] beside it"));
            }
            (None, Some(_), None) => {
                let problem = "this table is missing; [smtp] needs an [imap] or a [maildir] beside it";
                return Err(EntryError::new("imap", problem));
            }
            (None, Some(_), Some(MaildirTable { outbox: Some(_), .. })) => {
                return Err(EntryError::new("maildir.outbox", "[smtp] sends the mail; leave out one or the other"));
            }
            _ => {}
        }
        let MaildirTable { inbox, outbox } = maildir.unwrap_or_default();
        let incoming = match imap {
            Some(table) => table.route(Protocol::Imap, address, folder).map_err(|problem| problem.under("imap"))?,
            None => Route::Maildir(folder.join(inbox.unwrap_or_else(|| "in".into()))),
        };
        let outgoing = match smtp {
            Some(table) => table.route(Protocol::Smtp, address, folder).map_err(|problem| problem.under("smtp"))?,
            None => Route::Maildir(folder.join(outbox.unwrap_or_else(|| "out".into()))),
        };
        if matches!(incoming, Route::Maildir(_)) && incoming == outgoing {
            return Err(EntryError::new("maildir.outbox", "this is the inbox too; use two folders"));
        }
        Ok(Transport { incoming, outgoing })
    }

    /// Each with the name of its table.
    pub fn servers(&self) -> Vec<(&'static str, &Server)> {
        let mut servers = Vec::new();
        for (table, route) in [("imap", &self.incoming), ("smtp", &self.outgoing)] {
            if let Route::Server(server) = route {
                servers.push((table, &**server));
            }
        }
        servers
    }

    pub fn maildirs(&self) -> Vec<&PathBuf> {
        let mut folders = Vec::new();
        for route in [&self.incoming, &self.outgoing] {
            if let Route::Maildir(folder) = route {
                folders.push(folder);
            }
        }
        folders
    }
}

impl ServerTable {
    fn route(self, protocol: Protocol, address: &Address, folder: &Path) -> Result<Route, EntryError> {
        let ip = self.host.parse::<IpAddr>();
        let is_name =
            !self.host.is_empty() && self.host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        if ip.is_err() && !is_name {
            return Err(EntryError::new(
                "host",
                format!("{:?} is not a host name; write it like \"mail.example.org\", with no port", self.host),
            ));
        }
        let is_loopback = self.host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback());
        if self.security == Security::None && !is_loopback {
            return Err(EntryError::new(
                "security",
                "\"none\" is for a loopback host only; use \"tls\" or \"starttls\"",
            ));
        }
        let credentials = [
            self.password_file.map(|file| Credential::File(folder.join(file))),
            self.password_env.map(Credential::Environment),
            self.password_credential.map(|name| Credential::Systemd { fallback: folder.join(&name), name }),
            self.oauth_command.map(|words| Credential::OAuthCommand { words, folder: folder.to_owned() }),
        ];
        let mut given = credentials.into_iter().flatten();
        let credential = match (given.next(), given.next()) {
            (Some(credential), None) => credential,
            (None, _) if protocol == Protocol::Smtp && is_loopback && self.user.is_none() => Credential::NoLogin,
            _ => {
                let problem = "give exactly one of password_file, password_env, password_credential and oauth_command";
                return Err(EntryError::new("password_file", problem));
            }
        };
        let default_port = match (protocol, self.security) {
            (Protocol::Imap, Security::Tls) => 993,
            (Protocol::Imap, _) => 143,
            (Protocol::Smtp, Security::Tls) => 465,
            (Protocol::Smtp, _) if credential == Credential::NoLogin => 25,
            (Protocol::Smtp, _) => 587,
        };
        Ok(Route::Server(Box::new(Server {
            port: self.port.map_or(default_port, NonZero::get),
            host: self.host,
            security: self.security,
            user: self.user.unwrap_or_else(|| address.to_string()),
            credential,
            ca_file: self.ca_file.map(|file| folder.join(file)),
            timeout: Duration::from_secs(self.timeout_seconds.map_or(30, |seconds| seconds.get().into())),
        })))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct InboxSettings {
    poll_seconds: u64,
    pub archive: String,
    pub set_aside: String,
    /// By default, the folder that the server marks or names as junk.
    pub junk: Option<String>,
    /// The host whose `Authentication-Results` are believed.
    pub trusted_host: Option<String>,
    pub delete_after_days: Option<NonZero<u16>>,
}

impl Default for InboxSettings {
    fn default() -> InboxSettings {
        InboxSettings {
            poll_seconds: 15,
            archive: "Archive".into(),
            set_aside: "Set-aside".into(),
            junk: None,
            trusted_host: None,
            delete_after_days: None,
        }
    }
}

impl InboxSettings {
    pub fn poll(&self) -> Duration {
        Duration::from_secs(self.poll_seconds)
    }

    pub(super) fn check(&self) -> Result<(), EntryError> {
        // IDLE must be renewed within 29 minutes, and an hour without a read counts as an outage.
        if !(1..=1500).contains(&self.poll_seconds) {
            return Err(EntryError::new("inbox.poll_seconds", "use 1 to 1500"));
        }
        for (key, folder) in
            [("archive", Some(&self.archive)), ("set_aside", Some(&self.set_aside)), ("junk", self.junk.as_ref())]
        {
            let plain = |c: char| (c.is_ascii_graphic() || c == ' ') && !"\"\\".contains(c);
            let Some(name) = folder else { continue };
            if name.is_empty() || name.eq_ignore_ascii_case("inbox") || !name.chars().all(plain) {
                return Err(EntryError::new(key, "name a folder other than the inbox, in ASCII and without quotes")
                    .under("inbox"));
            }
        }
        Ok(())
    }
}
