//! Takes a mail in as a stream, keeping its headers and text and dropping the bodies of its attachments.
//! A reply with a large photo is thus read without ever being held whole.

use std::io::{self, Write};

use crate::config::Limits;
use crate::model::{Bound, Problem};

/// Enough for any boundary line; the rest of a dropped line is not kept even briefly.
const BOUNDARY_LINE: usize = 200;

pub struct Stripped {
    pub raw: Vec<u8>,
    /// The bound that the mail broke. `raw` then holds only its start.
    pub excess: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// What the part's headers have said of it so far, if anything.
    Headers(Option<PartKind>),
    Text,
    Dropped,
}

/// A file is dropped. An attached mail is kept, since a bounce quotes ours in one, and so is a signed mail. If a
/// part's headers say both, the greater wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PartKind {
    File,
    Mail,
}

pub(super) struct AttachmentStripper {
    kept: Vec<u8>,
    line_start: usize,
    section: Section,
    excess: Option<Problem>,
    text_kilobytes: usize,
}

impl AttachmentStripper {
    pub fn new(size: u64, limits: &Limits) -> AttachmentStripper {
        let megabytes = limits.mail_megabytes.get();
        let is_too_large = size.div_ceil(1 << 20) > megabytes as u64;
        let excess = if is_too_large { Some(Problem::OverLimit(megabytes, Bound::Megabytes)) } else { None };
        AttachmentStripper {
            kept: Vec::new(),
            line_start: 0,
            section: Section::Headers(None),
            excess,
            text_kilobytes: limits.text_kilobytes.get(),
        }
    }

    /// Whether reading more would be in vain.
    pub fn has_enough(&self) -> bool {
        self.excess.is_some() && !self.kept.is_empty()
    }

    pub fn finish(self) -> Stripped {
        Stripped { raw: self.kept, excess: self.excess }
    }

    fn end_line(&mut self) {
        let line = &self.kept[self.line_start..];
        let header = || {
            String::from_utf8_lossy(&line[..line.len().min(BOUNDARY_LINE)])
                .to_ascii_lowercase()
                .replace([' ', '\t'], "")
        };
        self.section = match self.section {
            Section::Headers(Some(PartKind::File)) if line.trim_ascii().is_empty() => Section::Dropped,
            Section::Headers(_) if line.trim_ascii().is_empty() => Section::Text,
            Section::Headers(content) => Section::Headers(content.max(announced_by(&header()))),
            // Base64 has no hyphens. In text, a false boundary only makes some lines count as headers, which are kept.
            _ if line.starts_with(b"--") => Section::Headers(None),
            Section::Dropped => {
                self.kept.truncate(self.line_start);
                Section::Dropped
            }
            Section::Text => Section::Text,
        };
        self.line_start = self.kept.len();
    }
}

fn announced_by(header: &str) -> Option<PartKind> {
    let media_is = |kinds: &[&str]| {
        header.strip_prefix("content-type:").is_some_and(|media| kinds.iter().any(|kind| media.starts_with(kind)))
    };
    if media_is(&["message/", "text/rfc822-headers", "application/pkcs7-mime", "application/x-pkcs7-mime"]) {
        return Some(PartKind::Mail);
    }
    let is_file = header.starts_with("content-disposition:attachment")
        || media_is(&["image/", "video/", "audio/", "application/", "font/"]);
    if is_file { Some(PartKind::File) } else { None }
}

impl Write for AttachmentStripper {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.kept.len().div_ceil(1024) > self.text_kilobytes {
                self.excess.get_or_insert(Problem::OverLimit(self.text_kilobytes, Bound::KilobytesOfText));
                break;
            }
            let room = if self.section == Section::Dropped {
                (self.line_start + BOUNDARY_LINE).saturating_sub(self.kept.len())
            } else {
                piece.len()
            };
            self.kept.extend_from_slice(&piece[..piece.len().min(room)]);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripper(mail: &str, size: u64) -> Stripped {
        let mut stripper = AttachmentStripper::new(size, &Limits::default());
        mail.as_bytes().chunks(7).for_each(|chunk| stripper.write_all(chunk).unwrap());
        stripper.finish()
    }

    #[test]
    fn a_photo_is_dropped_and_the_text_after_it_kept() {
        let mail = |photo: &str| {
            format!(
                "Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: image/jpeg\n\n{photo}--b\n\ne2-e4\n--b--\n"
            )
        };
        let stripped = stripper(&mail(&format!("{}\n{}", "A".repeat(3 << 20), "AAAA\n".repeat(1000))), 4 << 20);
        assert_eq!((String::from_utf8(stripped.raw).unwrap(), stripped.excess), (mail(""), None));
    }

    #[test]
    fn the_mail_that_a_bounce_attaches_is_kept() {
        let bounce =
            "\n--b\nContent-Type: message/rfc822\nContent-Disposition: attachment\n\nMessage-ID: <ours@example.org>\n";
        assert_eq!(stripper(bounce, 100).raw, bounce.as_bytes());
    }

    #[test]
    fn each_bound_is_named() {
        assert_eq!(stripper("\nhello", 65 << 20).excess, Some(Problem::OverLimit(64, Bound::Megabytes)));
        let stripped = stripper(&"x".repeat(3 << 20), 3 << 20);
        assert_eq!(stripped.excess, Some(Problem::OverLimit(2048, Bound::KilobytesOfText)));
        assert!(stripped.raw.len() < 2050 << 10);
    }
}
