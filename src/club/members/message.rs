//! Words between a player and the moderators.

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox;
use crate::club::records::{budgets, players};
use crate::model::{Address, Allowance, ClubNotice, Done, Notice, Player, Problem, Ticket};

const MOST_CHARS: usize = 4000;

pub(in crate::club) fn write_to_moderator(
    cx: &mut Context,
    player: &Player,
    ticket: Option<&Ticket>,
    text: &str,
) -> Acted {
    let game = ticket.and_then(|ticket| ticket.place.as_ref()).map(|place| place.game.clone());
    let officials = outbox::officials_of(cx, game.as_ref())?;
    require(!officials.is_empty(), Problem::NoModerator)?;
    // Forged mail is counted apart, so that it cannot use up a player's allowance.
    let has_token = ticket.is_some();
    let allowance = format!("moderator/{}/{has_token}", player.id);
    let is_affordable = budgets::spend_daily(cx, allowance, cx.config.limits.moderator_per_day)?;
    require(is_affordable, Problem::UsedUp(Allowance::MessagesToModerator))?;
    let text: String = text.chars().take(MOST_CHARS).collect();
    // A stranger is never sent a word that a forger could have chosen.
    let repeated = (has_token || player.established).then(|| text.clone());
    let message = ClubNotice::ToModerator { from: player.id, address: player.address.clone(), game, text, has_token };
    outbox::send_to_officials(cx, officials, &Notice::Club(message))?;
    Ok(outbox::send_done(cx, player, Done::PassedToModerator(repeated))?)
}

/// A moderator's reply to such a message.
pub(in crate::club) fn answer_player(
    cx: &mut Context,
    official: &Player,
    ticket: Option<&Ticket>,
    text: &str,
) -> Acted {
    let is_in_office = official.address.as_ref().is_some_and(|address| cx.config.is_official(address));
    let to = ticket.and_then(|ticket| ticket.correspondent).filter(|_| is_in_office).ok_or(Problem::NotAModerator)?;
    let player = players::successor(&cx.db, to)?;
    require(player.address.is_some(), Problem::UnknownPlayer)?;
    let text: String = text.chars().take(MOST_CHARS).collect();
    outbox::send(cx, &player, ClubNotice::FromModerator(text.clone()))?;
    Ok(outbox::send_done(cx, official, Done::PassedToPlayer { to: player.id, text })?)
}

/// Passes on the request of someone whom the club does not admit, once a day.
pub(in crate::club) fn apply(cx: &mut Context, address: &Address, text: &str) -> Stored {
    if !budgets::spend_daily(cx, format!("application/{}", address.mailbox_key()), 1)? {
        return Ok(());
    }
    let notice = ClubNotice::Application { address: address.clone(), text: text.chars().take(MOST_CHARS).collect() };
    outbox::send_to_officials(cx, cx.config.moderators.clone(), &Notice::Club(notice))
}
