//! Surviving a panic, ours or a library's. The panic hook has logged its place by then.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// The caller throws away whatever `act` was working on if it panics.
pub fn caught<T>(act: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(act)).ok()
}
