//! Who has asked to be private or forgotten, kept outside the database so that a restore does not undo it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::folders::write_durably;
use crate::model::{Player, Wishes};

const FILE: &str = "wishes";

#[derive(Serialize, Deserialize)]
struct SavedWishes {
    store: String,
    /// Wishes from before then may have been lost.
    whole_since: Option<Timestamp>,
    wishes: Wishes,
}

pub struct WishFile {
    path: PathBuf,
    saved: SavedWishes,
}

impl WishFile {
    /// `None` if it is missing, damaged, or another store's.
    pub fn open(state_dir: &Path, store: &str) -> Option<WishFile> {
        let path = state_dir.join(FILE);
        let saved: SavedWishes = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
        if saved.store == store { Some(WishFile { path, saved }) } else { None }
    }

    pub fn create(
        state_dir: &Path,
        store: String,
        whole_since: Option<Timestamp>,
        wishes: Wishes,
    ) -> io::Result<WishFile> {
        let file = WishFile { path: state_dir.join(FILE), saved: SavedWishes { store, whole_since, wishes } };
        file.save()?;
        Ok(file)
    }

    fn save(&self) -> io::Result<()> {
        write_durably(&self.path, &serde_json::to_vec(&self.saved)?)
    }

    /// Takes note of records that are about to be written.
    pub fn note(&mut self, players: impl IntoIterator<Item = Player>) -> io::Result<()> {
        let before = self.saved.wishes.clone();
        for player in players {
            self.saved.wishes.note(&player);
        }
        if self.saved.wishes == before { Ok(()) } else { self.save() }
    }

    /// The wishes, if they hold all that has been asked for since a backup was taken.
    pub(super) fn since(self, taken: Timestamp) -> Option<Wishes> {
        match self.saved.whole_since {
            Some(whole_since) if whole_since > taken => None,
            _ => Some(self.saved.wishes),
        }
    }
}
