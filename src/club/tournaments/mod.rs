//! Tournaments and their fixtures.

mod standings;

use lagmail_rules::Ending;

use crate::club::context::Stored;
use crate::model::{Entrance, Fixture, GameId, PlayerId, Tournament};
use crate::store::{Draft, Table};
pub use standings::standings;

pub const TOURNAMENTS: Table<Tournament> = Table::new("tournament");
/// By `tournament#number`, so that a result rewrites one small record.
pub(super) const FIXTURES: Table<Fixture> = Table::new("fixture");

fn fixture_key(tournament: &GameId, number: u32) -> String {
    format!("{tournament}#{number:06}")
}

pub fn get(db: &Draft, id: &GameId) -> Stored<Tournament> {
    db.need(TOURNAMENTS, id)
}

pub fn all(db: &Draft) -> Stored<Vec<Tournament>> {
    db.starting_with(TOURNAMENTS, "")
}

/// By its id, in any letter case.
pub fn named(db: &Draft, id: &str) -> Stored<Option<Tournament>> {
    Ok(all(db)?.into_iter().find(|tournament| tournament.id.as_str().eq_ignore_ascii_case(id)))
}

pub fn fixtures(db: &Draft, tournament: &GameId) -> Stored<Vec<Fixture>> {
    db.starting_with(FIXTURES, format!("{tournament}#"))
}

pub(super) fn save(db: &mut Draft, tournament: &Tournament) -> Stored {
    db.put(TOURNAMENTS, &tournament.id, tournament)
}

/// The caller saves the tournament.
pub(super) fn add_fixture(
    db: &mut Draft,
    tournament: &mut Tournament,
    game: GameId,
    players: [PlayerId; 2],
) -> Stored<Entrance> {
    let fixture = tournament.fixtures;
    db.put(FIXTURES, fixture_key(&tournament.id, fixture), &Fixture { game, players, ending: None })?;
    tournament.fixtures += 1;
    tournament.unfinished += 1;
    Ok(Entrance { tournament: tournament.id.clone(), fixture })
}

pub(super) fn score(db: &mut Draft, entrance: &Entrance, ending: Ending) -> Stored<Tournament> {
    let key = fixture_key(&entrance.tournament, entrance.fixture);
    let (mut tournament, mut fixture) = (get(db, &entrance.tournament)?, db.need(FIXTURES, &key)?);
    if fixture.ending.replace(ending).is_none() {
        tournament.unfinished = tournament.unfinished.saturating_sub(1);
    }
    db.put(FIXTURES, key, &fixture)?;
    save(db, &tournament)?;
    Ok(tournament)
}
