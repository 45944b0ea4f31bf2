//! The club: one [`Input`] becomes [`Changes`] to the records and notices in the outbox.
//!
//! It is handed the time and its randomness, and writes nothing itself, so a test can run a year in seconds.
//!
//! Each module calls only those above it in this list, which a test checks. From outside, records are read by a
//! [`Lookup`] alone.

// Every table, with its type of record.
mod tables;
// Club time.
mod calendar;
// Games as they were last loaded.
mod game_cache;
// What every act is handed.
mod context;
// Reading and writing the records, with their indexes.
mod records;
// Waiting mail, and what each token stands for.
mod outbox;
// Which games are on the public site, and telling the members of it.
mod publicity;
// A game's course, from its start to its end.
mod play;
// A tournament's course: entries, rounds and its end.
mod tournaments;
// What a player does outside a game.
mod members;
// The moderator's orders and pairings.
mod moderator;
// An incoming mail: whose it is, and what it may do.
mod mail;
// What time brings about.
mod upkeep;
// What mails, listings and the site are made from.
mod lookup;

#[cfg(test)]
mod tests;

use jiff::Timestamp;

use crate::config::Config;
use crate::letter::Mail;
use crate::model::{Delivery, Effect, Fate, GameId, Order, OutboxId, Outgoing, Player, Seconds, ServicePart, Truth};
use crate::store::{Changes, Draft, Reader};
pub use calendar::Calendar;
use context::Context;
pub use context::{StartedGames, Stored};
pub use game_cache::GameCache;
pub use lookup::{Asker, Card, CardState, Lookup, Member, Public, PublicEvent};
pub use moderator::{ConfigEntry, Refusable, Refusal, Reveal, config_entries};
pub use play::{Task, Thought};
use records::wakes::DueWake;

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
    /// Every mail that arrived before then has been handled. Only this lets flags fall.
    InboxRead(Timestamp),
    /// One of the wake-ups that a read of the inbox has made due.
    Wake(DueWake),
    /// The system clock moved by this much more than time did.
    ClockJumped(Seconds),
    Delivery(OutboxId, Delivery),
    Order(Order),
    /// The next of the orders that were confirmed by mail. Each is an input of its own, as it is from the shell.
    NextOrder {
        /// Handling it has failed, so it is given up.
        has_failed: bool,
    },
    Reveal(Reveal),
    /// What the computer has made of a [`Task`].
    Thought(Thought),
    /// Something has been wrong for a long time or, with no cause, is well again.
    Trouble {
        part: ServicePart,
        cause: Option<String>,
    },
    /// An input failed on this game's records.
    GameUnreadable(GameId),
}

pub enum Response {
    Done,
    Fate(Fate),
    Due(Vec<DueWake>),
    Obeyed(Result<Effect, Refusal>),
    /// The reveal is on record. With the truth, if it was of one running game.
    Revealed(Result<Option<Box<Truth>>, Refusal>),
}

/// What the club cannot know by itself.
pub struct Surroundings<'a> {
    pub config: &'a Config,
    pub game_cache: &'a GameCache,
    pub wall: Timestamp,
    pub random: &'a mut dyn FnMut() -> [u8; 16],
}

pub struct Handled {
    pub changes: Changes,
    pub started_games: StartedGames,
    pub reply: Response,
}

impl Handled {
    /// The players' records that it writes.
    pub fn players(&self) -> Stored<Vec<Player>> {
        Ok(self.changes.to(tables::PLAYERS)?.into_iter().filter_map(|(_, player)| player).collect())
    }

    /// Whether an [`Input::NextOrder`] may have something to do.
    pub fn touches_mailed_orders(&self) -> bool {
        self.changes.touches(tables::CONFIRMED)
    }

    /// The mails that it queues or changes and, with `None`, those that it takes out of the outbox.
    pub fn outbox_news(&self) -> Stored<Vec<(OutboxId, Option<Outgoing>)>> {
        let mut news = Vec::new();
        for (key, outgoing) in self.changes.to(tables::OUTBOX)? {
            let id = key.parse().map_err(|_| tables::OUTBOX.unreadable())?;
            news.push((OutboxId(id), outgoing));
        }
        Ok(news)
    }
}

pub fn handle(store: &Reader, around: Surroundings, input: Input) -> Stored<Handled> {
    let Surroundings { config, game_cache, wall, random } = around;
    let mut db = Draft::new(store);
    let calendar = Calendar::begin(&mut db, wall)?;
    let mut cx = Context::new(db, config, game_cache, calendar, random);
    let is_new_config = matches!(input, Input::Configured);
    let reply = route(&mut cx, input)?;
    // What follows is no answer to a mail. If it were marked as one, it would show that the opponent had a plan.
    cx.answering = None;
    play::follow_plans(&mut cx)?;
    tournaments::advance(&mut cx)?;
    if is_new_config {
        publicity::tell_new_members(&mut cx)?;
    }
    Ok(Handled { changes: cx.db.into_changes(), started_games: cx.started_games, reply })
}

fn route(cx: &mut Context, input: Input) -> Stored<Response> {
    match input {
        Input::Mail { mail, arrived, junk } => return mail::receive(cx, mail, arrived, junk).map(Response::Fate),
        Input::InboxRead(up_to) => return upkeep::inbox_read(cx, up_to).map(Response::Due),
        Input::Order(order) => return moderator::obey(cx, order).map(Response::Obeyed),
        Input::NextOrder { has_failed } => {
            let effect = moderator::by_mail::carry_out_next(cx, has_failed)?;
            return Ok(effect.map_or(Response::Done, |effect| Response::Obeyed(Ok(effect))));
        }
        Input::Reveal(reveal) => return moderator::reveal(cx, reveal).map(Response::Revealed),
        Input::Opened => upkeep::resume_after_restore(cx)?,
        Input::Configured => {
            if cx.config.site.is_some() {
                publicity::open_site(cx, publicity::Whom::AllButImported)?;
            }
            moderator::enrol_listed_members(cx)?;
            moderator::start_new_entries(cx)?;
        }
        Input::SetAside { mail, arrived } => mail::note_set_aside(cx, &mail, arrived)?,
        Input::Wake(due) => upkeep::wake(cx, due)?,
        Input::ClockJumped(by) => cx.calendar.absorb_jump(&mut cx.db, by)?,
        Input::Delivery(id, delivery) => play::delivered(cx, id, delivery)?,
        Input::Thought(thought) => play::take_thought(cx, thought)?,
        Input::Trouble { part, cause } => outbox::report_trouble(cx, part, cause)?,
        Input::GameUnreadable(game) => play::stop(cx, &game)?,
    }
    Ok(Response::Done)
}
