//! Choosing games by their tournament, player and state.

use lagmail_rules::Reason;

use super::{GameFilter, GameState};
use crate::club::{Lookup, Refusable};
use crate::model::{GameHead, GameId, natural_key};

fn is_in(state: GameState, head: &GameHead) -> bool {
    match (state, head.ending()) {
        (GameState::Running, None) | (GameState::Finished, Some(_)) => true,
        (GameState::Paused, None) => head.clock.is_stopped(),
        (GameState::Aborted, Some(ending)) => ending.reason == Reason::Aborted,
        _ => false,
    }
}

/// In order, with numbers as numbers. A game that cannot be read is kept, so that it is not overlooked.
pub(super) fn games(club: &Lookup, filter: &GameFilter, finished_too: bool) -> Refusable<Vec<GameId>> {
    let mut ids = match &filter.tournament {
        Some(id) => games_of_tournament(club, id, finished_too)?,
        None if finished_too => club.all_games()?,
        None => club.running_games()?,
    };
    if let Some(who) = &filter.player {
        let player = club.player(who)?.id;
        ids.retain(|id| club.head(id).map_or(true, |head| head.players.contains(&player)));
    }
    if let Some(state) = filter.state {
        ids.retain(|id| club.head(id).map_or(true, |head| is_in(state, &head)));
    }
    ids.sort_by_cached_key(|id| natural_key(id.as_str()));
    Ok(ids)
}

fn games_of_tournament(club: &Lookup, id: &GameId, finished_too: bool) -> Refusable<Vec<GameId>> {
    let mut ids = Vec::new();
    for tournament in club.family(id)? {
        for fixture in club.fixtures(&tournament)? {
            if fixture.is_running() || finished_too && !fixture.is_unstarted {
                ids.push(fixture.game);
            }
        }
    }
    Ok(ids)
}
