//! The words that the other parts share: ids, records, commands, notices and orders. All are facts, never sentences.

mod command;
mod fate;
mod full_name;
mod game;
mod ids;
mod import;
mod notice;
mod order;
mod player;
mod problem;
mod records;
mod table;
mod terms;
mod ticket;
mod time;
mod tournament;
mod trace;
mod typed;

pub use command::{Command, Format, Request};
pub use fate::{Fate, Ignored};
pub use full_name::FullName;
pub use game::*;
pub use ids::{Address, GameId, Language, Name, OutboxId, PlayerId, Token, digest, natural_key};
pub use import::*;
pub use notice::*;
pub use order::*;
pub use player::*;
pub use problem::{Allowance, Bound, Complaint, Contradiction, PhrasePart, Problem, quotation};
pub use records::*;
pub use table::TextTable;
pub use terms::{Proposal, Terms, TermsSummary};
pub use ticket::*;
pub use time::{ClubTime, DAY, HOUR, MINUTE, Seconds, count, later_by, zone_named};
pub use tournament::*;
pub use trace::{Delivery, Handling, TraceEntry, Traced};
pub use typed::{Gap, Item, Lists, Question, lists};

/// For serde, to leave a field out of a record while it has its default.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
