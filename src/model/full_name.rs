//! A person's name as it is shown, in any script.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;

use super::Name;
use super::ids::{BadId, checked_text};

const LONGEST: usize = 60;

/// With these a name could pass for an address, a token or a line that programs read. The last marks damaged text.
fn is_barred(c: char) -> bool {
    c.is_control() || "@:[]\u{fffd}".contains(c)
}

/// On one line, and without the signs that have no width, such as those that turn the writing round.
pub(super) fn tidied(text: &str) -> String {
    let visible: String = text.nfc().filter(|&c| c.width() != Some(0) || is_combining_mark(c)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

checked_text!(
    /// What mail, tables and the site call a player.
    #[derive(Debug)]
    FullName,
    |text: &str| {
        let tidy = tidied(text);
        let is_plain = (1..=LONGEST).contains(&tidy.chars().count()) && !tidy.contains(is_barred);
        is_plain.then_some(tidy).ok_or(BadId::FullName)
    }
);

impl FullName {
    /// For what the club shows in place of a name.
    pub fn given(text: impl Into<String>) -> FullName {
        FullName(text.into())
    }

    /// As much of another program's name for a player as can be one. `None` if that holds no letter.
    pub fn salvaged(text: &str) -> Option<FullName> {
        let without_domain = text.split('@').next().unwrap_or_default();
        let plain: String = tidied(&without_domain.replace(is_barred, " ")).chars().take(LONGEST).collect();
        if plain.contains(char::is_alphanumeric) { plain.parse().ok() } else { None }
    }

    /// Whether a member can go by it. A first word such as `e2-e4` could pass for a verdict.
    pub fn suits_a_member(&self) -> bool {
        let first_word = self.0.split(' ').next().unwrap_or_default();
        first_word.contains(char::is_alphabetic) && !first_word.contains(|c: char| c.is_ascii_digit())
    }

    /// The same whatever its case, its accents and the order of its words.
    pub fn key(&self) -> String {
        in_order(&self.0.to_lowercase())
    }

    /// Two names that share either of these could be taken for each other. The first follows from the key. The second
    /// is for capitals that look alike where their small letters do not.
    pub fn likenesses(&self) -> [String; 2] {
        let outline = |text: &str| unicode_security::skeleton(text).collect::<String>().to_lowercase();
        let shape = |text: &str| in_order(&outline(text).replace('i', "l")).replace(' ', "");
        [shape(&self.key()), shape(&outline(&self.0.nfkc().collect::<String>()))]
    }
}

fn in_order(text: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let mut words = Vec::new();
    for word in text.split([' ', ',', '-', '_', '.']) {
        let letters: String = word.nfkd().filter(|c| !is_accent(c) && c.is_alphanumeric()).collect();
        if !letters.is_empty() {
            words.push(letters);
        }
    }
    words.sort();
    words.join(" ")
}

impl From<Name> for FullName {
    fn from(name: Name) -> FullName {
        FullName(name.as_str().to_owned())
    }
}
