//! Requests that belong to no game: asking for their confirmation, and carrying them out.

mod addresses;
mod daily;
mod joining;
mod leave;
mod matchmaking;
mod message;

use lagmail_rules::internal::Letters;

use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox::TokenScope;
use crate::club::outbox::tickets::{self, Answered};
use crate::club::{erasure, naming, outbox, players, season, tournaments};
use crate::model::{
    Address, Asked, ClubNotice, Complaint, DAY, Done, Language, Name, Player, Problem, Request, Seconds, Tournament,
    zone_named,
};
pub(super) use daily::send_daily_desk;
pub(super) use leave::begin_booked_leave;
pub(super) use matchmaking::{accept, decline, expire, rematch};
pub(super) use message::write_to_moderator;

const CONFIRM_WITHIN: Seconds = 7 * DAY;

fn zone_name(typed: &str) -> Result<String, Complaint> {
    zone_named(typed).map(|(_, name)| name).ok_or_else(|| Problem::UnknownZone.about(typed))
}

fn language(cx: &Context, typed: &str) -> Result<Language, Complaint> {
    let languages = &cx.config.languages;
    let words = languages.named(typed).ok_or_else(|| Problem::UnknownLanguage(languages.choices()))?;
    Ok(words.language().clone())
}

fn notation(cx: &Context, typed: &str) -> Result<Letters, Complaint> {
    let languages = &cx.config.languages;
    languages.notation(typed).ok_or_else(|| Problem::UnknownNotation(languages.notation_choices()).into())
}

fn address(typed: &str) -> Result<Address, Complaint> {
    typed.parse().map_err(|_| Problem::BadAddress.about(typed))
}

fn name(typed: &str) -> Result<Name, Complaint> {
    typed.parse().map_err(|_| Problem::BadName.about(typed))
}

pub(super) fn tournament(cx: &Context, typed: &str) -> Acted<Tournament> {
    Ok(tournaments::named(&cx.db, typed)?.ok_or_else(|| Problem::UnknownTournament.about(typed))?)
}

/// What a request asks. This also finds the mistakes that need no look at other players, so that nobody is asked to
/// confirm nonsense.
fn describe(cx: &Context, request: &Request, player: &Player) -> Acted<Asked> {
    // A stranger is never sent a word that a forger could have chosen.
    let may_repeat = player.established;
    Ok(match request {
        Request::Challenge { opponent, phrase, words } => {
            let proposal = cx.config.proposal(phrase)?;
            let is_plain = opponent.parse::<Name>().is_ok() || opponent.parse::<Address>().is_ok();
            let is_shown = (may_repeat && is_plain) || opponent.eq_ignore_ascii_case(Name::COMPUTER);
            let opponent = is_shown.then(|| opponent.clone());
            let words = words.as_deref().filter(|_| may_repeat).map(matchmaking::shortened);
            Asked::Challenge { opponent, terms: proposal.terms.summary(), side: proposal.side, words }
        }
        Request::Seek(phrase) => {
            let proposal = cx.config.proposal(phrase)?;
            Asked::Seek { terms: proposal.terms.summary(), side: proposal.side }
        }
        Request::Cancel => Asked::Cancel,
        Request::CancelOne(_) => Asked::CancelOne,
        Request::DailyDesk(hour) => Asked::DailyDesk(*hour),
        Request::Receipts(wanted) => Asked::Receipts(*wanted),
        Request::LeaveFrom { days, from } => {
            Asked::LeaveFrom { days: *days, from: leave::start_of(cx, player, *from)? }
        }
        Request::LeaveUntil(last) => Asked::LeaveUntil(leave::end_of(cx, player, *last)?),
        Request::Name(typed) => Asked::Name(may_repeat.then_some(name(typed)?)),
        Request::Timezone(typed) => Asked::Timezone(zone_name(typed)?),
        Request::Language(typed) => Asked::Language(language(cx, typed)?),
        Request::Notation(typed) => Asked::Notation(notation(cx, typed)?),
        Request::Format(format) => Asked::Format(*format),
        Request::Invitations(wanted) => Asked::Invitations(*wanted),
        Request::Leave(days) => Asked::Leave(*days),
        Request::Back => Asked::Back,
        Request::Address(typed) => Asked::Address(may_repeat.then_some(address(typed)?)),
        Request::MoveTo(_) => Asked::MoveHere,
        Request::Alias(alias) => Asked::Alias(may_repeat.then(|| alias.clone())),
        Request::Careful(wanted) => Asked::Careful(*wanted),
        Request::Join(address) => Asked::Join(address.clone()),
        Request::JoinInto(staying) => Asked::JoinInto(*staying),
        Request::Enter(id) => Asked::Enter(tournament(cx, id)?.id),
        Request::Withdraw(id) => Asked::Withdraw(tournament(cx, id)?.id),
        Request::Announcements(wanted) => Asked::Announcements(*wanted),
        Request::Private(wanted) => Asked::Private(*wanted),
        Request::Forget => Asked::Forget,
    })
}

pub(super) fn ask_to_confirm(cx: &mut Context, player: &Player, pending: Vec<Request>) -> Acted {
    let mut asked = Vec::new();
    for request in &pending {
        asked.push(describe(cx, request, player)?);
    }
    Ok(outbox::send_with(cx, player, ClubNotice::Confirm(asked), TokenScope { pending, ..TokenScope::default() })?)
}

