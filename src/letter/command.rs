//! A command: a whole line, in any letter case.

use super::arguments::{days, game_id, hour, leave, on_or_off};
use super::plan;
use crate::model::{Command, Format, Name, Request, TOPICS, USAGE, Usage};

pub(super) fn parse(line: &str) -> Option<Command> {
    if let Some((keyword, text)) = line.split_once(':') {
        let words = Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        match keyword.trim_end().to_ascii_lowercase().as_str() {
            "say" => return words.map(Command::Say),
            "moderator" => return words.map(Command::Moderator),
            "note" => return Some(Command::Note(words)),
            "preview" => return Some(Command::Preview),
            _ => {}
        }
    }
    if let Some(lines) = plan::parse(line) {
        return Some(Command::Plan(lines));
    }
    let line = line.trim_end_matches(['.', '!']).trim_matches(['"', '*', '«', '»']);
    let words: Vec<&str> = line.split_whitespace().collect();
    let (keyword, arguments) = words.split_first()?;
    let keyword = keyword.trim_end_matches(',').to_ascii_lowercase();
    let is = |word: &str, wanted: &str| word.eq_ignore_ascii_case(wanted);
    let keyword = match (keyword.as_str(), arguments) {
        ("yes", []) => return Some(Command::Confirm),
        ("yes", [please]) if is(please, "please") => return Some(Command::Confirm),
        ("board", []) => "status",
        ("unsubscribe", []) => "stop",
        ("vacation" | "holiday", _) => "leave",
        ("play", [opponent, ..]) if is(opponent, Name::COMPUTER) || opponent.contains('@') => "challenge",
        (other, _) => known_keyword(other)?,
    };
    let request = |request| Some(Command::Request(request));
    match (keyword, arguments) {
        ("resign", []) => Some(Command::Resign),
        ("draw", []) => Some(Command::Draw),
        ("status", []) => Some(Command::Status),
        ("replay", []) => Some(Command::Replay),
        ("review", []) => Some(Command::Review),
        ("rematch", []) => Some(Command::Rematch),
        ("confirm", []) => Some(Command::Confirm),
        ("accept", []) => Some(Command::Accept),
        ("decline", []) => Some(Command::Decline),
        ("help", []) => Some(Command::Help),
        ("help", [topic]) => {
            let topic = topic.to_ascii_lowercase();
            (TOPICS.contains(&topic.as_str()) || known_keyword(&topic).is_some()).then_some(Command::HelpOn(topic))
        }
        ("status", [game]) => Some(Command::StatusOf(game_id(game)?)),
        ("replay", [game]) => Some(Command::ReplayOf(game_id(game)?)),
        ("review", [game]) => Some(Command::ReviewOf(game_id(game)?)),
        ("plan", []) => Some(Command::Plan(Vec::new())),
        ("plan", [off]) if is(off, "off") => Some(Command::PlanOff),
        ("note", [off]) if is(off, "off") => Some(Command::Note(None)),
        ("give", _) => Some(Command::Give(days(arguments)?.try_into().ok()?)),
        ("abort", []) => Some(Command::Abort),
        ("desk", []) => Some(Command::Desk),
        ("desk", [off]) if is(off, "off") => request(Request::DailyDesk(None)),
        ("desk", [daily, time @ ..]) if is(daily, "daily") => request(Request::DailyDesk(Some(hour(time)?))),
        ("receipts", [switch]) => request(Request::Receipts(on_or_off(switch)?)),
        ("players", []) => Some(Command::Players),
        ("profile", [] | [_]) => Some(Command::Profile(arguments.concat())),
        ("history", []) => Some(Command::History),
        ("pgn", []) => Some(Command::Pgn(String::new())),
        ("pgn", [game]) => Some(Command::Pgn(game_id(game)?)),
        ("cancel", [which]) => request(Request::CancelOne(unlinked(which))),
        ("preview", []) => Some(Command::Preview),
        ("careful", [switch]) => request(Request::Careful(on_or_off(switch)?)),
        ("games", []) => Some(Command::Games),
        ("seeks", []) => Some(Command::Seeks),
        ("ratings", []) => Some(Command::Ratings),
        ("tournaments", []) => Some(Command::Tournaments),
        ("join", [id]) if !is(id, "us") && !is(id, "me") => request(Request::Enter(id.to_string())),
        ("withdraw", [id]) => request(Request::Withdraw(id.to_string())),
        ("withdraw", [from, id]) if is(from, "from") => request(Request::Withdraw(id.to_string())),
        ("announcements", [switch]) => request(Request::Announcements(on_or_off(switch)?)),
        ("standings", [] | [_]) => Some(Command::Standings(arguments.join(" "))),
        ("rules", _) => Some(Command::Rules(arguments.join(" "))),
        ("challenge", [opponent, phrase @ ..]) => {
            // Clients that turn an address into a link write it twice: bob@example.org <mailto:bob@example.org>.
            let phrase: Vec<&str> =
                phrase.iter().copied().filter(|word| !(word.starts_with('<') && word.contains('@'))).collect();
            request(Request::Challenge { opponent: unlinked(opponent), phrase: phrase.join(" "), words: None })
        }
        ("seek", _) => request(Request::Seek(arguments.join(" "))),
        ("cancel", []) => request(Request::Cancel),
        ("name", [name]) => request(Request::Name(name.to_string())),
        ("timezone", [_, ..]) => request(Request::Timezone(arguments.join("_"))),
        ("language", [] | [_]) => request(Request::Language(arguments.concat())),
        ("notation", [] | [_]) => request(Request::Notation(arguments.concat())),
        ("plain", []) => request(Request::Format(Format::Plain)),
        ("html", []) => request(Request::Format(Format::Html)),
        ("private", []) => request(Request::Private(true)),
        ("private", [switch]) => request(Request::Private(on_or_off(switch)?)),
        ("public", []) => request(Request::Private(false)),
        ("stop", []) => request(Request::Invitations(false)),
        ("start", []) => request(Request::Invitations(true)),
        ("leave", _) => request(leave(arguments)?),
        ("back", []) => request(Request::Back),
        ("address", [address] | [address, _]) if address.contains('@') => request(Request::Address(unlinked(address))),
        ("forget", [me]) if me.eq_ignore_ascii_case("me") => request(Request::Forget),
        _ => None,
    }
}

