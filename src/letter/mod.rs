//! Raw bytes to who wrote, with which token, and what they typed.

mod arguments;
mod automatic;
mod body;
mod bounce;
mod command;
mod desk;
pub mod dmarc;
mod html;
mod mending;
mod moves;
mod own_words;
mod plan;
#[cfg(test)]
mod tests;
mod translation;
mod typed;

use mail_parser::{Message, MessageParser};

use crate::config::Config;
use crate::model::{
    Address, Command, Complaint, Doubt, Guess, Ignored, Language, Letter, Mail, Problem, Reading, Request, Token,
    Typed, digest,
};
use automatic::Origin;

/// Reads one mail. `excess` is the bound that it broke on its way in, if any; then only its headers are read.
pub fn read(raw: &[u8], excess: Option<Problem>, config: &Config) -> Mail {
    let excess = excess.or_else(|| body::check_depth(raw, config.limits.mime_depth.get()));
    let (parser, mended) = (MessageParser::default(), mending::with_whole_boundaries(raw));
    let Some(message) = (if excess.is_some() { parser.parse_headers(raw) } else { parser.parse(&*mended) }) else {
        return Mail::Ignored { from: None, tokens: Vec::new(), why: Ignored::NotAMail };
    };
    let subject = own_words::normalise(message.subject().unwrap_or_default());
    let subject_tokens: Vec<Token> =
        bracketed(&subject, '[', ']').filter_map(|word| word.trim().parse().ok()).collect();
    let reply_token = message.in_reply_to().as_text_list().and_then(|ids| token_of_id(ids.first()?));
    let tokens: Vec<Token> = subject_tokens.iter().chain(&reply_token).cloned().collect();
    let sender = sender(&message);
    let ignored = |why| Mail::Ignored { from: sender.clone().ok(), tokens: tokens.clone(), why };

    // What a mail client sends for our List-Unsubscribe header; some mark it as automatic.
    let unsubscribes = subject.starts_with("unsubscribe [");
    let origin = if unsubscribes { Origin::Person } else { automatic::origin(&message, &subject, &config.address) };
    let from = match (&origin, &sender) {
        (Origin::Failure, _) => {
            return Mail::Bounce { from: sender.ok(), tokens: bounce::quoted_tokens(&message, &subject) };
        }
        (Origin::Robot, _) => return ignored(Ignored::Automatic),
        (_, Err(why)) => return ignored(*why),
        (_, Ok(from)) if *from == config.address => return ignored(Ignored::FromOurselves),
        (_, Ok(from)) => from.clone(),
    };
    if config.inbox.trusted_host.as_ref().is_some_and(|host| dmarc::fails(&dmarc::results(&message), host)) {
        return ignored(Ignored::FailedDmarc);
    }

    let lines = match excess {
        Some(excess) => Err(excess.into()),
        None => own_lines(&message, config, false),
    };
    let body = match &lines {
        _ if unsubscribes => {
            Ok(Typed { commands: vec![Command::Request(Request::Invitations(false))], ..Typed::default() })
        }
        Ok(lines) => match typed::read(lines, config.limits.tries.get()) {
            Ok(typed) if typed.is_empty() && !typed.has_prose => {
                Ok(typed_in_signature(&message, config).unwrap_or(typed))
            }
            other => other,
        },
        Err(complaint) => Err(complaint.clone()),
    };
    if origin == Origin::Generated && body.as_ref().is_ok_and(|typed| typed.opens_with_prose) {
        return ignored(Ignored::Automatic);
    }
    let other_readings = match &lines {
        Ok(lines) if !unsubscribes => other_readings(subject.trim(), lines, config),
        _ => Vec::new(),
    };
    let lines = lines.unwrap_or_default();
    let desk_reply = desk::read(&lines, config.limits.tries.get());
    let subject_command = command::parse(subject.trim());
    // Of a mail with no token the subject is typed text too.
    let typed_subject = if subject_command.is_some() { subject.as_str() } else { "" };
    let id = identity(&message, &from, &lines, typed_subject, &tokens);
    let (wording, relayed) = (wording(&lines), origin != Origin::Person);
    Mail::Letter(Box::new(Letter {
        id,
        from,
        subject_tokens,
        reply_token,
        subject_command,
        body,
        desk_reply,
        wording,
        relayed,
        language: language(&message, config),
        other_readings,
    }))
}

