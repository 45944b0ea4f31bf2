//! The mail inside S/MIME signed data (RFC 5652). The signature is not checked: the token proves who wrote.

use std::convert::Infallible;

use bcder::decode::{Constructed, DecodeError, Source};
use bcder::{Mode, OctetString, Oid, Tag};

type Decoded<T> = Result<T, DecodeError<Infallible>>;

/// `None` if the envelope is damaged, or holds something else, such as an encrypted mail.
pub(super) fn signed_content(envelope: &[u8]) -> Option<Vec<u8>> {
    // Mail clients write BER, with open lengths and the content in pieces, which a DER parser refuses.
    let content = Mode::Ber.decode(envelope, |outer| {
        outer.take_sequence(|content_info| {
            Oid::skip_in(content_info)?;
            content_info.take_constructed_if(Tag::CTX_0, |wrapper| wrapper.take_sequence(read_signed_data))
        })
    });
    Some(content.ok()?.to_bytes().into())
}

fn read_signed_data(fields: &mut Constructed<impl Source<Error = Infallible>>) -> Decoded<OctetString> {
    let _version = fields.take_u8()?;
    let _digest_algorithms = fields.skip_one()?;
    let content = fields.take_sequence(|encapsulated| {
        Oid::skip_in(encapsulated)?;
        encapsulated.take_constructed_if(Tag::CTX_0, OctetString::take_from)
    })?;
    // Certificates and signatures follow. bcder's `skip_all` fails at the end of a sequence of open length.
    while fields.skip_opt(|_, _, _| Ok(()))?.is_some() {}
    Ok(content)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// All lengths are left open, and the content is in two pieces.
    const STREAMED: &[u8] = b"\x30\x80\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02\xa0\x80\x30\x80\x02\x01\x01\x31\x00\
        \x30\x80\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x01\xa0\x80\x24\x80\x04\x02e2\x04\x81\x03-e4\0\0\0\0\0\0\
        \xa0\x80\x30\x00\0\0\x31\x02\x30\x00\0\0\0\0\0\0";

    #[test]
    fn signed_content_is_read_in_pieces_and_a_cut_one_is_refused() {
        assert_eq!(signed_content(STREAMED).unwrap(), b"e2-e4");
        for length in 0..STREAMED.len() {
            assert_eq!(signed_content(&STREAMED[..length]), None, "{length}");
        }
    }

    #[test]
    fn a_damaged_envelope_gives_nothing_or_a_part_of_itself() {
        for index in 0..STREAMED.len() {
            for byte in 0..=u8::MAX {
                let mut damaged = STREAMED.to_vec();
                damaged[index] = byte;
                let content = signed_content(&damaged).unwrap_or_default();
                assert!(content.iter().all(|byte| damaged.contains(byte)), "{byte} at {index}");
            }
        }
    }
}
