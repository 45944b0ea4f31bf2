//! What a player does outside a game. Each file calls only those above it in this list.

// Taking a player out of the club, and out of its records.
pub mod erasure;
// Making one player of two.
pub mod merging;
// Asking both mailboxes for that.
mod merge_requests;
// Adding an address, and moving to one.
mod addresses;
// The daily desk.
mod daily;
// Stopping one's clocks.
mod leave;
// Challenges, seeks and rematches.
mod matchmaking;
// Words for the moderator.
mod message;
// Asking for a request's confirmation, and carrying it out.
mod requests;

pub(super) use daily::send_daily_desk;
pub(super) use leave::begin_booked_leave;
pub(super) use matchmaking::{accept, decline, expire, rematch, with_short_name};
pub(super) use message::{answer_player, apply, write_to_moderator};
pub(super) use requests::{
    answer_roll_call, ask_to_confirm, confirm, dismiss, grant, letters_after, still_pending, tournament,
};
