//! `lagmail publish`: writes the pages that the store's holder makes into a folder.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::config::Config;
use crate::daemon::control::{Call, Target};
use crate::model::{Action, Effect, count};
use crate::site::{FileCounts, SiteFolder, SitePage};
use crate::views::describe;

/// Takes a line of JSON for each page.
struct Receiver {
    folder: SiteFolder,
    line: Vec<u8>,
}

impl Write for Receiver {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(part);
            if part.ends_with(b"\n") {
                let page: SitePage = serde_json::from_slice(&std::mem::take(&mut self.line))?;
                self.folder.take(page).map_err(|error| io::Error::other(format!("{error:#}")))?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn run(config_file: &Path, path: &Path, out: &mut dyn Write) -> Result<()> {
    Config::load(config_file)?.check_site_folder(path).with_context(|| path.display().to_string())?;
    let (target, folder) = (Target::new(config_file)?, SiteFolder::open(path)?);
    let effect = target.obey(Action::OpenSite.into())?.effect;
    let (known, mut receiver) = (folder.stamps(), Receiver { folder, line: Vec::new() });
    target.call(Call::Site(known), &mut receiver)?;
    let FileCounts { files, written, removed } = receiver.folder.finish()?;
    let front_page = path.join("index.html");
    writeln!(out, "Wrote {written} of {}, and removed {removed}. Open {}", count(files, "file"), front_page.display())?;
    if effect != (Effect::SiteOpened { unnamed: 0 }) {
        writeln!(out, "{}", describe(&effect))?;
    }
    Ok(())
}
