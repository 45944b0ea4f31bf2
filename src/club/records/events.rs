//! The records of tournaments and their fixtures.

use jiff::Timestamp;
use lagmail_rules::Ending;

use crate::club::context::{Context, Stored};
use crate::club::tables::{FIXTURES, SETUPS, STARTING, TOURNAMENTS};
use crate::model::{Absence, Fixture, GameId, PlayerId, Score, Setup, Stage, Tournament, natural_key};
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

/// By its id or else its title, in any letter case. Of several with one title, it is the one that has not ended.
pub fn named(db: &Draft, id: &str) -> Stored<Option<Tournament>> {
    if let Some(tournament) = db.get(TOURNAMENTS, id)? {
        return Ok(Some(tournament));
    }
    let all = all(db)?;
    if let Some(tournament) = all.iter().find(|tournament| tournament.id.as_str().eq_ignore_ascii_case(id)) {
        return Ok(Some(tournament.clone()));
    }
    let mut titled = Vec::new();
    for tournament in all.into_iter().filter(|tournament| tournament.parent.is_none()) {
        if setup(db, &tournament.id)?.title.is_some_and(|title| title.as_str().to_lowercase() == id.to_lowercase()) {
            titled.push(tournament);
        }
    }
    if titled.len() > 1 {
        titled.retain(|tournament| !tournament.has_ended());
    }
    Ok(titled.pop().filter(|_| titled.is_empty()))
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

pub fn fixture(db: &Draft, tournament: &GameId, number: u32) -> Stored<Fixture> {
    db.need(FIXTURES, fixture_key(tournament, number))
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
    if fixture.ending.is_none() {
        tournament.unstarted += 1;
        tournament.unfinished += 1;
    }
    Ok(())
}

pub fn note_started(db: &mut Draft, id: &GameId, games: u32) -> Stored {
    let mut tournament = get(db, id)?;
    tournament.unstarted = tournament.unstarted.saturating_sub(games);
    save(db, &tournament)
}

/// Gives a fixture a result, another result, or none again.
pub fn set_result(db: &mut Draft, id: &GameId, number: u32, ending: Option<Ending>) -> Stored {
    let (mut tournament, old) = (get(db, id)?, fixture(db, id, number)?);
    match (old.ending, ending) {
        (None, Some(_)) => {
            tournament.unfinished = tournament.unfinished.saturating_sub(1);
            tournament.unstarted = tournament.unstarted.saturating_sub(u32::from(old.is_unstarted));
        }
        (Some(_), None) => tournament.unfinished += 1,
        _ => {}
    }
    // Its final table no longer stands, and is announced again.
    if tournament.stage == Stage::Over {
        tournament.stage = Stage::Running;
        tournament.is_revised = true;
    }
    let new = Fixture { ending, ..old.clone() };
    for player in new.players {
        let has_forfeited = new.score_of(player) == Some(Score::Forfeited);
        if has_forfeited && old.ending.is_none() && tournament.absence_of(player).is_none() {
            tournament.present.retain(|&other| other != player);
            tournament.absent.push(Absence { player, asked: None });
        } else if !has_forfeited && old.score_of(player) == Some(Score::Forfeited) {
            tournament.absent.retain(|absence| absence.player != player);
        }
    }
    save_fixture(db, id, number, &new)?;
    save(db, &tournament)
}

/// A player's time has run out.
pub fn note_flag(db: &mut Draft, id: &GameId, late: PlayerId) -> Stored {
    let mut tournament = get(db, id)?;
    tournament.present.retain(|&player| player != late);
    save(db, &tournament)
}

/// A player has given a sign of life.
pub fn note_presence(cx: &mut Context, id: &GameId, player: PlayerId) -> Stored {
    let mut tournament = get(&cx.db, id)?;
    if !tournament.has(player) || tournament.has_ended() || tournament.present.contains(&player) {
        return Ok(());
    }
    tournament.present.push(player);
    if tournament.absence_of(player).is_some() {
        tournament.absent.retain(|absence| absence.player != player);
        // A round may be waiting for them.
        cx.tournaments_to_advance.insert(id.clone());
    }
    save(&mut cx.db, &tournament)
}

/// Puts one player in the place of another.
pub fn replace_player(db: &mut Draft, mut tournament: Tournament, from: PlayerId, to: PlayerId) -> Stored {
    let replace = |player: PlayerId| if player == from { to } else { player };
    let Tournament { players, withdrawn, present, annulled, eliminated, absent, byes, teams, .. } = &mut tournament;
    let mut mentions: Vec<&mut PlayerId> = Vec::new();
    mentions.extend([players, withdrawn, present, annulled, eliminated].into_iter().flatten());
    mentions.extend(absent.iter_mut().map(|absence| &mut absence.player));
    mentions.extend(byes.iter_mut().map(|bye| &mut bye.player));
    mentions.extend(teams.iter_mut().flat_map(|team| &mut team.players));
    for player in mentions {
        *player = replace(*player);
    }
    if let Some(rating) = tournament.ratings.remove(&from) {
        tournament.ratings.insert(to, rating);
    }
    for (number, fixture) in (0..).zip(fixtures(db, &tournament.id)?) {
        if fixture.players.contains(&from) {
            save_fixture(db, &tournament.id, number, &Fixture { players: fixture.players.map(replace), ..fixture })?;
        }
    }
    save(db, &tournament)
}
