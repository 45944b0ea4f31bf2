//! A tournament's table.

use std::collections::HashMap;

use lagmail_rules::Side;

use crate::club::context::Stored;
use crate::club::records::events;
use crate::model::{Meeting, Outline, PlayerId, Score, Standing, Standings, Tiebreak, Tournament};
use crate::store::Draft;

fn points(score: Score) -> f64 {
    f64::from(score.half_points()) / 2.0
}

/// By points, and then by the outline's tie-breaks.
pub(super) fn compute(db: &Draft, tournament: &Tournament, outline: Outline) -> Stored<Standings> {
    let mut meetings: HashMap<PlayerId, Vec<Meeting>> = HashMap::new();
    for fixture in events::fixtures(db, &tournament.id)? {
        for side in Side::BOTH {
            let (opponent, score) = (fixture.players[!side], fixture.score(side));
            let meeting = Meeting { game: fixture.game.clone(), round: fixture.round, opponent, side, score };
            meetings.entry(fixture.players[side]).or_default().push(meeting);
        }
    }
    let mut rows = Vec::new();
    for &player in &tournament.players {
        rows.push(unranked_row(tournament, player, meetings.remove(&player).unwrap_or_default()));
    }
    add_tiebreaks(&mut rows, outline.tiebreaks);
    rank(&mut rows);
    let games = tournament.fixtures as usize;
    Ok(Standings {
        tournament: tournament.id.clone(),
        outline,
        stage: tournament.stage,
        rounds: tournament.rounds,
        games,
        finished: games.saturating_sub(tournament.unfinished as usize),
        rows,
    })
}

fn has_result(meeting: &&Meeting) -> bool {
    matches!(meeting.score, Score::Played { .. } | Score::Unplayed { .. })
}

fn unranked_row(tournament: &Tournament, player: PlayerId, meetings: Vec<Meeting>) -> Standing {
    let bye_rounds: Vec<u32> = tournament.byes.iter().filter(|bye| bye.player == player).map(|bye| bye.round).collect();
    let mut total = bye_rounds.len() as f64;
    for meeting in &meetings {
        total += points(meeting.score);
    }
    Standing {
        place: 0,
        player,
        games: meetings.iter().filter(has_result).count(),
        points: total,
        tiebreaks: Vec::new(),
        has_withdrawn: tournament.withdrawn.contains(&player),
        meetings,
        bye_rounds,
    }
}

/// A bye adds to none of them.
fn add_tiebreaks(rows: &mut [Standing], tiebreaks: &[Tiebreak]) {
    let totals: HashMap<PlayerId, f64> = rows.iter().map(|row| (row.player, row.points)).collect();
    for row in rows {
        for tiebreak in tiebreaks {
            let mut sum = 0.0;
            for meeting in row.meetings.iter().filter(has_result) {
                let opponents_points = totals.get(&meeting.opponent).copied().unwrap_or(0.0);
                sum += match tiebreak {
                    Tiebreak::Buchholz => opponents_points,
                    Tiebreak::SonnebornBerger => points(meeting.score) * opponents_points,
                };
            }
            row.tiebreaks.push(sum);
        }
    }
}

fn rank(rows: &mut [Standing]) {
    let merit = |row: &Standing| (row.points, row.tiebreaks.clone());
    rows.sort_by(|a, b| merit(b).partial_cmp(&merit(a)).unwrap_or(std::cmp::Ordering::Equal));
    for index in 0..rows.len() {
        let is_tied = index > 0 && merit(&rows[index - 1]) == merit(&rows[index]);
        rows[index].place = if is_tied { rows[index - 1].place } else { index + 1 };
    }
}
