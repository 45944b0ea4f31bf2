//! Finding the unseen mail that a mail reader has moved to `cur/`, which also holds all the mail that was ever handled.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};

/// After a scan, the next waits this many times as long as it took. Our own archiving changes the folder all the time.
const REST_PER_SCAN: u32 = 100;
/// On some file systems, two changes this close together leave a folder with the same time.
const TIME_GRAIN: Duration = Duration::from_secs(2);

pub(super) struct Cur {
    folder: PathBuf,
    /// The folder's modification time at the last scan. `None` if it was so recent that a change could leave it as it is.
    scanned: Option<SystemTime>,
    rests_until: Instant,
}

impl Cur {
    pub fn of(maildir: &Path) -> Cur {
        Cur { folder: maildir.join("cur"), scanned: None, rests_until: Instant::now() }
    }

    /// Ends the rest, so that the next look misses nothing.
    pub fn hurry(&mut self) {
        self.rests_until = Instant::now();
    }

    /// The unseen mails; none during a rest, or if the folder has not changed since they were last given.
    pub fn unseen(&mut self) -> Result<Vec<(SystemTime, PathBuf)>> {
        let began = Instant::now();
        if began < self.rests_until {
            return Ok(Vec::new());
        }
        let metadata = fs::metadata(&self.folder).with_context(|| format!("cannot read {}", self.folder.display()))?;
        let changed = metadata.modified()?;
        if self.scanned == Some(changed) {
            return Ok(Vec::new());
        }
        let is_settled = changed.elapsed().is_ok_and(|age| age > TIME_GRAIN);
        let mails = super::list(&self.folder, is_unseen)?;
        self.scanned = if is_settled { Some(changed) } else { None };
        self.rests_until = Instant::now() + began.elapsed() * REST_PER_SCAN;
        Ok(mails)
    }
}

/// Handled mail has the flag S, mail that is set aside F, and mail that a person has deleted T.
fn is_unseen(name: &[u8]) -> bool {
    let Some(colon) = name.iter().rposition(|&byte| byte == b':') else { return true };
    !name[colon..].iter().any(|flag| b"SFT".contains(flag))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_folder_is_scanned_only_when_its_time_has_changed() {
        let maildir = tempfile::tempdir().unwrap();
        super::super::create(maildir.path()).unwrap();
        let mut cur = Cur::of(maildir.path());
        let mut found_at = |seconds| {
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
            fs::File::open(&cur.folder).unwrap().set_modified(time).unwrap();
            cur.hurry();
            cur.unseen().unwrap().len()
        };
        assert_eq!(found_at(1), 0);
        fs::write(maildir.path().join("cur/1:2,"), "").unwrap();
        assert_eq!([found_at(1), found_at(2)], [0, 1]);
    }
}
