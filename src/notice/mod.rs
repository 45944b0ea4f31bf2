//! A mailing becomes one list of blocks, and that list becomes a mail's text and its HTML.

mod compose;
mod document;
mod html;
mod mime;
#[cfg(test)]
mod tests;
mod text;

pub use mime::render;
