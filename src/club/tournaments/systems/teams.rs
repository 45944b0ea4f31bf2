//! Team matches: board plays against board, and each team meets each other.

use super::Procedure;
use crate::club::context::{Context, Stored};
use crate::club::tournaments::news::send_list_to_all;
use crate::club::tournaments::schedule::{Scheduled, schedule};
use crate::club::tournaments::standings::{self, HeadToHead, are_finished, points_in};
use crate::club::tournaments::{fixtures, tiebreaks};
use crate::model::{
    Contest, List, Outline, PlayerId, Setup, Stage, Standings, Team, TeamMatch, TeamStanding, Tournament,
};
use crate::store::Draft;

pub(super) struct Teams {
    pub board_games: usize,
}

impl Procedure for Teams {
    fn outline(&self) -> Outline {
        Outline {
            planned_rounds: None,
            usual_tiebreaks: &[],
            has_sections: false,
            takes_late_entrants: false,
            fide_name: "Team: Round Robin",
        }
    }

    fn begin(&self, cx: &mut Context, tournament: &mut Tournament, _: &Setup) -> Stored {
        // Whoever has dropped out before the start keeps their board, and forfeits on it.
        let members: Vec<PlayerId> = tournament.teams.iter().flat_map(|team| team.players.clone()).collect();
        tournament.withdrawn = members.iter().copied().filter(|&member| !tournament.has(member)).collect();
        tournament.players = members;
        tournament.stage = Stage::Running;
        let teams = tournament.teams.clone();
        for meeting in by_round(&teams) {
            for (board, mut pair) in boards(&teams, &meeting).enumerate() {
                // Each team has White first on every other board.
                pair.rotate_left(board % 2);
                fixtures::add_series(&mut cx.db, tournament, pair, self.board_games, meeting.round)?;
            }
        }
        send_list_to_all(cx, tournament, List::Pairings { tournament: tournament.id.clone(), round: None })
    }

    fn standings(&self, db: &Draft, tournament: &Tournament, setup: &Setup) -> Stored<Standings> {
        let players = standings::by_points(db, tournament, setup, self.outline())?;
        let results = HeadToHead::new(&players.rows);
        let mut matches = Vec::new();
        for meeting in by_round(&tournament.teams) {
            matches.push(team_match(&tournament.teams, &meeting, &results));
        }
        let table = team_table(&tournament.teams, &matches);
        Ok(Standings { contest: Contest::Teams { table, matches }, ..players })
    }
}

fn by_round(teams: &[Team]) -> Vec<Scheduled> {
    let mut meetings = schedule(teams.len(), false);
    meetings.sort_by_key(|meeting| meeting.round);
    meetings
}

fn boards<'a>(teams: &'a [Team], meeting: &Scheduled) -> impl Iterator<Item = [PlayerId; 2]> + use<'a> {
    let [first, second] = meeting.places.map(|place| &teams[place].players);
    first.iter().zip(second).map(|(&first, &second)| [first, second])
}

fn team_match(teams: &[Team], meeting: &Scheduled, results: &HeadToHead) -> TeamMatch {
    let names = meeting.places.map(|place| teams[place].name.clone());
    let mut played =
        TeamMatch { round: meeting.round, teams: names, points: [0.0; 2], is_finished: true, boards: Vec::new() };
    for pair in boards(teams, meeting) {
        let [games, opponents_games] = results.games(pair);
        played.points[0] += points_in(&games);
        played.points[1] += points_in(&opponents_games);
        played.is_finished &= !games.is_empty() && are_finished(&games);
        played.boards.push((pair, games));
    }
    played
}

/// A team that has not scored in a match gets nothing for it, even if the other has not either.
fn match_points(own: f64, opponents: f64) -> u32 {
    match own.total_cmp(&opponents) {
        std::cmp::Ordering::Greater => 2,
        std::cmp::Ordering::Equal if own > 0.0 => 1,
        _ => 0,
    }
}

/// By match points, and then by game points.
fn team_table(teams: &[Team], matches: &[TeamMatch]) -> Vec<TeamStanding> {
    let mut table = Vec::new();
    for team in teams {
        let mut row = TeamStanding { place: 0, name: team.name.clone(), matches: 0, match_points: 0, game_points: 0.0 };
        for played in matches {
            let Some(seat) = played.teams.iter().position(|name| *name == team.name) else { continue };
            row.game_points += played.points[seat];
            if played.is_finished {
                row.matches += 1;
                row.match_points += match_points(played.points[seat], played.points[1 - seat]);
            }
        }
        table.push(row);
    }
    let mut groups = Vec::new();
    for tied in tiebreaks::best_first((0..table.len()).collect(), |row| table[row].match_points.into()) {
        groups.extend(tiebreaks::best_first(tied, |row| table[row].game_points));
    }
    for (place, group) in tiebreaks::places(&groups) {
        for &row in group {
            table[row].place = place;
        }
    }
    table.sort_by_key(|row| row.place);
    table
}
