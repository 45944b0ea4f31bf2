//! The club's records, and the indexes that go with them. Each file calls only those above it in this list.

// Allowances against loops and spam.
pub mod budgets;
// What needs attention, and when.
pub mod wakes;
// Who has been told that the site names them.
pub mod naming;
// The index of full names.
pub mod full_names;
// Names, addresses and settings.
pub mod players;
// The players of imported games who are no members.
pub mod outsiders;
// Glicko-2.
pub mod ratings;
// Heads, moves and history.
pub mod games;
// Open invitations and seeks.
pub mod challenges;
// Tournaments and their fixtures.
pub mod events;
// Every mail in and out.
pub mod trace;
// The moderator's orders.
pub mod journal;
