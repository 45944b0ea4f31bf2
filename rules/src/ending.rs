//! How a game ends.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Side>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Checkmate,
    Stalemate,
    Repetition,
    NoProgress,
    DeadPosition,
    /// In avalanche, every push would have checked the pusher.
    NoSafePush,
    /// In avalanche, a pushed pawn promoted with check.
    PromotionCheck,
    Resignation,
    Agreement,
    Time,
    Forfeit,
    Adjudication,
    /// Neither a win nor a draw: the game does not count.
    Aborted,
}

impl Ending {
    pub fn win(winner: Side, reason: Reason) -> Ending {
        Ending { winner: Some(winner), reason }
    }

    pub fn without_winner(reason: Reason) -> Ending {
        Ending { winner: None, reason }
    }

    /// The result as PGN writes it.
    pub fn score(self) -> &'static str {
        match (self.winner, self.reason) {
            (_, Reason::Aborted) => "*",
            (Some(winner), _) => ["1-0", "0-1"][winner],
            (None, _) => "1/2-1/2",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Reason::Checkmate => "checkmate",
            Reason::Stalemate => "stalemate",
            Reason::Repetition => "threefold repetition",
            Reason::NoProgress => "too many turns without a capture or pawn move",
            Reason::DeadPosition => "neither side can mate",
            Reason::NoSafePush => "every push would check the pusher",
            Reason::PromotionCheck => "a pushed pawn promoted with check",
            Reason::Resignation => "resignation",
            Reason::Agreement => "agreement",
            Reason::Time => "time ran out",
            Reason::Forfeit => "forfeit",
            Reason::Adjudication => "the moderator's decision",
            Reason::Aborted => "aborted",
        })
    }
}
