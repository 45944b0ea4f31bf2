//! The real binary, tested as its users use it.
//!
//! Tests that need more than Rust are ignored by plain `cargo test`. `tests/run` runs those that the machine can.

#![allow(clippy::unwrap_used)]

mod board;
mod commands;
mod crashes;
mod daemon;
mod killers;
mod maildir;
mod migration;
mod mocks;
mod outside;
mod servers;
mod site;
mod store;
#[path = "../support/mod.rs"]
mod support;
