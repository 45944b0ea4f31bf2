//! Glicko-2 ratings, in one pool for open play and one for hidden play.

use std::collections::HashMap;

use jiff::Timestamp;
use lagmail_rules::{Reason, Side};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::club::context::Stored;
use crate::club::records::players;
use crate::club::tables::{RATED, RATINGS, SEEDS, TIMEKEEPING};
use crate::model::{DAY, PlayerId, Pool, RatedGame, Rating, RatingChange, RatingRow, Seconds};
use crate::store::Draft;

/// A deviation grows with each such time that passes without a game.
const RATING_PERIOD: Seconds = 30 * DAY;

fn key(pool: Pool, player: PlayerId) -> String {
    format!("{pool}/{player}")
}

/// The rating that everybody starts with.
fn first_rating(player: PlayerId) -> Rating {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    Rating { player, rating, deviation, volatility, games: 0, last_game: None }
}

/// The rating as it stands at `time`, if no game has ended since its last.
fn aged(kept: Rating, time: Timestamp) -> Rating {
    let idle = kept.last_game.map_or(0, |last| time.duration_since(last).as_secs());
    let mut aged = Glicko2Rating { rating: kept.rating, deviation: kept.deviation, volatility: kept.volatility };
    for _ in 0..idle / RATING_PERIOD {
        aged = decay_deviation(&aged);
    }
    Rating { deviation: aged.deviation, ..kept }
}

/// The latest time that the store knows of.
fn today(db: &Draft) -> Stored<Timestamp> {
    Ok(db.get(TIMEKEEPING, "")?.map_or(Timestamp::UNIX_EPOCH, |time| time.last_read))
}

pub fn current(db: &Draft, pool: Pool, player: PlayerId) -> Stored<Rating> {
    Ok(db.get(RATINGS, key(pool, player))?.unwrap_or(first_rating(player)))
}

/// `None` for a player who has neither played a rated game nor brought a rating along.
pub fn listed(db: &Draft, pool: Pool, player: PlayerId) -> Stored<Option<Rating>> {
    let now = today(db)?;
    Ok(db.get(RATINGS, key(pool, player))?.map(|rating| aged(rating, now)))
}

/// Starts a player from a rating that they had elsewhere, in each pool where they have not played yet. Returns whether
/// they start from it in both.
pub fn seed(db: &mut Draft, player: PlayerId, rating: u16) -> Stored<bool> {
    /// Surer than no rating at all, and yet quickly put right.
    const PROVISIONAL_DEVIATION: f64 = 200.0;
    let seed = Rating { rating: rating.into(), deviation: PROVISIONAL_DEVIATION, ..first_rating(player) };
    let mut is_taken = true;
    for pool in Pool::BOTH {
        if current(db, pool, player)?.games == 0 {
            db.put(SEEDS, key(pool, player), &seed)?;
            db.put(RATINGS, key(pool, player), &seed)?;
        } else {
            is_taken &= db.get(SEEDS, key(pool, player))?.is_some_and(|old| old.rounded() == seed.rounded());
        }
    }
    Ok(is_taken)
}

/// The caller then has the ratings [revised](revise).
pub fn hand_over_seeds(db: &mut Draft, from: PlayerId, to: PlayerId) -> Stored {
    for pool in Pool::BOTH {
        let Some(seed) = db.get(SEEDS, key(pool, from))? else { continue };
        db.delete(SEEDS, key(pool, from));
        if !db.has(SEEDS, key(pool, to))? {
            db.put(SEEDS, key(pool, to), &Rating { player: to, ..seed })?;
        }
    }
    Ok(())
}

/// A game that was not played changes nothing, and nor does one between two records that proved to be one person.
fn counts(game: &RatedGame) -> bool {
    !matches!(game.ending.reason, Reason::Aborted | Reason::Forfeit | Reason::DoubleForfeit)
        && game.players[0] != game.players[1]
}

