//! One person with two players, who asks by mail to have them merged.
//!
//! A forwarded notice must not let its owner swallow whoever answered it, so both mailboxes confirm.

use super::merging;
use crate::club::context::{Acted, Context, require};
use crate::club::outbox::TokenScope;
use crate::club::records::{games, players};
use crate::club::{outbox, play};
use crate::model::{Address, Asked, ClubNotice, Done, Player, PlayerId, Problem, Request};

/// The player who stays has confirmed. Now the other is asked.
pub(super) fn propose(cx: &mut Context, staying: &Player, address: Address) -> Acted<Done> {
    let leaving =
        players::at(&cx.db, &address)?.filter(|other| other.id != staying.id && !cx.config.bans_player(other));
    let leaving = leaving.ok_or(Problem::NothingToConfirm)?;
    let scope = TokenScope { pending: vec![Request::MergeInto(staying.id)], ..TokenScope::default() };
    outbox::send_with(cx, &leaving, ClubNotice::Confirm(vec![Asked::MergeInto(staying.id)]), scope)?;
    Ok(Done::MoveProposed(address))
}

pub(super) fn merge(cx: &mut Context, leaving: &Player, staying: PlayerId) -> Acted {
    let staying = players::get(&cx.db, staying)?;
    let may_merge = staying.id != leaving.id && staying.address.is_some() && !cx.config.bans_player(&staying);
    require(may_merge, Problem::NothingToConfirm)?;
    require(merging::shared_event(&cx.db, leaving.id, staying.id)?.is_none(), Problem::MergeWhilePlaying)?;
    let taken_over = games::ids_of_player(&cx.db, leaving.id)?;
    let staying = merging::merge(cx, leaving, staying)?;
    for address in leaving.addresses() {
        outbox::send_done(cx, &staying, Done::AliasAdded(address.clone()))?;
    }
    // These turns were waiting for a daily desk, whose hour may have changed.
    let mut heads = games::of_player(&cx.db, staying.id)?;
    heads.retain(|head| taken_over.contains(&head.id) && head.untold.is_some());
    Ok(games::change_each(cx, heads, |cx, head| match head.mover().filter(|&side| head.players[side] == staying.id) {
        Some(side) => play::notify_standing(cx, head, side),
        None => Ok(()),
    })?)
}
