//! The club: one [`Input`] becomes [`Changes`] to the records and notices in the outbox.
//!
//! It is handed the time and its randomness, and writes nothing itself, so a test can run a year in seconds.

mod acts;
mod budget;
mod challenges;
mod computer;
mod games;
mod inspect;
mod listings;
mod mail;
mod orders;
mod outbox;
mod pairings;
mod play;
mod players;
mod ratings;
mod requests;
#[cfg(test)]
mod tests;
mod timekeeping;
mod tournaments;

use jiff::Timestamp;
use lagmail_rules::Step;

use crate::config::Config;
use crate::model::{Bookmark, ClubTime, Fate, GameId, Mail, Meta, Order, OutboxId, Problem, Seconds, Table};
use crate::store::tables::META;
use crate::store::{Changes, Draft, Store, StoreError};
pub use computer::Task;
pub use games::transcripts;
pub use outbox::Delivery;
pub use pairings::{Fingerprint, edited_entries, fingerprints};

pub enum Input {
    /// The config was loaded: start the games and tournaments that are new in it.
    Configured,
    /// `arrived` is when the server received it. Of junk, only mail with a valid token is ours.
    Mail {
        mail: Mail,
        arrived: Timestamp,
        junk: bool,
    },
    /// Every mail that arrived before `up_to` has been handled. Only this lets flags fall.
    InboxRead {
        up_to: Timestamp,
        bookmarks: Vec<(String, Bookmark)>,
    },
    /// The system clock moved by this much more than time did.
    ClockJumped(Seconds),
    Delivery(OutboxId, Delivery),
    Order(Order),
    /// The computer's list for its step of that number.
    Tries {
        game: GameId,
        step: usize,
        tries: Vec<Step>,
    },
    /// Something has been wrong for a long time or, with no cause, is well again.
    Trouble {
        part: &'static str,
        cause: Option<String>,
    },
    /// The store was rebuilt from a backup that was taken then.
    Restored(Timestamp),
}

pub enum Reply {
    Done,
    Fate(Fate),
    Report(Result<Vec<Table>, String>),
}

/// What the club cannot know by itself.
pub struct Surroundings<'a> {
    pub config: &'a Config,
    pub wall: Timestamp,
    pub random: &'a mut dyn FnMut() -> [u8; 16],
}

pub fn handle<'a>(store: &'a Store, around: Surroundings<'a>, input: Input) -> Stored<(Changes, Reply)> {
    let Surroundings { config, wall, random } = around;
    let before = store.get(META, "")?;
    let meta = before.clone().unwrap_or(Meta {
        created: wall,
        last_read: wall,
        offset: 0,
        last_sweep: ClubTime(wall.as_second()),
        players: 0,
        games: 0,
        challenges: 0,
        mails: 0,
    });
    let mut club = Club { db: Draft::new(store), config, wall, arrived: wall, meta, random, answering: None };
    let reply = match input {
        Input::Mail { mail, arrived, junk } => club.receive(mail, arrived, junk).map(Reply::Fate),
        Input::Order(order) => club.obey(order).map(Reply::Report),
        Input::Configured => club.start_new_entries().map(|()| Reply::Done),
        Input::InboxRead { up_to, bookmarks } => club.tick(up_to, &bookmarks).map(|()| Reply::Done),
        Input::ClockJumped(by) => {
            club.absorb_jump(by);
            Ok(Reply::Done)
        }
        Input::Delivery(id, delivery) => club.delivered(id, delivery).map(|()| Reply::Done),
        Input::Tries { game, step, tries } => club.play_for_computer(&game, step, &tries).map(|()| Reply::Done),
        Input::Trouble { part, cause } => club.report_trouble(part, cause).map(|()| Reply::Done),
        Input::Restored(taken) => club.resume_from_backup(taken).map(|()| Reply::Done),
    }?;
    if before.as_ref() != Some(&club.meta) {
        club.db.put(META, "", &club.meta)?;
    }
    Ok((club.db.into_changes(), reply))
}

/// The handling of one input.
struct Club<'a> {
    db: Draft<'a>,
    config: &'a Config,
    meta: Meta,
    wall: Timestamp,
    /// When the mail in hand reached the server; for other inputs, now.
    arrived: Timestamp,
    random: &'a mut dyn FnMut() -> [u8; 16],
    answering: Option<outbox::Answering>,
}

type Stored<T> = Result<T, StoreError>;

/// Why an act was not carried out.
enum Failure<Why = Problem> {
    Refused(Why),
    Store(StoreError),
}

type Acted<T = ()> = Result<T, Failure>;

impl<Why> From<StoreError> for Failure<Why> {
    fn from(error: StoreError) -> Failure<Why> {
        Failure::Store(error)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure::Refused(problem)
    }
}

fn require(condition: bool, otherwise: Problem) -> Acted {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

impl Club<'_> {
    /// Runs an act. If it is refused, whatever it had changed by then is undone.
    fn attempt<T, Why>(&mut self, act: impl FnOnce(&mut Self) -> Result<T, Failure<Why>>) -> Stored<Result<T, Why>> {
        let before = (self.db.clone(), self.meta.clone());
        match act(self) {
            Ok(done) => Ok(Ok(done)),
            Err(Failure::Store(error)) => Err(error),
            Err(Failure::Refused(why)) => {
                (self.db, self.meta) = before;
                Ok(Err(why))
            }
        }
    }
}
