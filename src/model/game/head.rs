//! A game's head: all that changes about it but its moves.

use jiff::Timestamp;
use lagmail_rules::{Ending, Level, Side};
use serde::{Deserialize, Serialize};

use super::{Clock, Untold};
use crate::model::{ClubTime, GameId, PlayerId, Provenance, Title, event_name, is_default};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameHead {
    pub id: GameId,
    pub players: [PlayerId; 2],
    /// The key of its copy of the rules.
    pub rules: String,
    /// The FEN that it began from.
    pub start: String,
    pub started: Timestamp,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended: Option<Timestamp>,
    pub rated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    /// Picks among the computer's lists that are nearly as good, so that a win cannot be repeated by rote.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament: Option<Entrance>,
    /// Of an imported game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Provenance>,
    pub progress: Progress,
    pub clock: Clock,
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub offers_made: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub held: Held,
    #[serde(default, skip_serializing_if = "is_default")]
    pub untold: Option<Untold>,
    /// How many days each side has given the other.
    #[serde(default, skip_serializing_if = "is_default")]
    pub days_given: [u16; 2],
    /// How many move events it has.
    pub moves: u32,
    /// How many entries its history has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub happenings: u32,
    /// Where the game stands in the index of wake-ups.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wake: Option<ClubTime>,
}

/// A game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrance {
    pub tournament: GameId,
    pub fixture: u32,
    /// From 1.
    pub round: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Option<Title>,
}

impl Entrance {
    pub fn event_name(&self) -> String {
        event_name(&self.tournament, self.title.as_ref())
    }
}

/// How far a game has come, so that most acts need not read its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The side of the latest turn, and its move number.
    pub side: Side,
    pub number: u32,
    pub turns_begun: [usize; 2],
    pub steps_made: [usize; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub ending: Option<Ending>,
}

/// An offer of a draw that the other side can accept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub by: Side,
    pub number: u32,
}

/// What the mover sent along with tries. It waits for the turn's end, or it would tell that a mail came in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub offer: bool,
    pub said: Option<String>,
    /// Days for the opponent's clock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gift: u16,
}

impl GameHead {
    pub fn ending(&self) -> Option<Ending> {
        self.progress.ending
    }

    /// Whether each side has completed a turn.
    pub fn was_played(&self) -> bool {
        self.progress.turns_begun.iter().sum::<usize>() > 2
    }

    /// The side on turn, while the game runs.
    pub fn mover(&self) -> Option<Side> {
        self.ending().is_none().then_some(self.progress.side)
    }

    pub fn seat(&self, side: Side) -> Seat<'_> {
        Seat { game: self, side }
    }

    pub fn seats(&self) -> [Seat<'_>; 2] {
        Side::BOTH.map(|side| self.seat(side))
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat<'_>> {
        self.seats().into_iter().find(|seat| seat.player() == player)
    }

    pub fn seat_on_turn(&self) -> Option<Seat<'_>> {
        Some(self.seat(self.mover()?))
    }
}

/// One side of one game, and so one player: whose view is shown, and who is written to.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    game: &'a GameHead,
    side: Side,
}

impl<'a> Seat<'a> {
    pub fn game(self) -> &'a GameHead {
        self.game
    }

    pub fn side(self) -> Side {
        self.side
    }

    pub fn player(self) -> PlayerId {
        self.game.players[self.side]
    }

    pub fn opponent(self) -> Seat<'a> {
        self.game.seat(!self.side)
    }

    pub fn is_on_turn(self) -> bool {
        self.game.mover() == Some(self.side)
    }

    pub fn turns_begun(self) -> usize {
        self.game.progress.turns_begun[self.side]
    }

    /// The number of the step that is owed, counting this side's steps only.
    pub fn due_step(self) -> Option<usize> {
        self.is_on_turn().then_some(self.game.progress.steps_made[self.side])
    }

    /// While the turn is this side's, and the clock is not paused.
    pub fn deadline(self) -> Option<ClubTime> {
        if self.is_on_turn() { self.game.clock.deadline(self.side) } else { None }
    }
}
