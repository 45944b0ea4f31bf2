//! A tournament's course. Each file calls only those above it in this list.

// Telling the entrants and the moderator.
mod news;
// Making fixtures, and starting and ending their games.
mod fixtures;
// Points, tie-breaks and places.
mod standings;
// Who meets whom in a Swiss round.
mod dutch;
// All that differs between a round robin, a Swiss and sections.
mod systems;
// From entries to the final table.
mod course;
// Entering and withdrawing.
mod entries;

pub(super) use course::{advance, row, standings};
pub(super) use entries::{enter, join, withdraw, withdraw_everywhere};
pub(super) use fixtures::end_fixture;
pub(super) use news::{send_list_to_all, send_news};
