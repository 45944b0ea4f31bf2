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
    let mut officials = outbox::officials_of(cx, Some(&tournament.id))?;
    for id in tournament.active_players() {
        let player = players::get(&cx.db, id)?;
        officials.retain(|official| Some(official) != player.address.as_ref());
        outbox::send_list(cx, &player, list.clone())?;
    }
    outbox::send_to_officials(cx, officials, &Notice::List(list))
}
