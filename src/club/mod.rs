//! The club: one [`Input`] becomes [`Changes`] to the records and notices in the outbox.
//!
//! It is handed the time and its randomness, and writes nothing itself, so a test can run a year in seconds.
//!
//! Each module calls only those above it in this list, which a test checks. Those down to `outbox` keep the
//! records, each in tables of its own; the rest act on them.

// Club time.
pub mod calendar;

// What every act is handed.
mod context;

// Allowances against loops and spam.
pub mod budgets;

// What needs attention, and when.
pub mod wakes;

// Names, addresses, settings and ratings.
pub mod players;

// Heads, moves, history, and their indexes.
pub mod games;

// Open invitations and seeks.
pub mod challenges;

// Fixtures and standings.
pub mod tournaments;

// Every mail in and out.
pub mod trace;

// Who has been told that the site names them.
pub mod naming;

// Waiting mail, and what each token stands for.
pub mod outbox;

// Who may be on the public site.
pub mod publicity;

// A game's course, from its start to its end.
pub mod play;

// A tournament's course: entries, rounds and its end.
mod season;

// The moderator's orders, in one list.
pub mod journal;

// Taking a player out of the club, and out of its records.
mod erasure;

// Making one player of two.
mod merging;

// What a player asks for outside a game.
mod requests;

// An incoming mail: whose it is, and what it may do.
pub mod mail;

// The moderator's orders and pairings.
pub mod moderator;

// What time brings about.
mod upkeep;

// The lists that can be shown.
pub mod listings;
// A waiting mail with all that it shows.
pub mod dispatch;

// Reading every record.
pub mod verify;

#[cfg(test)]
mod tests;

use jiff::Timestamp;
use lagmail_rules::Step;

use crate::config::Config;
use crate::letter::Mail;
use crate::model::{Bookmark, Delivery, Fate, GameId, Order, OutboxId, Part, Seconds, Truth};
use crate::store::{Changes, Draft, Reader};
use calendar::Calendar;
use context::Context;
pub use context::{RosterChanges, Stored};
use moderator::{Refusal, Reveal};
use wakes::Due;

#[derive(Clone)]
pub enum Input {
    /// The store has been opened: if it was restored, the players are told.
    Opened,
    /// The config was loaded: start the games and tournaments that are new in it.
    Configured,
    /// `arrived` is when the server received it. Of junk, only mail with a valid token is ours.
    Mail {
        mail: Mail,
        arrived: Timestamp,
        junk: bool,
    },
    /// Handling that mail failed.
    SetAside {
        mail: Mail,
        arrived: Timestamp,
    },
    /// Every mail that arrived before `up_to` has been handled. Only this lets flags fall.
    InboxRead {
        up_to: Option<Timestamp>,
        bookmarks: Vec<(String, Bookmark)>,
    },
    /// One of the wake-ups that a read of the inbox has made due.
    Wake(Due),
    /// The system clock moved by this much more than time did.
    ClockJumped(Seconds),
    Delivery(OutboxId, Delivery),
    Order(Order),
    Reveal(Reveal),
    /// The computer's list for its step of that number.
    Tries {
        game: GameId,
        step: usize,
        tries: Vec<Step>,
    },
    /// Something has been wrong for a long time or, with no cause, is well again.
    Trouble {
        part: Part,
        cause: Option<String>,
    },
    /// An input failed on this game's records.
    GameUnreadable(GameId),
}

pub enum Reply {
    Done,
    Fate(Fate),
    Due(Vec<Due>),
    /// What was done, for the moderator's terminal.
    Obeyed(Result<String, Refusal>),
    /// The reveal is on record. With the truth, if it was of one running game.
    Revealed(Result<Option<Box<Truth>>, Refusal>),
}

/// What the club cannot know by itself.
pub struct Surroundings<'a> {
    pub config: &'a Config,
    pub wall: Timestamp,
    pub random: &'a mut dyn FnMut() -> [u8; 16],
}

pub struct Outcome {
    pub changes: Changes,
    pub roster: RosterChanges,
    pub reply: Reply,
}

pub fn handle(store: &Reader, around: Surroundings, input: Input) -> Stored<Outcome> {
    let Surroundings { config, wall, random } = around;
    let mut db = Draft::new(store);
    let calendar = Calendar::begin(&mut db, wall)?;
    let mut cx = Context::new(db, config, calendar, random);
    let is_new_config = matches!(input, Input::Configured);
    let reply = route(&mut cx, input)?;
    play::follow_plans(&mut cx)?;
    season::advance(&mut cx)?;
    if is_new_config {
        publicity::tell_new_members(&mut cx)?;
    }
    Ok(Outcome { changes: cx.db.into_changes(), roster: cx.roster, reply })
}

fn route(cx: &mut Context, input: Input) -> Stored<Reply> {
    match input {
        Input::Mail { mail, arrived, junk } => return mail::receive(cx, mail, arrived, junk).map(Reply::Fate),
        Input::InboxRead { up_to, bookmarks } => return upkeep::inbox_read(cx, up_to, &bookmarks).map(Reply::Due),
        Input::Order(order) => return moderator::obey(cx, order).map(Reply::Obeyed),
        Input::Reveal(reveal) => return moderator::reveal(cx, reveal).map(Reply::Revealed),
        Input::Opened => upkeep::resume_after_restore(cx)?,
        Input::Configured => {
            if cx.config.site.is_some() {
                publicity::open_site(cx)?;
            }
            moderator::start_new_entries(cx)?;
        }
        Input::SetAside { mail, arrived } => mail::note_set_aside(cx, &mail, arrived)?,
        Input::Wake(due) => upkeep::wake(cx, due)?,
        Input::ClockJumped(by) => cx.calendar.absorb_jump(&mut cx.db, by)?,
        Input::Delivery(id, delivery) => play::delivered(cx, id, delivery)?,
        Input::Tries { game, step, tries } => play::computers_tries(cx, &game, step, tries)?,
        Input::Trouble { part, cause } => outbox::report_trouble(cx, part, cause)?,
        Input::GameUnreadable(game) => play::stop(cx, &game)?,
    }
    Ok(Reply::Done)
}
