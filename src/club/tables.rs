//! Every table of the club. Their names and records are part of the store's format.

use jiff::Timestamp;
use lagmail_rules::{Ending, Rules, Step};
use serde::{Deserialize, Serialize};

use crate::model::{
    Announcement, Budget, Challenge, ConfirmedOrders, Fixture, GameHead, GameId, JournalEntry, LogEntry, MoveEvent,
    OutboxId, Outgoing, Player, PlayerId, Private, QuotaUse, RatedGame, Rating, Running, Setup, SiteRecord, Ticket,
    Timekeeping, Tournament, TraceEntry, Wake,
};
use crate::store::Table;

macro_rules! tables {
    ($($(#[$doc:meta])* $table:ident: $record:ty = $name:literal;)*) => {
        $($(#[$doc])* pub const $table: Table<$record> = Table::new($name);)*

        /// Whether `json` is a record of the table with that name. Of a table that is not the club's, any JSON is.
        pub fn is_record_of(table: &str, json: &str) -> bool {
            match table {
                $($name => serde_json::from_str::<$record>(json).is_ok(),)*
                _ => serde_json::from_str::<serde::de::IgnoredAny>(json).is_ok(),
            }
        }
    };
}

tables! {
    /// Its one record has the empty key.
    TIMEKEEPING: Timekeeping = "time";
    BUDGETS: Budget = "budget";
    /// By club time.
    WAKES: Wake = "wake";
    /// Those that go by the wall clock, until their time has come.
    WALL_WAKES: Wake = "wall-wake";

    PLAYERS: Player = "player";
    ADDRESSES: PlayerId = "address";
    NAMES: PlayerId = "name";
    /// By a hash of each likeness of a full name.
    FULL_NAMES: PlayerId = "full-name";
    /// By a hash of the name: the players of imported games who are no members.
    OUTSIDERS: PlayerId = "outsider";
    /// By a hash of the address: those that a list has brought in, so that it brings back nobody who has left.
    TAKEN_IN: () = "taken-in";
    /// By player.
    WELCOMED: () = "welcomed";
    /// By `pool/player`.
    RATINGS: Rating = "rating";
    /// By `pool/player`: the ratings that players brought along.
    SEEDS: Rating = "seed";
    /// In the order in which they ended.
    RATED: RatedGame = "rated";
    /// Its one record has the empty key.
    SITE: SiteRecord = "site";
    /// By player. Whoever has no record is told of the site by their next mail.
    TOLD: Telling = "told";

    HEADS: GameHead = "game";
    /// By `game#number`.
    MOVES: MoveEvent = "move";
    /// By `game#number`.
    HISTORY: LogEntry = "history";
    /// By their hash. A game keeps the copy that it began with, so editing a variant cannot change it.
    RULES: Rules = "rules";
    RUNNING: Running = "running";
    /// By `player/game`: each player's running games.
    PLAYING: GameId = "playing";
    /// By `player/game`: each player's finished games.
    PLAYED: GameId = "played";
    /// By `game#side`, while the game runs.
    PRIVATE: Private = "private";
    /// The games in which the computer owes a step, or an answer to an offer of a draw.
    THINKING: GameId = "thinking";
    STOPPED: Stopped = "stopped";
    /// By `heading/moves`, as hashes: what the finished games that were imported became.
    IMPORTED: GameId = "imported";
    /// By `heading/game`: an unfinished one, and the steps that it had then.
    IMPORTED_UNFINISHED: (GameId, Vec<Step>) = "imported-unfinished";

    CHALLENGES: Challenge = "challenge";
    /// By `player/challenge` for both parties, and by `seek/challenge` for seeks.
    OPEN: u64 = "open";

    TOURNAMENTS: Tournament = "tournament";
    SETUPS: Setup = "setup";
    /// By `tournament#number`, so that a result rewrites one small record.
    FIXTURES: Fixture = "fixture";
    /// The tournaments that wait for their date.
    STARTING: Timestamp = "starting";

    /// By id: a hash of each `[[games]]` and `[[tournaments]]` entry as it was started.
    ENTRIES: String = "entry";
    /// By id: whom such an entry named, so that it may follow them to a new address.
    LISTED: Listed = "listed";
    JOURNAL: JournalEntry = "journal";
    /// In the order of their confirmation.
    CONFIRMED: ConfirmedOrders = "confirmed";

    /// The identities of the mails that have been handled.
    SEEN: () = "seen";
    TICKETS: Ticket = "token";
    OUTBOX: Outgoing = "outbox";
    /// By player and by what it shows: the latest waiting mail that was only asked for.
    COPIES: OutboxId = "copy";
    /// The last day's mail, while there is a sending quota.
    SENT: QuotaUse = "sent";
    ANNOUNCEMENTS: Announcement = "announcement";
    /// The kinds of lasting trouble that the moderator has been told of.
    ALERTS: () = "alert";
    TRACE: TraceEntry = "trace";
}

/// How far a player has been told that the site names them.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Telling {
    /// They were imported, and get no mail only for this unless the moderator asks for that.
    ByNextMail,
    /// The mail has not gone yet, or its days to answer have not passed.
    UnderWay,
    Done,
}

/// A game whose records cannot be read.
#[derive(Serialize, Deserialize)]
pub struct Stopped {
    /// How the moderator ended it.
    pub ending: Option<Ending>,
}

#[derive(Serialize, Deserialize)]
pub struct Listed {
    /// A hash of all that the entry said besides its players.
    pub settings: String,
    pub players: Vec<ListedPlayer>,
}

#[derive(Serialize, Deserialize)]
pub struct ListedPlayer {
    /// A hash, since the player may ask to be forgotten.
    pub address: String,
    pub player: Option<PlayerId>,
}
