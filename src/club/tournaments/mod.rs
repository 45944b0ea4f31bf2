//! A tournament's course. Each file calls only those above it in this list.

// Telling the entrants and the moderator.
mod news;
// Making fixtures, and starting and ending their games.
mod fixtures;
// Places among those with equal points.
mod tiebreaks;
// Each player's results and points.
mod standings;
// Who meets whom in a Swiss round.
mod dutch;
// Who meets whom in a round robin.
mod schedule;
// All that differs between the systems.
mod systems;
// From entries to the final table.
mod course;
// Entering and withdrawing.
mod entries;
// Sitting out a Swiss round, and coming back.
mod byes;

pub(super) use byes::{ask_for_bye, cancel_bye, play_on};
pub(super) use course::{advance, row, standings};
pub(super) use entries::{enter, join, withdraw, withdraw_everywhere};
pub(super) use fixtures::end_fixture;
pub(super) use news::send_news;
