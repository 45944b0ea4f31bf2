//! Facts into sentences. All wording for players is in the Fluent files under `messages/`; this fills in the blanks.

mod argument;
mod book;
mod events;
mod games;
mod languages;
mod pieces;
mod problems;
mod proofreading;
pub mod review;
mod special_rules;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::sync::Arc;

use fluent_bundle::FluentArgs;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use lagmail_rules::{Letters, Variant};

use crate::command::{Grammar, Vocabulary};
use crate::model::Language;
pub use argument::Argument;
use book::Book;
pub use languages::Languages;

/// Fills in a message: `say!(words, "turn-headline", number = 3, side = side)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_mut)]
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::words::Argument::value(&$value));)*
        $words.format($id, &arguments)
    }};
}
pub(crate) use say;

/// One reader's language, and the letters that they have for the pieces.
#[derive(Clone)]
pub struct Words {
    book: Arc<Book>,
    vocabulary: Arc<Vocabulary>,
    pub letters: Letters,
}

impl Words {
    /// For the terminal.
    pub fn english() -> &'static Words {
        Languages::built_in().english()
    }

    pub fn language(&self) -> &Language {
        &self.book.language
    }

    /// It changes whenever a message does.
    pub fn digest(&self) -> &str {
        &self.book.digest
    }

    /// About how many bytes it takes to say what takes that many in English, going by the sizes of the message files.
    pub fn bytes_for(&self, in_english: usize) -> usize {
        in_english * self.book.bytes() / Words::english().book.bytes()
    }

    /// For writing about a game of that variant.
    pub fn about(&self, variant: &Variant) -> Words {
        Words { letters: self.letters.in_variant(variant), ..self.clone() }
    }

    /// For reading what this reader types.
    pub fn grammar(&self, most_tries: usize) -> Grammar<'_> {
        Grammar { vocabulary: &self.vocabulary, letters: &self.letters, most_tries }
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let text = self.book.format(id, arguments);
        // A mail with a gap in it is better than none.
        debug_assert!(text.is_some(), "{id} is missing, or lacks an argument");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// A step that the rules crate has spelt, in the reader's letters.
    pub fn step(&self, step: impl ToString) -> String {
        self.letters.write(&step.to_string())
    }

    pub fn steps(&self, steps: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("list-and", steps.into_iter().map(|step| self.step(step)))
    }

    /// Joins items by a message that takes `first` and `rest`.
    fn join(&self, id: &str, items: impl Iterator<Item = String>) -> String {
        items.reduce(|first, rest| say!(self, id, first = first, rest = rest)).unwrap_or_default()
    }

    pub fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("list-and", items.into_iter().map(|item| item.to_string()))
    }

    pub fn alternatives(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("list-or", items.into_iter().map(|item| item.to_string()))
    }

    pub fn date(&self, time: Timestamp, zone: &TimeZone) -> String {
        let local = time.to_zoned_datetime(zone.clone());
        let abbreviation = local.strftime("%Z").to_string();
        say!(
            self,
            "date",
            weekday = local.weekday().to_monday_one_offset(),
            day = local.day(),
            month = local.month(),
            year = local.year().to_string(),
            time = local.strftime("%H:%M").to_string(),
            zone = if abbreviation.starts_with(['+', '-']) { format!("UTC{abbreviation}") } else { abbreviation },
        )
    }
}

/// A move or an address keeps its small letter: `D2-d4` would read as the queen's in German or French.
pub fn capitalised(text: &str) -> String {
    if text.split(' ').next().is_some_and(|word| word.contains(|c: char| c.is_ascii_digit() || c == '@')) {
        return text.to_owned();
    }
    let words = text.trim_start_matches(['¿', '¡']);
    let mut letters = words.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    text.split_at(text.len() - words.len()).0.chars().chain(capital).chain(letters).collect()
}
