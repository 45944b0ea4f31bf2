//! Recognising mail that no person typed. It is never answered, or two robots would talk for ever.

use mail_parser::{Message, MimeHeaders};

use super::{bounce, header_values};
use crate::model::Address;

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
    "abwesenheitsmeldung",
    "abwesenheitsnachricht",
    "abwesenheitsbenachrichtigung",
    "nicht im büro",
    "außer haus",
    "ausser haus",
    "message d'absence",
    "notification d'absence",
    "absent du bureau",
    "absente du bureau",
    "absent(e) du bureau",
    "absence du bureau",
    "hors du bureau",
    "fuera de la oficina",
    "fuera de oficina",
    "aviso de ausencia",
    "autorespuesta",
    "вне офиса",
    "не в офисе",
    "нет на месте",
    "нет на рабочем месте",
    "уведомление об отсутствии",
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

/// A person may begin a subject with one of these, so they count only where a colon follows, as after "Re".
const PREFIXES: &[&str] = &[
    "absence",
    "absent",
    "absente",
    "absent(e)",
    "abwesend",
    "abwesenheit",
    "ausencia",
    "ausente",
    "away",
    "de vacaciones",
    "en congé",
    "im urlaub",
    "on vacation",
    "ooo",
    "в отпуске",
    "отсутствие",
    "отсутствую",
];

/// Local parts of addresses whose mail nobody reads.
const NO_REPLY: &[&str] = &["noreply", "no-reply", "no_reply", "donotreply", "do-not-reply", "do_not_reply"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Person,
    /// It has a list's headers, which a group or a forwarding rule adds to a person's mail too.
    Listed,
    /// It calls itself generated, which a forwarding rule does to a person's mail too.
    Generated,
    Robot,
    /// A mail system reports that delivery has failed.
    Failure,
}

pub(super) fn origin(message: &Message, subject: &str, own_address: &Address) -> Origin {
    let has = |name| header_values(message, name).next().is_some();
    let submitted: Vec<String> = header_values(message, "Auto-Submitted").map(first_word).collect();
    let precedence: Vec<String> = header_values(message, "Precedence").map(first_word).collect();
    let is_vacation = has("X-Autoreply") || has("X-Autorespond") || has_automatic_subject(subject);
    if !is_vacation && bounce::is_failure(message, subject) {
        return Origin::Failure;
    }
    let is_robot = is_vacation
        || bounce::is_from_mail_system(message)
        || has("X-Lagmail-Kind")
        || header_values(message, "From").any(|from| NO_REPLY.iter().any(|name| from.contains(&format!("{name}@"))))
        || submitted.iter().any(|value| !["no", "auto-generated", "auto-forwarded"].contains(&value.as_str()))
        || precedence.iter().any(|value| ["bulk", "junk", "auto_reply"].contains(&value.as_str()))
        || is_reaction(message)
        || only_returns_our_mail(message, own_address);
    if is_robot {
        Origin::Robot
    } else if submitted.iter().any(|value| value == "auto-generated") {
        Origin::Generated
    } else if has("List-Id")
        || precedence.iter().any(|value| value == "list")
        || submitted.iter().any(|value| value != "no")
    {
        Origin::Listed
    } else {
        Origin::Person
    }
}

fn first_word(value: String) -> String {
    value.split([' ', ';', '(']).next().unwrap_or_default().to_owned()
}

fn has_automatic_subject(subject: &str) -> bool {
    let subject = subject.to_lowercase().replace('’', "'");
    // Gateways put tags such as [EXTERNAL] in front.
    let after_tag = subject.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    let untagged = after_tag.map_or(subject.as_str(), |(_, rest)| rest).trim_start();
    let has_prefix = untagged.split_once(':').is_some_and(|(prefix, _)| PREFIXES.contains(&prefix.trim_end()));
    has_prefix || SUBJECTS.iter().any(|start| untagged.starts_with(start))
}

fn is_reaction(message: &Message) -> bool {
    message.parts.iter().any(|part| {
        let disposition = part.content_disposition().map(|disposition| disposition.ctype());
        part.is_content_type("text", "vnd.google.email-reaction+json")
            || disposition.is_some_and(|disposition| disposition.eq_ignore_ascii_case("reaction"))
    })
}

/// Outlook.com's spam complaints are a mail of ours in a wrapper that says nothing.
fn only_returns_our_mail(message: &Message, own_address: &Address) -> bool {
    let is_ours = |attached: &Message| {
        let from = attached.from().and_then(|from| from.first()?.address());
        from.is_some_and(|from| from.eq_ignore_ascii_case(own_address.as_str()))
    };
    let has_text = message.parts.iter().any(|part| part.is_text() && !part.contents().trim_ascii().is_empty());
    !has_text && message.parts.iter().filter_map(|part| part.message()).any(is_ours)
}
