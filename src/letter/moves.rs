//! A line of moves: tries, separators and numbers, and nothing else.

use lagmail_rules::Written;

use crate::model::{Gap, Item};

const BULLETS: [char; 11] = ['-', '*', '+', '•', '·', '◦', '▪', '‣', '●', '.', ' '];
/// Words before a move that leave no doubt that it is meant.
const OPENERS: [&str; 6] = ["i play ", "i'll play ", "i will play ", "i try ", "play ", "try "];
const SMILEYS: [&str; 8] = [":)", ":-)", ";)", ";-)", ":(", ":-(", ":D", ":-D"];

pub(super) fn parse(line: &str) -> Option<Vec<Item>> {
    let items = items(line).ok()?;
    items.iter().any(|item| !matches!(item, Item::Number { .. })).then_some(items)
}

/// A line's items so far.
struct Line {
    items: Vec<Item>,
    /// What has come since the last try.
    gap: Gap,
    /// A phone may have capitalised the next word.
    is_at_start: bool,
}

/// The line's items, or the first word that is none.
fn items(line: &str) -> Result<Vec<Item>, String> {
    let plain = without_decoration(line);
    let unbulleted = plain.trim_start_matches(BULLETS);
    let gap = if unbulleted.len() < plain.len() { Gap::Separator } else { Gap::Line };
    let after_opener = OPENERS.iter().find_map(|opener| strip_any_case(unbulleted, opener));
    let mut line = Line { items: Vec::new(), gap, is_at_start: after_opener.is_none() };
    for group in without_brackets(after_opener.unwrap_or(unbulleted)).split([',', ';']) {
        line.read_words(&joined_words(group))?;
        line.gap = Gap::Separator;
    }
    Ok(line.items)
}

impl Line {
    fn read_words(&mut self, words: &[String]) -> Result<(), String> {
        let mut words = words.iter().map(String::as_str);
        while let Some(word) = words.next() {
            match word.to_ascii_lowercase().as_str() {
                "e.p" | "ep" => {}
                "or" | "else" => self.gap = Gap::Separator,
                "then" | "push" => self.items.push(Item::Then),
                "promote" => {
                    let piece = words.find(|word| !word.eq_ignore_ascii_case("to")).and_then(piece_letter);
                    self.items.push(Item::Promote(piece.and_then(Written::promote).ok_or(word)?));
                }
                "..." => {
                    if let Some(Item::Number { is_blacks, .. }) = self.items.last_mut() {
                        *is_blacks = true;
                    }
                }
                _ => match split_number(word) {
                    Some((number, _)) => self.items.push(number),
                    None => self.read_try(word)?,
                },
            }
        }
        Ok(())
    }

    fn read_try(&mut self, word: &str) -> Result<(), String> {
        let written = Written::parse(word, self.is_at_start).ok_or(word)?;
        if let (Gap::Space, Some(Item::Try(previous, _))) = (self.gap, self.items.last_mut()) {
            previous.spaced_from(&written);
        }
        self.items.push(Item::Try(written, self.gap));
        (self.gap, self.is_at_start) = (Gap::Space, false);
        Ok(())
    }
}

pub(super) fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Without a smiley at its end, and with Latin letters for those of other keyboards that look the same.
/// The Cyrillic К and С are left, since they are also a knight and a bishop.
fn without_decoration(line: &str) -> String {
    let is_emoji = |c: char| ('\u{1f300}'..='\u{1faff}').contains(&c) || c == '☺';
    let line = SMILEYS.iter().find_map(|smiley| line.strip_suffix(smiley)).unwrap_or(line);
    let line = line.trim_end_matches(|c| c == ' ' || is_emoji(c));
    let look_alike = |c: char| "аесхАВЕОХ×→’".chars().zip("aecxABEOXx-'".chars()).find(|pair| pair.0 == c);
    let latin: String =
        line.chars().map(|c| if c.is_ascii() { c } else { look_alike(c).map_or(c, |pair| pair.1) }).collect();
    latin.replace("->", "-")
}

/// Betza writes a list as `2. (e4-f5, e4-d5)`. Brackets around only a part of a line may be a comment, and stay.
fn without_brackets(line: &str) -> String {
    let rest = split_number(line).map_or(line, |(_, rest)| rest).trim_start();
    match rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')) {
        Some(inner) if !inner.contains(['(', ')']) => format!("{}{inner}", line.strip_suffix(rest).unwrap_or_default()),
        _ => line.to_owned(),
    }
}

/// A number such as `4.`, `4...`, `1)` or `(1)` at the start of `text`, and what follows it.
fn split_number(text: &str) -> Option<(Item, &str)> {
    let text = text.strip_prefix('(').unwrap_or(text);
    let (digits, marked) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let marked = marked.trim_start();
    let rest = marked.trim_start_matches(['.', ')', ':']);
    let mark = marked.strip_suffix(rest)?;
    if !(1..=3).contains(&digits.len()) || mark.is_empty() {
        return None;
    }
    Some((Item::Number { turn: digits.parse().ok()?, is_blacks: mark.contains("..") }, rest))
}