/// The requests that a mail of ours still waits for, so that a reply to a problem can confirm them too.
pub(super) fn still_pending(cx: &Context, answered: &Answered) -> Stored<Vec<Request>> {
    let current = tickets::find(&cx.db, [&answered.token])?.map(|answered| answered.ticket);
    let mut pending = current
        .filter(|ticket| cx.now() - ticket.issued <= CONFIRM_WITHIN)
        .map(|ticket| ticket.pending)
        .unwrap_or_default();
    // The problem goes to the old address, and so proves nothing about a new one. What cannot be undone is confirmed
    // only in answer to the mail that spells it out.
    pending.retain(|request| !matches!(request, Request::MoveTo(_) | Request::JoinInto(_) | Request::Forget));
    Ok(pending)
}

pub(super) fn confirm(cx: &mut Context, answered: Option<&Answered>) -> Acted {
    let Some(answered @ Answered { ticket, .. }) = answered else { return Err(Problem::NothingToConfirm.into()) };
    if ticket.pending.is_empty() || cx.now() - ticket.issued > CONFIRM_WITHIN {
        return Err(Problem::NothingToConfirm.into());
    }
    tickets::clear_pending(&mut cx.db, answered)?;
    for request in ticket.pending.clone() {
        let player = players::get(&cx.db, ticket.player)?;
        if player.address.is_some() {
            grant(cx, player, request)?;
        }
    }
    Ok(())
}

/// The player has said no to what a mail asked about.
pub(super) fn dismiss(cx: &mut Context, player: &Player, answered: Option<&Answered>) -> Acted {
    let answered = answered.ok_or(Problem::NothingToConfirm)?;
    if answered.ticket.pending.is_empty() {
        tickets::clear_question(&mut cx.db, answered)?;
    } else {
        tickets::clear_pending(&mut cx.db, answered)?;
    }
    Ok(outbox::send_done(cx, player, Done::Dismissed)?)
}

/// The letters that a request would give to the pieces.
pub(super) fn letters_after(cx: &Context, request: &Request) -> Option<Letters> {
    match request {
        Request::Language(typed) | Request::Notation(typed) => cx.config.languages.notation(typed),
        _ => None,
    }
}

pub(super) fn grant(cx: &mut Context, mut player: Player, request: Request) -> Acted {
    let done = match request {
        Request::Challenge { opponent, phrase, words } => {
            return matchmaking::challenge(cx, &player, &opponent, &phrase, words.as_deref());
        }
        Request::Seek(phrase) => return matchmaking::seek(cx, &player, &phrase),
        Request::Forget => return Ok(erasure::forget(cx, &player)?),
        Request::Enter(id) => return season::join(cx, &player, tournament(cx, &id)?),
        Request::Withdraw(id) => {
            return require(season::withdraw(cx, player.id, tournament(cx, &id)?)?, Problem::NotEntered);
        }
        Request::Announcements(wanted) => {
            player.refuses_announcements = !wanted;
            Done::Announcements(wanted)
        }
        Request::Private(wanted) => {
            player.is_private = wanted;
            // The answer to `public` says under which name, and needs no days to think it over.
            if !naming::has_been_told(&cx.db, player.id)? {
                naming::reset(&mut cx.db, player.id);
            }
            Done::Private(wanted)
        }
        Request::JoinInto(staying) => return joining::join(cx, &player, staying),
        Request::Join(address) => joining::propose(cx, &player, address)?,
        Request::Careful(wanted) => {
            player.is_careful = wanted;
            Done::Careful(wanted)
        }
        Request::Cancel => matchmaking::cancel(cx, &player)?,
        Request::Name(typed) => {
            players::rename(cx, &mut player, name(&typed)?)?;
            Done::Renamed(player.name.clone())
        }
        Request::Timezone(typed) => {
            let zone = player.style.zone.insert(zone_name(&typed)?).clone();
            daily::schedule(cx, &mut player)?;
            Done::Timezone(zone)
        }
        Request::Language(typed) => Done::Language(player.style.language.insert(language(cx, &typed)?).clone()),
        Request::Notation(typed) => Done::Notation(player.style.letters.insert(notation(cx, &typed)?).clone()),
        Request::CancelOne(which) => matchmaking::cancel_one(cx, &player, &which)?,
        Request::DailyDesk(hour) => {
            daily::set(cx, &mut player, hour)?;
            Done::DailyDesk(hour)
        }
        Request::Receipts(wanted) => {
            player.refuses_receipts = !wanted;
            Done::Receipts(wanted)
        }
        Request::LeaveFrom { days, from } => leave::book(cx, &mut player, days, from)?,
        Request::Format(format) => {
            player.style.format = format;
            Done::Format(format)
        }
        Request::Invitations(wanted) => {
            player.takes_invitations = wanted;
            Done::Invitations(wanted)
        }
        Request::Leave(days) => leave::take(cx, &mut player, days)?,
        Request::LeaveUntil(last) => leave::take_until(cx, &mut player, last)?,
        Request::Back => leave::end(cx, &mut player)?,
        Request::Address(typed) => addresses::propose_move(cx, &player, address(&typed)?)?,
        Request::MoveTo(address) => {
            addresses::add(cx, &mut player, address, true)?;
            Done::Moved
        }
        Request::Alias(alias) => {
            addresses::add(cx, &mut player, alias.clone(), false)?;
            Done::AliasAdded(alias)
        }
    };
    Ok(finish(cx, &player, done)?)
}

fn finish(cx: &mut Context, player: &Player, done: Done) -> Stored {
    players::save(&mut cx.db, player)?;
    outbox::send_done(cx, player, done)
}
