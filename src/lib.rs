//! lagmail moderates correspondence chess by email. This crate is the program; `docs/architecture.md` is its map.

mod cli;
mod club;
mod command;
mod command_line;
mod config;
mod daemon;
mod folders;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod import;
mod letter;
mod model;
mod notice;
mod panics;
mod post;
mod report;
#[cfg(test)]
mod simulator;
mod site;
mod store;
mod text_file;
mod views;
mod words;

pub use cli::main;

/// Public only for the examples which prove that a leak does not compile. It may change in any release.
#[doc(hidden)]
pub mod proofs {
    pub use crate::model::{GameHead, Mailing, Names, Outgoing, PlayerId, SealedGame, Seat, Transcript};
}
