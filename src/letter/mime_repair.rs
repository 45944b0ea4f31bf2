//! Repairs broken boundaries, behind which mail-parser would find no text.

use std::borrow::Cow;

const PARAMETER: &[u8] = b"boundary=";
/// More than `limits.mime_depth` allows by default, and few enough to look for each.
const MOST_BOUNDARIES: usize = 64;

/// Joins a boundary that stands on the line after its `=`, and closes the multiparts that were left open.
pub(super) fn with_whole_boundaries(raw: &[u8]) -> Cow<'_, [u8]> {
    let mut repaired = Vec::new();
    let mut boundaries = Vec::new();
    let mut rest = raw;
    while boundaries.len() < MOST_BOUNDARIES
        && let Some(at) = rest.windows(PARAMETER.len()).position(|bytes| bytes.eq_ignore_ascii_case(PARAMETER))
    {
        let (before, after) = rest.split_at(at + PARAMETER.len());
        repaired.extend_from_slice(before);
        // Only a quoted one is joined: in quoted-printable text, a line may end in "=" by chance.
        let trimmed = after.trim_ascii_start();
        rest = if trimmed.starts_with(b"\"") { trimmed } else { after };
        boundaries.push(boundary_at(rest));
    }
    repaired.extend_from_slice(rest);
    for boundary in boundaries.into_iter().rev().filter(|boundary| !boundary.is_empty()) {
        let opening = [b"\n--", boundary].concat();
        let closing = [&opening[..], b"--"].concat();
        if contains(raw, &opening) && !contains(raw, &closing) {
            repaired.extend(closing);
            repaired.push(b'\n');
        }
    }
    if repaired == raw { Cow::Borrowed(raw) } else { Cow::Owned(repaired) }
}

fn boundary_at(value: &[u8]) -> &[u8] {
    const LONGEST: usize = 70;
    let (value, ends) = match value.strip_prefix(b"\"") {
        Some(quoted) => (quoted, &b"\"\r\n"[..]),
        None => (value, &b"; \t\r\n"[..]),
    };
    let length = value.iter().take(LONGEST + 1).position(|byte| ends.contains(byte));
    &value[..length.unwrap_or(0)]
}

fn contains(bytes: &[u8], wanted: &[u8]) -> bool {
    bytes.windows(wanted.len()).any(|window| window == wanted)
}
