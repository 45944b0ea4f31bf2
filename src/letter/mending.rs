//! Two kinds of mail whose text mail-parser would not find: one with broken boundaries, and a signed one in one piece.

use std::borrow::Cow;

const PARAMETER: &[u8] = b"boundary=";
/// More than `limits.mime_depth` allows by default, and few enough to look for each.
const MOST_BOUNDARIES: usize = 64;

/// Joins a boundary that stands on the line after its `=`, and closes the multiparts that were left open.
pub(super) fn with_whole_boundaries(raw: &[u8]) -> Cow<'_, [u8]> {
    let mut mended = Vec::new();
    let mut boundaries = Vec::new();
    let mut rest = raw;
    while boundaries.len() < MOST_BOUNDARIES
        && let Some(at) = rest.windows(PARAMETER.len()).position(|bytes| bytes.eq_ignore_ascii_case(PARAMETER))
    {
        let (before, after) = rest.split_at(at + PARAMETER.len());
        mended.extend_from_slice(before);
        // Only a quoted one is joined: in quoted-printable text, a line may end in "=" by chance.
        rest = Some(after.trim_ascii_start()).filter(|value| value.starts_with(b"\"")).unwrap_or(after);
        boundaries.push(boundary_at(rest));
    }
    mended.extend_from_slice(rest);
    for boundary in boundaries.into_iter().rev().filter(|boundary| !boundary.is_empty()) {
        let opening = [b"\n--", boundary].concat();
        let closing = [&opening[..], b"--"].concat();
        if find(raw, &opening).is_some() && find(raw, &closing).is_none() {
            mended.extend(closing);
            mended.push(b'\n');
        }
    }
    if mended == raw { Cow::Borrowed(raw) } else { Cow::Owned(mended) }
}

fn boundary_at(value: &[u8]) -> &[u8] {
    const LONGEST: usize = 70;
    let (value, ends) = match value.strip_prefix(b"\"") {
        Some(quoted) => (quoted, &b"\"\r\n"[..]),
        None => (value, &b"; \t\r\n"[..]),
    };
    &value[..value.iter().take(LONGEST + 1).position(|byte| ends.contains(byte)).unwrap_or(0)]
}

fn find(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    bytes.windows(wanted.len()).position(|window| window == wanted)
}

/// The mail inside S/MIME signed data. The signature is not checked: the token proves who wrote.
///
/// Mail clients write this in BER, with open lengths and the content in pieces, which the DER crates refuse.
pub(super) fn signed_content(signed: &[u8]) -> Option<Vec<u8>> {
    /// The object identifier 1.2.840.113549.1.7.1, "data".
    const DATA: &[u8] = b"\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01";
    const WRAPPER: u8 = 0xa0;
    const PIECE: u8 = 0x04;
    const PIECES: u8 = 0x24;

    let (_, mut rest) = enter(&signed[find(signed, DATA)? + DATA.len()..], WRAPPER)?;
    if let Some((_, inside)) = enter(rest, PIECES) {
        rest = inside;
    }
    let mut content = Vec::new();
    while let Some((length, inside)) = enter(rest, PIECE) {
        let (piece, later) = inside.split_at_checked(length)?;
        content.extend_from_slice(piece);
        rest = later;
    }
    Some(content)
}

/// Steps over an element's tag and length. Returns the length, which is 0 if it is left open, and what follows.
fn enter(bytes: &[u8], tag: u8) -> Option<(usize, &[u8])> {
    let (&first, rest) = bytes.strip_prefix(&[tag])?.split_first()?;
    if first < 0x80 {
        return Some((usize::from(first), rest));
    }
    let (digits, rest) = rest.split_at_checked(usize::from(first & 0x7f)).filter(|(digits, _)| digits.len() <= 4)?;
    Some((digits.iter().fold(0, |length, &digit| length << 8 | usize::from(digit)), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signed_content_is_read_in_pieces_and_a_cut_one_is_refused() {
        let signed =
            b"\x30\x80\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01\xa0\x80\x24\x80\x04\x02e2\x04\x81\x03-e4\0\0";
        assert_eq!(signed_content(signed).unwrap(), b"e2-e4");
        assert_eq!(signed_content(&signed[..signed.len() - 3]), None);
    }
}
