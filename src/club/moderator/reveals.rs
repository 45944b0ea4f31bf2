//! Looking at what only one side of a running game knows. It is logged, and told to both players.

use std::collections::BTreeSet;

use jiff::Timestamp;

use super::named::{self, Refusable, Refusal};
use crate::club::context::{Context, Stored};
use crate::club::records::{games, players};
use crate::club::tables::TRACE;
use crate::club::{outbox, play};
use crate::model::{Address, Deed, GameHead, GameId, PlayerId, TraceEntry, Truth};
use crate::store::Draft;

#[derive(Clone)]
pub enum Reveal {
    Game(GameId),
    Outbox,
    Trace { game: Option<GameId>, player: Option<String> },
}

/// Which entries of the trace are asked for.
#[derive(Default)]
pub struct TraceFilter {
    game: Option<GameHead>,
    player: Option<PlayerId>,
    address: Option<Address>,
}

impl TraceFilter {
    /// `who` may be an address that no player has.
    pub fn new(db: &Draft, game: Option<&GameId>, who: Option<&str>) -> Refusable<TraceFilter> {
        let mut filter = TraceFilter::default();
        if let Some(id) = game {
            if !games::exists(db, id)? {
                return Err(Refusal::NoGame(id.clone()).into());
            }
            filter.game = Some(games::get(db, id)?);
        }
        if let Some(who) = who {
            filter.player = players::called(db, who)?.map(|player| player.id);
            filter.address = who.parse().ok();
            if filter.player.is_none() && filter.address.is_none() {
                return Err(Refusal::NoPlayer(who.to_owned()).into());
            }
        }
        Ok(filter)
    }

    /// A mail without a token that did nothing may have been meant for any game of its sender's.
    pub fn admits(&self, entry: &TraceEntry) -> bool {
        let fits_game = self.game.as_ref().is_none_or(|head| match (&entry.game, entry.player) {
            (Some(game), _) => *game == head.id,
            (None, Some(player)) => entry.secret && head.players.contains(&player) && has_begun(head, entry.at),
            (None, None) => false,
        });
        let asks_for_anyone = self.player.is_none() && self.address.is_none();
        let is_player = self.player.is_some() && entry.player == self.player;
        let is_address = self.address.is_some() && entry.address == self.address;
        fits_game && (asks_for_anyone || is_player || is_address)
    }
}

/// The trace counts in whole seconds.
fn has_begun(head: &GameHead, at: Timestamp) -> bool {
    head.started.as_second() <= at.as_second()
}

/// The running games in which a secret mail would tell the opponent something.
pub fn secret_games(db: &Draft, game: Option<&GameId>, player: Option<PlayerId>, at: Timestamp) -> Stored<Vec<GameId>> {
    match (game, player) {
        (Some(game), _) if games::is_running(db, game)? => Ok(vec![game.clone()]),
        (None, Some(player)) => {
            let mut ids = games::ids_of_player(db, player)?;
            ids.retain(|id| games::get(db, id).is_ok_and(|head| has_begun(&head, at)));
            Ok(ids)
        }
        _ => Ok(Vec::new()),
    }
}

pub(in crate::club) fn reveal(cx: &mut Context, reveal: Reveal) -> Stored<Result<Option<Box<Truth>>, Refusal>> {
    cx.attempt(|cx| match reveal {
        Reveal::Game(id) => reveal_game(cx, &id),
        Reveal::Outbox => Ok(reveal_outbox(cx).map(|()| None)?),
        Reveal::Trace { game, player } => {
            let filter = TraceFilter::new(&cx.db, game.as_ref(), player.as_deref())?;
            Ok(reveal_trace(cx, &filter).map(|()| None)?)
        }
    })
}

#[allow(clippy::disallowed_methods, reason = "this is the one audited reveal")]
fn reveal_game(cx: &mut Context, id: &GameId) -> Refusable<Option<Box<Truth>>> {
    let head = named::game(&cx.db, id)?;
    if head.ending().is_some() {
        return Ok(None);
    }
    let game = games::sealed(&cx.db, &head)?;
    let truth = game.reveal(|deed| games::change(cx, head.clone(), |cx, head| play::announce(cx, head, deed)))?;
    // The players' mail without a token is shown too, and may concern their other games.
    let filter = TraceFilter { game: Some(head), ..TraceFilter::default() };
    let mut others = traced_games(&cx.db, &filter)?;
    others.remove(id);
    announce_in(cx, others, Deed::RevealedTrace)?;
    Ok(Some(Box::new(truth)))
}

fn reveal_outbox(cx: &mut Context) -> Stored {
    let mut concerned = BTreeSet::new();
    for (_, outgoing) in outbox::waiting(&cx.db)? {
        if outgoing.is_secret() {
            concerned.extend(secret_games(&cx.db, outgoing.notice.game(), outgoing.player, outgoing.queued)?);
        }
    }
    announce_in(cx, concerned, Deed::RevealedOutbox)
}

fn reveal_trace(cx: &mut Context, filter: &TraceFilter) -> Stored {
    let mut concerned = traced_games(&cx.db, filter)?;
    // That a player has not written is a secret too.
    concerned.extend(filter.game.as_ref().filter(|head| head.ending().is_none()).map(|head| head.id.clone()));
    announce_in(cx, concerned, Deed::RevealedTrace)
}

/// The running games whose secrets lie in that part of the trace.
fn traced_games(db: &Draft, filter: &TraceFilter) -> Stored<BTreeSet<GameId>> {
    let mut concerned = BTreeSet::new();
    for entry in db.committed.readable(TRACE) {
        let (_, entry) = entry?;
        if entry.secret && filter.admits(&entry) {
            concerned.extend(secret_games(db, entry.game.as_ref(), entry.player, entry.at)?);
        }
    }
    Ok(concerned)
}

fn announce_in(cx: &mut Context, concerned: BTreeSet<GameId>, deed: Deed) -> Stored {
    for id in concerned {
        if let Some(head) = games::unless_stopped(&cx.db, &id)? {
            games::change(cx, head, |cx, head| play::announce(cx, head, deed.clone()))?;
        }
    }
    Ok(())
}
