//! The words that the other parts share: ids, records, commands, notices and orders.

mod clock;
mod command;
mod ids;
mod letter;
mod notice;
mod order;
mod problem;
mod records;
mod table;
mod terms;
mod time;

pub use clock::{Clock, TimeControl};
pub use command::{Command, Format, Request, USAGE, Usage};
pub use ids::{Address, GameId, Name, OutboxId, PlayerId, Token, digest};
pub use letter::{Fate, Letter, Mail, Typed};
pub use notice::{Info, Notice, OPENING, Occasion, Outgoing, Sheet, Topic, Transcript, Urgency};
pub use order::{Order, OutboxOrder, Pairing, Verdict};
pub use problem::Problem;
pub use records::{
    Bookmark, Budget, Challenge, GameRecord, Happening, Held, LogEntry, Meta, Offer, Place, Player, Rating, Sent,
    Ticket, Tournament, Wake,
};
pub use table::Table;
pub use terms::{Proposal, Terms};
pub use time::{ClubTime, DAY, HOUR, MINUTE, Seconds, count, local_time, span};
