//! Raw bytes to who wrote, with which token, and the lines that they typed.

mod automatic;
mod body;
mod bounce;
pub mod dmarc;
mod html;
mod mime_repair;
mod own_words;
mod smime;
#[cfg(test)]
pub mod tests;
mod text;

use mail_parser::{Message, MessageParser};

use crate::config::Config;
use crate::model::{Address, Ignored, Language, Problem, Token};
pub use automatic::Origin;
pub use own_words::Sense;
pub use text::{Line, PICTURE, Text};

#[derive(Clone, Debug)]
pub enum Mail {
    Letter(Box<Letter>),
    /// A failure report, with whatever it quotes that has a token's shape.
    Bounce {
        from: Option<Address>,
        tokens: Vec<Token>,
    },
    Ignored {
        from: Option<Address>,
        tokens: Vec<Token>,
        why: Ignored,
    },
}

/// A mail that a person may have written.
#[derive(Clone, Debug)]
pub struct Letter {
    pub from: Address,
    pub subject: String,
    /// The headers `Message-ID` and `Date`, as they stand.
    pub stamps: [String; 2],
    /// Whatever in the subject has a token's shape.
    pub subject_tokens: Vec<Token>,
    pub reply_token: Option<Token>,
    /// The error names the limit that the mail broke.
    pub text: Result<Text, Problem>,
    /// The text with its signature, if it has no other lines. Some clients put the cursor inside the signature.
    pub with_signature: Option<Text>,
    /// It is what a mail client sends for our `List-Unsubscribe` header.
    pub unsubscribes: bool,
    pub origin: Origin,
    /// The first language in its headers that the club has.
    pub language: Option<Language>,
}

impl Letter {
    /// Those of the subject come first.
    pub fn tokens(&self) -> impl Iterator<Item = &Token> {
        self.subject_tokens.iter().chain(&self.reply_token)
    }
}

/// Reads one mail. `excess` is the bound that it broke on its way in, if any; then only its headers are read.
pub fn read(raw: &[u8], excess: Option<Problem>, config: &Config) -> Mail {
    let excess = excess.or_else(|| body::check_depth(raw, config.limits.mime_depth.get()));
    let repaired = mime_repair::with_whole_boundaries(raw);
    let parser = MessageParser::default();
    let parsed = if excess.is_some() { parser.parse_headers(raw) } else { parser.parse(&*repaired) };
    let Some(message) = parsed else {
        return Mail::Ignored { from: None, tokens: Vec::new(), why: Ignored::NotAMail };
    };
    let subject = text::normalise(message.subject().unwrap_or_default()).replace(PICTURE, "");
    let subject_tokens: Vec<Token> =
        bracketed(&subject, '[', ']').filter_map(|word| word.trim().parse().ok()).collect();
    let reply_token = message.in_reply_to().as_text_list().and_then(|ids| token_of_id(ids.first()?));
    let tokens: Vec<Token> = subject_tokens.iter().chain(&reply_token).cloned().collect();
    let sender = sender(&message);
    let ignored = |why| Mail::Ignored { from: sender.clone().ok(), tokens: tokens.clone(), why };

    // Some clients mark their unsubscribe mail as automatic, but it must still count.
    let unsubscribes = subject.starts_with("unsubscribe [");
    let origin = if unsubscribes { Origin::Person } else { automatic::origin(&message, &subject, &config.address) };
    if origin == Origin::Failure {
        return Mail::Bounce { from: sender.ok(), tokens: bounce::quoted_tokens(&message, &subject) };
    }
    if origin == Origin::Robot {
        return ignored(Ignored::Automatic);
    }
    let from = match &sender {
        Err(why) => return ignored(*why),
        Ok(from) if *from == config.address => return ignored(Ignored::FromOurselves),
        Ok(from) => from.clone(),
    };
    if config.inbox.trusted_host.as_ref().is_some_and(|host| dmarc::fails(&dmarc::results(&message), host)) {
        return ignored(Ignored::FailedDmarc);
    }

    let text = match excess {
        Some(excess) => Err(excess),
        None => text_of(&message, config, false),
    };
    let is_bare = text.as_ref().is_ok_and(|text| text.own_lines(&config.address, &|_| Sense::Words).is_empty());
    let with_signature = if is_bare { text_of(&message, config, true).ok() } else { None };
    let stamps = ["Message-ID", "Date"].map(|name| stamp(&message, name));
    let language = language(&message, config);
    Mail::Letter(Box::new(Letter {
        from,
        subject,
        stamps,
        subject_tokens,
        reply_token,
        text,
        with_signature,
        unsubscribes,
        origin,
        language,
    }))
}

fn language(message: &Message, config: &Config) -> Option<Language> {
    let names = ["Content-Language", "Accept-Language", "X-Accept-Language"];
    names.into_iter().flat_map(|name| header_values(message, name)).find_map(|value| config.languages.preferred(&value))
}

fn text_of(message: &Message, config: &Config, keeps_signature: bool) -> Result<Text, Problem> {
    let options = html::Options { most_depth: config.limits.html_depth.get(), keeps_signature };
    Ok(Text::new(&body::text(message, options, config.limits.mime_depth.get())?))
}

/// A header that is part of the mail's identity. Stored identities took one that is not UTF-8 as empty.
fn stamp(message: &Message, name: &str) -> String {
    let bytes = raw_headers(message, name).next().unwrap_or_default();
    std::str::from_utf8(bytes).unwrap_or_default().trim().to_owned()
}

/// Like [`raw_headers`], trimmed and in lower case. A byte that is not UTF-8 is replaced, and the rest is kept.
fn header_values<'a>(message: &'a Message, name: &'a str) -> impl Iterator<Item = String> {
    raw_headers(message, name).map(|value| String::from_utf8_lossy(value).trim().to_ascii_lowercase())
}

/// Every header of that name; mail-parser itself gives only the last.
fn raw_headers<'a>(message: &'a Message, name: &'a str) -> impl Iterator<Item = &'a [u8]> {
    let named = message.headers().iter().filter(move |header| header.name().eq_ignore_ascii_case(name));
    named.map(|header| {
        message.raw_message().get(header.offset_start() as usize..header.offset_end() as usize).unwrap_or_default()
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
    let &[only] = addresses.as_slice() else { return Err(Ignored::NoSender) };
    if raw_headers(message, "From").count() != 1 {
        return Err(Ignored::NoSender);
    }
    let is_foreign = only.split('@').next().is_some_and(|local_part| !local_part.is_ascii());
    only.parse().map_err(|_| if is_foreign { Ignored::NonAsciiLocalPart } else { Ignored::NoSender })
}
