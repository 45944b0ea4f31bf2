//! A tournament's table.

use std::collections::HashMap;

use lagmail_rules::{Reason, Side};

use crate::club::context::Stored;
use crate::model::{PlayerId, Standing, Standings, Tournament};
use crate::store::Draft;

struct Score {
    opponent: PlayerId,
    points: f64,
}

/// By points, then by Sonneborn-Berger: the sum of the opponents' points, each weighted by the score against them.
pub fn standings(db: &Draft, tournament: &Tournament) -> Stored<Standings> {
    let mut scores: HashMap<PlayerId, Vec<Score>> = HashMap::new();
    for fixture in super::fixtures(db, &tournament.id)? {
        // An aborted game scores for nobody.
        let Some(ending) = fixture.ending.filter(|ending| ending.reason != Reason::Aborted) else { continue };
        for side in Side::BOTH {
            let points = match ending.winner {
                Some(winner) if winner == side => 1.0,
                Some(_) => 0.0,
                None => 0.5,
            };
            scores.entry(fixture.players[side]).or_default().push(Score { opponent: fixture.players[!side], points });
        }
    }
    let scores_of = |player| scores.get(&player).map(Vec::as_slice).unwrap_or_default();
    let total = |player| scores_of(player).iter().fold(0.0, |sum, score| sum + score.points);
    let mut rows = Vec::new();
    for &player in &tournament.players {
        let own = scores_of(player);
        let sonneborn_berger = own.iter().fold(0.0, |sum, score| sum + score.points * total(score.opponent));
        rows.push(Standing { place: 0, player, games: own.len(), points: total(player), sonneborn_berger });
    }
    rows.sort_by(|a, b| b.points.total_cmp(&a.points).then(b.sonneborn_berger.total_cmp(&a.sonneborn_berger)));
    let merit = |row: &Standing| (row.points, row.sonneborn_berger);
    for index in 0..rows.len() {
        let is_tied = index > 0 && merit(&rows[index - 1]) == merit(&rows[index]);
        rows[index].place = if is_tied { rows[index - 1].place } else { index + 1 };
    }
    let (games, unfinished) = (tournament.fixtures as usize, tournament.unfinished as usize);
    Ok(Standings { tournament: tournament.id.clone(), games, finished: games.saturating_sub(unfinished), rows })
}
