//! Finding a mail that kills the process, so that it cannot do so at every start.
//!
//! A file names the mail that is in hand. It need not be synced, since it only has to outlive the process.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use signal_hook::consts::SIGABRT;

use crate::folders::{give_to_parents_owner, write_durably};
use crate::model::digest;

const IN_HAND: &str = "in-hand";
/// A line for each death, with the mail that was in hand.
const SUSPECTS: &str = "suspects";
/// A kill for lack of memory looks just like an operator's, so one or two with the same mail in hand may be chance.
const DEATHS_THAT_CONVICT: usize = 3;
/// Written when no mail is in hand. It has the length of a [`Mark`].
const NOTHING: &str = "--------------------------------";

/// A hash of a mail's bytes.
#[derive(Clone, PartialEq)]
pub(super) struct Mark(String);

impl Mark {
    pub fn of(raw: &[u8]) -> Mark {
        Mark(digest([raw]))
    }
}

pub(super) struct Suspects {
    in_hand: File,
    list: PathBuf,
    deaths: Mutex<Vec<Mark>>,
}

impl Suspects {
    pub fn open(state_dir: &Path) -> io::Result<Suspects> {
        let (note, list) = (state_dir.join(IN_HAND), state_dir.join(SUSPECTS));
        let mut deaths: Vec<Mark> =
            fs::read_to_string(&list).unwrap_or_default().lines().map(|line| Mark(line.into())).collect();
        let last_words = fs::read_to_string(&note).unwrap_or_default();
        if let Some((mark, aborted)) = last_words.split_at_checked(NOTHING.len())
            && mark != NOTHING
        {
            tracing::warn!("the last run ended while it handled a mail");
            let count = if aborted.is_empty() { 1 } else { DEATHS_THAT_CONVICT };
            deaths.extend(std::iter::repeat_n(Mark(mark.to_owned()), count));
            save(&list, &deaths);
        }

        let in_hand = File::options().create(true).write(true).truncate(false).open(&note)?;
        give_to_parents_owner(&note)?;
        // An overflow of the stack, a failed allocation and systemd's watchdog all abort, which adds a byte.
        signal_hook::low_level::pipe::register(SIGABRT, File::options().append(true).open(&note)?)?;
        signal_hook::flag::register_conditional_default(SIGABRT, Arc::new(AtomicBool::new(true)))?;
        let suspects = Suspects { in_hand, list, deaths: Mutex::new(deaths) };
        suspects.note(NOTHING);
        suspects.in_hand.set_len(NOTHING.len() as u64)?;
        Ok(suspects)
    }

    fn deaths(&self) -> MutexGuard<'_, Vec<Mark>> {
        self.deaths.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A failure is ignored, so that mail is still handled on a full disk.
    fn note(&self, mark: &str) {
        let _ = self.in_hand.write_all_at(mark.as_bytes(), 0);
    }

    pub fn while_in_hand<T>(&self, mail: &Mark, handle: impl FnOnce() -> T) -> T {
        self.note(&mail.0);
        let handled = handle();
        self.note(NOTHING);
        handled
    }

    pub fn is_killer(&self, mail: &Mark) -> bool {
        self.deaths().iter().filter(|&death| death == mail).count() >= DEATHS_THAT_CONVICT
    }

    /// These have left the inbox. One that is put back gets a new chance.
    pub fn forget(&self, mails: &[Mark]) {
        let mut deaths = self.deaths();
        if deaths.iter().any(|death| mails.contains(death)) {
            deaths.retain(|death| !mails.contains(death));
            save(&self.list, &deaths);
        }
    }
}

fn save(list: &Path, deaths: &[Mark]) {
    let lines: String = deaths.iter().map(|Mark(mark)| format!("{mark}\n")).collect();
    if let Err(error) = write_durably(list, lines.as_bytes()) {
        tracing::warn!(%error, "cannot note which mails were in hand when the process died");
    }
}
