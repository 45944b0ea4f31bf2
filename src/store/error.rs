//! What can go wrong with the store.

use std::io;
use std::path::{Path, PathBuf};

use super::{FORMAT, backups};
use crate::model::GameId;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another lagmail is already using the state in {0}")]
    InUse(PathBuf),
    #[error("{path} has format version {found}, newer than this lagmail's {FORMAT}; upgrade lagmail")]
    Newer { path: PathBuf, found: u32 },
    #[error("cannot use {path}: {cause}")]
    Folder { path: PathBuf, cause: io::Error },
    #[error("the store failed: {0}")]
    Disk(sled::Error),
    /// [`StoreError::with_advice`] makes this a [`StoreError::Refused`].
    #[error("the store {0}")]
    Damaged(#[from] Damage),
    #[error(
        "the store in {path} {damage}, so lagmail will not play on from it. Move its folder \"db\" away if it is \
        there, and run `lagmail restore FILE`. {newest_backup}"
    )]
    Refused { path: PathBuf, damage: Damage, newest_backup: String },
    /// The key and the contents are left out: they can be a token or a hidden move.
    #[error("a record in the table {0:?} is missing or cannot be read")]
    Record(&'static str),
    #[error("the records of game {0} cannot be read")]
    Game(GameId),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("has lost its database")]
    Absent,
    #[error("is damaged and cannot be read")]
    Unreadable,
    #[error("is damaged: records are missing or altered")]
    Altered,
    #[error("is behind: it has lost its last {0} changes")]
    Behind(u64),
    #[error("has a database that belongs to another store")]
    Foreign,
    #[error("cannot be checked, since its file \"witness\" is missing or damaged")]
    NoLastCommit,
}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> StoreError {
        use io::ErrorKind::{InvalidData, NotFound, UnexpectedEof};
        match &error {
            sled::Error::Io(cause) if !matches!(cause.kind(), UnexpectedEof | InvalidData | NotFound) => {
                StoreError::Disk(error)
            }
            _ => Damage::Unreadable.into(),
        }
    }
}

impl StoreError {
    pub(super) fn at(path: &Path) -> impl Fn(io::Error) -> StoreError {
        move |cause| StoreError::Folder { path: path.to_owned(), cause }
    }

    /// Whether only one record or one game is at fault, so that all else can go on.
    pub fn is_local(&self) -> bool {
        matches!(self, StoreError::Record(_) | StoreError::Game(_))
    }

    /// Adds to damage the way to mend it.
    pub fn with_advice(self, state_dir: &Path) -> StoreError {
        let StoreError::Damaged(damage) = self else { return self };
        let newest_backup = match backups::read(state_dir).newest {
            Some(newest) => format!("The newest backup is {}, of {:.0}.", newest.file.display(), newest.taken),
            None => "No backup is on record here; the package's timer writes them to /var/lib/lagmail-backups.".into(),
        };
        StoreError::Refused { path: state_dir.to_owned(), damage, newest_backup }
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;
