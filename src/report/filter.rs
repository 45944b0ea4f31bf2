//! Choosing games and players by their tournament, player and state.

use lagmail_rules::Reason;

use crate::club::moderator::Refusal;
use crate::club::{Stored, games, players, tournaments};
use crate::model::{GameFilter, GameHead, GameId, GameState, PlayerId, Tournament, natural_key};
use crate::store::Draft;

/// What a moderator named, or why it was not found.
pub(super) type Found<T> = Stored<Result<T, Refusal>>;

/// A tournament with its sections.
pub(super) fn family(db: &Draft, id: &GameId) -> Found<Vec<Tournament>> {
    match tournaments::named(db, id.as_str())? {
        Some(tournament) => Ok(Ok(tournaments::family(db, tournament)?)),
        None => Ok(Err(Refusal::NoTournament(id.clone()))),
    }
}

pub(super) fn player(db: &Draft, who: &str) -> Found<PlayerId> {
    Ok(players::called(db, who)?.map(|player| player.id).ok_or_else(|| Refusal::NoPlayer(who.to_owned())))
}

fn is_in(state: GameState, head: &GameHead) -> bool {
    match (state, head.ending()) {
        (GameState::Running, None) | (GameState::Finished, Some(_)) => true,
        (GameState::Paused, None) => head.clock.paused,
        (GameState::Aborted, Some(ending)) => ending.reason == Reason::Aborted,
        _ => false,
    }
}

/// In order, with numbers as numbers. A game that cannot be read is kept, so that it is not overlooked.
pub(super) fn games(db: &Draft, filter: &GameFilter, finished_too: bool) -> Found<Vec<GameId>> {
    let mut ids = Vec::new();
    match filter.tournament.as_ref().map(|id| family(db, id)).transpose()? {
        Some(Err(refusal)) => return Ok(Err(refusal)),
        Some(Ok(family)) => {
            for tournament in family {
                let fixtures = tournaments::fixtures(db, &tournament.id)?.into_iter();
                let wanted =
                    fixtures.filter(|fixture| if finished_too { !fixture.is_unstarted } else { fixture.is_running() });
                ids.extend(wanted.map(|fixture| fixture.game));
            }
        }
        None if finished_too => ids = games::ids(&db.committed, games::HEADS)?,
        None => ids = games::ids(&db.committed, games::RUNNING)?,
    }
    let player = match filter.player.as_ref().map(|who| player(db, who)).transpose()?.transpose() {
        Ok(player) => player,
        Err(refusal) => return Ok(Err(refusal)),
    };
    if player.is_some() || filter.state.is_some() {
        let fits = |head: GameHead| {
            player.is_none_or(|player| head.players.contains(&player))
                && filter.state.is_none_or(|state| is_in(state, &head))
        };
        ids.retain(|id| games::get(db, id).map_or(true, fits));
    }
    ids.sort_by_cached_key(|id| natural_key(id.as_str()));
    Ok(Ok(ids))
}
