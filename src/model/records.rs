//! What the store keeps besides games and mail. These are JSON under its format version: a new field needs a default.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use lagmail_rules::{Ending, Side};
use serde::{Deserialize, Serialize};

use super::{
    Address, ClubTime, Deed, GameId, Name, PlayerId, Pool, Purpose, Question, Request, Seconds, Style, Terms, Urgency,
    is_default,
};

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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// The computer and forgotten players have none.
    pub address: Option<Address>,
    pub aliases: Vec<Address>,
    /// No longer theirs, and kept only so that `forget me` can erase them everywhere.
    #[serde(default, skip_serializing_if = "is_default")]
    pub former_addresses: Vec<Address>,
    /// They have answered one of our mails, or the moderator paired them. Until then they are a stranger.
    pub established: bool,
    #[serde(flatten)]
    pub style: Style,
    pub takes_invitations: bool,
    /// By the moderator's order. Ask `Config::bans_player`, which knows of the config's bans too.
    pub banned: bool,
    pub leave_until: Option<ClubTime>,
    pub leave_taken: LeaveTaken,
    /// When a mail of theirs was last taken for automatic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last_ignored: Option<Timestamp>,
    /// Every list of theirs is previewed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_careful: bool,
    /// The digests of lines in their signature that would otherwise raise a doubt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub footers: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub refuses_announcements: bool,
    /// The hour of their daily desk, in their own zone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub desk_hour: Option<u8>,
    /// When that is next due.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next_desk: Option<ClubTime>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub refuses_receipts: bool,
    /// The earliest first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub booked_leave: Vec<BookedLeave>,
    /// Mail to them has bounced, and they have completed no turn since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_bouncing: bool,
    /// Their name and casual games stay off the site.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_private: bool,
    /// The player who has taken over all that was theirs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub merged_into: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LeaveTaken {
    pub year: i16,
    pub days: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BookedLeave {
    /// By the wall clock: an outage does not put off anybody's journey.
    pub from: Timestamp,
    pub days: u32,
}

impl Player {
    pub fn new(id: PlayerId, name: Name, address: Option<Address>) -> Player {
        Player {
            id,
            name,
            address,
            aliases: Vec::new(),
            former_addresses: Vec::new(),
            established: false,
            style: Style::default(),
            takes_invitations: true,
            banned: false,
            leave_until: None,
            leave_taken: LeaveTaken::default(),
            last_ignored: None,
            is_careful: false,
            footers: Vec::new(),
            refuses_announcements: false,
            desk_hour: None,
            next_desk: None,
            refuses_receipts: false,
            booked_leave: Vec::new(),
            is_bouncing: false,
            is_private: false,
            merged_into: None,
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        self.address.iter().chain(&self.aliases)
    }

    pub fn has_address(&self, address: &Address) -> bool {
        self.addresses().any(|own| own == address)
    }
}

/// Enough of a running game to end it, should its head become unreadable.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Running {
    pub players: [PlayerId; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament: Option<super::Entrance>,
}

/// What a token stands for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub player: PlayerId,
    pub issued: ClubTime,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invitation: Option<u64>,
    /// What the reply `confirm` carries out, once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pending: Vec<Request>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub echo: Option<Echo>,
    /// The reply `stop` then ends announcements, and not invitations.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_announcement: bool,
    /// Of a desk, or the answer to a reply to one: the games that a reply may name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub desk: Option<DeskScope>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeskScope {
    pub purpose: Purpose,
    pub games: Vec<DeskGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeskGame {
    #[serde(flatten)]
    pub place: Place,
    #[serde(default, skip_serializing_if = "is_default")]
    pub question: Option<Question>,
}

impl DeskGame {
    /// A game that a mail does not show. A reply may name it, but `yes` answers nothing in it.
    pub fn unshown(place: Place) -> DeskGame {
        DeskGame { place, question: Some(Question::default()) }
    }
}

impl Ticket {
    /// What the token stands for in one game of its desk.
    pub fn for_game(&self, game: &DeskGame) -> Ticket {
        Ticket { place: Some(game.place.clone()), question: game.question.clone(), desk: None, ..self.clone() }
    }
}

/// The wording that a mail of ours answers, and how often in a row that same wording has been answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Echo {
    pub wording: String,
    pub times: u32,
}

/// Where a game stood for a player when a mail went to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub game: GameId,
    /// How many turns they had begun.
    pub turn: usize,
    /// The step that they owed, if the turn was theirs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<usize>,
    /// How many draws had been offered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_turn_notice: bool,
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
pub struct Sent {
    pub at: Timestamp,
    pub courtesy: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub requested: bool,
    /// A hash of the recipient's mailbox.
    #[serde(default)]
    pub to: String,
}

impl Sent {
    pub fn new(at: Timestamp, to: &Address, urgency: Urgency) -> Sent {
        let (courtesy, requested) = (urgency == Urgency::Courtesy, urgency == Urgency::Requested);
        Sent { at, courtesy, requested, to: to.mailbox_key() }
    }
}

/// How far an IMAP folder has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub uid_validity: u32,
    pub last_uid: u32,
    /// Mails up to there that could not be fetched, and are tried again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unfetched: Vec<Unfetched>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfetched {
    pub uid: u32,
    pub since: Timestamp,
}

impl Unfetched {
    /// For this long it is tried at every poll, and no flag falls: it may be a move.
    pub fn is_recent(self, now: Timestamp) -> bool {
        now.duration_since(self.since).abs().as_mins() < 30
    }
}

/// A game's line in the roster.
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

/// What players have asked for that a restore must not undo. It holds no name and no address.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wishes {
    pub private: BTreeSet<PlayerId>,
    pub forgotten: BTreeSet<PlayerId>,
    /// Who has been merged into whom. A wish of the one who stayed holds for both.
    pub merged: BTreeMap<PlayerId, PlayerId>,
}

impl Wishes {
    /// Takes note of a player's record as it now is.
    pub fn note(&mut self, player: &Player) {
        if let Some(successor) = player.merged_into {
            self.merged.insert(player.id, successor);
        } else if player.address.is_none() {
            self.forgotten.insert(player.id);
        } else {
            self.merged.remove(&player.id);
            if player.is_private {
                self.private.insert(player.id);
            } else {
                self.private.remove(&player.id);
            }
        }
    }

    /// Those players, and all who have been merged into one of them.
    pub fn with_predecessors(&self, players: &BTreeSet<PlayerId>) -> BTreeSet<PlayerId> {
        let mut all = players.clone();
        for &first in self.merged.keys() {
            let successors = std::iter::successors(Some(first), |player| self.merged.get(player).copied());
            if successors.take(self.merged.len() + 1).any(|player| players.contains(&player)) {
                all.insert(first);
            }
        }
        all
    }
}
