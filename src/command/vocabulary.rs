//! One language's words and phrases, and finding them in a line.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Usage, Word};

/// What may follow a word without being a part of it.
const PUNCTUATION: [char; 12] = [':', ',', ';', '.', '!', '?', '"', '*', '»', ')', '(', '='];

#[derive(Clone, Default)]
pub struct Vocabulary {
    /// By folded phrase. The start of a longer phrase is here too, perhaps with no meaning of its own.
    meanings: HashMap<String, Vec<Word>>,
    /// By folded name, each with its English letter.
    pieces: HashMap<String, char>,
    /// The folded words that stand between the id and the opponent in a game's heading.
    against: HashSet<String>,
    /// The commands' words, for guessing at a misspelt one.
    keywords: Vec<(String, Word)>,
    /// The same for the shorthand that takes no square: folded, and as it is written.
    shorthand: Vec<(String, String)>,
}

/// Letter case and accents make no difference.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.to_lowercase().replace('’', "'").nfd().filter(|&c| !is_combining_mark(c)).collect()
}

/// The first word of `text`, and all that follows it.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(|c| c == ' ' || PUNCTUATION.contains(&c)).unwrap_or(text.len()))
}

impl Vocabulary {
    pub fn add(&mut self, spelling: &str, word: Word) {
        let phrase = folded(spelling);
        for (end, _) in phrase.match_indices(' ') {
            self.meanings.entry(phrase.split_at(end).0.to_owned()).or_default();
        }
        let meanings = self.meanings.entry(phrase.clone()).or_default();
        if meanings.contains(&word) {
            return;
        }
        meanings.push(word);
        meanings.sort_by_key(|&meaning| meaning as usize);
        // No word is taken for a misspelt "bye", which ends so many mails.
        if Usage::of(word).is_some() && !phrase.contains(' ') && word != Word::Bye {
            self.keywords.push((phrase, word));
        } else if Word::SHORTHAND.contains(&word) && word != Word::Recapture {
            self.shorthand.push((phrase, spelling.to_owned()));
        }
    }

    pub fn add_piece(&mut self, name: &str, letter: char) {
        self.pieces.insert(folded(name), letter);
    }

    /// Takes the words of a game's heading: those before its id, and those between that and the opponent.
    pub fn add_heading(&mut self, before_id: &str, before_opponent: &str) {
        if !before_id.trim().is_empty() {
            self.add(before_id.trim(), Word::Game);
        }
        self.against.insert(folded(split_word(before_opponent.trim_start_matches(PUNCTUATION)).0));
    }

    pub fn meanings(&self, phrase: &str) -> &[Word] {
        self.meanings.get(&folded(phrase)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn is(&self, phrase: &str, word: Word) -> bool {
        self.meanings(phrase).contains(&word)
    }

    pub(super) fn piece(&self, name: &str) -> Option<char> {
        self.pieces.get(&folded(name)).copied()
    }

    pub(super) fn is_against(&self, word: &str) -> bool {
        !word.is_empty() && self.against.contains(&folded(word))
    }

    pub(super) fn keywords(&self) -> &[(String, Word)] {
        &self.keywords
    }

    pub(super) fn shorthand(&self) -> &[(String, String)] {
        &self.shorthand
    }

    /// The meanings of each phrase that `text` starts with, longest first, and what follows that phrase.
    pub(super) fn phrases<'t>(&self, text: &'t str) -> Vec<(&[Word], &'t str)> {
        let mut found = Vec::new();
        let (mut phrase, mut rest) = (String::new(), text);
        loop {
            let (word, after) = split_word(rest);
            if word.is_empty() {
                break;
            }
            phrase += &folded(word);
            let Some(meanings) = self.meanings.get(&phrase) else { break };
            if !meanings.is_empty() {
                found.push((meanings.as_slice(), after.trim_start()));
            }
            phrase.push(' ');
            rest = after;
        }
        found.reverse();
        found
    }

    /// Each meaning that the start of `text` can have, with what follows it.
    pub(super) fn leads<'t>(&self, text: &'t str) -> Vec<(Word, &'t str)> {
        let mut leads = Vec::new();
        for (meanings, rest) in self.phrases(text) {
            leads.extend(meanings.iter().map(|&word| (word, rest)));
        }
        leads
    }

    /// What follows `word`, if `text` starts with it.
    pub(super) fn strip<'t>(&self, text: &'t str, word: Word) -> Option<&'t str> {
        let (_, rest) = self.phrases(text).into_iter().find(|(meanings, _)| meanings.contains(&word))?;
        Some(rest)
    }
}
