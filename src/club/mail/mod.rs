//! An incoming mail: whether it is ours, whose it is, and what became of it.

mod commands;
mod complaints;
mod desk;
mod doubts;
mod fresh;
mod identity;
mod reading;
mod reply;

use jiff::Timestamp;

use crate::club::context::{Context, Stored};
use crate::club::outbox::tickets::{self, Answered};
use crate::club::records::{players, trace};
use crate::club::tables::SEEN;
use crate::club::{members, play};
use crate::command::Reply;
use crate::letter::{Letter, Mail, Origin};
use crate::model::{
    Address, Command, Fate, Handling, Ignored, MINUTE, Problem, Request, Seconds, Token, TraceEntry, Traced, later_by,
};

/// A bare command that came this shortly before the first start is from someone who is trying the service out.
const SETTING_UP: Seconds = 10 * MINUTE;

pub(super) fn receive(cx: &mut Context, mail: Mail, arrived: Timestamp, junk: bool) -> Stored<Fate> {
    cx.calendar.arrived = arrived.min(cx.calendar.wall);
    let (from, tokens) = sender_and_tokens(&mail);
    let answered = tickets::find(&cx.db, &tokens)?;
    if answered.is_none() && (junk || is_left_from_before(cx, &mail)) {
        return Ok(Fate::Leave);
    }
    let handling = match mail {
        Mail::Letter(letter) => read_letter(cx, &letter, answered.as_ref())?,
        Mail::Bounce { tokens, .. } => {
            for token in &tokens {
                if let Some(quoted) = tickets::find(&cx.db, [token])? {
                    play::bounced(cx, &quoted.ticket)?;
                }
            }
            Handling::Bounce
        }
        Mail::Ignored { why, .. } => {
            if let (Ignored::FailedDmarc, Some(from), Some(answered)) = (why, &from, &answered) {
                tell_of_failed_dmarc(cx, from, answered)?;
            }
            Handling::Ignored(why)
        }
    };
    record(cx, from, answered.as_ref(), handling)?;
    Ok(Fate::Archive)
}

/// Whoever has the token is most likely its owner, whose provider is set up badly, and who thinks that they have moved.
fn tell_of_failed_dmarc(cx: &mut Context, from: &Address, answered: &Answered) -> Stored {
    let owner = players::get(&cx.db, answered.ticket.player)?;
    if owner.has_address(from) && !cx.config.bans_player(&owner) {
        complaints::complain(cx, &owner, Some(answered), Problem::FailedDmarc.into())?;
    }
    Ok(())
}

pub(super) fn note_set_aside(cx: &mut Context, mail: &Mail, arrived: Timestamp) -> Stored {
    cx.calendar.arrived = arrived.min(cx.calendar.wall);
    let (from, tokens) = sender_and_tokens(mail);
    let answered = tickets::find(&cx.db, &tokens).unwrap_or_default();
    record(cx, from, answered.as_ref(), Handling::SetAside)
}

/// The subject's tokens come first.
fn sender_and_tokens(mail: &Mail) -> (Option<Address>, Vec<Token>) {
    match mail {
        Mail::Letter(letter) => (Some(letter.from.clone()), letter.tokens().cloned().collect()),
        Mail::Bounce { from, tokens } | Mail::Ignored { from, tokens, .. } => (from.clone(), tokens.clone()),
    }
}

/// Whether a mail without a token is from the time when the mailbox was somebody's own.
fn is_left_from_before(cx: &Context, mail: &Mail) -> bool {
    let (arrived, created) = (cx.calendar.arrived, cx.calendar.created());
    if arrived >= created {
        return false;
    }
    let Mail::Letter(letter) = mail else { return true };
    let reading = reading::of_fresh(cx, letter, None);
    let (has_prose, commands) = (reading.reply.has_prose, reading.reply.main.unwrap_or_default().commands);
    let is_trial = later_by(arrived, SETTING_UP) >= created && letter.reply_token.is_none();
    let is_meant_for_us = |command: &Command, stands_alone: bool| match command {
        Command::Request(Request::Challenge { phrase, .. }) => is_trial || cx.config.proposal(phrase).is_ok(),
        Command::Accept | Command::Decline => false,
        _ => is_trial && stands_alone,
    };
    !reading.subject.iter().chain(&commands).any(|command| is_meant_for_us(command, !has_prose))
}

