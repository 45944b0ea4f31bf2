//! Carrying out a mail's commands.

use lagmail_rules::{Catalog, Side};

use super::complaints::{complain, note_understood, resend_due};
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::moderator::by_mail;
use crate::club::outbox::tickets::Answered;
use crate::club::records::{games, players};
use crate::club::{members, outbox, play};
use crate::config::Config;
use crate::model::{
    ClubNotice, Command, Complaint, DAY, GameHead, Handling, List, MailedOrder, News, Player, Problem, Request,
    Seconds, Setting, Ticket,
};

/// A reply to a mail no older than this shows that the sender reads that mailbox today.
const RECENT: Seconds = 30 * DAY;

/// Each command stands or falls alone. Requests that need confirming are asked about together, at the end.
pub(super) fn carry_out_all(
    cx: &mut Context,
    player: &Player,
    answered: Option<&Answered>,
    mut commands: Vec<Command>,
) -> Stored<Handling> {
    let is_trusted = answered.is_some_and(|answered| cx.now() - answered.ticket.issued <= RECENT);
    let mut handling = Handling::CarriedOut;
    let (mut unconfirmed, mut orders) = (Vec::new(), Vec::new());
    // Every notice of a game shows its plan and note, so one serves for those and a message.
    let is_private = |command: &Command| matches!(command, Command::Plan(_) | Command::PlanOff | Command::Note(_));
    commands.sort_by_key(|command| !is_private(command));
    let has_message = commands.iter().any(|command| matches!(command, Command::Say(_)));
    let acknowledged = if has_message { None } else { commands.iter().rposition(is_private) };
    for (index, mut command) in commands.into_iter().enumerate() {
        if command == Command::Request(Request::Set(Setting::Invitations, false))
            && answered.is_some_and(|answered| answered.ticket.is_announcement)
        {
            command = Command::Request(Request::Set(Setting::Announcements, false));
        }
        if let Command::Request(Request::Challenge { opponent, phrase, .. }) = &mut command
            && player.established
        {
            members::with_short_name(cx, opponent, phrase)?;
        }
        if let Command::Order(line) = command {
            orders.push(line);
            continue;
        }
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
            let is_rationed = command.is_inquiry() || is_private(&command);
            if is_rationed {
                check_allowance(cx, &player, answered, &command)?;
            }
            let news = if matches!(command, Command::Note(_)) { News::Noted } else { News::Plan };
            let act = |cx: &mut Context| {
                carry_out(cx, player, answered, command)?;
                if Some(index) == acknowledged {
                    play::acknowledge(cx, answered.map(|answered| &answered.ticket), news)?;
                }
                Ok(())
            };
            if is_rationed { outbox::inquiring(cx, act) } else { act(cx) }
        })?;
        if let Err(complaint) = outcome {
            handling = complain(cx, player, answered, complaint)?;
        }
    }
    if !unconfirmed.is_empty() {
        let outcome = cx.attempt(|cx| {
            note_understood(cx, player, answered)?;
            members::ask_to_confirm(cx, player, unconfirmed)
        })?;
        handling = match outcome {
            Ok(()) => Handling::AskedToConfirm,
            Err(complaint) => complain(cx, player, answered, complaint)?,
        };
    }
    if !orders.is_empty() {
        let outcome = cx.attempt(|cx| {
            note_understood(cx, player, answered)?;
            by_mail::take(cx, player.id, orders)
        })?;
        handling = match outcome {
            Ok(handling) => handling,
            Err(complaint) => complain(cx, player, answered, complaint)?,
        };
    }
    Ok(handling)
}

fn check_allowance(cx: &Context, player: &Player, answered: Option<&Answered>, command: &Command) -> Acted {
    require(player.established || !command.names_members(), Problem::MembersOnly)?;
    // Mail without a token has an allowance of its own, so that a forger cannot use up this one.
    let is_allowed = answered.is_none() || outbox::has_allowance(cx, player.id)?;
    require(is_allowed, Problem::TooManyRequests(cx.config.limits.requested_per_day()))
}

