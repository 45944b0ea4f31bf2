//! Reading a text file that a person saved: UTF-8, or UTF-16 with a byte order mark, as Windows writes it.

use std::path::Path;
use std::{fs, io};

/// The text comes without its byte order mark. Any other encoding is an error of the kind `InvalidData`.
pub fn read(path: &Path) -> io::Result<String> {
    decode(&fs::read(path)?)
}

pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text holds a NUL, but UTF-16 without its mark can pass for UTF-8 that is full of them.
    if is_malformed || text.contains('\0') {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "this is not UTF-8 text; save it as UTF-8"));
    }
    Ok(text.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_is_read_without_its_mark() {
        for bytes in [&b"Zo\xc3\xab"[..], b"\xef\xbb\xbfZo\xc3\xab", b"\xff\xfeZ\0o\0\xeb\0", b"\xfe\xff\0Z\0o\0\xeb"] {
            assert_eq!(decode(bytes).unwrap(), "Zoë");
        }
    }

    #[test]
    fn another_encoding_is_refused_with_the_fix() {
        let latin_1 = &b"Zo\xeb"[..];
        let unmarked_utf_16 = b"Z\0o\0";
        let cut_utf_16 = b"\xff\xfeZ\0o";
        let utf_32 = b"\xff\xfe\0\0Z\0\0\0";
        for bytes in [latin_1, unmarked_utf_16, cut_utf_16, utf_32] {
            assert!(decode(bytes).unwrap_err().to_string().ends_with("save it as UTF-8"), "{bytes:?}");
        }
    }
}
