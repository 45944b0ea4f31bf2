//! Places by points and tie-breaks, under FIDE's regulations C.07 of March 2026. Comments name their articles.

use std::collections::HashMap;

use lagmail_rules::Side;

use crate::model::{Meeting, PlayerId, Score, Standing, Tiebreak};

/// How rounds without a played game count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unplayed {
    /// A forfeit counts as a game, and a free round as nothing (15.2).
    AsInRoundRobin,
    /// Each of so many rounds counts, against a dummy where no game was played (16).
    AsInSwiss { rounds: u32 },
}

/// What a round was for one player.
#[derive(Clone, Copy)]
struct Round {
    /// By their row.
    opponent: Option<usize>,
    points: f64,
    is_played: bool,
    is_played_with_black: bool,
}

impl Round {
    fn without_opponent(points: f64) -> Round {
        Round { opponent: None, points, is_played: false, is_played_with_black: false }
    }

    /// A requested bye, an absence or a loss by forfeit (16.1.2).
    fn is_voluntarily_unplayed(&self) -> bool {
        !self.is_played && self.points < 1.0
    }
}

/// Each row's points and finished rounds.
struct Table {
    unplayed: Unplayed,
    points: Vec<f64>,
    rounds: Vec<Vec<Round>>,
    /// The points as they count for the opponents.
    adjusted_points: Vec<f64>,
    /// Finished or not.
    fixtures: Vec<usize>,
}

/// Gives each row its tie-breaks and its place, and sorts them. Those whom nothing parts keep their order.
pub(super) fn rank(rows: &mut [Standing], tiebreaks: &[Tiebreak], unplayed: Unplayed) {
    let table = Table::new(rows, unplayed);
    let mut groups = best_first((0..rows.len()).collect(), |row| table.points[row]);
    for &tiebreak in tiebreaks {
        let mut finer = Vec::new();
        for tied in groups {
            let Some(values) = table.values(tiebreak, &tied) else {
                let parted = table.by_direct_encounter(tied);
                for (place, group) in places(&parted) {
                    let shown = if parted.len() > 1 { place as f64 } else { 0.0 };
                    group.iter().for_each(|&row| rows[row].tiebreaks.push(shown));
                }
                finer.extend(parted);
                continue;
            };
            for &row in &tied {
                rows[row].tiebreaks.push(values[&row]);
            }
            finer.extend(best_first(tied, |row| values[&row]));
        }
        groups = finer;
    }
    for (place, group) in places(&groups) {
        for &row in group {
            rows[row].place = place;
        }
    }
    rows.sort_by_key(|row| row.place);
}

/// In groups of equal value.
pub(super) fn best_first(mut rows: Vec<usize>, value: impl Fn(usize) -> f64) -> Vec<Vec<usize>> {
    rows.sort_by(|&a, &b| value(b).total_cmp(&value(a)));
    rows.chunk_by(|&a, &b| value(a) == value(b)).map(<[usize]>::to_vec).collect()
}

/// Each group with the place that its members share.
pub(super) fn places(groups: &[Vec<usize>]) -> Vec<(usize, &Vec<usize>)> {
    let (mut placed, mut place) = (Vec::new(), 1);
    for group in groups {
        placed.push((place, group));
        place += group.len();
    }
    placed
}

/// An empty sum of floats is negative zero, which would be shown and sorted as such.
pub(super) fn total(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(0.0, |sum, value| sum + value)
}

fn finished_rounds(row: &Standing, unplayed: Unplayed, rows_by_player: &HashMap<PlayerId, usize>) -> Vec<Round> {
    let of_meeting = |meeting: &Meeting| Round {
        opponent: rows_by_player.get(&meeting.opponent).copied(),
        points: meeting.score.points(),
        is_played: meeting.score.is_played() || unplayed == Unplayed::AsInRoundRobin,
        is_played_with_black: meeting.score.is_played() && meeting.side == Side::Black,
    };
    let Unplayed::AsInSwiss { rounds } = unplayed else {
        let counted = row.meetings.iter().filter(|meeting| !matches!(meeting.score, Score::Pending | Score::Aborted));
        return counted.map(of_meeting).collect();
    };
    let mut finished = Vec::new();
    for round in 1..=rounds {
        let bye = row.byes.iter().find(|bye| bye.round == round);
        match row.meetings.iter().find(|meeting| meeting.round == round) {
            Some(meeting) if meeting.score == Score::Pending => {}
            Some(meeting) => finished.push(of_meeting(meeting)),
            None => finished.push(Round::without_opponent(bye.map_or(0.0, |bye| bye.points()))),
        }
    }
    finished
}

/// The rounds that a player sat out after they were last available count as draws (16.3.2).
fn adjusted_points(row: &Standing, rounds: &[Round]) -> f64 {
    if row.meetings.last().is_some_and(|meeting| meeting.score == Score::Pending) {
        return row.points;
    }
    let at_the_end = rounds.iter().rev().take_while(|round| round.is_voluntarily_unplayed());
    row.points + total(at_the_end.filter(|round| round.opponent.is_none()).map(|round| 0.5 - round.points))
}

