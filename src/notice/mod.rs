//! A mailing becomes one list of blocks, and that list becomes a mail's text and its HTML.

mod compose;
mod document;
mod html;
mod mime;
pub mod pgn;
mod picture;
pub mod replay;
#[cfg(test)]
mod tests;
mod text;

pub use compose::{RULES_WORDS, variants_table};
pub use html::meta;
pub use mime::render;
pub use picture::svg;
