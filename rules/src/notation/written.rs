//! A try as a player writes it, parsed without a board. [`View::resolve`](crate::View::resolve) makes a step of it.

use serde::{Deserialize, Serialize};

use super::Shorthand;
use crate::board::{Kind, Square, file_of, rank_of};

/// No spelling of a try is longer.
const MAX_CHARS: usize = 24;

/// A move with as much of its origin as was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pattern {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<Kind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<u8>,
    pub to: Square,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub promotion: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    /// The first letter may name a piece or a file, so there can be two readings.
    Move {
        #[serde(skip_serializing_if = "Option::is_none")]
        as_piece: Option<Pattern>,
        #[serde(skip_serializing_if = "Option::is_none")]
        as_file: Option<Pattern>,
        lead: Lead,
    },
    /// ICCF numeric.
    Numeric(Pattern),
    Castle {
        short: bool,
    },
    Promote(Kind),
    Drop(Kind, Square),
    Shorthand(Shorthand),
}

/// What the case of the first letter says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lead {
    Piece,
    File,
    /// A capital that a phone or the caps lock may have made.
    Either,
}

/// A try as the letters of the player's language mean it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Native {
    pub form: Form,
    /// What its letter is in English, or among the fairy pieces.
    pub rival: Option<Kind>,
}

/// One try as it was typed.
///
/// ```
/// use lagmail_rules::Written;
///
/// for word in ["e2-e4", "Nb1xc3+", "b8=L", "♘f3", "5254", "O-O", "e9-e10", "N@f3"] {
///     assert!(Written::parse(word, false).is_some());
/// }
/// assert!(Written::parse("e2-e99", false).is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    text: String,
    pub(crate) form: Form,
    /// It has an `x` or a colon.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_capture: bool,
    /// A bare square that follows this one after nothing but spaces, so that the two may be meant as one move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) spaced_to: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) native: Option<Native>,
}

impl Written {
    /// Parses one word. `starts_line` says that a phone may have capitalised it.
    pub fn parse(word: &str, starts_line: bool) -> Option<Written> {
        if word.chars().count() > MAX_CHARS {
            return None;
        }
        let bare = without_suffixes(word);
        let form =
            castle(bare).or_else(|| numeric(bare)).or_else(|| drop(bare)).or_else(|| algebraic(bare, starts_line))?;
        let is_capture = bare.chars().skip(1).any(|c| matches!(c, 'x' | 'X' | ':'));
        Some(Written { text: word.to_owned(), form, is_capture, spaced_to: None, native: None })
    }

    /// The try `promote LETTER`.
    pub fn promote(letter: char) -> Option<Written> {
        let kind = Kind::from_letter(latin(letter))?;
        let shown = if letter.is_alphabetic() { letter.to_ascii_uppercase() } else { kind.letter() };
        Some(Written {
            text: format!("promote {shown}"),
            form: Form::Promote(kind),
            is_capture: false,
            spaced_to: None,
            native: None,
        })
    }

    /// Shorthand, with the words that a player has typed for it.
    pub fn of_shorthand(shorthand: Shorthand, text: &str) -> Written {
        let form = Form::Shorthand(shorthand);
        Written { text: text.to_owned(), form, is_capture: false, spaced_to: None, native: None }
    }

    /// Whether it stands for several tries.
    pub fn is_shorthand(&self) -> bool {
        matches!(self.form, Form::Shorthand(_))
    }

    /// The square of a word that is nothing else, such as `f3`.
    pub fn bare_square(&self) -> Option<Square> {
        self.square().filter(|_| is_one_square(without_suffixes(&self.text)))
    }

    /// Reads a step as this crate spells it.
    pub fn spelt(word: &str) -> Option<Written> {
        match word.strip_prefix("promote ") {
            Some(letter) => Written::promote(letter.parse().ok()?),
            None => Written::parse(word.trim_start_matches("push "), false),
        }
    }

    /// The word itself.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Notes that only spaces part this try from `next`.
    pub fn spaced_from(&mut self, next: &Written) {
        let are_two_squares = self.square().is_some() && is_one_square(&next.text);
        self.spaced_to = if are_two_squares { next.square() } else { None };
    }

    /// Undoes [`Written::spaced_from`].
    pub fn stand_alone(&mut self) {
        self.spaced_to = None;
    }

    /// The square of a try that names no origin: `f3` or `Nf3`.
    pub(crate) fn square(&self) -> Option<Square> {
        let Form::Move { as_piece, as_file, .. } = self.form else { return None };
        let mut readings = as_piece.into_iter().chain(as_file);
        readings.find(|pattern| pattern.file.is_none() && pattern.rank.is_none()).map(|pattern| pattern.to)
    }
}

/// Whether only a rank follows its first letter.
fn is_one_square(word: &str) -> bool {
    word.chars().skip(1).all(|c| c.is_ascii_digit())
}

pub(super) fn without_suffixes(word: &str) -> &str {
    let bare = word.trim_end_matches(['+', '#', '!', '?']);
    let bare = bare.strip_suffix("e.p.").or_else(|| bare.strip_suffix("e.p")).unwrap_or(bare);
    bare.trim_end_matches(['+', '#', '!', '?'])
}

