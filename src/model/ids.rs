//! Identifiers. Each is checked when it is made, so any of them is safe in a header, a key or a log.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadId {
    #[error("{0:?} is not a mail address like name@example.org")]
    Address(String),
    #[error("{0:?} is not an id; use up to 64 letters, digits, '.', '_' and '-'")]
    Game(String),
    #[error("a name is one word of 2 to 24 Latin letters and digits, starting with a letter")]
    Name,
    #[error("{0:?} is not a language's code, like \"de\" or \"pt-br\"")]
    Language(String),
    #[error("a full name has 1 to 60 characters, and none of @ : [ ]")]
    FullName,
    #[error("use 1 to 80 characters, and no square brackets")]
    Title,
    #[error("not a token")]
    Token,
}

/// Makes a checked string type, which `$check` returns in its normal form or refuses with the fix.
macro_rules! checked_text {
    ($(#[$meta:meta])* $name:ident, $check:expr) => {
        $(#[$meta])*
        #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl FromStr for $name {
            type Err = BadId;

            fn from_str(text: &str) -> Result<$name, BadId> {
                $check(text).map($name)
            }
        }

        impl TryFrom<String> for $name {
            type Error = BadId;

            fn try_from(text: String) -> Result<$name, BadId> {
                text.parse()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(&self.0)
            }
        }
    };
}

pub(super) use checked_text;

fn made_of(text: &str, extra: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
}

fn without_accents(text: &str) -> String {
    text.chars().map(without_accent).collect()
}

fn without_accent(letter: char) -> char {
    // Unicode does not take these apart.
    for (accented, bare) in "ßøØæÆœŒłŁđĐðþÞı".chars().zip("soOaAoOlLdDdpPi".chars()) {
        if letter == accented {
            return bare;
        }
    }
    if letter.is_alphabetic() { letter.nfd().next().unwrap_or(letter) } else { letter }
}

/// Quoted local parts are refused: they are a way to inject SMTP commands.
fn normal_address(text: &str) -> Option<String> {
    let (local_part, domain) = text.split_once('@')?;
    let domain = if domain.is_ascii() { domain.to_owned() } else { idna::domain_to_ascii(domain).ok()? };
    let address = format!("{local_part}@{domain}").to_ascii_lowercase();
    let is_plain = address.len() <= 254 && made_of(&address, "@.!#$%&'*+-/=?^_`{|}~");
    // Stores hold addresses with signs such as `_` in the domain. lettre refuses these, but they must stay readable.
    let tamed_domain = domain.replace(|c: char| c.is_ascii_punctuation() && !"@.-".contains(c), "x");
    let is_valid = lettre::Address::from_str(&format!("{local_part}@{tamed_domain}")).is_ok();
    (is_plain && is_valid).then_some(address)
}

checked_text!(
    /// A mail address in lower case, with its domain in ASCII.
    #[derive(Debug)]
    Address,
    |text: &str| normal_address(text).ok_or_else(|| BadId::Address(text.to_owned()))
);

checked_text!(
    /// The id of a game or a tournament.
    #[derive(Debug)]
    GameId,
    |text: &str| {
        let plain = text.len() <= 64 && text.starts_with(|c: char| c.is_ascii_alphanumeric()) && made_of(text, "._-");
        plain.then(|| text.to_owned()).ok_or_else(|| BadId::Game(text.to_owned()))
    }
);

checked_text!(
    /// The short name, which commands take. Only Latin letters, so that a name's look-alikes can be found.
    #[derive(Debug)]
    Name,
    |text: &str| {
        let bare = without_accents(text);
        let plain = (2..=24).contains(&bare.len()) && bare.starts_with(|c: char| c.is_ascii_alphabetic()) && made_of(&bare, "_-");
        plain.then(|| text.to_owned()).ok_or(BadId::Name)
    }
);

checked_text!(
    /// The secret of one mail to one player. Its `Debug` form hides it.
    Token,
    |text: &str| {
        let plain = (12..=32).contains(&text.len()) && made_of(text, "");
        plain.then(|| text.to_ascii_lowercase()).ok_or(BadId::Token)
    }
);

checked_text!(
    /// A language's code in lower case, as its message file is named.
    #[derive(Debug)]
    Language,
    |text: &str| {
        let is_part = |part: &str| (2..=8).contains(&part.len()) && made_of(part, "");
        let plain = text.split('-').all(is_part) && text.split('-').next().is_some_and(|first| first.len() <= 3);
        plain.then(|| text.to_ascii_lowercase()).ok_or_else(|| BadId::Language(text.to_owned()))
    }
);

impl Language {
    pub fn english() -> Language {
        Language("en".to_owned())
    }
}

impl Address {
    pub fn local_part(&self) -> &str {
        self.0.split('@').next().unwrap_or_default()
    }

    /// The mailbox that it leads to: `name+tag@…` is one sender with `name@…`.
    pub fn mailbox(&self) -> String {
        format!("{}@{}", self.local_part().split('+').next().unwrap_or_default(), self.domain())
    }

    /// Stands for the address in a record, and for all its plus-addresses with it.
    pub fn mailbox_key(&self) -> String {
        super::digest([self.mailbox()])
    }

    pub fn domain(&self) -> &str {
        self.0.rsplit('@').next().unwrap_or_default()
    }
}

impl GameId {
    pub fn imported(number: u64) -> GameId {
        GameId(format!("import-{number}"))
    }

    /// The id of a tournament's game or section. A very long id is cut to make room for the number.
    pub fn numbered(&self, number: u32) -> GameId {
        let suffix = format!("-{number}");
        GameId(self.0.chars().take(64 - suffix.len()).collect::<String>() + &suffix)
    }
}

impl From<u64> for GameId {
    fn from(number: u64) -> GameId {
        GameId(number.to_string())
    }
}

impl Name {
    pub const COMPUTER: &str = "computer";

    /// For names that the club makes up itself.
    pub fn given(name: impl Into<String>) -> Name {
        Name(name.into())
    }

    pub fn as_ascii(&self) -> String {
        without_accents(&self.0)
    }

    /// Names are unique whatever their case.
    pub fn key(&self) -> String {
        without_accents(&self.0).to_ascii_lowercase()
    }
}

impl Token {
    /// Eighty bits, in an alphabet without look-alikes.
    pub fn from_random(bytes: [u8; 16]) -> Token {
        const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
        Token(bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u64);

impl PlayerId {
    pub const COMPUTER: PlayerId = PlayerId(0);
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A mail's place in the outbox. It runs with all mail, so it is never shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct OutboxId(pub u64);

/// Padded, so that keys sort as numbers.
impl fmt::Display for OutboxId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016}", self.0)
    }
}

/// 128 bits of SHA-256 over several parts, in hex.
pub fn digest<P: AsRef<[u8]>>(parts: impl IntoIterator<Item = P>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    hex::encode(&hash.finalize()[..16])
}

/// Sorts texts with the numbers in them as numbers, so that `cup-9` comes before `cup-10`.
pub fn natural_key(text: &str) -> String {
    let (mut key, mut digits) = (String::new(), String::new());
    for c in text.to_lowercase().chars().chain([' ']) {
        if c.is_ascii_digit() {
            digits.push(c);
            continue;
        }
        if !digits.is_empty() {
            key += &format!("{:0>20}", std::mem::take(&mut digits));
        }
        key.push(c);
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_that_an_older_store_may_hold_stays_readable() {
        assert_eq!("X@foo_bar.test".parse::<Address>().unwrap().as_str(), "x@foo_bar.test");
        for bad in ["x@foo bar.test", "x@", "x@a@b.test", "\"x\"@b.test", "x@b..test"] {
            assert!(bad.parse::<Address>().is_err(), "{bad}");
        }
    }
}
