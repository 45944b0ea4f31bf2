//! A player's addresses: adding one, and moving to one.

use super::erasure;
use crate::club::context::{Acted, Context, require};
use crate::club::outbox;
use crate::club::outbox::TokenScope;
use crate::club::records::{budgets, players};
use crate::model::{Address, Allowance, Asked, ClubNotice, Done, Player, Problem, Request};

const MOVES_PER_DAY: u32 = 3;

/// Checks that an address can become this player's. Returns the stranger who has it so far, if any.
/// `is_proven` if that mailbox must confirm it.
fn check_claim(cx: &Context, player: &Player, address: &Address, is_proven: bool) -> Acted<Option<Player>> {
    require(*address != cx.config.address && !cx.config.bans(address), Problem::NotAdmitted)?;
    let other = players::at(&cx.db, address)?.filter(|owner| owner.id != player.id);
    // Whoever had it as a second address would get the answers to its orders.
    require(!cx.config.is_official(address) || is_proven || player.has_address(address), Problem::AddressTaken)?;
    require(
        other.as_ref().is_none_or(|other| !other.established && !cx.config.bans_player(other)),
        Problem::AddressTaken,
    )?;
    Ok(other)
}

pub(super) fn add(cx: &mut Context, player: &mut Player, address: Address, as_main: bool) -> Acted {
    if let Some(stranger) = check_claim(cx, player, &address, as_main)? {
        erasure::remove_from_club(cx, &stranger)?;
    }
    Ok(players::add_address(&mut cx.db, player, address, as_main)?)
}

/// A new main address is confirmed from there, so that nobody can point our mail at somebody else.
pub(super) fn propose_move(cx: &mut Context, player: &Player, address: Address) -> Acted<Done> {
    check_claim(cx, player, &address, true)?;
    require(player.is_admitted || cx.config.admits(&address), Problem::NotAdmitted)?;
    let is_affordable = budgets::spend_daily(cx, format!("moves/{}", player.id), MOVES_PER_DAY)?
        && budgets::may_write_to_stranger(cx, &address)?;
    require(is_affordable, Problem::UsedUp(Allowance::AddressChanges))?;
    let there = Player { address: Some(address.clone()), established: false, ..player.clone() };
    let scope = TokenScope { pending: vec![Request::MoveTo(address.clone())], ..TokenScope::default() };
    outbox::send_with(cx, &there, ClubNotice::Confirm(vec![Asked::MoveHere]), scope)?;
    Ok(Done::MoveProposed(address))
}
