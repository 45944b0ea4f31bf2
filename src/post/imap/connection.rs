//! A session that is ready for work, with what its server offers.

use anyhow::Result;

use super::login::{Session, log_in};
use crate::config::Server;
use crate::post::Halt;

pub(super) struct Connection {
    pub session: Session,
    pub can_idle: bool,
    pub can_move: bool,
    pub can_expunge_by_uid: bool,
    /// Gmail's folders are labels, and expunging a mail only takes the label off.
    pub has_labels: bool,
    /// What the name of each of the user's own folders begins with: "INBOX." on Debian's Cyrus, and nothing on most.
    pub prefix: String,
}

impl Connection {
    pub fn open(server: &Server, halt: &Halt) -> Result<Connection> {
        let mut session = log_in(server, halt)?;
        let offered = session.capabilities()?;
        // Until it has an ID, NetEase answers "NO SELECT Unsafe Login. Please contact kefu@188.com for help".
        if offered.has_str("ID") {
            let id = concat!("ID (\"name\" \"lagmail\" \"version\" \"", env!("CARGO_PKG_VERSION"), "\")");
            unless_refused(session.run_command_and_check_ok(id))?;
        }
        let mut prefix = String::new();
        if offered.has_str("NAMESPACE")
            && let Some(answer) = unless_refused(session.run_command_and_read_response("NAMESPACE"))?
        {
            prefix = personal_prefix(&String::from_utf8_lossy(&answer)).unwrap_or_default().to_owned();
        }
        Ok(Connection {
            session,
            can_idle: offered.has_str("IDLE"),
            can_move: offered.has_str("MOVE"),
            can_expunge_by_uid: offered.has_str("UIDPLUS"),
            has_labels: offered.has_str("X-GM-EXT-1"),
            prefix,
        })
    }
}

/// Whether the server declined a command in good order, so that the session can go on.
pub fn is_refusal(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(imap::Error::No(_) | imap::Error::Bad(_)))
}

/// For a command that we can do without.
pub(super) fn unless_refused<T>(answer: imap::Result<T>) -> imap::Result<Option<T>> {
    match answer {
        Ok(value) => Ok(Some(value)),
        Err(imap::Error::No(_) | imap::Error::Bad(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The first prefix of an answer such as `NAMESPACE (("INBOX." ".")) (("user." ".")) NIL`. The user's own come first.
fn personal_prefix(answer: &str) -> Option<&str> {
    let (_, namespaces) = answer.split_once("NAMESPACE ")?;
    let first = namespaces.trim_start().strip_prefix('(')?.trim_start_matches(['(', ' ']);
    Some(first.strip_prefix('"')?.split_once('"')?.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_personal_namespace_gives_the_prefix() {
        for (namespaces, prefix) in [
            (r#"(("INBOX." ".")) (("user." ".")) (("" "."))"#, Some("INBOX.")),
            (r##"(("" "/")("#mh/" "/")) NIL NIL"##, Some("")),
            (r#"NIL NIL (("shared." "."))"#, None),
        ] {
            assert_eq!(personal_prefix(&format!("* OK NAMESPACE {namespaces}\r\n")), prefix);
        }
    }
}