fn after_game(kept: [Rating; 2], game: &RatedGame) -> [Rating; 2] {
    let before = if game.counts_idle_time { kept.map(|rating| aged(rating, game.at)) } else { kept };
    let [white, black] =
        before.map(|Rating { rating, deviation, volatility, .. }| Glicko2Rating { rating, deviation, volatility });
    let outcome = match game.ending.winner {
        Some(Side::White) => Outcomes::WIN,
        Some(Side::Black) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let after: [Glicko2Rating; 2] = glicko2(&white, &black, &outcome, &Glicko2Config::new()).into();
    Side::BOTH.map(|side| {
        let Glicko2Rating { rating, deviation, volatility } = after[side];
        let Rating { player, games, .. } = before[side];
        Rating { player, rating, deviation, volatility, games: games + 1, last_game: Some(game.at) }
    })
}

/// Records a finished game. Returns how it changed each side's rating, if it counts.
pub fn rate(db: &mut Draft, game: &RatedGame) -> Stored<Option<[RatingChange; 2]>> {
    let number = db.next_number("rated")?;
    db.put(RATED, format!("{number:010}"), game)?;
    if !counts(game) {
        return Ok(None);
    }
    let before =
        [current(db, game.pool, game.players[Side::White])?, current(db, game.pool, game.players[Side::Black])?];
    let after = after_game(before, game);
    for rating in &after {
        db.put(RATINGS, key(game.pool, rating.player), rating)?;
    }
    Ok(Some(Side::BOTH.map(|side| RatingChange::between(before[side], after[side]))))
}

/// Ratings worked out from the first game on.
pub struct Replay(HashMap<(Pool, PlayerId), Rating>);

impl Replay {
    pub fn new(db: &Draft) -> Stored<Replay> {
        let mut ratings = HashMap::new();
        for pool in Pool::BOTH {
            for seed in db.starting_with(SEEDS, format!("{pool}/"))? {
                ratings.insert((pool, seed.player), seed);
            }
        }
        Ok(Replay(ratings))
    }

    /// After the games that had ended by then.
    pub fn until(db: &Draft, time: Timestamp) -> Stored<Replay> {
        let mut replay = Replay::new(db)?;
        for entry in db.committed.readable(RATED) {
            let (_, game) = entry?;
            if game.at <= time {
                replay.add(&game);
            }
        }
        Ok(replay)
    }

    pub fn current(&self, pool: Pool, player: PlayerId) -> Rating {
        self.0.get(&(pool, player)).copied().unwrap_or(first_rating(player))
    }

    /// Returns both sides' new ratings, if the game counts.
    pub fn add(&mut self, game: &RatedGame) -> Option<[Rating; 2]> {
        if !counts(game) {
            return None;
        }
        let before = game.players.map(|player| self.current(game.pool, player));
        let after = after_game(before, game);
        self.0.extend(after.map(|rating| ((game.pool, rating.player), rating)));
        Some(after)
    }
}

/// Passes each rated game through `revise`, which may change or drop it, and works out all ratings anew.
pub fn revise(db: &mut Draft, revise: impl Fn(RatedGame) -> Option<RatedGame>) -> Stored {
    let mut replay = Replay::new(db)?;
    for entry in db.committed.entries(RATED) {
        let (key, old) = entry?;
        let old = old?;
        let Some(new) = revise(old.clone()) else {
            db.delete(RATED, key);
            continue;
        };
        if (new.players, new.ending) != (old.players, old.ending) {
            db.put(RATED, key, &new)?;
        }
        replay.add(&new);
    }
    for entry in db.committed.entries(RATINGS) {
        db.delete(RATINGS, entry?.0);
    }
    for ((pool, player), rating) in replay.0 {
        let is_forgotten = players::get(db, player)?.address.is_none();
        if !is_forgotten {
            db.put(RATINGS, key(pool, player), &rating)?;
        }
    }
    Ok(())
}

pub fn erase(db: &mut Draft, player: PlayerId) {
    for pool in Pool::BOTH {
        db.delete(RATINGS, key(pool, player));
    }
}

/// Best first.
pub fn list(db: &Draft, pool: Pool, now: Timestamp) -> Stored<Vec<RatingRow>> {
    let mut ratings = db.starting_with(RATINGS, format!("{pool}/"))?;
    ratings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    Ok((1..).zip(ratings).map(|(place, rating)| RatingRow { place, rating: aged(rating, now) }).collect())
}
