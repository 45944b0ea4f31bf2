//! Raw bytes to who wrote, with which token, and what they typed.

mod automatic;
mod body;
mod command;
mod html;
mod moves;
mod own_words;
#[cfg(test)]
mod tests;
mod typed;

use mail_parser::{Message, MessageParser};

use crate::config::Config;
use crate::model::{Address, Command, Letter, Mail, Problem, Request, Token, Typed, digest};

/// Reads one mail. `excess` is the bound that it broke on its way in, if any; then only its headers are read.
pub fn read(raw: &[u8], excess: Option<Problem>, config: &Config) -> Mail {
    let excess = excess.or_else(|| body::check_depth(raw, config.limits.mime_depth.get()));
    let parser = MessageParser::default();
    let Some(message) = (if excess.is_some() { parser.parse_headers(raw) } else { parser.parse(raw) }) else {
        return Mail::Ignored("not a mail");
    };
    let subject = own_words::normalise(message.subject().unwrap_or_default());
    let subject_tokens: Vec<Token> =
        bracketed(&subject, '[', ']').filter_map(|word| word.trim().parse().ok()).collect();
    // What a mail client sends for our List-Unsubscribe header; some mark it as automatic.
    let unsubscribes = subject.starts_with("unsubscribe [");
    if let Some(automatic) = automatic::classify(&message, &subject, raw).filter(|_| !unsubscribes) {
        return automatic;
    }
    let from = match sender(&message) {
        None => return Mail::Ignored("no single, plain From address"),
        Some(from) if from == config.address => return Mail::Ignored("from the service itself"),
        Some(from) => from,
    };
    if config.inbox.trusted_host.as_ref().is_some_and(|host| fails_dmarc(&message, host)) {
        return Mail::Ignored("failed DMARC");
    }

    let text = excess.map_or_else(|| body::text(&message, config.limits.html_depth.get()), Err);
    let lines = text.map(|text| own_words::lines(&text, config.address.as_str()));
    let wording = digest(lines.iter().flatten());
    let body = match lines {
        _ if unsubscribes => {
            Ok(Typed { lists: Vec::new(), commands: vec![Command::Request(Request::Invitations(false))] })
        }
        lines => lines.and_then(|lines| typed::read(&lines, config.limits.tries.get())),
    };
    let reply_token = message.in_reply_to().as_text_list().and_then(|ids| token_of_id(ids.first()?));
    let subject_command = command::parse(subject.trim());
    // Of a mail with no token the subject is typed text too.
    let named = if subject_command.is_some() { subject.as_str() } else { "" };
    let headers = ["Message-ID", "Date"].map(|name| raw_headers(&message, name).next().unwrap_or_default().trim());
    let tokens = subject_tokens.iter().chain(&reply_token).map(Token::as_str);
    let id = digest([from.as_str(), &wording, named].into_iter().chain(headers).chain(tokens));
    Mail::Letter(Box::new(Letter { id, from, subject_tokens, reply_token, subject_command, body, wording }))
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

fn sender(message: &Message) -> Option<Address> {
    let mut addresses = message.from()?.iter().filter_map(|from| from.address());
    let only = addresses.next().filter(|_| addresses.next().is_none() && raw_headers(message, "From").count() == 1);
    only?.parse().ok()
}

fn fails_dmarc(message: &Message, trusted_host: &str) -> bool {
    raw_headers(message, "Authentication-Results").any(|header| {
        let mut parts = header.split(';');
        let host = parts.next().and_then(|id| id.split_whitespace().next());
        let fails =
            |result: &str| result.split_whitespace().collect::<String>().to_ascii_lowercase().starts_with("dmarc=fail");
        host.is_some_and(|host| host.eq_ignore_ascii_case(trusted_host)) && parts.any(fails)
    })
}
