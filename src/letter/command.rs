//! A command: a whole line, in any letter case.

use crate::model::{Command, Format, Request, USAGE, Usage};

pub(super) fn parse(line: &str) -> Option<Command> {
    if let Some((keyword, text)) = line.split_once(':')
        && keyword.trim_end().eq_ignore_ascii_case("say")
    {
        return Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Command::Say(text.to_owned()));
    }
    let line = line.trim_end_matches(['.', '!']).trim_matches(['"', '*']);
    let words: Vec<&str> = line.split_whitespace().collect();
    let (keyword, arguments) = words.split_first()?;
    let keyword = keyword.to_ascii_lowercase();
    let keyword =
        if keyword == "yes" { "confirm" } else { USAGE.iter().map(Usage::keyword).find(|known| *known == keyword)? };
    let request = |request| Some(Command::Request(request));
    match (keyword, arguments) {
        ("resign", []) => Some(Command::Resign),
        ("draw", []) => Some(Command::Draw),
        ("status", []) => Some(Command::Status),
        ("replay", []) => Some(Command::Replay),
        ("rematch", []) => Some(Command::Rematch),
        ("confirm", []) => Some(Command::Confirm),
        ("accept", []) => Some(Command::Accept),
        ("decline", []) => Some(Command::Decline),
        ("help", []) => Some(Command::Help),
        ("games", []) => Some(Command::Games),
        ("seeks", []) => Some(Command::Seeks),
        ("ratings", []) => Some(Command::Ratings),
        ("standings", [] | [_]) => Some(Command::Standings(arguments.join(" "))),
        ("rules", _) => Some(Command::Rules(arguments.join(" "))),
        ("challenge", [opponent, phrase @ ..]) => {
            // Clients that turn an address into a link write it twice: bob@example.org <mailto:bob@example.org>.
            let phrase: Vec<&str> =
                phrase.iter().copied().filter(|word| !(word.starts_with('<') && word.contains('@'))).collect();
            request(Request::Challenge { opponent: unlinked(opponent), phrase: phrase.join(" ") })
        }
        ("seek", _) => request(Request::Seek(arguments.join(" "))),
        ("cancel", []) => request(Request::Cancel),
        ("name", [name]) => request(Request::Name(name.to_string())),
        ("timezone", [_, ..]) => request(Request::Timezone(arguments.join("_"))),
        ("plain", []) => request(Request::Format(Format::Plain)),
        ("html", []) => request(Request::Format(Format::Html)),
        ("stop", []) => request(Request::Invitations(false)),
        ("start", []) => request(Request::Invitations(true)),
        ("leave", [days]) => request(Request::Leave(days.parse().ok()?)),
        ("leave", [days, unit]) if ["day", "days"].contains(&unit.to_ascii_lowercase().as_str()) => {
            request(Request::Leave(days.parse().ok()?))
        }
        ("back", []) => request(Request::Back),
        ("address", [address] | [address, _]) if address.contains('@') => request(Request::Address(unlinked(address))),
        ("forget", [me]) if me.eq_ignore_ascii_case("me") => request(Request::Forget),
        _ => None,
    }
}

fn unlinked(address: &str) -> String {
    address.trim_start_matches('<').split(['<', '>', ',']).next().unwrap_or_default().to_owned()
}

/// The command that a line which is none may have been meant as.
pub(super) fn suggestion(line: &str) -> Option<&'static Usage> {
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split(|c: char| c.is_whitespace() || ".,:!?".contains(c)).filter(|w| !w.is_empty()).collect();
    let first = words.first().filter(|first| first.len() <= 12)?;
    let distance = |usage: &&Usage| strsim::damerau_levenshtein(first, usage.keyword());
    let fits = |usage: &&Usage| {
        let room = if usage.example.contains(' ') { 12 } else { 1 };
        // A short word is close to too many others.
        let slips = if usage.keyword().len() > 5 { 2 } else { usize::from(words.len() <= 2) };
        words.len() <= room && distance(usage) <= slips
    };
    let misspelt = USAGE.iter().filter(fits).min_by_key(distance);
    misspelt.or_else(|| USAGE.iter().find(|usage| words.len() <= 4 && words.contains(&usage.keyword())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_in_the_help_is_read_and_in_the_players_guide() {
        let guide = include_str!("../../docs/playing.md");
        for usage in USAGE {
            assert!(
                parse(usage.example).is_some() && parse(&usage.example.to_uppercase()).is_some(),
                "{}",
                usage.example
            );
            let forms = [" ", "`", ":"].map(|end| format!("| `{}{end}", usage.keyword()));
            assert!(forms.iter().any(|form| guide.contains(form)), "{} is not in the guide", usage.keyword());
        }
    }

    #[test]
    fn a_slip_gets_a_suggestion_and_a_greeting_none() {
        for (line, meant) in [
            ("resgin", "resign"),
            ("I resign", "resign"),
            ("draw?", "draw"),
            ("chalenge bob lag 2", "challenge"),
            ("leave tomorrow", "leave"),
        ] {
            assert_eq!(parse(line), None);
            assert_eq!(suggestion(line).map(Usage::keyword), Some(meant));
        }
        for line in ["Hello there", "Sent from my iPhone", "Thanks"] {
            assert_eq!(suggestion(line), None);
        }
    }
}
