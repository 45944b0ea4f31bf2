//! Carrying out a mail's commands.

use super::complaints::{complain, note_understood, resend_due};
use crate::club::context::{Acted, Context, Stored};
use crate::club::outbox::tickets::Answered;
use crate::club::{games, outbox, play, players, requests, tournaments};
use crate::model::{ClubNotice, Command, Complaint, DAY, Handling, List, Player, Problem, Request, Seconds, Ticket};

/// A reply to a mail no older than this shows that the sender reads that mailbox today.
const RECENT: Seconds = 30 * DAY;

/// Each command stands or falls alone. Requests that need confirming are asked about together, at the end.
pub(super) fn carry_out_all(
    cx: &mut Context,
    player: &Player,
    answered: Option<&Answered>,
    commands: Vec<Command>,
) -> Stored<Handling> {
    let is_trusted = answered.is_some_and(|answered| cx.now() - answered.ticket.issued <= RECENT);
    let mut handling = Handling::CarriedOut;
    let mut unconfirmed = Vec::new();
    for command in commands {
        if let Command::Request(request) = &command
            && (!is_trusted || *request == Request::Forget)
        {
            unconfirmed.push(request.clone());
            continue;
        }
        let outcome = cx.attempt(|cx| {
            note_understood(cx, player, answered)?;
            // An earlier command may have changed the player.
            let player = players::get(&cx.db, player.id)?;
            carry_out(cx, player, answered, command)
        })?;
        if let Err(complaint) = outcome {
            handling = complain(cx, player, answered, complaint)?;
        }
    }
    if !unconfirmed.is_empty() {
        let outcome = cx.attempt(|cx| {
            note_understood(cx, player, answered)?;
            requests::ask_to_confirm(cx, player, unconfirmed)
        })?;
        handling = match outcome {
            Ok(()) => Handling::AskedToConfirm,
            Err(complaint) => complain(cx, player, answered, complaint)?,
        };
    }
    Ok(handling)
}

fn carry_out(cx: &mut Context, player: Player, answered: Option<&Answered>, command: Command) -> Acted {
    let ticket = answered.map(|answered| &answered.ticket);
    if let Some(invitation) = ticket.and_then(|ticket| ticket.invitation) {
        match command {
            Command::Confirm | Command::Accept => return requests::accept(cx, &player, invitation),
            Command::Decline => return requests::decline(cx, &player, invitation),
            _ => {}
        }
    }
    match command {
        Command::Confirm => requests::confirm(cx, answered),
        Command::Accept => play::answer_offer(cx, ticket, true),
        Command::Decline => play::answer_offer(cx, ticket, false),
        Command::Resign => play::resign(cx, ticket),
        Command::Draw => play::draw(cx, ticket),
        Command::Say(text) => play::say(cx, ticket, &text),
        Command::Status => status(cx, &player, ticket),
        Command::Replay => play::send_replay(cx, ticket),
        Command::Rematch => requests::rematch(cx, &player, ticket),
        Command::Help => Ok(outbox::send(cx, &player, ClubNotice::Help)?),
        Command::Rules(phrase) => explain_rules(cx, &player, ticket, &phrase),
        Command::Games => Ok(outbox::send_list(cx, &player, List::Games)?),
        Command::Seeks => Ok(outbox::send_list(cx, &player, List::Seeks)?),
        Command::Ratings => Ok(outbox::send_list(cx, &player, List::Ratings)?),
        Command::Standings(id) => standings(cx, &player, &id),
        Command::Request(request) => requests::grant(cx, player, request),
    }
}

fn is_about_a_game(ticket: Option<&Ticket>) -> bool {
    ticket.is_some_and(|ticket| ticket.place.is_some())
}

fn status(cx: &mut Context, player: &Player, ticket: Option<&Ticket>) -> Acted {
    if is_about_a_game(ticket) {
        let mut game = play::game_of(cx, ticket)?;
        play::notify_standing(cx, &mut game.head, game.side)?;
        return Ok(games::save(&mut cx.db, &mut game.head)?);
    }
    outbox::send_list(cx, player, List::Games)?;
    Ok(resend_due(cx, player, ticket.is_some())?)
}

fn standings(cx: &mut Context, player: &Player, id: &str) -> Acted {
    let mut wanted = None;
    if !id.is_empty() {
        wanted = Some(tournaments::named(&cx.db, id)?.ok_or_else(|| Problem::UnknownTournament.about(id))?.id);
    }
    Ok(outbox::send_list(cx, player, List::Standings(wanted))?)
}

/// Explains the variant that a phrase names. With none: the variant of the game in hand, or else the whole list.
fn explain_rules(cx: &mut Context, player: &Player, ticket: Option<&Ticket>, phrase: &str) -> Acted {
    let variant = if !phrase.is_empty() {
        match cx.config.proposal(phrase) {
            Err(Complaint { problem: Problem::WhichArmies(_), .. }) => {
                cx.config.catalog.variant(&format!("{}-vs-fide", phrase.to_lowercase()))
            }
            proposal => Some(proposal?.terms.rules.variant),
        }
    } else if is_about_a_game(ticket) {
        Some(games::rules(&cx.db, &play::game_of(cx, ticket)?.head)?.variant)
    } else {
        None
    };
    Ok(outbox::send(cx, player, variant.map_or(ClubNotice::Variants, ClubNotice::Rules))?)
}
