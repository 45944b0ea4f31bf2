//! The words that a language has for the main commands.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Words, say};
use crate::model::TRANSLATED;

/// Each word or phrase with the English one.
pub struct Vocabulary(HashMap<String, &'static str>);

/// Letter case and accents make no difference.
pub(super) fn folded(text: &str) -> String {
    text.to_lowercase().replace('’', "'").nfd().filter(|&c| !is_combining_mark(c)).collect()
}

impl Vocabulary {
    pub(super) fn of(words: &Words) -> Vocabulary {
        let mut meanings = HashMap::new();
        for english in TRANSLATED {
            meanings.extend(words.command_words(english).iter().map(|word| (folded(word), english)));
        }
        Vocabulary(meanings)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn english_for(&self, text: &str) -> Option<&'static str> {
        self.0.get(&folded(text)).copied()
    }
}

impl Words {
    /// Those that differ from the English word.
    pub fn command_words(&self, english: &str) -> Vec<String> {
        let all = say!(self, &format!("command-{english}"));
        all.split(',').map(str::trim).filter(|word| !word.is_empty() && *word != english).map(String::from).collect()
    }
}
