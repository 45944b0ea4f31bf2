//! A tournament's table.

use lagmail_rules::Side;

use crate::model::{Bye, GameId, Outline, PlayerId, Score, Stage, Tiebreak, Title};

#[derive(Clone, Debug)]
pub struct Standings {
    pub tournament: GameId,
    pub title: Option<Title>,
    pub outline: Outline,
    pub tiebreaks: Vec<Tiebreak>,
    pub stage: Stage,
    /// A result has changed since its final table was first announced.
    pub is_revised: bool,
    /// How many rounds have been paired.
    pub rounds: u32,
    pub games: usize,
    pub finished: usize,
    pub rows: Vec<Standing>,
    pub contest: Contest,
}

/// What decides a tournament.
#[derive(Clone, Debug)]
pub enum Contest {
    /// The players' points.
    Points,
    /// The matches of each round, of which the last is the final.
    Bracket(Vec<Vec<Duel>>),
    Teams {
        table: Vec<TeamStanding>,
        matches: Vec<TeamMatch>,
    },
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub place: usize,
    pub player: PlayerId,
    pub games: usize,
    pub points: f64,
    /// One for each of the table's.
    pub tiebreaks: Vec<f64>,
    pub has_withdrawn: bool,
    pub meetings: Vec<Meeting>,
    /// In the rounds that have been paired.
    pub byes: Vec<Bye>,
    pub team: Option<Title>,
}

/// A fixture, as one of its players had it.
#[derive(Clone, Debug)]
pub struct Meeting {
    pub game: GameId,
    pub round: u32,
    pub opponent: PlayerId,
    pub side: Side,
    pub score: Score,
}

/// A knockout's match.
#[derive(Clone, Debug)]
pub struct Duel {
    /// A seat is empty until an earlier match is decided, and for good opposite a bye.
    pub players: [Option<PlayerId>; 2],
    pub points: [f64; 2],
    /// As the first player had them.
    pub games: Vec<Meeting>,
    pub winner: Option<PlayerId>,
}

#[derive(Clone, Debug)]
pub struct TeamStanding {
    pub place: usize,
    pub name: Title,
    /// Those that are finished.
    pub matches: usize,
    pub match_points: u32,
    pub game_points: f64,
}

#[derive(Clone, Debug)]
pub struct TeamMatch {
    pub round: u32,
    pub teams: [Title; 2],
    pub points: [f64; 2],
    pub is_finished: bool,
    /// For each board the players of both teams, and the games as the first had them.
    pub boards: Vec<([PlayerId; 2], Vec<Meeting>)>,
}

/// There may be several, where no tie-break parts them.
pub enum Winners {
    Players(Vec<PlayerId>),
    Teams(Vec<Title>),
}

/// What readers know an event by.
pub fn event_name(id: &GameId, title: Option<&Title>) -> String {
    title.map_or_else(|| id.to_string(), Title::to_string)
}

impl Standings {
    pub fn name(&self) -> String {
        event_name(&self.tournament, self.title.as_ref())
    }

    /// Whether its rounds are paired by the standings.
    pub fn is_by_rounds(&self) -> bool {
        self.outline.planned_rounds.is_some()
    }

    /// How many columns of results its crosstable has.
    pub fn cross_columns(&self) -> usize {
        if self.is_by_rounds() { self.rounds as usize } else { self.rows.len() }
    }

    /// Nobody until it is over, and nobody who has not scored.
    pub fn winners(&self) -> Winners {
        if self.stage != Stage::Over {
            return Winners::Players(Vec::new());
        }
        if let Contest::Teams { table, .. } = &self.contest {
            let first = table.iter().filter(|team| team.place == 1 && team.game_points > 0.0);
            return Winners::Teams(first.map(|team| team.name.clone()).collect());
        }
        if let Contest::Bracket(bracket) = &self.contest {
            return Winners::Players(bracket.last().into_iter().flatten().filter_map(|duel| duel.winner).collect());
        }
        let first = self.rows.iter().filter(|row| row.place == 1 && row.points > 0.0);
        Winners::Players(first.map(|row| row.player).collect())
    }
}

impl Duel {
    /// `None` until it is decided, and for a bye.
    pub fn loser(&self) -> Option<PlayerId> {
        let winner = self.winner?;
        self.players.into_iter().flatten().find(|&player| player != winner)
    }
}
