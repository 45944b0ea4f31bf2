//! Tournaments: who has entered, and how far they have come.

mod fixture;
mod setup;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ClubTime, GameId, PlayerId, is_default};
pub use fixture::{Fixture, Score};
pub use setup::{EntryLimits, Outline, Setup, System, Tiebreak, Title};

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
    /// How many rounds have been paired, or how many sections started.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub withdrawn: Vec<PlayerId>,
    /// Those who have given a sign of life since they last let their time run out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub present: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent: Vec<Absence>,
    /// Those that were asked for may lie in rounds to come.
    #[serde(default, skip_serializing_if = "is_default")]
    pub byes: Vec<Bye>,
    /// The standing event of which this is a section.
    #[serde(default, skip_serializing_if = "is_default")]
    pub parent: Option<GameId>,
    /// Each player's rating at the start, or when they came in later.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ratings: BTreeMap<PlayerId, i32>,
    /// Those who left a round robin so early that their results do not count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub annulled: Vec<PlayerId>,
    /// Those who have been told that they are knocked out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub eliminated: Vec<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub teams: Vec<Team>,
    /// When the next Swiss round is paired, even if games still run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round_due: Option<ClubTime>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused_since: Option<ClubTime>,
    /// It has been over, so no correction brings another Swiss round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_fully_paired: bool,
    /// A result has changed since its final table was first announced.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_revised: bool,
    /// Its final table was announced with tie-breaks that made no allowance for unplayed rounds, and stays so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_raw_tiebreaks: bool,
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
            absent: Vec::new(),
            byes: Vec::new(),
            parent: None,
            ratings: BTreeMap::new(),
            annulled: Vec::new(),
            eliminated: Vec::new(),
            teams: Vec::new(),
            round_due: None,
            paused_since: None,
            is_fully_paired: false,
            is_revised: false,
            has_raw_tiebreaks: false,
        }
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Over | Stage::Aborted)
    }

    /// Whether a player has entered, and not withdrawn.
    pub fn has(&self, player: PlayerId) -> bool {
        self.players.contains(&player) && !self.withdrawn.contains(&player)
    }

    pub fn absence_of(&self, player: PlayerId) -> Option<Absence> {
        self.absent.iter().copied().find(|absence| absence.player == player)
    }

    /// Whether a player has been asked if they play on, and is not paired until they answer.
    pub fn is_left_out(&self, player: PlayerId) -> bool {
        self.absence_of(player).is_some_and(|absence| absence.asked.is_some())
    }

    pub fn active_players(&self) -> Vec<PlayerId> {
        self.players.iter().copied().filter(|player| !self.withdrawn.contains(player)).collect()
    }
}

/// A Swiss round without an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bye {
    pub round: u32,
    pub player: PlayerId,
    /// The player asked for it. Otherwise they were left over in the pairing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_requested: bool,
}

impl Bye {
    pub fn points(self) -> f64 {
        if self.is_requested { 0.5 } else { 1.0 }
    }
}

/// A player has forfeited a game, and has given no sign of life since.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    pub player: PlayerId,
    /// When they were asked whether they play on.
    pub asked: Option<ClubTime>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: Title,
    /// In the order of their boards.
    pub players: Vec<PlayerId>,
}
