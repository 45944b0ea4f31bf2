//! Pairing a Swiss round, under the absolute criteria of FIDE's Dutch system.
//!
//! Two maximum-weight matchings do it. The first, over all players, makes the score differences as small as they can
//! be, and so settles the bye and who leaves their score group. The second pairs the top half of each group against
//! its bottom half.

use std::cmp::Reverse;

use integer_blossom::min_weight_perfect_matching;
use lagmail_rules::Side;

use crate::model::{PlayerId, Score, Standing};

/// Each criterion outweighs the sum of all lesser ones by a factor such as this.
const TIER: i128 = 1 << 20;
/// So many boards of a group get their opponents strictly in order. Further down, a sum decides.
const BOARDS_IN_ORDER: usize = 20;

#[derive(Clone)]
pub struct Entrant {
    player: PlayerId,
    /// Their place in the seeding, from 0.
    seed: usize,
    half_points: i128,
    /// Those of a game that was played, or still is.
    opponents: Vec<PlayerId>,
    /// In those games, oldest first.
    colours: Vec<Side>,
    /// They have had a full point without playing, and so get no bye.
    has_won_unplayed: bool,
    /// They may be given a colour against their absolute preference.
    may_bend_colours: bool,
}

pub struct Round {
    /// White and Black, from the top board down.
    pub games: Vec<[PlayerId; 2]>,
    pub bye: Option<PlayerId>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Mild,
    Strong,
    /// The other colour would be a third in a row, or three more than this one.
    Absolute,
}

impl Entrant {
    /// An unfinished game counts as a draw.
    pub fn new(row: &Standing, seed: usize) -> Entrant {
        let unfinished = row.meetings.iter().filter(|meeting| meeting.score == Score::Pending).count();
        let games = row.meetings.iter().filter(|meeting| meeting.score.is_played() || meeting.score == Score::Pending);
        let has_had_bye = row.byes.iter().any(|bye| !bye.is_requested);
        Entrant {
            player: row.player,
            seed,
            half_points: (row.points * 2.0) as i128 + unfinished as i128,
            opponents: games.clone().map(|meeting| meeting.opponent).collect(),
            colours: games.map(|meeting| meeting.side).collect(),
            has_won_unplayed: has_had_bye || row.meetings.iter().any(|meeting| meeting.score == Score::WonByForfeit),
            may_bend_colours: false,
        }
    }

    fn preference(&self) -> Option<(Side, Strength)> {
        let last = *self.colours.last()?;
        let excess: i32 = self.colours.iter().map(|&side| [1, -1][side]).sum();
        let rarer = if excess > 0 { Side::Black } else { Side::White };
        Some(match excess.abs() {
            2.. => (rarer, Strength::Absolute),
            _ if self.colours.ends_with(&[last, last]) => (!last, Strength::Absolute),
            1 => (rarer, Strength::Strong),
            _ => (!last, Strength::Mild),
        })
    }

    /// If both want the same colour: the weaker wish, which will not be met.
    fn clash(&self, other: &Entrant) -> Option<Strength> {
        let (own, others) = (self.preference()?, other.preference()?);
        (own.0 == others.0).then_some(own.1.min(others.1))
    }

    fn may_meet(&self, other: &Entrant) -> bool {
        let may_bend = self.may_bend_colours || other.may_bend_colours;
        !self.opponents.contains(&other.player) && (may_bend || self.clash(other) != Some(Strength::Absolute))
    }

    fn colour_cost(&self, other: &Entrant) -> i128 {
        match self.clash(other) {
            None => 0,
            Some(Strength::Mild) => 1000,
            Some(Strength::Strong) => 1001,
            Some(Strength::Absolute) => 20_000,
        }
    }
}

/// Where there is no other way, those with more than half the points so far may have to take a colour once too often.
pub fn pair_last_round(mut entrants: Vec<Entrant>, rounds_before: u32) -> Option<Round> {
    if let Some(round) = pair(entrants.clone()) {
        return Some(round);
    }
    for entrant in &mut entrants {
        entrant.may_bend_colours = entrant.half_points > i128::from(rounds_before);
    }
    pair(entrants)
}

