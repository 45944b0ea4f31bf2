//! Who has asked to be private or forgotten, kept outside the database so that a restore does not undo it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::folders::write_durably;
use crate::model::{Player, Wishes};

const FILE: &str = "wishes";

#[derive(Serialize, Deserialize)]
struct Content {
    store: String,
    /// Wishes from before then may have been lost.
    whole_since: Option<Timestamp>,
    wishes: Wishes,
}

pub struct WishFile {
    path: PathBuf,
    content: Content,
}

impl WishFile {
    /// `None` if it is missing, damaged, or another store's.
    pub fn open(state_dir: &Path, store: &str) -> Option<WishFile> {
        let path = state_dir.join(FILE);
        let content: Content = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
        (content.store == store).then_some(WishFile { path, content })
    }

    pub fn create(
        state_dir: &Path,
        store: String,
        whole_since: Option<Timestamp>,
        wishes: Wishes,
    ) -> io::Result<WishFile> {
        let file = WishFile { path: state_dir.join(FILE), content: Content { store, whole_since, wishes } };
        file.save()?;
        Ok(file)
    }

    fn save(&self) -> io::Result<()> {
        write_durably(&self.path, &serde_json::to_vec(&self.content)?)
    }

    /// Takes note of records that are about to be written.
    pub fn note(&mut self, players: impl IntoIterator<Item = Player>) -> io::Result<()> {
        let before = self.content.wishes.clone();
        for player in players {
            self.content.wishes.note(&player);
        }
        if self.content.wishes == before { Ok(()) } else { self.save() }
    }

    /// The wishes, if they hold all that has been asked for since a backup was taken.
    pub(super) fn since(self, taken: Timestamp) -> Option<Wishes> {
        self.content.whole_since.is_none_or(|whole_since| whole_since <= taken).then_some(self.content.wishes)
    }
}
