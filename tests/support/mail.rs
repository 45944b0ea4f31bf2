//! Mail as a player's client sees and writes it.

use std::fs;
use std::path::Path;

use mail_parser::{MessageParser, MimeHeaders};

pub const SERVICE: &str = "arbiter@chess.test";

#[derive(Clone, Debug)]
pub struct Mail {
    /// The address's local part.
    pub to: String,
    pub kind: String,
    pub game: String,
    pub subject: String,
    pub id: String,
    pub text: String,
    pub raw: Vec<u8>,
}

impl Mail {
    pub fn parse(raw: Vec<u8>) -> Mail {
        let message = MessageParser::default().parse(&raw).unwrap();
        let text = |text: Option<&str>| text.unwrap_or_default().trim().replace('\r', "");
        Mail {
            to: text(message.to().and_then(|to| to.first()?.address()?.split('@').next())),
            kind: text(message.header_raw("X-Lagmail-Kind")),
            game: text(message.header_raw("X-Lagmail-Game")),
            subject: text(message.subject()),
            id: text(message.message_id()),
            text: text(message.body_text(0).as_deref()),
            raw: raw.clone(),
        }
    }

    pub fn token(&self) -> &str {
        self.id.split('@').next().unwrap()
    }

    /// The rest of the line that starts with `label`.
    pub fn field(&self, label: &str) -> &str {
        self.text.lines().find_map(|line| line.strip_prefix(label)).unwrap()
    }

    pub fn verdicts(&self) -> String {
        self.text
            .lines()
            .filter(|line| line.ends_with(" accepted") || line.ends_with(" rejected"))
            .collect::<Vec<_>>()
            .join(", ")
    }

    pub fn attachment(&self, extension: &str) -> String {
        let message = MessageParser::default().parse(&self.raw).unwrap();
        let file =
            message.parts.iter().find(|part| part.attachment_name().is_some_and(|name| name.ends_with(extension)));
        String::from_utf8(file.unwrap().contents().to_vec()).unwrap()
    }

    /// A reply that quotes this mail below the typed text.
    pub fn reply(&self, body: &str) -> String {
        let quote: String = self.text.lines().map(|line| format!("> {line}\n")).collect();
        let headers = format!("Subject: Re: {}\nIn-Reply-To: <{}>", self.subject, self.id);
        compose(&self.to, &headers, &format!("{body}\n\nOn Monday, lagmail <{SERVICE}> wrote:\n{quote}"))
    }
}

/// With a date, as from any client. Postfix would add its own to each copy of a mail, and so make them differ.
pub fn compose(from: &str, headers: &str, body: &str) -> String {
    let date = jiff::Timestamp::now().strftime("%a, %d %b %Y %H:%M:%S +0000");
    format!(
        "From: {from}@chess.test\nTo: {SERVICE}\nDate: {date}\nMessage-ID: <{:x}@chess.test>\n{headers}\n\n{body}\n",
        fastrand::u128(..)
    )
}

pub fn deliver(maildir: &Path, raw: &str) {
    let name = jiff::Timestamp::now().as_nanosecond().to_string();
    ["tmp", "new"].iter().for_each(|part| fs::create_dir_all(maildir.join(part)).unwrap());
    fs::write(maildir.join("tmp").join(&name), raw).unwrap();
    fs::rename(maildir.join("tmp").join(&name), maildir.join("new").join(&name)).unwrap();
}