impl Table {
    fn new(rows: &[Standing], unplayed: Unplayed) -> Table {
        let rows_by_player = rows.iter().map(|row| row.player).zip(0..).collect();
        let rounds: Vec<Vec<Round>> = rows.iter().map(|row| finished_rounds(row, unplayed, &rows_by_player)).collect();
        Table {
            unplayed,
            points: rows.iter().map(|row| row.points).collect(),
            adjusted_points: rows.iter().zip(&rounds).map(|(row, rounds)| adjusted_points(row, rounds)).collect(),
            fixtures: rows.iter().map(|row| row.meetings.len()).collect(),
            rounds,
        }
    }

    /// `None` for direct encounter, which gives an order and no values.
    fn values(&self, tiebreak: Tiebreak, rows: &[usize]) -> Option<HashMap<usize, f64>> {
        let mut values = HashMap::new();
        for &row in rows {
            let rounds = self.rounds[row].iter();
            let count = |is_counted: fn(&&Round) -> bool| rounds.clone().filter(is_counted).count() as f64;
            let value = match tiebreak {
                Tiebreak::Buchholz => self.buchholz(row),
                Tiebreak::BuchholzCut1 => self.buchholz(row) - self.least_opponent(row),
                Tiebreak::SonnebornBerger => total(rounds.map(|round| round.points * self.opponent(row, round))),
                Tiebreak::DirectEncounter => return None,
                Tiebreak::Wins => count(|round| round.points == 1.0),
                Tiebreak::BlackWins => count(|round| round.is_played_with_black && round.points == 1.0),
                Tiebreak::BlackGames => count(|round| round.is_played_with_black),
                Tiebreak::Progressive => self.progressive(row),
                Tiebreak::Koya => self.koya(row),
            };
            values.insert(row, value);
        }
        Some(values)
    }

    /// The points of the opponent, or of the dummy who stands in for one (16.4).
    fn opponent(&self, row: usize, round: &Round) -> f64 {
        match (round.opponent, self.unplayed) {
            (Some(opponent), _) if round.is_played => self.adjusted_points[opponent],
            (Some(opponent), _) => self.points[row].min(self.adjusted_points[opponent]),
            (None, Unplayed::AsInSwiss { rounds }) => self.points[row].min(f64::from(rounds) / 2.0),
            (None, Unplayed::AsInRoundRobin) => 0.0,
        }
    }

    fn buchholz(&self, row: usize) -> f64 {
        total(self.rounds[row].iter().map(|round| self.opponent(row, round)))
    }

    /// A round that the player chose not to play is cut before any other (16.5).
    fn least_opponent(&self, row: usize) -> f64 {
        let mut rounds = self.rounds[row].clone();
        if rounds.iter().any(Round::is_voluntarily_unplayed) {
            rounds.retain(Round::is_voluntarily_unplayed);
        }
        rounds.iter().map(|round| self.opponent(row, round)).reduce(f64::min).unwrap_or(0.0)
    }

    fn progressive(&self, row: usize) -> f64 {
        let (mut so_far, mut sum) = (0.0, 0.0);
        for round in &self.rounds[row] {
            so_far += round.points;
            sum += so_far;
        }
        sum
    }

    fn koya(&self, row: usize) -> f64 {
        let has_half = |opponent: usize| 2.0 * self.points[opponent] >= self.fixtures[opponent] as f64;
        total(self.rounds[row].iter().filter(|round| round.opponent.is_some_and(has_half)).map(|round| round.points))
    }

    /// A row's points against the others who are tied, with repeated meetings averaged (6.1.2); and how many of them it
    /// has not met.
    fn among(&self, row: usize, tied: &[usize]) -> (f64, usize) {
        let mut results: HashMap<usize, Vec<f64>> = HashMap::new();
        for round in self.rounds[row].iter().filter(|round| round.is_played) {
            if let Some(opponent) = round.opponent.filter(|opponent| tied.contains(opponent)) {
                results.entry(opponent).or_default().push(round.points);
            }
        }
        let averages = results.values().map(|points| total(points.iter().copied()) / points.len() as f64);
        (total(averages), tied.len() - 1 - results.len())
    }

    /// It is applied again to those whom it leaves tied (6.2).
    fn by_direct_encounter(&self, tied: Vec<usize>) -> Vec<Vec<usize>> {
        let scores: HashMap<usize, (f64, usize)> = tied.iter().map(|&row| (row, self.among(row, &tied))).collect();
        let mut groups = best_first(tied, |row| scores[&row].0);
        if scores.values().any(|&(_, unmet)| unmet > 0) {
            // Then a leader goes ahead only if no result of the missing games could change that (6.3).
            let mut rest = groups.concat();
            groups.clear();
            let at_most = |row: &usize| scores[row].0 + scores[row].1 as f64;
            while rest.len() > 1 && rest[1..].iter().all(|other| at_most(other) < scores[&rest[0]].0) {
                groups.push(vec![rest.remove(0)]);
            }
            rest.sort_unstable();
            groups.push(rest);
        }
        if groups.len() == 1 {
            return groups;
        }
        groups.into_iter().flat_map(|group| self.by_direct_encounter(group)).collect()
    }
}
