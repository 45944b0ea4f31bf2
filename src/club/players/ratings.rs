//! Glicko-2 ratings, in one pool for open play and one for hidden play.

use lagmail_rules::{Lag, Rules, Side};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::club::context::Stored;
use crate::model::{PlayerId, Pool, Rating, RatingChange, RatingRow};
use crate::store::{Draft, Table};

/// By `pool/player`.
pub(in crate::club) const RATINGS: Table<Rating> = Table::new("rating");

pub const POOLS: [Pool; 2] = [Pool::Hidden, Pool::Open];

pub(in crate::club) fn pool_of(rules: &Rules) -> Pool {
    if rules.lag == Lag::OPEN { Pool::Open } else { Pool::Hidden }
}

fn key(pool: Pool, player: PlayerId) -> String {
    format!("{pool}/{player}")
}

fn current(db: &Draft, pool: Pool, player: PlayerId) -> Stored<Rating> {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    Ok(db.get(RATINGS, key(pool, player))?.unwrap_or(Rating { player, rating, deviation, volatility, games: 0 }))
}

fn after_game(before: [Rating; 2], winner: Option<Side>) -> [Rating; 2] {
    let [white, black] =
        before.map(|Rating { rating, deviation, volatility, .. }| Glicko2Rating { rating, deviation, volatility });
    let outcome = match winner {
        Some(Side::White) => Outcomes::WIN,
        Some(Side::Black) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let after: [Glicko2Rating; 2] = glicko2(&white, &black, &outcome, &Glicko2Config::new()).into();
    Side::BOTH.map(|side| {
        let Glicko2Rating { rating, deviation, volatility } = after[side];
        Rating { player: before[side].player, rating, deviation, volatility, games: before[side].games + 1 }
    })
}

pub(in crate::club) fn rate(
    db: &mut Draft,
    pool: Pool,
    players: [PlayerId; 2],
    winner: Option<Side>,
) -> Stored<[RatingChange; 2]> {
    let before = [current(db, pool, players[Side::White])?, current(db, pool, players[Side::Black])?];
    let after = after_game(before, winner);
    for rating in &after {
        db.put(RATINGS, key(pool, rating.player), rating)?;
    }
    let rounded = |rating: Rating| rating.rating.round() as i32;
    Ok(Side::BOTH.map(|side| RatingChange { before: rounded(before[side]), after: rounded(after[side]) }))
}

pub(in crate::club) fn erase(db: &mut Draft, player: PlayerId) {
    for pool in POOLS {
        db.delete(RATINGS, key(pool, player));
    }
}

/// Best first.
pub fn list(db: &Draft, pool: Pool) -> Stored<Vec<RatingRow>> {
    let mut ratings = db.starting_with(RATINGS, format!("{pool}/"))?;
    ratings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    Ok((1..).zip(ratings).map(|(place, rating)| RatingRow { place, rating }).collect())
}
