//! Making a tournament's fixtures, and starting and ending their games.

use std::collections::HashMap;

use lagmail_rules::Ending;

use super::{round_robin, swiss};
use crate::club::context::{Context, Stored};
use crate::club::play::NewGame;
use crate::club::{games, play, tournaments};
use crate::model::{Bye, Entrance, Fixture, GameId, PlayerId, SealedGame, Setup, Tournament, first_free_round};
use crate::store::Draft;

/// `ID-number`, or with a further number if a game or tournament has that already.
pub(super) fn free_id(db: &Draft, stem: &GameId, number: u32) -> Stored<GameId> {
    let (mut id, mut further) = (stem.numbered(number), 1);
    while games::exists(db, &id)? || db.has(tournaments::TOURNAMENTS, &id)? {
        further += 1;
        id = stem.numbered(number).numbered(further);
    }
    Ok(id)
}

fn add(db: &mut Draft, tournament: &mut Tournament, players: [PlayerId; 2], round: u32) -> Stored<Fixture> {
    let fixture = Fixture::new(tournament.id.numbered(tournament.fixtures + 1), players, round);
    tournaments::add_fixture(db, tournament, &fixture)?;
    Ok(fixture)
}

/// This and the next two leave it to the caller to save the tournament.
pub(super) fn add_round_robin(db: &mut Draft, tournament: &mut Tournament, setup: &Setup) -> Stored {
    for game in round_robin::schedule(tournament.players.len(), setup.double) {
        add(db, tournament, game.places.map(|place| tournament.players[place]), game.round)?;
    }
    Ok(())
}

/// Gives a round robin's late entrant a game against everyone, with alternating colours.
pub(super) fn add_late_games(db: &mut Draft, tournament: &mut Tournament, setup: &Setup, late: PlayerId) -> Stored {
    let mut fixtures = tournaments::fixtures(db, &tournament.id)?;
    let opponents = tournament.active_players().into_iter().filter(|&opponent| opponent != late);
    for (index, opponent) in opponents.enumerate() {
        let mut pairs = [[opponent, late], [late, opponent]];
        pairs.rotate_left(index % 2);
        for players in pairs.into_iter().take(if setup.double { 2 } else { 1 }) {
            fixtures.push(add(db, tournament, players, first_free_round(&fixtures, players))?);
        }
    }
    Ok(())
}

/// Returns `false` if the players cannot be paired again.
pub(super) fn add_swiss_round(db: &mut Draft, tournament: &mut Tournament, left_out: &[PlayerId]) -> Stored<bool> {
    let mut entrants = Vec::new();
    for row in tournaments::standings(db, tournament)?.rows.iter() {
        if row.has_withdrawn || left_out.contains(&row.player) {
            continue;
        }
        let seed = tournament.players.iter().position(|&player| player == row.player).unwrap_or_default();
        entrants.push(swiss::Entrant::new(row, seed));
    }
    let Some(round) = swiss::pair(entrants) else { return Ok(false) };
    tournament.rounds += 1;
    for players in round.games {
        add(db, tournament, players, tournament.rounds)?;
    }
    tournament.byes.extend(round.bye.map(|player| Bye { round: tournament.rounds, player }));
    Ok(true)
}

/// Starts the games that both players have room for, earlier rounds first.
pub(super) fn start_games(cx: &mut Context, id: &GameId, setup: &Setup) -> Stored {
    let mut fixtures: Vec<(u32, Fixture)> = (0..).zip(tournaments::fixtures(&cx.db, id)?).collect();
    if setup.games_at_once.is_some() {
        fixtures.sort_by_key(|(_, fixture)| fixture.round);
    }
    let mut running: HashMap<PlayerId, usize> = HashMap::new();
    for (_, fixture) in fixtures.iter().filter(|(_, fixture)| fixture.is_running()) {
        for player in fixture.players {
            *running.entry(player).or_default() += 1;
        }
    }
    let most = setup.games_at_once.unwrap_or(usize::MAX);
    let mut started = 0;
    for (number, fixture) in fixtures {
        let has_room = fixture.players.iter().all(|player| running.get(player).is_none_or(|&count| count < most));
        if fixture.is_unstarted && fixture.ending.is_none() && has_room {
            for player in fixture.players {
                *running.entry(player).or_default() += 1;
            }
            start_game(cx, id, setup, number, fixture)?;
            started += 1;
        }
    }
    tournaments::note_started(&mut cx.db, id, started)
}

fn start_game(cx: &mut Context, id: &GameId, setup: &Setup, number: u32, fixture: Fixture) -> Stored {
    let fixture = Fixture { game: free_id(&cx.db, id, number + 1)?, is_unstarted: false, ..fixture };
    tournaments::save_fixture(&mut cx.db, id, number, &fixture)?;
    let mut new = NewGame::new(fixture.game, fixture.players, setup.terms.clone());
    new.tournament = Some(Entrance { tournament: id.clone(), fixture: number, round: fixture.round });
    if let Some(fen) = &setup.fen {
        new.game = SealedGame::resume(setup.terms.rules.clone(), &fen.split_whitespace().collect::<Vec<_>>().join(" "))
            .map_err(|_| tournaments::SETUPS.unreadable())?;
    }
    play::start_game(cx, new)
}

/// Gives a result to a fixture that has none, whether or not its game has begun.
pub(in crate::club) fn end_fixture(
    cx: &mut Context,
    id: &GameId,
    number: u32,
    fixture: &Fixture,
    ending: Ending,
) -> Stored {
    cx.stirred.insert(id.clone());
    if fixture.is_unstarted {
        let entrance = Entrance { tournament: id.clone(), fixture: number, round: fixture.round };
        return tournaments::set_result(&mut cx.db, &entrance, Some(ending));
    }
    match games::unless_stopped(&cx.db, &fixture.game)? {
        Some(head) => games::change(cx, head, |cx, head| play::end_game(cx, head, ending)),
        None => play::end_stopped(cx, &fixture.game, ending).map(drop),
    }
}
