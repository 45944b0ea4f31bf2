//! Making a tournament's fixtures, and starting and ending their games.

use std::collections::HashMap;

use lagmail_rules::{Ending, Reason, Side};

use crate::club::context::{Context, Stored};
use crate::club::play;
use crate::club::play::NewGame;
use crate::club::records::{events, games};
use crate::club::tables::SETUPS;
use crate::model::{Entrance, Fixture, GameId, PlayerId, SealedGame, Setup, Tournament};
use crate::store::Draft;

/// `ID-number`, or with a further number if a game or tournament has that already.
pub(super) fn free_id(db: &Draft, stem: &GameId, number: u32) -> Stored<GameId> {
    let (mut id, mut further) = (stem.numbered(number), 1);
    while games::exists(db, &id)? || events::exists(db, &id)? {
        further += 1;
        id = stem.numbered(number).numbered(further);
    }
    Ok(id)
}

/// One who has withdrawn forfeits it at once. The caller saves the tournament.
pub(super) fn add(db: &mut Draft, tournament: &mut Tournament, players: [PlayerId; 2], round: u32) -> Stored<Fixture> {
    let mut fixture = Fixture::new(tournament.id.numbered(tournament.fixtures + 1), players, round);
    fixture.ending = match players.map(|player| tournament.withdrawn.contains(&player)) {
        [false, false] => None,
        [false, true] => Some(Ending::win(Side::White, Reason::Forfeit)),
        [true, false] => Some(Ending::win(Side::Black, Reason::Forfeit)),
        [true, true] => Some(Ending::without_winner(Reason::DoubleForfeit)),
    };
    events::add_fixture(db, tournament, &fixture)?;
    Ok(fixture)
}

/// So many games between two players, with colours that alternate. The first player has White in the first.
pub(super) fn add_series(
    db: &mut Draft,
    tournament: &mut Tournament,
    mut players: [PlayerId; 2],
    games: usize,
    round: u32,
) -> Stored {
    for _ in 0..games {
        add(db, tournament, players, round)?;
        players.reverse();
    }
    Ok(())
}

/// Starts the games that both players have room for, earlier rounds first.
pub(super) fn start_games(cx: &mut Context, id: &GameId, setup: &Setup) -> Stored {
    let mut fixtures: Vec<(u32, Fixture)> = (0..).zip(events::fixtures(&cx.db, id)?).collect();
    let twins = if setup.terms.rules.variant.is_shuffled() { twins(&fixtures) } else { HashMap::new() };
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
            let fen = match (&setup.fen, twins.get(&number)) {
                (None, Some(&twin)) => start_of(&cx.db, &events::fixture(&cx.db, id, twin)?)?,
                _ => setup.fen.clone(),
            };
            start_game(cx, id, setup, number, fixture, fen)?;
            started += 1;
        }
    }
    events::note_started(&mut cx.db, id, started)
}

/// For each fixture's number, that of the return game of the same two players. The two share a shuffled start.
fn twins(fixtures: &[(u32, Fixture)]) -> HashMap<u32, u32> {
    let (mut twins, mut single) = (HashMap::new(), HashMap::new());
    for &(number, Fixture { players: [white, black], .. }) in fixtures {
        match single.remove(&[black, white]) {
            Some(first) => twins.extend([(first, number), (number, first)]),
            None => drop(single.insert([white, black], number)),
        }
    }
    twins
}

/// `None` if its game has not begun.
fn start_of(db: &Draft, fixture: &Fixture) -> Stored<Option<String>> {
    let head = if fixture.is_unstarted { None } else { games::unless_stopped(db, &fixture.game)? };
    Ok(head.map(|head| head.start))
}

fn start_game(
    cx: &mut Context,
    id: &GameId,
    setup: &Setup,
    number: u32,
    fixture: Fixture,
    fen: Option<String>,
) -> Stored {
    let fixture = Fixture { game: free_id(&cx.db, id, number + 1)?, is_unstarted: false, ..fixture };
    events::save_fixture(&mut cx.db, id, number, &fixture)?;
    let mut new = NewGame::new(cx, fixture.game, fixture.players, setup.terms.clone());
    let title = setup.title.clone();
    new.tournament = Some(Entrance { tournament: id.clone(), fixture: number, round: fixture.round, title });
    if let Some(fen) = fen {
        new.game = SealedGame::resume(setup.terms.rules.clone(), &fen.split_whitespace().collect::<Vec<_>>().join(" "))
            .map_err(|_| SETUPS.unreadable())?;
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
    cx.tournaments_to_advance.insert(id.clone());
    if fixture.is_unstarted {
        return events::set_result(&mut cx.db, id, number, Some(ending));
    }
    match games::unless_stopped(&cx.db, &fixture.game)? {
        Some(head) => games::change(cx, head, |cx, head| play::end_game(cx, head, ending)),
        None => play::end_stopped(cx, &fixture.game, ending).map(drop),
    }
}
