//! Reading every record, following every game, and checking that the indexes agree with them.

use serde::de::DeserializeOwned;

use crate::club::context::Stored;
use crate::club::outbox::tickets;
use crate::club::players::ratings;
use crate::club::{
    budgets, calendar, challenges, games, journal, mail, moderator, naming, outbox, players, tournaments, trace, wakes,
};
use crate::model::{GameId, PlayerId};
use crate::store::{COUNTERS, Draft, ERASURE, Reader, Table};

#[derive(Default)]
pub struct Verdict {
    pub records: usize,
    pub games: usize,
    pub faults: Vec<Fault>,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// Keys are left out, since they can be tokens.
    #[error("{count} of the records in the table {table:?} cannot be read")]
    Records { table: &'static str, count: usize },
    #[error("the records of game {0} cannot be read")]
    Game(GameId),
    #[error("game {0} disagrees with the index of running games")]
    Index(GameId),
}

impl Verdict {
    fn read<V: DeserializeOwned>(&mut self, store: &Reader, table: Table<V>) -> Stored {
        let mut count = 0;
        for entry in store.entries(table) {
            self.records += 1;
            count += usize::from(entry?.1.is_err());
        }
        if count > 0 {
            self.faults.push(Fault::Records { table: table.name(), count });
        }
        Ok(())
    }
}

pub fn everything(store: &Reader) -> Stored<Verdict> {
    let mut verdict = Verdict::default();
    macro_rules! read {
        ($($table:expr),*) => { $(verdict.read(store, $table)?;)* };
    }
    read!(COUNTERS, calendar::TIMEKEEPING, budgets::BUDGETS, wakes::WAKES, trace::TRACE, moderator::ENTRIES);
    read!(wakes::WALL_WAKES, outbox::COPIES, naming::TOLD, ERASURE);
    read!(players::PLAYERS, players::ADDRESSES, players::NAMES, ratings::RATINGS, naming::SITE);
    read!(games::RULES, games::RUNNING, games::PLAYING, games::THINKING, games::STOPPED, games::PLAYED, games::PRIVATE);
    read!(challenges::CHALLENGES, challenges::OPEN, tournaments::TOURNAMENTS, tournaments::FIXTURES);
    read!(
        tournaments::SETUPS,
        tournaments::STARTING,
        ratings::RATED,
        moderator::LISTED,
        journal::JOURNAL,
        outbox::ANNOUNCEMENTS
    );
    read!(outbox::OUTBOX, outbox::SENT, outbox::ALERTS, tickets::TICKETS, mail::SEEN, mail::BOOKMARKS);
    verdict.records += store.count(games::HEADS)? + store.count(games::MOVES)? + store.count(games::HISTORY)?;

    let db = Draft::new(store);
    let mut ids = games::ids(store, games::HEADS)?;
    ids.extend(games::ids(store, games::RUNNING)?);
    ids.sort();
    ids.dedup();
    for id in ids {
        verdict.games += 1;
        match agrees_with_indexes(&db, &id) {
            Ok(true) => {}
            Ok(false) => verdict.faults.push(Fault::Index(id)),
            Err(error) if error.is_local() => verdict.faults.push(Fault::Game(id)),
            Err(error) => return Err(error),
        }
    }
    Ok(verdict)
}

fn agrees_with_indexes(db: &Draft, id: &GameId) -> Stored<bool> {
    // The moderator has dealt with it.
    if games::stopped(db, id)?.is_some_and(|stopped| stopped.ending.is_some()) {
        return Ok(true);
    }
    let head = games::get(db, id)?;
    games::sealed(db, &head)?;
    let is_running = head.ending().is_none();
    let mut agrees = games::history(db, &head)?.len() == head.happenings as usize;
    agrees &= games::is_running(db, id)? == is_running;
    for player in head.players.into_iter().filter(|&player| player != PlayerId::COMPUTER) {
        players::get(db, player)?;
        agrees &= db.has(games::PLAYING, format!("{player}/{id}"))? == is_running;
    }
    Ok(agrees)
}
