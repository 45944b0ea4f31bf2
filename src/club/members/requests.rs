//! Requests that belong to no game: asking for their confirmation, and carrying them out.

use lagmail_rules::Letters;

use super::{addresses, daily, erasure, leave, matchmaking, merge_requests};
use crate::club::context::{Acted, Context, Stored, require};
use crate::club::outbox::TokenScope;
use crate::club::outbox::tickets::{self, Answered};
use crate::club::records::{events, naming, outsiders, players};
use crate::club::{outbox, tournaments};
use crate::model::{
    Address, Asked, ClubNotice, Complaint, DAY, Done, FullName, Language, Name, Player, Problem, Request, Seconds,
    Setting, Tournament, zone_named,
};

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

fn full_name(typed: &str) -> Result<FullName, Complaint> {
    typed.parse().map_err(|_| Problem::BadFullName.about(typed))
}

pub(in crate::club) fn tournament(cx: &Context, typed: &str) -> Acted<Tournament> {
    Ok(events::named(&cx.db, typed)?.ok_or_else(|| Problem::UnknownTournament.about(typed))?)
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
            let is_computer = opponent.eq_ignore_ascii_case(Name::COMPUTER);
            let level = is_computer.then(|| proposal.level.unwrap_or_default());
            let is_shown = (may_repeat && is_plain) || is_computer;
            let opponent = is_shown.then(|| opponent.clone());
            let words = if may_repeat { words.as_deref().map(matchmaking::shortened) } else { None };
            Asked::Challenge { opponent, terms: proposal.terms.summary(), side: proposal.side, words, level }
        }
        Request::Seek(phrase) => {
            let proposal = cx.config.proposal(phrase)?;
            Asked::Seek { terms: proposal.terms.summary(), side: proposal.side }
        }
        Request::Cancel => Asked::Cancel,
        Request::CancelOne(_) => Asked::CancelOne,
        Request::DailyDesk(hour) => Asked::DailyDesk(*hour),
        Request::LeaveFrom { days, from } => {
            Asked::LeaveFrom { days: *days, from: leave::start_of(cx, player, *from)? }
        }
        Request::LeaveUntil(last) => Asked::LeaveUntil(leave::end_of(cx, player, *last)?),
        Request::Name(typed) => Asked::Name(may_repeat.then_some(name(typed)?)),
        Request::FullName(Some(typed)) => Asked::FullName(may_repeat.then_some(full_name(typed)?)),
        Request::FullName(None) => Asked::NoFullName,
        Request::Timezone(typed) => Asked::Timezone(zone_name(typed)?),
        Request::Language(typed) => Asked::Language(language(cx, typed)?),
        Request::Notation(typed) => Asked::Notation(notation(cx, typed)?),
        Request::Format(format) => Asked::Format(*format),
        Request::Leave(days) => Asked::Leave(*days),
        Request::Back => Asked::Back,
        Request::Address(typed) => Asked::Address(may_repeat.then_some(address(typed)?)),
        Request::MoveTo(_) => Asked::MoveHere,
        Request::Alias(alias) => Asked::Alias(may_repeat.then(|| alias.clone())),
        Request::Merge(address) => Asked::Merge(address.clone()),
        Request::MergeInto(staying) => Asked::MergeInto(*staying),
        Request::Join(id) => Asked::Join(tournament(cx, id)?.id),
        Request::Withdraw(id) => Asked::Withdraw(tournament(cx, id)?.id),
        Request::PlayOn(id) => Asked::Join(id.clone()),
        Request::Bye { tournament: id, round, is_wanted } => {
            Asked::Bye { tournament: tournament(cx, id)?.id, round: *round, is_wanted: *is_wanted }
        }
        Request::Set(setting, wanted) => Asked::Set(*setting, *wanted),
        Request::Forget => Asked::Forget,
    })
}

pub(in crate::club) fn ask_to_confirm(cx: &mut Context, player: &Player, pending: Vec<Request>) -> Acted {
    let mut asked = Vec::new();
    for request in &pending {
        asked.push(describe(cx, request, player)?);
    }
    Ok(outbox::send_with(cx, player, ClubNotice::Confirm(asked), TokenScope { pending, ..TokenScope::default() })?)
}

/// The requests that a mail of ours still waits for, so that a reply to a problem can confirm them too.
pub(in crate::club) fn still_pending(cx: &Context, answered: &Answered) -> Stored<Vec<Request>> {
    let current = tickets::find(&cx.db, [&answered.token])?.map(|answered| answered.ticket);
    let mut pending = current
        .filter(|ticket| cx.now() - ticket.issued <= CONFIRM_WITHIN)
        .map(|ticket| ticket.pending)
        .unwrap_or_default();
    // The problem goes to the old address, and so proves nothing about a new one. What cannot be undone is confirmed
    // only in answer to the mail that spells it out.
    pending.retain(|request| !matches!(request, Request::MoveTo(_) | Request::MergeInto(_) | Request::Forget));
    Ok(pending)
}

