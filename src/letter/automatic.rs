//! Knowing mail that no person typed. It is never answered, or two robots would talk for ever.

use mail_parser::{Message, MimeHeaders};

use super::{bracketed, raw_headers, token_of_id};
use crate::model::Mail;

/// How out-of-office replies begin their subject, for the senders that set no header.
const SUBJECTS: &[&str] = &[
    "automatic reply",
    "auto reply",
    "auto-reply",
    "autoreply",
    "auto response",
    "auto-response",
    "auto:",
    "out of office",
    "out of the office",
    "automatische antwort",
    "abwesenheitsnotiz",
    "réponse automatique",
    "respuesta automática",
    "resposta automática",
    "risposta automatica",
    "automatisch antwoord",
    "automatiskt svar",
    "automatisk svar",
    "autosvar",
    "automaattinen vastaus",
    "odpowiedź automatyczna",
    "automatická odpověď",
    "otomatik yanıt",
    "автоматический ответ",
    "автоответ",
    "自動応答",
    "自動返信",
    "自动回复",
    "自动答复",
    "自動回覆",
    "자동 회신",
];

pub(super) fn classify(message: &Message, subject: &str, raw: &[u8]) -> Option<Mail> {
    let values = |name| raw_headers(message, name).map(|value| value.trim().to_ascii_lowercase());
    let is_report = message.is_content_type("multipart", "report");
    let from_daemon =
        values("From").any(|from| from.contains("mailer-daemon")) || values("Return-Path").any(|path| path == "<>");
    if (is_report || from_daemon)
        && let Some(bounce) = failure_report(message, raw)
    {
        return Some(bounce);
    }
    let is_reaction = message.parts.iter().any(|part| {
        part.is_content_type("text", "vnd.google.email-reaction+json")
            || part
                .content_disposition()
                .is_some_and(|disposition| disposition.ctype().eq_ignore_ascii_case("reaction"))
    });
    // Gateways put tags such as [EXTERNAL] in front.
    let subject = subject.to_lowercase();
    let untagged =
        subject.strip_prefix('[').and_then(|rest| rest.split_once(']')).map_or(subject.as_str(), |(_, rest)| rest);
    let automatic = is_report
        || from_daemon
        || is_reaction
        || values("Auto-Submitted").any(|value| value.split([' ', ';', '(']).next() != Some("no"))
        || values("Precedence").any(|value| ["bulk", "junk", "list", "auto_reply"].contains(&value.as_str()))
        || ["X-Autoreply", "X-Autorespond", "List-Id"].into_iter().any(|name| values(name).next().is_some())
        || SUBJECTS.iter().any(|start| untagged.trim_start().starts_with(start));
    automatic.then_some(Mail::Ignored("automatic"))
}

/// A report that delivery failed for good; a delay or a read receipt is none.
fn failure_report(message: &Message, raw: &[u8]) -> Option<Mail> {
    let text = String::from_utf8_lossy(raw).to_ascii_lowercase();
    let fields = |name: &'static str| text.lines().filter_map(move |line| line.strip_prefix(name)).map(str::trim);
    let failed = fields("action:").any(|action| action == "failed")
        || raw_headers(message, "X-Failed-Recipients").next().is_some();
    let ids = ["message-id:", "in-reply-to:"].into_iter().flat_map(fields).flat_map(|value| bracketed(value, '<', '>'));
    failed.then(|| Mail::Bounce(ids.filter_map(token_of_id).take(8).collect()))
}
