//! Backup, restore and the export of finished games.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::Timestamp;

use crate::daemon::control::{Call, Target};
use crate::folders::folder_of;
use crate::store::backup::{self, Header};
use crate::store::backups;

/// It is drawn only on a terminal.
fn progress(doing: &'static str, bytes: Option<u64>) -> Result<ProgressBar> {
    let (bar, template) = match bytes {
        Some(bytes) => (ProgressBar::new(bytes), "{msg} {wide_bar} {bytes}/{total_bytes}"),
        None => (ProgressBar::no_length(), "{msg} {spinner} {bytes} ({bytes_per_sec})"),
    };
    let bar = bar.with_style(ProgressStyle::with_template(template)?);
    Ok(bar.with_message(doing).with_finish(indicatif::ProgressFinish::AndClear))
}

/// Success and failure are both noted in the state folder, where the daemon watches them.
pub(super) fn backup(target: &Target, path: &Path, salvage: bool, out: &mut dyn Write) -> Result<()> {
    let written = write_backup(target, path, salvage, out);
    if salvage {
        return written.map(drop);
    }
    match written {
        Ok(taken) => {
            backups::note_success(&target.state_dir, path, taken).context("cannot note the backup in the state")
        }
        Err(error) => {
            // Where even this fails, the error below is all that can be given.
            let _ = backups::note_failure(&target.state_dir, format!("{error:#}"));
            Err(error)
        }
    }
}

/// The file appears only once it is whole and has been read back, so a failure never spoils an older backup.
fn write_backup(target: &Target, path: &Path, salvage: bool, out: &mut dyn Write) -> Result<Timestamp> {
    let folder = folder_of(path);
    let mut file =
        tempfile::NamedTempFile::new_in(folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    let mut writer = BufWriter::with_capacity(1 << 16, progress("Writing", None)?.wrap_write(file.as_file()));
    if salvage {
        backup::salvage(&target.state_dir, Timestamp::now(), &mut writer)?;
    } else {
        target.call(Call::Backup, &mut writer)?;
    }
    writer.flush()?;
    drop(writer);
    file.as_file().sync_all()?;
    let bytes = file.stream_position()?;
    let header = verify(file.path())?;
    if let Some(kept) = keep_if_not_superseded(path, &header)? {
        writeln!(out, "The backup that was there may hold what this one lacks, so it is kept as {}.", kept.display())?;
    }
    file.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
    File::open(folder)?.sync_all()?;
    writeln!(out, "Wrote {} ({bytes} bytes). It holds tokens and hidden moves, so keep it private.", path.display())?;
    Ok(header.taken)
}

/// Renames the backup at `path` if it holds something that the new one lacks, since it may be the only copy.
fn keep_if_not_superseded(path: &Path, new: &Header) -> Result<Option<PathBuf>> {
    let Ok(old) = verify(path) else { return Ok(None) };
    if new.supersedes(&old) {
        return Ok(None);
    }
    let kept = path.with_added_extension(format!("kept-{}", old.taken.strftime("%Y%m%d-%H%M%S%.f")));
    fs::rename(path, &kept).with_context(|| format!("cannot keep the old backup as {}", kept.display()))?;
    Ok(Some(kept))
}

pub(super) fn read(path: &Path, doing: &'static str) -> Result<impl io::BufRead + use<>> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(BufReader::new(progress(doing, Some(file.metadata()?.len()))?.wrap_read(file)))
}

fn verify(path: &Path) -> Result<Header> {
    backup::verify(read(path, "Checking")?).with_context(|| path.display().to_string())
}

pub(super) fn restore(target: &Target, path: &Path, out: &mut dyn Write) -> Result<()> {
    let header = verify(path)?;
    backup::restore(read(path, "Restoring")?, &header, &target.state_dir)?;
    let (state_dir, config) = (target.state_dir.display(), target.config_file.display());
    writeln!(out, "Restored the state of {:.0} into {state_dir} (config: {config}).", header.taken)?;
    Ok(writeln!(out, "The players are told when the daemon next runs.")?)
}

/// The export goes through a file, so that a slow reader such as a pager does not run into the daemon's timeout.
pub(super) fn export(target: &Target, call: Call, out: &mut dyn Write) -> Result<()> {
    let mut games = BufWriter::new(tempfile::tempfile()?);
    target.call(call, &mut games)?;
    games.rewind()?;
    io::copy(games.get_mut(), out)?;
    Ok(())
}