fn carry_out(cx: &mut Context, player: Player, answered: Option<&Answered>, command: Command) -> Acted {
    let ticket = answered.map(|answered| &answered.ticket);
    if let Some(invitation) = ticket.and_then(|ticket| ticket.invitation) {
        match command {
            Command::Accept => return members::accept(cx, &player, invitation),
            Command::Decline => return members::decline(cx, &player, invitation),
            _ => {}
        }
    }
    if let Some(answered) = answered.filter(|answered| !answered.ticket.orders.is_empty()) {
        let is_application = answered.ticket.orders.iter().all(MailedOrder::is_admission);
        match command {
            Command::Confirm => return by_mail::confirm(cx, &player, answered),
            Command::Accept if is_application => return by_mail::confirm(cx, &player, answered),
            Command::Decline => return members::dismiss(cx, &player, Some(answered)),
            _ => {}
        }
    }
    match command {
        Command::Confirm if play::is_offered_draw(cx, ticket)? => Err(Problem::NoQuestion.into()),
        Command::Confirm => members::confirm(cx, answered),
        Command::Dismiss => members::dismiss(cx, &player, answered),
        Command::Accept => play::answer_offer(cx, ticket, true),
        Command::Decline => play::answer_offer(cx, ticket, false),
        Command::Resign => play::resign(cx, ticket),
        Command::Draw => play::draw(cx, ticket),
        Command::Say(text) => play::say(cx, ticket, &text),
        Command::Status => status(cx, &player, ticket),
        Command::StatusOf(id) => {
            let (head, side) = play::own_game(cx, player.id, &id)?;
            Ok(send_standing(cx, head, side)?)
        }
        Command::Replay => {
            let game = play::game_of(cx, ticket)?;
            play::send_replay(cx, &game.head, game.side)
        }
        Command::ReplayOf(id) => {
            let (head, side) = play::own_game(cx, player.id, &id)?;
            play::send_replay(cx, &head, side)
        }
        Command::Review => {
            let game = play::game_of(cx, ticket)?;
            play::send_review(cx, &game.head, game.side)
        }
        Command::ReviewOf(id) => {
            let (head, side) = play::own_game(cx, player.id, &id)?;
            play::send_review(cx, &head, side)
        }
        Command::Plan(lines) => play::plan(cx, ticket, Some(&lines)),
        Command::PlanOff => play::plan(cx, ticket, None),
        Command::Note(text) => play::note(cx, ticket, text.as_deref()),
        Command::Give(days) => play::give(cx, ticket, days),
        Command::Abort => play::abort(cx, ticket),
        Command::Desk if outbox::has_waiting_desk(cx, player.id)? => Ok(()),
        Command::Desk => Ok(play::send_desk(cx, &player, true)?),
        Command::Players => Ok(outbox::send_list(cx, &player, List::Players)?),
        Command::Profile(name) => profile(cx, &player, &name),
        Command::History => Ok(outbox::send_list(cx, &player, List::History)?),
        Command::Pgn(id) => pgn(cx, &player, &id),
        Command::Rematch => members::rematch(cx, &player, ticket),
        Command::Help => Ok(outbox::send(cx, &player, ClubNotice::Help)?),
        Command::HelpOn(keyword) => Ok(outbox::send(cx, &player, ClubNotice::HelpOn(keyword))?),
        Command::Rules(phrase) => explain_rules(cx, &player, ticket, &phrase),
        Command::Games => Ok(outbox::send_list(cx, &player, List::Games)?),
        Command::Seeks => Ok(outbox::send_list(cx, &player, List::Seeks)?),
        Command::Ratings => Ok(outbox::send_list(cx, &player, List::Ratings)?),
        Command::Standings(id) => standings(cx, &player, &id),
        Command::Tournaments => Ok(outbox::send_list(cx, &player, List::Tournaments)?),
        Command::Moderator(text) => members::write_to_moderator(cx, &player, ticket, &text),
        Command::ToCorrespondent(text) => members::answer_player(cx, &player, ticket, &text),
        Command::MyData => Ok(outbox::send_list(cx, &player, List::MyData)?),
        Command::Order(line) => by_mail::take(cx, player.id, vec![line]).map(drop),
        Command::Request(request) => members::grant(cx, player, request),
    }
}

