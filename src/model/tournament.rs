//! Tournaments: how they are set up, who has entered, and their games.

use jiff::Timestamp;
use lagmail_rules::{Ending, Reason, Side};
use serde::{Deserialize, Serialize};

use super::{GameId, PlayerId, Terms, is_default};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    RoundRobin,
    Swiss {
        rounds: u32,
    },
    /// Takes entries for good, and starts a round robin of its own for every `size` of them.
    Sections {
        size: usize,
    },
}

/// What tables, pages and reports need to know of a system.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// How many rounds it has, if they are paired one at a time.
    pub planned_rounds: Option<u32>,
    /// In the order in which they count.
    pub tiebreaks: &'static [Tiebreak],
    /// Its games and tables are those of its sections.
    pub has_sections: bool,
    /// What FIDE's report format calls it.
    pub fide_name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiebreak {
    /// The sum of the opponents' points.
    Buchholz,
    /// The same sum, with each weighted by the score against them.
    SonnebornBerger,
}

/// What a tournament's games are made from. It is kept apart from the [`Tournament`], which every result rewrites.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub system: System,
    pub terms: Terms,
    pub fen: Option<String>,
    /// Each pair of a round robin meets twice.
    pub double: bool,
    /// How many of a round robin's games one player has running.
    pub games_at_once: Option<usize>,
    pub starts: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Entries,
    #[default]
    Running,
    Over,
    Aborted,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tournament {
    pub id: GameId,
    /// In the order of seeding. Of sections, those who wait for the next one.
    pub players: Vec<PlayerId>,
    /// How many fixtures it has, and how many of them have no result yet.
    pub fixtures: u32,
    pub unfinished: u32,
    /// How many of those have not begun.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unstarted: u32,
    #[serde(default)]
    pub stage: Stage,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// How many Swiss rounds have been paired, or how many sections started.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub withdrawn: Vec<PlayerId>,
    /// Those who have given a sign of life since they last let their time run out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub present: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub byes: Vec<Bye>,
    /// The standing event of which this is a section.
    #[serde(default, skip_serializing_if = "is_default")]
    pub parent: Option<GameId>,
}

impl Tournament {
    pub fn new(id: GameId, players: Vec<PlayerId>, stage: Stage) -> Tournament {
        Tournament {
            id,
            players,
            fixtures: 0,
            unfinished: 0,
            unstarted: 0,
            stage,
            paused: false,
            rounds: 0,
            withdrawn: Vec::new(),
            present: Vec::new(),
            byes: Vec::new(),
            parent: None,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Over | Stage::Aborted)
    }

    /// Whether a player has entered, and not withdrawn.
    pub fn has(&self, player: PlayerId) -> bool {
        self.players.contains(&player) && !self.withdrawn.contains(&player)
    }

    pub fn active_players(&self) -> Vec<PlayerId> {
        self.players.iter().copied().filter(|player| !self.withdrawn.contains(player)).collect()
    }
}

/// A Swiss round without an opponent, which scores a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bye {
    pub round: u32,
    pub player: PlayerId,
}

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
    /// It was won by forfeit, by a player who has not appeared either.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_unclaimed: bool,
}

/// What a fixture was for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Pending,
    Aborted,
    Played { half_points: u32 },
    Unplayed { half_points: u32 },
}

impl Score {
    pub fn half_points(self) -> u32 {
        match self {
            Score::Played { half_points } | Score::Unplayed { half_points } => half_points,
            Score::Pending | Score::Aborted => 0,
        }
    }
}

impl Fixture {
    pub fn new(game: GameId, players: [PlayerId; 2], round: u32) -> Fixture {
        Fixture { game, players, ending: None, round, is_unstarted: true, is_unclaimed: false }
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == player)
    }

    pub fn is_running(&self) -> bool {
        self.ending.is_none() && !self.is_unstarted
    }

    pub fn score(&self, side: Side) -> Score {
        let Some(ending) = self.ending else { return Score::Pending };
        let half_points = match ending.winner {
            _ if self.is_unclaimed => 0,
            Some(winner) if winner == side => 2,
            Some(_) => 0,
            None => 1,
        };
        match ending.reason {
            Reason::Aborted => Score::Aborted,
            Reason::Forfeit => Score::Unplayed { half_points },
            _ => Score::Played { half_points },
        }
    }
}
