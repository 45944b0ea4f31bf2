//! What the store keeps. These are JSON under the store's format version: a new field needs a default.

use jiff::Timestamp;
use lagmail_rules::{Ending, Game, Level, Side};
use serde::{Deserialize, Serialize};

use super::{Address, Clock, ClubTime, Format, GameId, Name, PlayerId, Request, Seconds, Terms};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meta {
    pub created: Timestamp,
    /// The moment up to which the inbox has been read completely.
    pub last_read: Timestamp,
    /// Wall time less club time.
    pub offset: Seconds,
    pub last_sweep: ClubTime,
    pub players: u64,
    pub games: u64,
    pub challenges: u64,
    pub mails: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// The computer and forgotten players have none.
    pub address: Option<Address>,
    pub aliases: Vec<Address>,
    /// He has answered one of our mails, or the moderator paired him. Until then he is a stranger.
    pub established: bool,
    pub zone: Option<String>,
    pub format: Format,
    pub takes_invitations: bool,
    pub banned: bool,
    pub leave_until: Option<ClubTime>,
    /// A calendar year, and the days of leave taken in it.
    pub leave_taken: (i16, u32),
}

impl Player {
    pub fn new(id: PlayerId, name: Name, address: Option<Address>) -> Player {
        Player {
            id,
            name,
            address,
            aliases: Vec::new(),
            established: false,
            zone: None,
            format: Format::default(),
            takes_invitations: true,
            banned: false,
            leave_until: None,
            leave_taken: (0, 0),
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = &Address> {
        self.address.iter().chain(&self.aliases)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    pub players: [PlayerId; 2],
    pub game: Game,
    pub clock: Clock,
    pub rated: bool,
    pub level: Option<Level>,
    pub tournament: Option<GameId>,
    pub started: Timestamp,
    pub offer: Option<Offer>,
    pub offers_made: u32,
    pub held: Held,
    pub log: Vec<LogEntry>,
    /// Where the game stands in the index of wake-ups.
    pub wake: Option<ClubTime>,
}

impl GameRecord {
    pub fn side_of(&self, player: PlayerId) -> Side {
        if self.players[Side::White] == player { Side::White } else { Side::Black }
    }

    pub fn terms(&self) -> Terms {
        Terms { rules: self.game.rules().clone(), clock: self.clock.control, rated: self.rated }
    }

    /// The number of the step that `side` owes, counting his own steps only.
    pub fn due_step(&self, side: Side) -> Option<usize> {
        (self.game.mover() == Some(side)).then(|| self.game.steps_made(side))
    }
}

/// An offer of a draw that the other side has been told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Side,
    pub number: u32,
}

/// What the mover sent along with tries. It waits for his turn's end, or it would tell that a mail came in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Held {
    pub offer: bool,
    pub said: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LogEntry {
    /// For a mail, when the server received it.
    pub at: Timestamp,
    pub what: Happening,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    /// A list was judged, which made this many verdicts. The opponent knows of it only if it ended the turn.
    Tries { side: Side, judged: usize, ended_turn: bool },
    /// A mail that was not carried out, of which the opponent knows nothing.
    Refused { side: Side, cause: String },
    /// Something that both sides were told.
    Public(String),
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
    /// The wording that this mail answers, and how often in a row that same wording has been answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub echo: Option<(String, u32)>,
}

/// Where a game stood for a player when a mail went to him.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Place {
    pub game: GameId,
    /// How many turns he had begun.
    pub turn: usize,
    /// The step that he owed, if the turn was his.
    pub step: Option<usize>,
    /// How many draws had been offered.
    pub offers: u32,
    pub is_turn_notice: bool,
}

/// An invitation to one player, or a seek that is open to all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Challenge {
    pub id: u64,
    pub from: PlayerId,
    pub to: Option<PlayerId>,
    /// With the challenger's army as White's, whichever side he will play.
    pub terms: Terms,
    pub side: Option<Side>,
    pub expires: ClubTime,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    pub id: GameId,
    pub players: Vec<PlayerId>,
    pub games: Vec<(GameId, [PlayerId; 2], Option<Ending>)>,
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

/// How much of an allowance has been used, until it starts afresh.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Budget {
    pub used: u32,
    pub renews: ClubTime,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wake {
    Game(GameId),
    Challenge(u64),
}

impl Wake {
    /// Sorts after the keys of all that is due before `time`.
    pub fn bound(time: ClubTime) -> String {
        format!("{:012}", time.0.max(0))
    }

    pub fn key(&self, time: ClubTime) -> String {
        match self {
            Wake::Game(id) => format!("{}/game/{id}", Wake::bound(time)),
            Wake::Challenge(id) => format!("{}/challenge/{id}", Wake::bound(time)),
        }
    }
}

/// A mail that counts against the sending quota.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sent {
    pub at: Timestamp,
    pub courtesy: bool,
}

/// How far an IMAP folder has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub uid_validity: u32,
    pub last_uid: u32,
}
