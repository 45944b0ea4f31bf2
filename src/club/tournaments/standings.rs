//! Each player's results and points.

use std::collections::HashMap;

use lagmail_rules::Side;

use super::tiebreaks::{self, Unplayed, total};
use crate::club::context::Stored;
use crate::club::records::events;
use crate::model::{Bye, Contest, Meeting, Outline, PlayerId, Score, Setup, Standing, Standings, Tournament};
use crate::store::Draft;

/// The players by their points, and then by the event's tie-breaks.
pub(super) fn by_points(db: &Draft, tournament: &Tournament, setup: &Setup, outline: Outline) -> Stored<Standings> {
    let mut fixtures = events::fixtures(db, &tournament.id)?;
    fixtures.retain(|fixture| !fixture.players.iter().any(|player| tournament.annulled.contains(player)));
    let mut meetings: HashMap<PlayerId, Vec<Meeting>> = HashMap::new();
    for fixture in &fixtures {
        for side in Side::BOTH {
            let (opponent, score) = (fixture.players[!side], fixture.score(side));
            let meeting = Meeting { game: fixture.game.clone(), round: fixture.round, opponent, side, score };
            meetings.entry(fixture.players[side]).or_default().push(meeting);
        }
    }
    let mut rows = Vec::new();
    for &player in tournament.players.iter().filter(|player| !tournament.annulled.contains(player)) {
        rows.push(unranked_row(tournament, player, meetings.remove(&player).unwrap_or_default()));
    }
    let tiebreaks = setup.tiebreaks.clone().unwrap_or_else(|| outline.usual_tiebreaks.to_vec());
    let unplayed = if outline.planned_rounds.is_some() && !tournament.has_raw_tiebreaks {
        Unplayed::AsInSwiss { rounds: tournament.rounds }
    } else {
        Unplayed::AsInRoundRobin
    };
    tiebreaks::rank(&mut rows, &tiebreaks, unplayed);
    Ok(Standings {
        tournament: tournament.id.clone(),
        title: setup.title.clone(),
        outline,
        tiebreaks,
        stage: tournament.stage,
        is_revised: tournament.is_revised,
        rounds: tournament.rounds,
        games: fixtures.len(),
        finished: fixtures.iter().filter(|fixture| fixture.ending.is_some()).count(),
        rows,
        contest: Contest::Points,
    })
}

fn unranked_row(tournament: &Tournament, player: PlayerId, meetings: Vec<Meeting>) -> Standing {
    let is_own_and_past = |bye: &Bye| bye.player == player && bye.round <= tournament.rounds;
    let byes: Vec<Bye> = tournament.byes.iter().copied().filter(is_own_and_past).collect();
    let team = tournament.teams.iter().find(|team| team.players.contains(&player));
    Standing {
        place: 0,
        player,
        games: meetings.iter().filter(|meeting| !matches!(meeting.score, Score::Pending | Score::Aborted)).count(),
        points: points_in(&meetings) + total(byes.iter().map(|bye| bye.points())),
        tiebreaks: Vec::new(),
        has_withdrawn: tournament.withdrawn.contains(&player),
        meetings,
        byes,
        team: team.map(|team| team.name.clone()),
    }
}

pub(super) fn points_in(meetings: &[Meeting]) -> f64 {
    total(meetings.iter().map(|meeting| meeting.score.points()))
}

pub(super) fn are_finished(meetings: &[Meeting]) -> bool {
    meetings.iter().all(|meeting| meeting.score != Score::Pending)
}

/// Looks up the games between two players.
pub(super) struct HeadToHead<'a>(HashMap<PlayerId, &'a [Meeting]>);

impl HeadToHead<'_> {
    pub fn new(rows: &[Standing]) -> HeadToHead<'_> {
        HeadToHead(rows.iter().map(|row| (row.player, &row.meetings[..])).collect())
    }

    pub fn all_of(&self, player: PlayerId) -> &[Meeting] {
        self.0.get(&player).copied().unwrap_or_default()
    }

    /// As each of the two had them.
    pub fn games(&self, [first, second]: [PlayerId; 2]) -> [Vec<Meeting>; 2] {
        [(first, second), (second, first)].map(|(player, opponent)| {
            self.all_of(player).iter().filter(|meeting| meeting.opponent == opponent).cloned().collect()
        })
    }
}
