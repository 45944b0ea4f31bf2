//! Reading the files with which a club moves in. Nothing here knows the club's records.

pub mod games;
pub mod members;
mod pgn;
#[cfg(test)]
mod tests;

/// What to do about a file in another encoding than was thought.
const ENCODING_ADVICE: &str = "save the file as UTF-8, or name its encoding, as in `--encoding windows-1252`";
