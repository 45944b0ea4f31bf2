//! A line of moves: tries, separators and a list marker, and nothing else.

use lagmail_rules::Written;

#[derive(Debug)]
pub(super) enum Item {
    Try(Written),
    /// The list for the next step begins.
    Then,
    /// A step that is a list by itself.
    Promote(Written),
}

pub(super) fn parse(line: &str) -> Option<Vec<Item>> {
    items(line).ok().filter(|items| !items.is_empty())
}

/// The line's items, or the first word that is none.
fn items(line: &str) -> Result<Vec<Item>, String> {
    let mut items = Vec::new();
    let mut starts_line = true;
    for group in without_marker(&latin(line)).split([',', ';']) {
        let words = joined_words(group);
        let mut words = words.iter().map(String::as_str);
        let mut follows_try = false;
        while let Some(word) = words.next() {
            match word.to_ascii_lowercase().as_str() {
                "or" | "else" | "e.p" | "ep" => {}
                "then" | "push" => items.push(Item::Then),
                "promote" => {
                    let piece = words.find(|word| !word.eq_ignore_ascii_case("to")).and_then(piece_letter);
                    items.push(Item::Promote(piece.and_then(Written::promote).ok_or(word)?));
                }
                _ if word.strip_suffix(')').is_some_and(is_number) => {}
                _ => {
                    let written = Written::parse(word, starts_line).ok_or(word)?;
                    if let Some(Item::Try(previous)) = items.last_mut().filter(|_| follows_try) {
                        previous.spaced_from(&written);
                    }
                    items.push(Item::Try(written));
                    (follows_try, starts_line) = (true, false);
                    continue;
                }
            }
            follows_try = false;
        }
    }
    Ok(items)
}

/// Letters of other keyboards that look the same as those of a move.
fn latin(line: &str) -> String {
    let look_alike = |c: char| "аесхАВЕСКОХ×→".chars().zip("aecxABECKOXx-".chars()).find(|pair| pair.0 == c);
    line.chars()
        .map(|c| if c.is_ascii() { c } else { look_alike(c).map_or(c, |pair| pair.1) })
        .collect::<String>()
        .replace("->", "-")
}

fn is_number(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.chars().all(|c| c.is_ascii_digit())
}

/// Drops a bullet, and a number such as `1)`, `4.` or `4...`.
fn without_marker(line: &str) -> &str {
    let line = line.trim_start_matches(['-', '*', '+', '•', '·', '◦', '▪', '‣', '●', '.', ' ']);
    let numbered =
        line.trim_start_matches('(').split_once(['.', ')', ':']).filter(|(number, _)| is_number(number.trim_end()));
    numbered.map_or(line, |(_, rest)| rest.trim_start_matches(['.', ' ']))
}

/// Splits at spaces, but keeps `f3 - d4`, `Nf3 x d4`, `f3 to d4` and `e8 = Q` whole.
fn joined_words(group: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in group.split_whitespace() {
        let word = word.trim_matches(['*', '_', '"', '`']).trim_end_matches(['.', '。']);
        let previous =
            words.last_mut().filter(|previous| previous.len() < 12 && previous.contains(|c: char| c.is_ascii_digit()));
        match previous {
            _ if word.is_empty() => {}
            Some(previous) if word.eq_ignore_ascii_case("to") => previous.push('-'),
            Some(previous) if previous.ends_with(['-', 'x', 'X', '=']) || word.starts_with(['-', 'x', 'X', '=']) => {
                previous.push_str(word)
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

const PIECE_NAMES: [(&str, char); 6] =
    [("king", 'K'), ("queen", 'Q'), ("rook", 'R'), ("bishop", 'B'), ("knight", 'N'), ("pawn", 'P')];

fn piece_letter(word: &str) -> Option<char> {
    word.parse()
        .ok()
        .or_else(|| PIECE_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, letter)| letter))
}

/// For a line that is not a line of moves: the part to ask about, if it may yet have been meant as a try.
pub(super) fn near_miss(line: &str) -> Option<String> {
    let plain = latin(line);
    let words: Vec<&str> = without_marker(&plain).split([' ', ',', ';']).filter(|word| !word.is_empty()).collect();
    let (first, last) = (words.first()?, words.last()?.trim_end_matches('.'));
    let is_move =
        |word: &str| Written::parse(word, false).is_some() && word.contains(|c: char| c.is_ascii_alphabetic());
    if is_move(first) || resembles_move(first) {
        return Some(items(line).err().filter(|word| resembles_move(word)).unwrap_or_else(|| line.to_owned()));
    }
    let labelled = plain.rsplit_once(':').and_then(|(_, rest)| parse(rest)).is_some() && is_move(last);
    let lead = first.to_ascii_lowercase();
    let names_piece = PIECE_NAMES.iter().any(|(name, _)| *name == lead) && words.iter().any(|word| is_move(word));
    let names_special = ["castle", "castles", "promote", "oo", "ooo"].contains(&lead.as_str());
    let in_words = names_piece || words.len() <= 4 && (is_move(last) || names_special);
    let after_separator =
        ["or", "then"].contains(&lead.as_str()) && words.get(1).is_some_and(|word| resembles_move(word));
    (labelled || in_words || after_separator).then(|| line.to_owned())
}

/// A short word with a letter and then a digit near its start, or with a hyphen beside a square.
fn resembles_move(word: &str) -> bool {
    let chars: Vec<char> = word.chars().collect();
    let square_at = chars.windows(2).position(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit());
    let is_castling = ["o-o", "0-0"].iter().any(|start| word.to_ascii_lowercase().starts_with(start));
    is_castling || chars.len() <= 16 && !word.contains('@') && square_at.is_some_and(|at| at <= 2 || word.contains('-'))
}
