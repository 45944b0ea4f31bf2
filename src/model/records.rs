//! What the store keeps besides games, players, tokens and mail. These are JSON under its format version: a new field needs a default.

use jiff::Timestamp;
use lagmail_rules::{Ending, Side};
use serde::{Deserialize, Serialize};

use super::{Address, ClubTime, Deed, GameId, PlayerId, Pool, Seconds, Terms, Urgency, Wishes, is_default};

/// How club time stands to the wall clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timekeeping {
    pub created: Timestamp,
    /// The moment up to which the inbox has been read completely.
    pub last_read: Timestamp,
    /// Wall time less club time.
    pub offset: Seconds,
    pub last_sweep: ClubTime,
}

/// Enough of a running game to end it, should its head become unreadable.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Running {
    pub players: [PlayerId; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament: Option<super::Entrance>,
}

/// An invitation to one player, or a seek that is open to all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub id: u64,
    pub from: PlayerId,
    pub to: Option<PlayerId>,
    /// With the challenger's army as White's, whichever side they will play.
    pub terms: Terms,
    pub side: Option<Side>,
    pub expires: ClubTime,
}

/// A finished game whose terms were rated. Playing all of these again, in order, gives the ratings.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RatedGame {
    pub game: GameId,
    pub pool: Pool,
    pub players: [PlayerId; 2],
    pub ending: Ending,
    #[serde(with = "jiff::fmt::serde::timestamp::second::required")]
    pub at: Timestamp,
    /// The deviations grew with the time since each player's last game. The oldest games were rated without that.
    #[serde(default)]
    pub counts_idle_time: bool,
}

/// The moderator's words to many players, kept once for all their mails.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Announcement {
    pub subject: String,
    pub paragraphs: Vec<String>,
}

/// An order that the moderator gave, for `lagmail log`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JournalEntry {
    pub at: Timestamp,
    /// The game or tournament.
    pub about: Option<GameId>,
    pub deed: Deed,
    pub reason: Option<String>,
    /// Who gave it by mail.
    #[serde(default, skip_serializing_if = "is_default")]
    pub by: Option<PlayerId>,
}

/// The club has a public site, or has had one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SiteRecord {
    /// How often the store has been restored since.
    pub edition: u32,
}

/// A Glicko-2 rating.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rating {
    pub player: PlayerId,
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
    /// The deviation is that of this moment.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_game: Option<Timestamp>,
}

impl Rating {
    pub fn rounded(self) -> i32 {
        self.rating.round() as i32
    }
}

/// How much of an allowance has been used, until it starts afresh.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Budget {
    pub used: u32,
    pub renews: ClubTime,
}

/// What needs attention at a set time.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wake {
    Game(GameId),
    Challenge(u64),
    Tournament(GameId),
    Desk(PlayerId),
    Leave(PlayerId),
    /// The player has had time to answer the news of the site.
    Site(PlayerId),
}

/// A mail that counts against the sending quota.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct QuotaUse {
    pub at: Timestamp,
    pub courtesy: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub requested: bool,
    /// A hash of the recipient's mailbox.
    #[serde(default)]
    pub to: String,
}

impl QuotaUse {
    pub fn new(at: Timestamp, to: &Address, urgency: Urgency) -> QuotaUse {
        let (courtesy, requested) = (urgency == Urgency::Courtesy, urgency == Urgency::Requested);
        QuotaUse { at, courtesy, requested, to: to.mailbox_key() }
    }
}

/// A game's line in the list of started games, which is kept outside the database.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Started {
    pub game: GameId,
    pub at: Timestamp,
    pub addresses: Vec<Address>,
}

/// The store was rebuilt from a backup, and the players have not been told yet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Restored {
    pub taken: Timestamp,
    /// The games that are known to have begun since.
    pub later_games: Vec<Started>,
    /// `None` if some may have been lost.
    #[serde(default)]
    pub wishes: Option<Wishes>,
}
