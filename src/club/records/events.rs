//! The records of tournaments and their fixtures.

use jiff::Timestamp;
use lagmail_rules::{Ending, Reason};

use crate::club::context::Stored;
use crate::club::tables::{FIXTURES, SETUPS, STARTING, TOURNAMENTS};
use crate::model::{Entrance, Fixture, GameId, PlayerId, Setup, Stage, Tournament, natural_key};
use crate::store::Draft;

fn fixture_key(tournament: &GameId, number: u32) -> String {
    format!("{tournament}#{number:06}")
}

pub fn get(db: &Draft, id: &GameId) -> Stored<Tournament> {
    db.need(TOURNAMENTS, id)
}

pub fn all(db: &Draft) -> Stored<Vec<Tournament>> {
    let mut all = db.starting_with(TOURNAMENTS, "")?;
    all.sort_by_cached_key(|tournament| natural_key(tournament.id.as_str()));
    Ok(all)
}

/// By its id, in any letter case.
pub fn named(db: &Draft, id: &str) -> Stored<Option<Tournament>> {
    if let Some(tournament) = db.get(TOURNAMENTS, id)? {
        return Ok(Some(tournament));
    }
    Ok(all(db)?.into_iter().find(|tournament| tournament.id.as_str().eq_ignore_ascii_case(id)))
}

/// A tournament and, if it is a standing event, its sections after it.
pub fn family(db: &Draft, tournament: Tournament) -> Stored<Vec<Tournament>> {
    let mut family = db.starting_with(TOURNAMENTS, format!("{}-", tournament.id))?;
    family.retain(|section| section.parent.as_ref() == Some(&tournament.id));
    family.sort_by_cached_key(|section| natural_key(section.id.as_str()));
    family.insert(0, tournament);
    Ok(family)
}

pub fn exists(db: &Draft, id: &GameId) -> Stored<bool> {
    db.has(TOURNAMENTS, id)
}

pub fn find(db: &Draft, id: &GameId) -> Stored<Option<Tournament>> {
    db.get(TOURNAMENTS, id)
}

pub fn setup(db: &Draft, id: &GameId) -> Stored<Setup> {
    db.need(SETUPS, id)
}

pub fn fixtures(db: &Draft, tournament: &GameId) -> Stored<Vec<Fixture>> {
    db.starting_with(FIXTURES, format!("{tournament}#"))
}

pub fn save(db: &mut Draft, tournament: &Tournament) -> Stored {
    db.put(TOURNAMENTS, &tournament.id, tournament)
}

/// `now` tells whether its date is still ahead.
pub fn save_setup(db: &mut Draft, id: &GameId, setup: &Setup, now: Timestamp) -> Stored {
    match setup.starts.filter(|&starts| starts > now) {
        Some(starts) => db.put(STARTING, id, &starts)?,
        None => db.delete(STARTING, id),
    }
    db.put(SETUPS, id, setup)
}

pub fn save_fixture(db: &mut Draft, tournament: &GameId, number: u32, fixture: &Fixture) -> Stored {
    db.put(FIXTURES, fixture_key(tournament, number), fixture)
}

/// Whether a tournament takes entries until a date that the inbox has not yet been read up to.
pub fn awaits_date(db: &Draft, id: &GameId) -> Stored<bool> {
    db.has(STARTING, id)
}

/// The tournaments whose date has come, each only once.
pub fn take_starting(db: &mut Draft, read_to: Timestamp) -> Stored<Vec<GameId>> {
    let mut starting = Vec::new();
    for entry in db.committed.readable(STARTING) {
        let (key, starts) = entry?;
        if starts <= read_to {
            db.delete(STARTING, &key);
            starting.extend(key.parse::<GameId>().ok());
        }
    }
    Ok(starting)
}

