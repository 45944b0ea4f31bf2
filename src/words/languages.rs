//! The languages that a club has: the built-in ones, and what the operator's folder changes or adds.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::{fmt, fs, io};

use fluent_bundle::FluentArgs;
use lagmail_rules::Letters;

use super::book::{Book, Source};
use super::proofreading::{self, Finding};
use super::{Words, say};
use crate::command::folded;
use crate::model::{Language, Style};

/// Each file of `messages/`, by its language.
const BUILT_IN: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The notations that have no language here, each with the words that name it.
const OTHER_NOTATIONS: [(&[&str], &str); 5] = [
    (&["it", "italian", "italiano"], "R D T A C"),
    (&["nl", "dutch", "nederlands"], "K D T L P"),
    (&["pl", "polish", "polski"], "K H W G S"),
    (&["pt", "portuguese", "portugues"], "R D T B C"),
    (&["figurines", "figurine"], "♔ ♕ ♖ ♗ ♘"),
];

#[derive(Clone)]
pub struct Languages {
    all: BTreeMap<Language, Words>,
    /// Those that the operator's folder has a file for.
    edited: Vec<Language>,
}

impl fmt::Debug for Languages {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.all.keys()).finish()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    #[error("cannot read {0}: {1}")]
    Unreadable(String, io::Error),
    #[error("{0} is not UTF-8 text; save it as UTF-8")]
    NotText(String),
    #[error("{0} is not named after a language, like de.ftl or pt-br.ftl")]
    BadName(String),
}

impl Languages {
    pub fn built_in() -> &'static Languages {
        static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
            let mut languages = Languages { all: BTreeMap::new(), edited: Vec::new() };
            let (english, others): (Vec<_>, Vec<_>) = BUILT_IN.iter().partition(|file| file.0 == "en");
            for &(code, text) in english.into_iter().chain(others) {
                let language = code.parse().expect("a built-in file is named after its language");
                languages.add(language, Source::parse(format!("messages/{code}.ftl"), text));
            }
            languages
        });
        &LANGUAGES
    }

    pub fn with_folder(folder: &Path) -> Result<Languages, FolderError> {
        let unreadable = |path: &Path, error| FolderError::Unreadable(path.display().to_string(), error);
        let mut files = Vec::new();
        for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
            let (path, name) =
                entry.map(|entry| (entry.path(), entry.file_name())).map_err(|error| unreadable(folder, error))?;
            let (name, shown) = (name.to_string_lossy(), path.display().to_string());
            let Some(code) = name.strip_suffix(".ftl").filter(|code| !code.starts_with('.')) else { continue };
            let language: Language = code.parse().map_err(|_| FolderError::BadName(shown.clone()))?;
            let text = crate::text_file::read(&path).map_err(|error| match error.kind() {
                io::ErrorKind::InvalidData => FolderError::NotText(shown.clone()),
                _ => unreadable(&path, error),
            })?;
            files.push((language, Source::parse(shown, &text)));
        }
        // The others fall back on English.
        files.sort_by_key(|(language, _)| (*language != Language::english(), language.clone()));
        let mut languages = Languages::built_in().clone();
        for (language, source) in files {
            languages.edited.push(language.clone());
            languages.add(language, source);
        }
        Ok(languages)
    }

    fn add(&mut self, language: Language, source: Source) {
        let book = |language: &Language| self.all.get(language).map(|words| words.book.clone());
        let mut sources = book(&language).map(|book| book.sources.clone()).unwrap_or_default();
        sources.push(source);
        let book = Arc::new(Book::new(language.clone(), sources, book(&language).or(book(&Language::english()))));
        let letters = book.format("language-letters", &FluentArgs::new()).and_then(|text| Letters::parse(&text));
        let mut words = Words { book, vocabulary: Arc::default(), letters: letters.unwrap_or_default() };
        // The English words count in every language, and so do those that an override has left out.
        let known = self.all.get(&language).or(self.all.get(&Language::english()));
        let mut vocabulary = known.map(|words| (*words.vocabulary).clone()).unwrap_or_default();
        words.teach(&mut vocabulary);
        words.vocabulary = Arc::new(vocabulary);
        self.all.insert(language, words);
    }

    pub(super) fn english(&self) -> &Words {
        &self.all[&Language::english()]
    }

    /// A language that the operator has since removed counts as none.
    pub fn words(&self, style: &Style, default: &Language) -> Words {
        let mut wanted =
            [style.language.as_ref(), style.clients_language.as_ref(), Some(default)].into_iter().flatten();
        let words = wanted.find_map(|language| self.all.get(language)).unwrap_or(self.english());
        Words { letters: style.letters.clone().unwrap_or_else(|| words.letters.clone()), ..words.clone() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Words> {
        self.all.values()
    }

    /// By its code, or by its name in English or in itself.
    pub fn named(&self, word: &str) -> Option<&Words> {
        let word = folded(word);
        let is_named = |words: &&Words| {
            let names = ["language-name", "language-name-in-english"].map(|id| words.book.own(id, &FluentArgs::new()));
            names.into_iter().flatten().any(|name| folded(&name) == word)
        };
        self.by_code(&word).or_else(|| self.all.values().find(is_named))
    }

    /// What stands in place of a name that is not shown or not known.
    pub fn names_for_nobody(&self) -> impl Iterator<Item = String> {
        self.all().flat_map(|words| [super::say!(words, "site-unnamed"), super::say!(words, "someone")])
    }

    /// `de-AT` is German too.
    fn by_code(&self, code: &str) -> Option<&Words> {
        let codes = [code, code.split(['-', '_']).next()?];
        codes.into_iter().find_map(|code| self.all.get(&code.parse().ok()?))
    }

    /// The best of ours in a header such as `fr-CH, de;q=0.9`.
    pub fn preferred(&self, header: &str) -> Option<Language> {
        let mut best: Option<(f32, &Words)> = None;
        for entry in header.split(',') {
            let (code, weight) = entry.split_once(';').unwrap_or((entry, ""));
            let weight = weight.trim().strip_prefix("q=").and_then(|weight| weight.parse().ok()).unwrap_or(1.0);
            if weight > best.map_or(0.0, |best| best.0)
                && let Some(words) = self.by_code(code.trim())
            {
                best = Some((weight, words));
            }
        }
        best.map(|(_, words)| words.language().clone())
    }

    pub fn notation(&self, word: &str) -> Option<Letters> {
        let other = OTHER_NOTATIONS.iter().find(|(names, _)| names.contains(&folded(word).as_str()));
        self.named(word).map(|words| words.letters.clone()).or_else(|| Letters::parse(other?.1))
    }

    /// Each as its code and its own name.
    pub fn choices(&self) -> Vec<String> {
        let choice = |words: &Words| match words.book.own("language-name", &FluentArgs::new()) {
            Some(_) => format!("{} ({})", words.language(), say!(words, "language-name")),
            None => words.language().to_string(),
        };
        self.all.values().map(choice).collect()
    }

    pub fn notation_choices(&self) -> Vec<String> {
        let mut codes: Vec<String> = self.all.keys().map(ToString::to_string).collect();
        let others = OTHER_NOTATIONS.iter().map(|(names, _)| names[0].to_owned());
        codes.extend(others.filter(|code| self.by_code(code).is_none()));
        codes
    }

    /// What is wrong or missing in the operator's files.
    pub fn findings(&self) -> Vec<Finding> {
        self.edited.iter().flat_map(|language| self.findings_in(language)).collect()
    }

    pub(super) fn findings_in(&self, language: &Language) -> Vec<Finding> {
        proofreading::findings(&self.all[language].book, &Languages::built_in().english().book)
    }
}
