//! Reports from mail systems. Many follow no standard, so one counts as a failure unless it says that it is none.

use std::collections::HashSet;

use mail_parser::{Message, MimeHeaders, PartType};

use super::header_values;
use crate::model::{OPENING, Token};

const SYSTEM_SENDERS: &[&str] =
    &["mailer-daemon", "mailer_daemon", "mailerdaemon", "mail delivery s", "postmaster@", "post_master@"];
/// These subjects mark a report even when its sender has an ordinary address.
const FAILURE_SUBJECTS: &[&str] = &[
    "undeliverable",
    "undelivered",
    "returned mail",
    "failure notice",
    "delivery fail",
    "delivery status notification",
    "delivery notification",
    "could not be delivered",
    "not delivered",
    "unzustellbar",
    "non remis",
];
const DELAY_OR_SUCCESS: &[&str] = &[
    "delayed",
    "(delay)",
    "delivery delay",
    "warning only",
    "only a warning",
    "warning message only",
    "not delivered yet",
    "not been delivered yet",
    "not yet been delivered",
    "still trying",
    "keep trying",
    "will retry",
    "will be retried",
    "will continue",
    "not need to resend",
    "successfully delivered",
    "successfully relayed",
    "delivered successfully",
    "successful mail delivery",
    "(success)",
    "verzögert",
    "retardé",
];
/// These mark a failure even in a report that also mentions earlier delays.
const FINAL: &[&str] =
    &["permanent error", "permanently", "given up", "giving up", "going to try again", "no further attempts"];
/// How many words of a token's shape are looked up.
const MOST_TOKENS: usize = 64;

fn report_type(message: &Message) -> Option<String> {
    if !message.is_content_type("multipart", "report") {
        return None;
    }
    Some(message.content_type()?.attribute("report-type").unwrap_or("delivery-status").to_ascii_lowercase())
}

fn names_a_system(address: String) -> bool {
    address == "<>" || address.ends_with(" <>") || SYSTEM_SENDERS.iter().any(|name| address.contains(name))
}

pub(super) fn is_from_mail_system(message: &Message) -> bool {
    report_type(message).is_some()
        || ["From", "Return-Path"].iter().any(|name| header_values(message, name).any(names_a_system))
}

pub(super) fn is_failure(message: &Message, subject: &str) -> bool {
    // The other types are read receipts and spam complaints.
    if report_type(message).is_some_and(|kind| !kind.ends_with("delivery-status")) {
        return false;
    }
    let subject = subject.to_lowercase();
    let has_failed_recipients = header_values(message, "X-Failed-Recipients").next().is_some();
    // An out-of-office reply has an empty Return-Path too, but comes from a person and says nothing of delivery.
    let is_system =
        report_type(message).is_some() || has_failed_recipients || header_values(message, "From").any(names_a_system);
    let says_failure = FAILURE_SUBJECTS.iter().any(|words| subject.contains(words));
    if !is_system && !says_failure && !is_from_mail_system(message) {
        return false;
    }
    let text = decoded(message).to_lowercase();
    let actions: Vec<&str> =
        text.lines().filter_map(|line| line.trim_start().strip_prefix("action:")).map(str::trim).collect();
    if !actions.is_empty() {
        let is_harmless =
            |action: &&str| ["delay", "deliver", "relayed", "expanded"].iter().any(|word| action.starts_with(word));
        return !actions.iter().all(is_harmless);
    }
    let quotes_our_headers =
        text.lines().any(|line| line.trim_start_matches([' ', '>', '|']).starts_with("message-id:"));
    if !(is_system || quotes_our_headers || (says_failure && is_from_mail_system(message))) {
        return false;
    }
    // From our opening line on, the report only quotes our mail.
    let own_words = text.split(&OPENING.to_lowercase()).next().unwrap_or_default();
    let report = format!("{subject} {}", own_words.split_whitespace().collect::<Vec<_>>().join(" "));
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| report.contains(phrase));
    has_failed_recipients || says(FINAL) || !says(DELAY_OR_SUCCESS)
}

/// The text of all parts, with the headers of attached mails.
fn decoded(message: &Message) -> String {
    let mut text = String::new();
    for part in &message.parts {
        match &part.body {
            PartType::Multipart(_) => {}
            PartType::Message(attached) => {
                let (id, subject) = (attached.message_id().unwrap_or_default(), attached.subject().unwrap_or_default());
                text += &format!("Message-ID: <{id}>\nSubject: {subject}\n{}", decoded(attached));
            }
            _ => text += &String::from_utf8_lossy(part.contents()),
        }
        text.push('\n');
    }
    text
}

/// Every word in a report that may be a token of ours: in brackets as in a subject, or before an `@` as in a Message-ID.
pub(super) fn quoted_tokens(message: &Message, subject: &str) -> Vec<Token> {
    let mut text = format!("{subject}\n{}\n", decoded(message));
    text.extend(["In-Reply-To", "References"].into_iter().flat_map(|name| header_values(message, name)));
    // A report with broken boundaries has parts that the parser does not see.
    text += &String::from_utf8_lossy(message.raw_message()).replace("=\r\n", "").replace("=\n", "");
    let (mut tokens, mut seen) = (Vec::new(), HashSet::new());
    for before_end in text.replace("=5D", "]").replace("=5B", "[").split([']', '@']) {
        let word = before_end.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        if let Ok(token) = word.parse::<Token>()
            && tokens.len() < MOST_TOKENS
            && seen.insert(token.clone())
        {
            tokens.push(token);
        }
    }
    tokens
}
