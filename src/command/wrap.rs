//! Whether a line may be the tail of the one above it, which a mail client has broken in two.

use crate::letter::Line;

/// Mail clients wrap at 72 columns or a little more, and a few at 64.
const USUAL_WIDTH: usize = 60;
/// A phone or an editor may wrap much earlier. Below this, it takes another line that was cut to show it.
const NARROW_WIDTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Wrap {
    Impossible,
    /// Only at an unusual width, which no line of the mail rules out.
    Possible,
    Likely,
}

/// East Asian characters take two columns.
fn columns(text: &str) -> usize {
    text.chars().map(|c| if c >= '\u{2e80}' { 2 } else { 1 }).sum()
}

/// What a mail's lines show of the width at which it was wrapped, if it was.
pub(super) struct Margin {
    /// A line that would reach past this with one more word may have been wrapped.
    narrowest: usize,
}

/// The width that `above` would have with the first word of `line`.
fn needed(above: Line, line: Line) -> usize {
    columns(above.text) + 1 + columns(line.text.split(' ').next().unwrap_or_default())
}

/// Whether a sentence runs from one line into the next.
fn runs_on(above: Line, line: Line) -> bool {
    let first_word = line.text.split([' ', ',']).next().unwrap_or_default();
    let is_plain_word = !first_word.contains(|c: char| c.is_ascii_digit() || c == ':');
    let is_open = !above.is_ended && above.text.ends_with(char::is_alphanumeric);
    is_open && is_plain_word && line.text.starts_with(char::is_lowercase) && line.text.contains(' ')
}

impl Margin {
    pub fn of(lines: &[Line]) -> Margin {
        // A single word cannot be wrapped, and so shows nothing.
        let wrappable = lines.iter().filter(|line| line.text.contains(' '));
        let widest = wrappable.map(|line| columns(line.text)).max().unwrap_or(0);
        let is_wrapped = lines.windows(2).any(|pair| runs_on(pair[0], pair[1]) && needed(pair[0], pair[1]) > widest);
        Margin { narrowest: if is_wrapped { widest } else { widest.max(NARROW_WIDTH) } }
    }

    pub fn wrap(&self, above: Line, line: Line) -> Wrap {
        if above.is_ended || above.text.is_empty() {
            return Wrap::Impossible;
        }
        let needed = needed(above, line);
        if needed > USUAL_WIDTH {
            Wrap::Likely
        } else if needed > self.narrowest {
            Wrap::Possible
        } else {
            Wrap::Impossible
        }
    }
}

pub(super) fn ends_sentence(line: &str) -> bool {
    let line = line.trim_end_matches(['"', '»', ')', ' ']);
    line.ends_with(['.', '!', '?', '。']) || super::spelling::without_smiley(line).len() < line.len()
}
