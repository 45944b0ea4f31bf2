//! lagmail moderates correspondence chess by email. This crate is the program; `docs/architecture.md` is its map.

mod cli;
mod club;
mod config;
mod daemon;
mod folders;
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
mod words;

pub use cli::main;

/// Public only for the examples which prove that a leak does not compile. It may change in any release.
#[doc(hidden)]
pub mod proofs {
    pub use crate::model::{GameHead, Mailing, Names, Outgoing, PlayerId, SealedGame, Seat, Transcript};
}

/// Reads any text as a player's terms, for the fuzzer.
#[cfg(fuzzing)]
pub fn read_phrase(phrase: &str, catalog: &lagmail_rules::Catalog) {
    drop(model::Proposal::parse(phrase, catalog, model::TimeControl::None));
}

/// Reads any bytes as an incoming mail, for the fuzzer.
#[cfg(fuzzing)]
pub fn read_mail(raw: &[u8]) {
    use std::sync::LazyLock;
    static CONFIG: LazyLock<config::Config> = LazyLock::new(|| {
        config::Config::parse("address = \"chess@example.org\"", "fuzz.toml".as_ref()).expect("a valid config")
    });
    letter::read(raw, None, &CONFIG);
}
