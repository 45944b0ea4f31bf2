//! A game's course. Each file calls only those above it in this list.

// Charging and holding clocks.
mod clocks;

// Telling the players.
mod notify;

// A game's end, and all that follows from it.
mod end;

// Reminders and flags.
mod deadlines;

// What follows from a mail's delivery.
mod delivery;

// A game's start, and each turn's.
mod start;

// What a player does besides moving.
mod acts;

// Notes, gifts of time, and calling a game off.
mod courtesies;
// What the numbers among a mail's moves mean.
mod score;

// The best reading of a mail's tries.
mod questions;

// Judging tries.
mod tries;

// Taking a mail's lines into a plan.
mod planning;

// Playing moves that were planned ahead.
mod plans;

// What a person's mail asks to be tried.
mod submission;

// The computer's seat.
mod computer;

pub(super) use acts::{
    acknowledge, answer_offer, draw, game_of, is_offered_draw, is_still_due, own_game, resign, say, send_replay,
    send_review,
};
pub(super) use clocks::{adjust_clock, follow_leave};
pub(super) use computer::take_thought;
pub use computer::{Task, Thought};
pub(super) use courtesies::{abort, give, note};
pub(super) use deadlines::{attend, note_answer};
pub(super) use delivery::{bounced, delivered};
pub(super) use end::{end_game, end_stopped, stop};
pub(super) use notify::{announce, ask, notify, notify_standing, send_desk};
pub(super) use planning::plan;
pub(super) use plans::follow_plans;
pub(super) use start::{NewGame, archive_game, restart_game, start_game};
pub(super) use submission::{Submission, players_tries};
