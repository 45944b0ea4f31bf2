//! Facts into sentences. All wording for players is in the Fluent files under `messages/`; this fills in the blanks.

mod argument;
mod games;
mod pieces;
mod problems;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use jiff::Timestamp;
use jiff::tz::TimeZone;

pub use argument::Argument;

const ENGLISH: &str = include_str!("../../messages/en.ftl");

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

/// The messages of one language.
pub struct Words {
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn english() -> &'static Words {
        static WORDS: LazyLock<Words> = LazyLock::new(|| {
            let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
            // The marks that isolate a variable's direction would break the lines that programs read.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the English messages parse");
            bundle.add_resource(resource).expect("no English message stands twice");
            Words { bundle }
        });
        &WORDS
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut errors));
        // A mail with a gap in it is better than none.
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    /// Joins items by a message that takes `first` and `rest`.
    fn join(&self, id: &str, items: impl IntoIterator<Item = impl ToString>) -> String {
        let items = items.into_iter().map(|item| item.to_string());
        items.reduce(|first, rest| say!(self, id, first = first, rest = rest)).unwrap_or_default()
    }

    pub fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("list-and", items)
    }

    pub fn alternatives(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.join("list-or", items)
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

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}
