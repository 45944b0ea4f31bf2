//! Backup, restore and the export of finished games.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};

use crate::club::Input;
use crate::config::Config;
use crate::daemon::control::{Call, call};
use crate::daemon::submit_to;
use crate::store::backup;

/// It is drawn only on a terminal.
fn progress(doing: &'static str, bytes: Option<u64>) -> Result<ProgressBar> {
    let template = if bytes.is_some() {
        "{msg} {wide_bar} {bytes}/{total_bytes}"
    } else {
        "{msg} {spinner} {bytes} ({bytes_per_sec})"
    };
    let bar =
        bytes.map_or_else(ProgressBar::no_length, ProgressBar::new).with_style(ProgressStyle::with_template(template)?);
    Ok(bar.with_message(doing).with_finish(indicatif::ProgressFinish::AndClear))
}

/// The file appears only once it is whole and has been read back, so a failure never spoils an older backup.
pub(super) fn backup(config: &Arc<Config>, path: &Path, out: &mut dyn Write) -> Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut file =
        tempfile::NamedTempFile::new_in(folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    let mut writer = BufWriter::with_capacity(1 << 16, progress("Writing", None)?.wrap_write(file.as_file()));
    call(config, Call::Backup, &mut writer)?;
    writer.flush()?;
    drop(writer);
    file.as_file().sync_all()?;
    let bytes = file.stream_position()?;
    file.rewind()?;
    backup::verify(BufReader::new(progress("Checking", Some(bytes))?.wrap_read(file.as_file())))?;
    file.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
    File::open(folder)?.sync_all()?;
    Ok(writeln!(
        out,
        "Wrote {} ({bytes} bytes). It holds tokens and hidden moves, so keep it private.",
        path.display()
    )?)
}

pub(super) fn restore(config: &Config, path: &Path, out: &mut dyn Write) -> Result<()> {
    let mut file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let bytes = Some(file.metadata()?.len());
    backup::verify(BufReader::new(progress("Checking", bytes)?.wrap_read(&file)))
        .with_context(|| path.display().to_string())?;
    file.rewind()?;
    let header = backup::restore(
        BufReader::new(progress("Restoring", bytes)?.wrap_read(&file)),
        &config.state_dir,
        |store, header| {
            submit_to(store, config, Input::Restored(header.taken))?
                .context("the backup's games cannot be read")
                .map(drop)
        },
    )?;
    Ok(writeln!(out, "Restored the state of {:.0}. The players are told when the daemon next runs.", header.taken)?)
}

/// The export goes through a file, so that a slow reader such as a pager does not hold the daemon up.
pub(super) fn pgn(config: &Arc<Config>, out: &mut dyn Write) -> Result<()> {
    let mut games = BufWriter::new(tempfile::tempfile()?);
    call(config, Call::Pgn, &mut games)?;
    games.rewind()?;
    io::copy(games.get_mut(), out)?;
    Ok(())
}
