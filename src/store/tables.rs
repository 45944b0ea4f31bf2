//! The store's tables: each a key prefix with a type of record. These names are part of the format.

use std::fmt::Display;
use std::marker::PhantomData;

use serde::de::DeserializeOwned;

use super::{Result, StoreError};
use crate::model::{
    Bookmark, Budget, Challenge, GameId, GameRecord, Meta, Outgoing, Player, PlayerId, Rating, Sent, Ticket,
    Tournament, Wake,
};

/// Its one record has the empty key.
pub const META: Table<Meta> = Table::new("meta");
pub const PLAYERS: Table<Player> = Table::new("player");
pub const ADDRESSES: Table<PlayerId> = Table::new("address");
pub const NAMES: Table<PlayerId> = Table::new("name");
pub const GAMES: Table<GameRecord> = Table::new("game");
pub const RUNNING: Table<GameId> = Table::new("running");
/// By `player/game`: each player's running games.
pub const PLAYING: Table<GameId> = Table::new("playing");
/// The games in which the computer is on turn.
pub const THINKING: Table<GameId> = Table::new("thinking");
/// By id: a hash of each `[[games]]` and `[[tournaments]]` entry as it was started.
pub const ENTRIES: Table<String> = Table::new("entry");
/// By club time: reminders, flags and expiries.
pub const WAKES: Table<Wake> = Table::new("wake");
pub const TICKETS: Table<Ticket> = Table::new("token");
/// The identities of the mails that have been handled.
pub const SEEN: Table<()> = Table::new("seen");
pub const OUTBOX: Table<Outgoing> = Table::new("outbox");
pub const SENT: Table<Sent> = Table::new("sent");
pub const CHALLENGES: Table<Challenge> = Table::new("challenge");
/// By `player/challenge` for both parties, and by `seek/challenge` for seeks.
pub const OPEN: Table<u64> = Table::new("open");
pub const TOURNAMENTS: Table<Tournament> = Table::new("tournament");
/// By `pool/player`.
pub const RATINGS: Table<Rating> = Table::new("rating");
pub const BUDGETS: Table<Budget> = Table::new("budget");
/// The kinds of lasting trouble that the moderator has been told of.
pub const ALERTS: Table<()> = Table::new("alert");
pub const BOOKMARKS: Table<Bookmark> = Table::new("bookmark");

pub struct Table<V> {
    name: &'static str,
    record: PhantomData<fn() -> V>,
}

impl<V> Clone for Table<V> {
    fn clone(&self) -> Table<V> {
        *self
    }
}

impl<V> Copy for Table<V> {}

impl<V> Table<V> {
    const fn new(name: &'static str) -> Table<V> {
        Table { name, record: PhantomData }
    }

    /// The same records, read as a type that takes only some of their fields.
    pub const fn read_as<Part>(self) -> Table<Part> {
        Table::new(self.name)
    }

    pub(super) fn key(self, key: impl Display) -> String {
        format!("{}/{key}", self.name)
    }

    pub(super) fn short_key(self, key: &[u8]) -> String {
        String::from_utf8_lossy(key.get(self.name.len() + 1..).unwrap_or_default()).into_owned()
    }

    pub(super) fn damaged(self) -> StoreError {
        StoreError::Record(self.name)
    }
}

impl<V: DeserializeOwned> Table<V> {
    pub(super) fn decode(self, bytes: &[u8]) -> Result<V> {
        serde_json::from_slice(bytes).map_err(|_| self.damaged())
    }
}
