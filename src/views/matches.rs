//! The tables of a knockout and of a team event.

use super::ranking::{Column, Ranking, RankingCell};
use crate::model::{Duel, TeamMatch, TeamStanding};

/// Such as `1½`.
pub fn in_halves(points: f64) -> String {
    match (points.trunc(), points.fract() > 0.0) {
        (0.0, true) => "½".to_owned(),
        (whole, true) => format!("{whole}½"),
        (whole, false) => whole.to_string(),
    }
}

fn score([own, opponents]: [f64; 2], is_finished: bool) -> RankingCell {
    RankingCell::Text(format!("{}-{}{}", in_halves(own), in_halves(opponents), if is_finished { "" } else { " …" }))
}

impl Ranking {
    /// A row for each match of which a player is known. One with a bye has no opponent.
    pub fn of_bracket(bracket: &[Vec<Duel>]) -> Ranking {
        let mut rows = Vec::new();
        for (round, duels) in (1..).zip(bracket) {
            for duel in duels.iter().filter(|duel| duel.players != [None; 2]) {
                let [first, second, winner] = [duel.players[0], duel.players[1], duel.winner]
                    .map(|seat| seat.map_or(RankingCell::Empty, RankingCell::player));
                let score =
                    if duel.games.is_empty() { RankingCell::Empty } else { score(duel.points, duel.winner.is_some()) };
                rows.push(vec![RankingCell::Number(round), first, second, score, winner]);
            }
        }
        Ranking { columns: vec![Column::Round, Column::Player, Column::Opponent, Column::Score, Column::Winner], rows }
    }

    pub fn of_teams(table: &[TeamStanding]) -> Ranking {
        let mut rows = Vec::new();
        for team in table {
            rows.push(vec![
                RankingCell::Number(team.place as i64),
                RankingCell::Text(team.name.to_string()),
                RankingCell::Number(team.matches as i64),
                RankingCell::Number(team.match_points.into()),
                RankingCell::Points(team.game_points),
            ]);
        }
        let columns = vec![Column::Place, Column::Team, Column::Matches, Column::MatchPoints, Column::GamePoints];
        Ranking { columns, rows }
    }

    pub fn of_team_matches(matches: &[TeamMatch]) -> Ranking {
        let mut rows = Vec::new();
        for played in matches {
            let [first, second] = played.teams.each_ref().map(|name| RankingCell::Text(name.to_string()));
            let round = RankingCell::Number(played.round.into());
            rows.push(vec![round, first, second, score(played.points, played.is_finished)]);
        }
        Ranking { columns: vec![Column::Round, Column::Team, Column::Opponent, Column::Score], rows }
    }

    pub fn of_boards(played: &TeamMatch) -> Ranking {
        let mut rows = Vec::new();
        for (board, (players, games)) in (1..).zip(&played.boards) {
            let [first, second] = players.map(RankingCell::player);
            rows.push(vec![RankingCell::Number(board), first, second, RankingCell::results(games)]);
        }
        Ranking { columns: vec![Column::Board, Column::Player, Column::Opponent, Column::Score], rows }
    }
}