fn castle(word: &str) -> Option<Form> {
    // Zeros without hyphens are a number.
    if word.chars().all(|c| c == '0') {
        return None;
    }
    match word.to_ascii_lowercase().replace('0', "o").as_str() {
        "o-o" | "oo" => Some(Form::Castle { short: true }),
        "o-o-o" | "ooo" => Some(Form::Castle { short: false }),
        _ => None,
    }
}

fn numeric(word: &str) -> Option<Form> {
    let digits: Vec<u8> =
        word.chars().map(|c| ('1'..='8').contains(&c).then(|| c as u8 - b'1')).collect::<Option<_>>()?;
    let (&[file, rank, to_file, to_rank], promotion) = digits.split_first_chunk()?;
    let promotion = match *promotion {
        [] => None,
        [code] => Kind::from_letter(*['Q', 'R', 'B', 'N'].get(usize::from(code))?),
        _ => return None,
    };
    let to = Square::new(to_file, to_rank)?;
    Some(Form::Numeric(Pattern { piece: None, file: Some(file), rank: Some(rank), to, promotion }))
}

/// `N@f3`, or `@e4` for a pawn.
fn drop(word: &str) -> Option<Form> {
    let (letter, square) = word.split_once('@')?;
    let kind = if letter.is_empty() { Kind::PAWN } else { Kind::from_letter(latin(letter.parse().ok()?))? };
    Some(Form::Drop(kind, square.to_ascii_lowercase().parse().ok()?))
}

fn figurine(c: char) -> Option<char> {
    let index = "♔♕♖♗♘♙♚♛♜♝♞♟".chars().position(|figurine| figurine == c)?;
    Some(['K', 'Q', 'R', 'B', 'N', 'P'][index % 6])
}

/// No variant has a piece with this letter, so it stands for those of other alphabets.
pub(super) const NOT_LATIN: char = 'X';

/// The Latin letter for a character that may name a piece.
fn latin(c: char) -> char {
    match c {
        'К' | 'к' => 'K',
        'С' | 'с' => 'C',
        _ if c.is_alphabetic() && !c.is_ascii() => NOT_LATIN,
        _ => figurine(c).unwrap_or(c),
    }
}

fn algebraic(word: &str, starts_line: bool) -> Option<Form> {
    let first = word.chars().next()?;
    let mut chars: Vec<char> = word.chars().collect();
    // The Russian king has two letters, of which either may have been typed as its Latin look-alike.
    if matches!(chars[..], ['К' | 'к' | 'K', 'р' | 'Р', ..] | ['К' | 'к', 'p', 'a'..='z' | ':', ..]) {
        chars.remove(1);
    }
    let last = chars.iter().rposition(|&c| c != ')')?;
    for (index, c) in chars.iter_mut().enumerate() {
        *c = if index == 0 || index == last { latin(*c) } else { *c }.to_ascii_lowercase();
    }
    let as_piece = match Kind::from_letter(chars[0]) {
        Some(kind) if !first.eq_ignore_ascii_case(&'x') => pattern(Some(kind), &chars[1..]),
        _ => None,
    };
    // Of the letters that are not Latin, only the Cyrillic look-alike of `c` can be a file.
    let as_file = if first.is_ascii() || chars[0] == 'c' { pattern(None, &chars) } else { None };
    let lead = if first.is_lowercase() {
        Lead::File
    } else if starts_line || !word.contains(|c: char| c.is_ascii_lowercase()) {
        Lead::Either
    } else {
        Lead::Piece
    };
    (as_piece.is_some() || as_file.is_some()).then_some(Form::Move { as_piece, as_file, lead })
}

/// Reads `[file][rank][-x]square[=piece]`, in lower case.
fn pattern(piece: Option<Kind>, chars: &[char]) -> Option<Pattern> {
    let (chars, promotion) = match *chars {
        [ref rest @ .., '(', letter, ')'] | [ref rest @ .., '=' | '/', letter] => {
            (rest, Some(Kind::from_letter(letter)?))
        }
        [ref rest @ .., letter] if letter.is_ascii_alphabetic() => (rest, Kind::from_letter(letter)),
        _ => (chars, None),
    };
    let (origin, to) = chars.split_at(chars.iter().rposition(|c| !c.is_ascii_digit())?);
    let to: Square = to.iter().collect::<String>().parse().ok()?;
    let (origin, link) = match *origin {
        [ref rest @ .., link @ ('x' | ':' | '-')] => (rest, Some(link)),
        _ => (origin, None),
    };
    let (file, digits) = match *origin {
        [letter, ref digits @ ..] if !letter.is_ascii_digit() => (Some(file_of(letter)?), digits),
        _ => (None, origin),
    };
    let rank = if digits.is_empty() { None } else { Some(rank_of(&digits.iter().collect::<String>())?) };
    let is_well_formed = match (file, rank) {
        (Some(_), Some(_)) => true,
        (None, None) => piece.is_some() || link.is_none(),
        (None, Some(_)) => piece.is_some() && link != Some('-'),
        (Some(_), None) => link != Some('-'),
    };
    // A file alone before a square is a pawn's capture, which goes to the next file. Other pawns are a matter
    // of `Written::meanings`.
    let impossible_capture =
        piece.is_none() && rank.is_none() && file.is_some_and(|file| file.abs_diff(to.file()) != 1);
    (is_well_formed && !impossible_capture).then_some(Pattern { piece, file, rank, to, promotion })
}
