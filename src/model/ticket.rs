//! What a reply to one of our mails may do.

use serde::{Deserialize, Serialize};

use super::{ClubTime, GameId, MailedOrder, PlayerId, Purpose, Question, Request, is_default};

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
    /// What a moderator's reply `confirm` carries out, once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<MailedOrder>,
    /// The player who wrote to the moderator, and who gets the reply.
    #[serde(default, skip_serializing_if = "is_default")]
    pub correspondent: Option<PlayerId>,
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

impl Ticket {
    /// The tournament in which its mail asks whether the player plays on.
    pub fn roll_call(&self) -> Option<&GameId> {
        match &self.pending[..] {
            [Request::PlayOn(tournament)] => Some(tournament),
            _ => None,
        }
    }
}