/// The caller saves the tournament.
pub fn add_fixture(db: &mut Draft, tournament: &mut Tournament, fixture: &Fixture) -> Stored {
    save_fixture(db, &tournament.id, tournament.fixtures, fixture)?;
    tournament.fixtures += 1;
    tournament.unstarted += 1;
    tournament.unfinished += 1;
    Ok(())
}

pub fn note_started(db: &mut Draft, id: &GameId, games: u32) -> Stored {
    let mut tournament = get(db, id)?;
    tournament.unstarted = tournament.unstarted.saturating_sub(games);
    save(db, &tournament)
}

/// Gives a fixture a result, another result, or none again.
pub fn set_result(db: &mut Draft, entrance: &Entrance, ending: Option<Ending>) -> Stored {
    let key = fixture_key(&entrance.tournament, entrance.fixture);
    let (mut tournament, mut fixture) = (get(db, &entrance.tournament)?, db.need(FIXTURES, &key)?);
    match (fixture.ending, ending) {
        (None, Some(_)) => {
            tournament.unfinished = tournament.unfinished.saturating_sub(1);
            tournament.unstarted = tournament.unstarted.saturating_sub(u32::from(fixture.is_unstarted));
        }
        (Some(_), None) => {
            tournament.unfinished += 1;
            tournament.stage = Stage::Running;
        }
        _ => {}
    }
    (fixture.ending, fixture.is_unclaimed) = (ending, false);
    db.put(FIXTURES, key, &fixture)?;
    save(db, &tournament)
}

/// A player's time has run out. If that was before their first move, an opponent who is absent too scores nothing.
pub fn note_flag(db: &mut Draft, entrance: &Entrance, late: PlayerId) -> Stored {
    let key = fixture_key(&entrance.tournament, entrance.fixture);
    let (mut tournament, mut fixture) = (get(db, &entrance.tournament)?, db.need(FIXTURES, &key)?);
    tournament.present.retain(|&player| player != late);
    fixture.is_unclaimed = forfeit_winner(&fixture).is_some_and(|winner| !tournament.present.contains(&winner));
    db.put(FIXTURES, key, &fixture)?;
    save(db, &tournament)
}

fn forfeit_winner(fixture: &Fixture) -> Option<PlayerId> {
    let ending = fixture.ending.filter(|ending| ending.reason == Reason::Forfeit)?;
    Some(fixture.players[ending.winner?])
}

/// A player has given a sign of life, and so gets the points of the opponents who gave none.
pub fn note_presence(db: &mut Draft, id: &GameId, player: PlayerId) -> Stored {
    let mut tournament = get(db, id)?;
    if !tournament.has(player) || tournament.present.contains(&player) {
        return Ok(());
    }
    tournament.present.push(player);
    set_unclaimed(db, id, player, false)?;
    save(db, &tournament)
}

/// Marks all of a player's wins by forfeit.
pub fn set_unclaimed(db: &mut Draft, id: &GameId, player: PlayerId, is_unclaimed: bool) -> Stored {
    for (number, fixture) in (0..).zip(fixtures(db, id)?) {
        if forfeit_winner(&fixture) == Some(player) {
            save_fixture(db, id, number, &Fixture { is_unclaimed, ..fixture })?;
        }
    }
    Ok(())
}

/// Puts one player in the place of another.
pub fn replace_player(db: &mut Draft, mut tournament: Tournament, from: PlayerId, to: PlayerId) -> Stored {
    let replace = |player: PlayerId| if player == from { to } else { player };
    for player in tournament.players.iter_mut().chain(&mut tournament.withdrawn).chain(&mut tournament.present) {
        *player = replace(*player);
    }
    for bye in &mut tournament.byes {
        bye.player = replace(bye.player);
    }
    for (number, fixture) in (0..).zip(fixtures(db, &tournament.id)?) {
        if fixture.players.contains(&from) {
            save_fixture(db, &tournament.id, number, &Fixture { players: fixture.players.map(replace), ..fixture })?;
        }
    }
    save(db, &tournament)
}
