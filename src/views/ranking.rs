//! Standings, crosstables and rating lists as rows of cells, which each medium then draws in its own way.

use std::collections::{BTreeMap, HashMap};

use lagmail_rules::Side;

use crate::model::{GameId, Meeting, PlayerId, Rating, RatingRow, Score, Standing, Standings, Tiebreak, Title};
use crate::words::{Words, say};

pub struct Ranking {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<RankingCell>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Place,
    /// The row's number, by which a crosstable names an opponent.
    Row,
    Player,
    Games,
    Points,
    Tiebreak(Tiebreak),
    Rating,
    Deviation,
    Team,
    Matches,
    MatchPoints,
    GamePoints,
    Round,
    Board,
    Opponent,
    Score,
    Winner,
    /// A crosstable's round or opponent, from 1.
    Numbered(usize),
}

pub enum RankingCell {
    Empty,
    Number(i64),
    Points(f64),
    Text(String),
    Player {
        id: PlayerId,
        has_withdrawn: bool,
    },
    /// Signs such as `½` or `12w1`, each with the game that it stands for.
    Results(Vec<(String, Option<GameId>)>),
}

impl Column {
    pub fn heading(self, words: &Words) -> String {
        match self {
            Column::Place => say!(words, "column-place"),
            Column::Row => say!(words, "crosstable-column-row"),
            Column::Player => say!(words, "column-player"),
            Column::Games => say!(words, "column-games"),
            Column::Points => say!(words, "standings-column-points"),
            Column::Tiebreak(tiebreak) => say!(words, tiebreak_message(tiebreak)),
            Column::Team => say!(words, "column-team"),
            Column::Matches => say!(words, "column-matches"),
            Column::MatchPoints => say!(words, "column-match-points"),
            Column::GamePoints => say!(words, "column-game-points"),
            Column::Round => say!(words, "column-round"),
            Column::Board => say!(words, "column-board"),
            Column::Opponent => say!(words, "column-against"),
            Column::Score => say!(words, "column-result"),
            Column::Winner => say!(words, "column-winner"),
            Column::Rating => say!(words, "ratings-column-rating"),
            Column::Deviation => say!(words, "ratings-column-deviation"),
            Column::Numbered(number) => number.to_string(),
        }
    }

    /// Its name in a listing, and so its key in JSON.
    pub fn key(self) -> String {
        let key = match self {
            Column::Place => "place",
            Column::Row => "row",
            Column::Player => "player",
            Column::Games => "games",
            Column::Points => "points",
            Column::Tiebreak(tiebreak) => return tiebreak.to_string().replace('-', "_"),
            Column::Team => "team",
            Column::Matches => "matches",
            Column::MatchPoints => "match_points",
            Column::GamePoints => "game_points",
            Column::Round => "round",
            Column::Board => "board",
            Column::Opponent => "opponent",
            Column::Score => "score",
            Column::Winner => "winner",
            Column::Rating => "rating",
            Column::Deviation => "deviation",
            Column::Numbered(number) => return number.to_string(),
        };
        key.to_owned()
    }
}

fn tiebreak_message(tiebreak: Tiebreak) -> &'static str {
    match tiebreak {
        Tiebreak::Buchholz => "standings-column-buchholz",
        Tiebreak::BuchholzCut1 => "standings-column-buchholz-cut-1",
        Tiebreak::SonnebornBerger => "standings-column-sonneborn-berger",
        Tiebreak::DirectEncounter => "standings-column-direct-encounter",
        Tiebreak::Wins => "standings-column-wins",
        Tiebreak::BlackWins => "standings-column-black-wins",
        Tiebreak::BlackGames => "standings-column-black-games",
        Tiebreak::Progressive => "standings-column-progressive",
        Tiebreak::Koya => "standings-column-koya",
    }
}

impl RankingCell {
    pub(super) fn player(id: PlayerId) -> RankingCell {
        RankingCell::Player { id, has_withdrawn: false }
    }

    pub(super) fn results<'a>(meetings: impl IntoIterator<Item = &'a Meeting>) -> RankingCell {
        let signs =
            meetings.into_iter().map(|meeting| (score_sign(meeting.score).to_owned(), Some(meeting.game.clone())));
        RankingCell::Results(signs.collect())
    }
}

impl Ranking {
    /// After place and player come the two `totals`, which are games and points in either order, and the `tiebreaks`.
    pub fn of_standings(standings: &Standings, totals: [Column; 2], tiebreaks: &[Tiebreak]) -> Ranking {
        let mut columns = vec![Column::Place, Column::Player];
        columns.extend(totals);
        columns.extend(tiebreaks.iter().copied().map(Column::Tiebreak));
        if standings.rows.iter().any(|row| row.team.is_some()) {
            columns.push(Column::Team);
        }
        let cells = |row| columns.iter().map(|&column| standing_cell(standings, row, column)).collect();
        Ranking { rows: standings.rows.iter().map(cells).collect(), columns }
    }

