//! `[site]`: where the daemon keeps the club's public site.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Config, EntryError};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteSettings {
    pub folder: PathBuf,
    url: Option<String>,
    /// The club's own words for its front page.
    pub about: Option<String>,
    /// A member who joined before the site existed is named on it this many days after being told of it.
    #[serde(default = "default_wait")]
    pub wait_days: u16,
}

fn default_wait() -> u16 {
    3
}

impl SiteSettings {
    pub(super) fn below(self, config_folder: &Path) -> SiteSettings {
        SiteSettings { folder: config_folder.join(&self.folder), ..self }
    }

    /// Where a file of the site is on the web, if that is known.
    pub fn link(&self, path: &str) -> Option<String> {
        Some(format!("{}/{path}", self.url.as_ref()?.trim_end_matches('/')))
    }
}

/// With links followed and `..` resolved, as far as the path exists.
fn real(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_default();
    for existing in absolute.ancestors() {
        if let (Ok(start), Ok(rest)) = (existing.canonicalize(), absolute.strip_prefix(existing)) {
            return start.join(rest);
        }
    }
    absolute
}

#[derive(Debug, thiserror::Error)]
#[error("a web server would give away {}, which is in that folder; give the site a folder of its own", .0.display())]
pub struct Exposed(PathBuf);

impl Config {
    pub fn check_site_folder(&self, folder: &Path) -> Result<(), Exposed> {
        let mut secrets = vec![&self.state_dir, &self.file];
        secrets.extend(self.transport.maildirs());
        match secrets.into_iter().find(|secret| real(secret).starts_with(real(folder))) {
            Some(secret) => Err(Exposed(secret.clone())),
            None => Ok(()),
        }
    }

    pub(super) fn check_site(&self) -> Result<(), EntryError> {
        let Some(site) = &self.site else { return Ok(()) };
        let is_plain = |url: &str| url.chars().all(|c| !c.is_whitespace() && !c.is_control() && !"\"<>?#".contains(c));
        let has_host = |url: &str| {
            ["https://", "http://"].iter().any(|start| url.strip_prefix(start).is_some_and(|rest| !rest.is_empty()))
        };
        if site.url.as_deref().is_some_and(|url| !has_host(url) || !is_plain(url)) {
            return Err(EntryError::new("site.url", "write the folder's address, like \"https://chess.example.org/\""));
        }
        self.check_site_folder(&site.folder).map_err(|exposed| EntryError::new("site.folder", exposed))
    }
}