fn other_readings(subject: &str, lines: &[String], config: &Config) -> Vec<(Language, Reading)> {
    let mut readings = Vec::new();
    for (language, vocabulary) in config.languages.vocabularies().filter(|(_, vocabulary)| !vocabulary.is_empty()) {
        let reading = translation::read(subject, lines, vocabulary, config.limits.tries.get());
        readings.extend(reading.map(|reading| (language.clone(), reading)));
    }
    readings
}

fn language(message: &Message, config: &Config) -> Option<Language> {
    let names = ["Content-Language", "Accept-Language", "X-Accept-Language"];
    names.into_iter().flat_map(|name| header_values(message, name)).find_map(|value| config.languages.preferred(&value))
}

fn own_lines(message: &Message, config: &Config, keeps_signature: bool) -> Result<Vec<String>, Complaint> {
    let options = html::Options { most_depth: config.limits.html_depth.get(), keeps_signature };
    let text = body::text(message, options, config.limits.mime_depth.get())?;
    Ok(own_words::lines(&text, config.address.as_str()))
}

/// What a mail with nothing else holds in its signature: a confirmation, or moves to ask about.
fn typed_in_signature(message: &Message, config: &Config) -> Option<Typed> {
    let lines = own_lines(message, config, true).ok()?;
    let typed = typed::read(&lines, config.limits.tries.get()).ok()?;
    if typed.commands == [Command::Confirm] {
        return Some(Typed { commands: typed.commands, ..Typed::default() });
    }
    let guess = match typed.commands.into_iter().next() {
        _ if !typed.moves.is_empty() => Guess::Moves(typed.moves),
        Some(command) => Guess::Command(command),
        None => return None,
    };
    let doubt = Doubt { complaint: Problem::InSignature.into(), line: digest(&lines), guess: Some(guess) };
    Some(Typed { doubts: vec![doubt], ..Typed::default() })
}

/// Stores hold these, so the recipe must never change.
fn identity(message: &Message, from: &Address, lines: &[String], typed_subject: &str, tokens: &[Token]) -> String {
    let text = digest(lines);
    let mut parts = vec![from.as_str(), &text, typed_subject];
    parts.extend(["Message-ID", "Date"].map(|name| raw_headers(message, name).next().unwrap_or_default().trim()));
    parts.extend(tokens.iter().map(Token::as_str));
    digest(parts)
}

/// A robot's words stay the same while its ticket number changes. The numbers in a command are a person's, and count.
fn wording(lines: &[String]) -> String {
    let mut words = Vec::new();
    for line in lines {
        let is_command = command::parse(line).is_some();
        words.extend(line.split(' ').filter(|word| is_command || !word.contains(|c: char| c.is_ascii_digit())));
    }
    digest(words)
}

/// Like [`raw_headers`], trimmed and in lower case.
fn header_values<'a>(message: &'a Message, name: &'a str) -> impl Iterator<Item = String> {
    raw_headers(message, name).map(|value| value.trim().to_ascii_lowercase())
}

/// Every header of that name; mail-parser itself gives only the last.
fn raw_headers<'a>(message: &'a Message, name: &'a str) -> impl Iterator<Item = &'a str> {
    let named = message.headers().iter().filter(move |header| header.name().eq_ignore_ascii_case(name));
    named.map(|header| {
        let bytes = message.raw_message().get(header.offset_start() as usize..header.offset_end() as usize);
        std::str::from_utf8(bytes.unwrap_or_default()).unwrap_or_default()
    })
}

fn bracketed(text: &str, open: char, close: char) -> impl Iterator<Item = &str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}

fn token_of_id(message_id: &str) -> Option<Token> {
    message_id.split_once('@')?.0.parse().ok()
}

fn sender(message: &Message) -> Result<Address, Ignored> {
    let named = message.from().into_iter().flat_map(|from| from.iter());
    let addresses: Vec<&str> = named.filter_map(|from| from.address()).collect();
    let (&[only], 1) = (&addresses[..], raw_headers(message, "From").count()) else { return Err(Ignored::NoSender) };
    let is_foreign = only.split('@').next().is_some_and(|local_part| !local_part.is_ascii());
    only.parse().map_err(|_| if is_foreign { Ignored::NonAsciiLocalPart } else { Ignored::NoSender })
}
