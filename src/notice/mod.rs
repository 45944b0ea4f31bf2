//! A typed notice becomes one list of blocks, and that list becomes a mail's text and its HTML.

mod compose;
mod document;
mod html;
mod lessons;
mod mime;
pub mod pgn;
mod picture;
mod replay;
mod reveal;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

pub use mime::render;
