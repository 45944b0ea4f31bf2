//! A tournament's table.

use lagmail_rules::Side;

use crate::model::{GameId, Outline, PlayerId, Score, Stage};

#[derive(Clone)]
pub struct Standings {
    pub tournament: GameId,
    pub outline: Outline,
    pub stage: Stage,
    /// How many Swiss rounds have been paired.
    pub rounds: u32,
    pub games: usize,
    pub finished: usize,
    pub rows: Vec<Standing>,
}

#[derive(Clone)]
pub struct Standing {
    pub place: usize,
    pub player: PlayerId,
    pub games: usize,
    pub points: f64,
    /// One for each of the outline's.
    pub tiebreaks: Vec<f64>,
    pub has_withdrawn: bool,
    pub meetings: Vec<Meeting>,
    pub bye_rounds: Vec<u32>,
}

/// A fixture, as one of its players had it.
#[derive(Clone)]
pub struct Meeting {
    pub game: GameId,
    pub round: u32,
    pub opponent: PlayerId,
    pub side: Side,
    pub score: Score,
}

impl Standings {
    /// Whether its rounds are paired one at a time.
    pub fn is_by_rounds(&self) -> bool {
        self.outline.planned_rounds.is_some()
    }

    /// How many columns of results its crosstable has.
    pub fn cross_columns(&self) -> usize {
        if self.is_by_rounds() { self.rounds as usize } else { self.rows.len() }
    }
}