fn known_keyword(word: &str) -> Option<&'static str> {
    USAGE.iter().map(Usage::keyword).find(|known| *known == word)
}

fn unlinked(address: &str) -> String {
    address.trim_start_matches('<').split(['<', '>', ',']).next().unwrap_or_default().to_owned()
}

fn plain_words(line: &str) -> Vec<String> {
    let words = line.split(|c: char| c.is_whitespace() || ".,:!?".contains(c));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// A short sentence that may be an offer of a draw, or a resignation.
pub(super) fn about_the_result(line: &str) -> Option<&'static Usage> {
    let words = plain_words(line);
    let mentions =
        |keyword: &str, most_words: usize| words.len() <= most_words && words.iter().any(|word| word == keyword);
    USAGE.iter().find(|usage| match usage.keyword() {
        "draw" => mentions("draw", 8),
        "resign" => mentions("resign", 5),
        _ => false,
    })
}

/// What a line would ask for, if it was meant as that command.
pub(super) fn meant(usage: &Usage, line: &str) -> Option<Command> {
    let rest = line.split_once(' ').map_or("", |(_, rest)| rest);
    match usage.keyword() {
        "say" => parse(&format!("say: {rest}")).filter(|_| plain_words(line).first().is_some_and(|word| word == "say")),
        // A question about "confirm" would only be answered with it.
        "confirm" => None,
        keyword if usage.example == keyword => parse(keyword),
        keyword => parse(&format!("{keyword} {rest}")),
    }
}

/// The command that a line which is none may have been meant as.
pub(super) fn suggestion(line: &str) -> Option<&'static Usage> {
    if let Some(usage) = about_the_result(line) {
        return Some(usage);
    }
    let words = plain_words(line);
    let first = words.first().filter(|first| first.len() <= 12)?;
    let distance = |usage: &&Usage| strsim::damerau_levenshtein(first, usage.keyword());
    let fits = |usage: &&Usage| {
        let room = if usage.example.contains(' ') { 12 } else { 1 };
        // A short word is close to too many others.
        let slips = if usage.keyword().len() > 5 { 2 } else { usize::from(words.len() <= 2) };
        words.len() <= room && distance(usage) <= slips
    };
    let misspelt = USAGE.iter().filter(fits).min_by_key(distance);
    misspelt.or_else(|| USAGE.iter().find(|usage| words.len() <= 4 && words.iter().any(|word| word == usage.keyword())))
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
