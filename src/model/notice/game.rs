//! Notices about one game.

use jiff::Timestamp;
use lagmail_rules::{Ending, Side, Unclear};
use serde::{Deserialize, Serialize};

use super::MailKind;
use crate::model::{Complaint, Deed, Private, Question, Rating, Tries, Untold, Verbatim, is_default};

/// A point in a game, from which a view can be rebuilt later.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Moment {
    /// How many move events the game had.
    pub moves: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub ending: Option<Ending>,
    /// The recipient's own, while the turn is theirs and the clock is not paused.
    #[serde(skip_serializing_if = "is_default")]
    pub deadline: Option<Timestamp>,
    /// The same for the opponent.
    #[serde(skip_serializing_if = "is_default")]
    pub opponents_deadline: Option<Timestamp>,
    #[serde(skip_serializing_if = "is_default")]
    pub opponents_leave: Option<Timestamp>,
    /// The clock stands still until this mail has been sent.
    #[serde(skip_serializing_if = "is_default")]
    pub holds_clock: bool,
    /// It is the notice that starts a turn, or a plan's receipt that stands for that.
    #[serde(skip_serializing_if = "is_default")]
    pub begins_turn: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub offer_by: Option<Side>,
    #[serde(skip_serializing_if = "is_default")]
    pub has_costly_hints: bool,
    /// This is the first mail since the recipient's turn began, and so must tell its news.
    #[serde(skip_serializing_if = "is_default")]
    pub untold: Option<Untold>,
    #[serde(skip_serializing_if = "is_default")]
    pub private: Private,
    /// The recipient may have had no receipt for their last turn.
    #[serde(skip_serializing_if = "is_default")]
    pub recalls_own_turn: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatNotice {
    Turn {
        occasion: Occasion,
        #[serde(default, skip_serializing_if = "is_default")]
        said: Option<String>,
    },
    /// The game has begun, with the opponent on turn.
    Start,
    /// The game as it stands while the opponent is on turn.
    Waiting,
    Receipt {
        judged: Tries,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        notes: Vec<Note>,
        /// What goes to the opponent with this turn.
        #[serde(default, skip_serializing_if = "is_default")]
        message: Option<String>,
    },
    Problem(Complaint),
    /// The mail as it was read. Nothing of it has been done.
    Preview(Question),
    News(News),
    Verbatim(Verbatim),
}

impl SeatNotice {
    pub(super) fn is_known_to_both(&self) -> bool {
        match self {
            SeatNotice::Turn { occasion, .. } => *occasion != Occasion::Again,
            SeatNotice::Start => true,
            SeatNotice::News(_) | SeatNotice::Verbatim(_) => {
                matches!(self.kind(), MailKind::Moderator | MailKind::Draw | MailKind::Clock)
            }
            SeatNotice::Waiting | SeatNotice::Receipt { .. } | SeatNotice::Problem(_) | SeatNotice::Preview(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// The notice that starts the turn.
    New,
    Again,
    Reminder {
        /// When a mail of the player's was last taken for automatic in this turn.
        ignored: Option<Timestamp>,
    },
}

/// What a receipt says besides the verdicts.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    RestDropped(Dropped),
    /// So many different tries have been rejected in this step that no more are recorded.
    TooManyRejections(usize),
    OfferWaits,
    OfferGoes,
    MessageWaits,
    MessageGoes,
    GiftWaits,
    WordsNotPassedOn,
    /// A turn of several steps got one list, whose later tries were not needed.
    CommaGaveFallback,
}

/// Why a mail's later lists were not tried.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dropped {
    AllRejected,
    GameOver,
    CheckEndedMoves,
    NoMoreSteps,
    Unreadable(Unclear),
}

/// Something happened in a game that is not a move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    DrawOffered,
    DrawOfferMade,
    DrawDeclined,
    ComputerDeclinesDraw,
    Message(String),
    MessagePassedOn(String),
    /// The recipient's plan, which may be empty, or note has been changed or asked for.
    Plan,
    Noted,
    TimeGiven {
        by: Side,
        days: u16,
    },
    /// `from` is `None` if it has begun.
    OpponentsLeave {
        from: Option<Timestamp>,
        until: Timestamp,
    },
    Moderator(Deed),
    /// The opponent's time for a first move is running out, and a forfeit scores only for one who has appeared.
    ShowPresence,
    /// Play went back to that time.
    Restored(Timestamp),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndNotice {
    Result {
        ending: Ending,
        rating: Option<RatingChange>,
        said: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        is_on_site: bool,
    },
    /// The moderator has changed the result.
    Corrected {
        from: Ending,
        rating: Option<RatingChange>,
        /// Its tournament has gone on with the old result.
        #[serde(default)]
        has_later_rounds: bool,
    },
    Replay,
    Review,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
}

impl RatingChange {
    pub fn between(before: Rating, after: Rating) -> RatingChange {
        RatingChange { before: before.rounded(), after: after.rounded() }
    }
}
