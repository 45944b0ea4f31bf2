//! Finding what an order names, and why an order is refused.

use crate::club::context::{Context, Failure};
use crate::club::{games, players};
use crate::config::EntryError;
use crate::model::{Address, GameHead, GameId, Name, Player};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("there is no game {0}; `lagmail games --all` lists them")]
    NoGame(GameId),
    #[error("game {0} is over")]
    GameOver(GameId),
    #[error("game {0} is stopped, since its records cannot be read; `abort` or `adjudicate` it, or restore a backup")]
    GameStopped(GameId),
    #[error("there is no player {0:?}; `lagmail players` lists them")]
    NoPlayer(String),
    #[error("{0} does not play in game {1}")]
    NotPlaying(Name, GameId),
    #[error("game {0} is already paused")]
    AlreadyPaused(GameId),
    #[error("game {0} is not paused")]
    NotPaused(GameId),
    #[error("game {0} has no clock")]
    NoClock(GameId),
    #[error("the id {0} is taken; use a new one")]
    IdTaken(GameId),
    #[error("{0} is a second address of a player who is already named")]
    NamedTwice(Address),
    #[error("no mail {0:?} is waiting; `lagmail outbox list` shows the ids")]
    NoMail(String),
    #[error(transparent)]
    Entry(#[from] EntryError),
}

pub(super) type Obeyed<T = String> = Result<T, Failure<Refusal>>;

impl From<Refusal> for Failure<Refusal> {
    fn from(refusal: Refusal) -> Failure<Refusal> {
        Failure::Refused(refusal)
    }
}

impl From<EntryError> for Failure<Refusal> {
    fn from(error: EntryError) -> Failure<Refusal> {
        Failure::Refused(error.into())
    }
}

pub(super) fn game(cx: &Context, id: &GameId) -> Obeyed<GameHead> {
    if !games::exists(&cx.db, id)? {
        return Err(Refusal::NoGame(id.clone()).into());
    }
    Ok(games::unless_stopped(&cx.db, id)?.ok_or_else(|| Refusal::GameStopped(id.clone()))?)
}

pub(super) fn running_game(cx: &Context, id: &GameId) -> Obeyed<GameHead> {
    let head = game(cx, id)?;
    if head.ending().is_some() { Err(Refusal::GameOver(id.clone()).into()) } else { Ok(head) }
}

pub(super) fn player(cx: &Context, who: &str) -> Obeyed<Player> {
    Ok(players::called(&cx.db, who)?.ok_or_else(|| Refusal::NoPlayer(who.to_owned()))?)
}
