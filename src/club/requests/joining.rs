//! One person with two players: making the second one's addresses those of the first.
//!
//! A forwarded notice must not let its owner swallow whoever answered it, so both mailboxes confirm.

use super::addresses::remove_from_club;
use crate::club::context::{Acted, Context, require};
use crate::club::outbox::TokenScope;
use crate::club::{games, outbox, players};
use crate::model::{Address, Asked, ClubNotice, Done, Player, PlayerId, Problem, Request};

/// The player who stays has confirmed. Now the other is asked.
pub(super) fn propose(cx: &mut Context, staying: &Player, address: Address) -> Acted<Done> {
    let leaving = players::at(&cx.db, &address)?.filter(|other| other.id != staying.id && !other.banned);
    let leaving = leaving.ok_or(Problem::NothingToConfirm)?;
    let scope = TokenScope { pending: vec![Request::JoinInto(staying.id)], ..TokenScope::default() };
    outbox::send_with(cx, &leaving, ClubNotice::Confirm(vec![Asked::JoinInto(staying.id)]), scope)?;
    Ok(Done::MoveProposed(address))
}

pub(super) fn join(cx: &mut Context, leaving: &Player, staying: PlayerId) -> Acted {
    let mut staying = players::get(&cx.db, staying)?;
    require(staying.address.is_some() && !staying.banned, Problem::NothingToConfirm)?;
    require(games::of_player(&cx.db, leaving.id)?.is_empty(), Problem::JoinWhilePlaying)?;
    remove_from_club(cx, leaving)?;
    for address in leaving.addresses() {
        cx.roster.forgotten.retain(|forgotten| forgotten != address);
        players::add_address(&mut cx.db, &mut staying, address.clone(), false)?;
        outbox::send_done(cx, &staying, Done::AliasAdded(address.clone()))?;
    }
    Ok(players::save(&mut cx.db, &staying)?)
}