fn read_letter(cx: &mut Context, letter: &Letter, answered: Option<&Answered>) -> Stored<Handling> {
    const AUTOMATIC: Handling = Handling::Ignored(Ignored::Automatic);
    // Leave that began before this mail came must have stopped the clock by which its move is judged.
    if let Some(answered) = answered {
        members::begin_booked_leave(cx, answered.ticket.player)?;
    }
    let owner = answered.map(|answered| players::get(&cx.db, answered.ticket.player)).transpose()?;
    let is_from_owner = owner.as_ref().is_some_and(|owner| owner.has_address(&letter.from));
    if letter.origin != Origin::Person && !is_from_owner {
        return Ok(AUTOMATIC);
    }
    let id = identity::of(letter, cx.config);
    if cx.db.has(SEEN, &id)? {
        return Ok(Handling::Duplicate);
    }
    if players::is_banned(cx, &letter.from)? {
        return Ok(Handling::Banned);
    }
    let handling = match (answered, owner) {
        (Some(answered), Some(owner)) if is_from_owner => {
            let reading = reading::of_reply(cx, letter, &owner, &answered.ticket)?;
            if is_automatic(letter.origin, &reading.reply) {
                return Ok(AUTOMATIC);
            }
            reply::from_owner(cx, letter, reading, &owner, answered)?
        }
        (Some(answered), Some(owner)) if owner.address.is_some() => {
            reply::from_elsewhere(cx, letter, &owner, answered)?
        }
        _ => fresh::without_token(cx, letter)?,
    };
    cx.db.put(SEEN, &id, &())?;
    Ok(handling)
}

/// A group or a forwarding rule adds a robot's headers to a person's mail too, so what it says decides.
fn is_automatic(origin: Origin, reply: &Reply) -> bool {
    origin != Origin::Person && !reply.is_clear() || origin == Origin::Generated && reply.opens_with_prose
}

fn record_for_game(cx: &mut Context, from: &Address, answered: &Answered, handling: Handling) -> Stored {
    record(cx, Some(from.clone()), Some(answered), handling)
}

fn record(cx: &mut Context, from: Option<Address>, answered: Option<&Answered>, handling: Handling) -> Stored {
    let sender = match &from {
        Some(address) => players::at(&cx.db, address).unwrap_or_default(),
        None => None,
    };
    let player = answered.map(|answered| answered.ticket.player).or(sender.as_ref().map(|sender| sender.id));
    let game = answered.and_then(|answered| answered.ticket.place.as_ref()).map(|place| place.game.clone());
    let secret = match handling {
        Handling::EndedTurn | Handling::TooLate => false,
        Handling::CarriedOut | Handling::AskedToConfirm => game.is_some(),
        _ => player.is_some(),
    };
    // Of a mail that may be secret, the log says only that one came; `lagmail trace` has the rest.
    if let Handling::Ignored(why) = handling {
        tracing::info!(?why, "a mail is not answered");
    }
    if let (Handling::Ignored(Ignored::Automatic), Some(mut sender)) = (&handling, sender) {
        sender.last_ignored = Some(cx.calendar.arrived);
        players::save(&mut cx.db, &sender)?;
    }
    let address = from.filter(|address| !cx.started_games.forgotten.contains(address));
    let entry = TraceEntry { at: cx.calendar.arrived, address, player, game, secret, what: Traced::In(handling) };
    trace::record(&mut cx.db, &entry)
}
