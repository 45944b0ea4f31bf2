//! The club's public site: static files that any web server can serve, or a browser open from the disk.
//!
//! Each page has a stamp, a hash of what it is made from. One whose stamp the folder has already is not made again.

mod archive;
mod board;
mod events;
mod feed;
mod folder;
mod games;
mod home;
mod layout;
mod players;
mod rounds;
mod rules;
#[cfg(test)]
mod tests;
mod ways;

use std::path::Path;

use anyhow::Result;

use crate::club::{Lookup, Public};
use crate::config::Config;
use crate::model::{Style, digest};
use crate::store::Reader;
use crate::words::Words;
use folder::FileContent;
pub use folder::{FileCounts, SiteFolder, SitePage, Stamps};

const STYLE: &str = include_str!("style.css");
const REPLAY_SCRIPT: &str = include_str!("replay.js");

/// Brings the site in that folder up to date.
pub fn publish(store: &Reader, config: &Config, folder: &Path) -> Result<FileCounts> {
    let mut folder = SiteFolder::open(folder)?;
    pages(store, config, &folder.stamps(), &mut |page| folder.take(page))?;
    folder.finish()
}

/// Hands over every page, each after those that it links to or is joined from.
pub fn pages(
    store: &Reader,
    config: &Config,
    known: &Stamps,
    take: &mut dyn FnMut(SitePage) -> Result<()>,
) -> Result<()> {
    let public = Lookup::new(store).public(config)?;
    let words = config.words(&Style::default());
    let site = Site { public: &public, config, words: &words };
    let settings = format!("{} {}", public.edition, env!("CARGO_PKG_VERSION"));
    let mut press = Press { salt: digest([&settings, &config.club.name, words.digest()]), known, take };
    press.text("style.css", [STYLE, crate::views::replay::STYLE].concat())?;
    press.text("replay.js", REPLAY_SCRIPT.to_owned())?;
    press.text("icon.svg", layout::icon(&config.catalog))?;
    press.text(crate::views::BOARD_PAGE, board::page(&site))?;
    ways::pages(&site, &mut press)?;
    rules::pages(&site, &mut press)?;
    games::pages(&site, &mut press)?;
    archive::pages(&site, &mut press)?;
    players::pages(&site, &mut press)?;
    events::pages(&site, &mut press)?;
    press.text("feed.xml", feed::atom(&site))?;
    press.text("index.html", home::page(&site))
}

/// What every page is made from.
struct Site<'a> {
    public: &'a Public,
    config: &'a Config,
    words: &'a Words,
}

/// Makes the pages that are not in place yet.
struct Press<'a> {
    /// Stands for what all pages depend on.
    salt: String,
    known: &'a Stamps,
    take: &'a mut dyn FnMut(SitePage) -> Result<()>,
}

impl Press<'_> {
    /// For a page that is cheap to make.
    fn text(&mut self, path: &str, text: String) -> Result<()> {
        self.stamped(path, &digest([&text]), || Ok(FileContent::Text(text)))
    }

    /// `sources` must change whenever the page would.
    fn stamped(&mut self, path: &str, sources: &str, make: impl FnOnce() -> Result<FileContent>) -> Result<()> {
        let stamp = digest([&self.salt, sources]);
        let content = if self.known.get(path) == Some(&stamp) { FileContent::Unchanged } else { make()? };
        (self.take)(SitePage { path: path.to_owned(), stamp, content })
    }
}