/// Splits at spaces and after numbers, but keeps `f3 - d4`, `Nf3 x d4`, `f3 to d4` and `e8 = Q` whole.
fn joined_words(group: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut rest = group.trim_start();
    while !rest.is_empty() {
        let length = match split_number(rest) {
            Some((_, after)) => rest.len() - after.len(),
            None if rest.starts_with("..") => rest.len() - rest.trim_start_matches('.').len(),
            None => rest.find(' ').unwrap_or(rest.len()),
        };
        let (word, later) = rest.split_at(length);
        add_word(&mut words, word);
        rest = later.trim_start();
    }
    words
}

fn add_word(words: &mut Vec<String>, word: &str) {
    if split_number(word).is_some() {
        return words.push(word.to_owned());
    }
    if word.starts_with("..") {
        return words.push("...".to_owned());
    }
    let word = word.trim_matches(['*', '_', '"', '`']).trim_end_matches(['.', '。']);
    let may_go_on = |previous: &&mut String| {
        previous.len() < 12 && previous.contains(|c: char| c.is_ascii_digit()) && split_number(previous).is_none()
    };
    match words.last_mut().filter(may_go_on) {
        _ if word.is_empty() => {}
        Some(previous) if word.eq_ignore_ascii_case("to") => previous.push('-'),
        Some(previous) if previous.ends_with(['-', 'x', 'X', '=']) || word.starts_with(['-', 'x', 'X', '=']) => {
            previous.push_str(word)
        }
        _ => words.push(word.to_owned()),
    }
}

const PIECE_NAMES: [(&str, char); 6] =
    [("king", 'K'), ("queen", 'Q'), ("rook", 'R'), ("bishop", 'B'), ("knight", 'N'), ("pawn", 'P')];

fn named_piece(word: &str) -> Option<char> {
    PIECE_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, letter)| letter)
}

fn piece_letter(word: &str) -> Option<char> {
    word.parse().ok().or_else(|| named_piece(word))
}

/// A line's words, without a bullet or a number before them.
fn bare_words(plain: &str) -> Vec<&str> {
    let line = plain.trim_start_matches(BULLETS);
    let line = split_number(line).map_or(line, |(_, rest)| rest.trim_start_matches(['.', ' ']));
    line.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect()
}

fn is_move(word: &str) -> bool {
    Written::parse(word, false).is_some() && word.contains(|c: char| c.is_ascii_alphabetic())
}

/// For a line that is not a line of moves: the part to ask about, if it may yet have been meant as a try.
pub(super) fn near_miss(line: &str) -> Option<String> {
    let plain = without_decoration(line);
    let words = bare_words(&plain);
    let (first, last) = (words.first()?, words.last()?.trim_end_matches('.'));
    if is_move(first) || resembles_move(first) {
        return Some(items(line).err().filter(|word| resembles_move(word)).unwrap_or_else(|| line.to_owned()));
    }
    let labelled = plain.rsplit_once(':').and_then(|(_, rest)| parse(rest)).is_some() && is_move(last);
    let lead = first.to_ascii_lowercase();
    let names_piece = named_piece(&lead).is_some() && words.iter().any(|word| is_move(word));
    let names_special = ["castle", "castles", "promote"].contains(&lead.as_str());
    let in_words = names_piece || words.len() <= 4 && (is_move(last) || names_special);
    let after_separator =
        ["or", "then"].contains(&lead.as_str()) && words.get(1).is_some_and(|word| resembles_move(word));
    (labelled || in_words || after_separator).then(|| line.to_owned())
}

/// The one move that a sentence names, as in "knight to f3" or "from e2 to e4, please".
pub(super) fn in_sentence(line: &str) -> Option<Vec<Item>> {
    let plain = without_decoration(line);
    let words = bare_words(&plain);
    let moves: Vec<&str> = words.iter().map(|word| word.trim_end_matches('.')).filter(|word| is_move(word)).collect();
    let piece = words.iter().find_map(|word| named_piece(word)).filter(|&letter| letter != 'P');
    match (&moves[..], piece) {
        ([square], Some(letter)) if square.len() == 2 => parse(&format!("{letter}{square}")),
        ([only], _) => parse(only),
        ([from, to], _) if from.len() == 2 && to.len() == 2 && words.contains(&"to") => parse(&format!("{from}-{to}")),
        _ => None,
    }
}

/// A short word with a letter and then a digit near its start, or with a hyphen beside a square.
fn resembles_move(word: &str) -> bool {
    let chars: Vec<char> = word.chars().collect();
    let square_at = chars.windows(2).position(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_castling = ["o-o", "0-0"].iter().any(|start| word.to_ascii_lowercase().starts_with(start));
    is_castling || chars.len() <= 16 && !word.contains('@') && square_at.is_some_and(|at| at <= 2 || word.contains('-'))
}
