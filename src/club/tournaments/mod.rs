//! The records of tournaments and their fixtures.

mod standings;

use jiff::Timestamp;
use lagmail_rules::{Ending, Reason};

use crate::club::context::Stored;
use crate::club::games;
use crate::model::{Entrance, Fixture, GameId, PlayerId, Setup, Stage, System, Tournament, TournamentRow, natural_key};
use crate::store::{Draft, Table};

pub use standings::standings;

pub const TOURNAMENTS: Table<Tournament> = Table::new("tournament");
pub(super) const SETUPS: Table<Setup> = Table::new("setup");
/// By `tournament#number`, so that a result rewrites one small record.
pub(super) const FIXTURES: Table<Fixture> = Table::new("fixture");
/// The tournaments that wait for their date.
pub(super) const STARTING: Table<Timestamp> = Table::new("starting");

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

/// A tournament of format 1 has no such record, and is known by its first game.
pub fn setup(db: &Draft, tournament: &Tournament) -> Stored<Setup> {
    if let Some(setup) = db.get(SETUPS, &tournament.id)? {
        return Ok(setup);
    }
    let first = games::get(db, &db.need(FIXTURES, fixture_key(&tournament.id, 0))?.game)?;
    let players = tournament.players.len();
    let double = tournament.fixtures as usize > players * players.saturating_sub(1) / 2;
    let terms = games::terms(db, &first)?;
    Ok(Setup { system: System::RoundRobin, terms, fen: None, double, games_at_once: None, starts: None })
}

/// Unlike [`setup`], this never needs to read a game.
pub fn system(db: &Draft, id: &GameId) -> Stored<System> {
    Ok(db.get(SETUPS, id)?.map_or(System::RoundRobin, |setup| setup.system))
}

pub fn row(db: &Draft, tournament: &Tournament) -> Stored<TournamentRow> {
    let Setup { system, terms, starts, .. } = setup(db, tournament)?;
    let (id, stage, players) = (tournament.id.clone(), tournament.stage, tournament.active_players());
    Ok(TournamentRow { id, system, terms: terms.summary(), stage, starts, players })
}

pub fn fixtures(db: &Draft, tournament: &GameId) -> Stored<Vec<Fixture>> {
    db.starting_with(FIXTURES, format!("{tournament}#"))
}

pub(super) fn save(db: &mut Draft, tournament: &Tournament) -> Stored {
    db.put(TOURNAMENTS, &tournament.id, tournament)
}

/// `now` tells whether its date is still ahead.
pub(super) fn save_setup(db: &mut Draft, id: &GameId, setup: &Setup, now: Timestamp) -> Stored {
    match setup.starts.filter(|&starts| starts > now) {
        Some(starts) => db.put(STARTING, id, &starts)?,
        None => db.delete(STARTING, id),
    }
    db.put(SETUPS, id, setup)
}

pub(super) fn save_fixture(db: &mut Draft, tournament: &GameId, number: u32, fixture: &Fixture) -> Stored {
    db.put(FIXTURES, fixture_key(tournament, number), fixture)
}

/// Whether a tournament takes entries until a date that the inbox has not yet been read up to.
pub(super) fn awaits_date(db: &Draft, id: &GameId) -> Stored<bool> {
    db.has(STARTING, id)
}

/// The tournaments whose date has come, each only once.
pub(super) fn take_starting(db: &mut Draft, read_to: Timestamp) -> Stored<Vec<GameId>> {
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
pub(super) fn add_fixture(db: &mut Draft, tournament: &mut Tournament, fixture: &Fixture) -> Stored {
    save_fixture(db, &tournament.id, tournament.fixtures, fixture)?;
    tournament.fixtures += 1;
    tournament.unstarted += 1;
    tournament.unfinished += 1;
    Ok(())
}

pub(super) fn note_started(db: &mut Draft, id: &GameId, games: u32) -> Stored {
    let mut tournament = get(db, id)?;
    tournament.unstarted = tournament.unstarted.saturating_sub(games);
    save(db, &tournament)
}

/// Gives a fixture a result, another result, or none again.
pub(super) fn set_result(db: &mut Draft, entrance: &Entrance, ending: Option<Ending>) -> Stored {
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
pub(super) fn note_flag(db: &mut Draft, entrance: &Entrance, late: PlayerId) -> Stored {
    let key = fixture_key(&entrance.tournament, entrance.fixture);
    let (mut tournament, mut fixture) = (get(db, &entrance.tournament)?, db.need(FIXTURES, &key)?);
    tournament.present.retain(|&player| player != late);
    fixture.is_unclaimed = forfeit_winner(&fixture).is_some_and(|winner| !tournament.present.contains(&winner));
    db.put(FIXTURES, key, &fixture)?;
    save(db, &tournament)
}

pub(super) fn forfeit_winner(fixture: &Fixture) -> Option<PlayerId> {
    let ending = fixture.ending.filter(|ending| ending.reason == Reason::Forfeit)?;
    Some(fixture.players[ending.winner?])
}

/// A player has given a sign of life, and so gets the points of the opponents who gave none.
pub(super) fn note_presence(db: &mut Draft, id: &GameId, player: PlayerId) -> Stored {
    let mut tournament = get(db, id)?;
    if !tournament.has(player) || tournament.present.contains(&player) {
        return Ok(());
    }
    tournament.present.push(player);
    set_unclaimed(db, id, player, false)?;
    save(db, &tournament)
}

/// Marks all of a player's wins by forfeit.
pub(super) fn set_unclaimed(db: &mut Draft, id: &GameId, player: PlayerId, is_unclaimed: bool) -> Stored {
    for (number, fixture) in (0..).zip(fixtures(db, id)?) {
        if forfeit_winner(&fixture) == Some(player) {
            save_fixture(db, id, number, &Fixture { is_unclaimed, ..fixture })?;
        }
    }
    Ok(())
}

/// Puts one player in the place of another.
pub(super) fn replace_player(db: &mut Draft, mut tournament: Tournament, from: PlayerId, to: PlayerId) -> Stored {
    let replace = |player: &mut PlayerId| {
        if *player == from {
            *player = to
        }
    };
    for list in [&mut tournament.players, &mut tournament.withdrawn, &mut tournament.present] {
        list.iter_mut().for_each(replace);
    }
    tournament.byes.iter_mut().for_each(|bye| replace(&mut bye.player));
    for (number, mut fixture) in (0..).zip(fixtures(db, &tournament.id)?) {
        if fixture.players.contains(&from) {
            fixture.players.iter_mut().for_each(replace);
            save_fixture(db, &tournament.id, number, &fixture)?;
        }
    }
    save(db, &tournament)
}
