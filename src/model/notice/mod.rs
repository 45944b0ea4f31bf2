//! What the club tells a player. An [`Outgoing`] waits in the outbox, and only names what its mail is about. When it
//! is sent, the records that it names make it a [`Mailing`].

mod club;
mod desk;
mod game;
mod kind;
mod listing;
mod mailing;
mod standings;

use jiff::Timestamp;
use lagmail_rules::Letters;
use serde::{Deserialize, Serialize};

use super::{Address, Format, GameId, Language, PlayerId, Token, is_default};
pub use club::{Alert, Asked, ClubNotice, Done, Period, ServicePart, TournamentNews};
pub use desk::{DeskMail, DeskPart, Purpose};
pub use game::{Dropped, EndNotice, Moment, News, Note, Occasion, RatingChange, SeatNotice};
pub use kind::MailKind;
pub use listing::{
    ChallengeRow, Dossier, GameRow, List, Listing, Pairings, PastGame, Pool, Printout, Profile, RatingRow, SeekRow,
    Tally, TournamentRow, Transcripts,
};
pub use mailing::{MailContent, Mailing, Names, Sheet};
pub use standings::*;

/// How every mail of ours begins, by which a quote of it is known even when nothing marks it.
pub const OPENING: &str = "Lagmail:";

/// One mail in the outbox.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outgoing {
    pub to: Address,
    /// The moderator, and an address that is not admitted, are no players.
    #[serde(default, skip_serializing_if = "is_default")]
    pub player: Option<PlayerId>,
    pub urgency: Urgency,
    pub token: Token,
    pub queued: Timestamp,
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Style,
    /// When the server first deferred it for this recipient.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deferred: Option<Timestamp>,
    /// The reason that the moderator gave for the order which caused it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
    /// Of the mail that it answers: the lines that may have been meant for us, and were not used.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unused: Vec<String>,
    /// It answers its recipient's reply to a desk, or to a mail about a game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answers_game_mail: bool,
    /// It is a direct answer to a mail of its recipient's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_reply: bool,
    /// It also tells its recipient that the site will name them, and under which name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tells_of_site: bool,
    pub notice: Notice,
}

impl Outgoing {
    /// An id that a moderator may see: it gives away neither the token nor how much other mail there has been.
    pub fn public_id(&self) -> String {
        super::digest([self.token.as_str()]).chars().take(8).collect()
    }

    /// Whether an opponent would learn from it that its recipient has written in mid-turn.
    pub fn is_secret(&self) -> bool {
        match &self.notice {
            Notice::Seat { notice, at, .. } => !notice.is_known_to_both() && !at.begins_turn,
            Notice::Desk(_) => true,
            Notice::List(_) | Notice::Club(_) => self.answers_game_mail || self.notice.kind() == MailKind::Problem,
            Notice::Finished { .. } => false,
        }
    }
}

/// Words that are kept as they were once written, since the facts behind them are not known. Only a migration makes them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verbatim {
    /// That of the mail which told of it.
    pub kind: MailKind,
    pub headline: String,
    /// The sender's own words, which it is about.
    #[serde(default, skip_serializing_if = "is_default")]
    pub quote: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paragraphs: Vec<String>,
}

/// How a player wants their mail. What is not set follows the club's settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    pub format: Format,
    #[serde(skip_serializing_if = "is_default")]
    pub zone: Option<String>,
    /// The one that they chose.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<Language>,
    /// The one that their mail client named while they were a stranger.
    #[serde(skip_serializing_if = "is_default")]
    pub clients_language: Option<Language>,
    #[serde(skip_serializing_if = "is_default")]
    pub letters: Option<Letters>,
}

/// Who is served first when the sending quota is short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Urgency {
    /// It tells the moderator that the quota is spent, and so cannot wait for it.
    Alarm,
    MustAct,
    Ordinary,
    /// A player asked for it, and play goes on without it.
    Requested,
    /// It goes to a stranger, answers a mail that anyone could have forged, or is an announcement.
    Courtesy,
}

impl Urgency {
    pub fn is_for_play(self) -> bool {
        self <= Urgency::Ordinary
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// Shows the recipient's view of a game, as it was at that moment.
    Seat {
        game: GameId,
        at: Moment,
        notice: SeatNotice,
    },
    /// Shows all of a finished game.
    Finished {
        game: GameId,
        /// Where it ended. It may have been reopened since.
        at: Moment,
        notice: EndNotice,
    },
    Desk(DeskMail),
    /// Shows a list, as it is when the mail is sent.
    List(List),
    Club(ClubNotice),
}

impl Notice {
    pub fn game(&self) -> Option<&GameId> {
        match self {
            Notice::Seat { game, .. } | Notice::Finished { game, .. } => Some(game),
            Notice::Club(ClubNotice::StoppedGameEnded { game, .. } | ClubNotice::GameLost { game, .. }) => Some(game),
            Notice::Club(ClubNotice::ToModerator { game, .. }) => game.as_ref(),
            Notice::Desk(_) | Notice::List(_) | Notice::Club(_) => None,
        }
    }

    pub fn effort(&self) -> Effort {
        match self {
            Notice::Seat { at, .. } if at.has_costly_hints => Effort::Hints,
            Notice::Desk(desk) if desk.parts.iter().any(|part| part.at.has_costly_hints) => Effort::Hints,
            Notice::Finished { notice: EndNotice::Replay | EndNotice::Review, .. }
            | Notice::List(List::FinalTable(_) | List::Pgn(_) | List::MyData | List::Reports(_)) => Effort::Great,
            _ => Effort::Little,
        }
    }
}

/// What it takes to make and send a mail, so that others need not wait behind it.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Little,
    Hints,
    /// It may take seconds.
    Great,
}
