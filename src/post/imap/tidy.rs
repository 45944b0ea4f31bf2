//! Rewrites the legal answers that the imap crate trips on, before it sees them.

use std::collections::VecDeque;
use std::io;

#[derive(Default)]
pub(super) struct Tidy {
    /// What the imap crate may read.
    pub ready: VecDeque<u8>,
    line: Vec<u8>,
    /// How much of a literal is still to come. A literal is a mail's own bytes, and passes untouched.
    literal: usize,
    /// The line in hand goes on after a literal.
    is_continuation: bool,
    /// The answer in hand is being rewritten as the text of an `* OK` line.
    is_disguised: bool,
    /// From an IDLE or APPEND command until its `+`: the untagged lines that came too early.
    early: Option<Vec<u8>>,
}

/// Longer than the result of a search among a million mails.
const LONGEST_LINE: usize = 16 << 20;

impl Tidy {
    pub fn note_command(&mut self, bytes: &[u8]) {
        let name = bytes.trim_ascii_end().split(|&byte| byte == b' ').nth(1);
        if matches!(name, Some(b"IDLE" | b"APPEND")) {
            self.early = Some(Vec::new());
        }
    }

    pub fn feed(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            let length = match self.literal {
                0 => bytes.iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |end| end + 1),
                left => left.min(bytes.len()),
            };
            let (piece, rest) = bytes.split_at(length);
            bytes = rest;
            if self.literal > 0 {
                self.literal -= length;
                if self.is_disguised {
                    self.emit(printable(piece).as_bytes());
                } else {
                    self.emit(piece);
                }
            } else {
                self.line.extend(piece);
                if piece.ends_with(b"\n") {
                    self.end_line()?;
                } else if self.line.len() > LONGEST_LINE {
                    return Err(io::Error::other("the server sent a line with no end"));
                }
            }
        }
        Ok(())
    }

    fn emit(&mut self, bytes: &[u8]) {
        match &mut self.early {
            Some(early) => early.extend(bytes),
            None => self.ready.extend(bytes),
        }
    }

    fn end_line(&mut self) -> io::Result<()> {
        // Its parser takes only ASCII, but servers answer in the user's language.
        let ascii = |&byte: &u8| if byte.is_ascii() { char::from(byte) } else { '?' };
        let line: String = std::mem::take(&mut self.line).iter().map(ascii).collect();
        let line = line.trim_end_matches(['\r', '\n']);
        let mut words = line.split(' ');
        let (tag, status) = (words.next().unwrap_or_default(), words.next().unwrap_or_default().to_ascii_uppercase());
        let is_status = tag == "+" || ["OK", "NO", "BAD", "BYE"].contains(&status.as_str());
        if self.is_continuation || !is_status {
            self.end_data_line(line, &status);
            return Ok(());
        }
        match (tag, status.as_str()) {
            // Cyrus says "* NO [ALERT] Mailbox is at 92% of quota" during SELECT, on which the imap crate panics.
            ("*", "NO" | "BAD") => tracing::warn!(warning = line, "the IMAP server warns"),
            ("*", "BYE") => return Err(io::Error::other(format!("the server hung up: {line}"))),
            ("*", _) => self.emit(format!("{line}\r\n").as_bytes()),
            // Mail may arrive between IDLE and "+ idling", but the imap crate takes the first line for the answer.
            _ => {
                let early = self.early.take().unwrap_or_default();
                let line = if line == "+" { "+ " } else { line };
                self.ready.extend(format!("{line}\r\n").bytes());
                self.ready.extend(early);
            }
        }
        Ok(())
    }

    fn end_data_line(&mut self, line: &str, name: &str) {
        let announced = before_literal(line);
        if !self.is_continuation {
            // Its parser does not know NAMESPACE, and we need nothing from ID that is worth a failure to parse it.
            self.is_disguised = ["NAMESPACE", "ID"].contains(&name);
        }
        if self.is_disguised {
            // That text must be one line, so a literal goes between quotes.
            self.emit(if self.is_continuation { b"\"" } else { b"* OK " });
            match announced {
                Some((start, _)) => self.emit(format!("{start}\"").as_bytes()),
                None => self.emit(format!("{line}\r\n").as_bytes()),
            }
        } else {
            self.emit(format!("{line}\r\n").as_bytes());
        }
        self.literal = announced.map_or(0, |(_, length)| length);
        self.is_continuation = announced.is_some();
    }
}

/// For a line that ends by announcing a literal: what stands before that, and the literal's length.
fn before_literal(line: &str) -> Option<(&str, usize)> {
    let (start, length) = line.strip_suffix('}')?.rsplit_once('{')?;
    Some((start, length.parse().ok()?))
}

fn printable(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| if (b' '..=b'~').contains(&byte) { char::from(byte) } else { '?' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tidied(command: &str, answer: &str) -> String {
        let mut tidy = Tidy::default();
        tidy.note_command(command.as_bytes());
        answer.as_bytes().chunks(3).for_each(|chunk| tidy.feed(chunk).unwrap());
        String::from_utf8(tidy.ready.into()).unwrap()
    }

    #[test]
    fn what_trips_the_library_is_rewritten() {
        assert_eq!(tidied("a1 SELECT INBOX", "* NO [ALERT] Full\r\na1 OK geöffnet\r\n"), "a1 OK ge??ffnet\r\n");
        assert_eq!(tidied("a2 IDLE", "* 4 EXISTS\r\n+ idling\r\n"), "+ idling\r\n* 4 EXISTS\r\n");
        assert_eq!(tidied("a3 APPEND \"INBOX\" () {9}", "* 4 EXISTS\r\n+ go\r\n"), "+ go\r\n* 4 EXISTS\r\n");
        assert_eq!(
            tidied("a4 NAMESPACE", "* NAMESPACE (({6}\r\nINBOX. \".\")) NIL NIL\r\n* 4 EXISTS\r\n"),
            "* OK * NAMESPACE ((\"INBOX.\" \".\")) NIL NIL\r\n* 4 EXISTS\r\n"
        );
    }

    #[test]
    fn a_mail_passes_untouched_whatever_it_looks_like() {
        let answer = "* 1 FETCH (BODY[] {16}\r\n* NO ö\r\n* BYE\r\n)\r\n* OK a text that ends in {5}\r\n";
        assert_eq!(tidied("a3 UID FETCH 1", &format!("{answer}* NO x\r\n")), answer);
    }
}
