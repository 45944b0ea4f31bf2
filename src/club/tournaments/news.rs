//! Telling a tournament's entrants, and the moderator.

use crate::club::context::{Context, Stored};
use crate::club::outbox;
use crate::club::records::players;
use crate::model::{ClubNotice, GameId, List, Notice, PlayerId, Tournament, TournamentNews};

pub(in crate::club) fn send_news(cx: &mut Context, player: PlayerId, id: &GameId, news: TournamentNews) -> Stored {
    outbox::send(cx, &players::get(&cx.db, player)?, ClubNotice::Tournament { id: id.clone(), news })
}

/// A moderator who takes part gets one mail.
pub(in crate::club) fn send_list_to_all(cx: &mut Context, tournament: &Tournament, list: List) -> Stored {
    let mut has_reached_moderator = false;
    for id in tournament.active_players() {
        let player = players::get(&cx.db, id)?;
        has_reached_moderator |= player.address.is_some() && player.address == cx.config.moderator;
        outbox::send_list(cx, &player, list.clone())?;
    }
    if has_reached_moderator { Ok(()) } else { outbox::send_to_moderator(cx, Notice::List(list)) }
}
