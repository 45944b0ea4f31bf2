//! Where mail comes from and goes to: `[imap]`, `[smtp]`, `[maildir]` and `[inbox]`.

use std::net::IpAddr;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::{Credential, EntryError};
use crate::model::Address;

#[derive(Clone, Debug, PartialEq)]
pub enum Transport {
    Maildir(MaildirPaths),
    Servers { imap: Box<Server>, smtp: Box<Server> },
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MaildirPaths {
    pub inbox: PathBuf,
    pub outbox: PathBuf,
}

impl Default for MaildirPaths {
    fn default() -> MaildirPaths {
        MaildirPaths { inbox: "in".into(), outbox: "out".into() }
    }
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
        maildir: Option<MaildirPaths>,
        address: &Address,
        folder: &Path,
    ) -> Result<Transport, EntryError> {
        match (imap, smtp, maildir) {
            (None, None, maildir) => {
                let MaildirPaths { inbox, outbox } = maildir.unwrap_or_default();
                if inbox == outbox {
                    return Err(EntryError::new("maildir.outbox", "this is the inbox too; use two folders"));
                }
                Ok(Transport::Maildir(MaildirPaths { inbox: folder.join(inbox), outbox: folder.join(outbox) }))
            }
            (_, _, Some(_)) => Err(EntryError::new("maildir", "use either [maildir], or [imap] and [smtp], not both")),
            (Some(imap), Some(smtp), None) => Ok(Transport::Servers {
                imap: Box::new(imap.check([993, 143], address, folder).map_err(|problem| problem.under("imap"))?),
                smtp: Box::new(smtp.check([465, 587], address, folder).map_err(|problem| problem.under("smtp"))?),
            }),
            (Some(_), None, None) => {
                Err(EntryError::new("smtp", "this table is missing; [imap] needs an [smtp] beside it"))
            }
            (None, Some(_), None) => {
                Err(EntryError::new("imap", "this table is missing; [smtp] needs an [imap] beside it"))
            }
        }
    }
}

impl ServerTable {
    fn check(self, [tls_port, plain_port]: [u16; 2], address: &Address, folder: &Path) -> Result<Server, EntryError> {
        let ip = self.host.parse::<IpAddr>();
        let is_name =
            !self.host.is_empty() && self.host.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
        if ip.is_err() && !is_name {
            return Err(EntryError::new(
                "host",
                format!("{:?} is not a host name; write it like \"mail.example.org\", with no port", self.host),
            ));
        }
        if self.security == Security::None && self.host != "localhost" && !ip.is_ok_and(|ip| ip.is_loopback()) {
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
        let (Some(credential), None) = (given.next(), given.next()) else {
            return Err(EntryError::new(
                "password_file",
                "give exactly one of password_file, password_env, password_credential and oauth_command",
            ));
        };
        let default_port = if self.security == Security::Tls { tls_port } else { plain_port };
        Ok(Server {
            port: self.port.map_or(default_port, NonZero::get),
            host: self.host,
            security: self.security,
            user: self.user.unwrap_or_else(|| address.to_string()),
            credential,
            ca_file: self.ca_file.map(|file| folder.join(file)),
            timeout: Duration::from_secs(self.timeout_seconds.map_or(30, |seconds| seconds.get().into())),
        })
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
