//! The one way to change a game. It always saves.

use std::ops::{Deref, DerefMut};

use super::{close, keep_private};
use crate::club::context::{Context, Stored};
use crate::club::records::wakes;
use crate::club::tables::{HEADS, PLAYED, PLAYING, RUNNING, THINKING};
use crate::model::{GameHead, PlayerId, Private, Running, Wake};
use crate::store::{Draft, StoreError};

/// A game's head inside [`change`]. Whatever alters a game asks for one, and nothing else can make one.
pub struct OpenGame(GameHead);

impl Deref for OpenGame {
    type Target = GameHead;

    fn deref(&self) -> &GameHead {
        &self.0
    }
}

impl DerefMut for OpenGame {
    fn deref_mut(&mut self) -> &mut GameHead {
        &mut self.0
    }
}

/// Lets `act` change a game, and saves it unless that fails.
pub fn change<T, E: From<StoreError>>(
    cx: &mut Context,
    head: GameHead,
    act: impl FnOnce(&mut Context, &mut OpenGame) -> Result<T, E>,
) -> Result<T, E> {
    let mut game = OpenGame(head);
    let outcome = act(cx, &mut game)?;
    save(&mut cx.db, game.0)?;
    Ok(outcome)
}

pub fn change_each(
    cx: &mut Context,
    heads: Vec<GameHead>,
    mut act: impl FnMut(&mut Context, &mut OpenGame) -> Stored,
) -> Stored {
    for head in heads {
        change(cx, head, &mut act)?;
    }
    Ok(())
}

fn save(db: &mut Draft, mut head: GameHead) -> Stored {
    let is_computers_turn = head.seat_on_turn().is_some_and(|seat| seat.player() == PlayerId::COMPUTER);
    let is_offered_a_draw = head.offer.is_some_and(|offer| head.players[!offer.by] == PlayerId::COMPUTER);
    if is_computers_turn || is_offered_a_draw {
        db.put(THINKING, &head.id, &head.id)?;
    } else if head.level.is_some() {
        db.delete(THINKING, &head.id);
    }
    let wake = Wake::Game(head.id.clone());
    if let Some(old) = head.wake.take() {
        wakes::clear(db, &wake, old);
    }
    match head.mover() {
        Some(mover) if !is_computers_turn => head.wake = head.clock.wake(mover),
        Some(_) => {}
        None => file_as_finished(db, &head)?,
    }
    if let Some(new) = head.wake {
        wakes::set(db, &wake, new)?;
    }
    db.put(HEADS, &head.id, &head)
}

/// Enters a game in the indexes of running games. It is taken out again when it is saved with an ending.
pub fn list_as_running(db: &mut Draft, head: &OpenGame) -> Stored {
    db.put(RUNNING, &head.id, &Running { players: head.players, tournament: head.tournament.clone() })?;
    for player in head.players.into_iter().filter(|&player| player != PlayerId::COMPUTER) {
        db.put(PLAYING, format!("{player}/{}", head.id), &head.id)?;
        if head.ended.is_some() {
            db.delete(PLAYED, format!("{player}/{}", head.id));
        }
    }
    Ok(())
}

fn file_as_finished(db: &mut Draft, head: &GameHead) -> Stored {
    close(db, &head.id, head.players);
    for seat in head.seats() {
        keep_private(db, seat, &Private::default())?;
        if seat.player() != PlayerId::COMPUTER {
            db.put(PLAYED, format!("{}/{}", seat.player(), head.id), &head.id)?;
        }
    }
    Ok(())
}

/// Gives a player's seat to another, who has none in that game.
pub fn reseat(db: &mut Draft, head: &mut OpenGame, from: PlayerId, to: PlayerId) -> Stored {
    close(db, &head.id, head.players);
    db.delete(PLAYED, format!("{from}/{}", head.id));
    head.players = head.players.map(|player| if player == from { to } else { player });
    if head.ending().is_none() { list_as_running(db, head) } else { Ok(()) }
}