pub(in crate::club) fn confirm(cx: &mut Context, answered: Option<&Answered>) -> Acted {
    let Some(answered @ Answered { ticket, .. }) = answered else { return Err(Problem::NothingToConfirm.into()) };
    let has_expired = cx.now() - ticket.issued > CONFIRM_WITHIN && ticket.roll_call().is_none();
    if ticket.pending.is_empty() || has_expired {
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

/// Any answer to a roll call shows that the player is there, unless it has said no or withdrawn them.
pub(in crate::club) fn answer_roll_call(cx: &mut Context, answered: &Answered) -> Stored {
    let Some(id) = answered.ticket.roll_call() else { return Ok(()) };
    let is_open = tickets::find(&cx.db, [&answered.token])?.is_some_and(|now| now.ticket.roll_call().is_some());
    let tournament = events::get(&cx.db, id)?;
    if is_open && tournament.is_left_out(answered.ticket.player) {
        // One who has withdrawn has been told so already.
        let _ = cx.attempt(|cx| tournaments::play_on(cx, answered.ticket.player, &tournament))?;
    }
    Ok(())
}

/// The player has said no to what a mail asked about.
pub(in crate::club) fn dismiss(cx: &mut Context, player: &Player, answered: Option<&Answered>) -> Acted {
    let answered = answered.ok_or(Problem::NothingToConfirm)?;
    if let Some(id) = answered.ticket.roll_call() {
        let tournament = events::get(&cx.db, id)?;
        if tournament.is_left_out(player.id) && tournaments::withdraw(cx, player.id, tournament)? {
            return Ok(tickets::clear_pending(&mut cx.db, answered)?);
        }
    }
    if answered.ticket.pending.is_empty() && answered.ticket.orders.is_empty() {
        tickets::clear_question(&mut cx.db, answered)?;
    } else {
        tickets::clear_pending(&mut cx.db, answered)?;
    }
    Ok(outbox::send_done(cx, player, Done::Dismissed)?)
}

/// The letters that a request would give to the pieces.
pub(in crate::club) fn letters_after(cx: &Context, request: &Request) -> Option<Letters> {
    match request {
        Request::Language(typed) | Request::Notation(typed) => cx.config.languages.notation(typed),
        _ => None,
    }
}

pub(in crate::club) fn grant(cx: &mut Context, mut player: Player, request: Request) -> Acted {
    let done = match request {
        Request::Challenge { opponent, phrase, words } => {
            return matchmaking::challenge(cx, &player, &opponent, &phrase, words.as_deref());
        }
        Request::Seek(phrase) => return matchmaking::seek(cx, &player, &phrase),
        Request::Forget => return Ok(erasure::forget(cx, &player)?),
        Request::Join(id) => {
            let tournament = tournament(cx, &id)?;
            if tournament.has(player.id) && tournament.is_left_out(player.id) {
                return tournaments::play_on(cx, player.id, &tournament);
            }
            return tournaments::join(cx, &player, tournament);
        }
        Request::PlayOn(id) => return tournaments::play_on(cx, player.id, &events::get(&cx.db, &id)?),
        Request::Bye { tournament: id, round, is_wanted } => {
            let act = if is_wanted { tournaments::ask_for_bye } else { tournaments::cancel_bye };
            return act(cx, player.id, tournament(cx, &id)?, round);
        }
        Request::Withdraw(id) => {
            return require(tournaments::withdraw(cx, player.id, tournament(cx, &id)?)?, Problem::NotEntered);
        }
        Request::Set(setting, wanted) => {
            player.set(setting, wanted);
            player.is_guest &= (setting, wanted) != (Setting::Announcements, true);
            // The answer to `public` says under which name, and needs no days to think it over.
            if setting == Setting::Private && !naming::has_been_told(&cx.db, player.id)? {
                naming::reset(&mut cx.db, player.id);
            }
            Done::Set(setting, wanted)
        }
        Request::MergeInto(staying) => return merge_requests::merge(cx, &player, staying),
        Request::Merge(address) => merge_requests::propose(cx, &player, address)?,
        Request::Cancel => matchmaking::cancel(cx, &player)?,
        Request::Name(typed) => {
            players::rename(cx, &mut player, name(&typed)?)?;
            Done::Renamed(player.name.clone())
        }
        Request::FullName(typed) => {
            let name = typed.as_deref().map(full_name).transpose()?;
            // Only the moderator can say that a member is the one who played the archive's games under that name.
            if let Some(name) = &name {
                let is_outsiders = outsiders::find(&cx.db, name)?.is_some_and(|found| found.is_name_only);
                require(!is_outsiders, Problem::NameInArchive.about(name.as_str()))?;
            }
            players::set_full_name(cx, &mut player, name)?;
            Done::FullName(player.shown_name())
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
        Request::LeaveFrom { days, from } => leave::book(cx, &mut player, days, from)?,
        Request::Format(format) => {
            player.style.format = format;
            Done::Format(format)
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
