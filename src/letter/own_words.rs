//! Parting what the sender typed from quotes and signatures, in any language.

use unicode_normalization::UnicodeNormalization;

use super::{command, moves};
use crate::model::OPENING;

/// How many lines an attribution or a header block may take before the quote that it introduces.
const INTRODUCTION: usize = 6;

/// Undoes what keyboards and word processors do to text.
pub(super) fn normalise(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{feff}'
        | '\u{fffc}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{2028}' | '\u{2029}' | '\n' => Some('\n'),
        '“' | '”' | '„' => Some('"'),
        '、' => Some(','),
        _ if c.is_control() || c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.replace("\r\n", "\n").replace('\r', "\n").nfkc().filter_map(plain).collect()
}

/// The sender's own lines, trimmed. Where a quote was skipped there is a blank line.
pub(super) fn lines(text: &str, own_address: &str) -> Vec<String> {
    let text = normalise(text);
    let all: Vec<String> = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let all = without_pgp_armour(&all);
    let mut own: Vec<String> = Vec::new();
    let mut rest = &all[..];
    while let [line, after @ ..] = rest {
        // A phone makes one long dash of a signature's two.
        if matches!(*line, "--" | "-") || line.starts_with(OPENING) {
            break;
        }
        if line.is_empty() || line.starts_with('>') {
            if own.last().is_some_and(|last| !last.is_empty()) {
                own.push(String::new());
            }
        } else if introduces_quote(rest, own_address) {
            // A marked quote may have an answer below it; an unmarked one has no end.
            let ahead = after.iter().enumerate().filter(|(_, line)| !line.is_empty()).take(INTRODUCTION);
            let mut ahead = ahead.take_while(|(_, line)| !line.starts_with(OPENING) && moves::parse(line).is_none());
            let Some((quote, _)) = ahead.find(|(_, line)| line.starts_with('>')) else { break };
            rest = &after[quote..];
            continue;
        } else {
            own.push(line.to_string());
        }
        rest = after;
    }
    own
}

fn without_pgp_armour(lines: &[String]) -> Vec<&str> {
    let lines = lines.iter().map(String::as_str);
    let Some(start) = lines.clone().position(|line| line == "-----BEGIN PGP SIGNED MESSAGE-----") else {
        return lines.collect();
    };
    let signed = lines.clone().skip(start).skip_while(|line| !line.is_empty());
    let signed = signed
        .take_while(|&line| line != "-----BEGIN PGP SIGNATURE-----")
        .map(|line| line.strip_prefix("- ").unwrap_or(line));
    lines.take(start).chain(signed).collect()
}

/// Whether the first of these lines names the service, or starts a block like `From: …`, `Sent: …`, `To: …`.
fn introduces_quote(lines: &[&str], own_address: &str) -> bool {
    let is_header = |line: &&&str| {
        let label =
            line.split_once(':').filter(|(label, value)| label.chars().count() <= 20 && !value.trim().is_empty());
        let is_word = |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphabetic() || " -*".contains(c));
        label.is_some_and(|(label, value)| is_word(label) && moves::parse(value).is_none() && !is_for_a_game(value))
            && command::parse(line).is_none()
    };
    let block: Vec<&&str> = lines.iter().filter(|line| !line.is_empty()).take(3).take_while(is_header).collect();
    let names_service = |line: &&str| line.to_ascii_lowercase().contains(own_address) && command::parse(line).is_none();
    lines.first().is_some_and(names_service)
        || block.len() == 3
        || block.len() == 2 && block.iter().any(|line| line.contains('@'))
}

/// What may follow a game's id in a reply to a desk.
fn is_for_a_game(text: &str) -> bool {
    command::parse(text.trim()).is_some_and(|command| command.needs_a_game())
}
