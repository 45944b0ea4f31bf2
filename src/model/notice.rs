//! What the club tells a player. A notice is complete in itself, and of a running game it holds only a `View`.

use jiff::Timestamp;
use lagmail_rules::{Game, Judged, Side, Variant, View};
use serde::{Deserialize, Serialize};

use super::{Address, Format, GameId, Name, Table, Terms, TimeControl, Token};

/// How every mail of ours begins, by which a quote of it is known even when nothing marks it.
pub const OPENING: &str = "Lagmail:";

/// One mail in the outbox.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outgoing {
    pub to: Address,
    pub urgency: Urgency,
    pub token: Token,
    pub queued: Timestamp,
    pub name: Option<Name>,
    pub format: Format,
    pub zone: String,
    pub notice: Notice,
}

impl Outgoing {
    /// An id that a moderator may see: it gives away neither the token nor how much other mail there has been.
    pub fn public_id(&self) -> String {
        super::digest([self.token.as_str()]).chars().take(8).collect()
    }
}

/// Who is served first when the sending quota is short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Urgency {
    MustAct,
    Ordinary,
    /// It goes to a stranger, or answers a mail that anyone could have forged.
    Courtesy,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Turn {
        sheet: Sheet,
        occasion: Occasion,
        said: Option<String>,
    },
    /// The game as it stands while the opponent is on turn.
    Waiting {
        sheet: Sheet,
        first: bool,
    },
    Receipt {
        sheet: Sheet,
        judged: Vec<Judged>,
        notes: Vec<String>,
    },
    /// Something happened in a game that is not a move.
    News {
        sheet: Sheet,
        topic: Topic,
        headline: String,
        said: Option<String>,
    },
    Problem {
        sheet: Option<Sheet>,
        cause: String,
        quote: Option<String>,
        spellings: Vec<String>,
    },
    /// The rating is the player's own, before and after.
    Result {
        transcript: Transcript,
        side: Side,
        rating: Option<(i32, i32)>,
        said: Option<String>,
    },
    Replay {
        transcript: Transcript,
    },
    Confirm {
        asked: Vec<String>,
    },
    /// `side` is the one that the invited player gets.
    Invitation {
        from: Name,
        address: Option<Address>,
        terms: Terms,
        side: Side,
        expires: Timestamp,
    },
    Help,
    Rules(Variant),
    Info(Info),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// The notice that starts the turn, and with it the clock.
    New,
    Again,
    Reminder,
}

/// A game as one player knows it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet {
    pub game: GameId,
    pub opponent: Name,
    pub view: View,
    pub clock: TimeControl,
    /// His own, while the turn is his and the clock is not paused.
    pub deadline: Option<Timestamp>,
    pub offer_by: Option<Side>,
}

/// A finished game, whole.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Transcript {
    pub id: GameId,
    pub names: [Name; 2],
    pub game: Game,
    pub clock: TimeControl,
    pub tournament: Option<GameId>,
    pub started: Timestamp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Info {
    pub topic: Topic,
    pub headline: String,
    pub paragraphs: Vec<String>,
    pub tables: Vec<Table>,
    /// Attached as PGN.
    pub games: Vec<Transcript>,
}

impl Info {
    pub fn new(topic: Topic, headline: impl Into<String>) -> Info {
        Info { topic, headline: headline.into(), paragraphs: Vec::new(), tables: Vec::new(), games: Vec::new() }
    }

    pub fn saying(mut self, paragraph: impl Into<String>) -> Info {
        self.paragraphs.push(paragraph.into());
        self
    }

    pub fn showing(mut self, tables: impl IntoIterator<Item = Table>) -> Info {
        self.tables.extend(tables);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Done,
    Draw,
    Message,
    Moderator,
    Challenge,
    Games,
    Seeks,
    Rules,
    Ratings,
    Standings,
    Alert,
}

impl Notice {
    /// The value of `X-Lagmail-Kind`.
    pub fn kind(&self) -> &'static str {
        match self {
            Notice::Turn { .. } => "turn",
            Notice::Waiting { first: true, .. } => "start",
            Notice::Waiting { .. } => "status",
            Notice::Receipt { .. } => "receipt",
            Notice::Problem { .. } => "problem",
            Notice::Result { transcript, .. } if transcript.game.ending().is_some_and(|end| end.score() == "*") => {
                "aborted"
            }
            Notice::Result { .. } => "result",
            Notice::Replay { .. } => "replay",
            Notice::Confirm { .. } => "confirm",
            Notice::Invitation { .. } => "invitation",
            Notice::Help => "help",
            Notice::Rules(_) => "rules",
            Notice::News { topic, .. } | Notice::Info(Info { topic, .. }) => match topic {
                Topic::Done => "done",
                Topic::Draw => "draw",
                Topic::Message => "message",
                Topic::Moderator => "moderator",
                Topic::Challenge => "challenge",
                Topic::Games => "games",
                Topic::Seeks => "seeks",
                Topic::Rules => "rules",
                Topic::Ratings => "ratings",
                Topic::Standings => "standings",
                Topic::Alert => "alert",
            },
        }
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        match self {
            Notice::Turn { sheet, .. }
            | Notice::Waiting { sheet, .. }
            | Notice::Receipt { sheet, .. }
            | Notice::News { sheet, .. } => Some(sheet),
            Notice::Problem { sheet, .. } => sheet.as_ref(),
            _ => None,
        }
    }

    pub fn game(&self) -> Option<&GameId> {
        match self {
            Notice::Result { transcript, .. } | Notice::Replay { transcript } => Some(&transcript.id),
            _ => self.sheet().map(|sheet| &sheet.game),
        }
    }
}