    /// It has a column for each round where these are paired one at a time, or else for each opponent.
    pub fn crosstable(standings: &Standings) -> Ranking {
        let row_numbers: HashMap<PlayerId, usize> = standings.rows.iter().map(|row| row.player).zip(1..).collect();
        let mut rows = Vec::new();
        for (number, row) in (1..).zip(&standings.rows) {
            let mut cells = vec![RankingCell::Number(number), RankingCell::player(row.player)];
            if standings.is_by_rounds() {
                cells.extend((1..=standings.rounds).map(|round| round_cell(row, round, &row_numbers)));
            } else {
                cells.extend(standings.rows.iter().map(|other| opponent_cell(row, other.player)));
            }
            rows.push(cells);
        }
        let mut columns = vec![Column::Row, Column::Player];
        columns.extend((1..=standings.cross_columns()).map(Column::Numbered));
        Ranking { columns, rows }
    }

    /// The crosstable, with each player's rating before the results and their points behind.
    pub fn full_crosstable(standings: &Standings, ratings: &BTreeMap<PlayerId, i32>) -> Ranking {
        const AFTER_THE_NAME: usize = 2;
        let mut table = Ranking::crosstable(standings);
        table.columns.insert(AFTER_THE_NAME, Column::Rating);
        table.columns.push(Column::Points);
        for (cells, row) in table.rows.iter_mut().zip(&standings.rows) {
            let rating = ratings.get(&row.player);
            cells.insert(
                AFTER_THE_NAME,
                rating.map_or(RankingCell::Empty, |&rating| RankingCell::Number(rating.into())),
            );
            cells.push(RankingCell::Points(row.points));
        }
        table
    }

    pub fn of_ratings(list: &[RatingRow]) -> Ranking {
        let cells = |&RatingRow { place, rating }: &RatingRow| {
            let Rating { player, deviation, games, .. } = rating;
            vec![
                RankingCell::Number(place as i64),
                RankingCell::player(player),
                RankingCell::Number(rating.rounded().into()),
                RankingCell::Number(deviation.round() as i64),
                RankingCell::Number(games.into()),
            ]
        };
        let columns = vec![Column::Place, Column::Player, Column::Rating, Column::Deviation, Column::Games];
        Ranking { columns, rows: list.iter().map(cells).collect() }
    }
}

fn standing_cell(standings: &Standings, row: &Standing, column: Column) -> RankingCell {
    match column {
        Column::Place => RankingCell::Number(row.place as i64),
        Column::Player => RankingCell::Player { id: row.player, has_withdrawn: row.has_withdrawn },
        Column::Games => RankingCell::Number(row.games as i64),
        Column::Points => RankingCell::Points(row.points),
        Column::Tiebreak(wanted) => match standings.tiebreaks.iter().position(|&used| used == wanted) {
            Some(index) => RankingCell::Points(row.tiebreaks[index]),
            None => RankingCell::Empty,
        },
        Column::Team => RankingCell::Text(row.team.as_ref().map(Title::to_string).unwrap_or_default()),
        _ => RankingCell::Empty,
    }
}

/// Such as `½`.
pub fn score_sign(score: Score) -> &'static str {
    match score {
        Score::Pending => "…",
        Score::Aborted => "*",
        Score::Played { half_points: 2 } => "1",
        Score::Played { half_points: 1 } => "½",
        Score::Played { .. } => "0",
        Score::WonByForfeit => "+",
        Score::Forfeited => "-",
    }
}

fn opponent_cell(row: &Standing, opponent: PlayerId) -> RankingCell {
    if opponent == row.player {
        return RankingCell::Results(vec![("×".to_owned(), None)]);
    }
    RankingCell::results(row.meetings.iter().filter(|meeting| meeting.opponent == opponent))
}

/// Such as `12w1`: the opponent's row, the player's colour, and the score.
fn round_cell(row: &Standing, round: u32, row_numbers: &HashMap<PlayerId, usize>) -> RankingCell {
    match row.meetings.iter().find(|meeting| meeting.round == round) {
        Some(Meeting { game, opponent, side, score, .. }) => {
            let opponent = row_numbers.get(opponent).copied().unwrap_or(0);
            let colour = if *side == Side::White { 'w' } else { 'b' };
            RankingCell::Results(vec![(format!("{opponent}{colour}{}", score_sign(*score)), Some(game.clone()))])
        }
        None => {
            let byes = row.byes.iter().filter(|bye| bye.round == round);
            RankingCell::Results(
                byes.map(|bye| ((if bye.is_requested { "=" } else { "+" }).to_owned(), None)).collect(),
            )
        }
    }
}