fn is_about_a_game(ticket: Option<&Ticket>) -> bool {
    ticket.is_some_and(|ticket| ticket.place.is_some())
}

fn status(cx: &mut Context, player: &Player, ticket: Option<&Ticket>) -> Acted {
    if is_about_a_game(ticket) {
        let game = play::game_of(cx, ticket)?;
        return Ok(send_standing(cx, game.head, game.side)?);
    }
    outbox::send_list(cx, player, List::Games)?;
    Ok(resend_due(cx, player, ticket.is_some())?)
}

fn send_standing(cx: &mut Context, head: GameHead, side: Side) -> Stored {
    games::change(cx, head, |cx, head| play::notify_standing(cx, head, side))
}

/// Only a name is taken, or this would tell whose an address is.
fn profile(cx: &mut Context, reader: &Player, name: &str) -> Acted {
    let mut wanted = reader.id;
    if !name.is_empty() {
        let found = players::named(&cx.db, name)?.filter(|player| player.established && !cx.config.bans_player(player));
        wanted = found.ok_or_else(|| Problem::UnknownPlayer.about(name))?.id;
    }
    Ok(outbox::send_list(cx, reader, List::Profile(wanted))?)
}

fn pgn(cx: &mut Context, player: &Player, id: &str) -> Acted {
    let mut wanted = None;
    if !id.is_empty() {
        let (head, _) = play::own_game(cx, player.id, id)?;
        require(head.ending().is_some(), Problem::GameRunning)?;
        wanted = Some(head.id);
    }
    Ok(outbox::send_list(cx, player, List::Pgn(wanted))?)
}

fn standings(cx: &mut Context, player: &Player, id: &str) -> Acted {
    let mut wanted = None;
    if !id.is_empty() {
        wanted = Some(members::tournament(cx, id)?.id);
    }
    Ok(outbox::send_list(cx, player, List::Standings(wanted))?)
}

/// Explains what a phrase names. With none: the variant of the game in hand, or else the whole list.
fn explain_rules(cx: &mut Context, player: &Player, ticket: Option<&Ticket>, phrase: &str) -> Acted {
    let notice = if !phrase.is_empty() {
        explanation(cx.config, &phrase.to_lowercase())?
    } else if is_about_a_game(ticket) {
        ClubNotice::Rules(games::rules(&cx.db, &play::game_of(cx, ticket)?.head)?.variant)
    } else {
        ClubNotice::Variants
    };
    Ok(outbox::send(cx, player, notice)?)
}

fn explanation(config: &Config, phrase: &str) -> Result<ClubNotice, Complaint> {
    let rules = match config.proposal(phrase) {
        Ok(proposal) => proposal.terms.rules,
        Err(Complaint { problem: Problem::WhichArmies(_), .. }) => {
            let army = config.proposal(&format!("{phrase} vs fide"));
            return Ok(army.map_or(ClubNotice::Variants, |army| ClubNotice::Rules(army.terms.rules.variant)));
        }
        Err(complaint) => return piece_called(&config.catalog, phrase).ok_or(complaint),
    };
    let names_only_a_variant =
        !phrase.contains("lag") && rules.to_string() == format!("{} lag 1", rules.variant.name());
    Ok(if names_only_a_variant { ClubNotice::Rules(rules.variant) } else { ClubNotice::Lesson(rules) })
}

fn piece_called(catalog: &Catalog, name: &str) -> Option<ClubNotice> {
    let armies = catalog.army_names().filter_map(|army| catalog.variant(&format!("{army}-vs-fide")));
    for variant in catalog.groups().into_values().flatten().chain(armies) {
        if let Some(piece) = variant.pieces().iter().find(|piece| piece.name.to_lowercase() == name) {
            return Some(ClubNotice::Piece { kind: piece.kind, variant: variant.clone() });
        }
    }
    None
}
