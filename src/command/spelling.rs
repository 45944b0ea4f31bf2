//! Undoing what keyboards, phones and chess programs do to a move.

use crate::letter::PICTURE;

const SMILEYS: [&str; 8] = [":)", ":-)", ";)", ";-)", ":(", ":-(", ":D", ":-D"];

/// Characters of other keyboards, each with the Latin one that it looks like. The Cyrillic К and С are not among them,
/// since they are also a knight and a bishop.
const LOOK_ALIKES: [(char, char); 11] = [
    ('а', 'a'),
    ('е', 'e'),
    ('с', 'c'),
    ('х', 'x'),
    ('А', 'A'),
    ('В', 'B'),
    ('Е', 'E'),
    ('О', 'O'),
    ('Х', 'X'),
    ('×', 'x'),
    ('→', '-'),
];

pub(super) fn without_smiley(line: &str) -> &str {
    let is_emoji = |c: char| ('\u{1f300}'..='\u{1faff}').contains(&c) || c == '☺';
    let line = SMILEYS.iter().find_map(|smiley| line.strip_suffix(smiley)).unwrap_or(line);
    line.trim_end_matches(|c| c == ' ' || is_emoji(c))
}

/// The file that a Russian keyboard writes with this letter.
fn cyrillic_file(letter: char) -> Option<char> {
    match letter.to_lowercase().next()? {
        'б' | 'в' => Some('b'),
        'ц' => Some('c'),
        'д' => Some('d'),
        'ф' => Some('f'),
        'г' | 'ж' => Some('g'),
        'х' => Some('h'),
        _ => None,
    }
}

/// A move with Latin letters for its files. `None` where its first letter may be the queen or the f-file: `ф:е5`.
pub(super) fn in_latin(word: &str) -> Option<String> {
    let word = word.replace("->", "-");
    if word.is_ascii() {
        return Some(word);
    }
    let chars: Vec<char> = word.chars().collect();
    if matches!(chars[..], ['ф', ':' | 'х' | 'x', ..]) {
        return None;
    }
    let mut latin = String::new();
    for (index, &c) in chars.iter().enumerate() {
        let is_file = match (index, c, &chars[index + 1..]) {
            // The queen of the first rank, as in Ф1d4.
            (0, 'Ф', [_, file, ..]) if file.is_alphabetic() => false,
            (_, _, [rank, ..]) if rank.is_ascii_digit() => true,
            // A capture, a promotion, or the first letter of a piece.
            (_, 'х' | 'Х', _) | (_, _, []) | (0, 'ф', _) => false,
            _ => c.is_lowercase(),
        };
        let look_alike = LOOK_ALIKES.iter().find(|pair| pair.0 == c).map(|pair| pair.1);
        let file = if is_file { cyrillic_file(c) } else { None };
        latin.push(file.or(look_alike).unwrap_or(c));
    }
    Some(latin)
}

/// It has an `@`, and not as a drop such as `N@f3` has.
pub(super) fn is_address(word: &str) -> bool {
    let Some((before, after)) = word.split_once('@') else { return false };
    let square = after.trim_end_matches(|c: char| c.is_ascii_punctuation());
    let is_square = (2..=3).contains(&square.chars().count()) && square.chars().skip(1).all(|c| c.is_ascii_digit());
    !is_square || before.trim_start_matches(|c: char| !c.is_alphabetic()).chars().count() > 1
}

/// A short word with a letter and then a digit near its start, or with a hyphen beside a square.
pub(super) fn resembles_move(word: &str) -> bool {
    const LONGEST: usize = 16;
    let chars: Vec<char> = word.chars().take(LONGEST + 1).collect();
    let square_at = chars.windows(2).position(|pair| pair[0].is_alphabetic() && pair[1].is_ascii_digit());
    let is_castling = matches!(chars[..], ['o' | 'O' | '0', '-', 'o' | 'O' | '0', ..]);
    let is_short = chars.len() <= LONGEST && !is_address(word);
    is_castling || is_short && square_at.is_some_and(|at| at <= 2 || word.contains('-'))
}

/// Drops the pictures from a line, but for one that may be the piece of the move behind it.
pub(super) fn without_idle_pictures(line: &str) -> String {
    let mut pieces = line.split(PICTURE);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for after in pieces {
        let word = after.trim_start().split([' ', ',']).next().unwrap_or_default();
        let names_its_piece =
            word.starts_with(char::is_uppercase) && word.chars().nth(1).is_some_and(char::is_lowercase);
        let is_from_to = word.matches(|c: char| c.is_ascii_digit()).count() > 1;
        if resembles_move(word) && !names_its_piece && !is_from_to {
            kept.extend([' ', PICTURE, ' ']);
        }
        kept += after;
    }
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}
