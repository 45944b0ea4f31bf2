//! A player's words for the moderator.

use crate::club::context::{Acted, Context, require};
use crate::club::outbox;
use crate::club::records::budgets;
use crate::model::{Allowance, ClubNotice, Done, Notice, Player, Problem, Ticket};

const MOST_CHARS: usize = 4000;

pub(in crate::club) fn write_to_moderator(
    cx: &mut Context,
    player: &Player,
    ticket: Option<&Ticket>,
    text: &str,
) -> Acted {
    require(cx.config.moderator.is_some(), Problem::NoModerator)?;
    // Forged mail is counted apart, so that it cannot use up a player's allowance.
    let has_token = ticket.is_some();
    let allowance = format!("moderator/{}/{has_token}", player.id);
    let is_affordable = budgets::spend_daily(cx, allowance, cx.config.limits.moderator_per_day)?;
    require(is_affordable, Problem::UsedUp(Allowance::MessagesToModerator))?;
    let text: String = text.chars().take(MOST_CHARS).collect();
    // A stranger is never sent a word that a forger could have chosen.
    let repeated = (has_token || player.established).then(|| text.clone());
    let message = ClubNotice::ToModerator {
        from: player.id,
        address: player.address.clone(),
        game: ticket.and_then(|ticket| ticket.place.as_ref()).map(|place| place.game.clone()),
        text,
        has_token,
    };
    outbox::send_to_moderator(cx, Notice::Club(message))?;
    Ok(outbox::send_done(cx, player, Done::PassedToModerator(repeated))?)
}
