//! Maildir folders as inbox and outbox.

mod cur;

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::stripper::AttachmentStripper;
use super::{Arrived, BATCH, BATCH_BYTES, Halt, Inbox, MailFolder};
use crate::config::Limits;
use crate::folders::create_private;
use crate::model::Fate;
use crate::post::Bookmark;
use cur::Cur;

pub const PARTS: [&str; 3] = ["tmp", "new", "cur"];
const LOOK_EVERY: Duration = Duration::from_millis(100);

pub fn create(maildir: &Path) -> Result<()> {
    for part in PARTS {
        create_private(&maildir.join(part))
            .with_context(|| format!("cannot create the Maildir {}", maildir.display()))?;
    }
    Ok(())
}

/// Writes one mail durably. Names sort in the order of delivery.
pub fn deliver(maildir: &Path, mail: &[u8]) -> Result<()> {
    static DELIVERIES: AtomicU64 = AtomicU64::new(0);
    let (now, number) = (Timestamp::now(), DELIVERIES.fetch_add(1, Ordering::Relaxed));
    let name = format!("{}.M{:06}P{}Q{number}.lagmail", now.as_second(), now.subsec_microsecond(), std::process::id());
    let (draft, new) = (maildir.join("tmp").join(&name), maildir.join("new"));
    create(maildir)?;
    let write = || {
        let mut file = File::create_new(&draft)?;
        file.write_all(mail)?;
        file.sync_all()?;
        fs::rename(&draft, new.join(&name))?;
        File::open(&new)?.sync_all()
    };
    let written = write();
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| format!("cannot write to {}", maildir.display()))
}

/// The mails in `new/`, oldest first, each with the time of its delivery.
pub fn waiting(maildir: &Path) -> Result<Vec<(SystemTime, PathBuf)>> {
    list(&maildir.join("new"), |_| true)
}

/// The mails of one folder whose names are wanted, oldest first.
fn list(folder: &Path, is_wanted: impl Fn(&[u8]) -> bool) -> Result<Vec<(SystemTime, PathBuf)>> {
    let mut mails = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let name = entry?.file_name();
        if name.as_encoded_bytes().starts_with(b".") || !is_wanted(name.as_encoded_bytes()) {
            continue;
        }
        let path = folder.join(name);
        // A file may be gone by now, if a mail client has the folder open too.
        let Ok(metadata) = fs::metadata(&path) else { continue };
        if metadata.is_file() {
            mails.push((metadata.modified()?, path));
        }
    }
    mails.sort();
    Ok(mails)
}

pub(super) struct MaildirInbox {
    maildir: PathBuf,
    limits: Limits,
    halt: Arc<Halt>,
    listed: VecDeque<(SystemTime, PathBuf)>,
    fetched: Vec<PathBuf>,
    left_alone: HashSet<PathBuf>,
    /// How many mails lay in `new/` at the last look.
    in_new: usize,
    cur: Cur,
}

impl MaildirInbox {
    pub fn open(maildir: &Path, limits: Limits, halt: Arc<Halt>) -> Result<MaildirInbox> {
        create(maildir)?;
        Ok(MaildirInbox {
            maildir: maildir.to_owned(),
            limits,
            halt,
            listed: VecDeque::new(),
            fetched: Vec::new(),
            left_alone: HashSet::new(),
            in_new: 0,
            cur: Cur::of(maildir),
        })
    }

    fn list_unhandled(&mut self) -> Result<()> {
        // In this order, a mail that a reader moves meanwhile is found in one or the other.
        let mut mails = waiting(&self.maildir)?;
        self.in_new = mails.len();
        mails.extend(self.cur.unseen()?);
        mails.retain(|(_, path)| !self.left_alone.contains(path));
        mails.sort();
        self.listed = mails.into();
        Ok(())
    }

    fn read_listed(&mut self) -> Result<Vec<Arrived>> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < BATCH && bytes < BATCH_BYTES {
            let Some((delivered, path)) = self.listed.pop_front() else { break };
            match self.read(&path) {
                Ok(stripper) => {
                    let mail = stripper.finish();
                    bytes += mail.raw.len();
                    batch.push(Arrived {
                        mail,
                        at: Timestamp::try_from(delivered).unwrap_or_else(|_| Timestamp::now()),
                    });
                    self.fetched.push(path);
                }
                // A reader has moved it since it was listed.
                Err(error) if error.kind() == io::ErrorKind::NotFound => self.cur.hurry(),
                Err(error) => {
                    tracing::error!(%error, ?path, "a mail cannot be read, and is set aside");
                    self.put_away(&path, "F")?;
                }
            }
        }
        Ok(batch)
    }

    fn read(&self, path: &Path) -> io::Result<AttachmentStripper> {
        let mut file = File::open(path)?;
        let mut stripper = AttachmentStripper::new(file.metadata()?.len(), &self.limits);
        while !stripper.has_enough() && io::copy(&mut (&mut file).take(1 << 16), &mut stripper)? > 0 {}
        Ok(stripper)
    }

    /// Handled mail is marked as seen, and mail that is set aside as flagged.
    fn put_away(&self, path: &Path, flags: &str) -> Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.split(':').next().unwrap_or_default();
        let cur = self.maildir.join("cur");
        let mut free = cur.join(format!("{stem}:2,{flags}"));
        let mut copy = 0;
        while free.exists() {
            copy += 1;
            free = cur.join(format!("{stem}.{copy}:2,{flags}"));
        }
        match fs::rename(path, free) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && !path.exists() => Ok(()),
            moved => moved.with_context(|| format!("cannot move a mail within {}", self.maildir.display())),
        }
    }
}

impl Inbox for MaildirInbox {
    fn fetch(&mut self, folder: MailFolder) -> Result<Vec<Arrived>> {
        self.fetched.clear();
        if folder == MailFolder::Junk {
            // There is none, but this begins a complete read, which must miss nothing.
            self.cur.hurry();
            return Ok(Vec::new());
        }
        loop {
            if self.listed.is_empty() {
                self.list_unhandled()?;
            }
            if self.listed.is_empty() {
                return Ok(Vec::new());
            }
            let batch = self.read_listed()?;
            if !batch.is_empty() {
                return Ok(batch);
            }
        }
    }

    fn settle(&mut self, fates: &[Fate]) -> Result<()> {
        for (path, fate) in std::mem::take(&mut self.fetched).into_iter().zip(fates) {
            match fate {
                Fate::Archive => self.put_away(&path, "S")?,
                Fate::SetAside => self.put_away(&path, "F")?,
                Fate::Leave => {
                    self.left_alone.insert(path);
                }
            }
        }
        Ok(())
    }

    fn wait(&mut self, longest: Duration) -> Result<()> {
        // Looking costs more when old mail lies in the folder.
        self.halt.sleep(longest.min(LOOK_EVERY * (1 + self.in_new as u32 / 500)));
        Ok(())
    }

    fn purge(&mut self, arrived: Range<Timestamp>) -> Result<()> {
        for entry in fs::read_dir(self.maildir.join("cur"))? {
            let entry = entry?;
            let is_archived = entry.file_name().as_encoded_bytes().ends_with(b":2,S");
            if is_archived && arrived.contains(&Timestamp::try_from(entry.metadata()?.modified()?)?) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    fn bookmarks(&self) -> HashMap<String, Bookmark> {
        HashMap::new()
    }
}
