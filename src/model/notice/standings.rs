//! A tournament's table, and its crosstable.

use lagmail_rules::Side;

use crate::model::{GameId, PlayerId, Score, Stage, System};

#[derive(Clone)]
pub struct Standings {
    pub tournament: GameId,
    pub system: System,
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
    /// Only a Swiss has it.
    pub buchholz: Option<f64>,
    pub sonneborn_berger: f64,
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

/// One cell of a crosstable.
pub struct CrossCell {
    /// Each with the game that it stands for.
    pub signs: Vec<(String, Option<GameId>)>,
}

impl CrossCell {
    fn of(sign: impl Into<String>, game: Option<&GameId>) -> CrossCell {
        CrossCell { signs: vec![(sign.into(), game.cloned())] }
    }

    pub fn text(&self) -> String {
        self.signs.iter().map(|(sign, _)| sign.as_str()).collect()
    }
}

fn sign(score: Score) -> &'static str {
    match score {
        Score::Pending => "…",
        Score::Aborted => "*",
        Score::Played { half_points: 2 } => "1",
        Score::Played { half_points: 1 } => "½",
        Score::Played { .. } => "0",
        Score::Unplayed { half_points: 2 } => "+",
        Score::Unplayed { half_points: 1 } => "=",
        Score::Unplayed { .. } => "-",
    }
}

impl Standings {
    pub fn is_swiss(&self) -> bool {
        matches!(self.system, System::Swiss { .. })
    }

    /// The crosstable has a column for each round of a Swiss, or else for each opponent. Both count from 1.
    pub fn cross_columns(&self) -> Vec<String> {
        let count = if self.is_swiss() { self.rounds as usize } else { self.rows.len() };
        (1..=count).map(|number| number.to_string()).collect()
    }

    pub fn cross_cells(&self, row: &Standing) -> Vec<CrossCell> {
        if self.is_swiss() {
            return (1..=self.rounds).map(|round| self.round_cell(row, round)).collect();
        }
        let mut cells = Vec::new();
        for other in &self.rows {
            let meetings = row.meetings.iter().filter(|meeting| meeting.opponent == other.player);
            let signs = meetings.map(|meeting| (sign(meeting.score).to_owned(), Some(meeting.game.clone()))).collect();
            cells.push(if other.player == row.player { CrossCell::of("×", None) } else { CrossCell { signs } });
        }
        cells
    }

    /// Such as `12w1`: the opponent's row, the player's colour, and the score.
    fn round_cell(&self, row: &Standing, round: u32) -> CrossCell {
        let Some(meeting) = row.meetings.iter().find(|meeting| meeting.round == round) else {
            let text = if row.bye_rounds.contains(&round) { "+" } else { "" };
            return CrossCell::of(text, None);
        };
        let opponent = self.rows.iter().position(|other| other.player == meeting.opponent).map_or(0, |index| index + 1);
        let text = format!("{opponent}{}{}", ['w', 'b'][meeting.side], sign(meeting.score));
        CrossCell::of(text, Some(&meeting.game))
    }
}
