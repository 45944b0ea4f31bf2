//! A tournament's games, and what each was for its players.

use lagmail_rules::{Ending, Reason, Side};
use serde::{Deserialize, Serialize};

use crate::model::{GameId, PlayerId, is_default};

/// One game of a tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fixture {
    pub game: GameId,
    pub players: [PlayerId; 2],
    pub ending: Option<Ending>,
    /// From 1.
    pub round: u32,
    /// Its game has not been started, and never is if it gets a result first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unstarted: bool,
}

/// What a fixture was for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Pending,
    Aborted,
    Played { half_points: u32 },
    WonByForfeit,
    Forfeited,
}

impl Score {
    pub fn points(self) -> f64 {
        match self {
            Score::Played { half_points } => f64::from(half_points) / 2.0,
            Score::WonByForfeit => 1.0,
            Score::Forfeited | Score::Pending | Score::Aborted => 0.0,
        }
    }

    pub fn is_played(self) -> bool {
        matches!(self, Score::Played { .. })
    }
}

impl Fixture {
    pub fn new(game: GameId, players: [PlayerId; 2], round: u32) -> Fixture {
        Fixture { game, players, ending: None, round, is_unstarted: true }
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == player)
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none() && !self.is_unstarted
    }

    pub fn score(&self, side: Side) -> Score {
        let Some(ending) = self.ending else { return Score::Pending };
        match ending.winner {
            _ if ending.reason == Reason::Aborted => Score::Aborted,
            _ if ending.is_draw() => Score::Played { half_points: 1 },
            Some(winner) if winner == side && ending.is_forfeit() => Score::WonByForfeit,
            Some(winner) if winner == side => Score::Played { half_points: 2 },
            _ if ending.is_forfeit() => Score::Forfeited,
            _ => Score::Played { half_points: 0 },
        }
    }

    /// `None` for a player who is not in it.
    pub fn score_of(&self, player: PlayerId) -> Option<Score> {
        Some(self.score(self.side_of(player)?))
    }
}