/// `None` if the criteria allow no pairing of all.
pub fn pair(mut entrants: Vec<Entrant>) -> Option<Round> {
    entrants.sort_by_key(|entrant| (Reverse(entrant.half_points), entrant.seed));
    let count = entrants.len();
    if count < 2 {
        return None;
    }
    // With an odd number, the bye is one more opponent.
    let first = cheapest_matching(count.next_multiple_of(2), |high, low| match entrants.get(low) {
        Some(_) => cost_across_groups(&entrants, high, low),
        None => cost_of_bye(&entrants, high),
    })?;
    let (mut pairs, mut staying, mut bye) = (Vec::new(), Vec::new(), None);
    for [high, low] in first {
        match entrants.get(low) {
            None => bye = Some(entrants[high].player),
            Some(other) if other.half_points == entrants[high].half_points => staying.extend([high, low]),
            Some(_) => pairs.push([high, low]),
        }
    }
    staying.sort_unstable();
    for group in staying.chunk_by(|&a, &b| entrants[a].half_points == entrants[b].half_points) {
        let members: Vec<&Entrant> = group.iter().map(|&rank| &entrants[rank]).collect();
        for pair in cheapest_matching(group.len(), |high, low| cost_within_group(&members, high, low))? {
            pairs.push(pair.map(|place| group[place]));
        }
    }
    pairs.sort_unstable();
    let games = pairs.into_iter().map(|[high, low]| with_colours(&entrants[high], &entrants[low])).collect();
    Some(Round { games, bye })
}

/// The lowest of those with the fewest points.
fn cost_of_bye(ranked: &[Entrant], rank: usize) -> Option<i128> {
    let entrant = &ranked[rank];
    (!entrant.has_won_unplayed).then_some(entrant.half_points * TIER.pow(4) + (ranked.len() - rank) as i128 * 4)
}

/// The score difference; then colours; and last, that a group's lowest moves down, to meet the next one's highest.
fn cost_across_groups(ranked: &[Entrant], high: usize, low: usize) -> Option<i128> {
    let (upper, lower) = (&ranked[high], &ranked[low]);
    if !upper.may_meet(lower) {
        return None;
    }
    let difference = upper.half_points - lower.half_points;
    let distance = if difference == 0 { 0 } else { (low - high) as i128 };
    Some(difference.pow(2) * TIER.pow(2) + upper.colour_cost(lower) * TIER + distance)
}

/// Top half against bottom half; then colours; and last, that the first of one half meets the first of the other.
fn cost_within_group(group: &[&Entrant], high: usize, low: usize) -> Option<i128> {
    if !group[high].may_meet(group[low]) {
        return None;
    }
    let half = group.len() / 2;
    let is_within_a_half = (high < half) == (low < half);
    let importance = (half << (2 * BOARDS_IN_ORDER.saturating_sub(high))) + half.saturating_sub(high);
    let disorder = (low * importance) as i128;
    Some((i128::from(is_within_a_half) * TIER + group[high].colour_cost(group[low])) * TIER.pow(4) + disorder)
}

/// Pairs an even number of places, each pair in rising order, or returns `None`. A pair without a cost is forbidden.
fn cheapest_matching(count: usize, cost: impl Fn(usize, usize) -> Option<i128>) -> Option<Vec<[usize; 2]>> {
    let mut costs = vec![None; count * count];
    for high in 0..count {
        for low in high + 1..count {
            costs[high * count + low] = cost(high, low);
        }
    }
    // The solver may pair any two, so a forbidden pair costs more than any whole pairing of allowed ones.
    let forbidden = costs.iter().flatten().max()? * count as i128 + 1;
    let matrix: Vec<i128> = costs.iter().map(|cost| cost.unwrap_or(forbidden)).collect();
    let mut pairs = Vec::new();
    for (place, partner) in min_weight_perfect_matching(&matrix, count).into_iter().enumerate() {
        if place < partner {
            if matrix[place * count + partner] == forbidden {
                return None;
            }
            pairs.push([place, partner]);
        }
    }
    Some(pairs)
}

fn with_colours(higher: &Entrant, lower: &Entrant) -> [PlayerId; 2] {
    let highers = match (higher.preference(), lower.preference()) {
        (None, None) => Side::BOTH[higher.seed % 2],
        (Some((side, _)), None) => side,
        (None, Some((side, _))) => !side,
        (Some((side, own)), Some((wanted, other))) if side != wanted || own > other => side,
        (Some((side, own)), Some((_, other))) if own < other => !side,
        // They swap the colours of the last round in which theirs differed.
        (Some((side, _)), Some(_)) => {
            let mut backwards = higher.colours.iter().rev().zip(lower.colours.iter().rev());
            backwards.find(|(own, other)| own != other).map_or(side, |(_, &other)| other)
        }
    };
    if highers == Side::White { [higher.player, lower.player] } else { [lower.player, higher.player] }
}
