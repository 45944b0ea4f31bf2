//! A tournament's course. Each file calls only those above it in this list.

// Who meets whom in a round robin.
mod round_robin;
// Who meets whom in a Swiss round.
mod swiss;
// Telling the entrants and the moderator.
mod news;
// Making fixtures, and starting their games.
mod rounds;
// From entries to the final table.
mod course;
// Entering and withdrawing.
mod entries;

pub(super) use course::advance;
pub(super) use entries::{enter, join, withdraw, withdraw_everywhere};
pub(super) use news::{send_list_to_all, send_news};
pub(super) use rounds::end_fixture;
