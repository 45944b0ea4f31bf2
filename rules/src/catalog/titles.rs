//! The titles of variants and armies, as other ways to say their names.

use super::Catalog;

/// What Ralph Betza called the built-in armies in full.
const FULL_NAMES: [(&str, &str); 6] = [
    ("colorbound clobberers", "clobberers"),
    ("colourbound clobberers", "clobberers"),
    ("nutty knights", "nutters"),
    ("remarkable rookies", "rookies"),
    ("fabulous fides", "fide"),
    ("fide chess", "chess"),
];

/// A phrase's words, in lower case.
pub(super) fn words(phrase: &str) -> Vec<String> {
    let words = phrase.split(|c: char| c.is_whitespace() || "-,()".contains(c));
    words.filter(|word| !word.is_empty()).map(|word| word.to_lowercase().replace('’', "'")).collect()
}

/// The phrase with each title replaced by its name.
pub(super) fn as_names(phrase: &str, catalog: &Catalog) -> String {
    let spaced = |text: &str| format!(" {} ", words(text).join(" ")).replace(" the ", " ");
    let mut titles: Vec<(String, &str)> = FULL_NAMES.iter().map(|&(title, name)| (spaced(title), name)).collect();
    for (name, army) in &catalog.armies {
        titles.extend(army.title.as_deref().map(|title| (spaced(title), name.as_str())));
    }
    for (name, (_, variant)) in &catalog.variants {
        titles.extend(variant.title.iter().chain(&variant.also_called).map(|title| (spaced(title), name.as_str())));
    }
    // One title may begin with another.
    titles.sort_by_key(|(title, _)| std::cmp::Reverse(title.len()));
    let mut phrase = spaced(phrase);
    for (title, name) in titles.iter().filter(|(title, _)| !title.trim().is_empty()) {
        // Between hyphens, a name is not taken for a title again.
        phrase = phrase.replace(title, &format!(" -{name}- "));
    }
    phrase
}
