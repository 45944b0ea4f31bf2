//! Telling a tournament's entrants, and the moderator.

use crate::club::context::{Context, Stored};
use crate::club::outbox::{self, TokenScope};
use crate::club::records::{events, players};
use crate::model::{ClubNotice, GameId, List, Notice, PlayerId, Request, Tournament, TournamentNews};

pub(super) fn notice(cx: &Context, id: &GameId, news: TournamentNews) -> Stored<ClubNotice> {
    Ok(ClubNotice::Tournament { id: id.clone(), title: events::setup(&cx.db, id)?.title, news })
}

pub(in crate::club) fn send_news(cx: &mut Context, player: PlayerId, id: &GameId, news: TournamentNews) -> Stored {
    outbox::send(cx, &players::get(&cx.db, player)?, notice(cx, id, news)?)
}

/// Asks a player who has forfeited whether they play on.
pub(super) fn call_the_roll(cx: &mut Context, player: PlayerId, id: &GameId) -> Stored {
    let scope = TokenScope { pending: vec![Request::PlayOn(id.clone())], ..TokenScope::default() };
    outbox::send_with(cx, &players::get(&cx.db, player)?, notice(cx, id, TournamentNews::RollCall)?, scope)
}

/// A moderator who takes part gets one mail.
pub(super) fn send_list_to_all(cx: &mut Context, tournament: &Tournament, list: List) -> Stored {
    let mut officials = outbox::officials_of(cx, Some(&tournament.id))?;
    for id in tournament.active_players() {
        let player = players::get(&cx.db, id)?;
        officials.retain(|official| Some(official) != player.address.as_ref());
        outbox::send_list(cx, &player, list.clone())?;
    }
    outbox::send_to_officials(cx, officials, &Notice::List(list))
}
